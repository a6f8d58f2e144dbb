// The methods of `self` that raise, cancel and ask.
#include "script/view.h"

enum {
    ASK_STEPS = 20
};

typedef struct message {
    const cairn_event_def* event;
    void* fields;
} message;

// An event's name is at `index`, and its fields, if any are given, come next.
static message check_message(lua_State* lua, int index)
{
    const cairn_registry* registry = cairn_lua_scripts_of(lua)->def.registry;
    const char* name = cairn_lua_check_text(lua, index);
    const cairn_event_def* event = cairn_registry_find_event(registry, cairn_name_of(name));
    if (event == NULL) {
        const cairn_suggestion suggestion = cairn_lua_suggest_event(registry, name);
        cairn_lua_fail_unknown(lua, "event", &suggestion);
    }
    cairn_lua_spend(lua, event->type->size / CAIRN_LUA_BYTES_PER_STEP);
    const cairn_lua_spot spot = {.type = event->type, .value = cairn_lua_take_scratch(lua, event->type)};
    if (!lua_isnoneornil(lua, index + 1)) {
        cairn_lua_fill(lua, index + 1, &spot);
    }
    return (message){event, spot.value};
}

static int raise_event(lua_State* lua)
{
    const cairn_self* self = cairn_lua_check_actor(lua);
    const message made = check_message(lua, 2);
    cairn_post(self->private_call, self->private_entity, cairn_cause_of(self), cairn_own_target(self),
               made.event, made.fields);
    return 0;
}

static int send_event(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_actor(lua);
    const cairn_entity target = cairn_lua_check_entity(lua, 2);
    const message made = check_message(lua, 3);
    cairn_send(self, target, 0, made.event, made.fields);
    return 0;
}

static int defer_event(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_requester(lua);
    const cairn_entity target = cairn_lua_check_entity(lua, 2);
    const lua_Integer frames = luaL_checkinteger(lua, 3);
    luaL_argcheck(lua, frames >= 1 && frames <= UINT32_MAX, 3, "the frames must be from 1 to 4294967295");
    const message made = check_message(lua, 4);
    cairn_lua_count_deferral(lua, self);
    cairn_send(self, target, (uint32_t)frames, made.event, made.fields);
    return 0;
}

static int brief(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_requester(lua);
    const cairn_entity entity = cairn_lua_check_entity(lua, 2);
    const message made = check_message(lua, 3);
    cairn_brief(self, entity, made.event, made.fields);
    return 0;
}

static int cancel(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_self(lua);
    const char* lock = cairn_lua_call_of(lua)->roots[CAIRN_LUA_EVENT].lock;
    if (self->private_envelope == NULL || lock != NULL) {
        cairn_lua_fail(lua, "nothing can be cancelled here: %s", lock != NULL ? lock : "this is no handler");
    }
    cairn_cancel(self, luaL_optstring(lua, 2, ""));
    return 0;
}

static int ask(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_self(lua);
    const cairn_entity target = cairn_lua_check_entity(lua, 2);
    const message query = check_message(lua, 3);
    if (!query.event->askable) {
        cairn_lua_fail(lua, "the event '%s' is not askable", query.event->name);
    }
    cairn_lua_spend(lua, ASK_STEPS);
    if (cairn_ask(self, target, query.event, query.fields)) {
        cairn_lua_push_copy(lua, query.event->type, query.fields);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

const luaL_Reg cairn_lua_event_methods[] = {
    {"raise", raise_event}, {"send", send_event}, {"defer", defer_event}, {"brief", brief},
    {"cancel", cancel},     {"ask", ask},         {NULL, NULL},
};
