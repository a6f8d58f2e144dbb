// The methods of `self` that query space. They never find the instance's own entity.
#include "script/library.h"
#include "script/view.h"

#include <cairn/space.h>

#define FARTHEST ((double)CAIRN_LUA_FARTHEST)

enum {
    USUAL_HITS = 16,
    MOST_HITS = 256,
    QUERY_STEPS = 50, // And one more for each metre.
};

CAIRN_STRUCT(script_hit, (cairn_entity, entity, "What was found."), (float, distance, "To its edge."),
             (cairn_vec2, normal, "Out of its shape."), (cairn_vec2, position, "Its center."));

static const cairn_space* check_space(lua_State* lua)
{
    const cairn_self* self = cairn_lua_check_self(lua);
    const cairn_resource_def* space = cairn_lua_scripts_of(lua)->def.space;
    if (space == NULL) {
        cairn_lua_fail(lua, "this world has no space to query");
    }
    return cairn_resource(self, space);
}

cairn_vec2 cairn_lua_check_point(lua_State* lua, int index, const char* name)
{
    const cairn_field field = {.name = name, CAIRN_RANGE(-FARTHEST, FARTHEST)};
    cairn_vec2 point = {0, 0};
    cairn_lua_fill(lua, index, &(cairn_lua_spot){CAIRN_TYPE(cairn_vec2), &field, &point, NULL});
    return point;
}

float cairn_lua_check_distance(lua_State* lua, int index, const char* name, float most)
{
    const cairn_field field = {.name = name, CAIRN_RANGE(0, (double)most)};
    float distance = 0;
    cairn_lua_fill(lua, index, &(cairn_lua_spot){CAIRN_TYPE(float), &field, &distance, NULL});
    return distance;
}

static uint32_t check_layer(lua_State* lua, int index)
{
    const cairn_scripts_def* def = &cairn_lua_scripts_of(lua)->def;
    if (lua_type(lua, index) != LUA_TSTRING) {
        cairn_lua_fail(lua, "the layers must be a name, or a list of names");
    }
    cairn_suggestion suggestion = {.typed = lua_tostring(lua, index)};
    for (uint32_t i = 0; i < def->layer_count; i++) {
        if (strcmp(def->layers[i], suggestion.typed) == 0) {
            return 1U << i;
        }
    }
    for (uint32_t i = 0; i < def->layer_count; i++) {
        cairn_suggestion_offer(&suggestion, def->layers[i]);
    }
    cairn_lua_fail_unknown(lua, "layer", &suggestion);
}

static cairn_filter check_filter(lua_State* lua, int index)
{
    cairn_filter filter = {0, cairn_entity_of(cairn_lua_call_of(lua)->self)};
    cairn_lua_detach(lua, index);
    if (!lua_istable(lua, index)) {
        filter.layers = check_layer(lua, index);
        return filter;
    }
    cairn_lua_unwrap(lua, index);
    for (lua_Integer i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; i++) {
        cairn_lua_spend(lua, 1);
        filter.layers |= check_layer(lua, -1);
        lua_pop(lua, 1);
    }
    return filter;
}

static void push_hit(lua_State* lua, const cairn_hit* hit)
{
    const script_hit shown = {hit->entity, hit->distance, hit->normal, hit->position};
    cairn_lua_push_copy(lua, CAIRN_TYPE(script_hit), &shown);
    lua_pushstring(lua, cairn_lua_scripts_of(lua)->def.layers[hit->layer]);
    lua_setfield(lua, -2, "layer");
}

static int nearest(lua_State* lua)
{
    lua_settop(lua, 5);
    const cairn_space* space = check_space(lua);
    const cairn_vec2 point = cairn_lua_check_point(lua, 2, "point");
    const double radius = luaL_checknumber(lua, 3);
    const lua_Integer most = luaL_optinteger(lua, 5, USUAL_HITS);
    luaL_argcheck(lua, radius >= 0 && radius <= FARTHEST, 3, "the radius must be from 0 to 1000000");
    luaL_argcheck(lua, most >= 1 && most <= MOST_HITS, 5, "the count must be from 1 to 256");
    const cairn_filter filter = check_filter(lua, 4);
    cairn_lua_spend(lua, QUERY_STEPS + (uint64_t)radius);
    cairn_hit hits[MOST_HITS];
    const uint32_t count = cairn_space_nearest(space, point, (float)radius, filter, hits, (uint32_t)most);
    lua_createtable(lua, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        push_hit(lua, &hits[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int ray(lua_State* lua)
{
    lua_settop(lua, 4);
    const cairn_space* space = check_space(lua);
    const cairn_vec2 from = cairn_lua_check_point(lua, 2, "from");
    const cairn_vec2 to = cairn_lua_check_point(lua, 3, "to");
    const cairn_filter filter = check_filter(lua, 4);
    cairn_lua_spend(lua, QUERY_STEPS + (uint64_t)cairn_vec2_distance(from, to));
    cairn_hit hit;
    if (cairn_space_cast_ray(space, from, to, filter, &hit)) {
        push_hit(lua, &hit);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

const luaL_Reg cairn_lua_space_methods[] = {{"nearest", nearest}, {"ray", ray}, {NULL, NULL}};
