// Turns a file as an editor saved it into UTF-8.
#ifndef CAIRN_SRC_BASE_UNICODE_H
#define CAIRN_SRC_BASE_UNICODE_H

#include "base/text.h"

enum {
    CAIRN_NOT_A_CHARACTER = 0xFFFF
};

typedef struct cairn_encoding {
    size_t width; ///< Bytes to a unit: 1 for UTF-8, 2 for UTF-16 and 4 for UTF-32.
    bool is_big_endian;
} cairn_encoding;

/// Tells it from a file's first bytes, as YAML does: the first character is a byte-order mark, or ASCII.
/// Given no more than two bytes, it never answers UTF-32.
cairn_encoding cairn_detect_encoding(const char* bytes, size_t size);

/// Fills the empty `text` from UTF-8, UTF-16 or UTF-32, without byte-order marks, and returns the bytes to a
/// unit of the file. Malformed UTF-8 is kept, and other malformed text becomes CAIRN_NOT_A_CHARACTER, so that
/// the caller can find it and give its line and column.
size_t cairn_text_decode(cairn_text* text, const char* bytes, size_t size, bool unifies_line_ends);

/// Where a sound file's bytes go on after `length` bytes of its decoded text, which start at `at` in it.
size_t cairn_text_pass(const cairn_text* file, size_t at, const char* decoded, size_t length);

/// Adds UTF-8 to `text` in the encoding that a file has.
void cairn_text_encode_like(cairn_text* text, const cairn_text* file, const char* utf8, size_t length);

#endif
