#include "base/text.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base.h>

TEST(text_grows_as_it_is_written_and_always_ends)
{
    allocation_counts counts = {0};
    cairn_text text = {.allocator = counting_allocator(&counts)};
    assert_string_equal(cairn_text_string(&text), "");
    for (int i = 0; i < 1000; i++) {
        cairn_text_format(&text, "%03d", i);
        cairn_text_add(&text, "%s");
        assert_int_equal(strlen(cairn_text_string(&text)), (i + 1) * 5);
    }
    cairn_text_truncate(&text, 8);
    cairn_text_truncate(&text, 9);
    assert_string_equal(cairn_text_string(&text), "000%s001");
    cairn_text_add_bytes(&text, "\0z", 2);
    assert_int_equal(text.length, 10);
    assert_false(text.failed);
    cairn_text_free(&text);
    assert_int_equal(counts.bytes, 0);
}

TEST(a_failure_to_grow_is_remembered_so_that_text_never_has_a_gap)
{
    allocation_counts counts = {.fail_at = 2};
    cairn_text text = {.allocator = counting_allocator(&counts)};
    cairn_text_add(&text, "kept");
    cairn_text_format(&text, "%500s", "lost");
    cairn_text_add(&text, "!");
    assert_true(text.failed);
    assert_string_equal(cairn_text_string(&text), "kept");
    cairn_text_free(&text);
    assert_false(text.failed);
    assert_null(cairn_text_extend(&text, SIZE_MAX));
    assert_true(text.failed);
    assert_int_equal(counts.bytes, 0);
}

// Writes any number in `size` bytes, whether or not UTF-8 allows it.
static void encode(uint32_t value, size_t size, char* bytes)
{
    static const uint32_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    for (size_t i = size - 1; i > 0; i--) {
        bytes[i] = (char)(0x80U | (value & 0x3fU));
        value >>= 6U;
    }
    bytes[0] = (char)(leads[size] | value);
}

TEST(only_the_shortest_form_of_each_real_character_is_read)
{
    static const uint32_t ends[] = {0, 0x80, 0x800, 0x10000, 0x200000};
    for (size_t size = 1; size <= 4; size++) {
        for (uint32_t value = 0; value < ends[size]; value++) {
            const bool is_valid =
                value >= ends[size - 1] && value <= 0x10ffff && (value < 0xd800 || value > 0xdfff);
            char bytes[4];
            uint32_t read = 0;
            encode(value, size, bytes);
            if (cairn_utf8_decode(bytes, size, &read) != (is_valid ? size : 0) ||
                (is_valid && read != value) || cairn_utf8_decode(bytes, size - 1, &read) != 0) {
                fail_msg("U+%04X in %zu bytes", value, size);
            }
        }
    }
}

TEST(stray_bytes_are_not_characters)
{
    const char* bad[] = {"\x80\x80", "\xbf", "\xc3(", "\xe2\x82(", "\xf0\x9f\xc3\xa9", "\xff\xfe"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(bad); i++) {
        uint32_t read = 0;
        assert_int_equal(cairn_utf8_decode(bad[i], strlen(bad[i]), &read), 0);
    }
}

static void assert_printed_as(const char* string, const char* expected)
{
    cairn_text text = {0};
    cairn_text_add_printable(&text, string);
    assert_string_equal(cairn_text_string(&text), expected);
    cairn_text_free(&text);
}

TEST(what_could_steer_a_terminal_is_escaped)
{
    assert_printed_as("Épée 剣 100%s", "Épée 剣 100%s");
    assert_printed_as("\x1b[2J\r\n\t\x7f", "\\x1b[2J\\x0d\\x0a\\x09\\x7f");
    assert_printed_as("caf\xe9!\xe2\x82", "caf\\xe9!\\xe2\\x82");
    assert_printed_as("\xc2\x9b", "\\u009b");
    const uint32_t turners[] = {0x2028, 0x202e, 0x2066};
    const char* escapes[] = {"\\u2028", "\\u202e", "\\u2066"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(turners); i++) {
        char bytes[4] = {0};
        encode(turners[i], 3, bytes);
        assert_printed_as(bytes, escapes[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_grows_as_it_is_written_and_always_ends),
        cmocka_unit_test(a_failure_to_grow_is_remembered_so_that_text_never_has_a_gap),
        cmocka_unit_test(only_the_shortest_form_of_each_real_character_is_read),
        cmocka_unit_test(stray_bytes_are_not_characters),
        cmocka_unit_test(what_could_steer_a_terminal_is_escaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
