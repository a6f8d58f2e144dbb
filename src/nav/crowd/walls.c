// The walls round an agent, as limits on its velocity.
//
// The mesh is already shrunk by the agent's radius, so here the agent is a point. A wall limits its speed
// toward that wall's nearest point to what it could stop from. That would also brake an agent that means to
// pass close by the wall's end, so a wall counts only once a velocity is found to be heading into it.
#include "nav/crowd/steering.h"

#include <cairn/nav/mesh.h>

/// How far off the mesh an agent may be and still find its way back: this many metres, plus its radius.
#define RECOVERY_REACH 1.0F
/// Walls are gathered at least and at most this far beyond the next step, in metres.
#define LEAST_REACH 0.3F
#define MOST_REACH 4.0F
/// In the open it looks this many metres farther, and need not look again until it has walked them.
#define CLEARING_MARGIN 1.0F
/// The share of its acceleration that an agent counts on for braking. The rest is for turning.
#define BRAKING_SHARE 0.7F

static cairn_nav_place place_at(const cairn_nav_step* step, cairn_vec2 point, float snap)
{
    return (cairn_nav_place){.mesh = step->mesh, .filter = step->filter, .point = point, .snap = snap};
}

static float reach_of(const cairn_nav_step* step)
{
    const float speed = cairn_max(step->speed, cairn_vec2_length(step->velocity));
    const float braking = step->acceleration * BRAKING_SHARE;
    const float stopping_distance = braking > 0 ? speed * speed / (2 * braking) : 0;
    return speed * step->seconds + cairn_clamp(stopping_distance, LEAST_REACH, MOST_REACH);
}

static cairn_status gather_walls(cairn_nav_steering* steering, float reach, float snap)
{
    const cairn_nav_place place = place_at(steering->step, steering->foot, snap);
    return cairn_nav_walls_near(steering->step->query, &place, reach, steering->walls, CAIRN_NAV_MOST_WALLS,
                                &steering->wall_count);
}

// Walls are found only from on the mesh, so to find any spares a search for the foot.
static cairn_status ask_mesh(cairn_nav_steering* steering, float reach, cairn_path_status* ground)
{
    const cairn_nav_step* step = steering->step;
    const cairn_status status = gather_walls(steering, reach, 0);
    if (status != CAIRN_OK || steering->wall_count > 0) {
        return status;
    }
    const cairn_nav_place place = place_at(step, step->position, RECOVERY_REACH + step->radius);
    *ground = cairn_nav_nearest(step->query, &place, &steering->foot);
    const bool is_off =
        *ground == CAIRN_PATH_COMPLETE && !cairn_nav_is_within(steering->foot, step->position, 0);
    return is_off ? gather_walls(steering, reach, steering->skin) : CAIRN_OK;
}

cairn_status cairn_nav_survey(cairn_nav_steering* steering, cairn_path_status* ground)
{
    const cairn_nav_step* step = steering->step;
    cairn_nav_way* way = &steering->agent->way;
    steering->foot = step->position;
    steering->wall_count = 0;
    *ground = step->mesh != NULL ? CAIRN_PATH_COMPLETE : CAIRN_PATH_NOT_READY;
    if (step->mesh == NULL) {
        return CAIRN_OK;
    }
    // A gate may shut with no change to the mesh.
    const bool may_remember =
        (int64_t)cairn_navmesh_signature(step->mesh) == way->mesh_signature &&
        (step->replans_for_gates || step->filter == NULL || step->filter->may_pass == NULL);
    const float reach = reach_of(step);
    const bool was_clear = may_remember && way->clearing_radius > reach;
    if (was_clear && cairn_nav_is_within(step->position, way->clearing, way->clearing_radius - reach)) {
        return CAIRN_OK;
    }
    const float radius = reach + (was_clear ? CLEARING_MARGIN : steering->skin);
    const cairn_status status = ask_mesh(steering, radius, ground);
    way->clearing = steering->foot;
    way->clearing_radius = 0;
    if (status != CAIRN_OK || *ground != CAIRN_PATH_COMPLETE) {
        return status;
    }
    if (may_remember) {
        way->clearing_radius = steering->wall_count > 0 ? steering->walls[0].distance : radius;
    }
    for (uint32_t i = 0; i < steering->wall_count; i++) {
        cairn_nav_wall* wall = &steering->walls[i];
        wall->from = cairn_vec2_subtract(wall->from, steering->foot);
        wall->to = cairn_vec2_subtract(wall->to, steering->foot);
    }
    return CAIRN_OK;
}

float cairn_nav_stoppable_speed(const cairn_nav_step* step, float distance)
{
    if (distance <= 0) {
        return 0;
    }
    const float braking = step->acceleration * BRAKING_SHARE;
    if (braking == 0) {
        return distance / step->seconds;
    }
    // It goes one step at this speed and then brakes: speed * seconds + speed² / (2 * braking) = distance.
    return 2 * distance / (step->seconds + sqrtf(step->seconds * step->seconds + 2 * distance / braking));
}

bool cairn_nav_walls_hide(const cairn_nav_steering* steering, cairn_vec2 offset)
{
    for (uint32_t i = 0; i < steering->wall_count; i++) {
        const cairn_nav_wall* wall = &steering->walls[i];
        const bool is_behind =
            cairn_vec2_dot(cairn_vec2_subtract(offset, wall->from), wall->normal) < -steering->skin;
        if (is_behind && cairn_vec2_cross(offset, wall->from) * cairn_vec2_cross(offset, wall->to) < 0) {
            return true;
        }
    }
    return false;
}

bool cairn_nav_can_see(const cairn_nav_steering* steering, cairn_vec2 point)
{
    const cairn_nav_place place = place_at(steering->step, steering->foot, steering->skin);
    const cairn_nav_ray ray = cairn_nav_walk_ray(steering->step->query, &place, point);
    return ray.status == CAIRN_PATH_COMPLETE ||
           (ray.status == CAIRN_PATH_PARTIAL && cairn_nav_is_within(ray.point, point, steering->skin));
}

static cairn_nav_plane plane_at(const cairn_nav_steering* steering, cairn_vec2 normal, float distance)
{
    return (cairn_nav_plane){normal, cairn_nav_stoppable_speed(steering->step, distance - steering->skin)};
}

// Beyond the wall's end, both its own line and the line square to that end keep the agent off it. This is the
// one that hinders less, so that the joint between two lengths of one straight wall does not snag.
static cairn_nav_plane plane_of(const cairn_nav_steering* steering, const cairn_nav_wall* wall,
                                cairn_vec2 velocity)
{
    const cairn_vec2 inward = cairn_vec2_scale(wall->normal, -1);
    const cairn_nav_plane line = plane_at(steering, inward, cairn_vec2_dot(wall->from, inward));
    const cairn_vec2 along = cairn_vec2_subtract(wall->to, wall->from);
    const bool is_before = cairn_vec2_dot(wall->from, along) > 0;
    if (!cairn_nav_plane_bars(line, velocity) || (!is_before && cairn_vec2_dot(wall->to, along) >= 0)) {
        return line;
    }
    const cairn_vec2 end = is_before ? wall->from : wall->to;
    const float distance = cairn_vec2_length(end);
    const cairn_nav_plane square = plane_at(steering, cairn_vec2_scale(end, 1 / distance), distance);
    const float line_excess = cairn_vec2_dot(line.normal, velocity) - line.limit;
    return cairn_vec2_dot(square.normal, velocity) - square.limit < line_excess ? square : line;
}

static bool heads_into(const cairn_nav_wall* wall, cairn_vec2 velocity, float margin)
{
    const float from_side = cairn_vec2_cross(velocity, wall->from);
    const float to_side = cairn_vec2_cross(velocity, wall->to);
    return cairn_min(from_side, to_side) <= margin && cairn_max(from_side, to_side) >= -margin;
}

bool cairn_nav_heed_walls(const cairn_nav_steering* steering, cairn_vec2 velocity, cairn_nav_barrier* barrier)
{
    const float margin = steering->skin * (fabsf(velocity.x) + fabsf(velocity.y));
    const uint32_t count = barrier->count;
    for (uint32_t i = 0; i < steering->wall_count; i++) {
        const cairn_nav_wall* wall = &steering->walls[i];
        if ((barrier->walls >> i & 1U) != 0 || !heads_into(wall, velocity, margin)) {
            continue;
        }
        const cairn_nav_plane plane = plane_of(steering, wall, velocity);
        if (cairn_nav_plane_bars(plane, velocity)) {
            barrier->walls |= 1U << i;
            barrier->planes[barrier->count++] = plane;
        }
    }
    return barrier->count > count;
}
