// The patterns that have a budget, against Lua's own on seeded random input.
#include "playhouse.h"

#include <lauxlib.h>
#include <lualib.h>

static const char trial[] =
    "local seed = SEED\n"
    "local function pick(count)\n"
    "  seed = (seed * 1103515245 + 12345) % 2147483648\n"
    "  return seed // 65536 % count + 1\n"
    "end\n"
    "local function make(pieces, most)\n"
    "  local text = ''\n"
    "  for _ = 2, pick(most) do text = text .. pieces[pick(#pieces)] end\n"
    "  return text\n"
    "end\n"
    "local shown = {}\n"
    "local function show(ok, ...)\n"
    "  local parts = table.pack(...)\n"
    "  for i = 1, parts.n do parts[i] = tostring(parts[i]) end\n"
    "  shown[#shown + 1] = ok and table.concat(parts, '|') or 'error'\n"
    "end\n"
    "local function all(text, pattern, start)\n"
    "  local found = {}\n"
    "  for a, b in text:gmatch(pattern, start) do found[#found + 1] = a .. '/' .. (b or '') end\n"
    "  return table.concat(found, ',')\n"
    "end\n"
    "local letters = { 'a', 'a', 'b', 'B', '1', ' ', '(', ')', '-', ']', '^', '%' }\n"
    "local items = { 'a', 'a', 'b', '.', '.', '%a', '%A', '%d', '%s', '%p', '%u', '%w', '[ab]', '[^a]', "
    "'[a-c]',\n"
    "  '[%d(]', '[]]', '[a-]', '*', '*', '+', '-', '?', '(', ')', '()', '(a*)', '(.)', '%1', '%b()', "
    "'%f[%w]',\n"
    "  '^', '$', '%', '[', '%(' }\n"
    "for _ = 1, 2000 do\n"
    "  local text, pattern, start = make(letters, 12), make(items, 6), pick(12) - 6\n"
    "  show(pcall(string.find, text, pattern, start, pick(8) == 1))\n"
    "  show(pcall(string.match, text, pattern, start * 2))\n"
    "  show(pcall(all, text, pattern, start))\n"
    "  show(pcall(string.gsub, text, pattern, make({ 'x', '%0', '%1', '%2', '%%', '%' }, 3), pick(6) - 1))\n"
    "  show(pcall(string.gsub, text, pattern, pick(2) == 1 and { a = 1, b = false } or type))\n"
    "  print(table.concat(shown, ' ; ')); shown = {}\n"
    "end\n";

static int print_to_text(lua_State* lua)
{
    cairn_text_format(lua_touserdata(lua, lua_upvalueindex(1)), "%s\n", lua_tostring(lua, 1));
    return 0;
}

TEST(patterns_give_what_luas_own_do)
{
    for (uint32_t seed = 1; seed <= 5; seed++) {
        cairn_text code = {0};
        cairn_text_format(&code, "local SEED = %u\n%s", seed, trial);
        cairn_text expected = {0};
        lua_State* lua = luaL_newstate();
        luaL_openlibs(lua);
        lua_pushlightuserdata(lua, &expected);
        lua_pushcclosure(lua, print_to_text, 1);
        lua_setglobal(lua, "print");
        assert_false(luaL_dostring(lua, cairn_text_string(&code)));
        lua_close(lua);
        playhouse* house = playhouse_open(cairn_text_string(&code));
        const char* ours = playhouse_log(house);
        size_t same = 0;
        while (same < expected.length && ours[same] == expected.bytes[same]) {
            same++;
        }
        assert_int_equal(same, expected.length);
        assert_true(same > 10000);
        playhouse_close(house);
        cairn_text_free(&expected);
        cairn_text_free(&code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_give_what_luas_own_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
