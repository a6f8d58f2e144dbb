// Reading expressions into postfix code.
#include "base/number.h"
#include "dialogue/built_ins.h"
#include "dialogue/compiler.h"

#include <float.h>
#include <string.h>

typedef struct binary_operator {
    const char* spelling;
    yarn_opcode code;
    uint32_t precedence;
} binary_operator;

// In Yarn, `and`, `or` and `xor` bind alike, from left to right. A symbol comes before any that it begins
// with.
static const binary_operator operators[] = {
    {"*", OP_MULTIPLY, 5},   {"/", OP_DIVIDE, 5},    {"%", OP_REMAINDER, 5}, {"+", OP_ADD, 4},
    {"-", OP_SUBTRACT, 4},   {"<=", OP_AT_MOST, 3},  {"lte", OP_AT_MOST, 3}, {">=", OP_AT_LEAST, 3},
    {"gte", OP_AT_LEAST, 3}, {"<", OP_LESS, 3},      {"lt", OP_LESS, 3},     {">", OP_GREATER, 3},
    {"gt", OP_GREATER, 3},   {"==", OP_EQUAL, 2},    {"is", OP_EQUAL, 2},    {"eq", OP_EQUAL, 2},
    {"!=", OP_UNEQUAL, 2},   {"neq", OP_UNEQUAL, 2}, {"&&", OP_AND, 1},      {"and", OP_AND, 1},
    {"||", OP_OR, 1},        {"or", OP_OR, 1},       {"^", OP_XOR, 1},       {"xor", OP_XOR, 1},
};

static bool read_above(yarn_compiler* compiler, uint32_t precedence, uint32_t depth);

bool cairn_yarn_emit(yarn_compiler* compiler, yarn_op op)
{
    return cairn_yarn_has_memory(compiler,
                                 CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->program->ops, op));
}

yarn_code cairn_yarn_code_since(const yarn_compiler* compiler, uint32_t first)
{
    return (yarn_code){first, compiler->program->ops.count - first};
}

uint32_t cairn_yarn_read_variable(yarn_compiler* compiler)
{
    cairn_dialogue* program = compiler->program;
    const cairn_place place = cairn_yarn_place(&compiler->reader);
    const char* name = compiler->reader.at;
    const size_t length = *name == '$' ? 1 + cairn_yarn_word_length(name + 1) : 0;
    if (length < 2) {
        cairn_yarn_unexpected(compiler, "a variable, such as $gold");
        return YARN_NONE;
    }
    compiler->reader.at += length;
    const uint64_t known =
        cairn_table_get(&program->variable_of_name, cairn_name_of_bytes(name, length).hash);
    if (known != CAIRN_ABSENT) {
        return (uint32_t)known;
    }
    const yarn_variable variable = {.name = cairn_yarn_keep(compiler, name, length), .place = place};
    const uint32_t index = program->variables.count;
    const bool is_added = cairn_yarn_has_memory(compiler, CAIRN_ARRAY_PUSH(compiler->allocator,
                                                                           &program->variables, variable)) &&
                          cairn_yarn_enter(compiler, &program->variable_of_name, variable.name, index);
    return is_added ? index : YARN_NONE;
}

static bool read_number(yarn_compiler* compiler, yarn_op op)
{
    static const char digits[] = "0123456789";
    const char* start = compiler->reader.at;
    size_t length = strspn(start, digits);
    const size_t decimals = start[length] == '.' ? strspn(start + length + 1, digits) : 0;
    length += decimals > 0 ? decimals + 1 : 0;
    compiler->reader.at += length;
    double number = 0;
    if (!cairn_parse_double(cairn_yarn_keep(compiler, start, length), &number) || number > (double)FLT_MAX) {
        return cairn_yarn_fault(compiler, op.place, "this number is too large");
    }
    op.value = (cairn_dialogue_value){.type = CAIRN_DIALOGUE_NUMBER, .number = (float)number};
    return cairn_yarn_emit(compiler, op);
}

// The compiler's text may hold the start of a line, so the string is unescaped in its own copy.
static bool read_string(yarn_compiler* compiler, yarn_op op)
{
    const char* start = compiler->reader.at;
    size_t length = 0;
    for (; start[length] != '"'; length++) {
        if (start[length] == '\0') {
            return cairn_yarn_fault(compiler, op.place, "this string has no closing quote");
        }
        if (start[length] == '\\' && start[++length] != '"' && start[length] != '\\') {
            return cairn_yarn_fault(compiler, op.place, "in a string, only \\\" and \\\\ are escapes");
        }
    }
    compiler->reader.at += length + 1;
    char* text = cairn_arena_allocate(&compiler->program->arena, length + 1);
    if (text == NULL) {
        return cairn_yarn_has_memory(compiler, false);
    }
    for (size_t from = 0, to = 0; from < length; from++) {
        from += start[from] == '\\' ? 1 : 0;
        text[to++] = start[from];
    }
    op.value = (cairn_dialogue_value){.type = CAIRN_DIALOGUE_STRING, .text = text};
    return cairn_yarn_emit(compiler, op);
}

static void blame_function(yarn_compiler* compiler, const yarn_op* op)
{
    cairn_suggestion suggestion = {.typed = op->value.text};
    if (cairn_yarn_may_hint(compiler)) {
        for (uint32_t i = 0; i < compiler->program->functions.count; i++) {
            cairn_suggestion_offer(&suggestion, compiler->program->functions.items[i].name);
        }
        for (uint32_t i = 0; i < BUILT_IN_COUNT; i++) {
            cairn_suggestion_offer(&suggestion, cairn_yarn_built_ins[i].name);
        }
    }
    cairn_yarn_fault(compiler, op->place, "there is no function '%s'%s", op->value.text,
                     cairn_suggestion_hint(&suggestion).text);
}

static bool read_call(yarn_compiler* compiler, yarn_op op, uint32_t depth)
{
    op.index = yarn_look_up(&compiler->function_of_name, op.value.text);
    op.code = op.index != YARN_NONE ? OP_HOST_CALL : OP_UNKNOWN_CALL;
    for (uint32_t i = 0; i < BUILT_IN_COUNT && op.code == OP_UNKNOWN_CALL; i++) {
        if (strcmp(cairn_yarn_built_ins[i].name, op.value.text) == 0) {
            op.code = OP_BUILT_IN_CALL;
            op.index = i;
        }
    }
    if (op.code == OP_UNKNOWN_CALL) {
        blame_function(compiler, &op);
    }
    if (!cairn_yarn_sees(&compiler->reader, ")")) {
        do {
            if (!read_above(compiler, 0, depth + 1)) {
                return false;
            }
            op.operand_count++;
        } while (cairn_yarn_take(&compiler->reader, ","));
    }
    return cairn_yarn_expect(compiler, ")") && cairn_yarn_emit(compiler, op);
}

// A bool, a call, or an enum's case.
static bool read_named(yarn_compiler* compiler, yarn_op op, uint32_t depth)
{
    yarn_reader* reader = &compiler->reader;
    const char* start = reader->at;
    const size_t length = cairn_yarn_word_length(start);
    const size_t case_length = start[length] == '.' ? cairn_yarn_word_length(start + length + 1) : 0;
    if (case_length > 0) {
        reader->at += length + 1 + case_length;
        op.code = OP_CASE;
        op.value.text = cairn_yarn_keep(compiler, start, length + 1 + case_length);
        return cairn_yarn_emit(compiler, op);
    }
    const char* word = cairn_yarn_take_word(compiler, "a value");
    if (word == NULL) {
        return false;
    }
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0) {
        op.value.truth = *word == 't';
        return cairn_yarn_emit(compiler, op);
    }
    if (cairn_yarn_take(reader, "(")) {
        op.value.text = word;
        return read_call(compiler, op, depth);
    }
    if (strcmp(word, "null") == 0) {
        return cairn_yarn_fault(compiler, op.place, "'null' belongs to Yarn 1, and is not supported");
    }
    return cairn_yarn_fault(
        compiler, op.place,
        "'%s' is no value; a variable begins with $, a string is in quotes, and a bool is true or false",
        word);
}

static bool read_operand(yarn_compiler* compiler, uint32_t depth)
{
    yarn_reader* reader = &compiler->reader;
    yarn_op op = {.code = OP_CONSTANT, .place = cairn_yarn_place(reader)};
    if (depth > CAIRN_DIALOGUE_MAX_NESTING) {
        return cairn_yarn_too_deep(compiler, op.place, "expressions");
    }
    const bool is_minus = cairn_yarn_take(reader, "-");
    if (is_minus || cairn_yarn_take(reader, "!") || cairn_yarn_take(reader, "not")) {
        op.code = is_minus ? OP_NEGATE : OP_NOT;
        op.value.text = is_minus ? "-" : "not";
        op.operand_count = 1;
        return read_operand(compiler, depth + 1) && cairn_yarn_emit(compiler, op);
    }
    if (cairn_yarn_take(reader, "(")) {
        return read_above(compiler, 0, depth + 1) && cairn_yarn_expect(compiler, ")");
    }
    if (cairn_yarn_take(reader, "\"")) {
        return read_string(compiler, op);
    }
    if (reader->at[0] == '.' && reader->at[1] >= '0' && reader->at[1] <= '9') {
        return cairn_yarn_fault(compiler, op.place,
                                "a number begins with a digit, so write 0 before the point");
    }
    if (*reader->at == '$') {
        op.code = OP_VARIABLE;
        op.index = cairn_yarn_read_variable(compiler);
        return op.index != YARN_NONE && cairn_yarn_emit(compiler, op);
    }
    return *reader->at >= '0' && *reader->at <= '9' ? read_number(compiler, op)
                                                    : read_named(compiler, op, depth);
}

static const binary_operator* see_operator(yarn_reader* reader)
{
    if (cairn_yarn_sees(reader, ">>") || cairn_yarn_is_at_line_end(reader)) {
        return NULL;
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(operators); i++) {
        if (cairn_yarn_sees(reader, operators[i].spelling)) {
            return &operators[i];
        }
    }
    return NULL;
}

// Reads for as long as the operators bind more tightly than `precedence`.
static bool read_above(yarn_compiler* compiler, uint32_t precedence, uint32_t depth)
{
    bool is_sound = read_operand(compiler, depth);
    while (is_sound) {
        const binary_operator* found = see_operator(&compiler->reader);
        if (found == NULL || found->precedence <= precedence) {
            break;
        }
        const yarn_op op = {.code = found->code,
                            .operand_count = 2,
                            .value = {.text = found->spelling},
                            .place = cairn_yarn_place(&compiler->reader)};
        compiler->reader.at += strlen(found->spelling);
        is_sound = read_above(compiler, found->precedence, depth) && cairn_yarn_emit(compiler, op);
    }
    return is_sound;
}

bool cairn_yarn_read_expression(yarn_compiler* compiler)
{
    return read_above(compiler, 0, 0);
}

bool cairn_yarn_read_condition(yarn_compiler* compiler, yarn_statement* statement, const char* prefix)
{
    yarn_reader* reader = &compiler->reader;
    if (cairn_yarn_take(reader, "once")) {
        statement->is_once = true;
        statement->complexity++;
        if (!cairn_yarn_take(reader, "if")) {
            return true;
        }
    } else if (prefix != NULL && !cairn_yarn_take(reader, prefix)) {
        return cairn_yarn_unexpected(compiler, "'if' or 'once' (other commands need a line of their own)");
    }
    const yarn_code earlier = statement->condition;
    const uint32_t first = compiler->program->ops.count;
    const yarn_op join = {
        .code = OP_AND, .operand_count = 2, .value = {.text = "when:"}, .place = cairn_yarn_place(reader)};
    if (!cairn_yarn_read_expression(compiler)) {
        compiler->program->ops.count = first;
        return false;
    }
    statement->complexity++;
    for (uint32_t i = first; i < compiler->program->ops.count; i++) {
        statement->complexity += yarn_joins_bools(compiler->program->ops.items[i].code) ? 1 : 0;
    }
    if (earlier.count > 0 && !cairn_yarn_emit(compiler, join)) {
        return false;
    }
    statement->condition = cairn_yarn_code_since(compiler, earlier.count > 0 ? earlier.first : first);
    return true;
}
