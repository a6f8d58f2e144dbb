// Finding one's way in YAML's text, between its tokens. Places are offsets in bytes.
#ifndef CAIRN_SRC_CONTENT_OUTLINE_LINES_H
#define CAIRN_SRC_CONTENT_OUTLINE_LINES_H

#include <cairn/base/config.h>

typedef struct cairn_stretch {
    size_t from;
    size_t to;
} cairn_stretch;

size_t cairn_line_start(const char* text, size_t at);

/// Before the line's break.
size_t cairn_line_end(const char* text, size_t at);

/// After the line's break, or at the end of the text.
size_t cairn_next_line(const char* text, size_t at);

/// Before the break that ends the line above; 0 on the first line.
size_t cairn_end_of_line_above(const char* text, size_t at);

/// The break that this line ends in, or failing that the line above. The text is static.
const char* cairn_line_break_near(const char* text, size_t at);

size_t cairn_column(const char* text, size_t at);
bool cairn_starts_line(const char* text, size_t at);
bool cairn_on_one_line(const char* text, size_t from, size_t to);
bool cairn_line_is_blank(const char* text, size_t at);

/// Past spaces and tabs, forward or back.
size_t cairn_skip_spaces(const char* text, size_t at);
size_t cairn_skip_spaces_back(const char* text, size_t at);

/// Past spaces, line breaks and comments.
size_t cairn_skip_gap(const char* text, size_t at);

/// Whether only spaces and a comment follow on the line.
bool cairn_ends_line(const char* text, size_t at);

/// The comment that comes next on the line, with the spaces before it. Empty if there is none.
cairn_stretch cairn_comment_after(const char* text, size_t at);

/// Whether there is a comment in a stretch that holds no scalar.
bool cairn_gap_has_comment(const char* text, size_t from, size_t to);

#endif
