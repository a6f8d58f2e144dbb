// Where the autopilot walks. It wanders a forest, and makes for the stairs of the halls.
#include "game/autopilot/pilot.h"

enum {
    FRAMES_PER_LEG = 240,
    FRAMES_PER_JOURNEY = 36000,
    FRAMES_BETWEEN_PLANS = 8,
    DETOURS = 12,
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

// The first corner of the path to a goal that is not underfoot, or else the goal.
static cairn_vec2 next_corner(const cairn_game* game, cairn_vec2 here, cairn_vec2 goal)
{
    cairn_self* host = cairn_host(game->world);
    const cairn_navmesh* mesh = cairn_world_navmesh(host, HALF_WIDTH);
    const cairn_path_request request = {.start = here, .goal = goal, .snap = 1, .allows_partial = true};
    cairn_path path;
    if (mesh == NULL || cairn_nav_find_path(cairn_world_nav_query(host), mesh, &request, &path) != CAIRN_OK) {
        return goal;
    }
    for (uint32_t i = 1; i < path.point_count; i++) {
        if (cairn_vec2_distance(here, path.points[i]) > UNDERFOOT) {
            return path.points[i];
        }
    }
    return goal;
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

cairn_vec2 cairn_pilot_travel(const cairn_pilot* pilot)
{
    const cairn_game* game = pilot->game;
    if (game->site.forest != NULL) {
        return steer(pilot->space, pilot->here, goal_of_this_leg(pilot),
                     (cairn_filter){CAIRN_SOLID_LAYERS, pilot->player});
    }
    // A path is dear, so between plans it holds its course, which the world still has from the last frame.
    if (pilot->frame % FRAMES_BETWEEN_PLANS != 0) {
        return ((const cairn_input*)cairn_resource(pilot->host, &cairn_input_resource))->walk;
    }
    // A path avoids the obstacles, and leaves only creatures to steer round.
    return steer(pilot->space, pilot->here,
                 next_corner(game, pilot->here.position, way_down(&game->site.floor)),
                 (cairn_filter){1U << CAIRN_LAYER_COLLIDERS, pilot->player});
}
