// Reading and writing reflected fields from Lua.
#include "playhouse.h"

#define BAG "bag = { type = 'list', of = { type = 'struct', fields = { n = 'int32', at = 'vec2' } } }"

TEST(every_form_reads_back_as_it_was_written)
{
    assert_tick(
        "a = 'int32', b = 'uint32', c = 'int64', d = 'float', e = 'double', f = 'name', g = 'entity', "
        "h = 'color', i = 'vec3', j = { type = 'enum', choices = { 'calm', 'wild' }, default = 'wild' }",
        "print(s.g, s.f, s.j); s.a, s.b, s.c, s.d, s.e = -3, 4e9, math.maxinteger, 0.5, 0.1\n"
        "s.f, s.g, s.h, s.i, s.j, s.z = 'né' .. 1, self.entity, '#f80', { 1, 2, 3 }, 'calm', true\n"
        "s.i.y = 7; print(s.a, s.b, s.c, s.d, s.e, s.f, s.g == self.entity, s.h, s.i.y, s.i.z, s.j, s.z)",
        "nil  wild\n-3 4000000000 9223372036854775807 0.5 0.1 né1 true #ff8800 7.0 3."
        "0 calm true\n");
}

TEST(lists_and_maps_act_as_tables)
{
    assert_tick(BAG,
                "for i = 1, 4 do table.insert(s.bag, 1, { n = i }) end\n"
                "table.insert(s.bag, 1, s.bag[2]); local gone = table.remove(s.bag, 2)\n"
                "table.sort(s.bag, function(a, b) return a.n < b.n end); s.bag[#s.bag] = nil\n"
                "for i, item in ipairs(s.bag) do print(i, item.n, gone.n) end",
                "1 1 4\n2 2 4\n3 3 4\n");
    assert_tick("m = { type = 'map', key = 'name', of = { type = 'list', of = 'int32' } }",
                "s.m = { pear = { 1 }, fig = {} }; s.m.apple = { 2, 3 }; s.m.fig = nil; s.m.pear[2] = 9\n"
                "for k, v in pairs(s.m) do print(k, table.unpack(v)) end; print(#s.m, s.m.fig)",
                "apple 2 3\npear 1 9\n2 nil\n");
    assert_tick(
        "m = { type = 'map', key = 'entity', of = 'bool' }, k = { type = 'map', key = 'int64', of = 'name' }",
        "s.m[self.entity] = true; s.k[-1] = 'x'; s.k[2] = 'y'; print(next(s.m) == self.entity, next(s.k))",
        "true -1 x\n");
}

TEST(a_view_follows_its_item_when_the_list_moves)
{
    assert_tick(BAG,
                "s.bag[1] = {}; local at = s.bag[1].at; for i = 2, 5000 do s.bag[i] = { n = i } end\n"
                "at.x = 4; print(s.bag[1].at.x, s.bag[5000].n)",
                "4.0 5000\n");
}

#define THREE "s.bag = { { n = 1 }, { n = 2, at = { 5, 6 } }, { n = 3 } }; local l = s.bag; "
#define SHOW "; local all = ''; for _, item in ipairs(s.bag) do all = all .. item.n end; print(all)"

TEST(a_view_keeps_a_value_that_is_replaced_moved_or_removed)
{
    static const char* const cases[][2] = {
        {THREE "l[1], l[2] = l[2], l[1]" SHOW, "213\n"},
        {THREE "local first = l[1]; table.remove(l, 1); table.insert(l, first)" SHOW, "231\n"},
        {THREE "local last = l[3]; l[3] = nil; l[3] = { n = 7 }; l[4] = last" SHOW, "1273\n"},
        {THREE "s.bag = {}; for _, item in ipairs(l) do table.insert(s.bag, 1, item) end" SHOW, "321\n"},
        {THREE "local a = l[1]; table.sort(l, function(p, q) return p.n > q.n end); l[4] = a" SHOW, "3211\n"},
        {THREE "local t = { l[3], l[1], l[2] }; for i = 1, 3 do l[i] = t[i] end" SHOW, "312\n"},
        {THREE "local a, b = l[1], l[2]; a.at = { 1, 1 }; l[3] = a; l[2] = b; a.n = 8; b.n = 9" SHOW,
         "891\n"},
        {THREE "local at = l[2].at; s.bag = {}; s.bag = { {}, {} }; print(at.y)", "6.0\n"},
        {"s.v = { 1, 2 }; local old = s.v; s.v = { 3, 4 }; print(old.x .. s.v.x)", "1.03.0\n"},
        {"s.m.a = { 1 }; s.m.b = { 2 }; s.m.a, s.m.b = s.m.b, s.m.a; print(s.m.a[1] .. s.m.b[1])", "21\n"},
        {"s.m.a = { 1 }; local a = s.m.a; s.m.a = nil; s.m.a = { 2 }; print(a[1])", "1\n"},
        {"local box, at = s.box, s.box.at; box.at = { 1, 2 }; box.at.x = 3; print(at.x .. s.box.at.x)",
         "0.03.0\n"},
        {"local at = s.box.at; s.box = { at = { 1, 2 } }; print(at.x)", "0.0\n"},
    };
    static const char state[] =
        "v = 'vec2', box = { type = 'struct', fields = { at = 'vec2' } }, "
        "m = { type = 'map', key = 'name', of = { type = 'list', of = 'int32' } }, " BAG;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        assert_tick(state, cases[i][0], cases[i][1]);
    }
    assert_tick_fails(BAG, THREE "local at = l[1].at; s.bag = {}; at.x = 1", "this is an old value");
    assert_tick_fails(BAG, THREE "local b = l[2]; table.remove(l, 1); b.n = 1", "this is an old value");
}

TEST(a_float_is_in_range_if_the_float_that_it_becomes_is)
{
    static const char share[] = "share = { type = 'float', min = 0, max = 0.3 }";
    assert_tick(share, "s.share = 0.1 * 3; s.share = s.share; print(0.1 * 3 > 0.3, s.share > 0.29)",
                "true true\n");
    assert_tick_fails(share, "s.share = 0.3000001", "it must be from 0 to 0.3");
    assert_tick_fails("share = { type = 'double', min = 0, max = 0.3 }", "s.share = 0.1 * 3",
                      "it must be from 0 to 0.3");
}

TEST(a_bad_value_is_refused_and_changes_nothing)
{
    static const char* const cases[][2] = {
        {"s.shar = 1", "there is no field of t.state named 'shar'; did you mean 'share'?"},
        {"s.share = 2", "'share' cannot be 2: it must be from 0 to 0.3"},
        {"s.share = 0 / 0", "'share' must be a finite number, not nan"},
        {"s.share = 1 / 0", "must be a finite number, not inf"},
        {"s.share = '0.1'", "must be a number, not '0.1'"},
        {"s.bag = { { n = 1.5 } }", "must be a whole number that fits its type, int32, not 1.5"},
        {"s.bag = { { m = 1 } }", "there is no field of t.state.bag.of named 'm'"},
        {"s.bag = { { at = { x = 1 } } }", "'at' must have just x and y"},
        {"s.bag = { x = {} }", "must be a list"},
        {"s.bag[3] = {}", "has 0 items, so the next is number 1"},
        {"s.z = 1", "must be true or false"},
        {"s.who = 3", "must be an entity or nil"},
        {"self.settings.n = 1", "'n' is read-only: settings never change"},
        {"self.n = 1", "declare a field under 'state'"},
        {"print(self.share)", "did you mean self.state.share?"},
        {"self:rase('dodge')", "did you mean 'raise'?"},
        {"self.raise('dodge')", "with a colon"},
        {"self:raise('dodge', { move = 'rol' })", "there is no move named 'rol'; did you mean 'roll'?"},
        {"self:spawn('nothing')", "there is no preset named 'nothing'"},
        {"self:grant(self.entity, 'helth')", "did you mean 'health'?"},
        {"self:ask(self.entity, 'dodge')", "not askable"},
        {"self:grant(self.entity, 'dodge', nil, '\\xff')", "must be UTF-8 text"},
        {"self:cancel()", "this is no handler"},
        {"self:definition('moves', 'roll').duration = 1", "definitions never change"},
        {"self:nearest({ 0, 0 }, 1, 'colider')", "did you mean 'colliders'?"},
        {"cairn.event { name = 'late' }", "only while files load"},
    };
    static const char state[] = "who = 'entity', share = { type = 'float', min = 0, max = 0.3 }, " BAG;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        assert_tick_fails(state, cases[i][0], cases[i][1]);
    }
    assert_tick(state,
                "s.share = 0.3; s.share = s.share; s.bag = { { n = 1 } }\n"
                "pcall(function() s.bag = { { n = 2 }, 'x' } end); pcall(table.insert, s.bag, 1, 'x')\n"
                "print(#s.bag, s.bag[1].n)",
                "1 1\n");
}

TEST(a_closed_event_is_read_only)
{
    playhouse* house = playhouse_open("cairn.system { name = 'late', order = cairn.order.harm,\n"
                                      "own = { damage = function(self, event) event.direction.x = 0 end } }");
    const cairn_entity entity = playhouse_spawn(house, "late");
    CAIRN_SEND(cairn_host(house->world), entity, cairn_damage_event, .amount = 1);
    playhouse_step(house, 1);
    assert_contains(playhouse_log(house),
                    "main.lua:2: in the game 'play': 'x' is read-only: the event has closed");
    playhouse_close(house);
}

TEST(what_is_kept_past_its_callback_gives_an_error)
{
    playhouse* house = playhouse_open(
        "local old\n"
        "cairn.system { name = 't', order = 1, state = { at = 'vec2' }, tick = function(self)\n"
        "  for _, use in ipairs(old or {}) do print((select(2, pcall(use)):match('another call'))) end\n"
        "  local state, at = self.state, self.state.at\n"
        "  old = { function() self:destroy(nil) end, function() return state.at end, function() at.x = 1 end "
        "}\n"
        "end }\n");
    playhouse_spawn(house, "t");
    playhouse_spawn(house, "t");
    playhouse_step(house, 1);
    assert_string_equal(playhouse_log(house), "another call\nanother call\nanother call\n");
    playhouse_close(house);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_reads_back_as_it_was_written),
        cmocka_unit_test(lists_and_maps_act_as_tables),
        cmocka_unit_test(a_view_follows_its_item_when_the_list_moves),
        cmocka_unit_test(a_view_keeps_a_value_that_is_replaced_moved_or_removed),
        cmocka_unit_test(a_float_is_in_range_if_the_float_that_it_becomes_is),
        cmocka_unit_test(a_bad_value_is_refused_and_changes_nothing),
        cmocka_unit_test(a_closed_event_is_read_only),
        cmocka_unit_test(what_is_kept_past_its_callback_gives_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
