// The string and utf8 libraries: Lua's own functions, made to pay. The patterns are in search.c.
#include "script/library.h"

#include <lualib.h>

enum {
    FORMAT_STEPS = 10 // For each argument.
};

static int charge_for_results(lua_State* lua)
{
    const int count = cairn_lua_call_original(lua);
    cairn_lua_spend(lua, (uint64_t)count);
    return count;
}

int cairn_lua_charge_for_text(lua_State* lua)
{
    for (int i = lua_gettop(lua); i > 0; i--) {
        cairn_lua_spend(
            lua, 1 + (lua_type(lua, i) == LUA_TSTRING ? lua_rawlen(lua, i) / CAIRN_LUA_BYTES_PER_STEP : 0));
    }
    return charge_for_results(lua);
}

static int repeat(lua_State* lua)
{
    size_t length = 0;
    size_t gap = 0;
    luaL_checklstring(lua, 1, &length);
    luaL_optlstring(lua, 3, "", &gap);
    const lua_Integer count = luaL_checkinteger(lua, 2);
    if (count <= 0 || length + gap == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    const bool is_huge = (uint64_t)count > CAIRN_LUA_MEMORY_LIMIT / (length + gap);
    cairn_lua_need_room(lua, is_huge ? SIZE_MAX : 2 * (size_t)count * (length + gap)); // It is copied once.
    cairn_lua_spend(lua, (uint64_t)count / 2);
    return cairn_lua_call_original(lua);
}

// Lua's own would show addresses: for %p, and for %s of a table.
static int format(lua_State* lua)
{
    size_t length = 0;
    const char* pattern = luaL_checklstring(lua, 1, &length);
    int argument = 1;
    for (size_t at = 0; at < length; at++) {
        if (pattern[at] != '%' || pattern[++at] == '%') {
            continue;
        }
        at += strspn(pattern + at, "-+ #.0123456789");
        cairn_lua_spend(lua, FORMAT_STEPS);
        if (pattern[at] == 'p') {
            cairn_lua_fail(lua, "'%%p' is not allowed, as addresses differ from run to run");
        }
        if (++argument > lua_gettop(lua)) {
            break;
        }
        if (pattern[at] == 's') {
            cairn_lua_push_text(lua, argument);
            lua_replace(lua, argument);
        } else if (lua_type(lua, argument) == LUA_TNUMBER && isnan(lua_tonumber(lua, argument))) {
            lua_pushnumber(lua, (double)NAN); // Machines differ in its sign.
            lua_replace(lua, argument);
        }
    }
    return cairn_lua_charge_for_text(lua);
}

void cairn_lua_open_string(lua_State* lua)
{
    luaL_setfuncs(lua, cairn_lua_search_functions, 0);
    lua_pushcfunction(lua, luaopen_string);
    lua_call(lua, 0, 1);
    cairn_lua_adopt(lua, (const char* const[]){"len", "sub", NULL}, NULL);
    cairn_lua_adopt(lua, (const char* const[]){"byte", NULL}, charge_for_results);
    cairn_lua_adopt(lua, (const char* const[]){"char", "lower", "upper", "reverse", NULL},
                    cairn_lua_charge_for_text);
    cairn_lua_adopt(lua, (const char* const[]){"rep", NULL}, repeat);
    cairn_lua_adopt(lua, (const char* const[]){"format", NULL}, format);
    lua_pop(lua, 1);

    // The methods of strings would still lead to Lua's own library.
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);
}

void cairn_lua_open_utf8(lua_State* lua)
{
    lua_pushcfunction(lua, luaopen_utf8);
    lua_call(lua, 0, 1);
    cairn_lua_adopt(lua, (const char* const[]){"charpattern", "codes", NULL}, NULL);
    cairn_lua_adopt(lua, (const char* const[]){"char", "codepoint", "len", "offset", NULL},
                    cairn_lua_charge_for_text);
    lua_pop(lua, 1);
}
