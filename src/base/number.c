// The only part of strtod and printf that follows the locale is the decimal mark. So strtod is given
// "15e-1" in place of "1.5", and only the digits and the exponent are taken from printf.
#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEPT_DIGITS = 780, // A double's rounding can depend on 768 digits, and on whether any more follow.
    EXPONENT_CEILING = 100000000,
    LARGEST_EXACT_POWER = 22, // Of ten, in a double.
    LARGEST_PLAIN_EXPONENT = 20,
    SMALLEST_PLAIN_EXPONENT = -6,
};

typedef struct decimal {
    char digits[KEPT_DIGITS + 32];
    size_t count;
    int64_t exponent; // The value is digits x 10^exponent.
} decimal;

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static bool take_sign(const char** text)
{
    const bool negative = **text == '-';
    *text += negative || **text == '+' ? 1 : 0;
    return negative;
}

static void add_digit(decimal* number, char digit)
{
    if (number->count == KEPT_DIGITS) {
        number->exponent++;
        if (digit != '0') {
            number->digits[KEPT_DIGITS - 1] = '1';
        }
    } else if (number->count > 0 || digit != '0') {
        number->digits[number->count++] = digit;
    }
}

static bool take_exponent(const char** text, int64_t* exponent)
{
    const bool negative = take_sign(text);
    const char* first = *text;
    int64_t size = 0;
    for (; is_digit(**text); (*text)++) {
        size = size < EXPONENT_CEILING ? size * 10 + (**text - '0') : size;
    }
    *exponent += negative ? -size : size;
    return *text != first;
}

// Clinger's fast path: when the digits and the power of ten are both exact doubles, one operation on them
// rounds correctly.
static double value_of_short(const decimal* number)
{
    uint64_t whole = 0;
    for (size_t i = 0; i < number->count; i++) {
        whole = whole * 10 + (uint64_t)(number->digits[i] - '0');
    }
    double power = 1;
    for (int64_t i = llabs(number->exponent); i > 0; i--) {
        power *= 10;
    }
    return number->exponent < 0 ? (double)whole / power : (double)whole * power;
}

static double value_of(decimal* number)
{
    if (FLT_EVAL_METHOD == 0 && number->count <= DBL_DIG && llabs(number->exponent) <= LARGEST_EXACT_POWER) {
        return value_of_short(number);
    }
    (void)snprintf(number->digits + number->count, sizeof number->digits - number->count, "e%lld",
                   (long long)number->exponent);
    return number->count > 0 ? strtod(number->digits, NULL) : 0.0;
}

bool cairn_parse_double(const char* text, double* number)
{
    decimal read;
    read.count = 0;
    read.exponent = 0;
    const bool negative = take_sign(&text);
    bool has_digits = false;
    bool after_point = false;
    for (; is_digit(*text) || (*text == '.' && !after_point); text++) {
        if (*text == '.') {
            after_point = true;
            continue;
        }
        add_digit(&read, *text);
        read.exponent -= after_point ? 1 : 0;
        has_digits = true;
    }
    if (*text == 'e' || *text == 'E') {
        text++;
        has_digits = take_exponent(&text, &read.exponent) && has_digits;
    }
    const double size = value_of(&read);
    if (!has_digits || *text != '\0' || !isfinite(size)) {
        return false;
    }
    *number = negative ? -size : size;
    return true;
}

bool cairn_parse_int64(const char* text, int64_t* number)
{
    const bool negative = take_sign(&text);
    const uint64_t limit = (uint64_t)INT64_MAX + (negative ? 1U : 0U);
    uint64_t size = 0;
    do {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (!is_digit(*text) || size > (limit - digit) / 10) {
            return false;
        }
        size = size * 10 + digit;
    } while (*++text != '\0');
    *number = negative && size > 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
    return true;
}

static void round_to_digits(double size, int digit_count, decimal* rounded)
{
    char printed[64];
    (void)snprintf(printed, sizeof printed, "%.*e", digit_count - 1, size);
    rounded->count = 0;
    rounded->exponent = 1 - digit_count;
    const char* at = printed;
    for (; *at != 'e'; at++) {
        if (is_digit(*at)) {
            rounded->digits[rounded->count++] = *at;
        }
    }
    at++;
    take_exponent(&at, &rounded->exponent);
}

static cairn_number_text spell(const decimal* number, bool negative)
{
    cairn_number_text result = {{'-'}};
    char* out = result.text + (negative ? 1 : 0);
    const int64_t count = (int64_t)number->count;
    const int64_t leading = number->exponent + count - 1; // The power of ten of the first digit.
    const bool plain = leading >= SMALLEST_PLAIN_EXPONENT && leading <= LARGEST_PLAIN_EXPONENT;
    const int64_t first = plain ? leading : 0;
    for (int64_t power = first > 0 ? first : 0; power >= 0 || power > first - count; power--) {
        if (power == -1) {
            *out++ = '.';
        }
        const int64_t index = first - power;
        *out++ = (char)(index >= 0 && index < count ? number->digits[index] : '0');
    }
    if (!plain) {
        (void)snprintf(out, sizeof "e-324", "e%+d", (int)(leading % 1000));
    }
    return result;
}

static cairn_number_text format_shortest(double number, bool is_float)
{
    if (isnan(number)) {
        return (cairn_number_text){"nan"};
    }
    if (isinf(number)) {
        return number > 0 ? (cairn_number_text){"inf"} : (cairn_number_text){"-inf"};
    }
    const double size = fabs(number);
    decimal rounded;
    for (int digit_count = 1; digit_count <= DBL_DECIMAL_DIG; digit_count++) {
        round_to_digits(size, digit_count, &rounded);
        const double back = value_of(&rounded);
        if (is_float ? back <= (double)FLT_MAX && (float)back == (float)size : back == size) {
            break;
        }
    }
    return spell(&rounded, number < 0);
}

cairn_number_text cairn_format_double(double number)
{
    return format_shortest(number, false);
}

cairn_number_text cairn_format_float(float number)
{
    return format_shortest((double)number, true);
}
