// Finds the velocity nearest to a target within a top speed and a growing set of half-planes.
#ifndef CAIRN_SRC_NAV_CROWD_SOLVER_H
#define CAIRN_SRC_NAV_CROWD_SOLVER_H

#include <cairn/base/math.h>

enum {
    CAIRN_NAV_MOST_PLANES = 48
};

/// The velocities whose part along `normal`, which has length 1, is at most `limit`.
typedef struct cairn_nav_plane {
    cairn_vec2 normal;
    float limit;
} cairn_nav_plane;

typedef struct cairn_nav_solver {
    cairn_vec2 target;
    cairn_vec2 best; ///< The answer so far.
    float speed;
    uint32_t count;
    cairn_nav_plane planes[CAIRN_NAV_MOST_PLANES];
} cairn_nav_solver;

CAIRN_INLINE bool cairn_nav_plane_bars(cairn_nav_plane plane, cairn_vec2 velocity)
{
    return cairn_vec2_dot(plane.normal, velocity) > plane.limit;
}

void cairn_nav_solver_start(cairn_nav_solver* solver, cairn_vec2 target, float speed);

/// Adds a plane that zero meets, as it does all those before. It is always met.
void cairn_nav_solver_require(cairn_nav_solver* solver, cairn_nav_plane plane);

/// Adds a plane, and meets as much of it as those before allow. True if it barred the answer so far.
bool cairn_nav_solver_prefer(cairn_nav_solver* solver, cairn_nav_plane plane);

#endif
