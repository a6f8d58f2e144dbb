#include "sample.h"

#include <stdio.h>
#include <string.h>

static void assert_reads(const char* field, const char* written, const char* expected)
{
    char text[256];
    (void)snprintf(text, sizeof text, "things:\n  a:\n    %s: %s\n", field, written);
    sample loaded = sample_load_clean(text);
    assert_string_equal(sample_field(&loaded, "a", field), expected);
    sample_free(&loaded);
}

#define assert_refuses(line, column, cause) \
    assert_one_fault("things:\n  a:\n    " line "\n", "3:" #column, cause)

TEST(the_fields_type_decides_how_a_scalar_is_read)
{
    assert_reads("lit", "Yes", "true");
    assert_reads("lit", "TRUE", "true");
    assert_reads("lit", "'off'", "false");
    assert_reads("name", "No", "No");
    assert_reads("name", "null", "null");
    assert_reads("name", "007", "007");
    assert_reads("name", "!!str 100%s", "100%s");
    assert_reads("count", "\" 12 \"", "12");
    assert_reads("count", "010", "10");
    assert_reads("count", "1E3", "1000");
    assert_reads("count", "4294967295", "4294967295");
    assert_reads("serial", "-9223372036854775807", "-9223372036854775807");
    assert_reads("mass", "+.1", "0.1");
    assert_reads("color", "'#FFB45E'", "#ffb45e");
    assert_reads("color", "123456", "#123456");
    assert_reads("at", "[1,2,3]", "[1, 2, 3]");
    assert_reads("parts", "[{shape: cone}]", "[{shape: cone, size: [1, 1]}]");
}

TEST(a_number_that_does_not_fit_is_refused)
{
    assert_refuses("count: 1.5", 12, "must be a whole number, not 1.5");
    assert_refuses("count: -1", 12, "out of range");
    assert_refuses("count: 4294967296", 12, "out of range");
    assert_refuses("serial: 9223372036854775808", 13, "out of range");
    assert_refuses("share: 0.4", 12, "'share' is 0.4, which is out of range: it must be from 0 to 0.3");
    assert_refuses("health: {max: 0}", 19, "from 1 to 1000 hp");
    assert_refuses("health: {max: {times: 200}}", 27, "'max' comes to 2000, which is out of range");
    assert_refuses("at: [1e39, 0, 0]", 10, "too large");
    assert_refuses("mass: .nan", 11, "must be a number");
    assert_refuses("mass: 1e999", 11, "must be a number");
    assert_refuses("mass: 3 kg", 11, "no unit");
    assert_refuses("mass:", 10, "must be a number, not nothing");
    assert_refuses("mass: \xE2\x88\x92"
                   "1",
                   11, "typographic minus");
    assert_refuses("parts: [{shape: box, size: [1, -2]}]", 36, "at least 0");
}

TEST(a_decimal_comma_is_named_wherever_it_stands)
{
    assert_refuses("mass: 1,5", 11, "decimal comma");
    assert_refuses("mass: '1,5'", 11, "decimal comma");
    assert_refuses("health: {max: 1,5}", 19, "decimal comma");
    assert_refuses("health: {max: 1,5, lives: 2}", 19, "decimal comma");
    assert_refuses("mass: {times: 1,5}", 19, "decimal comma");
    assert_refuses("at: [1,5, 2, 3]", 9, "decimal comma");

    sample loaded = sample_load("things: {é: {at: [1,5, 2], steps: [0,5, 1]}}");
    assert_int_equal(loaded.report.warning_count, 2);
    assert_contains(cairn_text_string(&loaded.faults), "decimal comma");
    sample_free(&loaded);
}

TEST(text_that_a_comma_cut_short_is_explained)
{
    assert_refuses("parts: [{shape: box, and then some}]", 26, "text with a comma needs quotation marks");

    sample loaded = sample_load("things:\n  a:\n    mass: 1\n    and then some:\n");
    assert_contains(cairn_text_string(&loaded.faults), "unknown key");
    assert_null(strstr(cairn_text_string(&loaded.faults), "comma"));
    sample_free(&loaded);

    loaded = sample_load("things: {a: Hello, world}");
    assert_contains(cairn_text_string(&loaded.faults), "'world' is read as another id");
    sample_free(&loaded);
    loaded = sample_load("things: {a: ~, b: , c}");
    assert_int_equal(loaded.report.warning_count, 0);
    sample_free(&loaded);
}

TEST(a_color_that_became_a_comment_is_explained)
{
    assert_refuses("color: #ffb45e", 11, "# starts a comment");
    assert_refuses("color: orange", 12, "must be a color");
    assert_one_fault("things:\n  a: {color: #fff}\n  b:\n", "2:14", "# starts a comment");
}

TEST(a_value_of_the_wrong_form_says_what_is_wanted)
{
    assert_refuses("lit: maybe", 10, "true or false");
    assert_refuses("name: [a]", 11, "must be text, not a list");
    assert_refuses("steps: 3", 12, "put it in [ ]");
    assert_refuses("steps: {apend: [3]}", 13, "did you mean 'append'?");
    assert_refuses("mass: {time: 3}", 12, "did you mean 'times'?");
    assert_refuses("mass: {}", 11, "not {}");
    assert_refuses("at: [1, 2]", 9, "must have 3 numbers, not 2");
    assert_refuses("health: 5", 13, "takes 'key: value' pairs, not '5'");
    assert_refuses("health: {max:5}", 14, "needs a space");
    assert_refuses("parts: [{shape: come}]", 21, "one of box, cone, not 'come'; did you mean 'cone'?");
    assert_refuses("floors: {top: ''}", 14, "must be a number");
    assert_refuses("owner: 3", 12, "content cannot set it");
    assert_refuses("name: !secret x", 11, "no tag '!secret'");
    assert_refuses("name: \"a\\0b\"", 11, "NUL");
}

TEST(a_required_field_can_come_from_any_ancestor)
{
    sample loaded = sample_load_clean("presets:\n"
                                      "  a: {abstract: true, systems: {part: {size: [2, 2]}}}\n"
                                      "  b: {extends: a, systems: {part: {shape: cone}}}\n");
    assert_string_equal(sample_preset(&loaded, "b"), "part{shape: cone, size: [2, 2]}");
    sample_free(&loaded);
    assert_refuses("parts: [{shape: box}, {size: [1, 1]}]", 27, "needs 'shape'");
}

TEST(a_name_must_refer_to_something_that_can_be_used)
{
    assert_one_fault("moves: {roll: }\npresets: {a: {systems: {dodge: {move: rol}}}}", "2:39",
                     "there is no move named 'rol'; did you mean 'roll'?");
    assert_one_fault("moves: {a: {abstract: true}, b: {then: a}}", "1:40", "the move 'a' is abstract");
    assert_one_fault("player: hero", "1:9", "there is no preset named 'hero'");
    assert_refuses("drops: {rat: 1}", 13, "no preset named 'rat'");
    assert_refuses("floors: {1: rat}", 17, "no preset named 'rat'");

    sample loaded = sample_load_clean("moves: {a: {then: a}, b: {then: ''}, c: {then: ~}}");
    sample_free(&loaded);
}

TEST(a_name_can_refer_to_what_the_host_defined)
{
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    assert_int_equal(
        cairn_registry_define(loaded.registry, CAIRN_TYPE(sample_move), "roll", &(sample_move){0}, NULL),
        CAIRN_OK);
    assert_int_equal(cairn_content_load_text(loaded.content, "moves: {a: {then: roll}}", NULL), CAIRN_OK);
    sample_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fields_type_decides_how_a_scalar_is_read),
        cmocka_unit_test(a_number_that_does_not_fit_is_refused),
        cmocka_unit_test(a_decimal_comma_is_named_wherever_it_stands),
        cmocka_unit_test(text_that_a_comma_cut_short_is_explained),
        cmocka_unit_test(a_color_that_became_a_comment_is_explained),
        cmocka_unit_test(a_value_of_the_wrong_form_says_what_is_wanted),
        cmocka_unit_test(a_required_field_can_come_from_any_ancestor),
        cmocka_unit_test(a_name_must_refer_to_something_that_can_be_used),
        cmocka_unit_test(a_name_can_refer_to_what_the_host_defined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
