#include "base/array.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base.h>

typedef CAIRN_ARRAY(uint32_t) numbers;

TEST(an_array_keeps_its_items_and_wastes_little)
{
    allocation_counts counts = {0};
    const cairn_allocator allocator = counting_allocator(&counts);
    numbers array = {0};
    for (uint32_t i = 0; i < 100000; i++) {
        assert_true(CAIRN_ARRAY_PUSH(allocator, &array, i * 3));
    }
    for (uint32_t i = 0; i < 100000; i++) {
        assert_int_equal(array.items[i], i * 3);
    }
    assert_in_range(array.capacity, 100000, 112500);
    assert_in_range(counts.calls, 1, 50);
    CAIRN_ARRAY_FREE(allocator, &array);
    assert_true(array.items == NULL && array.count == 0 && array.capacity == 0);
    assert_int_equal(counts.bytes, 0);
}

TEST(an_array_that_cannot_grow_is_unchanged)
{
    allocation_counts counts = {.fail_at = 2};
    const cairn_allocator allocator = counting_allocator(&counts);
    numbers array = {0};
    while (CAIRN_ARRAY_PUSH(allocator, &array, array.count)) {
    }
    const numbers before = array;
    assert_int_equal(array.count, array.capacity);
    assert_int_equal(array.items[array.count - 1], array.count - 1);
    assert_false(CAIRN_ARRAY_RESERVE(allocator, &array, (uint64_t)UINT32_MAX + array.count));
    assert_true(array.items == before.items && array.capacity == before.capacity);
    assert_true(CAIRN_ARRAY_PUSH(allocator, &array, 0));
    CAIRN_ARRAY_FREE(allocator, &array);
    assert_int_equal(counts.bytes, 0);
}

TEST(a_size_that_overflows_is_refused_before_allocating)
{
    allocation_counts counts = {0};
    numbers array = {0};
    assert_false(cairn_array_grow(counting_allocator(&counts), &array, SIZE_MAX / 2, 4));
    assert_int_equal(counts.calls, 0);
    assert_int_equal(cairn_grown_capacity(UINT32_MAX - 1, UINT32_MAX), UINT32_MAX);
}

TEST(a_list_keeps_its_order_when_an_item_is_removed)
{
    const cairn_allocator allocator = {0};
    cairn_float_list list = {0};
    for (int i = 0; i < 6; i++) {
        float* item = cairn_list_append(allocator, &list, sizeof *item);
        assert_true(*item == 0);
        *item = (float)i;
    }
    cairn_list_remove(&list, sizeof(float), 5);
    cairn_list_remove(&list, sizeof(float), 2);
    cairn_list_remove(&list, sizeof(float), 0);
    assert_int_equal(list.count, 3);
    assert_true(list.items[0] == 1 && list.items[1] == 3 && list.items[2] == 4);
    cairn_value_free(allocator, CAIRN_TYPE(cairn_float_list), &list);
}

CAIRN_MAP(tally, int64_t, uint32_t);

TEST(a_map_agrees_with_a_plain_array_and_stays_sorted)
{
    const cairn_allocator allocator = {0};
    uint32_t model[200] = {0};
    tally map = {0};
    cairn_random random = {3};
    for (int i = 0; i < 5000; i++) {
        const uint32_t slot = cairn_random_below(&random, CAIRN_COUNT_OF(model));
        const uint64_t key = (uint64_t)slot - 100;
        tally_entry* entry = cairn_map_find(&map, sizeof *entry, key);
        assert_int_equal(entry != NULL ? entry->value : 0, model[slot]);
        if (entry != NULL && cairn_random_below(&random, 3) == 0) {
            cairn_list_remove(&map, sizeof *entry, (uint32_t)(entry - map.items));
            model[slot] = 0;
        } else {
            entry = cairn_map_insert(allocator, &map, sizeof *entry, key);
            assert_int_equal(entry->value++, model[slot]++);
        }
    }
    for (uint32_t i = 1; i < map.count; i++) {
        assert_true((uint64_t)map.items[i - 1].key < (uint64_t)map.items[i].key);
    }
    cairn_value_free(allocator, CAIRN_TYPE(tally), &map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_array_keeps_its_items_and_wastes_little),
        cmocka_unit_test(an_array_that_cannot_grow_is_unchanged),
        cmocka_unit_test(a_size_that_overflows_is_refused_before_allocating),
        cmocka_unit_test(a_list_keeps_its_order_when_an_item_is_removed),
        cmocka_unit_test(a_map_agrees_with_a_plain_array_and_stays_sorted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
