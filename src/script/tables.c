// The table library. Each function pays for its whole range before it starts, and works on views too.
#include "script/library.h"
#include "script/view.h"

#include <lualib.h>

enum {
    MOST_UNPACKED = 8000
};

lua_Integer cairn_lua_check_length(lua_State* lua)
{
    luaL_argexpected(lua, lua_istable(lua, 1) || lua_isuserdata(lua, 1) != 0, 1, "table");
    const lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < LUA_MAXINTEGER, 1, "its length is out of range");
    return length;
}

void cairn_lua_detach_item(lua_State* lua)
{
    if (lua_isuserdata(lua, 1) != 0) {
        cairn_lua_detach(lua, -1);
    }
}

static void spend_on_range(lua_State* lua, lua_Integer first, lua_Integer last)
{
    cairn_lua_spend(lua, last > first ? (uint64_t)last - (uint64_t)first : 0);
}

static int insert(lua_State* lua)
{
    const lua_Integer end = cairn_lua_check_length(lua) + 1;
    if (lua_gettop(lua) != 2 && lua_gettop(lua) != 3) {
        cairn_lua_fail(lua, "wrong number of arguments to 'insert'");
    }
    const lua_Integer position = lua_gettop(lua) == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, position >= 1 && position <= end, 2, "position out of bounds");
    spend_on_range(lua, position, end);
    cairn_lua_detach_item(lua);
    if (position < end) { // First at the end, so that a view refuses a bad value before anything has moved.
        lua_pushvalue(lua, -1);
        lua_seti(lua, 1, end);
    }
    for (lua_Integer i = end; i > position; i--) {
        lua_geti(lua, 1, i - 1);
        lua_seti(lua, 1, i);
    }
    lua_seti(lua, 1, position);
    return 0;
}

static int remove_item(lua_State* lua)
{
    const lua_Integer length = cairn_lua_check_length(lua);
    lua_Integer position = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, position == length || (position >= 1 && position <= length + 1), 2,
                  "position out of bounds");
    spend_on_range(lua, position, length);
    lua_geti(lua, 1, position);
    cairn_lua_detach_item(lua);
    for (; position < length; position++) {
        lua_geti(lua, 1, position + 1);
        lua_seti(lua, 1, position);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, position);
    return 1;
}

static int move(lua_State* lua)
{
    const lua_Integer first = luaL_checkinteger(lua, 2);
    spend_on_range(lua, first, luaL_checkinteger(lua, 3));
    return cairn_lua_call_original(lua);
}

// The range is in the arguments at `index` and after it. Its end is written in, as `__len` need not give the
// same answer twice.
static uint64_t fix_range(lua_State* lua, int index)
{
    lua_settop(lua, index + 1);
    const lua_Integer first = luaL_optinteger(lua, index, 1);
    const lua_Integer last =
        lua_isnil(lua, index + 1) ? cairn_lua_check_length(lua) : luaL_checkinteger(lua, index + 1);
    lua_pushinteger(lua, last);
    lua_replace(lua, index + 1);
    return last > first ? (uint64_t)last - (uint64_t)first : 0;
}

static int concat(lua_State* lua)
{
    cairn_lua_spend(lua, fix_range(lua, 3));
    return cairn_lua_call_original(lua);
}

static int unpack(lua_State* lua)
{
    const uint64_t span = fix_range(lua, 2);
    if (span >= MOST_UNPACKED) {
        cairn_lua_fail(lua, "too many results to unpack; the limit is %d", MOST_UNPACKED);
    }
    cairn_lua_spend(lua, span);
    return cairn_lua_call_original(lua);
}

static int pack(lua_State* lua)
{
    cairn_lua_spend(lua, (uint64_t)lua_gettop(lua));
    return cairn_lua_call_original(lua);
}

void cairn_lua_open_table(lua_State* lua)
{
    static const luaL_Reg own[] = {
        {"insert", insert}, {"remove", remove_item}, {"sort", cairn_lua_sort}, {NULL, NULL}};
    static const luaL_Reg wrapped[] = {
        {"move", move}, {"concat", concat}, {"unpack", unpack}, {"pack", pack}};
    luaL_setfuncs(lua, own, 0);
    lua_pushcfunction(lua, luaopen_table);
    lua_call(lua, 0, 1);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(wrapped); i++) {
        cairn_lua_adopt(lua, (const char* const[]){wrapped[i].name, NULL}, wrapped[i].func);
    }
    lua_pop(lua, 1);
}
