// How a journey is going, and when it is over.
#include "nav/crowd/steering.h"

/// Within this many skins of a point, an agent is at it.
#define AT_POINT 4.0F
/// Getting this share of its speed's worth of metres nearer is headway.
#define HEADWAY 0.05F
/// After this many seconds with no headway it gives up its claim.
#define PATIENCE 1.5F
/// After this many seconds up against those who stand at its goal, it settles too.
#define SETTLING_TIME 0.5F
/// It is up against a neighbor across a gap of this share of their radii.
#define UP_AGAINST 0.3F
/// Stalled within this many radii of its goal, it takes the goal to be occupied.
#define NEARLY_THERE 4.0F
/// Stalled for this many seconds, it is stuck. With SETTLING_TIME, that is within its patience.
#define STUCK_TIME 0.8F
/// Stalled for this many seconds behind a standing body, it looks for another way.
#define DETOUR_TIME 1.0F
/// It gives up after this many seconds of getting no nearer than it has been: behind a standing body, and for
/// any cause.
#define LONGEST_PLUGGED 15.0F
#define LONGEST_FRUITLESS 60.0F
/// How far past the end of a path, in metres, it looks for a missing tile.
#define FRONTIER_PROBE 1.0F

static void finish(const cairn_nav_steering* steering, cairn_agent_status status,
                   cairn_path_status path_status)
{
    cairn_nav_agent* agent = steering->agent;
    agent->status = status;
    agent->path_status = path_status;
    agent->way.asked_in = 0;
    agent->way.plug_radius = 0;
    agent->progress.since = 0;
    agent->progress.record = 0;
    agent->progress.least_left = cairn_vec2_distance(steering->step->position, agent->goal);
}

static float threshold_of(const cairn_nav_steering* steering)
{
    return cairn_max(steering->agent->threshold, steering->skin * AT_POINT);
}

// Being near the goal is not enough: it may lie on the other side of a wall.
static bool has_arrived(const cairn_nav_steering* steering)
{
    const cairn_nav_agent* agent = steering->agent;
    const cairn_nav_way* way = &agent->way;
    const float threshold = threshold_of(steering);
    if (!cairn_nav_is_within(steering->step->position, agent->goal, threshold)) {
        return false;
    }
    return cairn_nav_can_see(steering, agent->goal) ||
           (way->count > 0 && agent->path_status == CAIRN_PATH_COMPLETE &&
            cairn_nav_is_within(agent->goal, way->planned_goal, steering->skin) &&
            cairn_nav_way_left(steering) <= threshold && cairn_nav_can_see(steering, way->corners.a));
}

static cairn_vec2 last_corner(const cairn_nav_way* way)
{
    return cairn_nav_way_corner(way, way->count - 1);
}

// Whether its path ends where the placed tiles do, on the side toward its goal.
static bool ends_at_frontier(const cairn_nav_steering* steering)
{
    const cairn_nav_agent* agent = steering->agent;
    if (agent->way.count == 0) {
        return false;
    }
    const cairn_vec2 end = last_corner(&agent->way);
    const cairn_vec2 onward = cairn_vec2_limit(cairn_vec2_subtract(agent->goal, end), FRONTIER_PROBE);
    const cairn_nav_place beyond = {.mesh = steering->step->mesh, .point = cairn_vec2_add(end, onward)};
    cairn_vec2 ground;
    return cairn_nav_nearest(steering->step->query, &beyond, &ground) == CAIRN_PATH_NOT_READY;
}

static bool may_mesh_help(const cairn_nav_steering* steering, cairn_path_status cause)
{
    return !steering->step->is_mesh_final && cause != CAIRN_PATH_COMPLETE &&
           (cause == CAIRN_PATH_NOT_READY || ends_at_frontier(steering));
}

void cairn_nav_stop_short(const cairn_nav_steering* steering, cairn_path_status cause)
{
    finish(steering, may_mesh_help(steering, cause) ? CAIRN_AGENT_WAITING_FOR_MESH : CAIRN_AGENT_GAVE_UP,
           cause);
}

static void reach_end_of_path(const cairn_nav_steering* steering)
{
    cairn_nav_agent* agent = steering->agent;
    if (agent->way.planned_in != steering->step->budget->frame) {
        // A gate may have opened since, and the mesh would not show it.
        agent->way.is_stale = true;
    } else {
        const bool was_snapped = agent->path_status == CAIRN_PATH_COMPLETE;
        cairn_nav_stop_short(steering, was_snapped ? CAIRN_PATH_OFF_MESH : agent->path_status);
    }
}

static bool is_up_against(const cairn_nav_nearby* nearby)
{
    return nearby->gap <= cairn_nav_touching_distance(nearby) * UP_AGAINST;
}

static bool is_crowded_out(const cairn_nav_steering* steering)
{
    const cairn_nav_agent* agent = steering->agent;
    const cairn_vec2 ahead = cairn_vec2_subtract(agent->way.corners.a, steering->foot);
    const bool is_stuck = agent->progress.stalled > STUCK_TIME &&
                          agent->progress.least_left < steering->step->radius * NEARLY_THERE;
    for (uint32_t i = 0; i < steering->nearby_count && is_up_against(&steering->nearby[i]); i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        const cairn_nav_neighbor* neighbor = nearby->neighbor;
        const bool has_stopped_there = nearby->kind == CAIRN_NAV_COMPANION ||
                                       nearby->kind == CAIRN_NAV_QUARRY ||
                                       (is_stuck && cairn_vec2_is_zero(neighbor->signal.heading));
        if (has_stopped_there && cairn_vec2_dot(nearby->direction, ahead) > 0 &&
            cairn_nav_is_standing(neighbor)) {
            return true;
        }
    }
    return false;
}

static void note_plug(const cairn_nav_steering* steering)
{
    cairn_nav_way* way = &steering->agent->way;
    const cairn_nav_nearby* plug = cairn_nav_find_plug(steering);
    if (plug != NULL) {
        way->plug = plug->neighbor->position;
        way->plug_radius = cairn_nav_touching_distance(plug);
        way->is_stale = true;
    }
}

// `stalled` starts afresh whenever the agent is jostled or loses its claim, so it cannot end a journey. The
// record only falls, and a journey that does not end must at last stop lowering it.
static bool despairs(const cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    cairn_nav_progress* progress = &steering->agent->progress;
    const float left = cairn_nav_way_left(steering);
    if (progress->record == 0 || step->speed == 0 || left < progress->record - step->speed * HEADWAY) {
        progress->record = left;
        progress->fruitless = 0;
    }
    progress->fruitless += step->seconds;
    return progress->fruitless > LONGEST_FRUITLESS ||
           (progress->fruitless > LONGEST_PLUGGED && progress->stalled > STUCK_TIME &&
            cairn_nav_find_plug(steering) != NULL);
}

static void judge_progress(cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    cairn_nav_agent* agent = steering->agent;
    cairn_nav_progress* progress = &agent->progress;
    const float left = cairn_nav_way_left(steering);
    const bool has_claim = progress->since != 0 && progress->stalled <= PATIENCE;
    const bool is_yielding = agent->signal.claim.is_yielding;
    const bool is_driven_back = is_yielding && left > progress->least_left + step->radius;
    if (!has_claim || is_driven_back || left < progress->least_left - step->speed * HEADWAY) {
        progress->since = has_claim ? progress->since : step->budget->frame;
        progress->least_left = left;
        progress->stalled = 0;
    } else if (!is_yielding) {
        if (progress->stalled <= DETOUR_TIME && progress->stalled + step->seconds > DETOUR_TIME) {
            note_plug(steering);
        }
        progress->stalled += step->seconds;
    }
    if (!is_crowded_out(steering)) {
        progress->crowded = cairn_max(progress->crowded - step->seconds / 2, 0);
    } else if (progress->crowded < SETTLING_TIME) {
        progress->crowded += progress->stalled > SETTLING_TIME / 4 ? step->seconds : 0;
    } else {
        cairn_nav_stop_short(steering, agent->path_status);
    }
}

static bool is_behind_one_at_rest(const cairn_nav_steering* steering)
{
    const cairn_vec2 ahead = cairn_vec2_subtract(steering->agent->way.corners.a, steering->foot);
    for (uint32_t i = 0; i < steering->nearby_count; i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        if (cairn_nav_is_close(nearby) && cairn_vec2_dot(nearby->direction, ahead) > 0 &&
            (!nearby->neighbor->steers || cairn_vec2_is_zero(nearby->neighbor->signal.heading))) {
            return true;
        }
    }
    return false;
}

// One that waits at the frontier is not stirred by being jostled, or by a new path to the same place.
static bool waits_on(const cairn_nav_steering* steering, cairn_vec2 former_end)
{
    const cairn_nav_agent* agent = steering->agent;
    const float near_enough = steering->step->radius * NEARLY_THERE + steering->skin * AT_POINT;
    return may_mesh_help(steering, agent->path_status) &&
           cairn_nav_is_within(last_corner(&agent->way), former_end, near_enough) &&
           (cairn_nav_way_left(steering) <= near_enough || is_behind_one_at_rest(steering));
}

cairn_status cairn_nav_travel(cairn_nav_steering* steering)
{
    cairn_nav_agent* agent = steering->agent;
    cairn_nav_way* way = &agent->way;
    if (has_arrived(steering)) {
        finish(steering, CAIRN_AGENT_ARRIVED, CAIRN_PATH_COMPLETE);
        // The path that it holds may be one to somewhere else.
        way->is_stale |= !cairn_nav_is_within(way->corners.a, agent->goal, threshold_of(steering));
        return CAIRN_OK;
    }
    const bool was_waiting = agent->status == CAIRN_AGENT_WAITING_FOR_MESH && way->count > 0;
    const cairn_vec2 former_end = was_waiting ? last_corner(way) : steering->foot;
    const cairn_status status = cairn_nav_tend_way(steering);
    if (was_waiting && waits_on(steering, former_end)) {
        return status;
    }
    agent->progress.crowded = was_waiting ? 0 : agent->progress.crowded;
    agent->status = way->count > 0 ? CAIRN_AGENT_GOING : CAIRN_AGENT_WAITING_FOR_BUDGET;
    if (status != CAIRN_OK || way->count == 0) {
        return status;
    }
    if (has_arrived(steering)) {
        finish(steering, CAIRN_AGENT_ARRIVED, CAIRN_PATH_COMPLETE);
    } else if (way->is_whole && cairn_nav_way_left(steering) <= steering->skin * AT_POINT) {
        reach_end_of_path(steering);
    } else if (despairs(steering)) {
        cairn_nav_stop_short(steering, agent->path_status);
    } else {
        judge_progress(steering);
    }
    return CAIRN_OK;
}
