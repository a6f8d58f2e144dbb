// Furnishing tiles, in bounded and endless levels.
#include "grove.h"
#include "support/counting_allocator.h"

#include <cairn/base/random.h>

#define FAR 1000000

static const char dense_wood[] = "tiles:\n"
                                 "  thick:\n"
                                 "    group: all\n"
                                 "    " ALL_WOOD "\n"
                                 "    ground: moss\n"
                                 "    scenery: [{preset: fir}]\n"
                                 "    keep_clear: [{at: [7, 0], radius: 3}]\n"
                                 "    may_turn: false\n"
                                 "    scatter:\n"
                                 "      - {presets: [moss], count: 5}\n"
                                 "      - {presets: [fir, moss, fir], count: 20, spacing: 1.5}\n"
                                 "levels:\n"
                                 "  woods:\n"
                                 "    tiles:\n"
                                 "      groups: [all]\n"
                                 "      width: 5\n"
                                 "      height: 4\n"
                                 "      start: {at: [7.5, 7], clear: 3}\n"
                                 "      border: {tile: thick, wall: fence}\n";

static void assert_spaced_with_no_lanes(const cairn_placements* things, uint32_t cells)
{
    uint32_t trees = 0;
    uint32_t by_a_side = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        const cairn_vec2 at = things->items[i].position;
        if (things->items[i].role == CAIRN_PLACED_TREE) {
            assert_int_equal(grove_count_near(things, CAIRN_PLACED_TREE, at, 2 * FIR_RADIUS + 1.499F), 1);
            by_a_side += fabsf(remainderf(at.y, 16)) > 7 ? 1 : 0;
            trees++;
        } else if (things->items[i].role == CAIRN_PLACED_GROUND) {
            const cairn_vec2 clearing = {at.x + 7, at.y};
            assert_int_equal(grove_count_near(things, CAIRN_PLACED_TREE, clearing, 2.999F + FIR_RADIUS), 0);
        }
    }
    // An eighth of the ground is within a metre of a north or south side; a bare lane would show the grid.
    assert_in_range(by_a_side, trees / 11, trees / 6);
    assert_in_range(trees, cells * 13, cells * 14);
}

TEST(scatter_keeps_its_spacing_and_clearings_across_sides_however_far_out)
{
    grove loaded = grove_load(dense_wood);
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){.seed = 1, .is_endless = true});
    const int32_t corners[][2] = {
        {-4, -4}, {FAR, -FAR}, {-CAIRN_MAX_TILE_COORDINATE, CAIRN_MAX_TILE_COORDINATE - 7}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
        const cairn_tile_area area = {corners[i][0], corners[i][1], 8, 8};
        cairn_placements things = grove_gather(forest, area, area.x, area.y);
        assert_spaced_with_no_lanes(&things, 8 * 8);
        cairn_placements_free(&things);
    }
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

TEST(the_start_is_clear_of_fixed_and_scattered_obstacles_in_every_cell_that_it_reaches)
{
    grove loaded =
        grove_load("tiles: {thick: {group: all, " ALL_WOOD ",\n"
                   "  scenery: [{preset: fir, at: [7, 7]}], scatter: [{presets: [fir], count: 30}]}}\n"
                   "levels: {woods: {tiles: {groups: [all], start: {at: [7.5, 7], clear: 5}}}}\n");
    for (uint64_t seed = 0; seed < 8; seed++) {
        cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){.seed = seed});
        const cairn_vec2 start = cairn_forest_describe(forest)->start;
        cairn_placements things = grove_gather(forest, (cairn_tile_area){-1, -1, 3, 3}, 0, 0);
        assert_int_equal(grove_count_near(&things, CAIRN_PLACED_TREE, start, 4.999F + FIR_RADIUS), 0);
        assert_true(grove_count_near(&things, CAIRN_PLACED_TREE, start, 8) > 5);
        cairn_placements_free(&things);
        cairn_forest_destroy(forest);
    }
    grove_unload(&loaded);
}

TEST(a_border_and_walls_close_a_bounded_level)
{
    grove loaded = grove_load(dense_wood);
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){.seed = 2});
    const cairn_forest_info* info = cairn_forest_describe(forest);
    assert_memory_equal(&info->walkable, (&(cairn_tile_area){-2, -2, 5, 4}), sizeof(cairn_tile_area));
    assert_memory_equal(&info->bounds, (&(cairn_tile_area){-3, -3, 7, 6}), sizeof(cairn_tile_area));
    assert_true(cairn_forest_get(forest, 3, 2).is_border && !cairn_forest_get(forest, 2, 1).is_border);
    assert_null(cairn_forest_get(forest, 4, 0).piece);
    assert_true(cairn_forest_prepare(forest, INT32_MAX, INT32_MIN));

    cairn_placements things = grove_gather(forest, (cairn_tile_area){-9, -9, 19, 19}, 0, 0);
    assert_spaced_with_no_lanes(&things, 7 * 6);
    assert_int_equal(grove_count_near(&things, CAIRN_PLACED_GROUND, info->start, 1000), 7 * 6);
    assert_int_equal(grove_count_near(&things, CAIRN_PLACED_WALL, info->start, 1000), 2 * (5 + 4));
    for (uint32_t i = 0; i < things.count; i++) {
        const cairn_placement* wall = &things.items[i];
        if (wall->role == CAIRN_PLACED_WALL) {
            const bool runs_east = fabsf(cairn_cos(wall->facing)) > 0.99F;
            assert_true(runs_east ? fabsf(wall->position.y + 8) == 32 : fabsf(wall->position.x) == 40);
        }
    }
    cairn_placements_free(&things);
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

TEST(any_level_can_be_given_a_size_or_made_endless)
{
    grove loaded = grove_load(dense_wood);
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){.width = 1000, .height = 3});
    const cairn_forest_info* info = cairn_forest_describe(forest);
    assert_true(info->is_bounded && info->walkable.x == -500 && info->walkable.height == 3);
    assert_true(info->tiles[0].density == 1 + 13);
    const cairn_forest_edge* edge = &info->edges[cairn_forest_get(forest, 499, 1).edges[CAIRN_WEST]];
    assert_string_equal(edge->name, "wood");
    assert_int_equal(edge->color.blue, 0x30);
    cairn_forest_destroy(forest);

    forest = grove_plant(&loaded, (cairn_forest_def){.is_endless = true});
    assert_false(cairn_forest_describe(forest)->is_bounded);
    cairn_placements things = grove_gather(forest, (cairn_tile_area){-4, -4, 9, 9}, 0, 0);
    assert_int_equal(grove_count_near(&things, CAIRN_PLACED_WALL, cairn_vec2_make(0, 0), 1000), 0);
    cairn_placements_free(&things);
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

TEST(things_and_trails_turn_and_flip_with_their_tiles_edges)
{
    grove loaded = grove_load("tiles:\n"
                              "  bend:\n"
                              "    group: all\n"
                              "    may_flip: true\n"
                              "    edges: {north: road, east: road, south: wood, west: wood}\n"
                              "    spawners: [{preset: den, at: [7, 0]}]\n"
                              "    sounds: [{preset: hoot, at: [0, -7], turn: -90}]\n"
                              "    trails: [{preset: moss, through: [[0, -8], [1, -1], [8, 0]]}]\n"
                              "levels: {woods: {tiles: {groups: [all], width: 6, height: 6}}}\n");
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){.seed = 3});
    cairn_placements things = grove_gather(forest, cairn_forest_describe(forest)->bounds, 0, 0);
    uint32_t joins = 0;
    for (uint32_t i = 0; i < things.count; i++) {
        const cairn_placement* thing = &things.items[i];
        const cairn_vec2 side = cairn_vec2_add(thing->position, cairn_vec2_from_angle(thing->facing));
        const bool is_inner = fabsf(side.x + 8) < 47 && fabsf(side.y + 8) < 47;
        if ((thing->role == CAIRN_PLACED_SPAWNER || thing->role == CAIRN_PLACED_SOUND) && is_inner) {
            assert_int_equal(grove_count_near(&things, CAIRN_PLACED_SPAWNER, side, 1.1F) +
                                 grove_count_near(&things, CAIRN_PLACED_SOUND, side, 1.1F),
                             2);
            assert_int_equal(grove_count_near(&things, CAIRN_PLACED_TRAIL, side, 0.8F), 2);
            joins++;
        }
    }
    assert_true(joins >= 48);
    cairn_placements_free(&things);
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

TEST(pieces_that_face_along_a_trail_lie_end_to_end_and_scatter_keeps_off_them)
{
    grove loaded = grove_load(
        "tiles:\n"
        "  paddock:\n"
        "    group: all\n"
        "    may_flip: true\n"
        "    " ALL_WOOD "\n"
        "    trails: [{preset: fence, through: [[0, -8], [8, 0]], step: 2, width: 0, face_along: true}]\n"
        "    scatter: [{presets: [fir], count: 15}]\n"
        "levels: {woods: {tiles: {groups: [all]}}}\n");
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){0});
    for (int32_t x = 2; x < 40; x++) {
        cairn_placements things = grove_gather(forest, (cairn_tile_area){x, 0, 1, 1}, x, 0);
        assert_int_equal(grove_count_near(&things, CAIRN_PLACED_TRAIL, cairn_vec2_make(0, 0), 100), 6);
        for (uint32_t i = 0; i + 1 < 6; i++) {
            const cairn_placement* piece = &things.items[i];
            const cairn_vec2 head = cairn_vec2_add(piece[0].position, cairn_vec2_from_angle(piece[0].facing));
            const cairn_vec2 tail =
                cairn_vec2_subtract(piece[1].position, cairn_vec2_from_angle(piece[1].facing));
            assert_true(cairn_vec2_distance(head, tail) < 0.05F);
            assert_int_equal(grove_count_near(&things, CAIRN_PLACED_TREE, piece->position, 2 + FIR_RADIUS),
                             0);
        }
        cairn_placements_free(&things);
    }
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

static void stream_around(cairn_forest* forest, int32_t x, int32_t y, cairn_placements* things)
{
    cairn_spiral spiral = cairn_spiral_start(5, 5);
    for (int32_t column = 0, row = 0; cairn_spiral_next(&spiral, &column, &row);) {
        for (uint32_t slices = 0; !cairn_forest_prepare(forest, x + column - 2, y + row - 2); slices++) {
            assert_true(slices < 10000);
        }
        things->count = 0;
        assert_int_equal(cairn_forest_furnish(forest, x + column - 2, y + row - 2, things), CAIRN_OK);
    }
}

static uint64_t walk_and_look(grove* loaded, bool east_first)
{
    cairn_forest* forest = grove_plant(
        loaded, (cairn_forest_def){.level = cairn_name_of("forest"), .seed = 7, .is_endless = true});
    cairn_placements things = {0};
    for (int32_t step = 0; step <= 40; step++) {
        const int32_t first = step < 20 ? step : 20;
        stream_around(forest, east_first ? first : step - first, east_first ? step - first : first, &things);
    }
    uint64_t hash = 0;
    for (int32_t i = 0; i < 15 * 15; i++) {
        const int32_t cell = east_first ? i : 15 * 15 - 1 - i;
        hash += grove_hash_cell(forest, 13 + cell % 15, 13 + cell / 15);
    }
    cairn_placements_free(&things);
    cairn_forest_destroy(forest);
    return hash;
}

TEST(a_place_is_the_same_whichever_way_it_is_reached)
{
    grove loaded = grove_load(NULL);
    assert_int_equal(walk_and_look(&loaded, true), walk_and_look(&loaded, false));
    grove_unload(&loaded);
}

TEST(a_cell_holds_what_a_new_forest_gives_it_whatever_was_asked_before)
{
    grove loaded = grove_load(dense_wood);
    const cairn_forest_def def = {.seed = 5, .is_endless = true};
    cairn_forest* worn = grove_plant(&loaded, def);
    cairn_random random = {11};
    for (uint32_t i = 0; i < 3000; i++) {
        // Wider than the cache, so that cells evict one another.
        const int32_t x = (int32_t)cairn_random_below(&random, 40) - 20;
        const int32_t y = (int32_t)cairn_random_below(&random, 24) - 12;
        if (i % 2 == 0) {
            (void)cairn_forest_prepare(worn, x, y);
            continue;
        }
        const uint64_t hash = grove_hash_cell(worn, x, y);
        if (i % 50 == 1) {
            cairn_forest* fresh = grove_plant(&loaded, def);
            assert_int_equal(hash, grove_hash_cell(fresh, x, y));
            cairn_forest_destroy(fresh);
        }
    }
    cairn_forest* other = grove_plant(&loaded, (cairn_forest_def){.seed = 6, .is_endless = true});
    assert_int_not_equal(grove_hash_cell(worn, 3, 3), grove_hash_cell(other, 3, 3));
    cairn_forest_destroy(other);
    cairn_forest_destroy(worn);
    grove_unload(&loaded);
}

TEST(a_prepared_cell_needs_no_more_tiles_and_a_long_walk_allocates_nothing)
{
    grove loaded = grove_load(NULL);
    allocation_counts counts = {0};
    const cairn_forest_def def = {.level = cairn_name_of("forest"), .is_endless = true};
    cairn_forest* forest = NULL;
    assert_int_equal(cairn_forest_create(counting_allocator(&counts), loaded.registry, &def, &forest, NULL),
                     CAIRN_OK);
    const uint64_t calls = counts.calls;
    cairn_placements things = {0};
    uint32_t slices = 0;
    for (int32_t x = FAR; x < FAR + 700; x++) {
        while (!cairn_forest_prepare(forest, x, -x)) {
            slices++;
        }
        const uint64_t blocks = cairn_tile_world_counters(cairn_forest_world(forest)).blocks;
        things.count = 0;
        assert_int_equal(cairn_forest_furnish(forest, x, -x, &things), CAIRN_OK);
        assert_true(things.count > 0);
        assert_int_equal(cairn_tile_world_counters(cairn_forest_world(forest)).blocks, blocks);
    }
    assert_true(slices > 0);
    assert_int_equal(counts.calls, calls);
    cairn_placements_free(&things);
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

TEST(a_list_that_cannot_grow_is_left_as_it_was)
{
    grove loaded = grove_load(dense_wood);
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){0});
    allocation_counts counts = {0};
    cairn_placements things = {.allocator = counting_allocator(&counts)};
    assert_true(cairn_placements_add(&things, (cairn_placement){0}));
    counts.fail_at = counts.calls + 1;
    assert_int_equal(cairn_forest_furnish(forest, 0, 0, &things), CAIRN_OUT_OF_MEMORY);
    assert_int_equal(things.count, 1);
    cairn_placements_free(&things);
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

TEST(the_bundled_forest_has_room_to_walk_between_its_trees_and_spawners_by_the_start)
{
    grove loaded = grove_load(NULL);
    for (uint64_t seed = 0; seed < 3; seed++) {
        cairn_forest* forest =
            grove_plant(&loaded, (cairn_forest_def){.level = cairn_name_of("forest"), .seed = seed});
        cairn_placements things = grove_gather(forest, (cairn_tile_area){-3, -3, 7, 7}, 0, 0);
        assert_true(
            grove_count_near(&things, CAIRN_PLACED_SPAWNER, cairn_forest_describe(forest)->start, 12) >= 2);
        for (uint32_t i = 0; i < things.count; i++) {
            if (things.items[i].role == CAIRN_PLACED_TREE) {
                assert_int_equal(grove_count_near(&things, CAIRN_PLACED_TREE, things.items[i].position, 1.7F),
                                 1);
            }
        }
        cairn_placements_free(&things);
        cairn_forest_destroy(forest);
    }
    grove_unload(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scatter_keeps_its_spacing_and_clearings_across_sides_however_far_out),
        cmocka_unit_test(the_start_is_clear_of_fixed_and_scattered_obstacles_in_every_cell_that_it_reaches),
        cmocka_unit_test(a_border_and_walls_close_a_bounded_level),
        cmocka_unit_test(any_level_can_be_given_a_size_or_made_endless),
        cmocka_unit_test(things_and_trails_turn_and_flip_with_their_tiles_edges),
        cmocka_unit_test(pieces_that_face_along_a_trail_lie_end_to_end_and_scatter_keeps_off_them),
        cmocka_unit_test(a_place_is_the_same_whichever_way_it_is_reached),
        cmocka_unit_test(a_cell_holds_what_a_new_forest_gives_it_whatever_was_asked_before),
        cmocka_unit_test(a_prepared_cell_needs_no_more_tiles_and_a_long_walk_allocates_nothing),
        cmocka_unit_test(a_list_that_cannot_grow_is_left_as_it_was),
        cmocka_unit_test(the_bundled_forest_has_room_to_walk_between_its_trees_and_spawners_by_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
