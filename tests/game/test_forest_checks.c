// What a designer is told of tiles, landmarks and levels.
#include "grove.h"
#include "support/counting_allocator.h"

// The tile's extra fields are on line 2, the landmark's on line 4, and the level's on line 6.
#define WITH_ALL(tile, landmark, level)                                                           \
    "tiles: {plain: {group: all, " ALL_WOOD ",\n " tile "}}\n"                                    \
    "landmarks: {base: {abstract: true, " WOOD_SIDES "}, hut: {extends: base,\n " landmark "}}\n" \
    "levels: {woods: {tiles: {groups: [all],\n " level "}}}\n"
#define HUT "landmarks: {hut: {one_in: 100}}"
#define WITH_TILE(tile) WITH_ALL(tile, "", HUT)
#define WITH_LANDMARK(landmark) WITH_ALL("", landmark, HUT)
#define WITH_LEVEL(level) WITH_ALL("", "", level)
#define GATE(fields) "}, gate: {" fields ", edges: {north: road, east: wood, south: wood, west: wood}"

typedef struct told {
    const char* content;
    const char* message;
} told;

static grove load_and_survey(const char* text)
{
    grove loaded = grove_load(text);
    if (loaded.status == CAIRN_OK) {
        cairn_report report = {0};
        loaded.status = cairn_forest_survey((cairn_allocator){0}, loaded.content, &report);
        grove_hear(&loaded, &report);
    }
    return loaded;
}

static void assert_each_told(const told* cases, uint32_t count, grove (*load)(const char* text))
{
    for (uint32_t i = 0; i < count; i++) {
        grove loaded = load(cases[i].content);
        const char* messages = cairn_text_string(&loaded.messages);
        assert_contains(messages, cases[i].message);
        assert_int_equal(loaded.status == CAIRN_OK, strstr(messages, ": error: ") == NULL);
        grove_unload(&loaded);
    }
}

TEST(each_fault_in_what_a_tile_or_landmark_holds_has_its_place_and_cause)
{
    static const told cases[] = {
        {WITH_TILE("scenery: [{preset: fur}]"), "did you mean 'fir'?"},
        {WITH_TILE("scenery: [{preset: fir, at: [0, 9]}]"),
         "2:31: error: [0, 9] is outside the tile, which runs from -8 to 8 m each way"},
        {WITH_ALL("keep_clear: [{at: [5, 0]}]", "", "tile_size: 8"),
         "2:21: error: [5, 0] is outside the tile"},
        {WITH_TILE("spawners: [{preset: fir}]"), "2:22: error: preset 'fir' needs the 'spawner' system"},
        {WITH_TILE("sounds: [{preset: den}]"), "2:20: error: preset 'den' needs the 'sound' system"},
        {WITH_TILE("trails: [{preset: moss, through: [[0, 0]]}]"),
         "2:26: error: a trail needs at least two points"},
        {WITH_TILE("trails: [{preset: moss, through: [[3e38, 0], [-3e38, 0]]}]"), "is outside the tile"},
        {WITH_TILE("scatter: [{presets: []}]"), "2:13: error: a scatter needs at least one preset"},
        {WITH_TILE("scatter: [{presets: [fir], scale: [2, 1]}]"), "2:37: error: scale is [least, greatest]"},
        {WITH_TILE("scatter: [{presets: [fir], count: 500}]"), "2:36: warning: only about"},
        {WITH_TILE("scatter: [{presets: [moss], count: 2000}]"),
         "1:9: error: tile 'plain' holds more than 2000 things"},
        {WITH_LANDMARK("width: 2, scenery: [{preset: fir, at: [15, 9]}]"),
         "4:41: error: [15, 9] is outside the landmark, which runs from -8 to 8 m in y"},
        {WITH_LANDMARK("width: 2, scatter: [{presets: [fir], count: 500}]"), "4:46: warning: only about"},
        {WITH_LANDMARK("width: 3, edges: {south: [wood, wood]}"),
         "4:20: error: the south side is 3 cells long, but has 2 edges"},
        {WITH_LANDMARK("edges: {east: []}"), "4:10: error: the east side is 1 cell long, but has 0 edges"},
        {WITH_LANDMARK("edges: {east: wood}"), "4:16: error: 'east' must be a list"},
    };
    assert_each_told(cases, CAIRN_COUNT_OF(cases), grove_load);
}

TEST(a_landmark_with_a_faulty_side_is_not_also_said_to_fit_nowhere)
{
    grove loaded = grove_load(WITH_LANDMARK("edges: {east: []}"));
    const char* messages = cairn_text_string(&loaded.messages);
    assert_contains(messages, "has 0 edges");
    assert_string_equal(strchr(messages, '\n'), "\n");
    grove_unload(&loaded);
}

TEST(each_fault_in_a_level_has_its_place_and_cause)
{
    static const told cases[] = {
        {WITH_ALL("scenery: [{preset: fir}]", "", "start: {tile: plain, at: [1, 0]}"),
         "6:28: error: the start is within 1 m of the 'fir'"},
        {WITH_LEVEL("border: {wall: moss}"), "6:17: error: preset 'moss' needs the 'obstacle' system"},
        {WITH_LEVEL("height: 5"), "6:10: error: give both 'width' and 'height', or neither"},
        {"levels: {woods: {tiles: {groups: [all]}}}", "1:10: error: level 'woods' has no tiles"},
        {"levels: {woods: }", "1:10: error: level 'woods' needs"},
        {WITH_LEVEL("landmarks: {hutt: {one_in: 99}}"),
         "6:14: error: there is no landmark or group named 'hutt'; did you mean 'hut'?"},
        {WITH_LEVEL("landmarks: {rare: {one_in: 99}}"), "6:14: error: the group 'rare' has no landmark"},
        {WITH_ALL("", "group: rare}, rare: {extends: base", "landmarks: {rare: {one_in: 99}}"),
         "6:14: error: 'rare' is both a landmark and a group"},
        {WITH_LEVEL("landmarks: {hut: {spacing: 9}}"), "6:14: warning: 'hut' is never placed"},
        {WITH_LEVEL("landmarks: {hut: {one_in: 99, count: 2}}"),
         "6:39: error: give either 'one_in' or 'count'"},
        {WITH_LEVEL("landmarks: {hut: {one_in: 99, spacing: 20}}"),
         "6:28: warning: a spacing of 20 leaves room for only about one in 800 cells"},
        {WITH_LEVEL("landmarks: {hut: {one_in: 2, spacing: 0}}"), "only about one in 8 cells"},
        {WITH_ALL("", "width: 6, height: 6", "landmarks: {hut: {one_in: 50}}"),
         "only about one in 162 cells"},
        {WITH_LEVEL("landmarks: {hut: {count: 2}}"), "6:27: error: in an endless level a count needs"},
        {WITH_LEVEL("landmarks: {hut: {required: {least: 2}}}"), "6:38: error: 'required' needs a 'most'"},
        {WITH_LEVEL("landmarks: {hut: {required: {least: 9, most: 5}}}"),
         "6:38: error: 'least' is 9, which is more than 'most', 5"},
    };
    assert_each_told(cases, CAIRN_COUNT_OF(cases), grove_load);
}

TEST(a_misspelt_rule_is_told_along_with_other_faults_but_a_faulty_landmark_is_not_called_unknown)
{
    grove loaded = grove_load(WITH_ALL("", "width: 0", "landmarks: {hut: {one_in: 99}, barn: {one_in: 99}}"));
    const char* messages = cairn_text_string(&loaded.messages);
    assert_contains(messages, "4:9: error: ");
    assert_contains(messages, "there is no landmark or group named 'barn'");
    assert_null(strstr(messages, "'hut'"));
    grove_unload(&loaded);
}

TEST(a_level_that_cannot_be_made_is_an_error_that_names_the_edges_needed)
{
    static const told cases[] = {
        {WITH_ALL("weight: 0", "", ""), "5:10: error: level 'woods': no endless world exists: cell ("},
        {WITH_ALL(GATE("weight: 1"), "", "start: {tile: gate}"),
         "5:10: error: level 'woods': no endless world exists: cell (0, -1) needs a tile with south: road\n"},
        {WITH_ALL(GATE("weight: 1"), "", "start: {tile: gate}, width: 9, height: 9"),
         "5:10: error: level 'woods': no 9x9 world exists: cell (0, -1) needs a tile with south: road\n"},
        {WITH_ALL("weight: 0" GATE("group: all, may_turn: no"), "", ""),
         "5:10: error: level 'woods': no endless world exists: every way to fill the 3x3 cells"},
        {WITH_LANDMARK("edges: {east: [brook]}"),
         "6:14: error: level 'woods': landmark 'hut' can lie nowhere: with its north-west cell at (0, 0), "
         "cell (1, 0) needs a tile with west: brook\n"},
        {WITH_ALL("", "edges: {east: [brook]}", "landmarks: {hut: {required: {most: 9}}}"),
         "needs a tile with west: brook\n"},
        {WITH_LEVEL("width: 9, height: 9, landmarks: {hut: {required: {least: 20, most: 30}}}"),
         "6:35: error: level 'woods': landmark 'hut' found no room from 20 to 30 cells from the start in a "
         "9x9 world"},
        {WITH_LEVEL("landmarks: {hut: {count: 50, spacing: 9, distance: {most: 10}}}"),
         "6:14: error: level 'woods': landmark 'hut' found no room from 0 to 10 cells"},
    };
    assert_each_told(cases, CAIRN_COUNT_OF(cases), grove_load);
}

TEST(the_survey_says_which_tiles_can_never_be_placed_and_why)
{
    static const told cases[] = {
        {WITH_TILE(GATE("group: all, may_turn: no")),
         "2:53: warning: tile 'gate' can never be placed in level 'woods': nothing matches its north edge; "
         "add a tile with south: road\n"},
        {WITH_TILE(GATE("group: all, may_turn: no") "}, ford: {group: all, may_turn: no, edges: {north: "
                                                    "brook, east: wood, south: road, west: wood}"),
         "tile 'gate' can never be placed in level 'woods': only such tiles match its north edge"},
        {WITH_TILE(GATE("group: all, weight: 0")),
         "2:5: note: tile 'gate' is never placed in level 'woods': its weight"},
        {WITH_TILE(GATE("group: rare")),
         "2:5: note: tile 'gate' is never placed: it is in no level's groups"},
        {WITH_LEVEL(""), "note: landmark 'hut' is never placed: no level lists it"},
    };
    assert_each_told(cases, CAIRN_COUNT_OF(cases), load_and_survey);
}

TEST(sound_content_is_told_nothing)
{
    grove loaded = load_and_survey(WITH_ALL("}, camp: {" ALL_WOOD, "", "start: {tile: camp}, " HUT));
    assert_string_equal(cairn_text_string(&loaded.messages), "");
    grove_unload(&loaded);
}

// Roads and brooks run straight, and can neither bend nor cross.
#define NO_BRIDGE(more)                                               \
    "levels: {woods: {tiles: {groups: [all]}}}\n"                     \
    "tiles:\n"                                                        \
    "  plain: {group: all, " ALL_WOOD "}\n"                           \
    "  lane: {extends: plain, edges: {north: road, south: road}}\n"   \
    "  lane_end: {extends: plain, edges: {north: road}}\n"            \
    "  beck: {extends: plain, edges: {north: brook, south: brook}}\n" \
    "  spring: {extends: plain, edges: {north: brook}}\n" more

TEST(only_the_survey_names_the_tile_that_a_set_most_lacks_and_adding_it_helps)
{
    grove loaded = grove_load(NO_BRIDGE(""));
    assert_string_equal(cairn_text_string(&loaded.messages), "");
    grove_unload(&loaded);

    loaded = load_and_survey(NO_BRIDGE(""));
    const char* messages = cairn_text_string(&loaded.messages);
    assert_contains(messages, "1:10: warning: level 'woods' backtracks ");
    assert_contains(messages, "add a tile with north: road, east: road\n");
    assert_int_equal(loaded.status, CAIRN_OK);
    grove_unload(&loaded);

    loaded = load_and_survey(NO_BRIDGE("  bend: {extends: plain, edges: {north: road, east: road}}\n"));
    assert_null(strstr(cairn_text_string(&loaded.messages), "with north: road, east: road\n"));
    grove_unload(&loaded);
}

TEST(a_lack_that_is_seldom_felt_is_only_a_note)
{
    grove loaded = load_and_survey(NO_BRIDGE("  meadow: {extends: plain, weight: 12}\n"));
    assert_contains(cairn_text_string(&loaded.messages), "1:10: note: level 'woods' backtracks ");
    assert_null(strstr(cairn_text_string(&loaded.messages), "warning"));
    grove_unload(&loaded);
}

TEST(two_landmarks_that_must_flank_a_cell_name_the_tile_that_it_needs)
{
    // In so small a level the huts can only lie one cell apart.
    grove loaded = grove_load("tiles:\n"
                              "  plain: {group: all, " ALL_WOOD "}\n"
                              "  lane_end: {extends: plain, edges: {north: road}}\n"
                              "landmarks: {hut: {may_turn: no, edges: {north: [wood], east: [road], south: "
                              "[wood], west: [road]}}}\n"
                              "levels: {woods: {tiles: {groups: [all], width: 5, height: 3,\n"
                              "  landmarks: {hut: {count: 2, spacing: 0}}}}}\n");
    assert_contains(cairn_text_string(&loaded.messages), "6:15: error: level 'woods': landmark 'hut' ");
    assert_contains(cairn_text_string(&loaded.messages), "needs a tile with east: road, west: road\n");
    grove_unload(&loaded);
}

TEST(the_survey_finds_rules_that_fail_only_on_some_seeds)
{
    // The seed picks which of the group is the required one, and the hall is too wide for the level.
    grove loaded = load_and_survey(
        WITH_ALL("", "group: rare, weight: 3}, hall: {extends: base, group: rare, width: 4, height: 4",
                 "width: 5, height: 5, landmarks: {rare: {required: {most: 9}}}"));
    assert_contains(cairn_text_string(&loaded.messages), "6:35: error: with seed ");
    assert_contains(cairn_text_string(&loaded.messages), "landmark 'hall' found no room");
    assert_int_equal(loaded.status, CAIRN_BAD_INPUT);
    grove_unload(&loaded);
}

TEST(any_allocation_of_the_survey_may_fail)
{
    grove loaded = grove_load(WITH_ALL(GATE("group: all, may_turn: no"), "", "width: 3, height: 3"));
    bool has_failed = true;
    for (uint64_t fail_at = 1; has_failed; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        const cairn_status status = cairn_forest_survey(counting_allocator(&counts), loaded.content, NULL);
        has_failed = counts.calls >= fail_at;
        assert_true(status == CAIRN_OK || (has_failed && status == CAIRN_OUT_OF_MEMORY));
        assert_int_equal(counts.bytes, 0);
    }
    grove_unload(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_in_what_a_tile_or_landmark_holds_has_its_place_and_cause),
        cmocka_unit_test(a_landmark_with_a_faulty_side_is_not_also_said_to_fit_nowhere),
        cmocka_unit_test(each_fault_in_a_level_has_its_place_and_cause),
        cmocka_unit_test(
            a_misspelt_rule_is_told_along_with_other_faults_but_a_faulty_landmark_is_not_called_unknown),
        cmocka_unit_test(a_level_that_cannot_be_made_is_an_error_that_names_the_edges_needed),
        cmocka_unit_test(the_survey_says_which_tiles_can_never_be_placed_and_why),
        cmocka_unit_test(sound_content_is_told_nothing),
        cmocka_unit_test(only_the_survey_names_the_tile_that_a_set_most_lacks_and_adding_it_helps),
        cmocka_unit_test(a_lack_that_is_seldom_felt_is_only_a_note),
        cmocka_unit_test(two_landmarks_that_must_flank_a_cell_name_the_tile_that_it_needs),
        cmocka_unit_test(the_survey_finds_rules_that_fail_only_on_some_seeds),
        cmocka_unit_test(any_allocation_of_the_survey_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
