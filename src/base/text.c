#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 64
};

char* cairn_text_extend(cairn_text* text, size_t length)
{
    if (text->failed || length > SIZE_MAX / 4) {
        text->failed = true;
        return NULL;
    }
    const size_t needed = text->length + length + 1;
    if (needed > text->capacity) {
        size_t capacity = text->capacity > 0 ? text->capacity * 2 : FIRST_CAPACITY;
        capacity = capacity > needed ? capacity : needed;
        char* bytes = cairn_reallocate(text->allocator, text->bytes, text->capacity, capacity);
        if (bytes == NULL) {
            text->failed = true;
            return NULL;
        }
        text->bytes = bytes;
        text->capacity = capacity;
    }
    char* room = text->bytes + text->length;
    text->length += length;
    text->bytes[text->length] = '\0';
    return room;
}

void cairn_text_add_bytes(cairn_text* text, const void* bytes, size_t length)
{
    char* room = cairn_text_extend(text, length);
    if (room != NULL && length > 0) {
        memcpy(room, bytes, length);
    }
}

void cairn_text_add(cairn_text* text, const char* string)
{
    cairn_text_add_bytes(text, string, strlen(string));
}

void cairn_text_format_list(cairn_text* text, const char* format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    char* room = length >= 0 ? cairn_text_extend(text, (size_t)length) : NULL;
    if (room == NULL || vsnprintf(room, (size_t)length + 1, format, arguments) != length) {
        text->failed = true;
    }
}

void cairn_text_format(cairn_text* text, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cairn_text_format_list(text, format, arguments);
    va_end(arguments);
}

size_t cairn_utf8_decode(const char* bytes, size_t length, uint32_t* code_point)
{
    static const uint32_t smallest_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint32_t first = length > 0 ? (uint8_t)bytes[0] : 0xffU;
    if (first < 0x80) {
        *code_point = first;
        return 1;
    }
    const size_t size = 2U + (first >= 0xe0 ? 1U : 0U) + (first >= 0xf0 ? 1U : 0U);
    if (first < 0xc0 || first > 0xf4 || size > length) {
        return 0;
    }
    uint32_t value = first & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        const uint32_t next = (uint8_t)bytes[i];
        if ((next & 0xc0U) != 0x80) {
            return 0;
        }
        value = value << 6U | (next & 0x3fU);
    }
    const bool is_surrogate = value >= 0xd800 && value <= 0xdfff;
    *code_point = value;
    return value < smallest_of_size[size] || value > 0x10ffff || is_surrogate ? 0 : size;
}

static bool steers_a_terminal(uint32_t code_point)
{
    const bool is_control = code_point < 0x20 || (code_point >= 0x7f && code_point <= 0x9f);
    const bool breaks_or_turns_the_line =
        (code_point >= 0x2028 && code_point <= 0x202e) || (code_point >= 0x2066 && code_point <= 0x2069);
    return is_control || breaks_or_turns_the_line;
}

void cairn_text_add_printable(cairn_text* text, const char* string)
{
    const char* end = string + strlen(string);
    while (string < end) {
        uint32_t code_point = 0;
        const size_t size = cairn_utf8_decode(string, (size_t)(end - string), &code_point);
        if (size == 0 || (size == 1 && steers_a_terminal(code_point))) {
            cairn_text_format(text, "\\x%02x", (uint8_t)*string);
        } else if (steers_a_terminal(code_point)) {
            cairn_text_format(text, "\\u%04x", code_point);
        } else {
            cairn_text_add_bytes(text, string, size);
        }
        string += size > 0 ? size : 1;
    }
}

const char* cairn_text_string(const cairn_text* text)
{
    return text->bytes != NULL ? text->bytes : "";
}

void cairn_text_truncate(cairn_text* text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void cairn_text_free(cairn_text* text)
{
    cairn_free(text->allocator, text->bytes, text->capacity);
    *text = (cairn_text){.allocator = text->allocator};
}
