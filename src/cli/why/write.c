// Writing a trace file. Each drain ends with a flush, so a run that crashes leaves all but its last frame.
#include "cli/cli.h"
#include "cli/why/file.h"
#include "cli/why/format.h"
#include "game/why/spelling.h"
#include "game/why/tap.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct cli_trace {
    const char* path;
    FILE* file;
    cairn_tap tap;
    cairn_text line;
    int write_error; // The first errno.
    bool failed;     // And that has been printed.
};

static bool needs_no_escape(const char* text)
{
    while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\') {
        text++;
    }
    return *text == '\0';
}

static int add_dumped(const char* bytes, size_t size, void* line)
{
    cairn_text_add_bytes(line, bytes, size);
    return 0;
}

static void add_string(cairn_text* line, const char* text)
{
    if (needs_no_escape(text)) {
        cairn_text_add(line, "\"");
        cairn_text_add(line, text);
        cairn_text_add(line, "\"");
        return;
    }
    json_t* string = cli_json_text(text);
    if (string == NULL ||
        json_dump_callback(string, add_dumped, line, JSON_ENCODE_ANY | JSON_ENSURE_ASCII) != 0) {
        line->failed = true;
    }
    json_decref(string);
}

static bool add_entity(cairn_text* line, cairn_entity entity)
{
    cairn_text_add(line, "\"");
    if (!cairn_entity_is_null(entity)) {
        cairn_spell_count(line, entity.index);
        cairn_text_add(line, ".");
        cairn_spell_count(line, entity.generation);
    }
    cairn_text_add(line, "\"");
    return !cairn_entity_is_null(entity);
}

// Returns false if the value is 0 or empty.
static bool add_column(cairn_text* line, const cli_column* column, const cairn_why_record* record)
{
    const void* value = (const char*)record + column->offset;
    if (column->form == CLI_COLUMN_ENTITY) {
        return add_entity(line, *(const cairn_entity*)value);
    }
    if (column->form == CLI_COLUMN_NUMBER || column->form == CLI_COLUMN_COUNT) {
        const uint64_t number =
            column->form == CLI_COLUMN_NUMBER ? *(const uint64_t*)value : *(const uint32_t*)value;
        cairn_spell_count(line, number);
        return number != 0;
    }
    const char* text =
        column->form == CLI_COLUMN_MISS ? cli_miss_words[record->miss] : *(const char* const*)value;
    add_string(line, text != NULL ? text : "");
    return text != NULL;
}

static void check_written(cli_trace* trace, bool is_written)
{
    if (!is_written && trace->write_error == 0) {
        trace->write_error = errno != 0 ? errno : EIO;
    }
}

static bool write_record(void* context, const cairn_why_record* record)
{
    cli_trace* trace = context;
    cairn_text* line = &trace->line;
    const cli_line_format* format = &cli_line_formats[record->kind];
    cairn_text_truncate(line, 0);
    cairn_text_add(line, "[");
    add_string(line, format->word);
    size_t needed = 0;
    for (uint32_t i = 0; format->columns[i] != NULL; i++) {
        cairn_text_add(line, ",");
        if (add_column(line, format->columns[i], record) || i < format->required) {
            needed = line->length;
        }
    }
    cairn_text_truncate(line, needed);
    cairn_text_add(line, "]\n");
    if (!line->failed && trace->write_error == 0) {
        check_written(trace, fwrite(line->bytes, 1, line->length, trace->file) == line->length);
    }
    return !line->failed;
}

// Prints the first failure, and returns whether there has been none.
static bool is_sound(cli_trace* trace, bool has_memory)
{
    if (!trace->failed && (trace->write_error != 0 || !has_memory)) {
        cairn_report report = {0};
        cli_blame_trace_file(&report, trace->path, has_memory ? trace->write_error : ENOMEM);
        cli_print_report(&report);
        trace->failed = true;
    }
    return !trace->failed;
}

static bool holds_a_save_or_replay(const char* path)
{
    static const char magic[] = "CAIRN";
    char start[sizeof magic] = "";
    struct stat facts;
    FILE* file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    const bool holds = fread(start, 1, strlen(magic), file) == strlen(magic) && strcmp(start, magic) == 0;
    fclose(file);
    return holds;
}

cli_trace* cli_open_trace(const char* path, cairn_world* world)
{
    if (holds_a_save_or_replay(path)) {
        cli_error("'%s' is a save or a replay, which a trace would overwrite", path);
        return NULL;
    }
    cli_trace* trace = cairn_allocate((cairn_allocator){0}, sizeof *trace);
    if (trace == NULL) {
        cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
        return NULL;
    }
    *trace = (cli_trace){.path = path, .tap = {.sink = write_record, .context = trace}};
    trace->file = fopen(path, "wb");
    check_written(trace, trace->file != NULL && fprintf(trace->file, "{\"format\":\"%s\",\"version\":%d}\n",
                                                        CLI_TRACE_FORMAT, CLI_TRACE_VERSION) > 0);
    if (!is_sound(trace, true) || !cli_drain_trace(trace, world)) {
        cli_close_trace(trace);
        return NULL;
    }
    return trace;
}

bool cli_drain_trace(cli_trace* trace, cairn_world* world)
{
    if (trace == NULL || trace->failed) {
        return trace == NULL;
    }
    const bool has_memory = cairn_tap_drain(&trace->tap, world);
    check_written(trace, fflush(trace->file) == 0);
    return is_sound(trace, has_memory);
}

bool cli_close_trace(cli_trace* trace)
{
    if (trace == NULL) {
        return true;
    }
    check_written(trace, trace->file == NULL || fclose(trace->file) == 0);
    const bool is_whole = is_sound(trace, true);
    cairn_tap_free(&trace->tap);
    cairn_text_free(&trace->line);
    cairn_free((cairn_allocator){0}, trace, sizeof *trace);
    return is_whole;
}
