// Reading the body of a node. Indentation matters only under an option or an item of a line group.
#include "dialogue/compiler.h"

#include <string.h>

typedef struct block {
    uint32_t owner;
    uint32_t last; // Of the owner's children so far.
    size_t least_indent;
    uint32_t depth;
} block;

static bool read_block(yarn_compiler* compiler, block* within);

static yarn_statement begin(yarn_compiler* compiler, const block* within, yarn_kind kind)
{
    const yarn_statement* owner = yarn_statement_at(compiler, within->owner);
    const bool is_guard = owner->is_once && (owner->kind == YARN_BRANCH || owner->kind == YARN_NODE);
    return (yarn_statement){.kind = kind,
                            .parent = within->owner,
                            .node = owner->node,
                            .guard = is_guard ? within->owner : owner->guard,
                            .place = cairn_yarn_place(&compiler->reader)};
}

// Gives the new statement's index, or 0 when out of memory.
static uint32_t append(yarn_compiler* compiler, block* within, yarn_statement statement)
{
    const uint32_t index = compiler->program->statements.count;
    if (!cairn_yarn_has_memory(
            compiler, CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->program->statements, statement))) {
        return 0;
    }
    if (within->last != 0) {
        yarn_statement_at(compiler, within->last)->next = index;
    } else {
        yarn_statement_at(compiler, within->owner)->child = index;
    }
    within->last = index;
    return index;
}

// Spaces are left out, so that tidying a command does not make it another.
static int64_t hash_since(const yarn_reader* reader, const char* start)
{
    uint64_t hash = 0;
    for (const char* at = start; at < reader->at; at++) {
        hash = *at != ' ' && *at != '\t' ? cairn_mix(hash, (uint8_t)*at) : hash;
    }
    return (int64_t)hash;
}

// Takes the >> of a command. After a fault, or before tags, nothing more is read from its line.
static bool end_command(yarn_compiler* compiler, bool is_sound)
{
    is_sound = is_sound && cairn_yarn_expect(compiler, ">>");
    if (!is_sound || cairn_yarn_sees(&compiler->reader, "#")) {
        compiler->reader.at += strlen(compiler->reader.at);
    }
    return is_sound;
}

static bool sees_command(const yarn_reader* reader, const char* word)
{
    yarn_reader ahead = *reader;
    if (!cairn_yarn_take(&ahead, "<<") || !cairn_yarn_take(&ahead, word)) {
        return false;
    }
    // Yarn does not reserve this word, so <<stop music>> is the host's.
    if (strcmp(word, "stop") == 0) {
        return cairn_yarn_sees(&ahead, ">>");
    }
    return cairn_yarn_space_length(ahead.at) > 0 || strchr(">($!{\"", *ahead.at) != NULL;
}

static bool take_command(yarn_reader* reader, const char* word)
{
    return sees_command(reader, word) && cairn_yarn_take(reader, "<<") && cairn_yarn_take(reader, word);
}

static const char* see_closer(const yarn_reader* reader)
{
    static const char* const closers[] = {"elseif", "else", "endif", "endonce"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(closers); i++) {
        if (sees_command(reader, closers[i])) {
            return closers[i];
        }
    }
    return NULL;
}

// Moves on to the next statement, and says whether it is still inside the block.
static bool has_more(yarn_compiler* compiler, const block* within)
{
    yarn_reader* reader = &compiler->reader;
    if (!reader->is_done && cairn_yarn_is_at_line_end(reader)) {
        cairn_yarn_next_line(reader);
    }
    return !reader->is_done && !yarn_is_out_of_memory(compiler) && reader->indent >= within->least_indent &&
           !cairn_yarn_sees(reader, "===");
}

static bool read_assignment(yarn_compiler* compiler, yarn_statement* statement)
{
    static const struct {
        const char* spelling;
        yarn_opcode code;
    } forms[] = {
        {"+=", OP_ADD}, {"-=", OP_SUBTRACT}, {"*=", OP_MULTIPLY}, {"/=", OP_DIVIDE}, {"%=", OP_REMAINDER}};
    yarn_reader* reader = &compiler->reader;
    const cairn_place place = cairn_yarn_place(reader);
    statement->index = cairn_yarn_read_variable(compiler);
    if (statement->index == YARN_NONE) {
        return false;
    }
    compiler->program->variables.items[statement->index].is_set = true;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(forms); i++) {
        const yarn_op op = {.code = forms[i].code,
                            .operand_count = 2,
                            .value = {.text = forms[i].spelling},
                            .place = cairn_yarn_place(reader)};
        if (cairn_yarn_take(reader, forms[i].spelling)) {
            return cairn_yarn_emit(
                       compiler, (yarn_op){.code = OP_VARIABLE, .index = statement->index, .place = place}) &&
                   cairn_yarn_read_expression(compiler) && cairn_yarn_emit(compiler, op);
        }
    }
    return (cairn_yarn_take(reader, "to") || cairn_yarn_expect(compiler, "=")) &&
           cairn_yarn_read_expression(compiler);
}

static bool read_destination(yarn_compiler* compiler, yarn_statement* statement)
{
    statement->place = cairn_yarn_place(&compiler->reader);
    if (cairn_yarn_take(&compiler->reader, "{")) {
        return cairn_yarn_read_expression(compiler) && cairn_yarn_expect(compiler, "}");
    }
    const char* title = cairn_yarn_take_word(compiler, "a node's title, or an expression in { }");
    return title != NULL &&
           cairn_yarn_emit(compiler, (yarn_op){.code = OP_CONSTANT,
                                               .value = {.type = CAIRN_DIALOGUE_STRING, .text = title},
                                               .place = statement->place});
}

static bool read_call(yarn_compiler* compiler, yarn_statement* statement)
{
    if (!cairn_yarn_read_expression(compiler)) {
        return false;
    }
    const yarn_opcode last = compiler->program->ops.items[compiler->program->ops.count - 1].code;
    return yarn_is_call(last) ||
           cairn_yarn_fault(compiler, statement->place, "<<call>> takes a call of a function");
}

static void read_simple_command(yarn_compiler* compiler, block* within)
{
    static const struct {
        const char* word;
        yarn_kind kind;
        bool (*read)(yarn_compiler* compiler, yarn_statement* statement);
    } forms[] = {{"set", YARN_SET, read_assignment},    {"call", YARN_CALL, read_call},
                 {"jump", YARN_JUMP, read_destination}, {"detour", YARN_DETOUR, read_destination},
                 {"return", YARN_RETURN, NULL},         {"stop", YARN_STOP, NULL}};
    yarn_reader* reader = &compiler->reader;
    yarn_statement statement = begin(compiler, within, YARN_COMMAND);
    const char* start = reader->at;
    const uint32_t first = compiler->program->ops.count;
    bool is_sound = true;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(forms) && statement.kind == YARN_COMMAND; i++) {
        if (take_command(reader, forms[i].word)) {
            statement.kind = forms[i].kind;
            is_sound = forms[i].read == NULL || forms[i].read(compiler, &statement);
        }
    }
    if (statement.kind == YARN_COMMAND) {
        is_sound = cairn_yarn_take(reader, "<<") && cairn_yarn_read_host_command(compiler, &statement);
    }
    statement.values = cairn_yarn_code_since(compiler, first);
    statement.mark.key = hash_since(reader, start);
    if (end_command(compiler, is_sound)) {
        append(compiler, within, statement);
    }
}

// The reader is past the word that opens the branch, unless that is `if` or `once`.
static bool read_branch(yarn_compiler* compiler, block* branches, const char* prefix, bool is_else)
{
    yarn_statement branch = begin(compiler, branches, YARN_BRANCH);
    const char* start = compiler->reader.at;
    bool is_sound = is_else || cairn_yarn_read_condition(compiler, &branch, prefix);
    if (is_else && cairn_yarn_sees(&compiler->reader, "if")) {
        is_sound = cairn_yarn_fault(compiler, branch.place, "write 'elseif' as one word");
    }
    const int64_t earlier = yarn_statement_at(compiler, branches->last)->mark.key;
    branch.mark.key =
        (int64_t)cairn_mix(is_else ? (uint64_t)earlier : 0, (uint64_t)hash_since(&compiler->reader, start));
    if (!end_command(compiler, is_sound)) {
        branch.condition.count = 0; // The type of a part of it would be a second fault.
    }
    block body = {append(compiler, branches, branch), 0, branches->least_indent, branches->depth + 1};
    return read_block(compiler, &body);
}

static bool read_branches(yarn_compiler* compiler, block* within, const char* opener, const char* closer)
{
    yarn_reader* reader = &compiler->reader;
    const yarn_statement whole = begin(compiler, within, YARN_BRANCHES);
    block branches = {append(compiler, within, whole), 0, within->least_indent, within->depth};
    cairn_yarn_take(reader, "<<");
    bool can_go_on = read_branch(compiler, &branches, "if", false);
    bool has_else = false;
    while (can_go_on && has_more(compiler, within)) {
        const cairn_place place = cairn_yarn_place(reader);
        const bool is_else = take_command(reader, "else");
        if (!is_else && !take_command(reader, "elseif")) {
            break;
        }
        if (has_else) {
            cairn_yarn_fault(compiler, place, "expected <<%s>>, since <<else>> is the last branch", closer);
        }
        has_else = is_else && !cairn_yarn_sees(reader, "if");
        can_go_on = read_branch(compiler, &branches, NULL, is_else);
    }
    if (can_go_on && has_more(compiler, within) && take_command(reader, closer)) {
        end_command(compiler, true);
    } else if (can_go_on) {
        cairn_yarn_fault(compiler, whole.place, "this <<%s>> has no <<%s>>%s", opener, closer,
                         within->least_indent > 0 ? " indented under the same option" : "");
    }
    return can_go_on;
}

// A blank line ends a run of options or of items.
static bool read_members(yarn_compiler* compiler, block* within, const char* arrow, yarn_kind kind)
{
    yarn_reader* reader = &compiler->reader;
    const yarn_statement* previous = yarn_statement_at(compiler, within->last);
    if (kind == YARN_OPTION && previous->kind == YARN_LINE) {
        cairn_yarn_tag_last_line(compiler, previous->index);
    }
    const yarn_statement whole = begin(compiler, within, kind == YARN_OPTION ? YARN_OPTIONS : YARN_GROUP);
    block members = {.owner = append(compiler, within, whole)};
    bool can_go_on = true;
    while (can_go_on && has_more(compiler, within) && (members.last == 0 || !reader->follows_blank) &&
           cairn_yarn_take(reader, arrow)) {
        yarn_statement member = begin(compiler, &members, kind);
        if (!cairn_yarn_read_line(compiler, &member)) {
            member.condition.count = 0;
        }
        block body = {append(compiler, &members, member), 0, reader->indent + 1, within->depth + 1};
        cairn_yarn_next_line(reader);
        can_go_on = read_block(compiler, &body);
    }
    return can_go_on;
}

static void read_plain_line(yarn_compiler* compiler, block* within)
{
    yarn_statement statement = begin(compiler, within, YARN_LINE);
    const char* at = compiler->reader.at;
    if (strncmp(at, "---", 3) == 0 && at[strspn(at, "- \t")] == '\0') {
        cairn_yarn_fault(compiler, statement.place,
                         "'---' begins a node, but the one above has no '===' to end it");
    } else if (cairn_yarn_read_line(compiler, &statement)) {
        append(compiler, within, statement);
    }
    cairn_yarn_next_line(&compiler->reader);
}

static bool read_command(yarn_compiler* compiler, block* within)
{
    yarn_reader* reader = &compiler->reader;
    const cairn_place place = cairn_yarn_place(reader);
    if (sees_command(reader, "if")) {
        return read_branches(compiler, within, "if", "endif");
    }
    if (sees_command(reader, "once")) {
        return read_branches(compiler, within, "once", "endonce");
    }
    if (take_command(reader, "declare")) {
        end_command(compiler, cairn_yarn_read_declaration(compiler));
    } else if (take_command(reader, "enum")) {
        cairn_yarn_read_enum(compiler);
    } else if (sees_command(reader, "case") || sees_command(reader, "endenum")) {
        end_command(compiler, cairn_yarn_fault(compiler, place, "there is no <<enum>> open here"));
    } else if (sees_command(reader, "local")) {
        end_command(compiler,
                    cairn_yarn_fault(compiler, place,
                                     "<<local>> is reserved by Yarn, and is not supported; use <<declare>>"));
    } else if (see_closer(reader) != NULL) {
        end_command(compiler,
                    cairn_yarn_fault(compiler, place, "this <<%s>> has no <<if>> or <<once>> to belong to",
                                     see_closer(reader)));
    } else {
        read_simple_command(compiler, within);
    }
    return true;
}

static bool read_block(yarn_compiler* compiler, block* within)
{
    yarn_reader* reader = &compiler->reader;
    const bool is_branch = yarn_statement_at(compiler, within->owner)->kind == YARN_BRANCH;
    bool can_go_on = true;
    while (can_go_on && has_more(compiler, within) && !(is_branch && see_closer(reader) != NULL)) {
        if (within->depth > CAIRN_DIALOGUE_MAX_NESTING) {
            can_go_on = cairn_yarn_too_deep(compiler, cairn_yarn_place(reader), "blocks and options");
        } else if (cairn_yarn_sees(reader, "->")) {
            can_go_on = read_members(compiler, within, "->", YARN_OPTION);
        } else if (cairn_yarn_sees(reader, "=>")) {
            can_go_on = read_members(compiler, within, "=>", YARN_ITEM);
        } else if (cairn_yarn_sees(reader, "<<")) {
            can_go_on = read_command(compiler, within);
        } else {
            read_plain_line(compiler, within);
        }
    }
    return can_go_on;
}

bool cairn_yarn_read_body(yarn_compiler* compiler, uint32_t node)
{
    block body = {.owner = node};
    return read_block(compiler, &body);
}
