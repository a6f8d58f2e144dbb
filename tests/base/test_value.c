// Copying, freeing, comparing, hashing and printing values that hold lists and maps.
#include "base/value.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base.h>

CAIRN_LIST(shelves, cairn_float_list);
CAIRN_STRUCT(chest, (bool, locked, "Followed by padding."), (shelves, weights, "A list of lists."));
CAIRN_MAP(chests, int64_t, chest);
CAIRN_STRUCT(vault, (cairn_color, paint, "Followed by padding."), (chests, rooms, "A map of structs."),
             (cairn_name_list, guards, "A plain list."), (cairn_entity, keeper, "A handle."));

static vault make_vault(cairn_allocator allocator)
{
    vault made = {.paint = {1, 2, 3, 4}, .keeper = {5, 6}};
    for (uint64_t key = 2; key > 0; key--) {
        chests_entry* room = cairn_map_insert(allocator, &made.rooms, sizeof *room, key);
        room->value.locked = key == 1;
        for (uint64_t count = 0; count <= key; count++) {
            cairn_float_list* shelf = cairn_list_append(allocator, &room->value.weights, sizeof *shelf);
            for (uint64_t i = 0; i < count; i++) {
                *(float*)cairn_list_append(allocator, shelf, sizeof(float)) = 0.5F + (float)i;
            }
        }
    }
    *(cairn_name*)cairn_list_append(allocator, &made.guards, sizeof(cairn_name)) = cairn_name_of("ogre\n");
    return made;
}

static bool are_alike(const cairn_type* type, const void* a, const void* b)
{
    const bool equal = cairn_value_equals(type, a, b);
    assert_int_equal(cairn_value_hash(type, a, 0) == cairn_value_hash(type, b, 0), equal);
    return equal;
}

TEST(a_copy_is_equal_and_shares_nothing)
{
    allocation_counts counts = {0};
    const cairn_allocator allocator = counting_allocator(&counts);
    vault original = make_vault(allocator);
    vault copy;
    assert_true(cairn_value_copy(allocator, CAIRN_TYPE(vault), &copy, &original));
    assert_true(are_alike(CAIRN_TYPE(vault), &copy, &original));
    copy.rooms.items[1].value.weights.items[2].items[1] = 9;
    assert_false(are_alike(CAIRN_TYPE(vault), &copy, &original));
    cairn_value_free(allocator, CAIRN_TYPE(vault), &original);
    cairn_value_free(allocator, CAIRN_TYPE(vault), &copy);
    assert_true(copy.rooms.items == NULL && copy.rooms.count == 0 && copy.keeper.index == 5);
    assert_int_equal(counts.bytes, 0);
}

TEST(a_copy_that_runs_out_of_memory_can_still_be_freed)
{
    vault original = make_vault((cairn_allocator){0});
    bool whole = false;
    for (uint64_t fail_at = 1; !whole; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        vault copy;
        whole = cairn_value_copy(counting_allocator(&counts), CAIRN_TYPE(vault), &copy, &original);
        assert_int_equal(whole, counts.calls < fail_at);
        assert_int_equal(whole, are_alike(CAIRN_TYPE(vault), &copy, &original));
        cairn_value_free(counting_allocator(&counts), CAIRN_TYPE(vault), &copy);
        assert_int_equal(counts.bytes, 0);
    }
    cairn_value_free((cairn_allocator){0}, CAIRN_TYPE(vault), &original);
}

TEST(padding_and_the_bits_of_a_nan_do_not_count)
{
    const chest clean = {0};
    chest dirty;
    memset(&dirty, 0xff, sizeof dirty);
    dirty.locked = false;
    dirty.weights = (shelves){0};
    assert_true(are_alike(CAIRN_TYPE(chest), &clean, &dirty));
    assert_true(are_alike(CAIRN_TYPE(float), &(float){NAN}, &(float){-NAN}));
    assert_true(are_alike(CAIRN_TYPE(double), &(double){NAN}, &(double){-NAN}));
}

TEST(the_same_items_divided_differently_are_not_alike)
{
    float items[] = {1, 2, 3};
    cairn_float_list early[] = {{items, 1, 0}, {items + 1, 2, 0}};
    cairn_float_list late[] = {{items, 2, 0}, {items + 2, 1, 0}};
    assert_false(are_alike(CAIRN_TYPE(shelves), &(shelves){early, 2, 0}, &(shelves){late, 2, 0}));
}

TEST(a_hash_is_the_same_everywhere)
{
    vault value = make_vault((cairn_allocator){0});
    assert_int_equal(cairn_value_hash(CAIRN_TYPE(vault), &value, 0), 0xf997f19eba01a1e3ULL);
    cairn_value_free((cairn_allocator){0}, CAIRN_TYPE(vault), &value);
}

TEST(a_value_prints_on_one_line_much_as_content_spells_it)
{
    vault value = make_vault((cairn_allocator){0});
    cairn_names* names = cairn_names_create(NULL);
    cairn_text text = {0};
    cairn_text_add_value(&text, CAIRN_TYPE(vault), &value, names);
    assert_contains(cairn_text_string(&text), "guards: [<name ");
    cairn_name name;
    assert_int_equal(cairn_names_add(names, "ogre\n", 5, &name), CAIRN_OK);
    cairn_text_truncate(&text, 0);
    cairn_text_add_value(&text, CAIRN_TYPE(vault), &value, names);
    assert_string_equal(cairn_text_string(&text),
                        "{paint: #01020304, rooms: {1: {locked: true, weights: [[], [0.5]]}, "
                        "2: {locked: false, weights: [[], [0.5], [0.5, 1.5]]}}, "
                        "guards: [ogre\\x0a], keeper: #5.6}");
    cairn_text_free(&text);
    cairn_names_destroy(names);
    cairn_value_free((cairn_allocator){0}, CAIRN_TYPE(vault), &value);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_is_equal_and_shares_nothing),
        cmocka_unit_test(a_copy_that_runs_out_of_memory_can_still_be_freed),
        cmocka_unit_test(padding_and_the_bits_of_a_nan_do_not_count),
        cmocka_unit_test(the_same_items_divided_differently_are_not_alike),
        cmocka_unit_test(a_hash_is_the_same_everywhere),
        cmocka_unit_test(a_value_prints_on_one_line_much_as_content_spells_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
