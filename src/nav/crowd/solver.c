// Incremental linear programming in two dimensions: when a new plane bars the best velocity so far, the new
// best lies on that plane's edge, in the span that the earlier planes leave of it.
//
// Planes come in falling order of importance. One that cannot be met is eased, and never the ones before it.
// So a crush costs an agent its manners, but does not press it into a wall.
#include "nav/crowd/solver.h"

#include "base/check.h"

/// The sine of an angle between edges that counts as none.
#define PARALLEL 1e-5F
/// What rounding may add to a velocity, in m/s.
#define SLACK 1e-5F

enum {
    MOST_EASINGS = 4
};

void cairn_nav_solver_start(cairn_nav_solver* solver, cairn_vec2 target, float speed)
{
    solver->target = target;
    solver->best = cairn_vec2_limit(target, speed);
    solver->speed = speed;
    solver->count = 0;
}

static bool move_to_edge(cairn_nav_solver* solver, cairn_nav_plane plane)
{
    const float room = solver->speed * solver->speed - plane.limit * plane.limit;
    if (room < 0) {
        return false;
    }
    const cairn_vec2 origin = cairn_vec2_scale(plane.normal, plane.limit);
    const cairn_vec2 along = {-plane.normal.y, plane.normal.x};
    float high = sqrtf(room);
    float low = -high;
    for (uint32_t i = 0; i < solver->count; i++) {
        const cairn_nav_plane other = solver->planes[i];
        const float slope = cairn_vec2_dot(other.normal, along);
        const float spare = other.limit - cairn_vec2_dot(other.normal, origin);
        if (slope > PARALLEL) {
            high = cairn_min(high, spare / slope);
        } else if (slope < -PARALLEL) {
            low = cairn_max(low, spare / slope);
        } else if (spare < -SLACK) {
            return false;
        }
    }
    if (low > high + SLACK) {
        return false;
    }
    const float offset = cairn_clamp(cairn_vec2_dot(solver->target, along), low, high);
    solver->best = cairn_vec2_add(origin, cairn_vec2_scale(along, offset));
    return true;
}

static void keep(cairn_nav_solver* solver, cairn_nav_plane plane)
{
    CAIRN_ASSERT(solver->count < CAIRN_NAV_MOST_PLANES);
    if (plane.limit < solver->speed) {
        solver->planes[solver->count++] = plane;
    }
}

void cairn_nav_solver_require(cairn_nav_solver* solver, cairn_nav_plane plane)
{
    if (cairn_nav_plane_bars(plane, solver->best) && !move_to_edge(solver, plane)) {
        solver->best = cairn_vec2_make(0, 0);
    }
    keep(solver, plane);
}

bool cairn_nav_solver_prefer(cairn_nav_solver* solver, cairn_nav_plane plane)
{
    const bool is_barred = cairn_nav_plane_bars(plane, solver->best);
    if (is_barred && !move_to_edge(solver, plane)) {
        float too_tight = cairn_max(plane.limit, -solver->speed);
        plane.limit = cairn_vec2_dot(plane.normal, solver->best);
        for (uint32_t i = 0; i < MOST_EASINGS; i++) {
            const cairn_nav_plane halfway = {plane.normal, (too_tight + plane.limit) / 2};
            if (move_to_edge(solver, halfway)) {
                plane = halfway;
            } else {
                too_tight = halfway.limit;
            }
        }
    }
    keep(solver, plane);
    return is_barred;
}
