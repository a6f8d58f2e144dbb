// An endless world is valid, and the same, wherever and however it is asked for.
#include "regions.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#define FAR CAIRN_MAX_TILE_COORDINATE

static const cairn_tile_marks porch[4] = {{.edges = {PATH}}};
static const cairn_landmark_def landmarks[] = {
    {.marks = porch, .orientations = CAIRN_ANY_TURN, .one_in = 200, .spacing = 5},
    {.marks = porch, .width = 2, .height = 2, .orientations = CAIRN_ANY_TURN, .required = {4, 12}},
};
static const cairn_tile_cell start = {.tile = 20}; // A straight path.

static cairn_tile_world_def peopled(const cairn_tile_set* set, uint64_t seed)
{
    return (cairn_tile_world_def){.set = set,
                                  .seed = seed,
                                  .held = &start,
                                  .held_count = 1,
                                  .landmarks = landmarks,
                                  .landmark_count = 2};
}

TEST(every_edge_matches_at_the_start_and_at_the_ends_of_the_world)
{
    cairn_tile_set* set = make_woods();
    cairn_tile_world* made = make_world(peopled(set, 1));
    const int32_t corners[] = {-FAR, -1000000, -40, 1000000000, FAR - 79};
    for (uint32_t i = 0; i < 25; i++) {
        assert_region_valid(made, (cairn_tile_area){corners[i % 5], corners[i / 5], 80, 80});
    }
    assert_true(cairn_tile_world_has(made, FAR, -FAR));
    assert_false(cairn_tile_world_has(made, FAR + 1, 0));
    assert_false(cairn_tile_world_has(made, INT32_MAX, INT32_MIN));
    cairn_tile_area bounds;
    assert_false(cairn_tile_world_bounds(made, &bounds));
    cairn_tile_world_destroy(made);
    cairn_tile_set_destroy(set);
}

// Looks around, as a game would, at each step of the way to (20, 20).
static uint64_t walk(const cairn_tile_set* set, uint64_t seed, bool east_first)
{
    cairn_tile_world* made = make_world(peopled(set, seed));
    for (int32_t step = 0; step <= 40; step++) {
        const int32_t first = step < 20 ? step : 20;
        const int32_t x = east_first ? first : step - first;
        assert_region_valid(made, (cairn_tile_area){x - 3, step - x - 3, 7, 7});
    }
    const uint64_t hash = assert_region_valid(made, (cairn_tile_area){-10, -10, 60, 60});
    cairn_tile_world_destroy(made);
    return hash;
}

TEST(going_east_first_or_south_first_finds_the_same_world)
{
    cairn_tile_set* set = make_woods();
    for (uint64_t seed = 0; seed < 5; seed++) {
        assert_int_equal(walk(set, seed, true), walk(set, seed, false));
        assert_int_not_equal(walk(set, seed, true), walk(set, seed + 1, true));
    }
    cairn_tile_set_destroy(set);
}

TEST(cells_asked_for_at_random_agree_with_a_region_wider_than_the_cache)
{
    cairn_tile_set* set = make_woods();
    cairn_tile_world* whole = make_world(peopled(set, 2));
    cairn_tile_world* piecemeal = make_world(peopled(set, 2));
    const cairn_tile_area area = {-450, -130, 900, 260};
    uint16_t* tiles = fill_region(whole, area);
    cairn_random random = {1};
    for (uint32_t i = 0; i < 300; i++) {
        const int32_t x = (int32_t)cairn_random_below(&random, 900);
        const int32_t y = (int32_t)cairn_random_below(&random, 260);
        cairn_tile_world_prepare(piecemeal, x * 1000, y);
        assert_int_equal(cairn_tile_world_at(piecemeal, area.x + x, area.y + y).tile, tiles[y * 900 + x]);
    }
    test_free(tiles);
    cairn_tile_world_destroy(whole);
    cairn_tile_world_destroy(piecemeal);
    cairn_tile_set_destroy(set);
}

TEST(filling_a_region_solves_each_block_about_once)
{
    cairn_tile_set* set = make_woods();
    cairn_tile_world* made = make_world((cairn_tile_world_def){.set = set});
    test_free(fill_region(made, (cairn_tile_area){7, 7, 1200, 480}));
    assert_in_range(cairn_tile_world_counters(made).blocks, 3000, 3800);
    cairn_tile_world_destroy(made);
    cairn_tile_set_destroy(set);
}

TEST(preparing_a_cell_spreads_its_work_and_leaves_none)
{
    cairn_tile_set* set = make_woods();
    cairn_tile_world* made = make_world(peopled(set, 3));
    uint64_t blocks = cairn_tile_world_counters(made).blocks;
    uint32_t calls = 0;
    for (bool ready = false; !ready; calls++) {
        ready = cairn_tile_world_prepare(made, 5000, -7000);
        assert_in_range(cairn_tile_world_counters(made).blocks - blocks, 1, 4);
        blocks = cairn_tile_world_counters(made).blocks;
    }
    assert_in_range(calls, 4, 14);
    cairn_tile_world_at(made, 5000, -7000);
    assert_int_equal(cairn_tile_world_counters(made).blocks, blocks);
    cairn_tile_world_destroy(made);
    cairn_tile_set_destroy(set);
}

TEST(a_seed_gives_the_same_world_on_every_compiler)
{
    cairn_tile_set* set = make_woods();
    cairn_tile_world_def def = peopled(set, 42);
    def.bias = 0.3F;
    cairn_tile_world* endless = make_world(def);
    assert_int_equal(assert_region_valid(endless, (cairn_tile_area){-50, -50, 100, 100}),
                     0x25128e3830f96f18ULL);
    def.width = 100;
    def.height = 100;
    cairn_tile_world* bounded = make_world(def);
    assert_int_equal(assert_region_valid(bounded, (cairn_tile_area){-50, -50, 100, 100}),
                     0x801e03bde2652064ULL);
    cairn_tile_world_destroy(endless);
    cairn_tile_world_destroy(bounded);
    cairn_tile_set_destroy(set);
}

// The two halves of a hut match only each other, and the hut only glades, which never meet the woods.
TEST(held_tiles_lie_where_they_are_told_and_the_world_is_of_their_family)
{
    const cairn_tile_def tiles[] = {{.weight = 5},
                                    {.marks.edges = {GLADE, GLADE, GLADE, GLADE}, .weight = 0.001},
                                    {.marks.edges = {GLADE, GLADE, GLADE, 9}},
                                    {.marks.edges = {GLADE, 9, GLADE, GLADE}}};
    const cairn_tile_cell held[] = {{1, 0, 2, false}, {0, 0, 3, false}, {-FAR, FAR, 1, false}};
    cairn_tile_set* set = make_set(tiles, 4);
    for (uint64_t seed = 0; seed < 20; seed++) {
        cairn_tile_world* made =
            make_world((cairn_tile_world_def){.set = set, .seed = seed, .held = held, .held_count = 3});
        for (uint32_t i = 0; i < 3; i++) {
            const cairn_tile_spot spot = cairn_tile_world_at(made, held[i].x, held[i].y);
            assert_true(spot.held && spot.tile == held[i].tile);
        }
        assert_false(cairn_tile_world_at(made, 2, 0).held);
        assert_region_valid(made, (cairn_tile_area){-10, -10, 20, 20});
        cairn_tile_world_destroy(made);
    }
    cairn_tile_set_destroy(set);
}

TEST(a_held_tile_that_cannot_lie_there_is_an_error_that_names_the_cell)
{
    const cairn_tile_def tiles[] = {{.weight = 1},
                                    {.marks.edges = {STREAM, WOOD, STREAM, WOOD}, .weight = 1},
                                    {.marks.edges = {STREAM, WOOD, WOOD, WOOD}},
                                    {.marks.edges = {WOOD, PATH, WOOD, WOOD}}};
    cairn_tile_set* set = make_set(tiles, 4);
    cairn_tile_cell held[] = {{5, -7, 2, false}, {5, -8, 0, false}};
    cairn_tile_world_def def = {.set = set, .held = held, .held_count = 2};
    assert_refused(def, CAIRN_BAD_INPUT, "moor: the tile held at (5, -7)", "does not match a held neighbor");
    held[1].y = -7;
    assert_refused(def, CAIRN_BAD_INPUT, "the tile held at (5, -7)", "shares its cell with another");
    def.held_count = 1;
    assert_refused(def, CAIRN_BAD_INPUT, "gave up joining the tile held at (5, -7)", "needs a tile with");
    held[0].tile = 3;
    assert_refused(def, CAIRN_BAD_INPUT, "no endless world exists",
                   "cell (6, -7) needs a tile with west: path");
    cairn_tile_set_destroy(set);
}

TEST(a_set_that_cannot_cover_the_plane_is_proved_so)
{
    const cairn_tile_def tile = {.marks.edges = {PATH, WOOD, WOOD, WOOD}, .weight = 1};
    cairn_tile_set* set = make_set(&tile, 1);
    assert_refused((cairn_tile_world_def){.set = set}, CAIRN_BAD_INPUT,
                   "moor: no endless world exists: every way to fill the 3x3 cells from (-1, -1)",
                   "needs a tile");
    cairn_tile_set_destroy(set);
}

// Columns that count up to `period`, and then start again.
static cairn_tile_set* make_counter(uint16_t period)
{
    cairn_tile_def tiles[32];
    for (uint16_t i = 0; i < period; i++) {
        tiles[i] = (cairn_tile_def){.marks.edges = {i, (uint16_t)((i + 1) % period), i, i}, .weight = 1};
    }
    return make_set(tiles, period);
}

TEST(a_rigid_set_needs_a_period_of_at_most_24_cells)
{
    const uint16_t periods[] = {1, 7, 11, 23, 24};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(periods); i++) {
        cairn_tile_set* set = make_counter(periods[i]);
        cairn_tile_world* made = make_world((cairn_tile_world_def){.set = set});
        assert_region_valid(made, (cairn_tile_area){-40, -40, 80, 80});
        cairn_tile_world_destroy(made);
        cairn_tile_set_destroy(set);
    }
    cairn_tile_set* set = make_counter(25);
    assert_refused((cairn_tile_world_def){.set = set}, CAIRN_BAD_INPUT, "gave up on an endless world",
                   "at most 24x24 cells that matches itself");
    cairn_tile_set_destroy(set);
}

TEST(blocks_that_fail_keep_their_tiles_and_leave_no_hole)
{
    uint64_t kept = 0;
    for (uint32_t colors = 4; colors <= 9; colors++) {
        cairn_random random = {colors};
        cairn_tile_def tiles[36];
        plant_tiles(&random, tiles, colors);
        cairn_tile_set* set = make_set(tiles, 36);
        cairn_tile_world* made = make_world((cairn_tile_world_def){.set = set});
        assert_region_valid(made, (cairn_tile_area){-25, -25, 50, 50});
        kept += cairn_tile_world_counters(made).blocks_kept;
        cairn_tile_world_destroy(made);
        cairn_tile_set_destroy(set);
    }
    assert_true(kept > 0);
}

TEST(a_random_set_gives_a_valid_world_or_one_error)
{
    uint32_t worlds = 0;
    for (uint64_t seed = 0; seed < 90; seed++) {
        cairn_random random = {seed};
        cairn_tile_def tiles[12];
        const uint32_t count = 1 + cairn_random_below(&random, 12);
        random_tiles(&random, tiles, count, 2 + cairn_random_below(&random, 2), seed % 3 == 0);
        cairn_tile_set* set = make_set(tiles, count);
        const cairn_tile_world_def def = {.set = set, .seed = seed};
        cairn_report report = {0};
        cairn_tile_world* made = NULL;
        if (cairn_tile_world_create(&def, &made, &report) == CAIRN_OK) {
            assert_region_valid(made, (cairn_tile_area){-13, -13, 26, 26});
            worlds++;
        }
        assert_int_equal(report.error_count, made == NULL);
        cairn_report_free(&report);
        cairn_tile_world_destroy(made);
        cairn_tile_set_destroy(set);
    }
    assert_in_range(worlds, 20, 80);
}

static void fail_each_allocation(const cairn_tile_world_def* def)
{
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    for (uint64_t fail_at = 1; status != CAIRN_OK; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        cairn_tile_world* made = NULL;
        cairn_tile_world_def counted = *def;
        counted.allocator = counting_allocator(&counts);
        status = cairn_tile_world_create(&counted, &made, NULL);
        if (status == CAIRN_OK) {
            const uint64_t calls = counts.calls;
            assert_region_valid(made, (cairn_tile_area){-20, -20, 40, 40});
            assert_int_equal(counts.calls, calls);
            assert_in_range(counts.bytes, 1, 2U << 20U);
        } else {
            assert_true(status == CAIRN_OUT_OF_MEMORY && made == NULL);
        }
        cairn_tile_world_destroy(made);
        assert_int_equal(counts.bytes, 0);
        status = counts.calls >= fail_at ? CAIRN_OUT_OF_MEMORY : status;
    }
}

TEST(only_creation_allocates_and_any_allocation_may_fail)
{
    cairn_tile_set* set = make_woods();
    cairn_tile_world_def def = peopled(set, 1);
    fail_each_allocation(&def);
    def.width = 40;
    def.height = 40;
    fail_each_allocation(&def);
    cairn_tile_set_destroy(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_edge_matches_at_the_start_and_at_the_ends_of_the_world),
        cmocka_unit_test(going_east_first_or_south_first_finds_the_same_world),
        cmocka_unit_test(cells_asked_for_at_random_agree_with_a_region_wider_than_the_cache),
        cmocka_unit_test(filling_a_region_solves_each_block_about_once),
        cmocka_unit_test(preparing_a_cell_spreads_its_work_and_leaves_none),
        cmocka_unit_test(a_seed_gives_the_same_world_on_every_compiler),
        cmocka_unit_test(held_tiles_lie_where_they_are_told_and_the_world_is_of_their_family),
        cmocka_unit_test(a_held_tile_that_cannot_lie_there_is_an_error_that_names_the_cell),
        cmocka_unit_test(a_set_that_cannot_cover_the_plane_is_proved_so),
        cmocka_unit_test(a_rigid_set_needs_a_period_of_at_most_24_cells),
        cmocka_unit_test(blocks_that_fail_keep_their_tiles_and_leave_no_hole),
        cmocka_unit_test(a_random_set_gives_a_valid_world_or_one_error),
        cmocka_unit_test(only_creation_allocates_and_any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
