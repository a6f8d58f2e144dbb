// libyaml decodes too, but it gives a byte offset for a fault, and cannot say what the likely cause was.
#include "content/encoding.h"

#include "content/fault.h"

#include <inttypes.h>
#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    FIRST_HIGH_SURROGATE = 0xD800,
    FIRST_LOW_SURROGATE = 0xDC00,
    SURROGATE_COUNT = 0x400,
    FIRST_PAIRED = 0x10000,
    LAST_CODE_POINT = 0x10FFFF,
    NOT_A_CHARACTER = 0xFFFF,
};

typedef struct encoding {
    size_t width; // Bytes to a unit.
    bool big_endian;
    bool is_script;
} encoding;

static uint32_t unit_at(const char* bytes, encoding form)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < form.width; i++) {
        unit = unit << 8U | (uint8_t)bytes[form.big_endian ? i : form.width - 1 - i];
    }
    return unit;
}

// As YAML does it: the first character is a byte-order mark, or ASCII.
static encoding detect(const char* bytes, size_t size)
{
    static const encoding wide[] = {
        {.width = 4}, {.width = 4, .big_endian = true}, {.width = 2}, {.width = 2, .big_endian = true}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(wide); i++) {
        const uint32_t first = size >= wide[i].width ? unit_at(bytes, wide[i]) : 0;
        if (first == BYTE_ORDER_MARK || (first > 0 && first < 0x80U)) {
            return wide[i];
        }
    }
    return (encoding){.width = 1};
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

// Whatever is malformed becomes U+FFFF, which `check_characters` then finds, with its line and column.
static void add_wide(cairn_text* text, const char* bytes, size_t size, encoding form)
{
    for (size_t at = 0; at < size; at += form.width) {
        uint32_t code = at + form.width <= size ? unit_at(bytes + at, form) : NOT_A_CHARACTER;
        const uint32_t high = code - FIRST_HIGH_SURROGATE;
        if (high < SURROGATE_COUNT && at + 2 * form.width <= size) {
            const uint32_t low = unit_at(bytes + at + form.width, form) - FIRST_LOW_SURROGATE;
            code = low < SURROGATE_COUNT ? FIRST_PAIRED + high * SURROGATE_COUNT + low : code;
            at += form.width;
        }
        const bool is_valid = code <= LAST_CODE_POINT && code - FIRST_HIGH_SURROGATE >= 2 * SURROGATE_COUNT;
        add_utf8(text, is_valid ? code : NOT_A_CHARACTER);
    }
}

size_t cairn_line_break_size(const char* text)
{
    switch (text[0]) {
    case '\n':
        return 1;
    case '\r':
        return text[1] == '\n' ? 2 : 1;
    case '\xC2':
        return text[1] == '\x85' ? 2 : 0;
    case '\xE2':
        return text[1] == '\x80' && (text[2] == '\xA8' || text[2] == '\xA9') ? 3 : 0;
    default:
        return 0;
    }
}

static bool is_allowed(uint32_t code)
{
    const bool is_control = (code < ' ' && code != '\t') || (code >= 0x7FU && code < 0xA0U);
    return !is_control && code != NOT_A_CHARACTER && code != NOT_A_CHARACTER - 1;
}

static bool check_line_start(cairn_content* content, char* line, cairn_place place)
{
    // Content has no use for tags, and libyaml's time is quadratic in these directives.
    if (strncmp(line, "%TAG", strlen("%TAG")) == 0) {
        cairn_blame(content, place, "content has no use for %%TAG directives; remove this line");
        return false;
    }
    // libyaml refuses a tab on a line that is blank or only a comment, though YAML allows it.
    const size_t indent = strspn(line, " \t");
    if (line[indent] == '#' || line[indent] == '\0' || cairn_line_break_size(line + indent) > 0) {
        memset(line, ' ', indent);
    }
    return true;
}

static void blame_character(cairn_content* content, cairn_place place, uint32_t code, encoding form)
{
    if (code == NOT_A_CHARACTER && form.width > 1) {
        cairn_blame(content, place, "this UTF-%zu text is damaged or cut short here; save the file as UTF-8",
                    form.width * 8);
    } else {
        cairn_blame(content, place, "%s the control character U+%04" PRIX32 "; %s",
                    form.is_script ? "a script cannot hold" : "YAML does not allow", code,
                    code == 0 ? "is this a text file?" : "remove it");
    }
}

static bool check_characters(cairn_content* content, const char* file, cairn_text* text, encoding form)
{
    cairn_place place = {file, 1, 1};
    for (size_t at = 0; at < text->length;) {
        if (place.column == 1 && !form.is_script && !check_line_start(content, text->bytes + at, place)) {
            return false;
        }
        const size_t break_size = cairn_line_break_size(text->bytes + at);
        if (break_size > 0 && (!form.is_script || text->bytes[at] == '\n')) {
            place = (cairn_place){file, place.line + 1, 1};
            at += break_size;
            continue;
        }
        uint32_t code = (uint8_t)text->bytes[at];
        const size_t size = code < 0x80U ? 1 : cairn_utf8_decode(text->bytes + at, text->length - at, &code);
        if (size == 0) {
            cairn_blame(
                content, place,
                "the byte 0x%02X is not UTF-8; the file's encoding is probably Windows-1252 (ANSI), so "
                "save it as UTF-8",
                (unsigned)(uint8_t)text->bytes[at]);
            return false;
        }
        if (!is_allowed(code) && !(form.is_script && (code == '\f' || code == '\v'))) {
            blame_character(content, place, code, form);
            return false;
        }
        place.column++;
        at += size;
    }
    return true;
}

// Joining files leaves byte-order marks at the start of later lines, and DOS tools end a file with Ctrl-Z.
static void drop_marks(cairn_text* text)
{
    static const char mark[] = "\xEF\xBB\xBF";
    size_t kept = 0;
    for (size_t at = 0; at < text->length;) {
        if ((kept == 0 || text->bytes[kept - 1] == '\n') &&
            strncmp(text->bytes + at, mark, strlen(mark)) == 0) {
            at += strlen(mark);
        } else {
            text->bytes[kept++] = text->bytes[at++];
        }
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

static bool decode(cairn_content* content, const char* file, const char* bytes, size_t size, bool is_script,
                   cairn_text* text)
{
    encoding form = detect(bytes, size);
    form.is_script = is_script;
    if (form.width == 1) {
        cairn_text_add_bytes(text, bytes, size);
    } else {
        add_wide(text, bytes, size, form);
    }
    if (!cairn_content_has_memory(content, !text->failed)) {
        return false;
    }
    if (is_script) {
        unify_line_ends(text);
    }
    drop_marks(text);
    return check_characters(content, file, text, form);
}

bool cairn_decode(cairn_content* content, const char* file, const char* bytes, size_t size, cairn_text* text)
{
    return decode(content, file, bytes, size, false, text);
}

bool cairn_decode_script(cairn_content* content, const char* file, const char* bytes, size_t size,
                         cairn_text* text)
{
    return decode(content, file, bytes, size, true, text);
}
