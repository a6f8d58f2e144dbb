// The methods of `self` that ask about the world's navigation meshes. Each pays for the work that it did,
// which depends only on the mesh's content. Building a mesh is free, since that depends on what is cached.
#include "core/world.h"
#include "script/options.h"
#include "script/view.h"

#include <cairn/nav/path.h>

#include <math.h>

#define USUAL_SNAP 1.0F // Metres.

enum {
    QUESTION_STEPS = 50,
    STEPS_TO_A_UNIT = 8, // Of a query's work.
};

CAIRN_STRUCT(script_walk, (cairn_path_status, status, "How it ended."), (cairn_vec2, point, "Where."),
             (cairn_vec2, normal, "Of the wall that stopped it."), (float, fraction, "How much of the way."));

// Each method takes `self`, a point, one more argument, an agent's radius, and options.
enum {
    RADIUS_ARGUMENT = 4,
    OPTIONS_ARGUMENT = 5,
};

typedef struct walker {
    cairn_scripts* scripts;
    cairn_self* self;
    cairn_entity actor;
    cairn_nav_filter filter;
} walker;

typedef struct question {
    lua_State* lua;
    cairn_nav_query* query;
    uint64_t work_before;
    cairn_nav_place place;
    cairn_lua_options options;
} question;

static const char* const place_keys[] = {"snap", "actor", NULL};

static bool may_pass(void* context, uint64_t gate, float* extra_cost)
{
    const walker* who = context;
    who->scripts->is_asking_gate = true;
    const float toll = who->scripts->def.toll(who->self, who->actor, gate);
    who->scripts->is_asking_gate = false;
    *extra_cost = isfinite(toll) ? toll : 0;
    return isfinite(toll);
}

// Null if no actor is named. The filter lives in `who`.
static const cairn_nav_filter* check_actor(const cairn_lua_options* options, cairn_self* self, walker* who)
{
    if (!cairn_lua_push_option(options, "actor", LUA_TNUMBER)) {
        return NULL;
    }
    *who = (walker){.scripts = cairn_lua_scripts_of(options->lua),
                    .self = self,
                    .filter = {.may_pass = may_pass, .context = who}};
    if (!cairn_lua_to_entity(options->lua, lua_gettop(options->lua), &who->actor)) {
        cairn_lua_fail(options->lua, "the option 'actor' must be an entity");
    }
    return who->scripts->def.toll != NULL ? &who->filter : NULL;
}

static const cairn_navmesh* check_mesh(lua_State* lua, cairn_self* self)
{
    const cairn_scripts_def* def = &cairn_lua_scripts_of(lua)->def;
    if (def->navmesh == NULL) {
        cairn_lua_fail(lua, "this world has no navigation mesh");
    }
    if (self->private_call->parallel != NULL) {
        cairn_lua_fail(lua, "the navigation mesh cannot be used while answering a parallel tick");
    }
    if (cairn_lua_scripts_of(lua)->is_asking_gate) {
        cairn_lua_fail(lua, "the navigation mesh cannot be used while answering a script's own search");
    }
    const float radius = cairn_lua_check_distance(lua, RADIUS_ARGUMENT, "radius", def->widest_agent);
    const cairn_navmesh* mesh = def->navmesh(self, radius);
    if (mesh == NULL) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
    return mesh;
}

// The query is the scripts' own, since a system in C may ask one in Lua in the middle of its own search.
static question begin(lua_State* lua, const char* point_name, const char* const* keys, walker* who)
{
    cairn_scripts* scripts = cairn_lua_scripts_of(lua);
    lua_settop(lua, OPTIONS_ARGUMENT);
    cairn_self* self = cairn_lua_check_self(lua);
    cairn_lua_spend(lua, QUESTION_STEPS);
    question asked = {lua, .place = {.point = cairn_lua_check_point(lua, 2, point_name), .snap = USUAL_SNAP}};
    if (lua_isnil(lua, OPTIONS_ARGUMENT)) {
        lua_newtable(lua);
        lua_replace(lua, OPTIONS_ARGUMENT);
    }
    asked.options = cairn_lua_open_argument(lua, OPTIONS_ARGUMENT, "the options", keys);
    if (cairn_lua_push_option(&asked.options, "snap", LUA_TNUMBER)) {
        asked.place.snap = cairn_lua_check_distance(lua, lua_gettop(lua), "snap", CAIRN_LUA_FARTHEST);
    }
    asked.place.filter = check_actor(&asked.options, self, who);
    asked.place.mesh = check_mesh(lua, self);
    if (scripts->nav_query == NULL && (scripts->nav_query = cairn_nav_query_create(&(cairn_nav_query_def){
                                           .allocator = scripts->def.allocator})) == NULL) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
    asked.query = scripts->nav_query;
    asked.work_before = cairn_nav_query_work(asked.query);
    return asked;
}

static void pay(const question* asked, cairn_status status)
{
    if (status != CAIRN_OK) {
        cairn_lua_halt_call(asked->lua, CAIRN_LUA_HOST_IS_FULL);
    }
    cairn_lua_spend(asked->lua, STEPS_TO_A_UNIT * (cairn_nav_query_work(asked->query) - asked->work_before));
}

static int give_point(lua_State* lua, cairn_path_status status, cairn_vec2 point)
{
    if (status == CAIRN_PATH_COMPLETE) {
        cairn_lua_push_copy(lua, CAIRN_TYPE(cairn_vec2), &point);
        return 1;
    }
    lua_pushnil(lua);
    lua_pushstring(lua, cairn_path_status_text(status));
    return 2;
}

static void push_path(lua_State* lua, const cairn_path* path)
{
    cairn_lua_spend(lua, path->point_count);
    lua_createtable(lua, 0, 3);
    lua_pushstring(lua, cairn_path_status_text(path->status));
    lua_setfield(lua, -2, "status");
    lua_pushnumber(lua, path->length);
    lua_setfield(lua, -2, "length");
    lua_createtable(lua, (int)path->point_count, 0);
    for (uint32_t i = 0; i < path->point_count; i++) {
        cairn_lua_push_copy(lua, CAIRN_TYPE(cairn_vec2), &path->points[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_setfield(lua, -2, "points");
}

// A search gets no more work than the call can pay for.
static int find_path(lua_State* lua)
{
    static const char* const keys[] = {"snap", "actor", "exact", "partial", NULL};
    walker who;
    const question asked = begin(lua, "from", keys, &who);
    const cairn_path_request request = {.start = asked.place.point,
                                        .goal = cairn_lua_check_point(lua, 3, "to"),
                                        .filter = asked.place.filter,
                                        .snap = asked.place.snap,
                                        .is_exact = cairn_lua_flag_option(&asked.options, "exact"),
                                        .allows_partial = cairn_lua_flag_option(&asked.options, "partial")};
    cairn_nav_begin_path(asked.query, asked.place.mesh, &request);
    if (!cairn_nav_continue_path(asked.query,
                                 (uint64_t)cairn_lua_call_of(lua)->steps / STEPS_TO_A_UNIT + 1)) {
        cairn_lua_halt_call(lua, CAIRN_LUA_OUT_OF_STEPS);
    }
    cairn_path path;
    pay(&asked, cairn_nav_finish_path(asked.query, &path));
    push_path(lua, &path);
    return 1;
}

static int nearest_point(lua_State* lua)
{
    static const char* const keys[] = {NULL};
    walker who;
    question asked = begin(lua, "point", keys, &who);
    asked.place.snap = cairn_lua_check_distance(lua, 3, "range", CAIRN_LUA_FARTHEST);
    cairn_vec2 nearest = {0, 0};
    const cairn_path_status status = cairn_nav_nearest(asked.query, &asked.place, &nearest);
    pay(&asked, CAIRN_OK);
    return give_point(lua, status, nearest);
}

static int walk_ray(lua_State* lua)
{
    walker who;
    const question asked = begin(lua, "from", place_keys, &who);
    const cairn_nav_ray ray =
        cairn_nav_walk_ray(asked.query, &asked.place, cairn_lua_check_point(lua, 3, "to"));
    pay(&asked, CAIRN_OK);
    cairn_lua_push_copy(lua, CAIRN_TYPE(script_walk),
                        &(script_walk){ray.status, ray.point, ray.normal, ray.fraction});
    return 1;
}

static int random_point(lua_State* lua)
{
    walker who;
    const question asked = begin(lua, "point", place_keys, &who);
    const float range = cairn_lua_check_distance(lua, 3, "range", CAIRN_LUA_FARTHEST);
    cairn_nav_pick picked = {0};
    pay(&asked, cairn_nav_random_point(asked.query, &asked.place, range,
                                       cairn_lua_random_of(cairn_lua_call_of(lua)), &picked));
    return give_point(lua, picked.status, picked.point);
}

const luaL_Reg cairn_lua_navigation_methods[] = {
    {"find_path", find_path},
    {"nearest_point", nearest_point},
    {"walk_ray", walk_ray},
    {"random_point", random_point},
    {NULL, NULL},
};
