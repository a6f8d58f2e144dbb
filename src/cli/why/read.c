// Reading a trace file into a history.
#include "base/suggest.h"
#include "cli/cli.h"
#include "cli/lines.h"
#include "cli/why/file.h"
#include "cli/why/format.h"
#include "game/why/history.h"
#include "game/why/spelling.h"

#include <string.h>

typedef struct reader {
    cli_lines lines;
    cairn_history* history;
    cairn_report* report;
    bool has_header;
    uint64_t frame;
} reader;

static cairn_place place_at(const reader* in, uint32_t column)
{
    return (cairn_place){in->lines.place.file, in->lines.place.line, column > 0 ? column : 1};
}

// Jansson keeps no places. The items before the one wanted have been read, so none is an array or an object.
static cairn_place place_of_item(const reader* in, size_t index)
{
    const char* at = in->lines.line.bytes;
    uint32_t column = 1;
    bool is_quoted = false;
    for (size_t begun = 0; *at != '\0' && (begun <= index || *at == ' ' || *at == '\t'); at++) {
        if (*at == '\\') {
            at++;
            column++;
        } else if (*at == '"') {
            is_quoted = !is_quoted;
        } else if (!is_quoted && (*at == '[' || *at == ',')) {
            begun++;
        }
        column += ((uint8_t)*at & 0xC0U) != 0x80U ? 1U : 0U;
    }
    return place_at(in, column);
}

static cairn_status blame_foreign(const reader* in)
{
    return cairn_report_error(in->report, place_at(in, 1),
                              "this is not a trace, whose first line gives the format '%s'; "
                              "make one with 'cairn sim --trace FILE'",
                              CLI_TRACE_FORMAT);
}

static cairn_status read_header(reader* in, const json_t* header)
{
    const char* format = json_string_value(json_object_get(header, "format"));
    const json_int_t version = json_integer_value(json_object_get(header, "version"));
    if (format == NULL || strcmp(format, CLI_TRACE_FORMAT) != 0) {
        return blame_foreign(in);
    }
    const char* line = in->lines.line.bytes;
    const char* key = strstr(line, "\"version\"");
    const cairn_place place = place_at(in, key != NULL ? (uint32_t)(key - line) + 1 : 1);
    if (version < 1) {
        return cairn_report_error(in->report, place, "the trace's 'version' must be a whole number from 1");
    }
    if (version > CLI_TRACE_VERSION) {
        return cairn_report_error(in->report, place,
                                  "this trace is of version %" JSON_INTEGER_FORMAT ", from a newer Cairn; "
                                  "this one reads version %d",
                                  version, CLI_TRACE_VERSION);
    }
    in->has_header = true;
    return CAIRN_OK;
}

static bool read_miss(const char* word, cairn_why_record* record)
{
    for (uint32_t miss = CAIRN_MISS_NONE + 1; miss < CLI_MISS_COUNT; miss++) {
        record->miss = strcmp(word, cli_miss_words[miss]) == 0 ? (uint8_t)miss : record->miss;
    }
    return record->miss != CAIRN_MISS_NONE;
}

// Returns null, or what the value should have been.
static const char* read_column(const json_t* item, const cli_column* column, cairn_why_record* record)
{
    void* value = (char*)record + column->offset;
    const json_int_t number = json_is_integer(item) ? json_integer_value(item) : -1;
    const char* text = json_string_value(item);
    switch (column->form) {
    case CLI_COLUMN_NUMBER:
        *(uint64_t*)value = (uint64_t)number;
        return number >= 0 ? NULL : "a whole number, 0 or more";
    case CLI_COLUMN_COUNT:
        *(uint32_t*)value = (uint32_t)number;
        return number >= 0 && number <= UINT32_MAX ? NULL : "a whole number from 0 to 4294967295";
    case CLI_COLUMN_ENTITY:
        return text != NULL && text[cairn_read_handle(text, value)] == '\0' ? NULL
                                                                            : "a handle such as \"12.1\"";
    case CLI_COLUMN_MISS:
        return text != NULL && read_miss(text, record) ? NULL : "a reason such as \"muted\" or \"too_early\"";
    default:
        *(const char**)value = text != NULL && *text != '\0' ? text : NULL;
        return text != NULL ? NULL : "a string";
    }
}

static cairn_status read_kind(const reader* in, const json_t* line, cairn_why_record* record)
{
    const char* word = json_string_value(json_array_get(line, 0));
    if (word == NULL) {
        return cairn_report_error(
            in->report, place_at(in, 1),
            "a record must be an array that starts with its kind, such as [\"frame\",1]%s",
            json_object_get(line, "format") != NULL ? "; were two traces joined?" : "");
    }
    for (uint32_t kind = 0; kind < CAIRN_WHY_KIND_COUNT; kind++) {
        if (cli_line_formats[kind].word != NULL && strcmp(word, cli_line_formats[kind].word) == 0) {
            record->kind = (uint8_t)kind;
            return CAIRN_OK;
        }
    }
    cairn_suggestion suggestion = {.typed = word};
    for (uint32_t kind = 0; kind < CAIRN_WHY_KIND_COUNT; kind++) {
        if (cli_line_formats[kind].word != NULL) {
            cairn_suggestion_offer(&suggestion, cli_line_formats[kind].word);
        }
    }
    return cairn_report_error(in->report, place_of_item(in, 0), "there is no kind of record called '%.80s'%s",
                              word, cairn_suggestion_hint(&suggestion).text);
}

static cairn_status read_record(reader* in, const json_t* line)
{
    cairn_why_record record = {.frame = in->frame};
    const cairn_status status = read_kind(in, line, &record);
    if (status != CAIRN_OK) {
        return status;
    }
    const cli_line_format* format = &cli_line_formats[record.kind];
    const size_t count = json_array_size(line) - 1;
    for (size_t i = 0; i < count; i++) {
        const cli_column* column = format->columns[i];
        if (column == NULL) {
            return cairn_report_error(in->report, place_of_item(in, i + 1),
                                      "a '%s' record ends with its '%s', and this one goes on", format->word,
                                      format->columns[i - 1]->name);
        }
        const char* wanted = read_column(json_array_get(line, i + 1), column, &record);
        if (wanted != NULL) {
            return cairn_report_error(in->report, place_of_item(in, i + 1),
                                      "the '%s' of a '%s' record must be %s", column->name, format->word,
                                      wanted);
        }
    }
    if (count < format->required) {
        return cairn_report_error(in->report, place_at(in, 1), "this '%s' record lacks its '%s'",
                                  format->word, format->columns[count]->name);
    }
    in->frame = record.frame;
    return cairn_history_add(in->history, &record) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

static cairn_status blame_syntax(const reader* in, const json_error_t* error)
{
    const cairn_place place = place_at(in, (uint32_t)(error->column > 0 ? error->column : 1));
    if (json_error_code(error) == json_error_out_of_memory) {
        return CAIRN_OUT_OF_MEMORY;
    }
    if (!in->has_header) {
        return blame_foreign(in);
    }
    if (in->lines.is_last) {
        cairn_report_add(in->report, CAIRN_WARNING, place,
                         "the last line is cut short, so it is left out; did the run stop suddenly?");
        return CAIRN_OK;
    }
    if (json_error_code(error) == json_error_invalid_utf8) {
        return cairn_report_error(
            in->report, place, "this is not UTF-8; if the file is in Windows-1252 (ANSI), save it as UTF-8");
    }
    return cairn_report_error(in->report, place, "this line is not JSON: %s", error->text);
}

static cairn_status read_line(reader* in)
{
    const cairn_text* line = &in->lines.line;
    if (strspn(line->bytes, " \t") == line->length) {
        return CAIRN_OK;
    }
    json_error_t error;
    json_t* value = json_loadb(line->bytes, line->length, JSON_DECODE_ANY, &error);
    if (value == NULL) {
        return blame_syntax(in, &error);
    }
    const cairn_status status = in->has_header ? read_record(in, value) : read_header(in, value);
    json_decref(value);
    return status;
}

cairn_status cli_read_trace(const char* path, cairn_history* history, cairn_report* report)
{
    reader in = {.history = history, .report = report};
    cairn_status status = cli_open_lines(&in.lines, path, "trace", report);
    in.lines.is_json = true;
    while (status == CAIRN_OK && !in.lines.is_last) {
        status = cli_next_line(&in.lines, report);
        status = status == CAIRN_OK ? read_line(&in) : status;
    }
    if (status == CAIRN_OK && !in.has_header) {
        status = cairn_report_error(report, (cairn_place){path, 1, 1},
                                    "this file is empty; make a trace with 'cairn sim --trace FILE'");
    }
    cli_close_lines(&in.lines);
    return status;
}
