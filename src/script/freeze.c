// Frozen tables, and the functions that could see behind them.
//
// A table is frozen in place: its contents move to a hidden one, which its new metatable reads from. A table
// that has a metatable of a script's is left as it is.
//
// `setmetatable` gives a table a private copy of the metamethods. Otherwise a script could add `__mode` to a
// metatable later, and watch the collector at work.
#include "script/library.h"

static const char contents_key[] = "contents";

bool cairn_lua_unwrap(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index) || luaL_getmetafield(lua, index, contents_key) == LUA_TNIL) {
        return false;
    }
    lua_replace(lua, index);
    return true;
}

static int refuse_change(lua_State* lua)
{
    lua_pushglobaltable(lua);
    const char* key = cairn_lua_push_plain_text(lua, 2);
    if (lua_rawequal(lua, 1, -2) != 0) {
        cairn_lua_fail(lua,
                       "the global '%.80s' cannot be set once the files have loaded; make it local, or keep "
                       "lasting data in a field of the system's state or of a resource",
                       key);
    }
    cairn_lua_fail(
        lua,
        "'%.80s' cannot be set: its table was frozen once the files had loaded; keep lasting data in "
        "a field of the system's state or of a resource",
        key);
}

static int count_contents(lua_State* lua)
{
    cairn_lua_unwrap(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, 1));
    return 1;
}

// Freezes the table on top of the stack, and adds the tables in it to the list at `waiting`.
static void freeze(lua_State* lua, int waiting)
{
    static const luaL_Reg methods[] = {
        {"__newindex", refuse_change}, {"__len", count_contents}, {NULL, NULL}};
    const int table = lua_gettop(lua);
    const int contents = table + 1;
    lua_newtable(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, table, i) != LUA_TNIL; i++) {
        lua_rawseti(lua, contents, i); // In order, so that its length does not depend on the hash's.
    }
    while (lua_next(lua, table) != 0) {
        if (lua_istable(lua, -1)) {
            lua_pushvalue(lua, -1);
            lua_rawseti(lua, waiting, (lua_Integer)lua_rawlen(lua, waiting) + 1);
        }
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, contents);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    lua_newtable(lua);
    luaL_setfuncs(lua, methods, 0);
    lua_pushvalue(lua, contents);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, contents);
    lua_setfield(lua, -2, contents_key);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, table);
}

int cairn_lua_freeze_globals(lua_State* lua)
{
    lua_settop(lua, 0);
    lua_createtable(lua, 2, 0);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_FILE_RESULTS);
    lua_rawseti(lua, 1, 1);
    lua_pushglobaltable(lua);
    lua_pushnil(lua);
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, 1, 2);
    for (lua_Integer i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++) {
        if (lua_getmetatable(lua, -1) == 0) {
            freeze(lua, 1);
        }
        lua_settop(lua, 1);
    }
    return 0;
}

static bool copy_method(lua_State* lua, const char* name, const char* new_name)
{
    lua_pushstring(lua, name);
    const bool is_there = lua_rawget(lua, 2) != LUA_TNIL;
    if (is_there) {
        lua_setfield(lua, -2, new_name);
    } else {
        lua_pop(lua, 1);
    }
    return is_there;
}

static int set_metatable(lua_State* lua)
{
    static const char* const methods[] = {
        "__index",  "__newindex", "__call", "__close", "__len", "__eq",  "__lt",       "__le",
        "__concat", "__add",      "__sub",  "__mul",   "__div", "__mod", "__unm",      "__idiv",
        "__band",   "__bor",      "__bxor", "__bnot",  "__shl", "__shr", "__tostring", "__pairs",
    };
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_istable(lua, 2), 2, "nil or table");
    lua_settop(lua, 2);
    cairn_lua_spend(lua, 2 * CAIRN_COUNT_OF(methods));
    if (lua_getmetatable(lua, 1) != 0 && lua_getfield(lua, -1, "replaceable") == LUA_TNIL) {
        cairn_lua_fail(lua, "this table is frozen, or its metatable is protected");
    }
    lua_settop(lua, 2);
    if (lua_istable(lua, 2)) {
        lua_pushvalue(lua, 2);
        cairn_lua_unwrap(lua, 2);
        lua_newtable(lua);
        if (copy_method(lua, "__gc", "__gc") || copy_method(lua, "__mode", "__mode")) {
            cairn_lua_fail(lua, "'__gc' and '__mode' are not allowed, as they would make play depend on when "
                                "garbage is collected");
        }
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(methods); i++) {
            copy_method(lua, methods[i], methods[i]);
        }
        copy_method(lua, "__pow", CAIRN_LUA_POWER_METHOD);
        if (!copy_method(lua, "__metatable", "__metatable")) {
            lua_pushvalue(lua, 3);
            lua_setfield(lua, -2, "__metatable");
            lua_pushboolean(lua, 1);
            lua_setfield(lua, -2, "replaceable");
        }
    }
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

static int get_raw(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    cairn_lua_unwrap(lua, 1);
    lua_rawget(lua, 1);
    return 1;
}

static int set_raw(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 3);
    if (luaL_getmetafield(lua, 1, contents_key) != LUA_TNIL) {
        return refuse_change(lua);
    }
    lua_rawset(lua, 1);
    return 1;
}

static int count_raw(lua_State* lua)
{
    luaL_argexpected(lua, lua_istable(lua, 1) || lua_type(lua, 1) == LUA_TSTRING, 1, "table or string");
    return count_contents(lua);
}

const luaL_Reg cairn_lua_metatable_functions[] = {
    {"setmetatable", set_metatable}, {"rawget", get_raw}, {"rawset", set_raw},
    {"rawlen", count_raw},           {NULL, NULL},
};
