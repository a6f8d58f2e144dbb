// libyaml decodes too, but it gives a byte offset for a fault, and cannot say what the likely cause was.
#include "content/encoding.h"

#include "base/unicode.h"
#include "content/fault.h"

#include <inttypes.h>
#include <string.h>

typedef struct encoding {
    size_t width; // Bytes to a unit.
    bool is_script;
} encoding;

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
    return !is_control && code != CAIRN_NOT_A_CHARACTER && code != CAIRN_NOT_A_CHARACTER - 1;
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
    if (code == CAIRN_NOT_A_CHARACTER && form.width > 1) {
        cairn_blame(content, place, "this UTF-%zu text is damaged or cut short here; save the file as UTF-8",
                    form.width * 8);
    } else {
        cairn_blame(content, place, "%s the control character U+%04" PRIX32 "; %s",
                    form.is_script ? "a script cannot hold" : "YAML does not allow", code,
                    code == 0 ? "is this a text file?" : "remove it");
    }
}

// Printable ASCII, which needs no closer look.
static size_t count_plain(const char* text)
{
    size_t count = 0;
    while (text[count] >= ' ' && text[count] <= '~') {
        count++;
    }
    return count;
}

static bool check_characters(cairn_content* content, const char* file, cairn_text* text, encoding form)
{
    cairn_place place = {file, 1, 1};
    for (size_t at = 0; at < text->length;) {
        if (place.column == 1 && !form.is_script && !check_line_start(content, text->bytes + at, place)) {
            return false;
        }
        const size_t plain = count_plain(text->bytes + at);
        if (plain > 0) {
            place.column += (uint32_t)plain;
            at += plain;
            continue;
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

static bool decode(cairn_content* content, const char* file, const char* bytes, size_t size, bool is_script,
                   cairn_text* text)
{
    const encoding form = {cairn_text_decode(text, bytes, size, is_script), is_script};
    return cairn_content_has_memory(content, !text->failed) && check_characters(content, file, text, form);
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
