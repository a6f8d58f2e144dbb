// The search, against brute force and on sets that are hard for it.
#include "support/test.h"
#include "worlds.h"

#define MAX_SIDE 5
#define FREE (-1)

// A grid with a margin, in which a cell is a tile or FREE.
typedef struct plain_grid {
    const world* made;
    int32_t cells[MAX_SIDE + 2][MAX_SIDE + 2];
} plain_grid;

static bool fits(const plain_grid* grid, int32_t x, int32_t y, uint32_t tile)
{
    static const int32_t steps[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const cairn_tile_set* set = grid->made->set;
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const int32_t other = grid->cells[y + 1 + steps[side][1]][x + 1 + steps[side][0]];
        if (other != FREE && !marks_match(&cairn_tile_set_at(set, tile)->marks, side,
                                          &cairn_tile_set_at(set, (uint32_t)other)->marks)) {
            return false;
        }
    }
    return true;
}

static bool brute_force(plain_grid* grid, int32_t index)
{
    const int32_t x = index % grid->made->width;
    const int32_t y = index / grid->made->width;
    if (y == grid->made->height) {
        return true;
    }
    int32_t* cell = &grid->cells[y + 1][x + 1];
    if (*cell != FREE) {
        return brute_force(grid, index + 1);
    }
    bool found = false;
    for (uint32_t tile = 0; !found && tile < cairn_tile_set_count(grid->made->set); tile++) {
        *cell = (int32_t)tile;
        found = cairn_tile_set_at(grid->made->set, tile)->weight > 0 && fits(grid, x, y, tile) &&
                brute_force(grid, index + 1);
    }
    *cell = FREE;
    return found;
}

static void hold_some(plain_grid* grid, cairn_random* random)
{
    const world* made = grid->made;
    for (uint32_t left = cairn_random_below(random, 4); left > 0; left--) {
        const int32_t x = (int32_t)cairn_random_below(random, (uint32_t)made->width + 2) - 1;
        const int32_t y = (int32_t)cairn_random_below(random, (uint32_t)made->height + 2) - 1;
        const uint32_t tile = cairn_random_below(random, cairn_tile_set_count(made->set));
        if (cairn_tiler_hold(made->tiler, x, y, tile)) {
            grid->cells[y + 1][x + 1] = (int32_t)tile;
        }
    }
}

static void assert_holds_kept(const plain_grid* grid)
{
    for (cairn_tile_cell cell; cairn_tiler_next(grid->made->tiler, &cell);) {
        const int32_t held = grid->cells[cell.y + 1][cell.x + 1];
        assert_int_equal(cell.held, held != FREE);
        assert_true(cell.held ? (int32_t)cell.tile == held
                              : cairn_tile_set_at(grid->made->set, cell.tile)->weight > 0);
        assert_true(fits(grid, cell.x, cell.y, cell.tile));
    }
}

static void assert_no_tile_fills_gap(const world* made)
{
    const cairn_tile_gap gap = cairn_tiler_gap(made->tiler);
    for (uint32_t i = 0; i < cairn_tile_set_count(made->set); i++) {
        const cairn_oriented_tile* tile = cairn_tile_set_at(made->set, i);
        bool fills = tile->weight > 0 && !gap.corners_clash;
        for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
            const uint32_t before = (side + 3) % 4;
            fills =
                fills && (!gap.needed[side] || (tile->marks.edges[side] == gap.marks.edges[side] &&
                                                tile->marks.corners[side] == gap.marks.corners[side] &&
                                                tile->marks.corners[before] == gap.marks.corners[before]));
        }
        assert_false(fills);
    }
    cairn_tile_cell cell;
    assert_false(cairn_tiler_next(made->tiler, &cell));
}

static bool compare_with_brute_force(uint64_t seed)
{
    cairn_random random = {seed};
    cairn_tile_def tiles[8];
    const uint32_t count = 1 + cairn_random_below(&random, CAIRN_COUNT_OF(tiles));
    random_tiles(&random, tiles, count, 2 + cairn_random_below(&random, 2), seed % 3 == 0);
    tiles[0].weight = seed % 5 == 0 ? 0 : 1;
    tiles[0].orientations = seed % 7 == 0 ? CAIRN_ANY_TURN : CAIRN_UNTURNED;
    const int32_t width = 1 + (int32_t)cairn_random_below(&random, MAX_SIDE);
    world made = world_create(tiles, count, width, 1 + (int32_t)cairn_random_below(&random, MAX_SIDE - 1));
    plain_grid grid = {.made = &made};
    memset(grid.cells, FREE, sizeof grid.cells);
    cairn_tiler_start(made.tiler, seed, 0);
    hold_some(&grid, &random);
    const bool exists = brute_force(&grid, 0);
    assert_int_equal(cairn_tiler_finish(made.tiler),
                     exists ? CAIRN_TILING_COMPLETE : CAIRN_TILING_IMPOSSIBLE);
    if (exists) {
        assert_valid(&made);
        assert_holds_kept(&grid);
    } else {
        assert_no_tile_fills_gap(&made);
    }
    world_destroy(&made);
    return exists;
}

TEST(a_small_world_is_found_exactly_when_brute_force_finds_one)
{
    uint32_t found = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        found += compare_with_brute_force(seed) ? 1 : 0;
    }
    assert_in_range(found, 600, 2400);
}

TEST(sparse_sets_that_have_a_world_fill_a_large_one)
{
    for (uint32_t colors = 4; colors <= 12; colors++) {
        cairn_random random = {colors};
        cairn_tile_def tiles[36];
        plant_tiles(&random, tiles, colors);
        world made = world_create(tiles, 36, 120, 90);
        cairn_tiler_start(made.tiler, colors, 0);
        assert_valid(&made);
        world_destroy(&made);
    }
}

// A fence can neither end nor cross the road, so each one is a mistake, which may show only far along its
// ring.
TEST(a_mistake_too_long_for_any_window_is_peeled_off)
{
    const cairn_tile_def tiles[] = {{.marks.edges = {0, 1, 0, 1}, .weight = 1e-9},
                                    {.marks.edges = {1, 0, 1, 0}, .weight = 0.05},
                                    {.weight = 1}};
    world made = world_create(tiles, 3, 161, 161);
    cairn_tiler_start(made.tiler, 1, 0);
    assert_true(cairn_tiler_hold(made.tiler, 80, 80, 0));
    assert_int_equal(cairn_tiler_advance(made.tiler, 161 * 161), CAIRN_TILING_UNFINISHED);
    assert_int_equal(cairn_tiler_advance(made.tiler, 161 * 161 / 2), CAIRN_TILING_COMPLETE);
    assert_valid(&made);
    world_destroy(&made);
}

TEST(a_repeating_block_fills_the_world_when_repairs_are_too_dear)
{
    cairn_random random = {7};
    cairn_tile_def tiles[36];
    plant_tiles(&random, tiles, 7);
    world made = world_create(tiles, 36, 200, 200);
    cairn_tiler_set_effort(made.tiler, 0.2F);
    cairn_tiler_start(made.tiler, 1, 0);
    assert_int_equal(cairn_tiler_advance(made.tiler, 200 * 200), CAIRN_TILING_UNFINISHED);
    assert_valid(&made);
    world_destroy(&made);
}

static const char* name_mark(CAIRN_MAYBE_UNUSED const void* context, uint16_t mark)
{
    return mark == 0 ? "grass" : "road";
}

static void assert_reported(const world* made, const char* expected)
{
    cairn_report report = {0};
    cairn_tiler_report(made->tiler, &(cairn_tile_wording){.subject = "moor", .namer = name_mark}, &report);
    assert_int_equal(report.error_count, 1);
    assert_contains(report.messages[0].text, expected);
    cairn_report_free(&report);
}

TEST(a_cell_between_two_held_tiles_names_the_tile_that_it_needs)
{
    const cairn_tile_def tiles[] = {{.weight = 1}, {.marks.edges = {1, 1, 1, 1}, .weight = 1}};
    world made = world_create(tiles, 2, 300, 300);
    cairn_tiler_start(made.tiler, 1, 0);
    assert_true(cairn_tiler_hold(made.tiler, 10, 20, 0));
    assert_false(cairn_tiler_hold(made.tiler, 11, 20, 1));
    assert_true(cairn_tiler_hold(made.tiler, 12, 20, 1));
    assert_int_equal(cairn_tiler_finish(made.tiler), CAIRN_TILING_IMPOSSIBLE);
    assert_reported(&made,
                    "moor: no 300x300 world exists: cell (11, 20) needs a tile with east: road, west: grass");
    world_destroy(&made);
}

TEST(held_tiles_that_disagree_about_a_corner_are_named_as_the_cause)
{
    const cairn_tile_def tiles[] = {{.weight = 1}, {.marks.corners = {1, 1, 1, 1}, .weight = 1}};
    world made = world_create(tiles, 2, 2, 2);
    cairn_tiler_start(made.tiler, 1, 0);
    assert_true(cairn_tiler_hold(made.tiler, 0, 0, 0) && cairn_tiler_hold(made.tiler, 1, 1, 1));
    assert_int_equal(cairn_tiler_finish(made.tiler), CAIRN_TILING_IMPOSSIBLE);
    assert_reported(&made, "cell (1, 0) lies between tiles that disagree about a corner");
    world_destroy(&made);
}

TEST(a_set_that_only_fills_a_strip_is_proved_impossible_for_a_square)
{
    const cairn_tile_def tile = {.marks.edges = {1, 0, 0, 0}, .weight = 1};
    world strip = world_create(&tile, 1, 5000, 1);
    cairn_tiler_start(strip.tiler, 1, 0);
    assert_valid(&strip);
    world_destroy(&strip);
    world square = world_create(&tile, 1, 1000, 1000);
    cairn_tiler_start(square.tiler, 1, 0);
    assert_int_equal(cairn_tiler_finish(square.tiler), CAIRN_TILING_IMPOSSIBLE);
    assert_reported(&square, "every way to fill the 3x3 cells from (499, 499) leaves a gap");
    assert_no_tile_fills_gap(&square);
    world_destroy(&square);
}

TEST(giving_up_is_never_called_a_proof)
{
    cairn_random random = {6};
    cairn_tile_def tiles[36];
    plant_tiles(&random, tiles, 6);
    world made = world_create(tiles, 36, 60, 60);
    cairn_tiler_set_effort(made.tiler, 0);
    cairn_tiler_start(made.tiler, 1, 0);
    assert_int_equal(cairn_tiler_finish(made.tiler), CAIRN_TILING_GAVE_UP);
    assert_reported(&made, "gave up on a 60x60 world at the search's bound, so one may still exist");
    assert_no_tile_fills_gap(&made);
    world_destroy(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_world_is_found_exactly_when_brute_force_finds_one),
        cmocka_unit_test(sparse_sets_that_have_a_world_fill_a_large_one),
        cmocka_unit_test(a_mistake_too_long_for_any_window_is_peeled_off),
        cmocka_unit_test(a_repeating_block_fills_the_world_when_repairs_are_too_dear),
        cmocka_unit_test(a_cell_between_two_held_tiles_names_the_tile_that_it_needs),
        cmocka_unit_test(held_tiles_that_disagree_about_a_corner_are_named_as_the_cause),
        cmocka_unit_test(a_set_that_only_fills_a_strip_is_proved_impossible_for_a_square),
        cmocka_unit_test(giving_up_is_never_called_a_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
