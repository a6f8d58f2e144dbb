// Reading what reaches the host: lines and options with their tags, and commands.
#include "dialogue/compiler.h"
#include "dialogue/markup.h"

#include <inttypes.h>
#include <string.h>

static const char id_prefix[] = "line:";
static const char shadow_prefix[] = "shadow:";

static size_t without_last_spaces(const char* text, size_t length)
{
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) {
        length--;
    }
    return length;
}

static const char* keep_trimmed(yarn_compiler* compiler)
{
    cairn_text_truncate(&compiler->text,
                        without_last_spaces(cairn_text_string(&compiler->text), compiler->text.length));
    return cairn_yarn_keep_text(compiler);
}

static bool read_value(yarn_compiler* compiler, uint32_t* value_count)
{
    compiler->reader.at++;
    cairn_text_format(&compiler->text, "{%" PRIu32 "}", (*value_count)++);
    return cairn_yarn_read_expression(compiler) && cairn_yarn_expect(compiler, "}");
}

// Escapes that still mean something when the line is shown stay in its text.
static bool read_escape(yarn_compiler* compiler)
{
    const char* at = compiler->reader.at;
    if (at[1] == '\0' || strchr("\\{}[]:<>#/", at[1]) == NULL) {
        return cairn_yarn_fault(
            compiler, cairn_yarn_place(&compiler->reader),
            "a backslash escapes only \\ { } [ ] : < > # and /; for a backslash itself, write two");
    }
    const size_t dropped = strchr("<>#/", at[1]) != NULL ? 1 : 0;
    cairn_text_add_bytes(&compiler->text, at + dropped, 2 - dropped);
    compiler->reader.at += 2;
    return true;
}

static bool ends_text(const char* at)
{
    return *at == '\0' || *at == '#' || ((*at == '<' || *at == '/') && at[1] == *at);
}

static bool read_text(yarn_compiler* compiler, cairn_dialogue_line* line)
{
    yarn_reader* reader = &compiler->reader;
    bool is_sound = true;
    while (is_sound && !ends_text(reader->at)) {
        if (*reader->at == '\\') {
            is_sound = read_escape(compiler);
        } else if (*reader->at == '{') {
            is_sound = read_value(compiler, &line->value_count);
        } else {
            const size_t length = 1 + strcspn(reader->at + 1, "\\{#</");
            cairn_text_add_bytes(&compiler->text, reader->at, length);
            reader->at += length;
        }
    }
    line->text = keep_trimmed(compiler);
    return is_sound &&
           (*line->text != '\0' || cairn_yarn_unexpected(compiler, "some text (write \\# for a #)"));
}

static bool read_tag(yarn_compiler* compiler, cairn_dialogue_line* line)
{
    yarn_reader* reader = &compiler->reader;
    const cairn_place place = cairn_yarn_place(reader);
    const char* start = reader->at;
    while (!ends_text(reader->at) && cairn_yarn_space_length(reader->at) == 0) {
        reader->at++;
    }
    if (reader->at == start) {
        return cairn_yarn_unexpected(compiler, "a tag (write \\# for a #)");
    }
    const char* tag = cairn_yarn_keep(compiler, start, (size_t)(reader->at - start));
    const bool is_id = strncmp(tag, id_prefix, strlen(id_prefix)) == 0;
    const bool is_shadow = strncmp(tag, shadow_prefix, strlen(shadow_prefix)) == 0;
    if ((is_id || is_shadow) && line->id != NULL) {
        return cairn_yarn_fault(compiler, place, "a line takes only one #line: or #shadow: tag");
    }
    line->id = is_id || is_shadow ? tag : line->id;
    return is_id ||
           cairn_yarn_has_memory(compiler, CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->tags, tag));
}

static bool read_ending(yarn_compiler* compiler, yarn_statement* statement, cairn_dialogue_line* line)
{
    yarn_reader* reader = &compiler->reader;
    bool is_sound = true;
    compiler->tags.count = 0;
    while (is_sound && !cairn_yarn_is_at_line_end(reader)) {
        if (cairn_yarn_take(reader, "#")) {
            is_sound = read_tag(compiler, line);
        } else if (statement->complexity == 0 && cairn_yarn_take(reader, "<<")) {
            is_sound =
                cairn_yarn_read_condition(compiler, statement, "if") && cairn_yarn_expect(compiler, ">>");
        } else {
            is_sound =
                cairn_yarn_unexpected(compiler, "only tags after a condition or a tag (write \\# for a #)");
        }
    }
    return is_sound;
}

static void keep_tags(yarn_compiler* compiler, cairn_dialogue_line* line, const char* const* tags,
                      uint32_t count, const char* extra)
{
    const uint32_t total = count + (extra != NULL ? 1 : 0);
    const char** kept =
        total > 0 ? cairn_arena_allocate(&compiler->program->arena, total * sizeof *kept) : NULL;
    if (kept == NULL) {
        cairn_yarn_has_memory(compiler, total == 0);
        return;
    }
    for (uint32_t i = 0; i < total; i++) {
        kept[i] = i < count ? tags[i] : extra;
    }
    line->tags = kept;
    line->tag_count = total;
}

void cairn_yarn_tag_last_line(yarn_compiler* compiler, uint32_t line)
{
    cairn_dialogue_line* tagged = &compiler->program->lines.items[line];
    keep_tags(compiler, tagged, tagged->tags, tagged->tag_count, "lastline");
}

static void identify(yarn_compiler* compiler, yarn_statement* statement, cairn_dialogue_line* line)
{
    if (line->id == NULL) {
        cairn_text_format(&compiler->text, "%s%s-%010" PRIx64, id_prefix, line->node,
                          cairn_name_of(line->text).hash >> 24U);
        line->id = cairn_yarn_keep_text(compiler);
    } else if (strncmp(line->id, shadow_prefix, strlen(shadow_prefix)) == 0) {
        cairn_text_format(&compiler->text, "%s%s", id_prefix, line->id + strlen(shadow_prefix));
        line->id = cairn_yarn_keep_text(compiler);
        cairn_yarn_has_memory(compiler,
                              CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->shadows, statement->index));
    } else if (yarn_look_up(&compiler->line_of_id, line->id) != YARN_NONE) {
        const cairn_place other =
            compiler->program->lines.items[yarn_look_up(&compiler->line_of_id, line->id)].place;
        cairn_yarn_fault(compiler, line->place, "the tag #%s is already used at %s:%" PRIu32, line->id,
                         other.file != NULL ? other.file : "", other.line);
    } else {
        cairn_yarn_enter(compiler, &compiler->line_of_id, line->id, statement->index);
        statement->mark.alias = (int64_t)cairn_name_of(line->id).hash;
    }
}

bool cairn_yarn_read_line(yarn_compiler* compiler, yarn_statement* statement)
{
    cairn_dialogue* program = compiler->program;
    cairn_dialogue_line line = {
        .is_option = statement->kind == YARN_OPTION,
        .node = program->titles.items[yarn_statement_at(compiler, statement->node)->index].text,
        .place = cairn_yarn_place(&compiler->reader)};
    const char* start = compiler->reader.at;
    const uint32_t first = program->ops.count;
    if (!read_text(compiler, &line)) {
        return false;
    }
    statement->values = cairn_yarn_code_since(compiler, first);
    statement->mark.key =
        (int64_t)cairn_name_of_bytes(start, without_last_spaces(start, (size_t)(compiler->reader.at - start)))
            .hash;
    statement->index = program->lines.count;
    if (!read_ending(compiler, statement, &line)) {
        return false;
    }
    const cairn_status status =
        cairn_dialogue_check_translation(compiler->scratch, &line, line.text, line.place, compiler->report);
    compiler->status =
        compiler->status == CAIRN_OK || status == CAIRN_OUT_OF_MEMORY ? status : compiler->status;
    keep_tags(compiler, &line, compiler->tags.items, compiler->tags.count, NULL);
    identify(compiler, statement, &line);
    return cairn_yarn_has_memory(compiler, CAIRN_ARRAY_PUSH(compiler->allocator, &program->lines, line));
}

void cairn_yarn_check_shadows(yarn_compiler* compiler)
{
    const cairn_dialogue_line* lines = compiler->program->lines.items;
    for (uint32_t i = 0; i < compiler->shadows.count; i++) {
        const cairn_dialogue_line* line = &lines[compiler->shadows.items[i]];
        const uint32_t source = yarn_look_up(&compiler->line_of_id, line->id);
        if (source == YARN_NONE) {
            cairn_yarn_fault(compiler, line->place, "there is no line tagged #%s to shadow", line->id);
        } else if (strcmp(lines[source].text, line->text) != 0) {
            cairn_yarn_fault(compiler, line->place, "a shadow must have the same text as #%s", line->id);
        }
    }
}

bool cairn_yarn_read_host_command(yarn_compiler* compiler, yarn_statement* statement)
{
    cairn_dialogue* program = compiler->program;
    yarn_reader* reader = &compiler->reader;
    cairn_dialogue_command command = {.place = cairn_yarn_place(reader)};
    const uint32_t first = program->ops.count;
    bool is_sound = true;
    while (is_sound && *reader->at != '\0' && strncmp(reader->at, ">>", 2) != 0) {
        if (*reader->at == '{') {
            is_sound = read_value(compiler, &command.value_count);
        } else if (cairn_yarn_space_length(reader->at) > 1) {
            cairn_text_add(&compiler->text, " ");
            reader->at += cairn_yarn_space_length(reader->at);
        } else {
            cairn_text_add_bytes(&compiler->text, reader->at++, 1);
        }
    }
    command.text = keep_trimmed(compiler);
    if (!is_sound || !cairn_yarn_has_memory(compiler, cairn_yarn_split(&program->arena, &command))) {
        return false;
    }
    if (command.word_count == 0) {
        return cairn_yarn_unexpected(compiler, "a command");
    }
    statement->values = cairn_yarn_code_since(compiler, first);
    statement->index = program->commands.count;
    return cairn_yarn_has_memory(compiler,
                                 CAIRN_ARRAY_PUSH(compiler->allocator, &program->commands, command));
}
