// Text without addresses, printing, and the catching of errors.
#include "script/library.h"
#include "script/view.h"

enum {
    CATCH_STEPS = 20,
    PRINT_STEPS = 2000,
};

static void push_view_text(lua_State* lua, const cairn_lua_spot* spot)
{
    cairn_scripts* scripts = cairn_lua_scripts_of(lua);
    cairn_text* text = &scripts->text;
    cairn_text_free(text);
    *text = (cairn_text){.allocator = scripts->def.allocator};
    cairn_text_add_value(text, spot->type, spot->value, scripts->names);
    if (text->failed) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
    cairn_lua_spend(lua, text->length);
    lua_pushstring(lua, cairn_text_string(text));
}

const char* cairn_lua_push_plain_text(lua_State* lua, int index)
{
    const int type = lua_type(lua, index);
    cairn_lua_spot spot;
    if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index))) {
        lua_pushliteral(lua, "nan"); // Machines differ in its sign.
    } else if (type == LUA_TNUMBER || type == LUA_TSTRING) {
        lua_pushvalue(lua, index);
    } else if (type == LUA_TBOOLEAN) {
        lua_pushstring(lua, lua_toboolean(lua, index) != 0 ? "true" : "false");
    } else if (cairn_lua_to_spot(lua, index, &spot)) {
        push_view_text(lua, &spot);
    } else {
        lua_pushstring(lua, type == LUA_TLIGHTUSERDATA ? "self" : lua_typename(lua, type));
    }
    return lua_tostring(lua, -1);
}

const char* cairn_lua_push_text(lua_State* lua, int index)
{
    if (luaL_callmeta(lua, index, "__tostring") == 0) {
        return cairn_lua_push_plain_text(lua, index);
    }
    if (lua_type(lua, -1) != LUA_TSTRING) {
        cairn_lua_fail(lua, "'__tostring' must return a string");
    }
    return lua_tostring(lua, -1);
}

static int to_text(lua_State* lua)
{
    luaL_checkany(lua, 1);
    cairn_lua_push_text(lua, 1);
    return 1;
}

// It does the same work whether or not anyone listens, so that listening changes no budget.
static int print(lua_State* lua)
{
    const cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    const cairn_scripts_def* def = &mod->scripts->def;
    const int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? " " : "");
        cairn_lua_push_text(lua, i);
        luaL_addvalue(&line);
    }
    cairn_lua_spend_on_effect(lua, PRINT_STEPS);
    cairn_lua_spend(lua, (uint64_t)count + luaL_bufflen(&line));
    luaL_pushresult(&line);
    if (def->print != NULL && !(mod->is_loading && mod->is_declared)) {
        def->print(def->print_context, mod->id, cairn_lua_locate(lua, cairn_lua_call_of(lua)->place),
                   lua_tostring(lua, -1));
    }
    return 0;
}

// Calls the function at `index` with all that is above it. Returns false if it raised an error.
static bool attempt(lua_State* lua, int index)
{
    cairn_lua_spend(lua, CATCH_STEPS);
    const int status = lua_pcall(lua, lua_gettop(lua) - index, LUA_MULTRET, 0);
    cairn_lua_pass_halt(lua, status);
    luaL_checkstack(lua, 2, NULL);
    return status == LUA_OK;
}

static int protected_call(lua_State* lua)
{
    luaL_checkany(lua, 1);
    lua_pushboolean(lua, attempt(lua, 1));
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

// Lua would run the handler where the error was raised, which may be within the hook, where no hook fires.
// This runs it afterward.
static int protected_call_with_handler(lua_State* lua)
{
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_remove(lua, 2);
    lua_insert(lua, 1);
    const bool has_run = attempt(lua, 2);
    if (!has_run) {
        lua_pushvalue(lua, 1);
        lua_insert(lua, 2);
        attempt(lua, 2);
        lua_settop(lua, 2);
    }
    lua_pushboolean(lua, has_run);
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

const luaL_Reg cairn_lua_base_functions[] = {
    {"tostring", to_text},          {"print", print},
    {"pcall", protected_call},      {"xpcall", protected_call_with_handler},
    {"require", cairn_lua_require}, {NULL, NULL},
};
