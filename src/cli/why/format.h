// The lines of a trace file. Each is a JSON array: a word for the kind of record, and then its columns.
#ifndef CAIRN_SRC_CLI_WHY_FORMAT_H
#define CAIRN_SRC_CLI_WHY_FORMAT_H

#include "game/why/record.h"

#define CLI_TRACE_FORMAT "cairn-trace"

enum {
    CLI_TRACE_VERSION = 1,
    CLI_MOST_COLUMNS = 9,
    CLI_MISS_COUNT = CAIRN_MISS_NOT_CARRIED + 1,
};

typedef enum cli_column_form {
    CLI_COLUMN_NUMBER, ///< A uint64_t.
    CLI_COLUMN_COUNT,  ///< A uint32_t.
    CLI_COLUMN_ENTITY, ///< "12.1", or "" for none.
    CLI_COLUMN_TEXT,
    CLI_COLUMN_MISS, ///< One of `cli_miss_words`.
} cli_column_form;

typedef struct cli_column {
    const char* name;
    cli_column_form form;
    size_t offset; ///< In a cairn_why_record.
} cli_column;

typedef struct cli_line_format {
    const char* word;  ///< Null for a kind that is never written.
    uint32_t required; ///< Columns after these are left off the end when they are 0 or "".
    const cli_column* columns[CLI_MOST_COLUMNS + 1]; ///< Ended by a null.
} cli_line_format;

/// By the kind of record, and by cairn_miss.
extern const cli_line_format cli_line_formats[CAIRN_WHY_KIND_COUNT];
extern const char* const cli_miss_words[CLI_MISS_COUNT];

/// Reports that a trace could not be written, for the reason `error`, an errno.
cairn_status cli_blame_trace_file(cairn_report* report, const char* path, int error);

#endif
