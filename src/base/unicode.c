#include "base/unicode.h"

#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    FIRST_HIGH_SURROGATE = 0xD800,
    FIRST_LOW_SURROGATE = 0xDC00,
    SURROGATE_COUNT = 0x400,
    FIRST_PAIRED = 0x10000,
    LAST_CODE_POINT = 0x10FFFF,
};

static const char mark[] = "\xEF\xBB\xBF";

static uint32_t unit_at(const char* bytes, cairn_encoding form)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < form.width; i++) {
        unit = unit << 8U | (uint8_t)bytes[form.is_big_endian ? i : form.width - 1 - i];
    }
    return unit;
}

cairn_encoding cairn_detect_encoding(const char* bytes, size_t size)
{
    static const cairn_encoding wide[] = {
        {.width = 4}, {.width = 4, .is_big_endian = true}, {.width = 2}, {.width = 2, .is_big_endian = true}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(wide); i++) {
        const uint32_t first = size >= wide[i].width ? unit_at(bytes, wide[i]) : 0;
        if (first == BYTE_ORDER_MARK || (first > 0 && first < 0x80U)) {
            return wide[i];
        }
    }
    return (cairn_encoding){.width = 1};
}

static void add_utf8(cairn_text* text, uint32_t code)
{
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    const uint32_t extra =
        (uint32_t)(code >= 0x80U) + (uint32_t)(code >= 0x800U) + (uint32_t)(code >= FIRST_PAIRED);
    uint8_t bytes[4] = {(uint8_t)(leads[extra] | code >> (6 * extra))};
    for (uint32_t i = 1; i <= extra; i++) {
        bytes[i] = (uint8_t)(0x80U | ((code >> (6 * (extra - i))) & 0x3FU));
    }
    cairn_text_add_bytes(text, bytes, extra + 1);
}

static void add_wide(cairn_text* text, const char* bytes, size_t size, cairn_encoding form)
{
    for (size_t at = 0; at < size; at += form.width) {
        uint32_t code = at + form.width <= size ? unit_at(bytes + at, form) : CAIRN_NOT_A_CHARACTER;
        const uint32_t high = code - FIRST_HIGH_SURROGATE;
        if (high < SURROGATE_COUNT && at + 2 * form.width <= size) {
            const uint32_t low = unit_at(bytes + at + form.width, form) - FIRST_LOW_SURROGATE;
            code = low < SURROGATE_COUNT ? FIRST_PAIRED + high * SURROGATE_COUNT + low : code;
            at += form.width;
        }
        const bool is_valid = code <= LAST_CODE_POINT && code - FIRST_HIGH_SURROGATE >= 2 * SURROGATE_COUNT;
        add_utf8(text, is_valid ? code : CAIRN_NOT_A_CHARACTER);
    }
}

// Joining files leaves byte-order marks at the start of later lines, and DOS tools end a file with Ctrl-Z.
static void drop_marks(cairn_text* text)
{
    size_t kept = 0;
    for (size_t at = 0; at < text->length;) {
        if (strncmp(text->bytes + at, mark, strlen(mark)) == 0) {
            at += strlen(mark);
            continue;
        }
        const char* end = memchr(text->bytes + at, '\n', text->length - at);
        const size_t line = end != NULL ? (size_t)(end - text->bytes) + 1 - at : text->length - at;
        memmove(text->bytes + kept, text->bytes + at, line);
        kept += line;
        at += line;
    }
    cairn_text_truncate(text, kept > 0 && text->bytes[kept - 1] == '\x1A' ? kept - 1 : kept);
}

static void unify_line_ends(cairn_text* text)
{
    size_t kept = 0;
    for (size_t at = 0; at < text->length; at++) {
        if (text->bytes[at] != '\r') {
            text->bytes[kept++] = text->bytes[at];
        } else if (text->bytes[at + 1] != '\n') {
            text->bytes[kept++] = '\n';
        }
    }
    cairn_text_truncate(text, kept);
}

size_t cairn_text_decode(cairn_text* text, const char* bytes, size_t size, bool unifies_line_ends)
{
    const cairn_encoding form = cairn_detect_encoding(bytes, size);
    if (form.width == 1) {
        cairn_text_add_bytes(text, bytes, size);
    } else {
        add_wide(text, bytes, size, form);
    }
    if (!text->failed) {
        if (unifies_line_ends) {
            unify_line_ends(text);
        }
        drop_marks(text);
    }
    return form.width;
}

static size_t pass_marks(const cairn_text* file, size_t at, cairn_encoding form)
{
    const size_t size = form.width == 1 ? strlen(mark) : form.width;
    while (at + size <= file->length &&
           (form.width == 1 ? memcmp(file->bytes + at, mark, size) == 0
                            : unit_at(file->bytes + at, form) == BYTE_ORDER_MARK)) {
        at += size;
    }
    return at;
}

size_t cairn_text_pass(const cairn_text* file, size_t at, const char* decoded, size_t length)
{
    const cairn_encoding form = cairn_detect_encoding(file->bytes, file->length);
    at = at == 0 ? pass_marks(file, 0, form) : at;
    for (size_t i = 0; i < length; i++) {
        const uint8_t byte = (uint8_t)decoded[i];
        if (i == 0 ? strncmp(decoded, mark, strlen(mark)) != 0 : decoded[i - 1] == '\n') {
            at = pass_marks(file, at, form);
        }
        if (form.width == 1 || (byte & 0xC0U) != 0x80U) {
            at += form.width == 2 && byte >= 0xF0U ? 2 * form.width : form.width;
        }
    }
    return at;
}

static void add_unit(cairn_text* text, uint32_t unit, cairn_encoding form)
{
    for (size_t i = 0; i < form.width; i++) {
        const uint8_t byte = (uint8_t)(unit >> (8 * (form.is_big_endian ? form.width - 1 - i : i)));
        cairn_text_add_bytes(text, &byte, 1);
    }
}

void cairn_text_encode_like(cairn_text* text, const cairn_text* file, const char* utf8, size_t length)
{
    const cairn_encoding form = cairn_detect_encoding(file->bytes, file->length);
    if (form.width == 1) {
        cairn_text_add_bytes(text, utf8, length);
        return;
    }
    for (size_t at = 0; at < length;) {
        uint32_t code = 0;
        const size_t size = cairn_utf8_decode(utf8 + at, length - at, &code);
        code = size > 0 ? code : CAIRN_NOT_A_CHARACTER;
        at += size > 0 ? size : 1;
        if (form.width == 2 && code >= FIRST_PAIRED) {
            add_unit(text, FIRST_HIGH_SURROGATE + (code - FIRST_PAIRED) / SURROGATE_COUNT, form);
            code = FIRST_LOW_SURROGATE + (code - FIRST_PAIRED) % SURROGATE_COUNT;
        }
        add_unit(text, code, form);
    }
}
