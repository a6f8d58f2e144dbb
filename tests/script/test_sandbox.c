// What a script cannot reach, and how one that goes wrong is stopped.
#include "playhouse.h"
#include "script/script.h"
#include "support/counting_allocator.h"

#define LOOP "while true do end"
#define STOPPED "ran past its budget of steps"
#define FULL "ran past its memory limit of 64 MiB"

TEST(the_globals_are_just_the_allow_list)
{
    assert_tick(
        "",
        "local names = {}; for name in pairs(_G) do names[#names + 1] = name end\n"
        "print(table.concat(names, ' ')); print(string.dump, ('').dump, math.randomseed, getmetatable(''))",
        "_G _VERSION assert cairn error getmetatable ipairs math next pairs pcall print rawequal rawget "
        "rawlen rawset require select setmetatable string table tonumber tostring type utf8 xpcall\n"
        "nil nil nil false\n");
    assert_load_fails("\x1bLuaT", "main.lua");
}

TEST(the_collector_cannot_be_watched)
{
    assert_tick_fails("", "setmetatable({}, { __gc = print })", "are not allowed");
    assert_tick_fails("", "setmetatable({}, { __mode = 'v' })", "are not allowed");
    assert_tick("",
                "local meta = {}; local t = setmetatable({ {} }, meta); getmetatable(t).__mode = 'v'\n"
                "for i = 1, 50000 do local _ = {} end; print(t[1], getmetatable(t) == meta)",
                "table true\n");
}

TEST(globals_and_shared_tables_are_frozen_after_loading)
{
    assert_tick_fails("", "count = 1", "keep lasting data in a field of the system's state");
    assert_tick_fails("", "rawset(_G, 'count', 1)", "the global 'count' cannot be set");
    assert_tick_fails("", "math.pi = 3", "its table was frozen");
    assert_tick_fails("", "setmetatable(_G, nil)", "frozen");
    playhouse* house = playhouse_open("Loot = { common = { 'fig', 'nut' } }\n"
                                      "Point = { size = function(p) return p.n end }; Point.__index = Point\n"
                                      "cairn.system { name = 't', order = 1, tick = function()\n"
                                      "  print(#Loot.common, table.concat(Loot.common), next(Loot), "
                                      "setmetatable({ n = 3 }, Point):size())\n"
                                      "  table.insert(Loot.common, 'gem')\n"
                                      "end }\n");
    playhouse_spawn(house, "t");
    playhouse_step(house, 1);
    assert_contains(playhouse_log(house), "2 fignut common 3\nthe system 't' reports: game/main.lua:5:");
    playhouse_close(house);
}

TEST(every_kind_of_endless_work_is_stopped_at_its_line)
{
    static const char* const loops[] = {
        LOOP,
        "::again:: goto again",
        "while true do pcall(function() " LOOP " end) end",
        "xpcall(function() " LOOP " end, function() " LOOP " end)",
        "xpcall(error, function() " LOOP " end)",
        "local x <close> = setmetatable({}, { __close = function() " LOOP " end }); " LOOP,
        "local _ = setmetatable({}, { __index = function() " LOOP " end }).x",
        "table.sort({ 1, 2 }, function() " LOOP " end)",
        "local function f(...) return f(1, ...) end; f()",
        "string.find(('a'):rep(40), ('a*'):rep(20) .. 'b')",
        "for _ in ('a'):rep(99999):gmatch('.-b') do end",
        "local _ = ('('):rep(99999):gsub('%b()', '')",
        "local _ = ('a'):rep(200000):find(('a'):rep(100000) .. 'b', 1, true)",
        "table.move({}, 1, math.maxinteger - 1, 2)",
        "table.concat(setmetatable({}, { __index = type }), '', 1, 1 << 50)",
        "table.insert(setmetatable({}, { __len = function() return 1 << 50 end }), 1, 0)",
        "table.remove(setmetatable({}, { __len = function() return 1 << 50 end }), 1)",
        "table.sort(setmetatable({}, { __len = function() return 1 << 50 end }))",
        "local a = ('x'):rep(1000):rep(4000); local b = a:sub(1); while a == b do end",
        "local a = ''; while true do a = a .. 'xxxxxxxx' end",
        "while true do self:ask(self.entity, 'locate') end",
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(loops); i++) {
        assert_tick_fails("", loops[i], STOPPED);
    }
    assert_tick("", "print(#(''):rep(1 << 60))", "0\n");
    assert_tick_fails("", "table.unpack({}, 1, 1 << 40)", "too many results");
    assert_tick_fails("", "local function f() return 1 + f() end; f()", "is there an endless recursion?");
    assert_tick("", "local function f(n) return n > 0 and 1 + f(n - 1) or 0 end; print(f(900))", "900\n");
    assert_load_fails("\n" LOOP, "game/main.lua:2:0: in the game 'play': it " STOPPED);
}

TEST(runaway_memory_is_stopped_at_its_line)
{
    assert_tick_fails("", "pcall(string.rep, 'x', 1 << 40)", FULL);
    assert_tick_fails("", "pcall(function() local a = 'x'; while true do a = a .. a .. a .. a end end)",
                      FULL);
    assert_load_fails("local t = {}\nfor i = 1, 1e9 do t[i] = i end",
                      "main.lua:2:0: in the game 'play': it " FULL);
}

TEST(names_made_in_play_count_against_the_memory)
{
    playhouse* house =
        playhouse_open("cairn.system { name = 't', order = 1, state = { n = 'name' },\n"
                       "tick = function(self) self.state.n = ('x'):rep(2048):rep(1024) .. self.frame end }");
    playhouse_spawn(house, "t");
    playhouse_step(house, 20);
    assert_string_equal(playhouse_log(house), "");
    playhouse_step(house, 14);
    assert_contains(playhouse_log(house), FULL);
    playhouse_close(house);
}

static int32_t count_of(const playhouse* house, cairn_entity entity)
{
    return *(const int32_t*)cairn_world_state(house->world, entity, cairn_name_of("t"));
}

TEST(after_an_error_or_a_loop_the_other_instances_and_frames_run)
{
    playhouse* house = playhouse_open(
        "cairn.system { name = 't', order = 1, state = { n = 'int32' }, tick = function(self)\n"
        "  if self.state.n == -1 then error('broken') end\n"
        "  while self.state.n == -2 do end\n"
        "  self.state.n = self.state.n + 1\n"
        "end }\n");
    *(int32_t*)cairn_world_state(house->world, playhouse_spawn(house, "t"), cairn_name_of("t")) = -1;
    *(int32_t*)cairn_world_state(house->world, playhouse_spawn(house, "t"), cairn_name_of("t")) = -2;
    const cairn_entity sound = playhouse_spawn(house, "t");
    playhouse_step(house, 3);
    assert_int_equal(count_of(house, sound), 3);
    assert_contains(playhouse_log(house),
                    "the system 't' reports: game/main.lua:2: in the game 'play': broken\n"
                    "the system 't' reports: game/main.lua:3: in the game 'play': it " STOPPED);
    playhouse_close(house);
}

TEST(a_system_that_always_loops_gets_little_more_than_one_budget_a_frame)
{
    playhouse* house =
        playhouse_open("cairn.system { name = 't', order = 1, state = { n = 'int32' },\n"
                       "tick = function(self) local s = self.state; for i = 1, 1e9 do s.n = i end end }");
    cairn_entity entities[500];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(entities); i++) {
        entities[i] = playhouse_spawn(house, "t");
    }
    for (uint32_t frame = 0; frame < 2; frame++) {
        playhouse_step(house, 1);
        int32_t total = 0;
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(entities); i++) {
            total += count_of(house, entities[i]);
        }
        assert_in_range(count_of(house, entities[0]), 400000, 510000);
        assert_in_range(total, 500000, 2 * count_of(house, entities[0]));
    }
    playhouse_close(house);
}

TEST(an_answerer_that_loops_is_blamed_and_the_asker_goes_on)
{
    playhouse* house =
        playhouse_open("cairn.system { name = 't', order = 1,\n"
                       "own = { vitals = function() " LOOP " end },\n"
                       "tick = function(self) print(self:ask(self.entity, 'vitals').health) end }");
    playhouse_spawn(house, "t");
    playhouse_step(house, 1);
    assert_contains(playhouse_log(house), "0.0\nthe system 't' reports: game/main.lua:2:");
    playhouse_close(house);
}

#define COUNTED "cairn.resource { name = 'tally', fields = { n = 'int32' } }\n"
#define COUNT "local tally = self:resource('tally'); tally.n = tally.n + 1"

static int32_t tally_of(const playhouse* house)
{
    const cairn_resource_def* def = cairn_registry_resource_at(house->library.registry, 0);
    for (uint32_t i = 1; strcmp(def->name, "tally") != 0; i++) {
        def = cairn_registry_resource_at(house->library.registry, i);
    }
    return *(const int32_t*)cairn_resource(cairn_host(house->world), def);
}

TEST(an_endless_loop_spawns_or_prints_only_a_few_hundred_times)
{
    static const char* const scripts[] = {
        COUNTED
        "cairn.system { name = 't', order = 1, tick = function(self) while true do self:spawn(); " COUNT
        " end end }",
        COUNTED
        "cairn.system { name = 't', order = 1, start = function(self) while true do self:spawn(); " COUNT
        " end end }",
        COUNTED "cairn.system { name = 't', order = 1, tick = function(self) while true do print(); " COUNT
                " end end }",
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(scripts); i++) {
        playhouse* house = playhouse_open(scripts[i]);
        playhouse_spawn(house, "t");
        playhouse_step(house, 1);
        assert_in_range(tally_of(house), 300, 500);
        playhouse_close(house);
    }
}

TEST(spawns_that_multiply_are_capped_anew_in_each_commit)
{
    playhouse* house =
        playhouse_open(COUNTED "cairn.system { name = 't', order = 1, start = function(self)\n"
                               "for i = 1, 8 do self:add_system(self:spawn(), 't'); " COUNT " end end }");
    for (int32_t commit = 1; commit <= 2; commit++) {
        playhouse_spawn(house, "t");
        assert_int_equal(tally_of(house), commit * 16384);
        assert_contains(playhouse_log(house), "main.lua:3: in the game 'play': a system may spawn only");
    }
    playhouse_close(house);
}

TEST(a_preset_that_spawns_itself_is_stopped_early)
{
    playhouse* house =
        PLAYHOUSE("game/cell.yaml", "presets:\n  cell:\n    systems:\n      t:\n", "game/main.lua",
                  COUNTED "cairn.system { name = 't', order = 1, start = function(self)\n"
                          "for i = 1, 2 do self:spawn('cell'); " COUNT " end end }");
    assert_non_null(house->world);
    playhouse_spawn(house, "cell");
    assert_int_equal(tally_of(house), 512);
    assert_contains(playhouse_log(house),
                    "main.lua:3: in the game 'play': each new entity spawns its own preset");
    playhouse_close(house);
}

TEST(deferred_events_that_multiply_are_capped_anew_in_each_frame)
{
    playhouse* house = playhouse_open(
        COUNTED "cairn.event { name = 'ping' }\n"
                "local function echo(self) for i = 1, 200 do self:defer(self.entity, 1, 'ping'); " COUNT
                " end end\n"
                "cairn.system { name = 't', order = 1, tick = echo, own = { ping = echo } }");
    playhouse_spawn(house, "t");
    playhouse_step(house, 3);
    assert_int_equal(tally_of(house), 200 + 2 * 32768);
    assert_contains(playhouse_log(house), "main.lua:3: in the game 'play': a system may defer only");
    playhouse_close(house);
}

TEST(errors_at_one_place_are_one_fault)
{
    playhouse* house = playhouse_open(
        "cairn.system { name = 't', order = 1, tick = function(self) error('bad ' .. self.frame) end }");
    playhouse_spawn(house, "t");
    playhouse_step(house, 5);
    assert_string_equal(playhouse_log(house),
                        "the system 't' reports: game/main.lua:1: in the game 'play': bad 1\n");
    playhouse_close(house);
}

static void load_and_run(cairn_allocator allocator)
{
    cairn_registry* registry = cairn_registry_create(&(cairn_registry_def){.allocator = allocator});
    cairn_scripts* scripts =
        registry != NULL
            ? cairn_scripts_create(&(cairn_scripts_def){.allocator = allocator, .registry = registry})
            : NULL;
    const cairn_status status =
        scripts == NULL ? CAIRN_OUT_OF_MEMORY
                        : cairn_scripts_load_text(scripts, "m", "m.lua",
                                                  "cairn.event { name = 'e', optional = true, fields = { l = "
                                                  "{ type = 'list', of = 'name' } } }\n"
                                                  "cairn.system { name = 't', order = 1, state = { m = { "
                                                  "type = 'map', key = 'name', of = 'vec2' } },\n"
                                                  "  tick = function(self) self.state.m = { a = { 1, 2 } }; "
                                                  "self:raise('e', { l = { tostring(self.state) } }) end }\n",
                                                  NULL);
    assert_true(status == CAIRN_OK || status == CAIRN_OUT_OF_MEMORY);
    cairn_world_def def = cairn_world_defaults(registry);
    def.allocator = allocator;
    cairn_world* world = status == CAIRN_OK ? cairn_world_create(&def) : NULL;
    if (world != NULL) {
        cairn_add_system(cairn_host(world), cairn_spawn(cairn_host(world), (cairn_name){0}),
                         cairn_name_of("t"), (cairn_name){0});
        cairn_world_step(world);
        assert_int_not_equal(cairn_scripts_rebuild(scripts, NULL), CAIRN_BAD_INPUT);
        cairn_world_step(world);
        cairn_world_destroy(world);
    }
    cairn_registry_destroy(registry);
    cairn_scripts_destroy(scripts);
}

TEST(any_allocation_may_fail)
{
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        load_and_run(counting_allocator(&counts));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_globals_are_just_the_allow_list),
        cmocka_unit_test(the_collector_cannot_be_watched),
        cmocka_unit_test(globals_and_shared_tables_are_frozen_after_loading),
        cmocka_unit_test(every_kind_of_endless_work_is_stopped_at_its_line),
        cmocka_unit_test(runaway_memory_is_stopped_at_its_line),
        cmocka_unit_test(names_made_in_play_count_against_the_memory),
        cmocka_unit_test(after_an_error_or_a_loop_the_other_instances_and_frames_run),
        cmocka_unit_test(a_system_that_always_loops_gets_little_more_than_one_budget_a_frame),
        cmocka_unit_test(an_answerer_that_loops_is_blamed_and_the_asker_goes_on),
        cmocka_unit_test(an_endless_loop_spawns_or_prints_only_a_few_hundred_times),
        cmocka_unit_test(spawns_that_multiply_are_capped_anew_in_each_commit),
        cmocka_unit_test(a_preset_that_spawns_itself_is_stopped_early),
        cmocka_unit_test(deferred_events_that_multiply_are_capped_anew_in_each_frame),
        cmocka_unit_test(errors_at_one_place_are_one_fault),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
