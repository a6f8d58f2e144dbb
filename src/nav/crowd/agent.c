// One agent: its orders, and its step.
#include "base/check.h"
#include "nav/crowd/steering.h"

#include <cairn/nav/mesh.h>

#include <float.h>

/// The skin at the origin, in metres: two steps of the mesh's lattice.
#define LEAST_SKIN 0.001F
/// A goal that jumps by more metres than this, and by half the way left, starts a new journey.
#define LONGEST_HOP 2.0F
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
    if (!cairn_nav_agent_is_busy(agent)) {
        agent->status = agent->way.count > 0 ? CAIRN_AGENT_GOING : CAIRN_AGENT_WAITING_FOR_BUDGET;
    }
    if (goal.x != agent->goal.x || goal.y != agent->goal.y) {
        agent->progress.record = 0;
    }
    agent->goal = goal;
    agent->threshold = threshold > 0 ? cairn_min(threshold, CAIRN_NAV_RANGE) : 0;
    if (!(fabsf(goal.x) <= CAIRN_NAV_RANGE && fabsf(goal.y) <= CAIRN_NAV_RANGE)) {
        *agent = (cairn_nav_agent){.status = CAIRN_AGENT_GAVE_UP, .path_status = CAIRN_PATH_OFF_MESH};
        // Whoever sent it knows the outcome by its goal. A save could not hold one that is not finite.
        agent->goal = isfinite(goal.x) && isfinite(goal.y) ? goal : agent->goal;
    }
}

void cairn_nav_agent_halt(cairn_nav_agent* agent)
{
    *agent = (cairn_nav_agent){.status = CAIRN_AGENT_IDLE};
}

void cairn_nav_agent_replan(cairn_nav_agent* agent)
{
    agent->way.is_stale = true;
    agent->way.clearing_radius = 0;
    agent->progress.record = 0;
}

// One that has been jostled well away from where it stopped holds no place there.
static void signal_rest(const cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    cairn_nav_agent* agent = steering->agent;
    const bool has_stopped = agent->status == CAIRN_AGENT_ARRIVED || agent->status == CAIRN_AGENT_GAVE_UP ||
                             agent->status == CAIRN_AGENT_WAITING_FOR_MESH;
    agent->signal = (cairn_nav_signal){
        .goal = agent->goal,
        .is_settled = has_stopped && cairn_nav_is_within(step->position, agent->goal,
                                                         agent->progress.least_left + 2 * step->radius),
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
    const float spared = agent->path_status == CAIRN_PATH_COMPLETE ? agent->threshold : 0;
    agent->signal.range = cairn_max(cairn_nav_way_left(steering) - spared, 0);
    return cairn_nav_avoid(steering, cairn_nav_skirt(steering, preferred));
}

// Everything else steers as if the agent stood at its foot. One that is at rest is left in peace.
static cairn_vec2 regain_mesh(const cairn_nav_steering* steering, cairn_vec2 wish)
{
    const cairn_nav_step* step = steering->step;
    if (cairn_nav_is_within(steering->foot, step->position, steering->skin) ||
        (cairn_vec2_is_zero(wish) && steering->agent->status != CAIRN_AGENT_GOING)) {
        return wish;
    }
    const cairn_vec2 back = cairn_vec2_subtract(steering->foot, step->position);
    const float speed = cairn_nav_stoppable_speed(step, cairn_vec2_length(back) + steering->skin);
    const cairn_vec2 pull = cairn_vec2_scale(cairn_vec2_normalize(back), cairn_min(speed, 2 * step->speed));
    return cairn_vec2_limit(cairn_vec2_add(wish, pull), step->speed);
}

static void stand_without_ground(const cairn_nav_steering* steering, cairn_path_status ground)
{
    cairn_nav_agent* agent = steering->agent;
    agent->way = (cairn_nav_way){.count = 0};
    agent->signal = (cairn_nav_signal){.goal = agent->goal, .is_fixed = true};
    if (cairn_nav_agent_is_busy(agent)) {
        cairn_nav_stop_short(steering, ground);
    }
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
    const float farthest = cairn_max(fabsf(step->position.x), fabsf(step->position.y));
    steering.skin = LEAST_SKIN + cairn_max(farthest, 0) * 2 * FLT_EPSILON; // A NaN counts as 0.
    cairn_nav_gather_nearby(&steering);
    const bool is_busy = cairn_nav_agent_is_busy(agent);
    if (!is_busy && cairn_vec2_is_zero(step->velocity) && !cairn_nav_is_disturbed(&steering)) {
        signal_rest(&steering);
        return CAIRN_OK;
    }
    cairn_path_status ground;
    cairn_status status = cairn_nav_survey(&steering, &ground);
    if (ground != CAIRN_PATH_COMPLETE) {
        stand_without_ground(&steering, ground);
        return CAIRN_OK;
    }
    if (status == CAIRN_OK && is_busy) {
        status = cairn_nav_travel(&steering);
    }
    if (status == CAIRN_OK) {
        cairn_nav_drop_screened(&steering);
        *motion = cairn_nav_make_safe(&steering, regain_mesh(&steering, choose_velocity(&steering)));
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
