// The ports of a leaf in Lua: declaring them, and `self:read` and `self:write`.
#include "script/options.h"
#include "script/view.h"

static cairn_behavior_type check_port_type(lua_State* lua, const char* name, const char* word)
{
    const cairn_type* types = CAIRN_TYPE(cairn_behavior_type);
    const uint32_t type = cairn_type_find_choice(types, word != NULL ? word : "");
    if (type == CAIRN_BEHAVIOR_UNSET || type == types->choice_count) {
        cairn_lua_fail(lua, "the port '%s' must be a bool, integer, number, name, entity or vec2", name);
    }
    return (cairn_behavior_type)type;
}

const cairn_leaf_port* cairn_lua_ports_option(const cairn_lua_options* options)
{
    static const char* const keys[] = {"type", "help", "optional", NULL};
    lua_State* lua = options->lua;
    const uint32_t count = cairn_lua_push_named(options, "ports");
    cairn_leaf_port* ports = cairn_lua_keep_bytes(lua, (count + 1) * sizeof *ports);
    for (uint32_t i = 0; i < count; i++) {
        cairn_leaf_port* port = &ports[i];
        port->name = cairn_lua_keep_text(lua, cairn_lua_push_entry(lua, i));
        cairn_lua_check_spelling(lua, port->name);
        if (lua_type(lua, -1) == LUA_TSTRING) {
            port->type = check_port_type(lua, port->name, lua_tostring(lua, -1));
        } else {
            const cairn_lua_options given = cairn_lua_open_options(lua, port->name, keys);
            port->type = check_port_type(lua, port->name, cairn_lua_text_option(&given, "type"));
            port->help = cairn_lua_text_option(&given, "help");
            port->optional = cairn_lua_flag_option(&given, "optional");
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
    return ports;
}

// The index of the port that the second argument names.
static uint32_t check_port(lua_State* lua)
{
    cairn_lua_check_self(lua);
    const cairn_leaf_call* leaf = cairn_lua_call_of(lua)->leaf;
    if (leaf == NULL) {
        cairn_lua_fail(lua, "only a leaf has ports");
    }
    cairn_suggestion suggestion = {.typed = cairn_lua_check_text(lua, 2)};
    const cairn_leaf_port* ports = leaf->def->ports;
    for (uint32_t i = 0; ports[i].name != NULL; i++) {
        cairn_lua_spend(lua, 1);
        if (strcmp(ports[i].name, suggestion.typed) == 0) {
            return i;
        }
    }
    for (uint32_t i = 0; ports[i].name != NULL; i++) {
        cairn_suggestion_offer(&suggestion, ports[i].name);
    }
    cairn_lua_fail_unknown(lua, "port", &suggestion);
}

// The fields of a value follow `type` in the order of the types.
static const cairn_field* field_for(cairn_behavior_type type)
{
    return &CAIRN_TYPE(cairn_behavior_value)->fields[type];
}

static int read_port(lua_State* lua)
{
    const uint32_t port = check_port(lua);
    const cairn_behavior_value value = cairn_leaf_read_port(cairn_lua_call_of(lua)->leaf, port);
    if (value.type == cairn_lua_call_of(lua)->leaf->def->ports[port].type) {
        cairn_lua_push_copy(lua, field_for(value.type)->type, cairn_field_in(field_for(value.type), &value));
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static int write_port(lua_State* lua)
{
    const uint32_t index = check_port(lua);
    const cairn_leaf_call* leaf = cairn_lua_call_of(lua)->leaf;
    const cairn_leaf_port* port = &leaf->def->ports[index];
    cairn_behavior_value value = {0};
    if (!lua_isnoneornil(lua, 3)) {
        const cairn_field named = {.name = port->name, .type = field_for(port->type)->type};
        value.type = port->type;
        cairn_lua_fill(
            lua, 3,
            &(cairn_lua_spot){named.type, &named, cairn_field_in(field_for(port->type), &value), NULL});
    }
    (void)cairn_leaf_write_port(leaf, index, value);
    return 0;
}

const luaL_Reg cairn_lua_leaf_methods[] = {{"read", read_port}, {"write", write_port}, {NULL, NULL}};
