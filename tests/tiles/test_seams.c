// The blocks that an endless world is made of do not show in it.
#include "regions.h"
#include "support/test.h"

#include <math.h>

#define SIDE 720
#define PERIOD 24 // The blocks' side.
#define DEFINITIONS 14

typedef struct sample {
    cairn_tile_set* set;
    uint16_t* tiles;
} sample;

static sample take_sample(cairn_tile_set* set, float bias, bool is_bounded)
{
    const uint32_t size = is_bounded ? SIDE : 0;
    cairn_tile_world* made = make_world(
        (cairn_tile_world_def){.set = set, .seed = 5, .bias = bias, .width = size, .height = size});
    const sample result = {set, fill_region(made, (cairn_tile_area){-SIDE / 2, -SIDE / 2, SIDE, SIDE})};
    cairn_tile_world_destroy(made);
    return result;
}

static void free_sample(sample* taken)
{
    test_free(taken->tiles);
    cairn_tile_set_destroy(taken->set);
}

static const cairn_oriented_tile* tile_at(const sample* taken, int32_t index)
{
    return cairn_tile_set_at(taken->set, taken->tiles[index]);
}

// The share of each definition, among every `step`th cell. A row is a whole number of periods.
static void find_shares(const sample* taken, int32_t first, int32_t step, double shares[DEFINITIONS])
{
    memset(shares, 0, DEFINITIONS * sizeof *shares);
    for (int32_t i = first; i < SIDE * SIDE; i += step) {
        shares[tile_at(taken, i)->definition] += (double)step / (SIDE * SIDE);
    }
}

// The share of cells that would have to change to turn one mix into the other, in thousandths.
static uint32_t difference(const double a[DEFINITIONS], const double b[DEFINITIONS])
{
    double sum = 0;
    for (uint32_t i = 0; i < DEFINITIONS; i++) {
        sum += fabs(a[i] - b[i]);
    }
    return (uint32_t)(sum * 500);
}

TEST(every_column_of_a_block_has_the_same_mix_of_tiles)
{
    sample taken = take_sample(make_woods(), 0, false);
    double all[DEFINITIONS];
    find_shares(&taken, 0, 1, all);
    for (int32_t column = 0; column < PERIOD; column++) {
        double some[DEFINITIONS];
        find_shares(&taken, column, PERIOD, some);
        assert_in_range(difference(all, some), 0, 30);
    }
    free_sample(&taken);
}

static void assert_crossings_even(const sample* taken, uint32_t mark, cairn_side side)
{
    uint32_t crossings[PERIOD] = {0};
    uint32_t total = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const uint32_t crosses = tile_at(taken, i)->marks.edges[side] == mark;
        crossings[(side == CAIRN_WEST ? i : i / SIDE) % PERIOD] += crosses;
        total += crosses;
    }
    for (uint32_t line = 0; line < PERIOD; line++) {
        assert_in_range(crossings[line] * PERIOD * 100 / total, 88, 112);
    }
}

TEST(paths_and_streams_cross_seams_as_often_as_any_other_line)
{
    sample taken = take_sample(make_woods(), 0, false);
    for (uint32_t mark = WOOD; mark <= STREAM; mark++) {
        assert_crossings_even(&taken, mark, CAIRN_WEST);
        assert_crossings_even(&taken, mark, CAIRN_NORTH);
    }
    free_sample(&taken);
}

// In thousandths.
static uint32_t share_repeated(const sample* taken, int32_t shift)
{
    uint32_t same = 0;
    for (int32_t i = shift; i < SIDE * SIDE; i++) {
        same += taken->tiles[i] == taken->tiles[i - shift];
    }
    return same * 1000 / (uint32_t)(SIDE * SIDE - shift);
}

// Tiles that survived from the base would repeat at every multiple of its period. Near ones agree by nature.
TEST(no_shift_makes_tiles_agree_more_often_than_chance)
{
    sample taken = take_sample(make_woods(), 0, false);
    const uint32_t chance = share_repeated(&taken, 101 * SIDE + 53);
    for (int32_t shift = PERIOD / 2; shift <= 3 * PERIOD; shift++) {
        assert_in_range(share_repeated(&taken, shift), chance - 2, chance + 2);
        assert_in_range(share_repeated(&taken, shift * SIDE), chance - 2, chance + 2);
    }
    free_sample(&taken);
}

// A corner where seams cross is the hardest thing to change. One that stayed as the base had it would be the
// same in every block, or in every fifth to seventh, where each value should have a half.
TEST(no_corner_of_a_block_keeps_what_the_base_had)
{
    cairn_tile_def tiles[16];
    for (uint16_t i = 0; i < 16; i++) {
        tiles[i] = (cairn_tile_def){.marks.corners = {i % 2, i / 2 % 2, i / 4 % 2, i / 8}, .weight = 1};
    }
    sample taken = take_sample(make_set(tiles, 16), 0, false);
    uint32_t raised[PERIOD][PERIOD] = {0};
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        raised[i / SIDE % PERIOD][i % PERIOD] += tile_at(&taken, i)->marks.corners[0];
    }
    for (int32_t i = 0; i < PERIOD * PERIOD; i++) {
        assert_in_range(raised[i / PERIOD][i % PERIOD], 450 - 70, 450 + 70);
    }
    free_sample(&taken);
}

static double mean_density(const sample* taken)
{
    double sum = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        sum += (double)tile_at(taken, i)->density;
    }
    return sum / (SIDE * SIDE);
}

TEST(the_mix_of_tiles_and_the_bias_are_those_of_a_bounded_world)
{
    double last = 0;
    for (int32_t bias = -1; bias <= 1; bias++) {
        sample endless = take_sample(make_woods(), (float)bias, false);
        sample bounded = take_sample(make_woods(), (float)bias, true);
        double shares[2][DEFINITIONS];
        find_shares(&endless, 0, 1, shares[0]);
        find_shares(&bounded, 0, 1, shares[1]);
        assert_in_range(difference(shares[0], shares[1]), 0, 120);
        assert_true(fabs(mean_density(&endless) - mean_density(&bounded)) < 0.2);
        assert_true(mean_density(&endless) > last + 0.5);
        last = mean_density(&endless);
        free_sample(&endless);
        free_sample(&bounded);
    }
}

TEST(roads_that_neither_bend_nor_end_repeat_only_after_576_cells)
{
    const cairn_tile_def tiles[] = {{.weight = 1}, {.marks.edges = {PATH, WOOD, PATH, WOOD}, .weight = 1}};
    sample taken = take_sample(make_set(tiles, 2), 0, false);
    for (int32_t shift = 1; shift <= 3 * PERIOD; shift++) {
        assert_in_range(share_repeated(&taken, shift), 400, 600);
    }
    assert_int_equal(taken.tiles[0], taken.tiles[576]);
    free_sample(&taken);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_column_of_a_block_has_the_same_mix_of_tiles),
        cmocka_unit_test(paths_and_streams_cross_seams_as_often_as_any_other_line),
        cmocka_unit_test(no_shift_makes_tiles_agree_more_often_than_chance),
        cmocka_unit_test(no_corner_of_a_block_keeps_what_the_base_had),
        cmocka_unit_test(the_mix_of_tiles_and_the_bias_are_those_of_a_bounded_world),
        cmocka_unit_test(roads_that_neither_bend_nor_end_repeat_only_after_576_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
