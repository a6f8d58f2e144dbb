// Landmarks, in endless and bounded worlds alike.
#include "regions.h"
#include "support/test.h"

#include <stdlib.h>

#define MAX_SITES 6000U

static const cairn_tile_marks wooded[36] = {0};
static const cairn_tile_marks gated[6] = {{.edges = {PATH}}, [5] = {.edges = {WOOD, GLADE}}};

typedef struct found {
    cairn_landmark_site sites[MAX_SITES];
    uint32_t count;
} found;

static cairn_tile_world_def with_landmarks(const cairn_tile_set* set, const cairn_landmark_def* landmarks,
                                           uint32_t count, uint32_t side)
{
    return (cairn_tile_world_def){
        .set = set, .width = side, .height = side, .landmarks = landmarks, .landmark_count = count};
}

static cairn_tile_area square(int32_t side)
{
    return (cairn_tile_area){-(side / 2), -(side / 2), side, side};
}

static void find(cairn_tile_world* made, cairn_tile_area area, found* result)
{
    result->count = cairn_tile_world_landmarks(made, area, result->sites, MAX_SITES);
    assert_in_range(result->count, 0, MAX_SITES);
}

static uint32_t count_kind(const found* all, uint32_t kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        count += all->sites[i].kind == kind;
    }
    return count;
}

// By trying every pair of cells.
static int64_t squared_distance(cairn_tile_area a, cairn_tile_area b)
{
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < a.width * a.height; i++) {
        for (int32_t k = 0; k < b.width * b.height; k++) {
            const int64_t x = a.x + i % a.width - b.x - k % b.width;
            const int64_t y = a.y + i / a.width - b.y - k / b.width;
            least = x * x + y * y < least ? x * x + y * y : least;
        }
    }
    return least;
}

static int64_t squared_reach(const cairn_landmark_site* site)
{
    return squared_distance(site->area, (cairn_tile_area){0, 0, 1, 1});
}

static void assert_spaced(const found* all, const cairn_landmark_def* landmarks)
{
    for (uint32_t i = 0; i < all->count; i++) {
        const int64_t spacing = landmarks[all->sites[i].kind].spacing;
        for (uint32_t k = 0; k < all->count; k++) {
            if (k != i && abs(all->sites[i].area.x - all->sites[k].area.x) < spacing + 8) {
                const int64_t squared = squared_distance(all->sites[i].area, all->sites[k].area);
                assert_true(squared >= spacing * spacing && squared > 2);
            }
        }
    }
}

TEST(recurring_landmarks_have_their_frequency_and_spacing)
{
    const cairn_landmark_def landmarks[] = {
        {.marks = wooded, .one_in = 300, .spacing = 6},
        {.marks = gated,
         .width = 3,
         .height = 2,
         .orientations = CAIRN_ANY_TURN_OR_FLIP,
         .one_in = 900,
         .spacing = 9},
        {.marks = wooded, .width = 6, .height = 6, .one_in = 5000, .spacing = 14},
    };
    cairn_tile_set* set = make_woods();
    for (uint32_t side = 0; side <= 900; side += 900) {
        cairn_tile_world* made = make_world(with_landmarks(set, landmarks, 3, side));
        found all;
        find(made, square(900), &all);
        for (uint32_t kind = 0; kind < 3; kind++) {
            assert_in_range(count_kind(&all, kind) * landmarks[kind].one_in / (900 * 9), 88, 112);
        }
        assert_spaced(&all, landmarks);
        assert_region_valid(made, square(200));
        cairn_tile_world_destroy(made);
    }
    cairn_tile_set_destroy(set);
}

TEST(recurring_landmarks_lie_on_no_lattice)
{
    const cairn_landmark_def landmark = {
        .marks = gated, .width = 3, .height = 2, .one_in = 100, .spacing = 4};
    cairn_tile_set* set = make_woods();
    cairn_tile_world* made = make_world(with_landmarks(set, &landmark, 1, 0));
    found all;
    find(made, (cairn_tile_area){1000000, -1000000, 720, 720}, &all);
    for (int32_t period = 2; period <= 24; period++) {
        double counts[24] = {0};
        for (uint32_t i = 0; i < all.count; i++) {
            counts[all.sites[i].area.x % period]++;
        }
        const double expected = (double)all.count / period;
        double chi_squared = 0;
        for (int32_t i = 0; i < period; i++) {
            chi_squared += (counts[i] - expected) * (counts[i] - expected) / expected;
        }
        assert_true(chi_squared < 2 * period + 8);
    }
    cairn_tile_world_destroy(made);
    cairn_tile_set_destroy(set);
}

TEST(a_frequency_that_the_spacing_forbids_gives_as_many_as_fit_easily)
{
    const cairn_landmark_def landmark = {.marks = wooded, .one_in = 1, .spacing = 10, .distance.least = 40};
    cairn_tile_set* set = make_woods();
    cairn_tile_world* made = make_world(with_landmarks(set, &landmark, 1, 0));
    found all;
    find(made, square(300), &all);
    assert_in_range(all.count, 300 * 300 / 250, 300 * 300 / 150);
    assert_spaced(&all, &landmark);
    for (uint32_t i = 0; i < all.count; i++) {
        assert_true(squared_reach(&all.sites[i]) >= 40 * 40);
    }
    cairn_tile_world_destroy(made);
    cairn_tile_set_destroy(set);
}

static void assert_promises_kept(const found* all)
{
    uint32_t near[3] = {0};
    for (uint32_t i = 0; i < all->count; i++) {
        const int64_t reach = squared_reach(&all->sites[i]);
        const uint32_t kind = all->sites[i].kind;
        near[kind] += kind == 2 ? reach == 25 * 25 : reach >= 3 * 3 && reach <= 9 * 9;
        assert_true(kind != 1 || reach <= 9 * 9 || (reach >= 15 * 15 && reach <= 30 * 30));
        assert_true(reach > 2);
    }
    assert_true(near[0] >= 1 && near[1] == 1 && near[2] == 1);
    assert_int_equal(count_kind(all, 1), 5);
    assert_int_equal(count_kind(all, 2), 1);
}

TEST(counted_and_required_landmarks_are_always_there)
{
    const cairn_landmark_def landmarks[] = {
        {.marks = wooded, .one_in = 150, .spacing = 4, .required = {3, 9}},
        {.marks = gated,
         .width = 3,
         .height = 2,
         .orientations = CAIRN_ANY_TURN,
         .count = 5,
         .spacing = 7,
         .distance = {15, 30},
         .required = {3, 9}},
        {.marks = wooded, .required = {25, 25}},
    };
    const cairn_tile_cell start = {.tile = 20};
    cairn_tile_set* set = make_woods();
    for (uint64_t seed = 0; seed < 60; seed++) {
        cairn_tile_world_def def = with_landmarks(set, landmarks, 3, seed % 2 == 0 ? 0 : 75);
        def.seed = seed;
        def.held = &start;
        def.held_count = 1;
        cairn_tile_world* made = make_world(def);
        found all;
        find(made, square(75), &all);
        assert_promises_kept(&all);
        assert_spaced(&all, landmarks);
        assert_region_valid(made, square(75));
        cairn_tile_world_destroy(made);
    }
    cairn_tile_set_destroy(set);
}

TEST(a_landmark_turns_and_flips_as_a_whole)
{
    // 0 1 2
    // 3 4 5
    cairn_landmark_site site = {.area = {10, -20, 2, 3}, .orientation.turns = 1};
    assert_int_equal(cairn_landmark_part(&site, 10, -20), 3);
    assert_int_equal(cairn_landmark_part(&site, 11, -18), 2);
    site.orientation.flipped = true;
    assert_int_equal(cairn_landmark_part(&site, 10, -20), 5);

    const cairn_landmark_def landmark = {
        .marks = gated, .width = 3, .height = 2, .orientations = CAIRN_ANY_TURN_OR_FLIP, .one_in = 100};
    cairn_tile_set* set = make_woods();
    cairn_tile_world* made = make_world(with_landmarks(set, &landmark, 1, 0));
    found all;
    find(made, square(100), &all);
    uint32_t seen = 0;
    for (uint32_t i = 0; i < all.count; i++) {
        const cairn_tile_area area = all.sites[i].area;
        uint32_t gates = 0;
        for (int32_t k = 0; k < 6; k++) {
            const int32_t x = area.x + k % area.width;
            const int32_t y = area.y + k / area.width;
            const cairn_tile_spot spot = cairn_tile_world_at(made, x, y);
            const cairn_side side = spot.landmark.orientation.turns;
            const bool is_outer[] = {y == area.y, x == area.x + area.width - 1, y == area.y + area.height - 1,
                                     x == area.x};
            gates += spot.part == 0 && spot.marks.edges[side] == PATH && is_outer[side];
        }
        assert_int_equal(gates, 1);
        seen |= cairn_orientation_bit(all.sites[i].orientation);
    }
    assert_int_equal(seen, CAIRN_ANY_TURN_OR_FLIP);
    cairn_tile_world_destroy(made);
    cairn_tile_set_destroy(set);
}

TEST(an_area_lists_each_landmark_that_reaches_into_it_once)
{
    const cairn_landmark_def landmark = {
        .marks = wooded, .width = 4, .height = 3, .count = 1, .distance = {5, 20}};
    cairn_tile_set* set = make_woods();
    cairn_tile_world* made = make_world(with_landmarks(set, &landmark, 1, 50));
    found all;
    find(made, (cairn_tile_area){-1000, -1000, INT32_MAX, INT32_MAX}, &all);
    assert_int_equal(all.count, 1);
    const cairn_tile_area area = all.sites[0].area;
    assert_int_equal(
        cairn_tile_world_landmarks(made, (cairn_tile_area){area.x + 2, area.y + 2, 9, 9}, NULL, 0), 1);
    assert_int_equal(cairn_tile_world_landmarks(made, (cairn_tile_area){area.x + 4, area.y, 9, 9}, NULL, 0),
                     0);
    assert_int_equal(cairn_tile_world_landmarks(made, (cairn_tile_area){area.x, area.y, 0, 9}, NULL, 0), 0);
    cairn_tile_world_destroy(made);
    cairn_tile_set_destroy(set);
}

// A gate has a path to its east and a stream to its west. Either may end, but no tile has both, so nothing
// fits between two gates that are a cell apart.
static const cairn_tile_marks gate = {.edges = {WOOD, PATH, WOOD, STREAM}};

static cairn_tile_set* make_dead_ends(void)
{
    const cairn_tile_def tiles[] = {{.weight = 1},
                                    {.marks.edges = {PATH}, .weight = 0.1, .orientations = CAIRN_ANY_TURN},
                                    {.marks.edges = {STREAM}, .weight = 0.1, .orientations = CAIRN_ANY_TURN}};
    return make_set(tiles, 3);
}

TEST(of_two_recurring_landmarks_that_flank_a_cell_with_no_tile_one_is_dropped)
{
    const cairn_landmark_def landmark = {.marks = &gate, .one_in = 12};
    cairn_tile_set* set = make_dead_ends();
    for (uint32_t side = 0; side <= 100; side += 100) {
        cairn_tile_world* made = make_world(with_landmarks(set, &landmark, 1, side));
        const uint64_t hash = assert_region_valid(made, square(100));
        assert_true(cairn_tile_world_counters(made).landmarks_dropped > 20);
        assert_in_range(cairn_tile_world_landmarks(made, square(100), NULL, 0), 600, 830);
        cairn_tile_world_destroy(made);
        made = make_world(with_landmarks(set, &landmark, 1, side));
        for (int32_t i = 49; i >= -50; i--) {
            cairn_tile_world_at(made, i, i);
        }
        assert_int_equal(assert_region_valid(made, square(100)), hash);
        cairn_tile_world_destroy(made);
    }
    cairn_tile_set_destroy(set);
}

TEST(of_two_counted_landmarks_that_flank_a_cell_with_no_tile_one_is_moved)
{
    const cairn_landmark_def landmark = {.marks = &gate, .count = 12, .distance.most = 6};
    cairn_tile_set* set = make_dead_ends();
    for (uint64_t seed = 0; seed < 20; seed++) {
        cairn_tile_world_def def = with_landmarks(set, &landmark, 1, seed % 2 == 0 ? 0 : 20);
        def.seed = seed;
        cairn_tile_world* made = make_world(def);
        assert_region_valid(made, square(20));
        assert_int_equal(cairn_tile_world_landmarks(made, square(20), NULL, 0), 12);
        cairn_tile_world_destroy(made);
    }
    cairn_tile_set_destroy(set);
}

TEST(two_landmarks_that_must_flank_a_cell_name_the_tile_that_it_needs)
{
    const cairn_landmark_def landmark = {.name = "gate", .marks = &gate, .count = 2};
    cairn_tile_set* set = make_dead_ends();
    cairn_tile_world_def def = with_landmarks(set, &landmark, 1, 5);
    def.height = 3;
    assert_refused(def, CAIRN_BAD_INPUT,
                   "moor: landmark 'gate' found no place that tiles fit around in a 5x3 world",
                   "cell (0, 0) needs a tile with east: stream, west: path");
    cairn_tile_set_destroy(set);
}

TEST(a_landmark_that_no_tiles_fit_around_is_an_error_even_if_it_only_recurs)
{
    const cairn_tile_marks lava = {.edges = {WOOD, WOOD, 7, WOOD}};
    const cairn_tile_marks spring = {.edges = {STREAM}};
    cairn_landmark_def landmark = {.name = "well", .marks = &lava, .one_in = 100};
    cairn_tile_set* set = make_woods();
    for (uint32_t side = 0; side <= 30; side += 30) {
        assert_refused(with_landmarks(set, &landmark, 1, side), CAIRN_BAD_INPUT,
                       "landmark 'well' can lie nowhere", "cell (0, 1) needs a tile with north: lava");
    }
    landmark.marks = &spring;
    assert_refused(with_landmarks(set, &landmark, 1, 0), CAIRN_BAD_INPUT,
                   "landmark 'well' could not be joined to an endless world", "needs a tile with");
    cairn_tile_set_destroy(set);
}

TEST(a_promise_with_no_room_is_an_error)
{
    cairn_landmark_def landmark = {
        .name = "hut", .marks = wooded, .count = 9, .spacing = 10, .distance = {2, 6}};
    cairn_tile_set* set = make_woods();
    assert_refused(with_landmarks(set, &landmark, 1, 0), CAIRN_BAD_INPUT, "landmark 'hut' found no room",
                   "from 2 to 6 cells from the start");
    landmark = (cairn_landmark_def){.marks = wooded, .required = {5, 9}};
    for (uint32_t side = 1; side < 8; side++) {
        assert_refused(with_landmarks(set, &landmark, 1, side), CAIRN_BAD_INPUT, "landmark 0 found no room",
                       " world");
    }
    cairn_tile_set_destroy(set);
}

TEST(a_faulty_definition_is_refused_with_its_cause)
{
    const struct {
        cairn_landmark_def def;
        cairn_status status;
        const char* cause;
    } cases[] = {
        {{.width = 7}, CAIRN_OVER_LIMIT, "is 7x1, but a side has at most 6 cells"},
        {{.spacing = 257}, CAIRN_OVER_LIMIT, "spacing of 257"},
        {{.required.most = 1000001}, CAIRN_OVER_LIMIT, "distance past the limit"},
        {{.count = UINT32_MAX}, CAIRN_OVER_LIMIT, "past 1024"},
        {{.count = 1, .one_in = 9}, CAIRN_BAD_INPUT, "both a frequency and a count"},
        {{.required = {5, 4}}, CAIRN_BAD_INPUT, "least distance that is above"},
        {{.count = 1}, CAIRN_BAD_INPUT, "needs a greatest distance"},
    };
    cairn_tile_set* set = make_woods();
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        cairn_landmark_def landmark = cases[i].def;
        landmark.marks = wooded;
        assert_refused(with_landmarks(set, &landmark, 1, 0), cases[i].status, "landmark 0 ", cases[i].cause);
    }
    assert_refused(with_landmarks(set, NULL, 257, 0), CAIRN_OVER_LIMIT, "257 kinds", "256");
    assert_refused(with_landmarks(set, NULL, 0, 4097), CAIRN_OVER_LIMIT, "cannot be 4097x4097", "16777216");
    assert_refused((cairn_tile_world_def){.set = set, .width = 3}, CAIRN_BAD_INPUT, "cannot be 3x0",
                   "from 1");
    cairn_tile_set_destroy(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recurring_landmarks_have_their_frequency_and_spacing),
        cmocka_unit_test(recurring_landmarks_lie_on_no_lattice),
        cmocka_unit_test(a_frequency_that_the_spacing_forbids_gives_as_many_as_fit_easily),
        cmocka_unit_test(counted_and_required_landmarks_are_always_there),
        cmocka_unit_test(a_landmark_turns_and_flips_as_a_whole),
        cmocka_unit_test(an_area_lists_each_landmark_that_reaches_into_it_once),
        cmocka_unit_test(of_two_recurring_landmarks_that_flank_a_cell_with_no_tile_one_is_dropped),
        cmocka_unit_test(of_two_counted_landmarks_that_flank_a_cell_with_no_tile_one_is_moved),
        cmocka_unit_test(two_landmarks_that_must_flank_a_cell_name_the_tile_that_it_needs),
        cmocka_unit_test(a_landmark_that_no_tiles_fit_around_is_an_error_even_if_it_only_recurs),
        cmocka_unit_test(a_promise_with_no_room_is_an_error),
        cmocka_unit_test(a_faulty_definition_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
