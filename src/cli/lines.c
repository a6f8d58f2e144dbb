#include "cli/lines.h"

#include "base/file.h"
#include "base/unicode.h"

#include <errno.h>
#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    FIRST_BEYOND_ASCII = 0x80,
    DOS_END_OF_FILE = 0x1A,
    PIECE_SIZE = 256,
};

static const char utf8_mark[] = "\xEF\xBB\xBF";
static const char utf8_replacement[] = "\xEF\xBF\xBD";

static cairn_status blame_file(const cli_lines* lines, int error, cairn_report* report)
{
    cairn_report_error(report, (cairn_place){.file = lines->place.file}, "cannot read this %s: %s",
                       lines->subject, strerror(error));
    return CAIRN_FILE_ERROR;
}

cairn_status cli_open_lines(cli_lines* lines, const char* path, const char* subject, cairn_report* report)
{
    *lines = (cli_lines){.file = fopen(path, "rb"), .place.file = path, .subject = subject};
    return lines->file != NULL ? CAIRN_OK : blame_file(lines, errno, report);
}

void cli_close_lines(cli_lines* lines)
{
    if (lines->file != NULL) {
        (void)fclose(lines->file);
    }
    cairn_text_free(&lines->line);
}

static void detect_encoding(cli_lines* lines)
{
    const int first = getc(lines->file);
    const int second = getc(lines->file);
    const char start[] = {(char)first, (char)second};
    const cairn_encoding form = cairn_detect_encoding(start, second != EOF ? sizeof start : 0);
    lines->is_wide = form.width > 1;
    lines->is_big_endian = form.is_big_endian;
    lines->held[1] = first;
    lines->held[0] = second;
    lines->held_count = 2;
}

static int next_byte(cli_lines* lines)
{
    return lines->held_count > 0 ? lines->held[--lines->held_count] : getc_unlocked(lines->file);
}

static int next_unit(cli_lines* lines)
{
    const int first = next_byte(lines);
    if (!lines->is_wide || first == EOF) {
        return first;
    }
    const int second = next_byte(lines);
    if (second == EOF) {
        return EOF;
    }
    return lines->is_big_endian ? first * 256 + second : second * 256 + first;
}

// Reads up to the end of the line or of a piece of it, and returns the unit that stopped it, or 0.
// JSON has characters beyond ASCII only in strings, so UTF-16's can be handed to the parser as escapes.
static int read_piece(cli_lines* lines)
{
    char piece[PIECE_SIZE + sizeof "\\uffff"];
    size_t length = 0;
    int end = 0;
    while (length < PIECE_SIZE && end == 0) {
        const int unit = next_unit(lines);
        const bool is_ignored =
            (unit == '\n' && lines->after_return) || unit == BYTE_ORDER_MARK || unit == DOS_END_OF_FILE;
        lines->after_return = unit == '\r';
        if (is_ignored) {
            continue;
        }
        if (unit == EOF || unit == '\n' || unit == '\r') {
            end = unit;
        } else if (lines->is_wide && unit >= FIRST_BEYOND_ASCII && !lines->is_json) {
            length += (size_t)snprintf(piece + length, sizeof piece - length, "%s", utf8_replacement);
        } else if (lines->is_wide && unit >= FIRST_BEYOND_ASCII) {
            length += (size_t)snprintf(piece + length, sizeof piece - length, "\\u%04x", (uint16_t)unit);
        } else {
            piece[length++] = (char)unit;
        }
    }
    cairn_text_add_bytes(&lines->line, piece, length);
    return end;
}

cairn_status cli_next_line(cli_lines* lines, cairn_report* report)
{
    cairn_text* line = &lines->line;
    if (lines->place.line++ == 0) {
        detect_encoding(lines);
    }
    cairn_text_truncate(line, 0);
    int end = 0;
    while (end == 0 && !line->failed && line->length <= CAIRN_TEXT_FILE_LIMIT) {
        end = read_piece(lines);
    }
    lines->is_last = end == EOF;
    if (end == EOF && ferror(lines->file) != 0) {
        return blame_file(lines, errno, report);
    }
    if (line->failed) {
        return CAIRN_OUT_OF_MEMORY;
    }
    if (line->length > CAIRN_TEXT_FILE_LIMIT) {
        cairn_report_error(report, (cairn_place){lines->place.file, lines->place.line, 1},
                           "this line is longer than the limit of %zu MiB; is this a %s?",
                           CAIRN_TEXT_FILE_LIMIT / CAIRN_MEBIBYTE, lines->subject);
        return CAIRN_OVER_LIMIT;
    }
    const size_t mark_size = strlen(utf8_mark);
    if (strncmp(line->bytes, utf8_mark, mark_size) == 0) {
        memmove(line->bytes, line->bytes + mark_size, line->length - mark_size);
        cairn_text_truncate(line, line->length - mark_size);
    }
    return CAIRN_OK;
}
