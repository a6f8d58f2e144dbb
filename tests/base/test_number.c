#include "base/number.h"
#include "support/test.h"

#include <cairn/base.h>

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

TEST(numbers_are_written_in_the_fewest_digits)
{
    assert_string_equal(cairn_format_double(20).text, "20");
    assert_string_equal(cairn_format_double(0).text, "0");
    assert_string_equal(cairn_format_double(-1.5).text, "-1.5");
    assert_string_equal(cairn_format_double(0.000123).text, "0.000123");
    assert_string_equal(cairn_format_double(1e21).text, "1e+21");
    assert_string_equal(cairn_format_double(-2.5e-300).text, "-2.5e-300");
    assert_string_equal(cairn_format_float(0.1F).text, "0.1");
    assert_string_equal(cairn_format_double(NAN).text, "nan");
}

TEST(any_double_survives_being_written_and_read)
{
    cairn_random random = {1};
    for (int i = 0; i < 5000; i++) {
        const uint64_t bits = cairn_random_bits(&random);
        double number = 0;
        memcpy(&number, &bits, sizeof number);
        number = i % 2 == 0 ? number : (double)bits / pow(10, i % 30);
        double back = 0;
        if (isfinite(number)) {
            assert_true(cairn_parse_double(cairn_format_double(number).text, &back));
            assert_true(back == number);
            assert_true(strtod(cairn_format_double(number).text, NULL) == number);
        }
    }
}

TEST(short_numbers_are_rounded_as_strtod_rounds_them)
{
    uint64_t digits = 1;
    for (int i = 0; i < 20000; i++) {
        digits = digits * 6364136223846793005U + 1442695040888963407U;
        char text[48];
        (void)snprintf(text, sizeof text, "%llue%d", (unsigned long long)(digits >> (i % 61)), i % 53 - 26);
        double number = 0;
        assert_true(cairn_parse_double(text, &number) && number == strtod(text, NULL));
    }
}

TEST(only_whole_strings_of_a_finite_number_are_read)
{
    const char* bad[] = {"", "-", ".", "1,5", "1.5.2", "1e", "e5", "1 ", " 1", "0x10", "nan", "inf", "1e999"};
    for (size_t i = 0; i < CAIRN_COUNT_OF(bad); i++) {
        double number = 7;
        assert_false(cairn_parse_double(bad[i], &number));
        assert_true(number == 7);
    }
    double number = 0;
    assert_true(cairn_parse_double("+.5E1", &number) && number == 5);
    assert_true(cairn_parse_double("007.", &number) && number == 7);
}

TEST(whole_numbers_are_read_to_the_ends_of_their_range)
{
    int64_t number = 0;
    assert_true(cairn_parse_int64("-9223372036854775808", &number) && number == INT64_MIN);
    assert_true(cairn_parse_int64("9223372036854775807", &number) && number == INT64_MAX);
    assert_false(cairn_parse_int64("9223372036854775808", &number));
    assert_false(cairn_parse_int64("1.0", &number));
    assert_false(cairn_parse_int64("", &number));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_written_in_the_fewest_digits),
        cmocka_unit_test(any_double_survives_being_written_and_read),
        cmocka_unit_test(short_numbers_are_rounded_as_strtod_rounds_them),
        cmocka_unit_test(only_whole_strings_of_a_finite_number_are_read),
        cmocka_unit_test(whole_numbers_are_read_to_the_ends_of_their_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
