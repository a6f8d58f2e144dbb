// The methods of `self` that ask for changes of structure. Names are checked here, where the line is known.
#include "script/view.h"

enum {
    SPAWN_STEPS = 1800 // On top of those of any request.
};

static cairn_name check_preset(lua_State* lua, int index)
{
    const char* id = lua_isnoneornil(lua, index) ? "" : cairn_lua_check_text(lua, index);
    cairn_lua_check_reference(lua, "presets", id);
    return cairn_name_of(id);
}

static cairn_name check_system(lua_State* lua, int index)
{
    const cairn_registry* registry = cairn_lua_scripts_of(lua)->def.registry;
    cairn_suggestion suggestion = {.typed = cairn_lua_check_text(lua, index)};
    const cairn_name name = cairn_name_of(suggestion.typed);
    if (cairn_registry_find_system(registry, name) != NULL) {
        return name;
    }
    const cairn_system_def* system = NULL;
    for (uint32_t i = 0; (system = cairn_registry_system_at(registry, i)) != NULL; i++) {
        cairn_suggestion_offer(&suggestion, system->name);
    }
    cairn_lua_fail_unknown(lua, "system", &suggestion);
}

static cairn_name check_slot(lua_State* lua, int index)
{
    const cairn_registry* registry = cairn_lua_scripts_of(lua)->def.registry;
    cairn_suggestion suggestion = {.typed = cairn_lua_check_text(lua, index)};
    const cairn_system_def* system = NULL;
    for (uint32_t i = 0; (system = cairn_registry_system_at(registry, i)) != NULL; i++) {
        for (const cairn_slot_def* slot = system->slots; slot != NULL && slot->name != NULL; slot++) {
            if (strcmp(slot->name, suggestion.typed) == 0) {
                return cairn_name_of(slot->name);
            }
            cairn_suggestion_offer(&suggestion, slot->name);
        }
    }
    cairn_lua_fail_unknown(lua, "slot", &suggestion);
}

// What most of these methods begin with: (self, entity, system).
typedef struct subject {
    cairn_self* self;
    cairn_entity entity;
    cairn_name system;
} subject;

static subject check_subject(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_requester(lua);
    const cairn_entity entity = cairn_lua_check_entity(lua, 2);
    return (subject){self, entity, check_system(lua, 3)};
}

// Left out, the source is the running instance's entity.
static cairn_source check_source(lua_State* lua, int index, const cairn_self* self)
{
    if (lua_isnoneornil(lua, index)) {
        return (cairn_source){.entity = cairn_entity_of(self)};
    }
    if (lua_type(lua, index) == LUA_TSTRING) {
        return (cairn_source){.name = cairn_lua_keep_name(lua, index)};
    }
    return (cairn_source){.entity = cairn_lua_check_entity(lua, index)};
}

static int spawn(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_requester(lua);
    cairn_lua_spend_on_effect(lua, SPAWN_STEPS);
    cairn_lua_push_entity(lua, cairn_lua_spawn(lua, self, check_preset(lua, 2)));
    return 1;
}

static int destroy(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_requester(lua);
    cairn_destroy(self, cairn_lua_check_entity(lua, 2));
    return 0;
}

static int attach(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_requester(lua);
    const cairn_entity item = cairn_lua_check_entity(lua, 2);
    const cairn_entity holder = cairn_lua_check_entity(lua, 3);
    cairn_attach(self, item, holder, check_slot(lua, 4));
    return 0;
}

static int detach(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_requester(lua);
    const cairn_entity item = cairn_lua_check_entity(lua, 2);
    cairn_detach(self, item, cairn_lua_check_entity(lua, 3));
    return 0;
}

static int detach_all(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_requester(lua);
    cairn_detach_all(self, cairn_lua_check_entity(lua, 2));
    return 0;
}

static int grant(lua_State* lua)
{
    const subject of = check_subject(lua);
    const cairn_name preset = check_preset(lua, 4);
    cairn_grant(of.self, of.entity, of.system, preset, check_source(lua, 5, of.self));
    return 0;
}

static int revoke(lua_State* lua)
{
    const subject of = check_subject(lua);
    cairn_revoke(of.self, of.entity, of.system, check_source(lua, 4, of.self));
    return 0;
}

static int add_system(lua_State* lua)
{
    const subject of = check_subject(lua);
    cairn_add_system(of.self, of.entity, of.system, check_preset(lua, 4));
    return 0;
}

static int remove_system(lua_State* lua)
{
    const subject of = check_subject(lua);
    cairn_remove_system(of.self, of.entity, of.system);
    return 0;
}

static int move_system(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_requester(lua);
    const cairn_entity from = cairn_lua_check_entity(lua, 2);
    const cairn_entity to = cairn_lua_check_entity(lua, 3);
    cairn_move_system(self, from, to, check_system(lua, 4));
    return 0;
}

static int mute(lua_State* lua)
{
    const subject of = check_subject(lua);
    cairn_mute(of.self, of.entity, of.system);
    return 0;
}

static int unmute(lua_State* lua)
{
    const subject of = check_subject(lua);
    cairn_unmute(of.self, of.entity, of.system);
    return 0;
}

static int has_system(lua_State* lua)
{
    const cairn_world* world = cairn_world_of(cairn_lua_check_self(lua));
    const cairn_entity entity = cairn_lua_check_entity(lua, 2);
    lua_pushboolean(lua, cairn_world_has_system(world, entity, check_system(lua, 3)));
    return 1;
}

const luaL_Reg cairn_lua_structure_methods[] = {
    {"spawn", spawn},
    {"destroy", destroy},
    {"attach", attach},
    {"detach", detach},
    {"detach_all", detach_all},
    {"grant", grant},
    {"revoke", revoke},
    {"add_system", add_system},
    {"remove_system", remove_system},
    {"move_system", move_system},
    {"mute", mute},
    {"unmute", unmute},
    {"has_system", has_system},
    {NULL, NULL},
};
