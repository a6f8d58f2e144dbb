// Landmarks as content: what they hold, and how a level asks for them.
#include "grove.h"
#include "support/counting_allocator.h"

#define FILLERS                                                                    \
    "tiles:\n"                                                                     \
    "  plain: {group: all, " ALL_WOOD ", scatter: [{presets: [fir], count: 8}]}\n" \
    "  lane_end: {group: all, edges: {north: road, east: wood, south: wood, west: wood}}\n"

// Its road leaves by the west cell of its north side, where the den faces out.
#define MANOR                                                                                   \
    "landmarks:\n"                                                                              \
    "  manor:\n"                                                                                \
    "    title: The old manor\n"                                                                \
    "    width: 3\n"                                                                            \
    "    height: 2\n"                                                                           \
    "    may_flip: true\n"                                                                      \
    "    edges: {north: [road, wood, wood], east: [wood], south: [wood], west: [wood, wood]}\n" \
    "    ground: moss\n"                                                                        \
    "    keep_clear: [{at: [20, 12], radius: 25}]\n"                                            \
    "    spawners: [{preset: den, at: [-16, -15], turn: -90}]\n"                                \
    "    sounds: [{preset: hoot, at: [20, 12]}]\n"                                              \
    "    trails: [{preset: moss, through: [[-16, -16], [-10, 4], [14, 4]]}]\n"                  \
    "    scatter:\n"                                                                            \
    "      - {presets: [moss], count: 7, radius: 5, spacing: 0}\n"                              \
    "      - {presets: [fir], count: 12, at: [-20, 8], radius: 14}\n"

#define RARE                                                  \
    "landmarks:\n"                                            \
    "  well: {group: rare, weight: 3, " WOOD_SIDES "}\n"      \
    "  shrine: {group: rare, marker: hoot, " WOOD_SIDES "}\n" \
    "  unseen: {group: rare, weight: 0, " WOOD_SIDES "}\n"    \
    "  tower: {group: rare, " WOOD_SIDES "}\n"

#define LEVEL(settings) "levels: {woods: {tiles: {groups: [all], " settings "}}}\n"
#define MOST_SITES 1024U

static const cairn_placement* only_one(const cairn_placements* things, cairn_placement_role role)
{
    assert_int_equal(grove_count_near(things, role, cairn_vec2_make(0, 0), 1000), 1);
    const cairn_placement* thing = things->items;
    while (thing->role != role) {
        thing++;
    }
    return thing;
}

static void assert_is_manor(cairn_forest* forest, cairn_tile_area area)
{
    cairn_placements things = grove_gather(forest, area, area.x, area.y);
    const cairn_vec2 middle = {(float)(area.width - 1) * 8, (float)(area.height - 1) * 8};
    const cairn_placement* marker = only_one(&things, CAIRN_PLACED_LANDMARK);
    assert_true(cairn_vec2_distance(marker->position, middle) == 0);
    assert_true(cairn_name_equals(marker->preset, cairn_name_of("landmark")));
    assert_true(cairn_name_equals(marker->label, cairn_name_of("manor")));
    assert_int_equal(grove_count_near(&things, CAIRN_PLACED_GROUND, middle, 1000), 6);
    assert_int_equal(grove_count_near(&things, CAIRN_PLACED_SCENERY, middle, 1000), 7);
    assert_int_equal(grove_count_near(&things, CAIRN_PLACED_SCENERY, middle, 5.001F), 7);
    assert_in_range(grove_count_near(&things, CAIRN_PLACED_TREE, middle, 1000), 11, 12);

    const cairn_placement* den = only_one(&things, CAIRN_PLACED_SPAWNER);
    const cairn_vec2 outside =
        cairn_vec2_add(den->position, cairn_vec2_scale(cairn_vec2_from_angle(den->facing), 9));
    const cairn_forest_cell beyond = cairn_forest_get(forest, area.x + (int32_t)roundf(outside.x / 16),
                                                      area.y + (int32_t)roundf(outside.y / 16));
    assert_string_equal(beyond.piece->id, "lane_end");
    assert_int_equal(grove_count_near(&things, CAIRN_PLACED_TRAIL, den->position, 0.6F), 2);

    const cairn_vec2 clearing = only_one(&things, CAIRN_PLACED_SOUND)->position;
    cairn_placements around = grove_gather(
        forest, (cairn_tile_area){area.x - 1, area.y - 1, area.width + 2, area.height + 2}, area.x, area.y);
    assert_int_equal(grove_count_near(&around, CAIRN_PLACED_TREE, clearing, 25), 0);
    cairn_placements_free(&around);
    cairn_placements_free(&things);
}

TEST(a_landmark_turns_as_a_whole_and_each_cell_holds_what_stands_in_it)
{
    grove loaded = grove_load(FILLERS MANOR LEVEL("landmarks: {manor: {one_in: 200, spacing: 5}}"));
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){.seed = 4});
    cairn_landmark_site sites[MOST_SITES];
    const cairn_tile_area area = {-1000000, 999900, 120, 120};
    const uint32_t count = cairn_tile_world_landmarks(cairn_forest_world(forest), area, sites, MOST_SITES);
    assert_in_range(count, 40, MOST_SITES);
    uint32_t orientations = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_forest_cell cell = cairn_forest_get(forest, sites[i].area.x + 1, sites[i].area.y + 1);
        assert_true(cell.is_landmark && cell.piece->density == 2);
        assert_string_equal(cell.piece->title, "The old manor");
        assert_string_equal(cairn_forest_describe(forest)->edges[cell.edges[CAIRN_NORTH]].name, "landmark");
        orientations |= cairn_orientation_bit(cell.orientation);
        assert_is_manor(forest, cell.area);
    }
    assert_int_equal(orientations, CAIRN_ANY_TURN_OR_FLIP);
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

TEST(a_label_gives_a_title_or_else_the_id)
{
    grove loaded = grove_load(FILLERS MANOR "  well: {" WOOD_SIDES "}\n");
    assert_string_equal(cairn_landmark_title(loaded.registry, cairn_name_of("manor")), "The old manor");
    assert_string_equal(cairn_landmark_title(loaded.registry, cairn_name_of("well")), "well");
    assert_null(cairn_landmark_title(loaded.registry, cairn_name_of("plain")));
    grove_unload(&loaded);
}

// Those of that id within `reach` cells of the start, each way.
static uint32_t count_sites(cairn_forest* forest, const char* id, int32_t reach)
{
    cairn_landmark_site sites[MOST_SITES];
    const cairn_tile_area area = {-reach, -reach, 2 * reach + 1, 2 * reach + 1};
    const uint32_t count = cairn_tile_world_landmarks(cairn_forest_world(forest), area, sites, MOST_SITES);
    assert_true(count <= MOST_SITES);
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; i++) {
        found += strcmp(cairn_forest_describe(forest)->landmarks[sites[i].kind].id, id) == 0 ? 1 : 0;
    }
    return found;
}

TEST(a_groups_landmarks_share_its_frequency_by_weight_but_for_one_with_its_own_rule)
{
    grove loaded = grove_load(
        FILLERS RARE LEVEL("landmarks: {rare: {one_in: 300}, tower: {required: {least: 6, most: 9}}}"));
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){.seed = 1});
    // 401 x 401 cells make 536 landmarks.
    assert_in_range(count_sites(forest, "well", 200), 340, 460);
    assert_in_range(count_sites(forest, "shrine", 200), 100, 170);
    assert_int_equal(count_sites(forest, "unseen", 200), 0);
    assert_int_equal(count_sites(forest, "tower", 200), 1);
    assert_int_equal(count_sites(forest, "tower", 9), 1);
    assert_int_equal(count_sites(forest, "tower", 4), 0);
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

TEST(a_groups_count_is_dealt_exactly_and_one_of_them_is_the_required_one)
{
    grove loaded = grove_load(FILLERS RARE LEVEL(
        "landmarks: {rare: {count: 7, distance: {least: 15, most: 30}, required: {most: 6}}}"));
    uint32_t near_shrines = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){.seed = seed});
        const uint32_t wells = count_sites(forest, "well", 60);
        assert_in_range(wells, 4, 5);
        assert_int_equal(wells + count_sites(forest, "shrine", 60) + count_sites(forest, "tower", 60), 7);
        assert_int_equal(count_sites(forest, "well", 6) + count_sites(forest, "shrine", 6) +
                             count_sites(forest, "tower", 6),
                         1);
        near_shrines += count_sites(forest, "shrine", 6);
        cairn_forest_destroy(forest);
    }
    assert_in_range(near_shrines, 1, 15);
    grove_unload(&loaded);
}

TEST(a_level_adds_a_landmark_with_its_own_marker_to_those_that_it_inherits)
{
    grove loaded = grove_load(
        FILLERS RARE "levels:\n"
                     "  base: {tiles: {groups: [all], landmarks: {well: {count: 1, required: {most: 8}}}}}\n"
                     "  woods: {extends: base, tiles: {landmarks: {shrine: {required: {most: 8}}}}}\n");
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){0});
    cairn_placements things = grove_gather(forest, (cairn_tile_area){-8, -8, 17, 17}, 0, 0);
    assert_int_equal(grove_count_near(&things, CAIRN_PLACED_LANDMARK, cairn_vec2_make(0, 0), 8.01F * 16), 2);
    for (uint32_t i = 0; i < things.count; i++) {
        assert_int_equal(cairn_name_equals(things.items[i].label, cairn_name_of("shrine")),
                         cairn_name_equals(things.items[i].preset, cairn_name_of("hoot")));
    }
    cairn_placements_free(&things);
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

static const char two_promises[] =
    FILLERS RARE LEVEL("width: 60, height: 60, border: {tile: plain}, landmarks: {well: {count: 2}, tower: "
                       "{required: {least: 20, most: 25}}}");

TEST(another_size_keeps_the_landmarks_that_fit_and_tells_of_the_rest)
{
    grove loaded = grove_load(two_promises);
    cairn_forest* forest = grove_plant(&loaded, (cairn_forest_def){.is_endless = true});
    assert_int_equal(count_sites(forest, "well", 60), 2);
    assert_int_equal(count_sites(forest, "tower", 25), 1);
    cairn_forest_destroy(forest);

    const cairn_forest_def def = {
        .level = cairn_name_of("woods"), .width = 12, .height = 12, .content = loaded.content};
    cairn_report report = {0};
    assert_int_equal(cairn_forest_create((cairn_allocator){0}, loaded.registry, &def, &forest, &report),
                     CAIRN_OK);
    grove_hear(&loaded, &report);
    assert_string_equal(
        cairn_text_string(&loaded.messages),
        "9:117: note: at this size, level 'woods' has no room for the landmark 'tower' that it asks for\n");
    assert_int_equal(count_sites(forest, "well", 60), 2);
    assert_int_equal(count_sites(forest, "tower", 60), 0);
    cairn_forest_destroy(forest);
    grove_unload(&loaded);
}

TEST(any_allocation_may_fail)
{
    grove loaded = grove_load(two_promises);
    const cairn_forest_def def = {.level = cairn_name_of("woods"), .width = 12, .height = 12};
    bool has_failed = true;
    for (uint64_t fail_at = 1; has_failed; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        cairn_forest* forest = NULL;
        const cairn_status status =
            cairn_forest_create(counting_allocator(&counts), loaded.registry, &def, &forest, NULL);
        has_failed = counts.calls >= fail_at;
        assert_true(status == CAIRN_OK || (has_failed && status == CAIRN_OUT_OF_MEMORY && forest == NULL));
        assert_true(status != CAIRN_OK || count_sites(forest, "well", 60) == 2);
        cairn_forest_destroy(forest);
        assert_int_equal(counts.bytes, 0);
    }
    grove_unload(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landmark_turns_as_a_whole_and_each_cell_holds_what_stands_in_it),
        cmocka_unit_test(a_label_gives_a_title_or_else_the_id),
        cmocka_unit_test(a_groups_landmarks_share_its_frequency_by_weight_but_for_one_with_its_own_rule),
        cmocka_unit_test(a_groups_count_is_dealt_exactly_and_one_of_them_is_the_required_one),
        cmocka_unit_test(a_level_adds_a_landmark_with_its_own_marker_to_those_that_it_inherits),
        cmocka_unit_test(another_size_keeps_the_landmarks_that_fit_and_tells_of_the_rest),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
