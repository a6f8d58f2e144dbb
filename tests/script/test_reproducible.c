// A script gives the same results in every run, on any thread, in any locale, and after a rebuild.
#include "playhouse.h"
#include "script/library.h"

#include <locale.h>
#include <stdlib.h>

TEST(keys_come_in_order)
{
    assert_tick(
        "",
        "local t, a, b = { b = 1, a = 1, B = 1, [2] = 1, [-1.5] = 1, [true] = 1, [false] = 1 }, '', ''\n"
        "for k in pairs(t) do a = a .. tostring(k) .. ' ' end\n"
        "for k in next, t do b = b .. tostring(k) .. ' '; t[k] = nil end\n"
        "print(a, a == b, next(t))",
        "false true -1.5 2 B a b  true nil\n");
    assert_tick_fails("", "pairs({ [{}] = 1 })", "no reproducible order");
    assert_tick_fails("", "next({ [print] = 1 })", "no reproducible order");
}

TEST(sorting_agrees_with_an_insertion_sort_and_survives_a_bad_comparator)
{
    assert_tick(
        "",
        "local function less(a, b) return a[1] < b[1] end\n"
        "for size = 0, 60 do\n"
        "  local fast, slow = {}, {}\n"
        "  for i = 1, size do\n"
        "    local item, at = { math.random(8) }, i\n"
        "    while at > 1 and less(item, slow[at - 1]) do at = at - 1 end\n"
        "    fast[i] = item; table.insert(slow, at, item)\n"
        "  end\n"
        "  table.sort(fast, less)\n"
        "  for i = 1, size do assert(fast[i] == slow[i]) end\n"
        "end\n"
        "local t = { 1, 2, 3, 4, 5 }; table.sort(t, function() return true end); print(table.concat(t))",
        "54321\n");
}

TEST(text_holds_no_address)
{
    assert_tick("", "print({}, print, self, s, 0 / 0, -(0 / 0), ('%s %5s %%p %f'):format({}, print, 0 / 0))",
                "table function self {z: false} nan nan table function %p nan\n");
    assert_tick_fails("", "string.format('%-20p', {})", "'%p' is not allowed");
}

TEST(the_math_has_known_results)
{
    assert_tick(
        "",
        "print(math.sin(1), math.cos(1), math.tan(1), math.asin(1), math.acos(0.5), math.atan(1, -1))\n"
        "print(math.exp(1), math.log(10), math.log(8, 2), math.log(1000, 10) == 3, math.log(0), "
        "math.asin(2))",
        "0.8414709848079 0.54030230586814 1.5574077246549 1.5707963267949 1.0471975511966 2."
        "3561944901923\n"
        "2.718281828459 2.302585092994 3.0 true -inf nan\n");
    assert_tick("",
                "local v = setmetatable({}, { __pow = function(a, b) return type(a) .. type(b) end })\n"
                "print(-2^2, 2^-1, 2^3^2, (2^3)^2, '3'^2, v^2, 2^v, '^', \"\\\"^\", [=[]]^]=]) -- it's ^\n"
                "print(9 --[[ ' ]] ^ 0.5, pcall(function() return nil ^ 2 end))",
                "-4.0 0.5 512.0 64.0 9.0 tablenumber numbertable ^ \"^ ]]^\n"
                "3.0 false play/main.lua:4: attempt to perform arithmetic on a nil value\n");
}

TEST(the_power_operator_is_our_own_and_near_the_c_librarys)
{
    cairn_random random = {1};
    for (uint32_t i = 0; i < 10000; i++) {
        const double x = (double)cairn_random_between(&random, 0.001F, 1000);
        const double y = (double)cairn_random_between(&random, -20, 20);
        assert_true(fabs(cairn_lua_power(x, y) / pow(x, y) - 1) < 1e-13);
        assert_true(fabs(cairn_lua_power(-x, floor(y)) / pow(-x, floor(y)) - 1) < 1e-13);
    }
    cairn_text expected = {0};
    cairn_text_format(&expected, "%a\n", cairn_lua_power(123.4, 17.3));
    assert_true(cairn_lua_power(123.4, 17.3) != pow(123.4, 17.3));
    assert_tick("", "print(('%a'):format(123.4 ^ 17.3))", cairn_text_string(&expected));
    cairn_text_free(&expected);
}

TEST(a_decimal_comma_locale_changes_nothing)
{
#ifndef LOCALE_FOLDER
    skip();
#else
    assert_int_equal(setenv("LOCPATH", LOCALE_FOLDER, 1), 0);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    assert_tick("",
                "print(1.5 .. '', ('%.1f'):format(2.5), tonumber('1,5'), 'a' < 'B', ('\\xE4'):find('%a'),\n"
                "('\\xE4'):upper():byte())",
                "1.5 2.5 nil false nil 228\n");
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_non_null(setlocale(LC_ALL, "C"));
#endif
}

TEST(files_as_people_save_them_read_like_clean_ones)
{
    playhouse* house =
        PLAYHOUSE("game/É x.LUA", "\xEF\xBB\xBF#!/usr/bin/lua\r\nprint(#[[a\r\nb]])\r\nerror('here')");
    assert_string_equal(playhouse_log(house), "3\ngame/É x.LUA:4:0: in the game 'play': here\n");
    playhouse_close(house);
}

static uint64_t hash_of_run(const char* lua, bool rebuilds)
{
    playhouse* house = playhouse_open(lua);
    playhouse_spawn(house, "t");
    playhouse_spawn(house, "t");
    for (uint32_t frame = 0; frame < 5; frame++) {
        playhouse_step(house, 1);
        assert_int_equal(rebuilds ? cairn_scripts_rebuild(house->library.private_.scripts, NULL) : CAIRN_OK,
                         CAIRN_OK);
    }
    const uint64_t hash = cairn_world_hash(house->world);
    playhouse_close(house);
    return hash;
}

#define COUNTER(body)                                                                      \
    "local n = 0; cairn.system { name = 't', order = 1, state = { n = 'double' }, tick = " \
    "function(self) " body " end }"

TEST(a_rebuild_changes_nothing_unless_data_hides_in_an_upvalue)
{
    static const char honest[] = COUNTER("self.state.n = self.state.n + math.random()");
    static const char looping[] =
        COUNTER("while true do self.state.n = self.state.n + #(('x'):rep(300) .. n) end");
    static const char hiding[] = COUNTER("n = n + 1; self.state.n = n");
    assert_int_equal(hash_of_run(honest, true), hash_of_run(honest, false));
    assert_int_not_equal(hash_of_run(honest, false), hash_of_run(COUNTER(""), false));
    assert_int_equal(hash_of_run(looping, true), hash_of_run(looping, false));
    assert_int_not_equal(hash_of_run(hiding, true), hash_of_run(hiding, false));
}

TEST(random_numbers_cover_their_range_and_need_a_world)
{
    assert_tick("",
                "local seen = {}; for _ = 1, 200 do seen[math.random(-1, 3)] = true end\n"
                "for n in pairs(seen) do print(n) end",
                "-1\n0\n1\n2\n3\n");
    assert_load_fails("math.random()", "only in a system's callbacks");
}

CAIRN_STRUCT(prober_state, (float, sum, "Of the answers."));

CAIRN_TICK(probe)
{
    cairn_vitals_query vitals = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_vitals_query, &vitals);
    ((prober_state*)self->state)->sum += vitals.health;
}

static uint64_t hash_on_threads(uint32_t thread_count)
{
    static const cairn_system_def prober = {
        .name = "prober", .order = 1, .state = CAIRN_TYPE(prober_state), .tick = probe, .parallel = true};
    playhouse* house = playhouse_open(
        "cairn.system { name = 't', order = 2, own = { vitals = function(self, query)\n"
        "query.health = #tostring(math.random(1000)) + self:ask(self.entity, 'locate').scale end } }");
    cairn_world_destroy(house->world);
    assert_int_equal(cairn_registry_add_system(house->library.registry, &prober, NULL), CAIRN_OK);
    cairn_world_def def = cairn_world_defaults(house->library.registry);
    def.thread_count = thread_count;
    house->world = cairn_world_create(&def);
    cairn_entity last = {0};
    for (uint32_t i = 0; i < 1000; i++) {
        last = playhouse_spawn(house, "t");
        cairn_add_system(cairn_host(house->world), last, cairn_name_of("prober"), (cairn_name){0});
    }
    playhouse_step(house, 10);
    assert_true(((prober_state*)cairn_world_state(house->world, last, cairn_name_of("prober")))->sum >= 10);
    assert_string_equal(playhouse_log(house), "");
    const uint64_t hash = cairn_world_hash(house->world);
    playhouse_close(house);
    return hash;
}

TEST(a_parallel_tick_may_ask_what_lua_answers)
{
    assert_int_equal(hash_on_threads(4), hash_on_threads(1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_in_order),
        cmocka_unit_test(sorting_agrees_with_an_insertion_sort_and_survives_a_bad_comparator),
        cmocka_unit_test(text_holds_no_address),
        cmocka_unit_test(the_math_has_known_results),
        cmocka_unit_test(the_power_operator_is_our_own_and_near_the_c_librarys),
        cmocka_unit_test(a_decimal_comma_locale_changes_nothing),
        cmocka_unit_test(files_as_people_save_them_read_like_clean_ones),
        cmocka_unit_test(a_rebuild_changes_nothing_unless_data_hides_in_an_upvalue),
        cmocka_unit_test(random_numbers_cover_their_range_and_need_a_world),
        cmocka_unit_test(a_parallel_tick_may_ask_what_lua_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
