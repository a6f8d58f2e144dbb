// Every form of option, and every form of value as JSON.
#include "cli/call.h"
#include "support/test.h"

static const cli_command command = {
    .name = "try",
    .options = CLI_OPTIONS(
        {.name = "bias", .form = CLI_NUMBER, .value_name = "B", CAIRN_RANGE(-1, 1)},
        {.name = "frames", .form = CLI_INTEGER, .value_name = "N", CAIRN_AT_LEAST(0)},
        {.name = "seed", .form = CLI_SEED, .value_name = "N"},
        {.name = "size",
         .form = CLI_INTEGERS,
         .value_name = "WxH",
         .separator = "x",
         .count = 2,
         CAIRN_RANGE(1, 9)},
        {.name = "span", .form = CLI_INTEGERS, .value_name = "A..B", .separator = "..", .count = 2},
        {.name = "file", .form = CLI_TEXT, .value_name = "F", .repeats = true}),
};

TEST(options_give_typed_values)
{
    char* words[] = {
        "--bias", "-1",        "--seed=18446744073709551615", "--size", "3X4", "--span", "-5..-2", "--file",
        "a=b",    "--file=c=d"};
    cli_argument arguments[CAIRN_COUNT_OF(words)];
    cli_call call = {.command = &command, .arguments = arguments};
    assert_int_equal(cli_parse(&call, words, CAIRN_COUNT_OF(words)), CLI_EXIT_SUCCESS);
    assert_true(cli_number(&call, "bias", 0) == -1);
    assert_int_equal(cli_seed(&call, "seed", 0), UINT64_MAX);
    assert_int_equal(cli_integer(&call, "frames", 7), 7);
    int64_t pair[2];
    assert_true(cli_integers(&call, "size", pair) && pair[0] == 3 && pair[1] == 4);
    assert_true(cli_integers(&call, "span", pair) && pair[0] == -5 && pair[1] == -2);
    assert_string_equal(cli_text_at(&call, "file", 0), "a=b");
    assert_string_equal(cli_text_at(&call, "file", 1), "c=d");
    assert_null(cli_text_at(&call, "file", 2));
}

TEST(a_value_of_the_wrong_form_or_range_is_wrong_usage)
{
    char* words[] = {"--bias=1.01",  "--bias=nan",
                     "--bias=0,5",   "--frames=-1",
                     "--frames=1.5", "--frames=99999999999999999999",
                     "--seed=-1",    "--seed=18446744073709551616",
                     "--size=3",     "--size=3x",
                     "--size=3x4x5", "--size=0x4",
                     "--span=1.2"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(words); i++) {
        cli_argument argument;
        cli_call call = {.command = &command, .arguments = &argument};
        assert_int_equal(cli_parse(&call, &words[i], 1), CLI_EXIT_USAGE);
    }
}

CAIRN_ENUM(mood, (CALM, "calm"), (WILD, "wild"));
CAIRN_MAP(moods, int64_t, mood);
CAIRN_STRUCT(beast, (bool, tame, ""), (int32_t, legs, ""), (cairn_name, name, ""), (cairn_color, coat, ""),
             (cairn_vec2, at, ""), (cairn_float_list, steps, ""), (moods, by_hour, ""));

TEST(a_reflected_value_is_json_as_content_spells_it)
{
    float steps[] = {0.1F, INFINITY};
    moods_entry entries[] = {{.key = 22, .value = WILD}};
    beast value = {.tame = true,
                   .legs = -4,
                   .coat = {1, 2, 3, 255},
                   .at = {0.5F, 2},
                   .steps = {steps, 2, 2},
                   .by_hour = {entries, 1, 1}};
    cairn_names* names = cairn_names_create(NULL);
    assert_int_equal(cairn_names_add(names, "a\n\xFF", 3, &value.name), CAIRN_OK);
    json_t* json = cli_json_value(CAIRN_TYPE(beast), &value, names);
    json_t* expected =
        json_loads("{\"tame\": true, \"legs\": -4, \"name\": \"a\\n\\ufffd\", \"coat\": \"#010203\","
                   " \"at\": [0.5, 2.0], \"steps\": [0.1, null], \"by_hour\": {\"22\": \"wild\"}}",
                   0, NULL);
    assert_true(json_equal(json, expected));
    json_decref(json);
    json_decref(expected);
    cairn_names_destroy(names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_give_typed_values),
        cmocka_unit_test(a_value_of_the_wrong_form_or_range_is_wrong_usage),
        cmocka_unit_test(a_reflected_value_is_json_as_content_spells_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
