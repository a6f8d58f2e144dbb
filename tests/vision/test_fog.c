// Fog, and running out of memory.
#include "support/counting_allocator.h"
#include "vision/maps.h"

enum {
    SIDE = 170
};

static const cairn_vision_box world = {-90, -75, SIDE, SIDE};

static void assert_fog_is(const cairn_fog* fog, const uint8_t* model)
{
    static uint8_t bytes[SIDE * SIDE];
    assert_done(cairn_fog_read_box(fog, world, bytes, sizeof bytes));
    assert_memory_equal(bytes, model, sizeof bytes);
    for (uint32_t i = 0; i < sizeof bytes; i += 3) {
        assert_true(cairn_fog_at(fog, box_cell(world, i)) == model[i]);
    }
}

static void dim(uint8_t* model)
{
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        model[i] = model[i] == CAIRN_FOG_UNSEEN ? CAIRN_FOG_UNSEEN : CAIRN_FOG_REMEMBERED;
    }
}

TEST(fog_follows_what_is_seen_and_comes_back_from_its_chunks)
{
    static uint8_t model[SIDE * SIDE];
    map made = map_make(world, 1, 30, CAIRN_VISION_FULL_HEIGHT);
    cairn_fog* fog = cairn_fog_create(NULL);
    cairn_random random = {2};
    for (uint32_t step = 0; step < 12; step++) {
        if (step % 2 == 0) {
            cairn_fog_dim(fog);
            dim(model);
        }
        const cairn_viewer viewer = {.cell = box_cell(world, cairn_random_below(&random, SIDE * SIDE)),
                                     .range = 40};
        assert_done(cairn_vision_look(made.grid, &viewer, 0, made.field));
        const cairn_vision_bits* seen = cairn_vision_field_bits(made.field);
        assert_done(cairn_fog_reveal(fog, seen));
        for (uint32_t i = 0; i < sizeof model; i++) {
            model[i] = cairn_vision_bits_has(seen, box_cell(world, i)) ? CAIRN_FOG_VISIBLE : model[i];
        }
        assert_fog_is(fog, model);
    }
    cairn_fog* loaded = cairn_fog_create(NULL);
    const uint32_t count = cairn_fog_chunk_count(fog);
    for (uint32_t i = count; i > 0; i--) {
        assert_done(cairn_fog_write_chunk(loaded, cairn_fog_chunk_at(fog, i - 1)));
    }
    for (uint32_t i = 0; i < count; i++) {
        assert_memory_equal(cairn_fog_chunk_at(loaded, i), cairn_fog_chunk_at(fog, i),
                            sizeof(cairn_fog_chunk));
    }
    assert_null(cairn_fog_chunk_at(loaded, count));
    dim(model);
    assert_fog_is(loaded, model);
    cairn_fog_destroy(loaded);
    cairn_fog_destroy(fog);
    map_free(&made);
}

TEST(only_chunks_with_something_seen_are_kept_until_dropped)
{
    cairn_fog* fog = cairn_fog_create(NULL);
    const uint64_t words[] = {0x1, 0xF4}; // The highest four bits lie outside the box.
    assert_done(cairn_fog_reveal(fog, &(cairn_vision_bits){{-2, -1, 4, 2}, 1, words}));
    assert_int_equal(cairn_fog_chunk_count(fog), 2);
    assert_int_equal(cairn_fog_find_chunk(fog, 0, 0)->rows[0], 1);
    assert_null(cairn_fog_find_chunk(fog, 0, -1));
    cairn_fog_drop_chunk(fog, -1, -1);
    cairn_fog_drop_chunk(fog, 5, 5);
    assert_int_equal(cairn_fog_at(fog, (cairn_vision_cell){-2, -1}), CAIRN_FOG_UNSEEN);
    assert_int_equal(cairn_fog_at(fog, (cairn_vision_cell){0, 0}), CAIRN_FOG_VISIBLE);
    assert_done(cairn_fog_write_chunk(fog, &(cairn_fog_chunk){0}));

    uint8_t byte = 0;
    assert_int_equal(cairn_fog_read_box(fog, world, &byte, 1), CAIRN_VISION_ERROR_RAGGED);
    assert_int_equal(cairn_fog_reveal(fog, &(cairn_vision_bits){{0, 0, 65, 1}, 1, words}),
                     CAIRN_VISION_ERROR_RAGGED);
    assert_int_equal(cairn_fog_reveal(fog, &(cairn_vision_bits){{INT32_MAX, 0, 2, 1}, 1, words}),
                     CAIRN_VISION_ERROR_TOO_FAR);
    assert_int_equal(cairn_fog_write_chunk(fog, &(cairn_fog_chunk){INT32_MIN, 0, {1}}),
                     CAIRN_VISION_ERROR_TOO_FAR);
    assert_int_equal(cairn_fog_chunk_count(fog), 0);
    cairn_fog_destroy(fog);
}

TEST(a_chunk_is_loaded_only_if_its_cells_can_be_named)
{
    cairn_fog* fog = cairn_fog_create(NULL);
    const int32_t first = INT32_MIN / CAIRN_FOG_CHUNK_SIDE;
    const int32_t last = INT32_MAX / CAIRN_FOG_CHUNK_SIDE;
    const cairn_vision_cell beyond[] = {{first - 1, 0}, {last + 1, 0}, {0, first - 1}, {0, last + 1}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(beyond); i++) {
        assert_int_equal(cairn_fog_write_chunk(fog, &(cairn_fog_chunk){beyond[i].x, beyond[i].y, {1}}),
                         CAIRN_VISION_ERROR_TOO_FAR);
    }
    assert_int_equal(cairn_fog_chunk_count(fog), 0);
    assert_done(cairn_fog_write_chunk(fog, &(cairn_fog_chunk){last, first, {UINT64_MAX}}));
    assert_int_equal(cairn_fog_at(fog, (cairn_vision_cell){INT32_MAX, INT32_MIN}), CAIRN_FOG_REMEMBERED);
    cairn_fog_destroy(fog);
}

static cairn_vision_error look_and_reveal(const cairn_vision_grid* grid, cairn_vision_field* field,
                                          cairn_fog* fog)
{
    cairn_vision_error error = cairn_vision_look(grid, &(cairn_viewer){.range = 70}, 0, field);
    const cairn_vision_bits* seen = cairn_vision_field_bits(field);
    assert_int_equal(cairn_vision_bits_has(seen, (cairn_vision_cell){0, 0}), error == CAIRN_VISION_NO_ERROR);
    error = error == CAIRN_VISION_NO_ERROR ? cairn_fog_reveal(fog, seen) : error;
    assert_int_equal(cairn_fog_chunk_count(fog), error == CAIRN_VISION_NO_ERROR ? 12 : 0);
    return error;
}

TEST(any_allocation_may_fail_and_a_second_try_succeeds)
{
    bool has_failed = true;
    for (uint64_t call = 1; has_failed; call++) {
        allocation_counts counts = {.fail_at = call};
        const cairn_vision_grid_def def = {counting_allocator(&counts), world, 1};
        cairn_vision_grid* grid = NULL;
        const cairn_vision_error error = cairn_vision_grid_create(&def, &grid);
        assert_int_equal(error, call == 1 ? CAIRN_VISION_ERROR_OUT_OF_MEMORY : CAIRN_VISION_NO_ERROR);
        cairn_vision_field* field =
            cairn_vision_field_create(&(cairn_vision_field_def){.allocator = def.allocator});
        cairn_fog* fog = cairn_fog_create(&(cairn_fog_def){.allocator = def.allocator});
        if (grid != NULL && field != NULL && fog != NULL) {
            has_failed = look_and_reveal(grid, field, fog) == CAIRN_VISION_ERROR_OUT_OF_MEMORY;
            assert_int_equal(has_failed, counts.calls >= call);
            assert_done(look_and_reveal(grid, field, fog));
            counts.fail_at = counts.calls + 1;
            assert_int_equal(cairn_fog_write_chunk(fog, &(cairn_fog_chunk){9, 9, {1}}),
                             CAIRN_VISION_ERROR_OUT_OF_MEMORY);
        }
        cairn_fog_destroy(fog);
        cairn_vision_field_destroy(field);
        cairn_vision_grid_destroy(grid);
        assert_int_equal(counts.bytes, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fog_follows_what_is_seen_and_comes_back_from_its_chunks),
        cmocka_unit_test(only_chunks_with_something_seen_are_kept_until_dropped),
        cmocka_unit_test(a_chunk_is_loaded_only_if_its_cells_can_be_named),
        cmocka_unit_test(any_allocation_may_fail_and_a_second_try_succeeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
