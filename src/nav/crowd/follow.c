// Following a window of corners.
//
// A path is a string pulled tight round corners of the mesh. The agent heads a little outside the next one,
// so that it sweeps round in an arc. Once the string would no longer touch that corner, it is dropped. That
// test is one cross product, so a ray is cast only to confirm it, and now and then to check on a pushed
// agent.
#include "nav/crowd/steering.h"

#include <string.h>

/// How wide of a corner an agent aims: this share of its radius, and at least LEAST_BERTH metres.
#define BERTH_SHARE 0.35F
#define LEAST_BERTH 0.05F
/// The sine of the widest angle by which it aims off.
#define WIDEST_BERTH 0.7F
/// A berth that leads into a wall is cut to this share.
#define NARROWING 0.3F
/// It takes at least this long, in seconds, over what is left of the way, and so eases to a stop.
#define EASING_TIME 0.12F

enum {
    MOST_NARROWINGS = 4,
    FRAMES_BETWEEN_LOOKS = 32,
};

_Static_assert(sizeof(cairn_nav_corners) == CAIRN_NAV_AGENT_CORNERS * sizeof(cairn_vec2),
               "the corners lie as an array would");

cairn_vec2 cairn_nav_way_corner(const cairn_nav_way* way, uint32_t index)
{
    cairn_vec2 corner;
    memcpy(&corner, (const char*)&way->corners + index * sizeof corner, sizeof corner);
    return corner;
}

uint32_t cairn_nav_agent_corners(const cairn_nav_agent* agent, cairn_vec2* corners)
{
    const uint32_t count = cairn_nav_agent_is_busy(agent) ? agent->way.count : 0;
    const uint32_t held = count < CAIRN_NAV_AGENT_CORNERS ? count : CAIRN_NAV_AGENT_CORNERS;
    memcpy(corners, &agent->way.corners, held * sizeof *corners);
    return held;
}

void cairn_nav_way_fill(cairn_nav_way* way, const cairn_path* path)
{
    const cairn_vec2* points = path->points;
    way->is_whole = path->point_count - 1 <= CAIRN_NAV_AGENT_CORNERS;
    way->count = way->is_whole ? path->point_count - 1 : CAIRN_NAV_AGENT_CORNERS;
    way->corners = (cairn_nav_corners){0};
    memcpy(&way->corners, points + 1, way->count * sizeof *points);
    way->length = cairn_max((float)path->length - cairn_vec2_distance(points[0], points[1]), 0);
    way->right_turns = 0;
    for (uint32_t i = 0; i < way->count && i + 2 < path->point_count; i++) {
        const float turn = cairn_vec2_cross(cairn_vec2_subtract(points[i + 1], points[i]),
                                            cairn_vec2_subtract(points[i + 2], points[i + 1]));
        way->right_turns |= (turn > 0 ? 1U : 0U) << i;
    }
}

float cairn_nav_way_left(const cairn_nav_steering* steering)
{
    const cairn_nav_way* way = &steering->agent->way;
    return cairn_vec2_distance(steering->foot, way->corners.a) + way->length;
}

static float next_turn(const cairn_nav_way* way)
{
    return (way->right_turns & 1U) != 0 ? 1.0F : -1.0F;
}

static void drop_corner(cairn_nav_way* way)
{
    const float length = way->length - cairn_vec2_distance(way->corners.a, way->corners.b);
    memmove(&way->corners, (const char*)&way->corners + sizeof(cairn_vec2),
            sizeof way->corners - sizeof(cairn_vec2));
    way->count--;
    way->right_turns >>= 1U;
    way->length = way->count == 1 && way->is_whole ? 0 : cairn_max(length, 0);
}

static bool is_slack(const cairn_nav_steering* steering)
{
    const cairn_nav_way* way = &steering->agent->way;
    const cairn_vec2 to_corner = cairn_vec2_subtract(way->corners.a, steering->foot);
    const cairn_vec2 onward = cairn_vec2_subtract(way->corners.b, way->corners.a);
    return next_turn(way) * cairn_vec2_cross(to_corner, onward) <= 0;
}

// A push may have hidden the next corner, or brought the one after into view round the other side of
// something.
static bool look_ahead(const cairn_nav_steering* steering)
{
    cairn_nav_way* way = &steering->agent->way;
    if (way->count > 1 && way->plug_radius == 0 && cairn_nav_is_straight_best(steering->step) &&
        cairn_nav_can_see(steering, way->corners.b)) {
        drop_corner(way);
        return true;
    }
    return cairn_nav_can_see(steering, way->corners.a);
}

// The point that a detour goes by is no corner of the mesh, and there may be no ground outside it.
static bool cuts_detour(const cairn_nav_steering* steering)
{
    const cairn_nav_way* way = &steering->agent->way;
    return way->plug_radius > 0 && way->count > 1 &&
           cairn_nav_is_within(steering->foot, way->corners.a,
                               cairn_max(steering->step->radius, 2 * LEAST_BERTH)) &&
           cairn_nav_can_see(steering, way->corners.b);
}

bool cairn_nav_pass_corners(cairn_nav_steering* steering)
{
    cairn_nav_way* way = &steering->agent->way;
    if (cuts_detour(steering)) {
        drop_corner(way);
    }
    while (way->count > 1 && is_slack(steering)) {
        if (!cairn_nav_can_see(steering, way->corners.b)) {
            return false;
        }
        drop_corner(way);
    }
    if (cairn_nav_walls_hide(steering, cairn_vec2_subtract(way->corners.a, steering->foot))) {
        return false;
    }
    const uint64_t turn = (uint64_t)steering->step->budget->frame + steering->step->id;
    return turn % FRAMES_BETWEEN_LOOKS != 0 || look_ahead(steering);
}

static cairn_vec2 round_corner(const cairn_nav_steering* steering, cairn_vec2 direction, float distance)
{
    const float berth = cairn_max(steering->step->radius * BERTH_SHARE, LEAST_BERTH);
    float sine = -next_turn(&steering->agent->way) * cairn_min(berth / distance, WIDEST_BERTH);
    cairn_vec2 heading = cairn_nav_veer(direction, sine);
    for (uint32_t i = 0;
         i < MOST_NARROWINGS && cairn_nav_walls_hide(steering, cairn_vec2_scale(heading, distance)); i++) {
        sine *= NARROWING;
        heading = cairn_nav_veer(direction, sine);
    }
    return heading;
}

cairn_vec2 cairn_nav_follow(const cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    const cairn_nav_way* way = &steering->agent->way;
    const cairn_vec2 offset = cairn_vec2_subtract(way->corners.a, steering->foot);
    const float distance = cairn_vec2_length(offset);
    if (way->count == 0 || distance == 0) {
        return cairn_vec2_make(0, 0);
    }
    const cairn_vec2 direction = cairn_vec2_scale(offset, 1 / distance);
    const float left = way->count > 1 ? distance + way->length : distance;
    const float arriving = cairn_min(cairn_nav_stoppable_speed(step, left), left / EASING_TIME);
    // A slower step than this would be lost to rounding.
    const float creeping = cairn_min(steering->skin, left) / step->seconds;
    const float speed = cairn_min(step->speed, cairn_max(arriving, creeping));
    return cairn_vec2_scale(way->count > 1 ? round_corner(steering, direction, distance) : direction, speed);
}
