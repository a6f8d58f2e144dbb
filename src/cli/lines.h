// Reads a file a line at a time, however it was saved: in UTF-8 or UTF-16, with or without a byte-order mark,
// and with any kind of line break.
#ifndef CAIRN_SRC_CLI_LINES_H
#define CAIRN_SRC_CLI_LINES_H

#include "base/text.h"

#include <cairn/base/report.h>

#include <stdio.h>

typedef struct cli_lines {
    FILE* file;
    cairn_place place;
    cairn_text line; ///< In UTF-8, without its break.
    bool is_last;    ///< The file ended, and no break came first.
    bool is_json; ///< Set it to have UTF-16 beyond ASCII given as JSON's escapes. Otherwise that is U+FFFD.

    const char* subject;
    bool is_wide;
    bool is_big_endian;
    bool after_return;
    int held[2]; // The first bytes, which were read to tell the encoding.
    uint32_t held_count;
} cli_lines;

/// `subject` is for messages: "trace", "grid". Both texts must outlive `lines`. Close it even after a
/// failure.
CAIRN_MUST_USE cairn_status cli_open_lines(cli_lines* lines, const char* path, const char* subject,
                                           cairn_report* report);
void cli_close_lines(cli_lines* lines);

/// Reads the next line. Do not call it again once `is_last` is set.
CAIRN_MUST_USE cairn_status cli_next_line(cli_lines* lines, cairn_report* report);

#endif
