// lua/cairn.lua lists exactly what scripts have.
#include "playhouse.h"
#include "script/scripts.h"

#include <stdlib.h>

static char* read_source(const char* name)
{
    const scratch_path root = {CAIRN_SOURCE_DIR};
    return scratch_read(&root, name, NULL);
}

// Loads a game in which `listed(class)` gives the names that the annotations have for a class, as keys.
static playhouse* open_with_annotations(const char* lua)
{
    char* annotations = read_source("lua/cairn.lua");
    cairn_text code = {0};
    cairn_text_format(
        &code, "local text = [==[%s]==]\n%s%s", annotations,
        "local function listed(class, owner)\n"
        "  local names = {}\n"
        "  local block = text:match('@class ' .. class:gsub('%.', '%%.') .. '%f[:\\n](.-\\n)\\n')\n"
        "  for name in block:gmatch('@field ([%w_]+)') do names[name] = true end\n"
        "  for name in text:gmatch('\\nfunction ' .. (owner or '!') .. '[.:]([%w_]+)') do names[name] = true "
        "end\n"
        "  return names\n"
        "end\n"
        "local function words(names)\n"
        "  local list = {}\n"
        "  for name in pairs(names) do list[#list + 1] = name end\n"
        "  return table.concat(list, ' ')\n"
        "end\n"
        "local function same(a, b) assert(words(a) == words(b), words(a) .. ' / ' .. words(b)) end\n",
        lua);
    playhouse* house = playhouse_open(cairn_text_string(&code));
    cairn_text_free(&code);
    free(annotations);
    return house;
}

TEST(the_annotations_list_the_global_and_what_a_query_finds)
{
    playhouse* house = open_with_annotations(
        "same(listed('cairn', 'cairn'), cairn); same(listed('cairn.Order'), cairn.order)\n"
        "local hit = listed('cairn.Hit')\n"
        "cairn.system { name = 't', order = 1, tick = function(self)\n"
        "  local post = self:spawn(); self:add_system(post, 'place'); self:add_system(post, 'collider')\n"
        "  if self.frame == 2 then same(hit, self:nearest({ 0, 0 }, 1, 'colliders')[1]); print('compared') "
        "end\n"
        "end }\n");
    playhouse_spawn(house, "t");
    playhouse_step(house, 2);
    assert_string_equal(playhouse_log(house), "compared\n");
    playhouse_close(house);
}

TEST(the_annotations_list_the_members_of_self)
{
    playhouse* house = open_with_annotations("print('', words(listed('cairn.Self', 'Self')), '')");
    const char* listed = playhouse_log(house);
    size_t spaces = 0;
    for (const char* at = listed; *at != '\0'; at++) {
        spaces += *at == ' ' ? 1 : 0;
    }
    lua_State* lua = house->library.private_.scripts->mods.items[0]->lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_METHODS);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 2)) {
        assert_contains(listed, lua_pushfstring(lua, " %s ", lua_tostring(lua, -2)));
        spaces--;
    }
    assert_int_equal(spaces, 1);
    playhouse_close(house);
}

// An unknown key that is near nothing is answered with all that are known.
TEST(the_annotations_list_the_keys_of_declarations)
{
    static const char* const cases[][2] = {
        {"cairn.EventDef", "cairn.event { qqqqqq = 1 }"},
        {"cairn.ResourceDef", "cairn.resource { qqqqqq = 1 }"},
        {"cairn.GizmoLayerDef", "cairn.gizmo_layer { qqqqqq = 1 }"},
        {"cairn.SystemDef", "cairn.system { qqqqqq = 1 }"},
        {"cairn.LeafDef", "cairn.leaf { qqqqqq = 1 }"},
        {"cairn.PortDef", "cairn.leaf { name = 'l', ports = { a = { qqqqqq = 1 } } }"},
        {"cairn.SlotDef", "cairn.system { name = 's', slots = { a = { qqqqqq = 1 } } }"},
        {"cairn.Type", "cairn.event { name = 'e', fields = { a = { type = 'list', of = { qqqqqq = 1 } } } }"},
        {"cairn.Field", "cairn.event { name = 'e', fields = { a = { qqqqqq = 1 } } }"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        playhouse* faulty = PLAYHOUSE("game/main.lua", cases[i][1]);
        cairn_text code = {0};
        cairn_text_format(
            &code, "local class, message = '%s', [[%s]]\n%s", cases[i][0], playhouse_log(faulty),
            "local known, names = {}, listed(class)\n"
            "for name in message:match('it takes (.*)'):gmatch('[%w_]+') do known[name] = true end\n"
            "for name in pairs(class == 'cairn.Field' and listed('cairn.Type') or {}) do names[name] = true "
            "end\n"
            "same(names, known)\n");
        playhouse_close(open_with_annotations(cairn_text_string(&code)));
        playhouse_close(faulty);
        cairn_text_free(&code);
    }
}

TEST(the_annotations_are_valid_lua)
{
    char* annotations = read_source("lua/cairn.lua");
    playhouse_close(playhouse_open(annotations));
    free(annotations);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_annotations_list_the_global_and_what_a_query_finds),
        cmocka_unit_test(the_annotations_list_the_members_of_self),
        cmocka_unit_test(the_annotations_list_the_keys_of_declarations),
        cmocka_unit_test(the_annotations_are_valid_lua),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
