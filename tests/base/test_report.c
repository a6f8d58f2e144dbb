#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base.h>

TEST(a_report_owns_its_texts_and_counts_by_severity)
{
    cairn_report report = {0};
    char file[] = "wolf.yaml";
    assert_int_equal(cairn_report_error(&report, (cairn_place){file, 3, 7}, "no %s", "%n"), CAIRN_BAD_INPUT);
    cairn_report_add(&report, CAIRN_WARNING, (cairn_place){0}, "odd");
    cairn_report_add(&report, CAIRN_NOTE, (cairn_place){0}, "see");
    memset(file, 0, sizeof file);
    assert_true(report.count == 3 && report.error_count == 1 && report.warning_count == 1);
    assert_string_equal(report.messages[0].text, "no %n");
    assert_string_equal(report.messages[0].place.file, "wolf.yaml");
    assert_true(report.messages[0].place.line == 3 && report.messages[0].place.column == 7);
    cairn_report_free(&report);
    assert_true(report.count == 0 && report.error_count == 0);
    assert_int_equal(cairn_report_error(NULL, (cairn_place){0}, "unheard"), CAIRN_BAD_INPUT);
}

TEST(an_error_is_counted_even_with_no_memory_to_keep_it)
{
    for (uint64_t fail_at = 1; fail_at <= 20; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        cairn_report report = {.allocator = counting_allocator(&counts)};
        for (int i = 0; i < 6; i++) {
            cairn_report_error(&report, (cairn_place){.file = "a.yaml"}, "fault %d", i);
        }
        assert_true(counts.calls >= fail_at);
        assert_int_equal(report.error_count, 6);
        assert_in_range(report.count, 5, 6);
        cairn_report_free(&report);
        assert_int_equal(counts.bytes, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_report_owns_its_texts_and_counts_by_severity),
        cmocka_unit_test(an_error_is_counted_even_with_no_memory_to_keep_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
