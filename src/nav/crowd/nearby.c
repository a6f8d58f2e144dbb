// Picks an agent's nearest neighbors, in an order that does not depend on the one they were given in.
#include "nav/crowd/steering.h"

/// An agent looks as far as it goes in this time, in seconds, and at least LEAST_SIGHT metres.
#define SIGHT_TIME 0.8F
#define LEAST_SIGHT 1.0F
/// Two with a gap of less than this share of their radii heed each other, whatever lies between.
#define ROUND_A_CORNER 0.25F
/// After this many seconds with no headway, it tries going round one at rest that has not made way.
#define PUSHING_TIME 0.75F

float cairn_nav_sight(float speed)
{
    return cairn_max(speed * SIGHT_TIME, LEAST_SIGHT);
}

bool cairn_nav_shares_goal(const cairn_nav_steering* steering, const cairn_nav_neighbor* neighbor)
{
    return cairn_nav_is_within(neighbor->signal.goal, steering->agent->goal,
                               (steering->step->radius + neighbor->radius) / 2);
}

// One that is backed into a corner, say.
static bool will_not_budge(const cairn_nav_steering* steering, const cairn_nav_neighbor* neighbor)
{
    const cairn_nav_agent* agent = steering->agent;
    const cairn_vec2 offset = cairn_vec2_subtract(neighbor->position, steering->step->position);
    return agent->status == CAIRN_AGENT_GOING && agent->progress.stalled > PUSHING_TIME &&
           cairn_vec2_is_zero(neighbor->signal.heading) && cairn_nav_is_standing(neighbor) &&
           cairn_vec2_dot(offset, agent->signal.heading) > 0 &&
           cairn_vec2_length(offset) < (steering->step->radius + neighbor->radius) * (1 + ROUND_A_CORNER);
}

static cairn_nav_kind kind_of(const cairn_nav_steering* steering, const cairn_nav_neighbor* neighbor)
{
    const cairn_nav_agent* agent = steering->agent;
    const bool has_goal = agent->status != CAIRN_AGENT_IDLE;
    if (neighbor->steers && !neighbor->signal.is_fixed) {
        const bool is_companion = has_goal && neighbor->signal.is_settled &&
                                  !neighbor->signal.claim.is_yielding &&
                                  cairn_nav_shares_goal(steering, neighbor);
        if (is_companion) {
            return CAIRN_NAV_COMPANION;
        }
        return will_not_budge(steering, neighbor) ? CAIRN_NAV_POST : CAIRN_NAV_WALKER;
    }
    if (cairn_nav_agent_is_busy(agent) &&
        cairn_nav_is_within(neighbor->position, agent->goal, steering->step->radius + neighbor->radius)) {
        return CAIRN_NAV_QUARRY;
    }
    return cairn_nav_is_standing(neighbor) ? CAIRN_NAV_POST : CAIRN_NAV_DRIFTER;
}

static cairn_vec2 own_direction(uint64_t id)
{
    cairn_random random = {id};
    return cairn_vec2_from_angle(cairn_random_between(&random, -CAIRN_PI, CAIRN_PI));
}

// Those on the very same spot part as if they stood on a tiny circle, where each has a way out.
static cairn_vec2 parting_direction(uint64_t own_id, uint64_t other_id)
{
    const cairn_vec2 chord = cairn_vec2_subtract(own_direction(other_id), own_direction(own_id));
    return cairn_vec2_is_zero(chord) ? cairn_vec2_make(own_id < other_id ? 1.0F : -1.0F, 0)
                                     : cairn_vec2_normalize(chord);
}

static bool is_nearer(float gap, const cairn_nav_neighbor* neighbor, const cairn_nav_nearby* other)
{
    return gap < other->gap || (gap == other->gap && neighbor->id < other->neighbor->id);
}

void cairn_nav_gather_nearby(cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    const float sight = cairn_nav_sight(step->speed);
    cairn_nav_nearby* nearby = steering->nearby;
    uint32_t count = 0;
    for (uint32_t i = 0; i < step->neighbor_count; i++) {
        const cairn_nav_neighbor* neighbor = &step->neighbors[i];
        const cairn_vec2 offset = cairn_vec2_subtract(neighbor->position, step->position);
        const float distance = cairn_vec2_length(offset);
        const float gap = distance - (step->radius + neighbor->radius);
        const bool is_full = count == CAIRN_NAV_MOST_NEARBY;
        if (!(gap <= sight) || neighbor->id == step->id ||
            (is_full && !is_nearer(gap, neighbor, &nearby[count - 1]))) {
            continue;
        }
        uint32_t place = is_full ? count - 1 : count++;
        for (; place > 0 && is_nearer(gap, neighbor, &nearby[place - 1]); place--) {
            nearby[place] = nearby[place - 1];
        }
        nearby[place] = (cairn_nav_nearby){
            .neighbor = neighbor,
            .direction = distance > 0 ? cairn_vec2_scale(offset, 1 / distance)
                                      : parting_direction(step->id, neighbor->id),
            .distance = distance,
            .gap = gap,
            .kind = kind_of(steering, neighbor),
        };
    }
    steering->nearby_count = count;
}

void cairn_nav_drop_screened(cairn_nav_steering* steering)
{
    const cairn_nav_step* step = steering->step;
    const float one_step = cairn_max(step->speed, cairn_vec2_length(step->velocity)) * step->seconds;
    uint32_t count = 0;
    for (uint32_t i = 0; i < steering->nearby_count; i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        const float least_gap = cairn_max(2 * one_step, cairn_nav_touching_distance(nearby) * ROUND_A_CORNER);
        if (nearby->kind != CAIRN_NAV_WALKER || nearby->gap <= least_gap ||
            !cairn_nav_walls_hide(steering, cairn_vec2_scale(nearby->direction, nearby->distance))) {
            steering->nearby[count++] = *nearby;
        }
    }
    steering->nearby_count = count;
}
