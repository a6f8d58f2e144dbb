#include "support/counting_allocator.h"
#include "support/test.h"
#include "worlds.h"

#include <math.h>
#include <stdlib.h>

TEST(marks_are_mirrored_and_then_turned_clockwise)
{
    const cairn_tile_marks marks = {{1, 2, 3, 4}, {5, 6, 7, 8}};
    const cairn_tile_marks turned = {{4, 1, 2, 3}, {8, 5, 6, 7}};
    const cairn_tile_marks both = {{2, 1, 4, 3}, {5, 8, 7, 6}};
    cairn_tile_marks result = cairn_tile_marks_orient(marks, (cairn_orientation){1, false});
    assert_memory_equal(&result, &turned, sizeof result);
    result = cairn_tile_marks_orient(marks, (cairn_orientation){1, true});
    assert_memory_equal(&result, &both, sizeof result);
}

static double mean_density(const world* made, float bias)
{
    cairn_tiler_start(made->tiler, 3, bias);
    double total = 0;
    for (cairn_tile_cell cell; cairn_tiler_next(made->tiler, &cell);) {
        total += (double)cairn_tile_set_at(made->set, cell.tile)->density;
    }
    return total / (made->width * made->height);
}

TEST(with_no_bias_tiles_follow_their_weights_however_they_may_turn)
{
    const cairn_tile_def tiles[] = {{.weight = 3, .density = 1},
                                    {.weight = 1, .orientations = CAIRN_ANY_TURN_OR_FLIP},
                                    {.weight = 0, .density = 1e6F}};
    world made = world_create(tiles, 3, 200, 200);
    assert_true(fabs(mean_density(&made, 0) - 0.75) < 0.01);
    world_destroy(&made);
}

TEST(density_rises_with_each_step_of_bias)
{
    cairn_tile_def tiles[81];
    world made = world_create(tiles, every_tile(tiles, 3), 64, 64);
    double before = 0;
    for (int step = -4; step <= 4; step++) {
        const double density = mean_density(&made, (float)step / 4.0F);
        assert_true(density > before + 0.3);
        before = density;
    }
    world_destroy(&made);
}

static world sparse_world(void)
{
    cairn_random random = {5};
    cairn_tile_def tiles[20];
    random_tiles(&random, tiles, 20, 3, false);
    for (uint32_t i = 0; i < 20; i++) {
        tiles[i].density = (float)i;
        tiles[i].weight = 0.1 * (i + 1);
    }
    return world_create(tiles, 20, 50, 37);
}

TEST(a_seed_gives_one_world_on_every_compiler_however_the_work_is_divided)
{
    world made = sparse_world();
    cairn_tiler_start(made.tiler, 42, 0.3F);
    const uint64_t hash = assert_valid(&made);
    assert_int_equal(hash, 0x71d1f44400143f8bULL);
    cairn_tiler_start(made.tiler, 42, 0.3F);
    uint32_t calls = 1;
    while (cairn_tiler_advance(made.tiler, 7) == CAIRN_TILING_UNFINISHED) {
        calls++;
    }
    assert_true(calls > 50 * 37 / 7);
    assert_int_equal(assert_valid(&made), hash);
    cairn_tiler_start(made.tiler, 43, 0.3F);
    assert_int_not_equal(assert_valid(&made), hash);
    world_destroy(&made);
}

TEST(cells_come_in_spiral_order_and_never_change)
{
    world made = sparse_world();
    cairn_tiler_start(made.tiler, 1, 0);
    cairn_spiral spiral = cairn_spiral_start(50, 37);
    uint32_t handed[37][50] = {0};
    cairn_tile_cell cell;
    for (int32_t x = 0, y = 0; cairn_spiral_next(&spiral, &x, &y);) {
        assert_true(cairn_tiler_next(made.tiler, &cell) && cell.x == x && cell.y == y);
        handed[y][x] = cell.tile;
    }
    assert_false(cairn_tiler_next(made.tiler, &cell));
    for (int32_t i = 0; i < 50 * 37; i++) {
        assert_int_equal(cairn_tiler_at(made.tiler, i % 50, i / 50), handed[i / 50][i % 50]);
    }
    world_destroy(&made);
}

TEST(the_largest_set_works_and_more_is_refused)
{
    cairn_tile_def* tiles = calloc(CAIRN_MAX_ORIENTED_TILES, sizeof *tiles);
    world made = world_create(tiles, every_tile(tiles, 8), 96, 96);
    cairn_tiler_start(made.tiler, 1, 1);
    assert_valid(&made);
    const cairn_allocator allocator = {0};
    cairn_tiler* tiler = NULL;
    assert_int_equal(
        cairn_tiler_create(
            &(cairn_tiler_def){.allocator = allocator, .set = made.set, .width = 4097, .height = 4096},
            &tiler),
        CAIRN_OVER_LIMIT);
    assert_int_equal(
        cairn_tiler_create(
            &(cairn_tiler_def){.allocator = allocator, .set = made.set, .width = 0, .height = 1}, &tiler),
        CAIRN_BAD_INPUT);
    world_destroy(&made);
    cairn_tile_set* set = NULL;
    tiles[0].orientations = CAIRN_ANY_TURN;
    assert_int_equal(cairn_tile_set_create(&(cairn_tile_set_def){.allocator = allocator,
                                                                 .tiles = tiles,
                                                                 .tile_count = CAIRN_MAX_ORIENTED_TILES},
                                           &set),
                     CAIRN_OVER_LIMIT);
    tiles[0].weight = NAN;
    assert_int_equal(
        cairn_tile_set_create(&(cairn_tile_set_def){.allocator = allocator, .tiles = tiles, .tile_count = 1},
                              &set),
        CAIRN_BAD_INPUT);
    assert_int_equal(
        cairn_tile_set_create(&(cairn_tile_set_def){.allocator = allocator, .tiles = tiles, .tile_count = 0},
                              &set),
        CAIRN_BAD_INPUT);
    free(tiles);
}

TEST(only_creation_allocates_and_any_allocation_may_fail)
{
    cairn_random random = {5};
    cairn_tile_def tiles[20];
    random_tiles(&random, tiles, 20, 3, false);
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    for (uint64_t fail_at = 1; status != CAIRN_OK; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        world made = {.width = 24, .height = 24};
        status = cairn_tile_set_create(
            &(cairn_tile_set_def){.allocator = counting_allocator(&counts), .tiles = tiles, .tile_count = 20},
            &made.set);
        if (status == CAIRN_OK) {
            status = cairn_tiler_create(
                &(cairn_tiler_def){
                    .allocator = counting_allocator(&counts), .set = made.set, .width = 24, .height = 24},
                &made.tiler);
        }
        assert_int_equal(status, counts.calls < fail_at ? CAIRN_OK : CAIRN_OUT_OF_MEMORY);
        for (uint64_t seed = 0; seed < 5 && status == CAIRN_OK; seed++) {
            cairn_tiler_start(made.tiler, seed, 0);
            assert_valid(&made);
            assert_int_equal(counts.calls, fail_at - 1);
        }
        world_destroy(&made);
        assert_int_equal(counts.bytes, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_are_mirrored_and_then_turned_clockwise),
        cmocka_unit_test(with_no_bias_tiles_follow_their_weights_however_they_may_turn),
        cmocka_unit_test(density_rises_with_each_step_of_bias),
        cmocka_unit_test(a_seed_gives_one_world_on_every_compiler_however_the_work_is_divided),
        cmocka_unit_test(cells_come_in_spiral_order_and_never_change),
        cmocka_unit_test(the_largest_set_works_and_more_is_refused),
        cmocka_unit_test(only_creation_allocates_and_any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
