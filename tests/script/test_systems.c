// Systems and events in Lua can do what those in C can.
#include "playhouse.h"

#include <stdlib.h>

// The first example on the manual's page, for free().
static char* read_example(void)
{
    const scratch_path root = {CAIRN_SOURCE_DIR};
    char* page = scratch_read(&root, "docs/lua.md", NULL);
    const char* start = strstr(page, "```lua");
    assert_non_null(start);
    start += strlen("```lua");
    char* example = strndup(start, strcspn(start, "`"));
    free(page);
    return example;
}

TEST(acrobatic_in_lua_does_what_the_one_in_c_does)
{
    char* tumbler = read_example();
    playhouse* house = PLAYHOUSE("game/main.lua", tumbler, "game/presets.yaml",
                                 "presets:\n"
                                 "  plain: {systems: {place: , animation: , dodge: }}\n"
                                 "  in_c: {extends: plain, systems: {acrobatic: }}\n"
                                 "  in_lua: {extends: plain, systems: {tumbler: }}\n"
                                 "  set_in_c: {extends: in_c, systems: {acrobatic: {move: swing}}}\n"
                                 "  set_in_lua: {extends: in_lua, systems: {tumbler: {move: swing}}}\n"
                                 "  unable_in_c: {extends: in_c, without: [dodge]}\n"
                                 "  unable_in_lua: {extends: in_lua, without: [dodge]}\n");
    free(tumbler);
    static const char* const cases[][2] = {
        {"plain", "roll"},       {"in_c", "cartwheel"}, {"in_lua", "cartwheel"}, {"set_in_c", "swing"},
        {"set_in_lua", "swing"}, {"unable_in_c", ""},   {"unable_in_lua", ""}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        const cairn_entity entity = playhouse_spawn(house, cases[i][0]);
        CAIRN_SEND(cairn_host(house->world), entity, cairn_dodge_event, .direction = {1, 0});
        playhouse_step(house, 2);
        cairn_activity_query activity = {0};
        assert_true(CAIRN_ASK(cairn_host(house->world), entity, cairn_activity_query, &activity));
        assert_int_equal(activity.move.hash, cairn_name_of(cases[i][1]).hash);
    }
    assert_string_equal(playhouse_log(house), "");
    playhouse_close(house);
}

TEST(declarations_become_reflected_types_with_fields_in_name_order)
{
    playhouse* house = playhouse_open(
        "cairn.event { name = 'ping', help = 'Hi.', opens = 10, closes = 20, optional = true, askable = true "
        "}\n"
        "cairn.system { name = 's', help = 'Does.', order = 7, settings = {\n"
        "  speed = { type = 'float', default = 2, min = 1, max = 5, unit = 'm/s', help = 'How fast.' },\n"
        "  kin = { type = 'list', of = 'name', refers_to = 'presets' } } }\n");
    const cairn_event_def* event = cairn_registry_find_event(house->library.registry, cairn_name_of("ping"));
    assert_true(event->opens == 10 && event->closes == 20 && event->optional && event->askable);
    const cairn_system_def* system = cairn_registry_find_system(house->library.registry, cairn_name_of("s"));
    assert_true(system->order == 7 && system->state == NULL && system->tick == NULL);
    assert_string_equal(system->help, "Does.");
    const cairn_field* fields = system->settings->fields;
    assert_string_equal(fields[0].refers_to, "presets");
    assert_string_equal(fields[1].unit, "m/s");
    assert_string_equal(fields[1].help, "How fast.");
    assert_true(fields[1].initial == 2 && fields[1].range.low == 1 && fields[1].range.high == 5);
    playhouse_close(house);
}

TEST(events_are_raised_sent_deferred_and_cancelled)
{
    playhouse* house = playhouse_open(
        "cairn.system { name = 'first', order = 1, tick = function(self)\n"
        "  if self.frame > 1 then return end\n"
        "  self:add_system(self.entity, 'never')\n"
        "  self:raise('ping')\n"
        "  self:send(self.entity, 'ping', { n = 1, tags = { 'a', 'b' } })\n"
        "  self:defer(self.entity, 2, 'ping', { n = 2 })\n"
        "end }\n"
        "cairn.system { name = 'second', order = 2, own = { ping = function(self, event)\n"
        "  print(self.frame, event.n, table.concat(event.tags), self.target == self.entity)\n"
        "  self:cancel('enough')\n"
        "end } }\n"
        "cairn.system { name = 'never', order = 3, own = { ping = function() print('heard') end } }\n"
        "cairn.event { name = 'ping', fields = { n = { type = 'int32', default = 7 },\n"
        "                                        tags = { type = 'list', of = 'name' } } }\n");
    const cairn_entity entity = playhouse_spawn(house, "first");
    cairn_add_system(cairn_host(house->world), entity, cairn_name_of("second"), (cairn_name){0});
    playhouse_step(house, 4);
    assert_string_equal(playhouse_log(house), "1 7  true\n"
                                              "1 1 ab true\n"
                                              "3 2  true\n");
    playhouse_close(house);
}

TEST(a_script_changes_structure_and_its_slots_relay)
{
    playhouse* house = PLAYHOUSE(
        "game/main.lua",
        "cairn.event { name = 'ring', fields = { n = 'int32' } }\n"
        "cairn.system { name = 'bell', order = 2, state = { n = 'int32' },\n"
        "  own = { ring = function(self, event) self.state.n = event.n end },\n"
        "  carried = { ring = function(self) print('carried', self.target == self:holder_of(self.entity)) "
        "end },\n"
        "  start = function(self) print('start', self.state.n) end,\n"
        "  attached = function(self) print('attached', self:holder_of(self.entity) ~= nil) end,\n"
        "  detaching = function(self) print('detaching', self:holder_of(self.entity) ~= nil) end,\n"
        "  pause = function(self) print('pause', self.state.n) end,\n"
        "  stop = function(self) print('stop', self.state.n) end }\n"
        "cairn.system { name = 'belt', order = 1, state = { item = 'entity' },\n"
        "  slots = { hook = { capacity = 1, relays = { 'ring' } } },\n"
        "  tick = function(self)\n"
        "    local me, item = self.entity, self.state.item\n"
        "    local steps = {\n"
        "      function()\n"
        "        item = self:spawn('bell'); self.state.item = item\n"
        "        self:brief(item, 'ring', { n = 5 }); self:attach(item, me, 'hook')\n"
        "      end,\n"
        "      function() self:raise('ring'); self:mute(item, 'bell') end,\n"
        "      function() self:raise('ring'); self:unmute(item, 'bell'); self:grant(me, 'dodge') end,\n"
        "      function() self:raise('ring'); self:revoke(me, 'dodge'); self:detach(item, me) end,\n"
        "      function() self:move_system(item, me, 'bell'); self:destroy(item) end,\n"
        "      function() item = self:spawn('bell'); self:attach(item, me, 'hook'); self:detach_all(me) "
        "end,\n"
        "      function() self:remove_system(me, 'bell') end,\n"
        "    }\n"
        "    print(#self:items_of(me), self:has_system(me, 'dodge'), self:is_alive(item), "
        "self:preset_of(item))\n"
        "    steps[self.frame]()\n"
        "  end }\n",
        "game/presets.yaml", "presets: {bell: {systems: {bell: }}}");
    playhouse_spawn(house, "belt");
    playhouse_step(house, 7);
    assert_string_equal(playhouse_log(house), "0 false false \n"
                                              "start 5\n"
                                              "attached true\n"
                                              "1 false true bell\n"
                                              "carried true\n"
                                              "pause 5\n"
                                              "1 false true bell\n"
                                              "1 true true bell\n"
                                              "carried true\n"
                                              "detaching true\n"
                                              "0 false true bell\n"
                                              "pause 5\n"
                                              "0 false false \n"
                                              "start 0\n"
                                              "attached true\n"
                                              "detaching true\n"
                                              "0 false false \n"
                                              "stop 5\n");
    playhouse_close(house);
}

TEST(a_script_reads_every_grant_but_each_preset_once)
{
    playhouse* house = PLAYHOUSE(
        "game/tally.lua",
        "cairn.system { name = 'tally', order = 1, settings = { n = { type = 'int32', default = 1 } },\n"
        "  tick = function(self)\n"
        "    for _, grant in ipairs(self:grants()) do print(self.frame, grant.settings.n, grant.name) end\n"
        "    self:grant(self.entity, 'tally', 'seven', 'potion' .. self.frame)\n"
        "  end }\n",
        "game/presets.yaml", "presets: {seven: {systems: {tally: {n: 7}}}}");
    playhouse_spawn(house, "tally");
    playhouse_step(house, 3);
    assert_string_equal(playhouse_log(house), "1 1 \n2 1 \n2 7 potion1\n3 1 \n3 7 potion1\n");
    playhouse_close(house);
}

TEST(a_script_reads_definitions_resources_and_space)
{
    playhouse* house = PLAYHOUSE(
        "game/main.lua",
        "cairn.resource { name = 'tally', fields = { seen = { type = 'int32', default = 10 } } }\n"
        "cairn.system { name = 'eye', order = 1, tick = function(self)\n"
        "  if self.frame == 1 then\n"
        "    for x = 6, 3, -3 do self:brief(self:spawn('post'), 'teleport', { position = { x, 0 } }) end\n"
        "    return\n"
        "  end\n"
        "  local hits, tally = self:nearest({ 0, 0 }, 10, 'colliders'), self:resource('tally')\n"
        "  tally.seen = tally.seen + #hits\n"
        "  local hit = self:ray({ x = 9, y = 0 }, { 0, 0 }, { 'obstacles', 'colliders' })\n"
        "  print(tally.seen, hits[1].distance, hits[1].layer, self:ask(hit.entity, 'locate').position.x)\n"
        "  print(self:definition('moves', 'hop').duration, self:definition('moves', 'none'))\n"
        "end }\n",
        "game/presets.yaml",
        "presets: {post: {systems: {place: , collider: {radius: 1}}}}\nmoves: {hop: {duration: 2}}");
    playhouse_spawn(house, "eye");
    playhouse_step(house, 3);
    assert_string_equal(playhouse_log(house), "12 2.0 colliders 6.0\n"
                                              "2.0 nil\n"
                                              "14 2.0 colliders 6.0\n"
                                              "2.0 nil\n");
    playhouse_close(house);
}

TEST(asks_nest_across_mods_and_change_only_the_query)
{
    playhouse* house = PLAYHOUSE(
        "a/mod.yaml", "id: a", "a/a.lua",
        "cairn.event { name = 'path', askable = true, fields = { steps = { type = 'list', of = 'name' } } }\n"
        "cairn.system { name = 'one', order = 1, state = { n = 'int32' },\n"
        "  tick = function(self) print(table.concat(self:ask(self.entity, 'path').steps, ' ')) end,\n"
        "  own = { path = function(self, query)\n"
        "    table.insert(query.steps, 'a')\n"
        "    assert(self.is_asked and not pcall(function() self.state.n = 1 end))\n"
        "    assert(not pcall(self.destroy, self, self.entity))\n"
        "  end } }\n",
        "b/mod.yaml", "id: b\nneeds: [a]", "b/b.lua",
        "cairn.system { name = 'two', order = 2, own = { path = function(self, query)\n"
        "  if #query.steps < 5 then query.steps = self:ask(self.entity, 'path', query).steps end\n"
        "  query.steps[#query.steps + 1] = 'b'\n"
        "end } }\n");
    const cairn_entity entity = playhouse_spawn(house, "one");
    cairn_add_system(cairn_host(house->world), entity, cairn_name_of("two"), (cairn_name){0});
    playhouse_step(house, 1);
    assert_string_equal(playhouse_log(house), "a a a a a b b b b b\n");
    playhouse_close(house);
}

TEST(every_faulty_declaration_is_reported_with_its_mod_file_and_line)
{
    static const char one[] = "cairn.system { name = 'x', ordr = 1 }\n"
                              "cairn.system { name = 'health', order = 1 }\n"
                              "cairn.system { name = 'y', order = 1, own = {\n"
                              "  dodg = function() end } }\n"
                              "cairn.system { name = 'y', order = 2 }\n";
    playhouse* house = PLAYHOUSE("a/mod.yaml", "id: a", "a/one.lua", one, "a/two.lua", "\nlocal é = 1",
                                 "a/three.lua", "local a = 2 ^ 3 )");
    const char* log = playhouse_log(house);
    assert_contains(log,
                    "a/one.lua:1:0: in the mod 'a': cairn.system cannot have 'ordr'; did you mean 'order'?");
    assert_contains(log, "a/one.lua:2:0: in the mod 'a': there are two systems named 'health'");
    assert_contains(log, "one.lua:4:0: in the mod 'a': the system 'y' names the event 'dodg', which does not "
                         "exist; did you mean 'dodge'?");
    assert_contains(log, "a/one.lua:5:0: in the mod 'a': the system 'y' is already declared at a/one.lua:3");
    assert_contains(log, "a/two.lua:2:");
    assert_contains(log, "only ASCII, so look for an accent");
    assert_contains(log, "a/three.lua:1:17: in the mod 'a': unexpected symbol near ')'");
    playhouse_close(house);
}

#define WITH_FIELD(field) "cairn.event { name = 'e', fields = { f = " field " } }"

TEST(a_malformed_field_is_refused)
{
    assert_load_fails(WITH_FIELD("'number'"), "e.f has the type 'number', but the types are");
    assert_load_fails(WITH_FIELD("{ type = 'float', default = 9, max = 5 }"),
                      "the default of e.f does not fit");
    assert_load_fails(WITH_FIELD("{ type = 'int32', default = 'x' }"), "'default' of e.f must be a number");
    assert_load_fails(WITH_FIELD("{ type = 'name', min = 1 }"), "cannot have 'min'");
    assert_load_fails(WITH_FIELD("{ type = 'name', refers_to = 'move' }"), "did you mean 'moves'?");
    assert_load_fails(WITH_FIELD("{ type = 'map', key = 'float', of = 'bool' }"), "the key of e.f must be");
    assert_load_fails(WITH_FIELD("{ type = 'enum', choices = { 'a', 'a' } }"), "the choice 'a' twice");
    assert_load_fails("local t = { type = 'list' }; t.of = t\n" WITH_FIELD("t"),
                      "nested past the limit of 16");
    assert_load_fails("cairn.system { name = 'a b', order = 1 }", "will not do as a name");
    assert_load_fails("cairn.system { name = 'a' }", "needs an order");
}

TEST(a_default_that_names_nothing_is_reported_where_a_preset_takes_it)
{
    static const char lua[] = "cairn.system { name = 's', order = 1, settings = {\n"
                              "move = { type = 'name', default = 'rol', refers_to = 'moves' } } }";
    playhouse* house = PLAYHOUSE("game/main.lua", lua, "game/p.yaml",
                                 "presets:\n  a: {systems: {s: {move: roll}}}\n  b: {systems: {s: }}");
    assert_string_equal(playhouse_log(house), "game/p.yaml:3:17: the default of s.move (game/main.lua:1) is "
                                              "'rol', and there is no such move; did you mean 'roll'?\n");
    playhouse_close(house);
}

TEST(a_mod_requires_its_own_files_and_those_of_mods_that_it_needs)
{
    static const char user[] =
        "print(secret, require('a:lib.dice').sides, require('sides'), cairn.has_mod('a'), "
        "cairn.has_mod('c'))";
    playhouse* house =
        PLAYHOUSE("a/mod.yaml", "id: a", "a/lib/dice.lua",
                  "cairn.event { name = 'roll' }; secret = 1; return { sides = require('sides') }",
                  "a/sides.lua", "return 6", "b/mod.yaml", "id: b\nneeds: [a]", "b/main.lua", user,
                  "b/sides.lua", "print('once'); return 20");
    assert_string_equal(playhouse_log(house), "once\nnil 6 20 true false\n");
    playhouse_close(house);
    house = PLAYHOUSE("a/mod.yaml", "id: a", "a/x.lua", "require('y')", "a/y.lua", "require('x')",
                      "b/mod.yaml", "id: b", "b/p.lua", "require('a:x')", "b/q.lua", "require('../a/x')");
    assert_string_equal(
        playhouse_log(house),
        "a/y.lua:1:0: in the mod 'a': 'x' is still loading: these files require each other in a circle\n"
        "b/p.lua:1:0: in the mod 'b': 'a:x' is not in a mod that this one needs; list that mod under "
        "'needs'\n"
        "b/q.lua:1:0: in the mod 'b': the mod 'b' has no Lua file for '../a/x'\n");
    playhouse_close(house);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(acrobatic_in_lua_does_what_the_one_in_c_does),
        cmocka_unit_test(declarations_become_reflected_types_with_fields_in_name_order),
        cmocka_unit_test(events_are_raised_sent_deferred_and_cancelled),
        cmocka_unit_test(a_script_changes_structure_and_its_slots_relay),
        cmocka_unit_test(a_script_reads_every_grant_but_each_preset_once),
        cmocka_unit_test(a_script_reads_definitions_resources_and_space),
        cmocka_unit_test(asks_nest_across_mods_and_change_only_the_query),
        cmocka_unit_test(every_faulty_declaration_is_reported_with_its_mod_file_and_line),
        cmocka_unit_test(a_malformed_field_is_refused),
        cmocka_unit_test(a_default_that_names_nothing_is_reported_where_a_preset_takes_it),
        cmocka_unit_test(a_mod_requires_its_own_files_and_those_of_mods_that_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
