// The forms that an option's value can take.
#include "base/check.h"
#include "base/number.h"
#include "cli/call.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_INTEGERS = 8,
    LONGEST_INTEGER = 32,
};

bool cli_parse_seed(const char* text, uint64_t* seed)
{
    *seed = 0;
    for (const char* at = text; *at != '\0'; at++) {
        const uint64_t digit = (uint64_t)(*at - '0');
        if (digit > 9 || *seed > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *seed = *seed * 10 + digit;
    }
    return *text != '\0';
}

// "64X64" and "1, 2" are as good as "64x64" and "1,2".
static const char* skip_separator(const char* text, const char* separator)
{
    text += strspn(text, " ");
    for (; *separator != '\0'; separator++, text++) {
        if (*text != *separator && !(*separator == 'x' && *text == 'X')) {
            return NULL;
        }
    }
    return text + strspn(text, " ");
}

bool cli_parse_integers(const cli_option* option, const char* text, int64_t* numbers)
{
    for (uint32_t i = 0; i < option->count; i++) {
        text = i > 0 ? skip_separator(text, option->separator) : text;
        const size_t length = text != NULL ? strspn(text, "+-0123456789") : 0;
        if (length == 0 || length >= LONGEST_INTEGER) {
            return false;
        }
        char digits[LONGEST_INTEGER] = {0};
        memcpy(digits, text, length);
        if (!cairn_parse_int64(digits, &numbers[i])) {
            return false;
        }
        text += length;
    }
    return *text == '\0';
}

static bool check_range(const cli_call* call, const cli_option* option, double number, const char* text)
{
    const cairn_range range = option->range;
    if (!range.bounded || (number >= range.low && number <= range.high)) {
        return true;
    }
    const char* subject = option->form == CLI_INTEGERS ? "each number of " : "";
    if (isinf(range.high)) {
        cli_usage_error(call, "%s--%s must be at least %s, not '%s'", subject, option->name,
                        cairn_format_double(range.low).text, text);
    } else {
        cli_usage_error(call, "%s--%s must be from %s to %s, not '%s'", subject, option->name,
                        cairn_format_double(range.low).text, cairn_format_double(range.high).text, text);
    }
    return false;
}

static bool blame(const cli_call* call, const cli_option* option, const char* wanted, const char* text)
{
    const bool has_comma = option->form == CLI_NUMBER && strchr(text, ',') != NULL;
    cli_usage_error(call, "--%s must be %s, not '%s'%s", option->name, wanted, text,
                    has_comma ? "; write a decimal point, not a comma" : "");
    return false;
}

static bool check_integers(const cli_call* call, const cli_option* option, const char* text)
{
    int64_t numbers[MOST_INTEGERS];
    CAIRN_ASSERT(option->count <= MOST_INTEGERS && option->separator != NULL);
    if (!cli_parse_integers(option, text, numbers)) {
        cli_usage_error(call, "--%s must be %u whole numbers, as %s, not '%s'", option->name, option->count,
                        option->value_name, text);
        return false;
    }
    bool fits = true;
    for (uint32_t i = 0; i < option->count && fits; i++) {
        fits = check_range(call, option, (double)numbers[i], text);
    }
    if (fits && option->count == 2 && strcmp(option->separator, "..") == 0 && numbers[1] < numbers[0]) {
        cli_usage_error(call, "--%s runs upward; did you mean %" PRId64 "..%" PRId64 "?", option->name,
                        numbers[1], numbers[0]);
        return false;
    }
    return fits;
}

bool cli_check_value(const cli_call* call, const cli_option* option, const char* text)
{
    int64_t whole = 0;
    uint64_t seed = 0;
    double number = 0;
    switch (option->form) {
    case CLI_INTEGER:
        return cairn_parse_int64(text, &whole) ? check_range(call, option, (double)whole, text)
                                               : blame(call, option, "a whole number", text);
    case CLI_NUMBER:
        return cairn_parse_double(text, &number) ? check_range(call, option, number, text)
                                                 : blame(call, option, "a number", text);
    case CLI_SEED:
        return cli_parse_seed(text, &seed) || blame(call, option, "a whole number from 0 to 2^64 - 1", text);
    case CLI_INTEGERS:
        return check_integers(call, option, text);
    default:
        return true;
    }
}
