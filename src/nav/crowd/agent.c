// One agent's journey, from the order to go until it arrives or gives up.
#include "base/check.h"
#include "nav/crowd/steering.h"

#include <float.h>

/// The skin at the origin, in metres: two steps of the mesh's lattice.
#define LEAST_SKIN 0.001F
/// Within this many skins of a point, an agent is at it.
#define AT_POINT 4.0F
/// A goal that jumps by more metres than this, and by half the way left, starts a new journey.
#define LONGEST_HOP 2.0F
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
/// The share of its speed at which a settled agent shuffles up for a latecomer.
#define SHUFFLE 0.4F

bool cairn_nav_agent_is_busy(const cairn_nav_agent* agent)
{
    return agent->status == CAIRN_AGENT_GOING || agent->status == CAIRN_AGENT_WAITING_FOR_MESH ||
           agent->status == CAIRN_AGENT_WAITING_FOR_BUDGET;
}

void cairn_nav_agent_go_to(cairn_nav_agent* agent, cairn_vec2 goal, float threshold)
{
    const float longest_hop = cairn_max(LONGEST_HOP, agent->progress.least_left / 2);
    if (!cairn_nav_is_within(goal, agent->goal, longest_hop)) {
        // It keeps its place in the queue for the budget.
        agent->way = (cairn_nav_way){.asked_in = agent->way.asked_in};
        agent->progress = (cairn_nav_progress){0};
    }
    if (!cairn_nav_agent_is_busy(agent) || agent->way.count == 0) {
        agent->status = agent->way.count > 0 ? CAIRN_AGENT_GOING : CAIRN_AGENT_WAITING_FOR_BUDGET;
    }
    agent->goal = goal;
    agent->threshold = threshold > 0 ? cairn_min(threshold, FLT_MAX) : 0;
    if (!isfinite(goal.x) || !isfinite(goal.y)) {
        *agent = (cairn_nav_agent){.status = CAIRN_AGENT_GAVE_UP, .path_status = CAIRN_PATH_OFF_MESH};
    }
}

void cairn_nav_agent_halt(cairn_nav_agent* agent)
{
    *agent = (cairn_nav_agent){.status = CAIRN_AGENT_IDLE};
}

void cairn_nav_agent_replan(cairn_nav_agent* agent)
{
    agent->way.is_stale = true;
}

static void finish(const cairn_nav_steering* steering, cairn_agent_status status, cairn_path_status path_status)
{
    cairn_nav_agent* agent = steering->agent;
    agent->status = status;
    agent->path_status = path_status;
    agent->way.asked_in = 0;
    agent->progress.since = 0;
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

// Whether it stands where the placed tiles end, on the side toward its goal.
static bool is_at_frontier(const cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    const cairn_vec2 to_goal = cairn_vec2_subtract(steering->agent->goal, steering->foot);
    const cairn_vec2 beyond = cairn_vec2_add(steering->foot, cairn_vec2_limit(to_goal, LONGEST_HOP / 2));
    const cairn_nav_place place = {.mesh = step->mesh, .point = beyond};
    cairn_vec2 ground;
    return cairn_nav_nearest(step->query, &place, &ground) == CAIRN_PATH_NOT_READY;
}

static void reach_end_of_path(cairn_nav_steering* steering)
{
    cairn_nav_agent* agent = steering->agent;
    const bool may_wait = !steering->step->is_mesh_final && agent->path_status != CAIRN_PATH_COMPLETE;
    if (may_wait && (agent->path_status == CAIRN_PATH_NOT_READY || is_at_frontier(steering))) {
        agent->status = CAIRN_AGENT_WAITING_FOR_MESH;
    } else if (agent->way.planned_in != steering->step->budget->frame) {
        // A gate may have opened since, and the mesh would not show it.
        agent->way.is_stale = true;
    } else {
        finish(steering, CAIRN_AGENT_GAVE_UP,
               agent->path_status == CAIRN_PATH_COMPLETE ? CAIRN_PATH_OFF_MESH : agent->path_status);
    }
}

static bool is_up_against(const cairn_nav_nearby* nearby)
{
    return nearby->gap <= (nearby->distance - nearby->gap) * UP_AGAINST;
}

static bool is_crowded_out(const cairn_nav_steering* steering)
{
    const cairn_nav_agent* agent = steering->agent;
    const bool is_stuck = agent->progress.stalled > PATIENCE - SETTLING_TIME - 2 * steering->step->seconds &&
                          agent->progress.least_left < steering->step->radius * NEARLY_THERE;
    for (uint32_t i = 0; i < steering->nearby_count && is_up_against(&steering->nearby[i]); i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        const cairn_nav_neighbor* neighbor = nearby->neighbor;
        const bool has_stopped_there = nearby->kind == CAIRN_NAV_COMPANION ||
                                       nearby->kind == CAIRN_NAV_QUARRY ||
                                       (is_stuck && cairn_vec2_is_zero(neighbor->signal.heading));
        if (has_stopped_there && cairn_vec2_dot(nearby->direction, agent->signal.heading) > 0 &&
            cairn_nav_is_within(neighbor->velocity, cairn_vec2_make(0, 0), CAIRN_NAV_STANDING_SPEED)) {
            return true;
        }
    }
    return false;
}

static void judge_progress(cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    cairn_nav_agent* agent = steering->agent;
    cairn_nav_progress* progress = &agent->progress;
    const float left = cairn_nav_way_left(steering);
    const bool has_claim = progress->since != 0 && progress->stalled <= PATIENCE;
    if (!has_claim || agent->signal.claim.is_yielding ||
        left < progress->least_left - step->speed * HEADWAY) {
        progress->since = has_claim ? progress->since : step->budget->frame;
        progress->least_left = left;
        progress->stalled = 0;
    } else {
        progress->stalled += step->seconds;
    }
    if (!is_crowded_out(steering)) {
        progress->crowded = cairn_max(progress->crowded - step->seconds / 2, 0);
    } else if (progress->crowded < SETTLING_TIME) {
        progress->crowded += step->seconds;
    } else {
        finish(steering, CAIRN_AGENT_GAVE_UP, agent->path_status);
    }
}

static cairn_status travel(cairn_nav_steering* steering)
{
    cairn_nav_agent* agent = steering->agent;
    if (has_arrived(steering)) {
        finish(steering, CAIRN_AGENT_ARRIVED, CAIRN_PATH_COMPLETE);
        // That status need not be true of the path that it holds.
        agent->way.is_stale |=
            !cairn_nav_is_within(agent->way.corners.a, agent->goal, threshold_of(steering));
        return CAIRN_OK;
    }
    const cairn_status status = cairn_nav_tend_way(steering);
    const cairn_nav_way* way = &agent->way;
    agent->status = way->count > 0 ? CAIRN_AGENT_GOING : CAIRN_AGENT_WAITING_FOR_BUDGET;
    if (status != CAIRN_OK || way->count == 0) {
        return status;
    }
    if (has_arrived(steering)) {
        finish(steering, CAIRN_AGENT_ARRIVED, CAIRN_PATH_COMPLETE);
    } else if (way->is_whole && cairn_nav_way_left(steering) <= steering->skin * AT_POINT) {
        reach_end_of_path(steering);
    } else {
        judge_progress(steering);
    }
    return CAIRN_OK;
}

// One that has been jostled well away from where it stopped holds no place there.
static void signal_rest(const cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    cairn_nav_agent* agent = steering->agent;
    const bool has_stopped = agent->status == CAIRN_AGENT_ARRIVED || agent->status == CAIRN_AGENT_GAVE_UP;
    agent->signal = (cairn_nav_signal){
        .goal = agent->goal,
        .is_settled = has_stopped && cairn_nav_is_within(step->position, agent->goal, agent->progress.least_left + 2 * step->radius),
        .is_fixed = step->speed == 0,
    };
}

// Those who come first stop at the rim of the threshold, where they would keep the rest out.
static cairn_vec2 shuffle_up(const cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    const cairn_vec2 to_goal = cairn_vec2_subtract(steering->agent->goal, step->position);
    for (uint32_t i = 0; i < steering->nearby_count && steering->nearby[i].gap < 2 * step->radius; i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        if (nearby->kind == CAIRN_NAV_WALKER && !cairn_vec2_is_zero(nearby->neighbor->signal.heading) &&
            cairn_nav_shares_goal(steering, nearby->neighbor) &&
            cairn_vec2_dot(nearby->direction, to_goal) < 0) {
            const float speed = cairn_nav_stoppable_speed(step, cairn_vec2_length(to_goal) - step->radius);
            return cairn_vec2_scale(cairn_vec2_normalize(to_goal), cairn_min(speed, step->speed * SHUFFLE));
        }
    }
    return cairn_vec2_make(0, 0);
}

static cairn_vec2 choose_velocity(cairn_nav_steering* steering)
{
    cairn_nav_agent* agent = steering->agent;
    signal_rest(steering);
    if (agent->status != CAIRN_AGENT_GOING) {
        const bool shuffles = agent->status == CAIRN_AGENT_ARRIVED && agent->signal.is_settled;
        return cairn_nav_avoid(steering, shuffles ? shuffle_up(steering) : cairn_vec2_make(0, 0));
    }
    const cairn_vec2 preferred = cairn_nav_follow(steering);
    agent->signal.heading = cairn_vec2_normalize(preferred);
    return cairn_nav_avoid(steering, cairn_nav_skirt(steering, preferred));
}

// Everything else has steered as if the agent stood at its foot.
static void regain_mesh(const cairn_nav_steering* steering, cairn_nav_motion* motion)
{
    const cairn_nav_step* step = steering->step;
    const cairn_vec2 back = cairn_vec2_subtract(steering->foot, step->position);
    if (cairn_vec2_is_zero(back) ||
        (cairn_vec2_is_zero(motion->wish) && steering->agent->status != CAIRN_AGENT_GOING)) {
        return;
    }
    const float speed = cairn_nav_stoppable_speed(step, cairn_vec2_length(back) + steering->skin);
    const cairn_vec2 pull = cairn_vec2_scale(cairn_vec2_normalize(back), cairn_min(speed, step->speed));
    motion->wish = cairn_vec2_limit(cairn_vec2_add(motion->wish, pull), step->speed);
    motion->next = motion->wish;
}

static void stand_without_ground(const cairn_nav_steering* steering, cairn_path_status ground)
{
cairn_nav_agent* agent = steering->agent;
    if (cairn_nav_agent_is_busy(agent)) {
        const bool waits = ground == CAIRN_PATH_NOT_READY && !steering->step->is_mesh_final;
        finish(steering, waits ? CAIRN_AGENT_WAITING_FOR_MESH : CAIRN_AGENT_GAVE_UP, ground);
    }
    agent->way = (cairn_nav_way){.count = 0};
    agent->signal = (cairn_nav_signal){.goal = agent->goal, .is_fixed = true};
}

cairn_status cairn_nav_steer(cairn_nav_agent* agent, const cairn_nav_step* step, cairn_nav_motion* motion)
{
    CAIRN_ASSERT(step->seconds > 0 && step->radius >= 0 && step->speed >= 0 && step->acceleration >= 0);
    *motion = (cairn_nav_motion){{0, 0}, {0, 0}};
    if (agent->way.count > CAIRN_NAV_AGENT_CORNERS) { // Only a damaged save has so many.
        agent->way = (cairn_nav_way){.count = 0};
    }
    cairn_nav_steering steering; // Left unset, since its arrays are large and seldom full.
    steering.agent = agent;
    steering.step = step;
    steering.skin =
        LEAST_SKIN + cairn_max(fabsf(step->position.x), fabsf(step->position.y)) * 2 * FLT_EPSILON;
    cairn_nav_gather_nearby(&steering);
    const bool is_busy = cairn_nav_agent_is_busy(agent);
    if (!is_busy && cairn_vec2_is_zero(step->velocity) && !cairn_nav_is_disturbed(&steering)) {
        signal_rest(&steering);
        return CAIRN_OK;
    }
    const cairn_path_status ground = cairn_nav_find_foot(&steering);
    if (ground != CAIRN_PATH_COMPLETE) {
        stand_without_ground(&steering, ground);
        return CAIRN_OK;
    }
    cairn_status status = cairn_nav_gather_walls(&steering);
    if (status == CAIRN_OK && is_busy) {
        status = travel(&steering);
    }
    if (status == CAIRN_OK) {
        *motion = cairn_nav_make_safe(&steering, choose_velocity(&steering));
        regain_mesh(&steering, motion);
    }
    return status;
}

cairn_status cairn_nav_agent_steer(cairn_nav_agent* agent, const cairn_nav_step* step, cairn_vec2* velocity)
{
    cairn_nav_motion motion;
    const cairn_status status = cairn_nav_steer(agent, step, &motion);
    *velocity = motion.wish;
    return status;
}
