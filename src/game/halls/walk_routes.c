// Sets out a room as a course, with all the furniture and stairs that it could have, to walk its routes.
#include "game/halls/checks.h"
#include "game/halls/pieces.h"
#include "game/halls/sample.h"
#include "game/routes/course.h"

#define STEPS 2U // Of the floor's grid to a metre: one step is a wall's depth.
#define MOST_STEPS (CAIRN_MAX_ROOM_SIZE * STEPS)

static void draw_walls(const cairn_room_ground* ground, uint32_t width, uint32_t height, uint8_t* cells)
{
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            const cairn_vec2 middle = {((float)x + 0.5F) / (float)STEPS, ((float)y + 0.5F) / (float)STEPS};
            const cairn_plot point = cairn_plot_circle(middle, 0.0F);
            cells[y * width + x] = cairn_ground_holds(ground, &point, 0.0F) ? 0 : 1;
        }
    }
}

static void add_piece(cairn_course* course, cairn_name preset, const cairn_room_piece* piece)
{
    const cairn_shape shape = {.radius = piece->plot.radius, .half_size = piece->plot.half_size};
    const cairn_pose pose = {piece->plot.middle, piece->facing, 1.0F};
    cairn_course_add_obstacle(course, (cairn_course_obstacle){preset, shape, pose});
}

static void add_furniture(cairn_course* course, const cairn_room_ground* ground,
                          const cairn_furniture* furniture)
{
    const cairn_plot plot = cairn_furniture_plot(course->check->registry, furniture);
    const cairn_walker walker = cairn_walker_of(course->check->registry, furniture->preset, furniture->scale);
    for (uint32_t i = 0; i < cairn_furniture_count(furniture) &&
                         (course->tracer != NULL ? i < CAIRN_MAX_THINGS_IN_A_ROOM : !course->is_faulty);
         i++) {
        cairn_room_piece piece;
        if (cairn_furniture_piece(furniture, plot, i, &ground->box, &piece)) {
            course->is_faulty =
                i > CAIRN_MAX_THINGS_IN_A_ROOM || !cairn_ground_holds(ground, &piece.plot, 0.0F);
            add_piece(course, furniture->preset, &piece);
            cairn_course_add_entrant(
                course, (cairn_course_entrant){furniture->route, walker, &furniture->at, piece.plot.middle});
        }
    }
}

static void add_stairs(cairn_course* course, const cairn_room_ground* ground)
{
    const cairn_check* check = course->check;
    cairn_name_list presets = {0};
    course->out_of_memory = !cairn_halls_list_stairs(check, &presets) || course->out_of_memory;
    for (uint32_t i = 0; i < presets.count; i++) {
        const cairn_room_piece stairs =
            cairn_stairs_piece(check->registry, presets.items[i], check->value, &ground->box);
        add_piece(course, presets.items[i], &stairs);
    }
    CAIRN_ARRAY_FREE(check->allocator, &presets);
}

// The room's other checks show that its doorways are all connected, so any will do. False if it has none.
static bool find_doorway(const cairn_room_outline* outline, cairn_vec2* point)
{
    for (uint32_t i = 0; i < cairn_outline_count_sides(outline); i++) {
        const cairn_room_socket doorway = cairn_outline_doorway_at(outline, i);
        if (cairn_outline_allows_doorway(outline, doorway)) {
            *point = cairn_threshold_of(doorway).middle;
            return true;
        }
    }
    return false;
}

static void add_population(cairn_course* course, const cairn_population* population, cairn_vec2 doorway)
{
    const cairn_check* check = course->check;
    const cairn_named_value room = {cairn_name_of(check->id), check->id, check->value};
    for (uint32_t i = 0; i < population->groups.count; i++) {
        const cairn_population_group* group = &population->groups.items[i].value;
        const bool walks_here = cairn_find_route(course->routes, group->route) != NULL &&
                                (group->rooms.count == 0 || cairn_room_answers(&room, &group->rooms));
        for (uint32_t k = 0; k < group->presets.count && walks_here; k++) {
            const cairn_walker walker = cairn_walker_of(check->registry, group->presets.items[k].key, 1.0F);
            cairn_course_add_entrant(course, (cairn_course_entrant){group->route, walker, NULL, doorway});
        }
    }
}

static bool holds_waypoints(const cairn_room_ground* ground, const cairn_route_map* routes)
{
    for (uint32_t i = 0; i < routes->count; i++) {
        const cairn_waypoint_list* waypoints = &routes->items[i].value.waypoints;
        for (uint32_t k = 0; k < waypoints->count; k++) {
            const cairn_plot point = cairn_plot_circle(waypoints->items[k].at, 0.0F);
            if (!cairn_ground_holds(ground, &point, 0.0F)) {
                return false;
            }
        }
    }
    return true;
}

static cairn_status walk(const cairn_check* check, const cairn_route_tracer* tracer)
{
    const cairn_room* room = check->value;
    cairn_room_outline outline;
    cairn_vec2 doorway;
    if (!cairn_outline_read(check->registry, room, NULL, &outline) || !find_doorway(&outline, &doorway)) {
        return CAIRN_OK;
    }
    const cairn_room_ground ground = cairn_outline_ground(&outline);
    const uint32_t width = outline.width * STEPS;
    const uint32_t height = outline.height * STEPS;
    uint8_t cells[MOST_STEPS * MOST_STEPS];
    draw_walls(&ground, width, height, cells);
    cairn_course course = {
        .check = check,
        .tracer = tracer,
        .home = CAIRN_ROUTES_OF_A_ROOM,
        .routes = &room->routes,
        .floor = {cells, width * height, width, height, 1.0F / (float)STEPS, .walled = true},
        .is_faulty = !holds_waypoints(&ground, &room->routes)};
    for (uint32_t i = 0; i < room->furniture.count; i++) {
        add_furniture(&course, &ground, &room->furniture.items[i].value);
    }
    add_stairs(&course, &ground);
    uint32_t count = 0;
    const cairn_named_value* populations =
        cairn_registry_definitions(check->registry, CAIRN_TYPE(cairn_population), &count);
    for (uint32_t i = 0; i < count; i++) {
        add_population(&course, populations[i].value, doorway);
    }
    return cairn_course_finish(&course);
}

cairn_status cairn_halls_walk_routes(const cairn_check* check)
{
    const cairn_room* room = check->value;
    return room->routes.count == 0 ? CAIRN_OK : walk(check, NULL);
}

cairn_status cairn_trace_room_routes(const cairn_registry* registry, const cairn_named_value* room,
                                     const cairn_route_tracer* tracer)
{
    const cairn_check check = {
        .registry = registry, .allocator = tracer->allocator, .id = room->text, .value = room->value};
    return walk(&check, tracer);
}
