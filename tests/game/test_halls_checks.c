// What a designer is told of rooms, plans, populations and their levels.
#include "grove.h"
#include "halls_kits.h"

#include <cairn/game.h>

#define WITH_ALL(cell, porch, nodes, level, more)                                                           \
    HALLS_KITS                                                                                              \
    "rooms:\n  cell: {" cell "}\n  porch: {size: [10, 10], " porch "}\n"                                    \
    "floor_plans: {plan: {start: a, exit: z, nodes: {\n"                                                    \
    "  a: {rooms: [porch]}, m: {after: a, rooms: [cell]}, z: {after: m, rooms: [porch]},\n  " nodes "}}}\n" \
    "levels: {halls: {rooms: {plan: plan, kit: plain, " level "}}}\n" more
#define SQUARE "size: [10, 10], "
#define ENDS "size: [10, 10], doors: {n: {side: north, at: 5}, s: {side: south, at: 5}}, "
#define WITH_CELL(cell) WITH_ALL(cell, "", "", "", "")
#define WITH_NODE(nodes) \
    WITH_ALL(SQUARE, "", nodes, "key: moss, locked_door: moss, floors: 3, stairs_down: moss", "")
#define WITH_LEVEL(level) WITH_ALL(SQUARE, "", "", level, "")
#define WITH_GROUP(group) WITH_ALL(SQUARE, "", "", "", "populations: {all: {groups: {g: {" group "}}}}")
#define WITH_STAIRS(porch, level) WITH_ALL(SQUARE, porch, "", level, "")
#define SAFE "---\npresets: {safe: {systems: {place: , lock: }}}"
#define ROWS(rows) "shape: @\"" rows "\""

TEST(each_fault_in_an_outline_has_its_place_and_cause)
{
    static const grove_told cases[] = {
        {WITH_CELL(SQUARE ROWS("##")), "exactly one of 'size' and 'shape'"},
        {WITH_CELL("size: [@8.5, 8]"), "whole metres, from 2 to 64"},
        {WITH_CELL("size: [@5, 5]"), "has no place for a door"},
        {WITH_CELL(ROWS("###### ######")), "start it with | to keep its lines"},
        {WITH_CELL(ROWS("######\\n##\\u00e9###")), "row 2 of the shape has '\xc3\xa9' at column 3"},
        {WITH_CELL(ROWS("######\\t\\n\\t######")), "row 2 of the shape has a tab"},
        {WITH_CELL(ROWS("######..##\\n######..##")), "is in pieces"},
        {WITH_CELL(ROWS("#######\\n#######\\n######.\\n######.")), "is 1 long"},
        {WITH_CELL(ROWS("#DDD###\\n#######\\n#######")),
         "door at row 1, column 2 of the shape must be at least 4"},
        {WITH_CELL(ROWS("DDDD###\\n#######\\n#######")), "with a # between them and each corner"},
        {WITH_CELL(SQUARE "doors: {a: {side: east, at: @2}}"), "no east wall runs straight from 0 to 4 m"},
        {WITH_CELL(SQUARE "doors: {a: {side: east, at: @4.5}}"), "has its middle at a whole metre"},
        {WITH_CELL(SQUARE "from_depth: 1, tags: [@\"\"]"), "a tag cannot be empty"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
}

TEST(each_thing_that_is_out_of_place_is_named)
{
    static const grove_told cases[] = {
        {WITH_CELL(SQUARE "furniture: {a: {preset: moss, at: [@11, 3]}}"),
         "the 'moss' at [11, 3] is off the room's floor, whose box runs from [0, 0] to [10, 10]"},
        {WITH_CELL(ENDS "furniture: {a: {preset: fir, at: [@5, 5], repeat: [3, 1], step: [2.1, 0]}}"),
         "the 'fir' at [9.2, 5] reaches into a column or a wall"},
        {WITH_CELL(ENDS "furniture: {a: {preset: fence, at: [@0.7, 5], turn: 90, askew: 30}}"),
         "reaches into"},
        {WITH_CELL(ENDS "furniture: {a: {preset: fir, at: [5, 5], repeat: [@3, 1]}}"), "give them a 'step'"},
        {WITH_CELL(ENDS "furniture: {a: {preset: fir, at: [3, 5], repeat: [@1.5, 1], step: [1, 0]}}"),
         "'repeat' must be two whole numbers"},
        {WITH_CELL(ENDS "key_spots: [[@0.2, 5]]"), "the key spot at [0.2, 5] reaches into"},
        {WITH_CELL(ENDS "population_spots: [[@5, 1.5]]"),
         "is in the doorway that may open in the north wall at [5, 0]"},
        {WITH_CELL(ENDS "scatter: {a: {presets: [fir], count: [@3, 2]}}"), "'count' is [least, most]"},
        {WITH_CELL(ENDS "scatter: {a: {@presets: []}}"), "needs at least one preset"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
}

#define FENCES(count) "furniture: {a: {preset: fence, at: [@1.5, 5], repeat: [" count ", 1], step: [2.3, 0]}}"

TEST(furniture_that_blocks_a_way_is_named)
{
    static const grove_told cases[] = {
        {WITH_CELL(ENDS "furniture: {a: {preset: fir, at: [@6, 8]}}"),
         "the 'fir' at [6, 8] blocks the doorway that may open in the south wall at [5, 10]"},
        {WITH_CELL(SQUARE "furniture: {a: {preset: fir, at: [@1, 5]}}"), "may open in the west wall"},
        {WITH_CELL(ENDS FENCES("4")), "keeps a walker of radius 0.5 m from the part of the room around"},
        {WITH_CELL(ENDS "walker_radius: 0.9, furniture: {a: {preset: fence, at: [@1.5, 5], repeat: [2, 1], "
                        "step: [2.2, 0], mirror: x, scale: 0.6}}"),
         "a walker of radius 0.9 m"},
        {WITH_CELL(ENDS "key_spots: [[1, 1]], furniture: {a: {preset: fir, at: [@1.8, 1.8], scale: 1.6}}"),
         "the 'fir' at [1.8, 1.8] keeps a walker of radius 0.5 m from the key spot at [1, 1]"},
        {WITH_CELL(ENDS "population_spots: [[3, 5]], furniture: {a: {preset: fir, at: [@3.4, 5]}}"),
         "from the population spot at [3, 5]"},
        {WITH_CELL(
             "size: [6, 10], doors: {n: {side: north, at: 3}, s: {side: south, at: 3}}, "
             "furniture: {a: {preset: fence, at: [@1.5, 2.1], mirror: x, scale: 1}}, walker_radius: 0.6"),
         "from the doorway that may open in the north wall at [3, 0]"},
        {WITH_STAIRS("furniture: {a: {preset: fir, at: [@7.7, 5], scale: 0.5}}", ""),
         "from the stairs' landing at [8, 5]"},
        {WITH_STAIRS("stairs: {at: [@2.2, 5]}", "goal: fir"), "the 'fir' at [2.2, 5] blocks the doorway"},
        {WITH_STAIRS("stairs: {at: [@7.5, 5]}", "stairs_up: moss, goal: moss"),
         "landing at [10.5, 5] is off"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
}

TEST(furniture_that_leaves_a_way_is_not_blamed)
{
    static const char* const cases[] = {
        WITH_CELL(ENDS "furniture: {a: {preset: fence, at: [1.5, 5], repeat: [3, 1], step: [2.3, 0]}}"),
        WITH_CELL(
            SQUARE
            "furniture: {a: {preset: fir, at: [1, 5], gives_way: true}, b: {preset: moss, at: [5, 1]}}"),
        WITH_CELL("shape: \"\\n#DDDD#  \\n######\\n######\\n######\\n#DDDD#\\n\\n\""),
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        grove loaded = grove_load(cases[i]);
        assert_string_equal(cairn_text_string(&loaded.messages), "");
        grove_unload(&loaded);
    }
}

TEST(each_fault_in_a_plan_is_told_at_its_node)
{
    static const grove_told cases[] = {
        {WITH_NODE("wing: {type: branch, after: m, rooms: [@cel]}"), "tag 'cel'; did you mean 'cell'?"},
        {WITH_NODE("wing: {type: branch, after: m, rooms: [cell]}, b: {after: @wign, rooms: [cell]}"),
         "no node named 'wign'; did you mean 'wing'?"},
        {WITH_NODE("@b: {rooms: [cell]}"), "needs 'after'"},
        {WITH_NODE("b: {after: @b, rooms: [cell]}"), "from node 'b' leads back to it"},
        {WITH_NODE("b: {after: @b, rooms: [cell], from_depth: 9}, c: {after: b, rooms: [cell]}"),
         "from node 'b' leads back to it"},
        {WITH_NODE("b: {after: @c, rooms: [cell]}, c: {after: b, rooms: [cell]}"),
         "from node 'b' leads back to it"},
        {WITH_NODE("b: {after: m, to: @a, rooms: [cell]}"), "only a node of 'type: loop' has 'to'"},
        {WITH_NODE("b: {after: m, rooms: [cell], count: [@1, 2]}"), "give it 'type: branch'"},
        {WITH_NODE("b: {after: m, @rooms: []}"), "at least one id, kind or tag"},
        {WITH_NODE("b: {after: m, rooms: [cell], length: [@3, 2]}"), "'length' is [least, most]"},
        {WITH_NODE("b: {after: m, rooms: [cell], from_depth: 3, to_depth: @2}"),
         "no floor is from depth 3 to depth 2"},
        {WITH_NODE("@b: {after: m, rooms: [cell], key_in: b, from_depth: 2}"),
         "at depth 2, node 'b': its key lies in"},
        {WITH_NODE("k: {after: a, rooms: [cell], to_depth: 2}, b: {after: m, rooms: [cell], key_in: @k}"),
         "at depth 3, node 'k' holds a key, but is not on this floor"},
        {WITH_ALL(SQUARE, "", "@b: {type: branch, after: m, rooms: [big], count: [2, 2]}", "",
                  "---\nrooms: {big: {size: [40, 40], may_turn: no, doors: {n: {side: north, at: 20}}}}"),
         "at depth 1, node 'b' could not be laid out"},
        {HALLS_KITS "rooms: {cell: {size: [9, 9], from_depth: 2}}\n"
                    "floor_plans: {plan: {start: a, exit: a, nodes: {a: {@rooms: [cell], length: [2, 2]}}}}\n"
                    "levels: {halls: {rooms: {plan: plan, kit: plain}}}",
         "at depth 1, every room that node 'a' asks for belongs on other floors"},
        {"rooms: {cell: {size: [9, 9]}}\nfloor_plans: {plan: {start: a, exit: @a, nodes: {a: {rooms: "
         "[cell]}}}}",
         "cannot start and end in one room"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
}

TEST(each_fault_in_a_level_or_a_population_has_its_place_and_cause)
{
    static const grove_told cases[] = {
        {WITH_LEVEL("floors: @2"), "a level of 2 floors needs 'stairs_down'"},
        {WITH_LEVEL("key: @fir"), "a key cannot be an obstacle"},
        {WITH_LEVEL("door: @fence"), "warning: 'fence' is an obstacle with no sensor"},
        {WITH_LEVEL("locked_door: @fence"), "warning: 'fence' is an obstacle with no sensor"},
        {WITH_CELL(SQUARE "door: @fence"), "warning: 'fence' is an obstacle with no sensor"},
        {WITH_LEVEL("door: @safe") SAFE, "warning: 'safe' has a lock, but no key is placed for it"},
        {WITH_LEVEL("locked_door: safe, key: @moss") SAFE, "'moss' lacks the system 'key'"},
        {WITH_LEVEL("from_depth: {@0: {kit: other}}"), "there is none at depth 0"},
        {WITH_LEVEL("from_depth: {@4: {kit: other}}"), "warning: this changes nothing"},
        {WITH_ALL(SQUARE, "", "", "", "---\nlevels: {bare: {rooms: {plan: @plan}}}"), "needs a 'kit'"},
        {WITH_ALL(SQUARE, "", "b: {after: m, rooms: [cell], key_in: a}", "key: moss, locked_door: moss",
                  "---\nlevels: {bare: {rooms: {plan: @plan, kit: plain}}}"),
         "needs 'locked_door' and 'key'"},
        {"levels: {@empty: {rooms: {floors: 2}}}", "needs exactly one of 'tiles'"},
        {WITH_GROUP("@presets: {den: 0}"), "a preset whose weight is more than 0"},
        {WITH_GROUP("presets: {@dne: 1}"), "did you mean 'den'?"},
        {WITH_GROUP("presets: {den: 1}, rooms: [passage, @porsh]"), "did you mean 'porch'?"},
        {WITH_GROUP("presets: {den: 1}, nodes: [@attic]"), "no plan has a node named 'attic'"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
}

TEST(any_allocation_of_the_checks_may_fail)
{
    static const char text[] = WITH_ALL(ENDS "furniture: {a: {preset: box, at: [3, 5]}}", "", "", "",
                                        "presets: {box: {systems: {place: , obstacle: }}}\n"
                                        "populations: {all: {groups: {g: {presets: {box: 1}}}}}");
    grove_assert_survives_any_failure(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_in_an_outline_has_its_place_and_cause),
        cmocka_unit_test(each_thing_that_is_out_of_place_is_named),
        cmocka_unit_test(furniture_that_blocks_a_way_is_named),
        cmocka_unit_test(furniture_that_leaves_a_way_is_not_blamed),
        cmocka_unit_test(each_fault_in_a_plan_is_told_at_its_node),
        cmocka_unit_test(each_fault_in_a_level_or_a_population_has_its_place_and_cause),
        cmocka_unit_test(any_allocation_of_the_checks_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
