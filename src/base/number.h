// Numbers to and from text, the same in every locale.
#ifndef CAIRN_SRC_BASE_NUMBER_H
#define CAIRN_SRC_BASE_NUMBER_H

#include <cairn/base/config.h>

/// Reads a whole string such as "-1.5", ".5" or "2e3", correctly rounded. False for anything else, and for
/// a number too large to be finite.
bool cairn_parse_double(const char* text, double* number);

/// Reads a whole string of decimal digits with an optional sign. False if it does not fit.
bool cairn_parse_int64(const char* text, int64_t* number);

/// Returned by value, so that `cairn_format_double(x).text` can stand in an argument list.
typedef struct cairn_number_text {
    char text[32];
} cairn_number_text;

/// The fewest digits that read back as the same number: "20", "0.1", "1e+21"; or "nan", "inf", "-inf".
cairn_number_text cairn_format_double(double number);
cairn_number_text cairn_format_float(float number);

#endif
