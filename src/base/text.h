// Text that grows as it is written. A failure to grow is remembered, so check `failed` once, at the end.
#ifndef CAIRN_SRC_BASE_TEXT_H
#define CAIRN_SRC_BASE_TEXT_H

#include <cairn/base/memory.h>

#include <stdarg.h>

/// Set `allocator` and leave the rest zeroed. It may hold any bytes, and always ends in a terminator.
typedef struct cairn_text {
    cairn_allocator allocator;
    char* bytes;
    size_t length;
    size_t capacity;
    bool failed;
} cairn_text;

/// Lengthens the text by `length` bytes for the caller to fill, and returns them, or null.
char* cairn_text_extend(cairn_text* text, size_t length);

void cairn_text_add_bytes(cairn_text* text, const void* bytes, size_t length);
void cairn_text_add(cairn_text* text, const char* string);
CAIRN_PRINTF(2, 3) void cairn_text_format(cairn_text* text, const char* format, ...);
CAIRN_PRINTF(2, 0) void cairn_text_format_list(cairn_text* text, const char* format, va_list arguments);

/// Adds a string that is safe to show on one line of a terminal: control characters, direction overrides
/// and bytes that are not UTF-8 become escapes such as \x1b.
void cairn_text_add_printable(cairn_text* text, const char* string);

/// The text so far, never null. It is valid until the next change.
const char* cairn_text_string(const cairn_text* text);

/// Cuts the text back to `length` bytes.
void cairn_text_truncate(cairn_text* text, size_t length);

void cairn_text_free(cairn_text* text);

/// The ending of a regular noun for this many: "" or "s".
CAIRN_INLINE const char* cairn_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/// Reads one character from at most `length` bytes. Returns its size, or 0 if they are not valid UTF-8.
size_t cairn_utf8_decode(const char* bytes, size_t length, uint32_t* code_point);

#endif
