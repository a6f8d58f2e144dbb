#include "dialogue/format.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    USUAL_PLACES = 2,
    MOST_DIGITS = 9, // Asked for, on either side of the point.
    GROUP_SIZE = 3,
    DIGITS_SIZE = 64, // The largest float has 39 digits.
};

typedef struct numeral {
    bool is_plain;
    bool has_commas;
    size_t least_digits; // Before the point.
    size_t least_places;
    size_t most_places;
} numeral;

// Reads what follows "{0". Returns what follows its brace, or null.
static const char* read_numeral(const char* at, numeral* style)
{
    *style = (numeral){.is_plain = *at == '}'};
    if (*at++ != ':') {
        return style->is_plain ? at : NULL;
    }
    if (*at != '\0' && strchr("FfNn", *at) != NULL) {
        style->has_commas = *at == 'N' || *at == 'n';
        style->least_digits = 1;
        at++;
        style->least_places = *at >= '0' && *at <= '9' ? (size_t)(*at++ - '0') : USUAL_PLACES;
        style->most_places = style->least_places;
    } else {
        style->least_digits = strspn(at, "0");
        at += style->least_digits;
        if (*at == '.') {
            style->least_places = strspn(++at, "0");
            style->most_places = style->least_places + strspn(at + style->least_places, "#");
            at += style->most_places;
        }
    }
    const bool fits =
        style->least_digits > 0 && style->least_digits <= MOST_DIGITS && style->most_places <= MOST_DIGITS;
    return fits && *at == '}' ? at + 1 : NULL;
}

// The number is scaled to a whole one first, so that no locale puts in a point of its own.
static void add_number(cairn_text* text, float number, numeral style)
{
    double scaled = fabs((double)number);
    for (size_t i = 0; i < style.most_places; i++) {
        scaled *= 10;
    }
    scaled = round(scaled);
    char digits[DIGITS_SIZE];
    (void)snprintf(digits, sizeof digits, "%0*.0f", (int)(style.least_digits + style.most_places), scaled);
    const size_t whole = strlen(digits) - style.most_places;
    size_t places = style.most_places;
    while (places > style.least_places && digits[whole + places - 1] == '0') {
        places--;
    }
    cairn_text_add(text, number < 0 && scaled > 0 ? "-" : "");
    for (size_t i = 0; i < whole; i++) {
        cairn_text_add(text, style.has_commas && i > 0 && (whole - i) % GROUP_SIZE == 0 ? "," : "");
        cairn_text_add_bytes(text, &digits[i], 1);
    }
    cairn_text_add(text, places > 0 ? "." : "");
    cairn_text_add_bytes(text, &digits[whole], places);
}

bool cairn_yarn_format(cairn_text* text, const char* pattern, cairn_dialogue_value value, const char* spelt)
{
    const char* at = pattern;
    while (at != NULL && *at != '\0' && (text == NULL || text->length <= CAIRN_DIALOGUE_MAX_STRING)) {
        const bool is_brace = *at == '{' || *at == '}';
        if (!is_brace || at[1] == *at) {
            if (text != NULL) {
                cairn_text_add_bytes(text, at, 1);
            }
            at += is_brace ? 2 : 1;
            continue;
        }
        numeral style = {0};
        at = at[0] == '{' && at[1] == '0' ? read_numeral(at + 2, &style) : NULL;
        if (at == NULL || text == NULL) {
            continue;
        }
        if (style.is_plain || value.type != CAIRN_DIALOGUE_NUMBER) {
            cairn_text_add(text, spelt);
        } else {
            add_number(text, value.number, style);
        }
    }
    return at != NULL;
}
