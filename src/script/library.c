// The allow-list. A state's globals start empty, and get only what is named here and in the files beside it.
#include "script/library.h"

#include "script/view.h"

#include <lualib.h>

void cairn_lua_adopt(lua_State* lua, const char* const* names, lua_CFunction wrapper)
{
    for (; *names != NULL; names++) {
        lua_getfield(lua, -1, *names);
        if (wrapper != NULL) {
            lua_pushcclosure(lua, wrapper, 1);
        }
        lua_setfield(lua, -3, *names);
    }
}

int cairn_lua_call_original(lua_State* lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int count_frames(lua_State* lua)
{
    const double seconds = luaL_checknumber(lua, 1);
    luaL_argcheck(lua, seconds >= 0 && seconds <= UINT32_MAX, 1, "the seconds must be from 0 to 4294967295");
    lua_pushinteger(lua, cairn_frames_in((float)seconds));
    return 1;
}

static void open_cairn(lua_State* lua)
{
    static const luaL_Reg functions[] = {
        {"event", cairn_lua_declare_event},
        {"system", cairn_lua_declare_system},
        {"resource", cairn_lua_declare_resource},
        {"leaf", cairn_lua_declare_leaf},
        {"yarn_command", cairn_lua_declare_yarn_command},
        {"yarn_function", cairn_lua_declare_yarn_function},
        {"gizmo_layer", cairn_lua_declare_gizmo_layer},
        {"has_mod", cairn_lua_has_mod},
        {"frames", count_frames},
        {NULL, NULL},
    };
    const cairn_scripts_def* def = &cairn_lua_scripts_of(lua)->def;
    luaL_setfuncs(lua, functions, 0);
    lua_pushnumber(lua, 1.0 / CAIRN_FRAMES_PER_SECOND);
    lua_setfield(lua, -2, "frame_seconds");
    lua_newtable(lua);
    for (uint32_t i = 0; i < def->stage_count; i++) {
        lua_pushinteger(lua, def->stages[i].order);
        lua_setfield(lua, -2, def->stages[i].name);
    }
    lua_setfield(lua, -2, "order");
}

static void open_base(lua_State* lua)
{
    static const char* const plain[] = {"assert", "error", "getmetatable", "ipairs", "rawequal",
                                        "select", "type",  "_VERSION",     NULL};
    static const char* const charged[] = {"tonumber", NULL};
    lua_pushcfunction(lua, luaopen_base);
    lua_call(lua, 0, 1);
    cairn_lua_adopt(lua, plain, NULL);
    cairn_lua_adopt(lua, charged, cairn_lua_charge_for_text);
    lua_pop(lua, 1);
    luaL_setfuncs(lua, cairn_lua_base_functions, 0);
    luaL_setfuncs(lua, cairn_lua_metatable_functions, 0);
    luaL_setfuncs(lua, cairn_lua_order_functions, 0);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, "_G");
}

int cairn_lua_open_library(lua_State* lua)
{
    static const struct {
        const char* name;
        void (*open)(lua_State* lua);
    } libraries[] = {
        {"cairn", open_cairn},           {"math", cairn_lua_open_math}, {"string", cairn_lua_open_string},
        {"table", cairn_lua_open_table}, {"utf8", cairn_lua_open_utf8},
    };
    cairn_lua_open_views(lua);
    cairn_lua_open_self(lua);
    cairn_lua_open_power(lua);
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_FILE_RESULTS);
    lua_newtable(lua);
    open_base(lua);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(libraries); i++) {
        lua_newtable(lua);
        libraries[i].open(lua);
        lua_setfield(lua, -2, libraries[i].name);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    return 0;
}
