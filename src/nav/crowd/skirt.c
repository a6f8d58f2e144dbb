// Going round things that stand in the way and are not in the mesh.
//
// Avoidance alone slides along one body, but stops in the notch between two, or between one and a wall. So
// the heading is first swung past every standing body that it would hit, to the left and to the right. The
// lesser swing wins unless a wall shuts it. The agent then keeps to that side until its way is clear.
#include "nav/crowd/steering.h"

/// It passes bodies at this many times the distance at which it would touch them.
#define BERTH 1.15F
/// The sine of the swing past a body that it is already that close to.
#define CLOSEST_SINE 0.999F
/// A swing is scored by its cosine. With this one or a lower it would be going back.
#define WIDEST_COSINE (-0.8F)
/// Round those who stand at its goal it swings only so far as still brings it nearer, or it would circle
/// them.
#define WIDEST_AT_GOAL 0.35F
/// A swing may slide it along a wall, but not for more seconds than this with no headway.
#define SLIDING_TIME 0.5F
/// What a side gains for being the one already chosen.
#define LOYALTY 1.0F
/// A heading that misses a body by this share of the berth is clear of it, in spite of rounding.
#define CLEAR 0.99F

typedef struct swing {
    cairn_vec2 heading;
    float score; ///< WIDEST_COSINE if there is no way on this side.
} swing;

static float berth_of(const cairn_nav_nearby* nearby)
{
    return cairn_min(cairn_nav_touching_distance(nearby) * BERTH, nearby->distance * CLOSEST_SINE);
}

static const cairn_nav_nearby* first_in_way(const cairn_nav_steering* steering, cairn_vec2 heading,
                                            float reach)
{
    for (uint32_t i = 0; i < steering->nearby_count; i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        if (nearby->kind != CAIRN_NAV_POST && nearby->kind != CAIRN_NAV_COMPANION) {
            continue;
        }
        const cairn_vec2 center = cairn_vec2_scale(nearby->direction, nearby->distance);
        const float along = cairn_vec2_dot(center, heading);
        const float clearance = along < reach ? berth_of(nearby) : cairn_nav_touching_distance(nearby);
        if (along > 0 && cairn_nav_is_within(center, cairn_vec2_scale(heading, cairn_min(along, reach)),
                                             clearance * CLEAR)) {
            return nearby;
        }
    }
    return NULL;
}

// Whether there is ground beside a body, where the agent would pass it on its way along `ahead`.
static bool has_room_beside(const cairn_nav_steering* steering, const cairn_nav_nearby* body,
                            cairn_vec2 ahead, float side)
{
    const cairn_nav_step* step = steering->step;
    const cairn_vec2 aside =
        cairn_vec2_scale(cairn_nav_right_of(ahead), side * cairn_nav_touching_distance(body));
    const cairn_nav_place beside = {
        .mesh = step->mesh, .filter = step->filter, .point = cairn_vec2_add(body->neighbor->position, aside)};
    cairn_vec2 ground;
    return cairn_nav_nearest(step->query, &beside, &ground) == CAIRN_PATH_COMPLETE;
}

static swing swing_to(const cairn_nav_steering* steering, cairn_vec2 ahead, float reach, int32_t side)
{
    const swing shut = {ahead, WIDEST_COSINE};
    cairn_vec2 heading = ahead;
    const cairn_nav_nearby* outermost = NULL;
    for (uint32_t i = 0; i <= steering->nearby_count; i++) {
        const cairn_nav_nearby* body = first_in_way(steering, heading, reach);
        if (body == NULL) {
            break;
        }
        outermost = body;
        const float sine = body->distance > 0 ? berth_of(body) / body->distance : CLOSEST_SINE;
        heading = cairn_nav_veer(body->direction, (float)side * sine);
        const float widest = body->kind == CAIRN_NAV_COMPANION ? WIDEST_AT_GOAL : WIDEST_COSINE;
        if (cairn_vec2_dot(heading, ahead) <= widest || (float)side * cairn_vec2_cross(ahead, heading) < 0) {
            return shut;
        }
    }
    const bool is_walled = steering->agent->progress.stalled > SLIDING_TIME &&
                           cairn_nav_walls_hide(steering, cairn_vec2_scale(heading, steering->step->radius));
    if (is_walled || (outermost != NULL && !has_room_beside(steering, outermost, ahead, (float)side))) {
        return shut;
    }
    const float loyalty = side == steering->agent->progress.side ? LOYALTY : 0;
    return (swing){heading, cairn_vec2_dot(heading, ahead) + loyalty};
}

cairn_vec2 cairn_nav_skirt(cairn_nav_steering* steering, cairn_vec2 preferred)
{
    cairn_nav_agent* agent = steering->agent;
    const cairn_vec2 ahead = agent->signal.heading;
    const float reach = cairn_vec2_distance(steering->foot, agent->way.corners.a);
    if (first_in_way(steering, ahead, reach) == NULL) {
        agent->progress.side = 0;
        return preferred;
    }
    const swing right = swing_to(steering, ahead, reach, 1);
    const swing left = swing_to(steering, ahead, reach, -1);
    if (cairn_max(left.score, right.score) > WIDEST_COSINE) {
        agent->progress.side = right.score >= left.score ? 1 : -1;
    }
    return cairn_vec2_scale(right.score >= left.score ? right.heading : left.heading,
                            cairn_vec2_length(preferred));
}
