#include "base/table.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base.h>

enum {
    MOST_KEYS = 300
};

// Key 0 is among them, since a free slot holds that too.
static void compare_with_a_plain_array(uint32_t key_count, uint64_t spacing)
{
    allocation_counts counts = {0};
    const cairn_allocator allocator = counting_allocator(&counts);
    cairn_table table = {0};
    uint64_t model[MOST_KEYS];
    memset(model, 0xff, sizeof model);
    cairn_random random = {spacing};
    for (int step = 0; step < 3000; step++) {
        const uint32_t chosen = cairn_random_below(&random, key_count);
        if (cairn_random_below(&random, 5) < 2) {
            cairn_table_remove(&table, chosen * spacing);
            model[chosen] = CAIRN_ABSENT;
        } else {
            model[chosen] = cairn_random_below(&random, 4);
            assert_true(cairn_table_set(allocator, &table, chosen * spacing, model[chosen]));
        }
        uint32_t present = 0;
        for (uint32_t i = 0; i < key_count; i++) {
            assert_int_equal(cairn_table_get(&table, i * spacing), model[i]);
            present += model[i] != CAIRN_ABSENT;
        }
        assert_int_equal(table.count, present);
    }
    cairn_table_free(allocator, &table);
    assert_int_equal(counts.bytes, 0);
}

TEST(a_table_agrees_with_a_plain_array)
{
    compare_with_a_plain_array(MOST_KEYS, 1);
    compare_with_a_plain_array(MOST_KEYS, 1ULL << 40U);
    // In a table this small, runs of probes often wrap round the end.
    for (uint64_t seed = 1; seed <= 20; seed++) {
        compare_with_a_plain_array(8, cairn_scramble(seed));
    }
}

static uint32_t longest_probe(uint64_t spacing)
{
    cairn_table table = {0};
    uint32_t longest = 0;
    for (uint64_t i = 0; i < 20000; i++) {
        assert_true(cairn_table_set((cairn_allocator){0}, &table, i * spacing, i));
        const uint32_t at = (uint32_t)(cairn_table_probe(&table, i * spacing) - table.slots);
        const uint32_t distance = (at - cairn_table_home(&table, i * spacing)) & (table.capacity - 1);
        longest = distance > longest ? distance : longest;
    }
    cairn_table_free((cairn_allocator){0}, &table);
    return longest;
}

// Such as handles, aligned addresses, and the cells of a row, a column or a diagonal.
TEST(keys_in_a_regular_pattern_do_not_pile_up)
{
    for (uint32_t shift = 0; shift <= 48; shift++) {
        assert_in_range(longest_probe(1ULL << shift), 0, 200);
    }
    assert_in_range(longest_probe(1ULL << 32U | 1U), 0, 200);
}

TEST(a_table_that_cannot_grow_keeps_its_keys_and_can_still_replace)
{
    allocation_counts counts = {.fail_at = 2};
    const cairn_allocator allocator = counting_allocator(&counts);
    cairn_table table = {0};
    uint64_t count = 0;
    while (cairn_table_set(allocator, &table, count, count)) {
        count++;
    }
    assert_int_equal(table.count, count);
    assert_int_equal(cairn_table_get(&table, count), CAIRN_ABSENT);
    assert_int_equal(cairn_table_get(&table, count - 1), count - 1);
    assert_true(cairn_table_set(allocator, &table, 0, CAIRN_ABSENT - 1));
    assert_int_equal(cairn_table_get(&table, 0), CAIRN_ABSENT - 1);
    assert_int_equal(counts.calls, 2);
    cairn_table_free(allocator, &table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_agrees_with_a_plain_array),
        cmocka_unit_test(keys_in_a_regular_pattern_do_not_pile_up),
        cmocka_unit_test(a_table_that_cannot_grow_keeps_its_keys_and_can_still_replace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
