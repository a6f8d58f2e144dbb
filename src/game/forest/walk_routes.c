// Sets out a tile or a landmark as a course, to walk its routes.
#include "game/forest/checks.h"
#include "game/forest/plan.h"
#include "game/forest/sample.h"
#include "game/routes/course.h"

static bool is_inside(cairn_vec2 point, cairn_vec2 corner)
{
    return fabsf(point.x) <= corner.x && fabsf(point.y) <= corner.y;
}

static void add_entrants(cairn_course* course, const cairn_tile_thing_list* things, cairn_vec2 corner)
{
    for (uint32_t i = 0; i < things->count; i++) {
        const cairn_tile_thing* thing = &things->items[i];
        const cairn_walker walker = cairn_walker_of(course->check->registry, thing->preset, thing->scale);
        course->is_faulty = course->is_faulty || !is_inside(thing->at, corner);
        cairn_course_add_entrant(course, (cairn_course_entrant){thing->route, walker, &thing->at, thing->at});
    }
}

// A thing whose size or facing is left to chance takes all the ground that it could.
static void add_obstacles(cairn_course* course, const cell_plan* plan, cairn_vec2 middle)
{
    for (uint32_t i = 0; i < plan->things.count; i++) {
        const planned_thing* thing = &plan->things.items[i];
        const cairn_shape any_way = {.radius = thing->preset.reach};
        const cairn_pose pose = {cairn_vec2_add(middle, thing->position), thing->facing, thing->scale.y};
        const cairn_shape shape = thing->turning == FACING_AT_RANDOM ? any_way : thing->preset.footprint;
        cairn_course_add_obstacle(course, (cairn_course_obstacle){thing->preset.name, shape, pose});
    }
}

// A piece that no level lays has no size, and so cannot be walked.
static cairn_status walk(const cairn_check* check, cairn_furnishings furnishings, float tile_size,
                         const cairn_route_tracer* tracer)
{
    static const uint8_t open_cells[CAIRN_MAX_LANDMARK_SIDE * CAIRN_MAX_LANDMARK_SIDE] = {0};
    static const cairn_scatter_list no_scatter = {0};
    if (tile_size == 0.0F || cairn_furnishings_count(&furnishings) > CAIRN_MAX_THINGS_IN_A_LANDMARK) {
        return CAIRN_OK;
    }
    const cairn_vec2 corner = cairn_furnishings_corner(&furnishings, tile_size);
    const uint32_t cell_count = furnishings.width * furnishings.height;
    cairn_course course = {
        .check = check,
        .tracer = tracer,
        .home = furnishings.home,
        .routes = furnishings.routes,
        .corner = cairn_vec2_scale(corner, -1.0F),
        .floor = {open_cells, cell_count, furnishings.width, furnishings.height, tile_size, .walled = true}};
    for (uint32_t i = 0; i < course.routes->count; i++) {
        const cairn_waypoint_list* waypoints = &course.routes->items[i].value.waypoints;
        for (uint32_t k = 0; k < waypoints->count; k++) {
            course.is_faulty = course.is_faulty || !is_inside(waypoints->items[k].at, corner);
        }
    }
    add_entrants(&course, furnishings.scenery, corner);
    add_entrants(&course, furnishings.spawners, corner);
    add_entrants(&course, furnishings.sounds, corner);

    cairn_arena arena = {.allocator = check->allocator};
    furnishings.scatter = &no_scatter;
    const cell_plan* plans = cairn_plan_cells(&arena, check->registry, &furnishings, tile_size);
    course.out_of_memory = course.out_of_memory || plans == NULL;
    for (uint32_t i = 0; plans != NULL && i < cell_count; i++) {
        add_obstacles(&course, &plans[i], cairn_furnishings_middle(&furnishings, tile_size, i));
    }
    cairn_arena_free(&arena);
    return cairn_course_finish(&course);
}

cairn_status cairn_walk_tile_routes(const cairn_check* check)
{
    const cairn_tile* tile = check->value;
    const cairn_name name = cairn_name_of(check->id);
    return tile->routes.count == 0 ? CAIRN_OK
                                   : walk(check, cairn_tile_furnishings(tile, name),
                                          cairn_least_size_of_tile(check->registry, name, tile), NULL);
}

cairn_status cairn_walk_landmark_routes(const cairn_check* check)
{
    const cairn_landmark* landmark = check->value;
    const cairn_name name = cairn_name_of(check->id);
    return landmark->routes.count == 0
               ? CAIRN_OK
               : walk(check, cairn_landmark_furnishings(landmark, name),
                      cairn_least_size_of_landmark(check->registry, name, landmark), NULL);
}

cairn_status cairn_trace_sample_routes(const cairn_forest_sample* sample, const cairn_route_tracer* tracer)
{
    const cairn_check check = {.registry = sample->registry, .allocator = tracer->allocator};
    return walk(&check, sample->furnishings, sample->tile_size, tracer);
}
