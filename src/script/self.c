// `self`: its properties, and the methods that only look at the world.
#include "script/view.h"

typedef enum property {
    SETTINGS = CAIRN_LUA_SETTINGS,
    STATE = CAIRN_LUA_STATE,
    ENTITY,
    FRAME,
    TARGET,
    IS_ASKED,
    PROPERTY_END,
} property;

static const char* const property_names[PROPERTY_END] = {
    [SETTINGS] = "settings", [STATE] = "state",   [ENTITY] = "entity",
    [FRAME] = "frame",       [TARGET] = "target", [IS_ASKED] = "is_asked",
};

cairn_self* cairn_lua_check_actor(lua_State* lua)
{
    enum {
        ACT_STEPS = 20
    };
    cairn_self* self = cairn_lua_check_self(lua);
    if (cairn_is_asked(self)) {
        cairn_lua_fail(lua, "%s", CAIRN_LUA_ASK_LOCK);
    }
    cairn_lua_spend(lua, ACT_STEPS);
    return self;
}

cairn_self* cairn_lua_check_requester(lua_State* lua)
{
    enum {
        REQUEST_STEPS = 180
    };
    cairn_self* self = cairn_lua_check_actor(lua);
    cairn_lua_spend_on_effect(lua, REQUEST_STEPS);
    return self;
}

cairn_entity cairn_lua_check_entity(lua_State* lua, int index)
{
    cairn_entity entity = {0};
    if (lua_isnone(lua, index) || !cairn_lua_to_entity(lua, index, &entity)) {
        luaL_typeerror(lua, index, "entity");
    }
    return entity;
}

static int is_alive(lua_State* lua)
{
    const cairn_world* world = cairn_world_of(cairn_lua_check_self(lua));
    lua_pushboolean(lua, cairn_world_is_alive(world, cairn_lua_check_entity(lua, 2)));
    return 1;
}

static int preset_of(lua_State* lua)
{
    const cairn_world* world = cairn_world_of(cairn_lua_check_self(lua));
    cairn_lua_push_name(lua, cairn_world_preset_of(world, cairn_lua_check_entity(lua, 2)));
    return 1;
}

static int holder_of(lua_State* lua)
{
    const cairn_world* world = cairn_world_of(cairn_lua_check_self(lua));
    const cairn_entity item = cairn_lua_check_entity(lua, 2);
    cairn_lua_push_entity(lua, cairn_world_holder_of(world, item));
    cairn_lua_push_name(lua, cairn_world_slot_of(world, item));
    return 2;
}

static int items_of(lua_State* lua)
{
    const cairn_world* world = cairn_world_of(cairn_lua_check_self(lua));
    const cairn_entity holder = cairn_lua_check_entity(lua, 2);
    cairn_entity item = cairn_world_next_item(world, holder, (cairn_entity){0});
    lua_newtable(lua);
    for (lua_Integer i = 1; !cairn_entity_is_null(item); i++) {
        cairn_lua_spend(lua, 1);
        cairn_lua_push_entity(lua, item);
        lua_rawseti(lua, -2, i);
        item = cairn_world_next_item(world, holder, item);
    }
    return 1;
}

static int grants(lua_State* lua)
{
    const cairn_self* self = cairn_lua_check_self(lua);
    const cairn_lua_system* system = cairn_lua_call_of(lua)->system;
    if (system->leaf.name != NULL || system->yarn.name != NULL) {
        cairn_lua_fail(lua, "%s has no grants", system->leaf.name != NULL ? "a leaf" : "what Yarn calls");
    }
    lua_newtable(lua);
    lua_Integer count = 0;
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        cairn_lua_spend(lua, 1);
        lua_newtable(lua);
        if (grant.settings != NULL) {
            cairn_lua_push_view(lua, &(cairn_lua_spot){system->def.settings, NULL, (void*)grant.settings,
                                                       "settings never change in play; use state"});
            lua_setfield(lua, -2, "settings");
        }
        cairn_lua_push_entity(lua, grant.source.entity);
        lua_setfield(lua, -2, "entity");
        cairn_lua_push_name(lua, grant.source.name);
        lua_setfield(lua, -2, "name");
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static int definition(lua_State* lua)
{
    const cairn_self* self = cairn_lua_check_self(lua);
    const cairn_kind_def* kind = cairn_lua_check_kind(lua, cairn_lua_check_text(lua, 2));
    if (kind->type == NULL) {
        cairn_lua_fail(lua, "a preset has no fields to read; spawn it, and ask the entity");
    }
    const void* value = cairn_find_definition(self, kind->type, cairn_name_of(cairn_lua_check_text(lua, 3)));
    if (value == NULL) {
        lua_pushnil(lua);
    } else {
        cairn_lua_push_view(lua,
                            &(cairn_lua_spot){kind->type, NULL, (void*)value, "definitions never change"});
    }
    return 1;
}

static int resource(lua_State* lua)
{
    const cairn_self* self = cairn_lua_check_self(lua);
    const cairn_scripts* scripts = cairn_lua_scripts_of(lua);
    cairn_suggestion suggestion = {.typed = cairn_lua_check_text(lua, 2)};
    const cairn_resource_def* def = NULL;
    for (uint32_t i = 0; (def = cairn_registry_resource_at(scripts->def.registry, i)) != NULL; i++) {
        if (def->type != NULL && !def->is_aside && strcmp(def->name, suggestion.typed) == 0) {
            const char* lock = cairn_is_asked(self) ? CAIRN_LUA_ASK_LOCK : NULL;
            lock = cairn_lua_find_declaration(scripts, "resource", def->name) == NULL
                       ? "the resource is the engine's"
                       : lock;
            cairn_lua_push_view(lua, &(cairn_lua_spot){def->type, NULL, cairn_resource(self, def), lock});
            return 1;
        }
    }
    for (uint32_t i = 0; (def = cairn_registry_resource_at(scripts->def.registry, i)) != NULL; i++) {
        if (def->type != NULL && !def->is_aside) {
            cairn_suggestion_offer(&suggestion, def->name);
        }
    }
    cairn_lua_fail_unknown(lua, "resource", &suggestion);
}

void cairn_lua_open_self(lua_State* lua)
{
    static const luaL_Reg methods[] = {
        {"is_alive", is_alive},     {"preset_of", preset_of},
        {"holder_of", holder_of},   {"items_of", items_of},
        {"definition", definition}, {"resource", resource},
        {"grants", grants},         {NULL, NULL},
    };
    lua_newtable(lua);
    luaL_setfuncs(lua, methods, 0);
    luaL_setfuncs(lua, cairn_lua_event_methods, 0);
    luaL_setfuncs(lua, cairn_lua_structure_methods, 0);
    luaL_setfuncs(lua, cairn_lua_space_methods, 0);
    luaL_setfuncs(lua, cairn_lua_gizmo_methods, 0);
    luaL_setfuncs(lua, cairn_lua_navigation_methods, 0);
    luaL_setfuncs(lua, cairn_lua_leaf_methods, 0);
    luaL_setfuncs(lua, cairn_lua_sight_methods, 0);
    luaL_setfuncs(lua, cairn_lua_variable_methods, 0);
    for (int32_t i = SETTINGS; i < PROPERTY_END; i++) {
        lua_pushinteger(lua, i);
        lua_setfield(lua, -2, property_names[i]);
    }
    // The table keeps both strings alive.
    cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    lua_pushstring(lua, property_names[SETTINGS]);
    mod->settings_key = lua_topointer(lua, -1);
    lua_pushstring(lua, property_names[STATE]);
    mod->state_key = lua_topointer(lua, -1);
    lua_pop(lua, 2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_METHODS);
}

static _Noreturn void refuse_member(lua_State* lua, const cairn_lua_call* call, int members)
{
    cairn_suggestion suggestion = {.typed = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?"};
    for (int32_t root = SETTINGS; root <= STATE; root++) {
        const cairn_type* type = call->roots[root].type;
        if (type != NULL && cairn_type_find_field(type, suggestion.typed) != NULL) {
            cairn_lua_fail(lua, "there is no self.%s; did you mean self.%s.%s?", suggestion.typed,
                           property_names[root], suggestion.typed);
        }
    }
    for (lua_pushnil(lua); lua_next(lua, members) != 0; lua_pop(lua, 1)) {
        cairn_suggestion_offer(&suggestion, lua_tostring(lua, -2));
    }
    cairn_lua_fail_unknown(lua, "member of self", &suggestion);
}

static void push_property(lua_State* lua, const cairn_lua_call* call, property which)
{
    if (which == ENTITY) {
        cairn_lua_push_entity(lua, cairn_entity_of(call->self));
    } else if (which == FRAME) {
        lua_pushinteger(lua, (lua_Integer)cairn_world_frame(cairn_world_of(call->self)));
    } else if (which == TARGET) {
        cairn_lua_push_entity(lua, cairn_event_target(call->self));
    } else {
        lua_pushboolean(lua, cairn_is_asked(call->self));
    }
}

int cairn_lua_index_self(lua_State* lua, cairn_lua_call* call)
{
    const void* key = lua_topointer(lua, 2);
    if (key == call->mod->state_key || key == call->mod->settings_key) {
        const cairn_lua_root root = key == call->mod->state_key ? CAIRN_LUA_STATE : CAIRN_LUA_SETTINGS;
        if (call->roots[root].type == NULL) {
            cairn_lua_fail(lua, "this system declares no %s", property_names[root]);
        }
        cairn_lua_push_root(lua, call, root);
        return 1;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_METHODS);
    lua_pushvalue(lua, 2);
    const int type = lua_rawget(lua, -2);
    if (type == LUA_TNIL) {
        refuse_member(lua, call, lua_gettop(lua) - 1);
    }
    if (type == LUA_TNUMBER) {
        push_property(lua, call, (property)lua_tointeger(lua, -1));
    }
    return 1;
}
