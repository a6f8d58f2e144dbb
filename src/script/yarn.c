// Yarn's commands and functions in Lua, and `self:variable` and `self:set_variable`.
#include "content/registered.h"
#include "core/world.h"
#include "script/options.h"
#include "script/view.h"

#include <float.h>

enum {
    VARIABLE_STEPS = 20
};

static const char* const parameter_names[CAIRN_DIALOGUE_MAX_PARAMETERS] = {
    "FIRST", "SECOND", "THIRD", "FOURTH", "FIFTH", "SIXTH", "SEVENTH", "EIGHTH"};

static cairn_dialogue_type check_type(const cairn_lua_options* options, const char* key, const char* word)
{
    const cairn_type* types = CAIRN_TYPE(cairn_dialogue_type);
    const uint32_t type = cairn_type_find_choice(types, word != NULL ? word : "");
    if (type == types->choice_count) {
        cairn_lua_fail(options->lua, "what '%s' %s must be \"number\", \"string\" or \"bool\"",
                       options->owner, key);
    }
    return (cairn_dialogue_type)type;
}

void cairn_lua_read_signature(const cairn_lua_options* options, cairn_yarn_def* def)
{
    uint32_t count = 0;
    const char* const* takes = cairn_lua_words_option(options, "takes", &count);
    if (count > CAIRN_DIALOGUE_MAX_PARAMETERS) {
        cairn_lua_fail(options->lua, "'%s' may take at most %d arguments", options->owner,
                       CAIRN_DIALOGUE_MAX_PARAMETERS);
    }
    for (uint32_t i = 0; i < count; i++) {
        def->parameters[i] =
            (cairn_yarn_parameter){parameter_names[i], .type = check_type(options, "takes", takes[i])};
    }
    if (def->is_function) {
        def->gives = check_type(options, "gives", cairn_lua_text_option(options, "gives"));
    }
}

static void push_value(lua_State* lua, cairn_dialogue_value value)
{
    lua_Integer whole = 0;
    if (value.type == CAIRN_DIALOGUE_BOOL) {
        lua_pushboolean(lua, value.truth);
    } else if (value.type == CAIRN_DIALOGUE_STRING) {
        lua_pushstring(lua, value.text);
    } else if (floorf(value.number) == value.number && lua_numbertointeger((double)value.number, &whole)) {
        lua_pushinteger(lua, whole);
    } else {
        lua_pushnumber(lua, value.number);
    }
}

// A string's text is kept by the registry.
static cairn_dialogue_value check_value(lua_State* lua, int index, cairn_dialogue_type type, const char* what)
{
    cairn_dialogue_value value = {.type = type, .text = ""};
    if (type == CAIRN_DIALOGUE_BOOL && lua_isboolean(lua, index)) {
        value.truth = lua_toboolean(lua, index) != 0;
    } else if (type == CAIRN_DIALOGUE_STRING && lua_type(lua, index) == LUA_TSTRING) {
        value.text = cairn_names_find(cairn_lua_scripts_of(lua)->names, cairn_lua_keep_name(lua, index));
    } else if (type == CAIRN_DIALOGUE_NUMBER && lua_type(lua, index) == LUA_TNUMBER &&
               fabs(lua_tonumber(lua, index)) <= (double)FLT_MAX) {
        value.number = (float)lua_tonumber(lua, index);
    } else {
        cairn_lua_fail(lua, "the value of '%.100s' must be a %s%s", what,
                       type == CAIRN_DIALOGUE_NUMBER ? "finite " : "",
                       CAIRN_TYPE(cairn_dialogue_type)->choices[type]);
    }
    return value;
}

int cairn_lua_call_yarn(lua_State* lua)
{
    const cairn_lua_call* call = cairn_lua_call_of(lua);
    cairn_yarn_call* yarn = call->yarn;
    const uint32_t count = cairn_yarn_parameter_count(yarn->def);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &call->system->tick);
    lua_pushvalue(lua, 1);
    cairn_lua_push_entity(lua, yarn->player);
    for (uint32_t i = 0; i < count; i++) {
        push_value(lua, yarn->arguments[i]);
    }
    lua_call(lua, 2 + (int)count, 1);
    if (yarn->def->is_function) {
        yarn->result = check_value(lua, lua_gettop(lua), yarn->def->gives, yarn->def->name);
    }
    return 0;
}

// The variable that the second argument names.
static cairn_dialogue_value check_variable(lua_State* lua, cairn_self* self)
{
    const cairn_scripts_def* def = &cairn_lua_scripts_of(lua)->def;
    const char* name = cairn_lua_check_text(lua, 2);
    if (def->get_variable == NULL || def->set_variable == NULL) {
        cairn_lua_fail(lua, "this world has no conversations");
    }
    if (self->private_call->parallel != NULL) {
        cairn_lua_fail(lua, "variables cannot be read while answering a parallel tick");
    }
    cairn_lua_spend(lua, VARIABLE_STEPS);
    cairn_dialogue_value value = {0};
    if (def->get_variable(self, name, &value) != CAIRN_OK) {
        cairn_lua_fail(
            lua,
            "there is no variable '%.100s' to use here: it needs its $ and a <<declare>>, must call "
            "none of the game's functions, and if it is a partner's, needs a conversation",
            name);
    }
    return value;
}

static int get_variable(lua_State* lua)
{
    push_value(lua, check_variable(lua, cairn_lua_check_self(lua)));
    return 1;
}

static int set_variable(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_actor(lua);
    const cairn_yarn_call* yarn = cairn_lua_call_of(lua)->yarn;
    if (yarn != NULL && yarn->def->is_function) {
        cairn_lua_fail(lua, "a function cannot set a variable; make it a command");
    }
    const cairn_dialogue_type type = check_variable(lua, self).type;
    const char* name = lua_tostring(lua, 2);
    const cairn_status status =
        cairn_lua_scripts_of(lua)->def.set_variable(self, name, check_value(lua, 3, type, name));
    if (status == CAIRN_OUT_OF_MEMORY) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
    if (status != CAIRN_OK) {
        cairn_lua_fail(lua, "'%.100s' is worked out from other variables, so it cannot be set", name);
    }
    return 0;
}

const luaL_Reg cairn_lua_variable_methods[] = {
    {"variable", get_variable}, {"set_variable", set_variable}, {NULL, NULL}};
