// Typed values from the attributes of the current element.
#include "base/number.h"
#include "content/tiled/reader.h"

#include <cairn/base/reflect.h>

#include <string.h>

#define MAX_AMOUNT 1e9
#define ARGB_LENGTH 9U // "#aarrggbb"

typedef struct word {
    char text[64];
} word;

// The text without the spaces around it. One too long to be a value gives "?".
static word trim(const char* text, size_t length)
{
    while (length > 0 && text[0] == ' ') {
        text++;
        length--;
    }
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    word result = {"?"};
    if (length < sizeof result.text) {
        memcpy(result.text, text, length);
        result.text[length] = '\0';
    }
    return result;
}

const char* cairn_tsx_text(const tileset_reader* reader, const char* name)
{
    for (const char** pair = reader->attributes; pair[0] != NULL; pair += 2) {
        if (strcmp(pair[0], name) == 0) {
            return pair[1];
        }
    }
    return NULL;
}

static word find_word(const tileset_reader* reader, const char* name)
{
    const char* text = cairn_tsx_text(reader, name);
    return text != NULL ? trim(text, strlen(text)) : (word){""};
}

const char* cairn_tsx_kept_text(tileset_reader* reader, const char* name)
{
    const char* text = cairn_tsx_text(reader, name);
    if (text == NULL) {
        return "";
    }
    const char* copy = cairn_arena_copy_text(&reader->tileset->arena, text, strlen(text));
    return cairn_tsx_allocated(reader, copy != NULL) ? copy : "";
}

int32_t cairn_tsx_integer(tileset_reader* reader, const char* name, int32_t low, int32_t high,
                          int32_t fallback)
{
    const word value = find_word(reader, name);
    int64_t number = 0;
    if (cairn_parse_int64(value.text, &number) && number >= low && number <= high) {
        return (int32_t)number;
    }
    if (value.text[0] != '\0') {
        cairn_tsx_fault(reader, "'%s' must be a whole number from %d to %d, not '%s'", name, low, high,
                        value.text);
    } else if (fallback == REQUIRED) {
        cairn_tsx_fault(reader, "<%s> needs '%s'", reader->element, name);
    }
    return fallback == REQUIRED ? low : fallback;
}

bool cairn_tsx_flag(tileset_reader* reader, const char* name)
{
    const word value = find_word(reader, name);
    if (strcmp(value.text, "1") == 0 || strcmp(value.text, "true") == 0) {
        return true;
    }
    if (value.text[0] != '\0' && strcmp(value.text, "0") != 0 && strcmp(value.text, "false") != 0) {
        cairn_tsx_fault(reader, "'%s' must be 0 or 1, not '%s'", name, value.text);
    }
    return false;
}

double cairn_tsx_amount(tileset_reader* reader, const char* name, double fallback)
{
    const word value = find_word(reader, name);
    double number = 0;
    if (cairn_parse_double(value.text, &number) && number >= 0 && number <= MAX_AMOUNT) {
        return number;
    }
    if (value.text[0] != '\0') {
        cairn_tsx_fault(reader, "'%s' must be a number from 0 to %s, not '%s'%s", name,
                        cairn_format_double(MAX_AMOUNT).text, value.text,
                        strchr(value.text, ',') != NULL ? "; write a decimal point in place of the comma"
                                                        : "");
    }
    return fallback;
}

bool cairn_tsx_color(tileset_reader* reader, const char* name, cairn_color* color)
{
    const word value = find_word(reader, name);
    // Tiled writes alpha first, and it matters to nothing here.
    const char* digits = value.text + (strlen(value.text) == ARGB_LENGTH && value.text[0] == '#' ? 3 : 0);
    if (cairn_color_parse(digits, color)) {
        return true;
    }
    if (value.text[0] != '\0') {
        cairn_tsx_fault(reader, "'%s' must be a color such as #ff7700, not '%s'", name, value.text);
    }
    return false;
}

bool cairn_tsx_split_numbers(const char* text, int32_t* numbers, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const size_t length = strcspn(text, ",");
        const word value = trim(text, length);
        int64_t number = -1;
        if (value.text[0] != '\0' &&
            (!cairn_parse_int64(value.text, &number) || number < 0 || number >= INT32_MAX)) {
            return false;
        }
        if ((text[length] == '\0') != (i + 1 == count)) {
            return false;
        }
        numbers[i] = (int32_t)number;
        text += length + 1;
    }
    return true;
}
