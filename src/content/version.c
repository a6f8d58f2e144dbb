// Versions are ordered as Semantic Versioning orders them, but may have from one to four numbers.
#include "content/version.h"

#include <string.h>

enum {
    MOST_NUMBERS = 4,
    MOST_DIGITS = 18,
};

static const char digits[] = "0123456789";
static const char label_characters[] = "0123456789.-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

typedef struct span {
    const char* start;
    size_t length;
} span;

typedef struct parsed_version {
    uint64_t numbers[MOST_NUMBERS];
    uint32_t count;
    span label; // After a hyphen. It makes a version older than the one without it.
} parsed_version;

static bool skip_label(const char** text, char mark, span* label)
{
    if (**text != mark) {
        return true;
    }
    *label = (span){*text + 1, strspn(*text + 1, label_characters)};
    *text += 1 + label->length;
    return label->length > 0;
}

// Returns what follows the version, or null if the text does not start with one.
static const char* parse(const char* text, parsed_version* version)
{
    *version = (parsed_version){0};
    text += *text == 'v' || *text == 'V' ? 1 : 0;
    for (bool has_more = true; has_more; text += has_more ? 1 : 0) {
        const size_t length = strspn(text, digits);
        if (length == 0 || length > MOST_DIGITS || version->count == MOST_NUMBERS) {
            return NULL;
        }
        uint64_t* number = &version->numbers[version->count++];
        for (size_t i = 0; i < length; i++) {
            *number = *number * 10 + (uint64_t)(*text++ - '0');
        }
        has_more = *text == '.';
    }
    span build;
    return skip_label(&text, '-', &version->label) && skip_label(&text, '+', &build) ? text : NULL;
}

static int compare_sizes(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static span take_word(span* label)
{
    const char* dot = memchr(label->start, '.', label->length);
    const span word = {label->start, dot != NULL ? (size_t)(dot - label->start) : label->length};
    const size_t taken = word.length + (dot != NULL ? 1 : 0);
    *label = (span){label->start + taken, label->length - taken};
    return word;
}

// Numbers go by value, and before words.
static int compare_words(span a, span b)
{
    const bool a_is_number = strspn(a.start, digits) >= a.length;
    const bool b_is_number = strspn(b.start, digits) >= b.length;
    if (a_is_number != b_is_number) {
        return a_is_number ? -1 : 1;
    }
    const int by_length = compare_sizes(a.length, b.length);
    const int by_bytes = memcmp(a.start, b.start, by_length < 0 ? a.length : b.length);
    return (a_is_number && by_length != 0) || by_bytes == 0 ? by_length : by_bytes;
}

static int compare(parsed_version a, parsed_version b)
{
    int order = 0;
    for (uint32_t i = 0; i < MOST_NUMBERS && order == 0; i++) {
        order = compare_sizes(a.numbers[i], b.numbers[i]);
    }
    if (order == 0 && (a.label.length == 0 || b.label.length == 0)) {
        return compare_sizes(b.label.length, a.label.length);
    }
    while (order == 0 && a.label.length > 0 && b.label.length > 0) {
        order = compare_words(take_word(&a.label), take_word(&b.label));
    }
    return order != 0 ? order : compare_sizes(a.label.length, b.label.length);
}

// How many numbers ^ holds fixed: up to the first that is not zero. ~ holds the first two.
static uint32_t count_fixed(char sign, const parsed_version* bound)
{
    uint32_t count = 1;
    while (count < bound->count && (sign == '^' ? bound->numbers[count - 1] == 0 : count < 2)) {
        count++;
    }
    return count;
}

static bool holds(const parsed_version* version, span sign, const parsed_version* bound)
{
    const int order = compare(*version, *bound);
    const bool allows_equal = sign.length == 2 && order == 0;
    switch (*sign.start) {
    case '>':
        return order > 0 || allows_equal;
    case '<':
        return order < 0 || allows_equal;
    case '^':
    case '~':
        return order >= 0 && memcmp(version->numbers, bound->numbers,
                                    count_fixed(*sign.start, bound) * sizeof(uint64_t)) == 0;
    default:
        return order == 0;
    }
}

// False if the constraint is malformed.
static bool evaluate(const parsed_version* version, const char* text, bool* is_met)
{
    *is_met = true;
    for (text += strspn(text, " ,"); *text != '\0'; text += strspn(text, " ,")) {
        span sign = {text, strchr("<>=^~", *text) != NULL ? 1 : 0};
        sign.length += strchr("<>=", *text) != NULL && text[1] == '=' ? 1 : 0;
        parsed_version bound;
        text = parse(text + sign.length + strspn(text + sign.length, " "), &bound);
        if (text == NULL || strchr(" ,", *text) == NULL) {
            return false;
        }
        *is_met = *is_met && holds(version, sign, &bound);
    }
    return true;
}

bool cairn_is_version(const char* text)
{
    parsed_version version;
    const char* rest = parse(text, &version);
    return rest != NULL && *rest == '\0';
}

bool cairn_is_constraint(const char* text)
{
    bool is_met = false;
    return evaluate(&(parsed_version){0}, text, &is_met);
}

bool cairn_version_meets(const char* version, const char* constraint)
{
    parsed_version parsed;
    bool is_met = false;
    return parse(version, &parsed) != NULL && evaluate(&parsed, constraint, &is_met) && is_met;
}
