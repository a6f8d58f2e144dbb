// Reading a file's nodes and their headers, and gathering those with one title into a group.
#include "dialogue/compiler.h"

#include <inttypes.h>
#include <string.h>

typedef struct node_draft {
    yarn_statement statement;
    const char* title;
    const char* subtitle;
    bool has_when;
    bool is_untracked;
} node_draft;

static bool read_name(yarn_compiler* compiler, const char** name)
{
    const cairn_place place = cairn_yarn_place(&compiler->reader);
    if (*name != NULL) {
        return cairn_yarn_fault(compiler, place, "this header is given twice");
    }
    *name = cairn_yarn_take_word(compiler, "a name");
    *name = *name != NULL ? *name : "";
    return **name != '\0' &&
           (cairn_yarn_is_at_line_end(&compiler->reader) ||
            cairn_yarn_fault(compiler, place, "a node's name can hold only letters, digits and underscores"));
}

// Its node is filled in once the title is known.
static bool read_other_header(yarn_compiler* compiler, const char* key)
{
    yarn_reader* reader = &compiler->reader;
    cairn_yarn_place(reader);
    const char* start = reader->at;
    const char* end = start;
    while (!cairn_yarn_is_at_line_end(reader)) {
        end = ++reader->at;
    }
    const cairn_dialogue_header header = {"", key, cairn_yarn_keep(compiler, start, (size_t)(end - start))};
    return cairn_yarn_has_memory(compiler,
                                 CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->program->headers, header));
}

static bool read_value(yarn_compiler* compiler, node_draft* draft, const char* key)
{
    yarn_reader* reader = &compiler->reader;
    if (strcmp(key, "title") == 0) {
        draft->statement.place = cairn_yarn_place(reader);
        return read_name(compiler, &draft->title);
    }
    if (strcmp(key, "subtitle") == 0) {
        return read_name(compiler, &draft->subtitle);
    }
    if (strcmp(key, "tracking") == 0) {
        draft->is_untracked = cairn_yarn_take(reader, "never");
        return draft->is_untracked || cairn_yarn_take(reader, "always") ||
               cairn_yarn_unexpected(compiler, "'always' or 'never'");
    }
    if (strcmp(key, "when") != 0) {
        return read_other_header(compiler, key);
    }
    cairn_yarn_place(reader);
    const char* start = reader->at;
    const bool is_sound =
        cairn_yarn_take(reader, "always") || cairn_yarn_read_condition(compiler, &draft->statement, NULL);
    draft->has_when = true;
    draft->statement.mark.key = (int64_t)cairn_mix(
        (uint64_t)draft->statement.mark.key, cairn_name_of_bytes(start, (size_t)(reader->at - start)).hash);
    return is_sound;
}

// False if no `---` ends the headers.
static bool read_headers(yarn_compiler* compiler, node_draft* draft)
{
    yarn_reader* reader = &compiler->reader;
    for (; !reader->is_done && !yarn_is_out_of_memory(compiler); cairn_yarn_next_line(reader)) {
        if (cairn_yarn_take(reader, "---")) {
            return true;
        }
        const size_t length = cairn_yarn_word_length(reader->at);
        if (length == 0 || reader->at[length + strspn(reader->at + length, " \t")] != ':') {
            return cairn_yarn_unexpected(compiler,
                                         "a header such as 'title: Start', or the '---' that ends them");
        }
        const char* key = cairn_yarn_take_word(compiler, "a header");
        if (key != NULL && cairn_yarn_take(reader, ":") && read_value(compiler, draft, key) &&
            !cairn_yarn_is_at_line_end(reader)) {
            cairn_yarn_unexpected(compiler, "the end of the header");
        }
    }
    return cairn_yarn_fault(compiler, draft->statement.place, "this node has no '---' after its headers");
}

static void join_title(yarn_compiler* compiler, node_draft* draft, uint32_t index)
{
    cairn_dialogue* program = compiler->program;
    draft->statement.index = yarn_look_up(&program->title_of_name, draft->title);
    if (draft->statement.index == YARN_NONE) {
        const yarn_title title = {draft->title, index, index, draft->has_when, !draft->is_untracked};
        draft->statement.index = program->titles.count;
        if (cairn_yarn_has_memory(compiler, CAIRN_ARRAY_PUSH(compiler->allocator, &program->titles, title))) {
            cairn_yarn_enter(compiler, &program->title_of_name, title.text, draft->statement.index);
        }
        return;
    }
    yarn_title* title = &program->titles.items[draft->statement.index];
    const cairn_place other = yarn_statement_at(compiler, title->first)->place;
    if (*title->text != '\0' && !(title->is_group && draft->has_when)) {
        cairn_yarn_fault(compiler, draft->statement.place,
                         "the node '%s' is already defined at %s:%" PRIu32
                         "; nodes share a title only if each has a 'when:' header",
                         title->text, other.file != NULL ? other.file : "", other.line);
    }
    yarn_statement_at(compiler, title->last)->next = index;
    title->last = index;
    title->is_tracked = title->is_tracked && !draft->is_untracked;
}

static void name_member(yarn_compiler* compiler, node_draft* draft, uint32_t index)
{
    cairn_text_format(&compiler->text, "%s.%s", draft->title, draft->subtitle);
    const char* name = cairn_yarn_keep_text(compiler);
    if (yarn_look_up(&compiler->node_of_visit_name, name) != YARN_NONE) {
        cairn_yarn_fault(compiler, draft->statement.place, "two nodes of '%s' have the subtitle '%s'",
                         draft->title, draft->subtitle);
    }
    cairn_yarn_enter(compiler, &compiler->node_of_visit_name, name, index);
    draft->statement.visit_name = draft->is_untracked ? NULL : name;
    draft->statement.mark.key = (int64_t)cairn_name_of(name).hash;
}

// False if the rest of the node is to be passed over.
static bool read_node(yarn_compiler* compiler)
{
    const uint32_t index = compiler->program->statements.count;
    node_draft draft = {
        .statement = {.kind = YARN_NODE, .node = index, .place = cairn_yarn_place(&compiler->reader)}};
    const uint32_t first_header = compiler->program->headers.count;
    const bool has_body = read_headers(compiler, &draft);
    if (draft.title == NULL && has_body) {
        cairn_yarn_fault(compiler, draft.statement.place, "this node has no 'title:' header");
    }
    draft.title = draft.title != NULL ? draft.title : "";
    for (uint32_t i = first_header; i < compiler->program->headers.count; i++) {
        compiler->program->headers.items[i].node = draft.title;
    }
    if (draft.has_when && draft.subtitle != NULL) {
        name_member(compiler, &draft, index);
    }
    join_title(compiler, &draft, index);
    if (!cairn_yarn_has_memory(compiler, CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->program->statements,
                                                          draft.statement)) ||
        !has_body || !cairn_yarn_read_body(compiler, index)) {
        return false;
    }
    return !compiler->reader.is_done ||
           cairn_yarn_fault(compiler, draft.statement.place, "this node has no '===' to end it");
}

void cairn_yarn_read_nodes(yarn_compiler* compiler)
{
    yarn_reader* reader = &compiler->reader;
    while (cairn_yarn_sees(reader, "#")) { // Tags of the whole file.
        cairn_yarn_next_line(reader);
    }
    while (!reader->is_done && !yarn_is_out_of_memory(compiler)) {
        if (!read_node(compiler)) {
            while (!reader->is_done && !cairn_yarn_sees(reader, "===")) {
                cairn_yarn_next_line(reader);
            }
        }
        if (cairn_yarn_take(reader, "===") && !cairn_yarn_is_at_line_end(reader)) {
            cairn_yarn_unexpected(compiler, "nothing after '==='");
        }
        cairn_yarn_next_line(reader);
    }
}
