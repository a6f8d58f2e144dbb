// The methods of `self` that ask about sight, light and fog. Each costs the same, whatever is cached.
#include "core/world.h"
#include "script/view.h"

enum {
    QUESTION_STEPS = 100
};

static cairn_self* begin(lua_State* lua)
{
    cairn_self* self = cairn_lua_check_self(lua);
    const cairn_scripts_def* def = &cairn_lua_scripts_of(lua)->def;
    if (def->visibility == NULL || def->has_line_of_sight == NULL || def->light_at == NULL) {
        cairn_lua_fail(lua, "this world has no sight or light");
    }
    if (self->private_call->parallel != NULL) {
        cairn_lua_fail(lua, "sight and light cannot be used while answering a parallel tick");
    }
    cairn_lua_spend(lua, QUESTION_STEPS);
    return self;
}

static int visibility(lua_State* lua)
{
    cairn_self* self = begin(lua);
    const cairn_entity viewer = cairn_lua_check_entity(lua, 2);
    const cairn_entity target = cairn_lua_check_entity(lua, 3);
    lua_pushnumber(lua, cairn_lua_scripts_of(lua)->def.visibility(self, viewer, target));
    return 1;
}

static int has_line_of_sight(lua_State* lua)
{
    lua_settop(lua, 4);
    cairn_self* self = begin(lua);
    const cairn_vec2 from = cairn_lua_check_point(lua, 2, "from");
    const cairn_vec2 to = cairn_lua_check_point(lua, 3, "to");
    const float height = cairn_lua_check_distance(lua, 4, "height", CAIRN_LUA_FARTHEST);
    lua_pushboolean(lua, cairn_lua_scripts_of(lua)->def.has_line_of_sight(self, from, to, height));
    return 1;
}

static int light_at(lua_State* lua)
{
    lua_settop(lua, 2);
    cairn_self* self = begin(lua);
    const cairn_vec2 point = cairn_lua_check_point(lua, 2, "point");
    lua_pushnumber(lua, cairn_lua_scripts_of(lua)->def.light_at(self, point));
    return 1;
}

static cairn_self* begin_with_fog(lua_State* lua)
{
    lua_settop(lua, 2);
    const cairn_scripts_def* def = &cairn_lua_scripts_of(lua)->def;
    if (def->fog_at == NULL || def->player_sees == NULL) {
        cairn_lua_fail(lua, "this world has no fog of war");
    }
    return begin(lua);
}

static int fog_at(lua_State* lua)
{
    cairn_self* self = begin_with_fog(lua);
    lua_pushstring(lua, cairn_lua_scripts_of(lua)->def.fog_at(self, cairn_lua_check_point(lua, 2, "point")));
    return 1;
}

static int player_sees(lua_State* lua)
{
    cairn_self* self = begin_with_fog(lua);
    lua_pushboolean(lua, cairn_lua_scripts_of(lua)->def.player_sees(self, cairn_lua_check_entity(lua, 2)));
    return 1;
}

const luaL_Reg cairn_lua_sight_methods[] = {
    {"visibility", visibility},   {"has_line_of_sight", has_line_of_sight},
    {"light_at", light_at},       {"fog_at", fog_at},
    {"player_sees", player_sees}, {NULL, NULL},
};
