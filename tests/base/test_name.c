#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base.h>

#include <stdio.h>

// Saves hold these numbers, so they can never change.
TEST(names_are_the_same_numbers_everywhere)
{
    assert_int_equal(cairn_name_of("a").hash, 0xabbbeb422b102b96ULL);
    assert_int_equal(cairn_name_of("movement").hash, 0x38a57f4d00d1c08cULL);
    assert_int_equal(cairn_name_of("player_controls").hash, 0x3add95935ec352a5ULL);
    assert_int_equal(cairn_name_of("épée").hash, 0xe7a714fbeb751194ULL);
    assert_true(cairn_name_is_empty(cairn_name_of("")) && cairn_name_is_empty(cairn_name_of(NULL)));
    assert_true(cairn_name_equals(cairn_name_of_bytes("wolves", 3), cairn_name_of("wol")));
}

TEST(a_table_gives_back_the_text_of_names_it_was_given)
{
    cairn_names* names = cairn_names_create(NULL);
    cairn_name name;
    assert_int_equal(cairn_names_add(names, "wolves", 3, &name), CAIRN_OK);
    const char* text = cairn_names_find(names, name);
    assert_string_equal(text, "wol");
    assert_int_equal(cairn_names_add(names, "wol", 3, &name), CAIRN_OK);
    assert_ptr_equal(cairn_names_find(names, name), text);
    assert_null(cairn_names_find(names, cairn_name_of("wolves")));
    assert_string_equal(cairn_names_find(names, (cairn_name){0}), "");
    assert_int_equal(cairn_names_add(names, "a\0b", 3, &name), CAIRN_BAD_INPUT);
    cairn_names_destroy(names);
}

// Two texts of two words each, where the second word makes up for what differs in the first.
static void make_colliding_texts(char* first, char* second)
{
    const uint64_t multiplier = 0xd1342543de82ef95ULL;
    uint64_t a[2] = {0x6161616161616161ULL, 0x6161616161616161ULL};
    uint64_t b[2] = {0x6262626262626262ULL, 0};
    b[1] = a[1] + (cairn_mix(sizeof a, a[0]) - cairn_mix(sizeof b, b[0])) * multiplier;
    for (size_t i = 0; i < sizeof a; i++) {
        first[i] = (char)(a[i / 8] >> (i % 8 * 8));
        second[i] = (char)(b[i / 8] >> (i % 8 * 8));
    }
}

TEST(a_second_text_with_the_same_name_is_refused)
{
    char first[17] = {0};
    char second[17] = {0};
    make_colliding_texts(first, second);
    assert_true(cairn_name_equals(cairn_name_of(first), cairn_name_of(second)));
    cairn_names* names = cairn_names_create(NULL);
    cairn_name name;
    assert_int_equal(cairn_names_add(names, first, strlen(first), &name), CAIRN_OK);
    assert_int_equal(cairn_names_add(names, second, strlen(second), &name), CAIRN_BAD_INPUT);
    assert_string_equal(cairn_names_find(names, name), first);
    cairn_names_destroy(names);
}

// Returns how many could not be added, or were not found as they were added.
static uint32_t add_many(cairn_names* names)
{
    uint32_t failures = 0;
    for (int i = 0; i < 500; i++) {
        char text[16];
        cairn_name name;
        const int length = snprintf(text, sizeof text, "name_%d", i);
        const cairn_status status = cairn_names_add(names, text, (size_t)length, &name);
        failures += status != CAIRN_OK || strcmp(cairn_names_find(names, name), text) != 0;
    }
    return failures;
}

TEST(running_out_of_memory_costs_only_the_name_being_added)
{
    for (uint64_t fail_at = 2; fail_at <= 15; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        cairn_names* names = cairn_names_create(&(cairn_names_def){.allocator = counting_allocator(&counts)});
        assert_int_equal(add_many(names), 1);
        assert_int_equal(add_many(names), 0);
        cairn_names_destroy(names);
        assert_int_equal(counts.bytes, 0);
    }
    assert_null(cairn_names_create(
        &(cairn_names_def){.allocator = counting_allocator(&(allocation_counts){.fail_at = 1})}));
}

typedef struct shared_names {
    cairn_names* names;
    uint32_t failures[4];
} shared_names;

static void add_task(void* data, uint32_t index)
{
    shared_names* work = data;
    work->failures[index] = add_many(work->names);
}

TEST(threads_can_share_a_table)
{
    shared_names work = {.names = cairn_names_create(NULL)};
    cairn_thread_pool* pool = cairn_thread_pool_create(&(cairn_thread_pool_def){.thread_count = 4});
    const cairn_tasks tasks = cairn_thread_pool_tasks(pool);
    tasks.run(tasks.context, add_task, &work, CAIRN_COUNT_OF(work.failures));
    assert_int_equal(work.failures[0] + work.failures[1] + work.failures[2] + work.failures[3], 0);
    cairn_thread_pool_destroy(pool);
    cairn_names_destroy(work.names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_the_same_numbers_everywhere),
        cmocka_unit_test(a_table_gives_back_the_text_of_names_it_was_given),
        cmocka_unit_test(a_second_text_with_the_same_name_is_refused),
        cmocka_unit_test(running_out_of_memory_costs_only_the_name_being_added),
        cmocka_unit_test(threads_can_share_a_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
