// Paths, sight and other questions about the ground, from Lua.
#include "base/value.h"
#include "playhouse.h"

#include <cairn/systems/navigation.h>

static const char things[] = "presets:\n"
                             "  wall: {systems: {place: , obstacle: {shape: box, size: [1, 10]}}}\n"
                             "  gate: {extends: wall, systems: {fixture: , door: }}\n"
                             "  porter: {systems: {operator: }}\n"
                             "  owl: {systems: {place: , body: , eyes: {range: 10, cone: 360}}}\n"
                             "  column: {systems: {place: , obstacle: {radius: 1}}}\n";

// A wall runs from (0, -5) to (0, 5). A pen of four more is round (20, 0). Columns fill the ground far to the
// south.
static playhouse* open_yard(const char* statements)
{
    cairn_text lua = {0};
    cairn_text_format(
        &lua, "%s%s\nend }",
        "local function near(a, b) return math.abs(a - b) < 0.15 end\n"
        "cairn.system { name = 'mason', order = 1, start = function(self)\n"
        "  local function put(preset, x, y, facing)\n"
        "    self:brief(self:spawn(preset), 'teleport', { position = { x, y }, facing = facing })\n"
        "  end\n"
        "  put('wall', 0, 0, 0); put('wall', 15, 0, 0); put('wall', 25, 0, 0)\n"
        "  put('wall', 20, -5, math.pi / 2); put('wall', 20, 5, math.pi / 2)\n"
        "  for i = 0, 99 do put('column', i % 10 * 4 + i // 10 % 2 * 2, 40 + i // 10 * 4, 0) end\n"
        "end }\n"
        "cairn.system { name = 't', order = 2, state = { n = 'int32', at = 'vec2' }, tick = function(self)\n",
        statements);
    playhouse* house = PLAYHOUSE("game/main.lua", cairn_text_string(&lua), "game/things.yaml", things);
    cairn_text_free(&lua);
    playhouse_spawn(house, "mason");
    return house;
}

static void assert_in_the_yard(const char* statements, const char* log)
{
    playhouse* house = open_yard(statements);
    playhouse_spawn(house, "t");
    playhouse_step(house, 1);
    assert_string_equal(playhouse_log(house), log);
    playhouse_close(house);
}

TEST(a_path_goes_round_a_wall_by_the_walkers_radius)
{
    assert_in_the_yard(
        "local thin = self:find_path({ -4, 1 }, { 4, 1 }, 0.05, { exact = true })\n"
        "local wide = self:find_path({ -4, 1 }, { 4, 1 }, 1)\n"
        "local last = thin.points[#thin.points]\n"
        "print(thin.status, near(thin.length, 1 + 2 * math.sqrt(3.5 ^ 2 + 4 ^ 2)), last.x, last.y)\n"
        "print(wide.status, wide.length > thin.length + 1.5)",
        "complete true 4.0 1.0\ncomplete true\n");
}

// The statements follow the hanging of a shut door, 10 m wide, at the origin.
static playhouse* play_at_a_door(const char* handlers, const char* statements)
{
    cairn_text lua = {0};
    cairn_text_format(&lua,
                      "cairn.system { name = 'ward', order = 1, own = { %s } }\n"
                      "cairn.system { name = 't', order = 2, state = { porter = 'entity' },\n"
                      "  start = function(self) self.state.porter = self:spawn('porter') end,\n"
                      "  tick = function(self)\n%s\nend }",
                      handlers, statements);
    playhouse* house = PLAYHOUSE("game/main.lua", cairn_text_string(&lua), "game/things.yaml", things);
    cairn_text_free(&lua);
    cairn_add_system(cairn_host(house->world), playhouse_spawn(house, "gate"), cairn_name_of("ward"),
                     (cairn_name){0});
    playhouse_spawn(house, "t");
    playhouse_step(house, 1);
    return house;
}

TEST(a_shut_door_stops_only_an_actor_who_cannot_open_it)
{
    playhouse* house = play_at_a_door(
        "", "for _, options in ipairs { {}, { actor = self.state.porter }, { actor = self.entity } } do\n"
            "  print(self:find_path({ -4, 0 }, { 4, 0 }, 0.5, options).length < 9,\n"
            "        self:walk_ray({ -4, 0 }, { 4, 0 }, 0.5, options).status)\n"
            "end");
    assert_string_equal(playhouse_log(house), "true complete\ntrue complete\nfalse partial\n");
    playhouse_close(house);
}

TEST(a_door_cannot_search_in_the_middle_of_the_search_that_asks_it)
{
    playhouse* house = play_at_a_door(
        "passage = function(self) self:find_path({ 9, 9 }, { 20, 9 }, 0.5) end",
        "print(self:find_path({ -4, 0 }, { 4, 0 }, 0.5, { actor = self.state.porter }).length)");
    const char* log = playhouse_log(house);
    assert_contains(log, "a script's own search");
    assert_contains(log, "8.0\n");
    playhouse_close(house);
}

TEST(each_way_of_failing_has_its_status)
{
    assert_in_the_yard("local shut = self:find_path({ -4, 0 }, { 20, 0 }, 0.5)\n"
                       "print(shut.status, #shut.points)\n"
                       "print(self:find_path({ -4, 0 }, { 20, 0 }, 0.5, { partial = true }).status)\n"
                       "print(self:find_path({ -4, 0 }, { 0, 0 }, 0.5, { snap = 0.1 }).status)\n"
                       "print(self:find_path({ -4, 0 }, { 9000, 0 }, 0.5).status)",
                       "unreachable 0\npartial\noff_mesh\nnot_ready\n");
}

TEST(a_ray_stops_at_a_wall_and_the_nearest_point_is_beside_it)
{
    assert_in_the_yard(
        "local walk = self:walk_ray({ -5, 0 }, { 3, 0 }, 0.5)\n"
        "print(walk.status, near(walk.point.x, -1), near(walk.normal.x, -1), near(walk.fraction, 0.5))\n"
        "print(self:walk_ray({ -5, 0 }, { -5, 9 }, 0.5).status)\n"
        "print(near(self:nearest_point({ 0.1, 0 }, 2, 0.5).x, 1), self:nearest_point({ 0, 0 }, 0.5, 0.5))",
        "partial true true true\ncomplete\ntrue nil off_mesh\n");
}

TEST(random_points_differ_and_can_be_reached)
{
    assert_in_the_yard("local least, most = math.huge, -math.huge\n"
                       "for _ = 1, 200 do\n"
                       "  local at = self:random_point({ 20, 0 }, 30, 0.5)\n"
                       "  least, most = math.min(least, at.x, at.y + 20), math.max(most, at.x, at.y + 20)\n"
                       "end\n"
                       "print(least > 15.9 and least < 17, most > 23 and most < 24.1, self:random_point({ "
                       "9000, 0 }, 1, 0.5))",
                       "true true nil not_ready\n");
}

// How many searches fit in one call's steps, and the hash afterward.
static int32_t count_searches(const char* goal, bool is_warm, uint64_t* hash)
{
    cairn_text code = {0};
    cairn_text_format(
        &code,
        "self.state.at = self:random_point({ -4, 0 }, 9, 0.5)\n"
        "while true do self:find_path({ -3, 37 }, %s, 0.5); self.state.n = self.state.n + 1 end",
        goal);
    playhouse* house = open_yard(cairn_text_string(&code));
    cairn_text_free(&code);
    const cairn_entity searcher = playhouse_spawn(house, "t");
    assert_true(!is_warm || cairn_world_navmesh(cairn_host(house->world), 0.5F) != NULL);
    playhouse_step(house, 1);
    assert_contains(playhouse_log(house), "steps");
    const cairn_instance instance = cairn_world_instance(house->world, searcher, cairn_name_of("t"));
    const int32_t count =
        *(int32_t*)cairn_field_in(cairn_type_find_field(instance.system->state, "n"), instance.state);
    *hash = cairn_world_hash(house->world);
    playhouse_close(house);
    return count;
}

TEST(a_search_costs_steps_by_its_work_and_not_by_what_was_cached)
{
    uint64_t cold = 0;
    uint64_t warm = 0;
    const int32_t short_ones = count_searches("{ -3, 36 }", false, &cold);
    assert_in_range(count_searches("{ 30, 81 }", false, &cold), 1, (uint32_t)short_ones / 5);
    count_searches("{ 30, 81 }", true, &warm);
    assert_int_equal(cold, warm);
}

TEST(mistakes_are_told)
{
    assert_tick_fails("", "self:find_path({ 0, 0 }, { 1, 1 })", "'radius'");
    assert_tick_fails("", "self:find_path({ 0, 0 }, { 1, 1 }, 9)", "'radius'");
    assert_tick_fails("", "self:find_path({ 0, 0 }, { 1, 0 / 0 }, 1)", "'to'");
    assert_tick_fails("", "self:find_path({ 0, 0 }, { 1, 1 }, 1, { exakt = true })", "did you mean 'exact'?");
    assert_tick_fails("", "self:walk_ray({ 0, 0 }, { 1, 1 }, 1, { snap = -1 })", "'snap'");
    assert_tick_fails("", "self:walk_ray({ 0, 0 }, { 1, 1 }, 1, { actor = 0.5 })", "'actor'");
    assert_tick_fails("", "self:random_point({ 0, 0 }, -1, 1)", "'range'");
}

TEST(a_wall_blocks_sight)
{
    playhouse* house =
        open_yard("local function owl(x)\n"
                  "  local made = self:spawn('owl')\n"
                  "  self:brief(made, 'teleport', { position = { x, 0 } })\n"
                  "  return made\n"
                  "end\n"
                  "if self.frame == 1 then owl(-2); owl(2); owl(7); return end\n"
                  "local owls = {}\n"
                  "for _, hit in ipairs(self:nearest({ -3, 0 }, 20, 'bodies')) do\n"
                  "  owls[#owls + 1] = hit.entity\n"
                  "end\n"
                  "print(self:visibility(owls[1], owls[2]), near(self:visibility(owls[2], owls[3]), 0.6))\n"
                  "print(self:has_line_of_sight({ -2, 0 }, { 2, 0 }, 2), self:has_line_of_sight({ -2, 6 }, { "
                  "2, 6 }, 2))\n"
                  "print(self:light_at({ 3, 3 }), self:visibility(nil, owls[1]))");
    playhouse_spawn(house, "t");
    playhouse_step(house, 2);
    assert_string_equal(playhouse_log(house), "0.0 true\nfalse true\n1.0 0.0\n");
    playhouse_close(house);
    assert_tick_fails("", "self:has_line_of_sight({ 0, 0 }, { 1, 1 }, -1)", "height");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_blocks_sight),
        cmocka_unit_test(a_path_goes_round_a_wall_by_the_walkers_radius),
        cmocka_unit_test(a_shut_door_stops_only_an_actor_who_cannot_open_it),
        cmocka_unit_test(a_door_cannot_search_in_the_middle_of_the_search_that_asks_it),
        cmocka_unit_test(each_way_of_failing_has_its_status),
        cmocka_unit_test(a_ray_stops_at_a_wall_and_the_nearest_point_is_beside_it),
        cmocka_unit_test(random_points_differ_and_can_be_reached),
        cmocka_unit_test(a_search_costs_steps_by_its_work_and_not_by_what_was_cached),
        cmocka_unit_test(mistakes_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
