#include "game/routes/course.h"

#include "base/number.h"
#include "base/text.h"
#include "systems/control/routes.h"
#include "systems/navigation/ground.h"

#include <cairn/systems/navigation.h>

#define LANE_MARGIN 0.3F    // Metres beside a walker, so that a mesh's rounding closes no lane.
#define ARRIVAL_SLACK 0.05F // Metres by which a walker may stop short of the end of its path.
#define START_SNAP 2.0F     // Metres that a thing may stand from open ground, beyond its brood's spread.
#define MESH_TILE 66.0F     // Metres: the largest room, and a rim around it.
#define MESH_RIM 1.0F
#define TOUCHING 0.1F // Metres between a walker and what stopped it.

typedef struct trial {
    cairn_course* course;
    cairn_nav_query* query;
    cairn_navmesh* mesh;
    float radius; // The mesh's, which is the walker's rounded up as it is in play.
    cairn_lane_list lanes;

    // The route in hand, and the widest of those who walk it.
    const cairn_route* route;
    cairn_walker walker;
} trial;

static const char* const nouns[] = {
    [CAIRN_ROUTES_OF_A_TILE] = "tile",
    [CAIRN_ROUTES_OF_A_LANDMARK] = "landmark",
    [CAIRN_ROUTES_OF_A_ROOM] = "room",
};

#define PUSH(course, array, ...) \
    ((course)->out_of_memory =   \
         !CAIRN_ARRAY_PUSH((course)->check->allocator, (array), __VA_ARGS__) || (course)->out_of_memory)

static cairn_vec2 far_corner(const cairn_course* course)
{
    const cairn_vec2 cells = {(float)course->floor.width, (float)course->floor.height};
    return cairn_vec2_add(course->corner, cairn_vec2_scale(cells, course->floor.cell_size));
}

void cairn_course_add_obstacle(cairn_course* course, cairn_course_obstacle obstacle)
{
    if (cairn_shape_reach(obstacle.shape) > 0.0F) {
        PUSH(course, &course->obstacles, obstacle);
    }
}

void cairn_course_add_entrant(cairn_course* course, cairn_course_entrant entrant)
{
    if (!cairn_name_is_empty(entrant.route)) {
        course->is_faulty = course->is_faulty || entrant.walker.lacks != NULL ||
                            cairn_find_route(course->routes, entrant.route) == NULL;
        PUSH(course, &course->entrants, entrant);
    }
}

static cairn_nav_error furnish_mesh(const cairn_course* course, cairn_navmesh* mesh)
{
    const cairn_nav_shape floor = {.form = CAIRN_NAV_GRID, .position = course->corner, .grid = course->floor};
    cairn_nav_error error = cairn_navmesh_cover(mesh, course->corner, far_corner(course));
    error = error == CAIRN_NAV_NO_ERROR ? cairn_navmesh_put_shape(mesh, 0, &floor) : error;
    for (uint32_t i = 0; i < course->obstacles.count && error == CAIRN_NAV_NO_ERROR; i++) {
        const cairn_course_obstacle* obstacle = &course->obstacles.items[i];
        const cairn_nav_shape shape = cairn_nav_shape_of(obstacle->shape, obstacle->pose);
        error = cairn_navmesh_put_shape(mesh, i + 1U, &shape);
    }
    return error == CAIRN_NAV_NO_ERROR ? cairn_navmesh_update(mesh) : error;
}

// False if there can be none for the walker in hand, which has been reported.
static bool need_mesh(trial* work)
{
    cairn_course* course = work->course;
    cairn_navmesh_def def = cairn_world_navmesh_def(course->check->allocator, work->walker.radius);
    if (work->mesh != NULL && work->radius == def.agent_radius) {
        return true;
    }
    work->radius = def.agent_radius;
    def.tile_size = MESH_TILE;
    def.origin = cairn_vec2_subtract(course->corner, cairn_vec2_make(MESH_RIM, MESH_RIM));
    def.cache_bytes = 0;
    cairn_navmesh_destroy(work->mesh);
    cairn_nav_error error = cairn_navmesh_create(&def, &work->mesh);
    error = error == CAIRN_NAV_NO_ERROR ? furnish_mesh(course, work->mesh) : error;
    if (error == CAIRN_NAV_NO_ERROR) {
        return true;
    }
    if (error == CAIRN_NAV_ERROR_OUT_OF_MEMORY) {
        course->out_of_memory = true;
    } else if (course->tracer == NULL) {
        cairn_check_error(course->check, work->route, "no mesh can be made to walk this route on: %s",
                          cairn_nav_error_text(error));
    }
    cairn_navmesh_destroy(work->mesh);
    work->mesh = NULL;
    return false;
}

static cairn_number_text rounded(float metres)
{
    const float hundredths = 100.0F;
    return cairn_format_float(roundf(metres * hundredths) / hundredths);
}

// What a walker that stands at a point is up against. Null for a wall or a side.
static const cairn_course_obstacle* obstacle_at(const trial* work, cairn_vec2 point)
{
    const cairn_course_obstacle* nearest = NULL;
    float least = work->radius + TOUCHING;
    for (uint32_t i = 0; i < work->course->obstacles.count; i++) {
        const cairn_course_obstacle* obstacle = &work->course->obstacles.items[i];
        const float gap = cairn_shape_gap(obstacle->shape, obstacle->pose, point);
        if (gap < least) {
            least = gap;
            nearest = obstacle;
        }
    }
    return nearest;
}

static void blame_waypoint(const trial* work, const cairn_vec2* at, cairn_vec2 end)
{
    const cairn_check* check = work->course->check;
    const cairn_course_obstacle* obstacle = obstacle_at(work, end);
    cairn_text culprit = {.allocator = check->allocator};
    if (obstacle != NULL) {
        cairn_text_format(&culprit, "the '%s' at [%s, %s]",
                          cairn_registry_spell(check->registry, obstacle->preset),
                          rounded(obstacle->pose.position.x).text, rounded(obstacle->pose.position.y).text);
    } else if (work->course->home == CAIRN_ROUTES_OF_A_ROOM) {
        cairn_text_add(&culprit, "a wall or a column");
    } else {
        cairn_text_format(&culprit, "the %s's side", nouns[work->course->home]);
    }
    cairn_check_error(
        check, at,
        "a '%s' of radius %s m cannot reach the waypoint at [%s, %s]: %s stops it %s m away, and "
        "the threshold is %s m",
        cairn_registry_spell(check->registry, work->walker.preset), rounded(work->walker.radius).text,
        rounded(at->x).text, rounded(at->y).text, cairn_text_string(&culprit),
        rounded(cairn_vec2_distance(end, *at)).text, rounded(work->route->threshold).text);
    work->course->out_of_memory = work->course->out_of_memory || culprit.failed;
    cairn_text_free(&culprit);
}

// It has no points if there is no ground near `from`.
static cairn_path find_way(const trial* work, cairn_vec2 from, cairn_vec2 to)
{
    const cairn_nav_place place = {
        .mesh = work->mesh, .point = from, .snap = START_SNAP + work->walker.spread + work->radius};
    cairn_path_request request = {
        .goal = to, .snap = ARRIVAL_SLACK, .is_exact = true, .allows_partial = true};
    cairn_path path = {0};
    if (cairn_nav_nearest(work->query, &place, &request.start) == CAIRN_PATH_COMPLETE &&
        cairn_nav_find_path(work->query, work->mesh, &request, &path) != CAIRN_OK) {
        work->course->out_of_memory = true;
    }
    return path;
}

static bool reaches(const trial* work, const cairn_path* path, cairn_vec2 goal)
{
    return path->point_count > 0 &&
           cairn_vec2_distance(path->points[path->point_count - 1], goal) + ARRIVAL_SLACK <=
               work->route->threshold;
}

static void keep_clear(trial* work, const cairn_path* path)
{
    for (uint32_t i = 1; i < path->point_count; i++) {
        PUSH(work->course, &work->lanes,
             (cairn_lane){path->points[i - 1], path->points[i], work->radius + LANE_MARGIN});
    }
}

// Finds the first waypoint that an entrant can get to, and where it then stands. False if there is none.
static bool enter(trial* work, const cairn_course_entrant* entrant, cairn_vec2* reached)
{
    const cairn_waypoint_list* waypoints = &work->route->waypoints;
    for (uint32_t i = 0; i < waypoints->count; i++) {
        const cairn_path path = find_way(work, entrant->start, waypoints->items[i].at);
        if (!reaches(work, &path, waypoints->items[i].at)) {
            continue;
        }
        *reached = path.points[path.point_count - 1];
        if (entrant->part != NULL) {
            const float radius = entrant->walker.spread + work->radius + LANE_MARGIN;
            PUSH(work->course, &work->lanes, (cairn_lane){entrant->start, entrant->start, radius});
            keep_clear(work, &path);
        }
        return true;
    }
    return false;
}

// A waypoint that is not reached is passed over, as it is in play. False if there is such a one.
static bool walk_from(trial* work, cairn_vec2 here)
{
    const cairn_waypoint_list* waypoints = &work->route->waypoints;
    const uint32_t legs = waypoints->count + (work->route->mode == CAIRN_ROUTE_LOOP ? 1U : 0U);
    bool is_whole = true;
    for (uint32_t i = 0; i < legs; i++) {
        const cairn_vec2* at = &waypoints->items[i % waypoints->count].at;
        const cairn_path path = find_way(work, here, *at);
        const cairn_vec2 end = path.point_count > 0 ? path.points[path.point_count - 1] : here;
        if (reaches(work, &path, *at)) {
            keep_clear(work, &path);
            here = end;
        } else if (i < waypoints->count && !work->course->out_of_memory) {
            blame_waypoint(work, at, end);
            is_whole = false;
        }
    }
    return is_whole;
}

static void blame_start(const trial* work, const cairn_course_entrant* entrant)
{
    const cairn_check* check = work->course->check;
    cairn_check_error(check, entrant->part != NULL ? entrant->part : &work->route->waypoints,
                      "a '%s' of radius %s m cannot get from %s[%s, %s] to any waypoint of route '%s'",
                      cairn_registry_spell(check->registry, work->walker.preset),
                      rounded(work->walker.radius).text, entrant->part != NULL ? "" : "the doorway at ",
                      rounded(entrant->start.x).text, rounded(entrant->start.y).text,
                      cairn_registry_spell(check->registry, entrant->route));
}

// False if nobody walks it.
static bool find_widest(trial* work, cairn_name route)
{
    bool is_found = false;
    for (uint32_t i = 0; i < work->course->entrants.count; i++) {
        const cairn_course_entrant* entrant = &work->course->entrants.items[i];
        if (cairn_name_equals(entrant->route, route) &&
            (!is_found || entrant->walker.radius > work->walker.radius)) {
            work->walker = entrant->walker;
            is_found = true;
        }
    }
    return is_found;
}

static void try_route(trial* work, const cairn_route_map_entry* entry)
{
    const cairn_course* course = work->course;
    work->route = &entry->value;
    if (!find_widest(work, entry->key)) {
        if (course->check->is_complete) {
            cairn_check_warning(
                course->check, work->route, "nothing walks route '%s'; name it as the 'route' of %s",
                cairn_registry_spell(course->check->registry, entry->key),
                course->home == CAIRN_ROUTES_OF_A_ROOM ? "a population's group" : "a spawner");
        }
        return;
    }
    bool is_walked = false;
    for (uint32_t i = 0; i < course->entrants.count && !course->out_of_memory && need_mesh(work); i++) {
        const cairn_course_entrant* entrant = &course->entrants.items[i];
        cairn_vec2 here = entrant->start;
        if (!cairn_name_equals(entrant->route, entry->key) || (is_walked && entrant->part == NULL)) {
            continue;
        }
        // With a single waypoint, the fault is more likely to be that one's than the start's.
        if (!enter(work, entrant, &here) && (is_walked || work->route->waypoints.count > 1)) {
            blame_start(work, entrant);
            return;
        }
        if (!is_walked && !walk_from(work, here)) {
            return;
        }
        is_walked = true;
    }
}

// The walker starts at the first waypoint if no entrant can get to any.
static cairn_vec2 find_start(trial* work, cairn_name route)
{
    cairn_vec2 here = work->route->waypoints.items[0].at;
    for (uint32_t i = 0; i < work->course->entrants.count; i++) {
        const cairn_course_entrant* entrant = &work->course->entrants.items[i];
        if (cairn_name_equals(entrant->route, route) && enter(work, entrant, &here)) {
            break;
        }
    }
    return here;
}

static void trace_route(trial* work, const cairn_route_map_entry* entry)
{
    const cairn_route_tracer* tracer = work->course->tracer;
    const cairn_waypoint_list* waypoints = &entry->value.waypoints;
    work->route = &entry->value;
    if (!find_widest(work, entry->key) || work->walker.radius <= 0) {
        work->walker = (cairn_walker){.radius = tracer->radius};
    }
    if (!need_mesh(work) || waypoints->count == 0) {
        return;
    }
    cairn_vec2 here = find_start(work, entry->key);
    const uint32_t legs = waypoints->count + (work->route->mode == CAIRN_ROUTE_LOOP ? 1U : 0U);
    for (uint32_t i = 0; i < legs; i++) {
        const cairn_vec2 at = waypoints->items[i % waypoints->count].at;
        const cairn_path path = find_way(work, here, at);
        const cairn_traced_leg leg = {entry->key,  i % waypoints->count, at,
                                      path.points, path.point_count,     reaches(work, &path, at)};
        tracer->on_leg(tracer->context, &leg);
        here = leg.arrives && path.points != NULL ? path.points[path.point_count - 1] : here;
    }
}

static void trace(trial* work)
{
    const cairn_course* course = work->course;
    const cairn_route_tracer* tracer = course->tracer;
    cairn_walker shown = {.radius = tracer->radius};
    for (uint32_t i = 0; i < course->routes->count && !course->out_of_memory; i++) {
        trace_route(work, &course->routes->items[i]);
        if (i == 0 || cairn_name_equals(course->routes->items[i].key, tracer->route)) {
            shown = work->walker;
        }
    }
    work->walker = shown;
    if (tracer->on_mesh != NULL && !course->out_of_memory && need_mesh(work)) {
        tracer->on_mesh(tracer->context, work->mesh, work->radius);
    }
}

static bool is_sound(const cairn_course* course)
{
    bool has_all = !course->is_faulty && course->routes->count <= CAIRN_MAX_ROUTES;
    for (uint32_t i = 0; i < course->routes->count && has_all; i++) {
        has_all = cairn_route_is_sound(&course->routes->items[i].value);
    }
    return has_all;
}

cairn_status cairn_course_finish(cairn_course* course)
{
    const cairn_allocator allocator = course->check->allocator;
    trial work = {.course = course,
                  .query = cairn_nav_query_create(&(cairn_nav_query_def){.allocator = allocator})};
    course->out_of_memory = course->out_of_memory || work.query == NULL;
    if (course->tracer != NULL) {
        trace(&work);
    }
    const uint32_t count = course->tracer == NULL && is_sound(course) ? course->routes->count : 0;
    for (uint32_t i = 0; i < count && !course->out_of_memory; i++) {
        try_route(&work, &course->routes->items[i]);
    }
    const bool is_done =
        !course->out_of_memory &&
        (course->tracer != NULL || cairn_define_lanes(course->check, course->home, work.lanes));
    cairn_navmesh_destroy(work.mesh);
    cairn_nav_query_destroy(work.query);
    CAIRN_ARRAY_FREE(allocator, &work.lanes);
    CAIRN_ARRAY_FREE(allocator, &course->obstacles);
    CAIRN_ARRAY_FREE(allocator, &course->entrants);
    return is_done ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}
