// What a designer is told of routes.
#include "grove.h"
#include "halls_kits.h"
#include "route_presets.h"

#define WITH_ALL(tile, landmark)                                                   \
    ROUTE_PRESETS "tiles: {plain: {group: all, " ALL_WOOD ",\n " tile "}}\n"       \
                  "landmarks: {hut: {width: 2, " WOOD_SIDES ",\n " landmark "}}\n" \
                  "levels: {woods: {tiles: {groups: [all], landmarks: {hut: {one_in: 200}}}}}\n"
#define WITH_TILE(tile) WITH_ALL(tile, "")
#define ROUTE(fields) "routes: {beat: {" fields "}}, "
#define ACROSS(far) ROUTE("waypoints: [{at: [0, -5]}, {at: " far "}]")
#define FOR(preset) "spawners: [{preset: " preset ", at: [0, -6], route: beat}], "
// Two rails from side to side, with 1.5 m between them.
#define RAILS "scenery: [{preset: rail, at: [-4.25, 0]}, {preset: rail, at: [4.25, 0]}]"
#define PEN(at)                                                                                              \
    "scenery: [{preset: fence, at: [4, 3]}, {preset: fence, at: [4, 5]}, {preset: fence, at: [3, 4], turn: " \
    "90}, "                                                                                                  \
    "{preset: fence, at: [5, 4], turn: 90}" at "]"

#define WITH_ROOM(room, group)                                                                    \
    ROUTE_PRESETS HALLS_KITS                                                                      \
        "rooms:\n  cell: {size: [12, 12], doors: {n: {side: north, at: 6}, s: {side: south, at: " \
        "6}},\n " room "}\n"                                                                      \
        "floor_plans: {plan: {start: a, exit: a, nodes: {a: {rooms: [cell], length: [2, 2]}}}}\n" \
        "populations: {all: {groups: {g: {" group "}}}}\n"                                        \
        "levels: {halls: {rooms: {plan: plan, kit: plain, population: all, goal: fir}}}\n"
#define ROOM_ROUTE(far) ROUTE("waypoints: [{at: [6, 3]}, {at: " far "}]")
#define HARES "presets: {warren: 1}, route: beat"

static void assert_passes(const char* content)
{
    grove loaded = grove_load(content);
    assert_string_equal(cairn_text_string(&loaded.messages), "");
    grove_unload(&loaded);
}

TEST(each_fault_in_how_a_route_is_written_has_its_place_and_cause)
{
    static const grove_told cases[] = {
        {WITH_TILE(FOR("warren") ROUTE("@waypoints: [{at: [0, 0]}]")), "needs at least two waypoints"},
        {WITH_TILE(FOR("warren") "routes: {@beat: {mode: once}}"), "or one if its mode is 'once'"},
        {WITH_TILE(FOR("warren") ACROSS("[@0, 9]")), "[0, 9] is outside the tile"},
        {WITH_TILE(FOR("warren") ACROSS("[@3e38, 0]")), "is outside the tile"},
        {WITH_ALL("", FOR("warren") ACROSS("[@17, 0]")), "[17, 0] is outside the landmark"},
        {WITH_TILE(FOR("warren") ROUTE("mode: @lop")), "did you mean 'loop'?"},
        {WITH_TILE(ACROSS("[0, 5]") "spawners: [{preset: warren, route: @bet}]"),
         "there is no route 'bet' in its 'routes'; did you mean 'beat'?"},
        {WITH_TILE("scenery: [{preset: hare, route: @beat}]"), "there is no route 'beat'"},
        {WITH_TILE("routes: {beat: {@waypoints: [{at: [0, 0]}, {at: [1, 1]}]}}"),
         "warning: nothing walks route 'beat'"},
        {"presets: {guard: {systems: {patrol: {route: {@waypoints: [{at: [1, 0]}]}}}}}",
         "needs at least two waypoints"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
    assert_passes(WITH_TILE(FOR("warren") ROUTE("mode: once, waypoints: [{at: [0, 0]}]")));
}

TEST(a_route_is_given_only_to_what_can_walk_it)
{
    static const grove_told cases[] = {
        {WITH_TILE(ACROSS("[0, 5]") "scenery: [{preset: moss, route: @beat}]"),
         "preset 'moss' needs the 'patrol' system to walk a route"},
        {WITH_TILE(ACROSS("[0, 5]") "scenery: [{preset: snail, route: @beat}]"), "needs the 'agent' system"},
        {WITH_TILE(ACROSS("[0, 5]") "spawners: [{preset: den, route: @beat}]"),
         "preset 'moss', which 'den' spawns, needs the 'patrol' system"},
        {WITH_ROOM(ROOM_ROUTE("[6, 9]"), "presets: {warren: 1, snail: 1}, route: @beat"),
         "preset 'snail' needs the 'agent' system"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
}

TEST(the_limits_on_routes_and_waypoints_hold)
{
    cairn_text waypoints = {0};
    cairn_text routes = {0};
    cairn_text content = {0};
    for (uint32_t i = 0; i < CAIRN_MAX_WAYPOINTS; i++) {
        cairn_text_format(&waypoints, "{at: [%u, 0]}, ", i % 2 * 3);
        cairn_text_format(&routes, "r%u: {mode: once, waypoints: [{at: [0, 0]}]}, ", i);
    }
    cairn_text_format(&content, WITH_TILE(FOR("warren") ROUTE("waypoints: [%s]")), waypoints.bytes);
    assert_passes(content.bytes);
    cairn_text_free(&content);
    cairn_text_format(&content, WITH_TILE(FOR("warren") ROUTE("@waypoints: [%s {at: [0, 0]}]")),
                      waypoints.bytes);
    grove_assert_told((grove_told){content.bytes, "this route has 65 waypoints, and the limit is 64"});
    cairn_text_free(&content);
    cairn_text_format(&content, WITH_TILE("@routes: {%s}"), routes.bytes);
    grove_assert_told((grove_told){content.bytes, "there are 64 routes here, and the limit is 16"});
    cairn_text_free(&content);
    cairn_text_free(&routes);
    cairn_text_free(&waypoints);
}

TEST(a_waypoint_that_cannot_be_reached_is_told_with_what_stops_the_walker)
{
    static const grove_told cases[] = {
        {WITH_TILE(FOR("warren") ACROSS("[@4, 4]") PEN("")),
         "a 'hare' of radius 0.25 m cannot reach the waypoint at [4, 4]: the 'fence' at "},
        {WITH_TILE(FOR("warren") ROUTE("waypoints: [{at: [@4, 4]}, {at: [0, 0]}]") PEN("")),
         "stops it 1.35 m away"},
        {WITH_TILE(FOR("warren") ACROSS("[@2, 2]") "scenery: [{preset: fir, at: [2, 2]}]"),
         "the 'fir' at [2, 2] stops it"},
        {WITH_TILE(FOR("cave") ACROSS("[@0, 8]")),
         "the tile's side stops it 0.9 m away, and the threshold is 0.5 m"},
        {WITH_TILE(FOR("warren") ACROSS(
             "[@0, 5]") "trails: [{preset: fence, through: [[-8, 0], [8, 0]], step: 2, face_along: true}]"),
         "the 'fence' at "},
        {WITH_ALL("", FOR("warren") ACROSS("[@14, 0]") "scenery: [{preset: fir, at: [14, 0]}]"),
         "the 'fir' at [14, 0]"},
        {WITH_TILE(ACROSS("[0, 5]") PEN(", {preset: hare, at: [@4, 4], route: beat}")),
         "cannot get from [4, 4] to any waypoint of route 'beat'"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
}

TEST(the_walkers_own_size_and_the_threshold_decide)
{
    assert_passes(WITH_TILE(FOR("warren") ACROSS("[0, 5]") RAILS));
    grove_assert_told(
        (grove_told){WITH_TILE(FOR("cave") ACROSS("[@0, 5]") RAILS), "a 'bear' of radius 0.9 m"});
    grove_assert_told((grove_told){
        WITH_ALL(
            "",
            ACROSS(
                "[@0, 7.9]") "scenery: [{preset: hare, route: beat}, {preset: hare, scale: 4, route: beat}]"),
        "a 'hare' of radius 1 m"});
    assert_passes(
        WITH_TILE(FOR("warren") ROUTE("threshold: 1.5, waypoints: [{at: [0, 0]}, {at: [4, 4]}]") PEN("")));
}

TEST(each_fault_in_a_rooms_route_has_its_place_and_cause)
{
    static const grove_told cases[] = {
        {WITH_ROOM(ROOM_ROUTE("[@6, 13]"), HARES), "the waypoint at [6, 13] is off the room's floor"},
        {WITH_ROOM(ROOM_ROUTE("[@-3e38, 3]"), HARES), "is off the room's floor"},
        {WITH_ROOM(ROOM_ROUTE("[@0.2, 6]"), HARES), "reaches into a column or a wall"},
        {WITH_ROOM(ROOM_ROUTE("[@0.6, 6]"), "presets: {warren: 9, cave: 1}, route: beat"),
         "a 'bear' of radius 0.9 m cannot reach the waypoint at [0.6, 6]: a wall or a column stops it 0.8 m "
         "away"},
        {WITH_ROOM(ROOM_ROUTE("[@3, 8]") "furniture: {a: {preset: fir, at: [3, 8], chance: 0.1}}", HARES),
         "the 'fir' at [3, 8] stops it"},
        {WITH_ROOM(ROOM_ROUTE("[@6, 6]"), HARES), "the 'fir' at [6, 6] stops it"},
        {WITH_ROOM("", "presets: {warren: 1}, route: @beat"),
         "none of this group's rooms has a route 'beat'"},
        {WITH_ROOM("furniture: {a: {preset: hare, at: [3, 3], route: @beat}}", "presets: {warren: 1}"),
         "there is no route 'beat'"},
        {WITH_ROOM("routes: {beat: {@waypoints: [{at: [3, 3]}, {at: [4, 4]}]}}", "presets: {warren: 1}"),
         "warning: nothing walks route 'beat'"},
    };
    grove_assert_each_told(cases, CAIRN_COUNT_OF(cases));
    assert_passes(WITH_ROOM(ROOM_ROUTE("[0.6, 6]"), HARES));
}

TEST(any_allocation_of_the_walk_may_fail)
{
    grove_assert_survives_any_failure(ROUTE_PRESETS "tiles: {plain: {group: all, " ALL_WOOD ", " FOR("warren")
                                          ACROSS("[0, 5]") RAILS "}}\n"
                                                                 "levels: {woods: {tiles: {groups: [all]}}}");
    grove_assert_survives_any_failure(WITH_ROOM(ROOM_ROUTE("[6, 9]"), HARES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_in_how_a_route_is_written_has_its_place_and_cause),
        cmocka_unit_test(a_route_is_given_only_to_what_can_walk_it),
        cmocka_unit_test(the_limits_on_routes_and_waypoints_hold),
        cmocka_unit_test(a_waypoint_that_cannot_be_reached_is_told_with_what_stops_the_walker),
        cmocka_unit_test(the_walkers_own_size_and_the_threshold_decide),
        cmocka_unit_test(each_fault_in_a_rooms_route_has_its_place_and_cause),
        cmocka_unit_test(any_allocation_of_the_walk_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
