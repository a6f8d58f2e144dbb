// Where the autopilot walks. It wanders a forest, and makes for the stairs of the halls, by way of any
// key that it needs.
#include "game/autopilot/pilot.h"
#include "systems/navigation/gates.h"

enum {
    FRAMES_PER_LEG = 240,
    FRAMES_PER_JOURNEY = 36000,
    FRAMES_BETWEEN_PLANS = 8,
    DETOURS = 12,
    MOST_KEYS = 64,
};

#define LOOK_AHEAD 2.0F     // Metres.
#define HALF_WIDTH 0.45F    // Metres of room that it wants on each side.
#define DETOUR_ANGLE 0.45F  // Radians.
#define UNDERFOOT 0.3F      // Metres.
#define WEAVE 1.2F          // Radians to either side.
#define SHARE_OF_LEVEL 0.8F // It makes for points in the middle part.

// In a bounded level it makes for random points. In an endless one it weaves along one bearing.
static cairn_vec2 goal_of_this_leg(const cairn_pilot* pilot)
{
    const cairn_site* site = &pilot->game->site;
    cairn_random random = cairn_pilot_stream(pilot, "goal", FRAMES_PER_LEG);
    if (!site->is_bounded) {
        cairn_random journey = cairn_pilot_stream(pilot, "bearing", FRAMES_PER_JOURNEY);
        const float bearing = cairn_random_between(&journey, -CAIRN_PI, CAIRN_PI);
        return cairn_vec2_add(pilot->here.position,
                              cairn_vec2_from_angle(bearing + cairn_random_between(&random, -WEAVE, WEAVE)));
    }
    const float margin = (1 - SHARE_OF_LEVEL) / 2;
    const float east = cairn_random_between(&random, margin, 1 - margin);
    const float south = cairn_random_between(&random, margin, 1 - margin);
    return cairn_vec2_make(cairn_lerp(site->low.x, site->high.x, east),
                           cairn_lerp(site->low.y, site->high.y, south));
}

// The stairs that stand by a floor's exit, or the exit itself.
static cairn_vec2 way_down(const cairn_halls_floor* floor)
{
    cairn_vec2 nearest = floor->start;
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        const cairn_placement* placed = &floor->placements.items[i];
        if (placed->role == CAIRN_PLACED_STAIRS &&
            cairn_vec2_distance(placed->position, floor->exit) < cairn_vec2_distance(nearest, floor->exit)) {
            nearest = placed->position;
        }
    }
    return floor->is_last ? floor->exit : nearest;
}

static bool find_path(const cairn_pilot* pilot, cairn_wayfarer* wayfarer, cairn_vec2 goal,
                      bool allows_partial, cairn_path* path)
{
    const cairn_navmesh* mesh = cairn_world_navmesh(pilot->host, HALF_WIDTH);
    const cairn_nav_filter filter = cairn_wayfarer_filter(wayfarer);
    const cairn_path_request request = {.start = pilot->here.position,
                                        .goal = goal,
                                        .filter = &filter,
                                        .snap = 1,
                                        .allows_partial = allows_partial};
    *path = (cairn_path){0};
    return mesh != NULL &&
           cairn_nav_find_path(cairn_world_nav_query(pilot->host), mesh, &request, path) == CAIRN_OK &&
           path->status == CAIRN_PATH_COMPLETE;
}

// Any key that lies about may be the one that it lacks.
static bool find_path_to_a_key(const cairn_pilot* pilot, cairn_wayfarer* wayfarer, cairn_path* path)
{
    cairn_entity keys[MOST_KEYS];
    const uint32_t count = cairn_world_instances(pilot->world, cairn_name_of("key"), keys, MOST_KEYS);
    for (uint32_t i = 0; i < count && i < MOST_KEYS; i++) {
        if (cairn_entity_is_null(cairn_world_holder_of(pilot->world, keys[i])) &&
            cairn_has_room_for(pilot->host, pilot->player, keys[i]) &&
            find_path(pilot, wayfarer, cairn_game_locate(pilot->game, keys[i]).position, false, path)) {
            return true;
        }
    }
    return false;
}

// It breaks a door down only if there is neither a way nor a key to fetch.
static cairn_path plan(const cairn_pilot* pilot, cairn_vec2 goal)
{
    cairn_wayfarer gently = {.self = pilot->host, .entity = pilot->player, .breaks_nothing = true};
    cairn_wayfarer roughly = {.self = pilot->host, .entity = pilot->player};
    cairn_path path;
    if (!find_path(pilot, &gently, goal, false, &path) && !find_path_to_a_key(pilot, &gently, &path)) {
        find_path(pilot, &roughly, goal, true, &path);
    }
    return path;
}

// The first corner of a path that is not underfoot, or else its end.
static cairn_vec2 next_corner(const cairn_path* path, cairn_vec2 here)
{
    uint32_t next = 1;
    while (next + 1 < path->point_count && cairn_vec2_distance(here, path->points[next]) <= UNDERFOOT) {
        next++;
    }
    return path->points[next];
}

static bool is_clear(const cairn_space* space, cairn_vec2 from, cairn_vec2 direction, cairn_filter filter)
{
    const cairn_vec2 aside = {-direction.y, direction.x};
    const cairn_vec2 ahead = cairn_vec2_add(from, cairn_vec2_scale(direction, LOOK_AHEAD));
    for (int32_t side = -1; side <= 1; side++) {
        cairn_hit hit;
        if (cairn_space_cast_ray(space, from,
                                 cairn_vec2_add(ahead, cairn_vec2_scale(aside, HALF_WIDTH * (float)side)),
                                 filter, &hit)) {
            return false;
        }
    }
    return true;
}

// The clear direction nearest to the goal's, trying first the side to which it already faces.
static cairn_vec2 steer(const cairn_space* space, cairn_locate_query here, cairn_vec2 goal,
                        cairn_filter filter)
{
    const float straight = cairn_vec2_angle(cairn_vec2_subtract(goal, here.position));
    const float first_side = cairn_wrap_angle(here.facing - straight) < 0 ? -1.0F : 1.0F;
    for (uint32_t detour = 0; detour <= DETOURS; detour++) {
        const uint32_t steps = detour <= DETOURS / 2 ? detour : detour - DETOURS / 2;
        const float side = detour <= DETOURS / 2 ? first_side : -first_side;
        const cairn_vec2 direction = cairn_vec2_from_angle(straight + side * DETOUR_ANGLE * (float)steps);
        if (is_clear(space, here.position, direction, filter)) {
            return direction;
        }
    }
    return cairn_vec2_from_angle(straight);
}

static void follow(const cairn_pilot* pilot, const cairn_path* path, cairn_input* input)
{
    const cairn_wayfarer wayfarer = {.self = pilot->host, .entity = pilot->player};
    const cairn_hindrance ahead = cairn_wayfarer_look_ahead(&wayfarer, pilot->here.position, HALF_WIDTH,
                                                            path->points + 1, path->point_count - 1);
    input->attack = ahead.breaks;
    input->interact = !ahead.breaks && !cairn_name_is_empty(ahead.verb);
    input->verb = input->interact ? ahead.verb : (cairn_name){0};
    if (ahead.is_reached) {
        input->aim = ahead.toward;
        return;
    }
    // A path avoids the obstacles, and leaves only creatures to steer round.
    input->walk = steer(pilot->space, pilot->here, next_corner(path, pilot->here.position),
                        (cairn_filter){1U << CAIRN_LAYER_COLLIDERS, pilot->player});
}

void cairn_pilot_travel(const cairn_pilot* pilot, cairn_input* input)
{
    const cairn_game* game = pilot->game;
    if (game->site.forest != NULL) {
        input->walk = steer(pilot->space, pilot->here, goal_of_this_leg(pilot),
                            (cairn_filter){CAIRN_SOLID_LAYERS, pilot->player});
        return;
    }
    // A path is dear, so between plans it holds its course, which the world still has from the last frame.
    if (pilot->frame % FRAMES_BETWEEN_PLANS != 0) {
        input->walk = ((const cairn_input*)cairn_resource(pilot->host, &cairn_input_resource))->walk;
        return;
    }
    const cairn_vec2 goal = way_down(&game->site.floor);
    const cairn_path path = plan(pilot, goal);
    if (path.point_count > 1) {
        follow(pilot, &path, input);
    } else {
        input->walk = cairn_pilot_toward(pilot, goal);
    }
}
