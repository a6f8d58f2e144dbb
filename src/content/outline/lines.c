#include "content/outline/lines.h"

#include "content/encoding.h"

#include <string.h>

enum {
    LONGEST_BREAK = 3, // Bytes.
};

static size_t size_of_break_before(const char* text, size_t at)
{
    for (size_t size = at < LONGEST_BREAK ? at : LONGEST_BREAK; size > 0; size--) {
        if (cairn_line_break_size(text + at - size) == size) {
            return size;
        }
    }
    return 0;
}

size_t cairn_line_start(const char* text, size_t at)
{
    while (at > 0 && size_of_break_before(text, at) == 0) {
        at--;
    }
    return at;
}

size_t cairn_line_end(const char* text, size_t at)
{
    while (text[at] != '\0' && cairn_line_break_size(text + at) == 0) {
        at++;
    }
    return at;
}

size_t cairn_next_line(const char* text, size_t at)
{
    const size_t end = cairn_line_end(text, at);
    return end + cairn_line_break_size(text + end);
}

size_t cairn_end_of_line_above(const char* text, size_t at)
{
    const size_t start = cairn_line_start(text, at);
    return start - size_of_break_before(text, start);
}

const char* cairn_line_break_near(const char* text, size_t at)
{
    size_t end = cairn_line_end(text, at);
    end = text[end] != '\0' ? end : cairn_end_of_line_above(text, at);
    if (text[end] != '\r') {
        return "\n";
    }
    return text[end + 1] == '\n' ? "\r\n" : "\r";
}

size_t cairn_column(const char* text, size_t at)
{
    return at - cairn_line_start(text, at);
}

bool cairn_starts_line(const char* text, size_t at)
{
    at = cairn_skip_spaces_back(text, at);
    return at == 0 || size_of_break_before(text, at) > 0;
}

bool cairn_on_one_line(const char* text, size_t from, size_t to)
{
    while (from < to && cairn_line_break_size(text + from) == 0) {
        from++;
    }
    return from >= to;
}

bool cairn_line_is_blank(const char* text, size_t at)
{
    return cairn_line_break_size(text + cairn_skip_spaces(text, cairn_line_start(text, at))) > 0;
}

size_t cairn_skip_spaces(const char* text, size_t at)
{
    while (text[at] == ' ' || text[at] == '\t') {
        at++;
    }
    return at;
}

size_t cairn_skip_spaces_back(const char* text, size_t at)
{
    while (at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t')) {
        at--;
    }
    return at;
}

size_t cairn_skip_gap(const char* text, size_t at)
{
    at = cairn_skip_spaces(text, at);
    while (text[at] == '#' || cairn_line_break_size(text + at) > 0) {
        at = cairn_skip_spaces(text, cairn_next_line(text, at));
    }
    return at;
}

bool cairn_ends_line(const char* text, size_t at)
{
    at = cairn_skip_spaces(text, at);
    return text[at] == '#' || text[at] == '\0' || cairn_line_break_size(text + at) > 0;
}

cairn_stretch cairn_comment_after(const char* text, size_t at)
{
    return (cairn_stretch){at, text[cairn_skip_spaces(text, at)] == '#' ? cairn_line_end(text, at) : at};
}

bool cairn_gap_has_comment(const char* text, size_t from, size_t to)
{
    return from < to && memchr(text + from, '#', to - from) != NULL;
}
