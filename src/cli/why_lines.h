// Reads a file of JSON Lines a line at a time, however it was saved: in UTF-8 or UTF-16, with or without a
// byte-order mark, and with any kind of line break.
#ifndef CAIRN_SRC_CLI_WHY_LINES_H
#define CAIRN_SRC_CLI_WHY_LINES_H

#include "base/text.h"

#include <cairn/base/report.h>

#include <stdio.h>

/// Set `file` and `place.file`, and leave the rest zeroed. Close the file and free `line` afterwards.
typedef struct cli_lines {
    FILE* file;
    cairn_place place;
    cairn_text line; ///< In UTF-8, without its break.
    bool is_last;    ///< The file ended, and no break came first.

    bool is_wide;
    bool is_big_endian;
    bool after_return;
    int held[2]; // The first bytes, which were read to tell the encoding.
    uint32_t held_count;
} cli_lines;

/// Reads the next line. Do not call it again once `is_last` is set.
CAIRN_MUST_USE cairn_status cli_next_line(cli_lines* lines, cairn_report* report);

#endif
