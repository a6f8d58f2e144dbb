// What the parts of steering share while they take one agent through one step:
//
//     nearby.c       picks the neighbors that matter
//     walls.c        finds the ground and the walls
//     plan.c         keeps the path fresh, within the budget
//     detour.c       finds another way when a standing body plugs that one
//     journey.c      judges headway, and when the journey is over
//     follow.c       gives the velocity that the path asks for
//     skirt.c        turns that round what stands in the way
//     precedence.c   settles who makes way
//     avoid.c        gives the velocity that does
//     agent.c        runs them in that order
#ifndef CAIRN_SRC_NAV_CROWD_STEERING_H
#define CAIRN_SRC_NAV_CROWD_STEERING_H

#include "nav/crowd/solver.h"

#include <cairn/nav/crowd.h>

enum {
    CAIRN_NAV_MOST_WALLS = 16,
    CAIRN_NAV_MOST_NEARBY = 24,
    CAIRN_NAV_MOST_HEEDED = 10, ///< Of the nearby, only so many get manners. The rest it merely keeps out of.
};

/// Slower than this, in m/s, a thing is standing.
#define CAIRN_NAV_STANDING_SPEED 0.05F

/// What a neighbor is to this agent.
typedef enum cairn_nav_kind {
    CAIRN_NAV_WALKER,    ///< An agent that can make way.
    CAIRN_NAV_COMPANION, ///< An agent that has settled at this one's goal.
    CAIRN_NAV_QUARRY,    ///< A body that is on the goal.
    CAIRN_NAV_POST,      ///< Any other body that stands, or an agent that cannot make way.
    CAIRN_NAV_DRIFTER,   ///< Any other body that moves.
} cairn_nav_kind;

typedef struct cairn_nav_nearby {
    const cairn_nav_neighbor* neighbor;
    cairn_vec2 direction; ///< Toward it, with length 1.
    float distance;       ///< Between the centers.
    float gap;            ///< Between the edges. Below zero they overlap.
    cairn_nav_kind kind;
} cairn_nav_nearby;

typedef struct cairn_nav_steering {
    cairn_nav_agent* agent;
    const cairn_nav_step* step;
    cairn_vec2 foot; ///< The nearest point of the mesh.
    float skin;      ///< A length that rounding cannot amount to, this far from the origin.
    uint32_t wall_count;
    uint32_t nearby_count;
    cairn_nav_wall walls[CAIRN_NAV_MOST_WALLS];     ///< Measured from the foot.
    cairn_nav_nearby nearby[CAIRN_NAV_MOST_NEARBY]; ///< By rising gap.
} cairn_nav_steering;

/// The walkers that it heeds: first those it makes way for, by falling claim, and then the rest.
typedef struct cairn_nav_precedence {
    const cairn_nav_nearby* walkers[CAIRN_NAV_MOST_HEEDED];
    uint32_t senior_count;
    uint32_t count;
} cairn_nav_precedence;

/// The walls that have got in the way so far. Zero meets every plane.
typedef struct cairn_nav_barrier {
    uint32_t walls; ///< A bit for each.
    uint32_t count;
    cairn_nav_plane planes[CAIRN_NAV_MOST_WALLS];
} cairn_nav_barrier;

typedef struct cairn_nav_motion {
    cairn_vec2 wish; ///< What to ask of a mover.
    cairn_vec2 next; ///< What a mover with the step's acceleration should make of that.
} cairn_nav_motion;

/// A quarter turn clockwise.
CAIRN_INLINE cairn_vec2 cairn_nav_right_of(cairn_vec2 vector)
{
    return cairn_vec2_make(-vector.y, vector.x);
}

/// Turns clockwise by the angle, at most a quarter turn either way, that has this sine.
CAIRN_INLINE cairn_vec2 cairn_nav_veer(cairn_vec2 vector, float sine)
{
    return cairn_vec2_turn(vector, cairn_vec2_make(sqrtf(1 - sine * sine), sine));
}

CAIRN_INLINE bool cairn_nav_is_within(cairn_vec2 a, cairn_vec2 b, float distance)
{
    const cairn_vec2 offset = cairn_vec2_subtract(a, b);
    return cairn_vec2_dot(offset, offset) <= distance * distance;
}

CAIRN_INLINE bool cairn_nav_is_standing(const cairn_nav_neighbor* neighbor)
{
    return cairn_nav_is_within(neighbor->velocity, cairn_vec2_make(0, 0), CAIRN_NAV_STANDING_SPEED);
}

CAIRN_INLINE uint32_t cairn_nav_heeded_count(const cairn_nav_steering* steering)
{
    return steering->nearby_count < CAIRN_NAV_MOST_HEEDED ? steering->nearby_count : CAIRN_NAV_MOST_HEEDED;
}

CAIRN_INLINE float cairn_nav_touching_distance(const cairn_nav_nearby* nearby)
{
    return nearby->distance - nearby->gap;
}

/// At close quarters there is hardly room for a third between them.
CAIRN_INLINE bool cairn_nav_is_close(const cairn_nav_nearby* nearby)
{
    return nearby->gap < cairn_nav_touching_distance(nearby);
}

// agent.c

/// `cairn_nav_agent_steer`, for a caller that is the mover too.
CAIRN_MUST_USE cairn_status cairn_nav_steer(cairn_nav_agent* agent, const cairn_nav_step* step,
                                            cairn_nav_motion* motion);

// nearby.c

void cairn_nav_gather_nearby(cairn_nav_steering* steering);

/// Forgets the agents beyond the gathered walls, but for those it could touch round a corner.
void cairn_nav_drop_screened(cairn_nav_steering* steering);

/// Whether the two are bound for much the same spot.
bool cairn_nav_shares_goal(const cairn_nav_steering* steering, const cairn_nav_neighbor* neighbor);

// walls.c

/// Sets the foot and the walls, if `ground` comes out as COMPLETE and not OFF_MESH or NOT_READY.
CAIRN_MUST_USE cairn_status cairn_nav_survey(cairn_nav_steering* steering, cairn_path_status* ground);

/// The most speed from which the agent can still stop within a distance.
float cairn_nav_stoppable_speed(const cairn_nav_step* step, float distance);

/// Whether the line from the foot, by this offset, goes through one of the gathered walls.
bool cairn_nav_walls_hide(const cairn_nav_steering* steering, cairn_vec2 offset);

/// Whether the agent could walk straight to a point, however far.
bool cairn_nav_can_see(const cairn_nav_steering* steering, cairn_vec2 point);

/// Adds the walls that this velocity would take it into too fast to stop. True if any were new.
bool cairn_nav_heed_walls(const cairn_nav_steering* steering, cairn_vec2 velocity,
                          cairn_nav_barrier* barrier);

// plan.c

/// Looks for reasons to plan, and plans if there is one and the budget allows.
CAIRN_MUST_USE cairn_status cairn_nav_tend_way(cairn_nav_steering* steering);

/// Whether every metre costs the same, so that a straight line in view is the best way.
bool cairn_nav_is_straight_best(const cairn_nav_step* step);

// detour.c

/// The nearest standing body that its corners lead through, or null.
const cairn_nav_nearby* cairn_nav_find_plug(const cairn_nav_steering* steering);

/// Replaces the way, which holds `shortest`, with one round its plug. If none is needed or found, it forgets
/// the plug.
CAIRN_MUST_USE cairn_status cairn_nav_seek_detour(cairn_nav_steering* steering,
                                                  const cairn_path_request* request,
                                                  const cairn_path* shortest);

// follow.c

cairn_vec2 cairn_nav_way_corner(const cairn_nav_way* way, uint32_t index);

/// Takes the first corners of a path, whose first point is where the agent is.
void cairn_nav_way_fill(cairn_nav_way* way, const cairn_path* path);

/// How far the agent has still to walk. It has a path.
float cairn_nav_way_left(const cairn_nav_steering* steering);

/// Drops the corners that it has passed. False if it has lost its way.
bool cairn_nav_pass_corners(cairn_nav_steering* steering);

/// The velocity that its path asks for.
cairn_vec2 cairn_nav_follow(const cairn_nav_steering* steering);

// skirt.c

cairn_vec2 cairn_nav_skirt(cairn_nav_steering* steering, cairn_vec2 preferred);

// journey.c

/// Takes a busy agent's path and status through this step.
CAIRN_MUST_USE cairn_status cairn_nav_travel(cairn_nav_steering* steering);

/// Has a busy agent wait if more mesh may yet help, and otherwise give up.
void cairn_nav_stop_short(const cairn_nav_steering* steering, cairn_path_status cause);

// precedence.c

bool cairn_nav_outranks(const cairn_nav_claim* a, const cairn_nav_claim* b);

/// Takes another's claim at second hand, if that is still better than its own.
void cairn_nav_borrow(cairn_nav_claim* own, const cairn_nav_claim* other, bool is_yielding);

/// The best claim among the agent and those who go its way.
cairn_nav_claim cairn_nav_shared_claim(const cairn_nav_steering* steering);

/// The claim and the heading in the agent's signal are set.
cairn_nav_precedence cairn_nav_precedence_of(const cairn_nav_steering* steering);

// avoid.c

/// Whether any neighbor might move an agent at rest.
bool cairn_nav_is_disturbed(const cairn_nav_steering* steering);

/// Also sets the intent and the claim in the agent's signal, whose heading is already set.
cairn_vec2 cairn_nav_avoid(cairn_nav_steering* steering, cairn_vec2 preferred);

/// Mends a wish so that the step which follows from it enters no wall and no neighbor.
cairn_nav_motion cairn_nav_make_safe(const cairn_nav_steering* steering, cairn_vec2 wish);

#endif
