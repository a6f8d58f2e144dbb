#include "base/text.h"
#include "game/forest/whole.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base/declare.h>
#include <cairn/content.h>
#include <cairn/game.h>
#include <cairn/game/forest.h>

#define FIR_RADIUS 0.5F
#define ALL_WOOD "edges: {north: wood, east: wood, south: wood, west: wood}"

static const char common[] = "presets:\n"
                             "  fir: {systems: {place: , tree: , obstacle: {radius: 0.5}}}\n"
                             "  moss: {systems: {place: }}\n"
                             "  den: {systems: {place: , spawner: {preset: moss}}}\n"
                             "  hoot: {systems: {place: , sound: }}\n"
                             "  fence: {systems: {place: , obstacle: {shape: box, size: [16, 1]}}}\n"
                             "edges: {wood: , road: }\n"
                             "tile_groups: {all: }\n";

static const char dense_wood[] =
    "tiles:\n"
    "  thick:\n"
    "    group: all\n"
    "    " ALL_WOOD "\n"
    "    ground: moss\n"
    "    scenery: [{preset: fir}]\n"
    "    keep_clear: [{at: [7, 0], radius: 3}]\n"
    "    may_turn: false\n"
    "    scatter: [{presets: [fir, moss, fir], count: 20, spacing: 1.5}]\n"
    "levels:\n"
    "  woods: {tiles: {groups: [all], width: 5, height: 4, start: {at: [0.5, 0], clear: "
    "3}, border: {tile: thick, wall: fence}}}\n";

typedef struct game {
    cairn_registry* registry;
    cairn_status status;
    cairn_text messages; // A line to each: "line:column: cause".
} game;

static game load(const char* text)
{
    const cairn_allocator allocator = {0};
    game loaded = {.registry = cairn_registry_create(allocator)};
    cairn_content* content = cairn_content_create(allocator, loaded.registry);
    cairn_report report = {0};
    assert_int_equal(cairn_game_add_content(content, &report), CAIRN_OK);
    if (text != NULL) {
        cairn_content_read_text(content, "common.yaml", common, strlen(common));
        loaded.status = cairn_content_load_text(content, text, &report);
    } else {
        loaded.status = cairn_content_load_folder(content, CAIRN_SOURCE_DIR "/games/thornwick", &report);
    }
    for (uint32_t i = 0; i < report.count; i++) {
        const cairn_message* message = &report.messages[i];
        cairn_text_format(&loaded.messages, "%u:%u: %s\n", message->place.line, message->place.column,
                          message->text);
    }
    cairn_report_clear(&report);
    cairn_content_destroy(content);
    return loaded;
}

static void unload(game* loaded)
{
    cairn_text_free(&loaded->messages);
    cairn_registry_destroy(loaded->registry);
}

static cairn_whole_forest generate(const game* loaded, const char* level, uint64_t seed)
{
    assert_string_equal(cairn_text_string(&loaded->messages), "");
    cairn_whole_forest forest;
    assert_int_equal(cairn_forest_generate((cairn_allocator){0}, loaded->registry, cairn_name_of(level), seed,
                                           &forest, NULL),
                     CAIRN_OK);
    return forest;
}

static uint32_t count_near(const cairn_whole_forest* forest, cairn_placement_role role, cairn_vec2 point,
                           float distance)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < forest->placement_count; i++) {
        const cairn_placement* thing = &forest->placements[i];
        count += thing->role == role && cairn_vec2_distance(thing->position, point) < distance ? 1 : 0;
    }
    return count;
}

TEST(scatter_keeps_its_spacing_and_its_clearings_across_tile_sides)
{
    game loaded = load(dense_wood);
    cairn_whole_forest forest = generate(&loaded, "woods", 1);
    uint32_t trees = 0;
    uint32_t by_a_side = 0;
    for (uint32_t i = 0; i < forest.placement_count; i++) {
        const cairn_vec2 at = forest.placements[i].position;
        if (forest.placements[i].role == CAIRN_PLACED_TREE) {
            assert_int_equal(count_near(&forest, CAIRN_PLACED_TREE, at, 2 * FIR_RADIUS + 1.499F), 1);
            by_a_side += fabsf(remainderf(at.y, 16)) > 7 ? 1 : 0;
            trees++;
        } else if (forest.placements[i].role == CAIRN_PLACED_GROUND) {
            const cairn_vec2 clearing = {at.x + 7, at.y};
            assert_int_equal(count_near(&forest, CAIRN_PLACED_TREE, clearing, 2.999F + FIR_RADIUS), 0);
        }
    }
    // An eighth of the ground is within a metre of a north or south side; a bare lane there would show the
    // grid.
    assert_in_range(by_a_side, trees / 12, trees / 5);
    assert_in_range(trees, 7 * 6 * 13, 7 * 6 * 14);
    cairn_forest_free(&forest);
    unload(&loaded);
}

TEST(the_start_is_clear_and_walls_close_the_bounds)
{
    game loaded = load(dense_wood);
    cairn_whole_forest forest = generate(&loaded, "woods", 2);
    assert_int_equal(count_near(&forest, CAIRN_PLACED_TREE, forest.start, 2.999F + FIR_RADIUS), 0);
    assert_true(forest.low.x == -40 && forest.high.x == 40 && forest.low.y == -40 && forest.high.y == 24);
    assert_int_equal(count_near(&forest, CAIRN_PLACED_GROUND, forest.start, 1000), 7 * 6);
    assert_int_equal(count_near(&forest, CAIRN_PLACED_WALL, forest.start, 1000), 2 * (5 + 4));
    for (uint32_t i = 0; i < forest.placement_count; i++) {
        const cairn_placement* wall = &forest.placements[i];
        if (wall->role == CAIRN_PLACED_WALL) {
            const bool runs_east = fabsf(cairn_cos(wall->facing)) > 0.99F;
            assert_true(runs_east ? fabsf(wall->position.y + 8) == 32 : fabsf(wall->position.x) == 40);
        }
    }
    cairn_forest_free(&forest);
    unload(&loaded);
}

TEST(things_and_trails_turn_and_flip_with_their_tiles_edges)
{
    game loaded = load("tiles:\n"
                       "  bend:\n"
                       "    group: all\n"
                       "    may_flip: true\n"
                       "    edges: {north: road, east: road, south: wood, west: wood}\n"
                       "    spawners: [{preset: den, at: [7, 0]}]\n"
                       "    sounds: [{preset: hoot, at: [0, -7], turn: -90}]\n"
                       "    trails: [{preset: moss, through: [[0, -8], [1, -1], [8, 0]]}]\n"
                       "levels: {woods: {tiles: {groups: [all], width: 6, height: 6}}}\n");
    cairn_whole_forest forest = generate(&loaded, "woods", 3);
    uint32_t joins = 0;
    for (uint32_t i = 0; i < forest.placement_count; i++) {
        const cairn_placement* thing = &forest.placements[i];
        const cairn_vec2 side = cairn_vec2_add(thing->position, cairn_vec2_from_angle(thing->facing));
        const bool is_inner = fabsf(side.x + 8) < 47 && fabsf(side.y + 8) < 47;
        if ((thing->role == CAIRN_PLACED_SPAWNER || thing->role == CAIRN_PLACED_SOUND) && is_inner) {
            assert_int_equal(count_near(&forest, CAIRN_PLACED_SPAWNER, side, 1.1F) +
                                 count_near(&forest, CAIRN_PLACED_SOUND, side, 1.1F),
                             2);
            assert_int_equal(count_near(&forest, CAIRN_PLACED_TRAIL, side, 0.8F), 2);
            joins++;
        }
    }
    assert_true(joins >= 48);
    cairn_forest_free(&forest);
    unload(&loaded);
}

TEST(density_counts_the_trees_that_are_fixed_and_scattered)
{
    game loaded = load(dense_wood);
    const cairn_forest_map_def def = {.level = cairn_name_of("woods"), .width = 1000, .height = 1000};
    cairn_forest_map map;
    assert_int_equal(cairn_forest_map_generate((cairn_allocator){0}, loaded.registry, &def, &map, NULL),
                     CAIRN_OK);
    assert_true(cairn_tile_set_get(map.set, 0)->density == 1 + 13);
    cairn_whole_forest forest;
    assert_int_equal(cairn_forest_map_furnish(&map, &forest, NULL), CAIRN_OVER_LIMIT);
    cairn_forest_map_free(&map);
    unload(&loaded);
}

static uint64_t hash_and_free(cairn_whole_forest* forest)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < forest->placement_count; i++) {
        hash = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &forest->placements[i].position, hash);
    }
    cairn_forest_free(forest);
    return hash;
}

TEST(a_seed_gives_one_forest_and_any_allocation_may_fail)
{
    game loaded = load(dense_wood);
    cairn_whole_forest forest;
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    uint64_t hash = 0;
    for (uint64_t fail_at = 1; status != CAIRN_OK; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        status = cairn_forest_generate(counting_allocator(&counts), loaded.registry, cairn_name_of("woods"),
                                       9, &forest, NULL);
        assert_int_equal(status, counts.calls < fail_at ? CAIRN_OK : CAIRN_OUT_OF_MEMORY);
        hash = status == CAIRN_OK ? hash_and_free(&forest) : 0;
        assert_int_equal(counts.bytes, 0);
    }
    forest = generate(&loaded, "woods", 9);
    assert_int_equal(hash_and_free(&forest), hash);
    forest = generate(&loaded, "woods", 10);
    assert_int_not_equal(hash_and_free(&forest), hash);
    unload(&loaded);
}

// The tile's extra fields are on line 2, and the level's on line 4.
#define WITH(tile, level)                                                             \
    "tiles: {plain: {group: all, " ALL_WOOD ",\n " tile                               \
    "}}\nlevels: {woods: {tiles: {width: 9, height: 9, groups: [all],\n " level "}}}" \
    "\n"

TEST(each_fault_has_its_place_and_cause)
{
    static const char* const faults[][2] = {
        {WITH("scenery: [{preset: fur}]", ""), "did you mean 'fir'?"},
        {WITH("scenery: [{preset: fir, at: [0, 9]}]", ""),
         "2:31: [0, 9] is outside the tile, which runs from -8 to 8 m"},
        {WITH("keep_clear: [{at: [5, 0]}]", "tile_size: 8"), "2:21: [5, 0] is outside the tile"},
        {WITH("spawners: [{preset: fir}]", ""), "2:22: preset 'fir' needs the 'spawner' system"},
        {WITH("sounds: [{preset: den}]", ""), "2:20: preset 'den' needs the 'sound' system"},
        {WITH("trails: [{preset: moss, through: [[0, 0]]}]", ""), "2:26: a trail needs at least two points"},
        {WITH("scatter: [{presets: []}]", ""), "2:13: a scatter needs at least one preset"},
        {WITH("scatter: [{presets: [fir], scale: [2, 1]}]", ""), "2:37: scale is [least, greatest]"},
        {WITH("scatter: [{presets: [fir], count: 500}]", ""), "2:36: only about"},
        {WITH("scatter: [{presets: [moss], count: 2000}]", ""),
         "1:9: tile 'plain' holds more than 2000 things"},
        {WITH("scenery: [{preset: fir}]", "start: {tile: plain, at: [1, 0]}"),
         "4:28: the start is within 1 m of the 'fir'"},
        {WITH("", "border: {wall: moss}"), "4:17: preset 'moss' needs the 'obstacle' system"},
        {WITH("weight: 0", ""),
         "3:10: level 'woods': no 9x9 world exists: cell (0, 0) needs a tile whose weight is above 0"},
        {"levels: {woods: {tiles: {groups: [all]}}}", "1:10: level 'woods' has no tiles"},
        {WITH("}, gate: {edges: {north: road, east: wood, south: wood, west: wood}", "start: {tile: gate}"),
         "3:10: level 'woods': no 9x9 world exists: cell (4, 3) needs a tile with south: road\n"},
        {WITH("}, gate: {group: all, may_turn: no, edges: {north: road, east: wood, south: wood, west: wood}",
              ""),
         "3:47: nothing matches the north edge of tile 'gate': add a tile with south: road\n"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(faults); i++) {
        game loaded = load(faults[i][0]);
        assert_contains(cairn_text_string(&loaded.messages), faults[i][1]);
        unload(&loaded);
    }
}

TEST(the_bundled_forest_has_room_to_walk_between_all_its_trees_and_spawners_by_the_start)
{
    game loaded = load(NULL);
    for (uint64_t seed = 0; seed < 3; seed++) {
        cairn_whole_forest forest = generate(&loaded, "forest", seed);
        assert_true(count_near(&forest, CAIRN_PLACED_SPAWNER, forest.start, 12) >= 2);
        for (uint32_t i = 0; i < forest.placement_count; i++) {
            const cairn_vec2 at = forest.placements[i].position;
            if (forest.placements[i].role == CAIRN_PLACED_TREE && cairn_vec2_length(at) < 60) {
                assert_int_equal(count_near(&forest, CAIRN_PLACED_TREE, at, 1.7F), 1);
            }
        }
        cairn_forest_free(&forest);
    }
    unload(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scatter_keeps_its_spacing_and_its_clearings_across_tile_sides),
        cmocka_unit_test(the_start_is_clear_and_walls_close_the_bounds),
        cmocka_unit_test(things_and_trails_turn_and_flip_with_their_tiles_edges),
        cmocka_unit_test(density_counts_the_trees_that_are_fixed_and_scattered),
        cmocka_unit_test(a_seed_gives_one_forest_and_any_allocation_may_fail),
        cmocka_unit_test(each_fault_has_its_place_and_cause),
        cmocka_unit_test(the_bundled_forest_has_room_to_walk_between_all_its_trees_and_spawners_by_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
