// Files as people save them.
#include "sample.h"

#include <locale.h>
#include <stdlib.h>
#include <uchar.h>

#define PRESET "presets:\n  loup é🐺:\n    systems:\n      dodge:\n        speed: 1.5\n"

static void assert_same_as_clean(const char* bytes, size_t size)
{
    sample loaded = sample_load_bytes(bytes, size);
    assert_faults(loaded, "");
    assert_string_equal(sample_preset(&loaded, "loup é🐺"), "dodge{move: \"\", speed: 1.5}");
    sample_free(&loaded);
}

#define assert_clean(text) assert_same_as_clean(text, sizeof(text) - 1)

TEST(marks_and_line_ends_make_no_difference)
{
    assert_clean(PRESET);
    assert_clean("\xEF\xBB\xBF" PRESET);
    assert_clean("id: joined\n\xEF\xBB\xBF" PRESET "\x1A");
    assert_clean("presets:\r\n  loup é🐺:\r\n    systems:\r\n      dodge:\r\n        speed: 1.5");
    assert_clean("presets:\r  loup é🐺:\r    systems:\r      dodge:\r        speed: 1.5 \t\r");
    assert_clean("%YAML 1.2\n---\n---\nid: a\n...\n---\n" PRESET "---\n");
    assert_clean("{\"presets\": {\n\t\"loup é🐺\":{\"systems\":{\"dodge\":{\"speed\":1.5}}}}}");
}

TEST(utf16_is_read_in_either_byte_order_with_or_without_a_mark)
{
    static const char16_t units[] = u"\uFEFF" PRESET;
    char bytes[sizeof units];
    for (uint32_t variant = 0; variant < 4; variant++) {
        size_t size = 0;
        for (const char16_t* unit = units + variant / 2; *unit != 0; unit++) {
            bytes[size + variant % 2] = (char)(*unit & 0xFFU);
            bytes[size + 1 - variant % 2] = (char)(*unit >> 8U);
            size += 2;
        }
        assert_same_as_clean(bytes, size);
        sample cut = sample_load_bytes(bytes, size - 1);
        assert_contains(cairn_text_string(&cut.faults), "game.yaml:5:19: error: this UTF-16 text is damaged");
        sample_free(&cut);
    }
}

TEST(comments_in_column_zero_leave_the_structure_alone)
{
    assert_clean(
        "presets:\n# a\n  loup é🐺:\n#    abstract: true\n    systems: # b\n#      health:\n      dodge:\n"
        "\t# after a tab\n\t\n#        move: roll\n        speed: 1.5\n# c");
}

TEST(anchors_and_merge_keys_work_as_in_yaml)
{
    assert_clean("x-parts: [&fast {speed: 1.5}, &slow {speed: 0.5}]\n"
                 "presets: {loup é🐺: {systems: {dodge: {<<: [*fast, *slow]}}}}");
    assert_clean("_slow: &slow {speed: 0.5}\n_n: &n 1.5\n"
                 "presets: {loup é🐺: {systems: {dodge: {speed: *n, <<: *slow}}}}");
    assert_one_fault("moves: {a: {<<: slow}}", "1:17", "'<<' takes a mapping");
}

TEST(an_empty_file_is_no_fault)
{
    static const char* const texts[] = {"",         "\n",    "\xEF\xBB\xBF", "\xFF\xFE",
                                        "# only\n", "---\n", "presets:\n"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(texts); i++) {
        sample loaded = sample_load_clean(texts[i]);
        assert_null(cairn_registry_preset_at(loaded.registry, 0));
        sample_free(&loaded);
    }
}

TEST(tabs_and_windows_1252_are_named_as_the_cause)
{
    assert_one_fault("presets:\n\ta:\n", "2:1", "a tab is used as indentation");
    assert_one_fault("moves:\r\n  a:\r\n    seconds: 1\r\n  \tthen: a\r\n", "4:3",
                     "a tab is used as indentation");
    assert_one_fault("id: é\ntitle: caf\xE9\n", "2:11", "Windows-1252");
    assert_one_fault("title: a\x1B[2J\n", "1:9", "control character U+001B");
    assert_one_fault("moves:\n\xC2\xA0\xC2\xA0"
                     "a:\n",
                     "2:1", "no-break space");
}

TEST(a_decimal_comma_locale_changes_no_value_and_no_message)
{
#ifndef LOCALE_FOLDER
    skip();
#else
    assert_int_equal(setenv("LOCPATH", LOCALE_FOLDER, 1), 0);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_clean(PRESET);
    assert_one_fault("things: {a: {share: 0.45}}", "1:21",
                     "is 0.45, which is out of range: it must be from 0 to 0.3");
    assert_one_fault("moves:\n  a:\n    seconds: 1,5\n", "3:14", "decimal comma");
    assert_non_null(setlocale(LC_ALL, "C"));
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_and_line_ends_make_no_difference),
        cmocka_unit_test(utf16_is_read_in_either_byte_order_with_or_without_a_mark),
        cmocka_unit_test(comments_in_column_zero_leave_the_structure_alone),
        cmocka_unit_test(anchors_and_merge_keys_work_as_in_yaml),
        cmocka_unit_test(an_empty_file_is_no_fault),
        cmocka_unit_test(tabs_and_windows_1252_are_named_as_the_cause),
        cmocka_unit_test(a_decimal_comma_locale_changes_no_value_and_no_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
