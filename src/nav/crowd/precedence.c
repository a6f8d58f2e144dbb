// Who makes way for whom. Each of a pair comes to the same answer from the other's signal.
//
// - Of two that go the same way, the one behind makes way. They share the better of their claims, so a file
//   goes through a door as one.
// - Otherwise the one that set out later makes way. So does one at rest, unless the other will stop short.
// - One that makes way at close quarters borrows the claim that it yields to, so those behind it make way
//   too. This is priority inheritance, as planners for many agents on a grid use it.
// - "Behind" is no total order, so in a knot each may wait for the next. Then one who is stuck face to face
//   makes its own claim urgent, and urgent claims are ranked strictly.
// - One whose claim gets it nowhere gives it up (see journey.c), which lets another out of a dead end.
#include "nav/crowd/steering.h"

/// Two go the same way if the cosine between their headings is above this.
#define SAME_WAY 0.4F
/// They go opposite ways if it is below this.
#define OPPOSITE_WAY (-0.5F)
/// Seconds with no headway, face to face with one who stands still, that make a gridlock.
#define GRIDLOCK_TIME 0.6F
/// One at rest stays put if another will stop this share of their radii short of it.
#define ELBOW_ROOM 0.15F

enum {
    /// Claims that are passed round in a ring die of this, once their holder has gone.
    MOST_HANDS = 32
};

bool cairn_nav_outranks(const cairn_nav_claim* a, const cairn_nav_claim* b)
{
    if (a->is_urgent != b->is_urgent) {
        return a->is_urgent;
    }
    if (a->since != b->since) {
        return b->since == 0 || (a->since != 0 && a->since < b->since);
    }
    if (a->holder != b->holder) {
        return a->holder < b->holder;
    }
    return a->is_yielding != b->is_yielding ? b->is_yielding : a->hands < b->hands;
}

void cairn_nav_borrow(cairn_nav_claim* own, const cairn_nav_claim* other, bool is_yielding)
{
    const cairn_nav_claim borrowed = {other->since, other->holder, other->hands + 1, other->is_urgent,
                                      is_yielding};
    if (other->since != 0 && other->hands < MOST_HANDS && cairn_nav_outranks(&borrowed, own)) {
        *own = borrowed;
    }
}

static bool goes_same_way(const cairn_nav_steering* steering, const cairn_nav_neighbor* neighbor)
{
    const cairn_vec2 heading = steering->agent->signal.heading;
    return cairn_vec2_dot(heading, neighbor->signal.heading) > SAME_WAY ||
           (!cairn_vec2_is_zero(heading) && !cairn_vec2_is_zero(neighbor->signal.heading) &&
            cairn_nav_shares_goal(steering, neighbor));
}

// Going first is of no use to one whom a body holds up.
static bool is_gridlocked(const cairn_nav_steering* steering)
{
    const cairn_nav_agent* agent = steering->agent;
    bool is_faced = false;
    for (uint32_t i = 0; agent->progress.stalled > GRIDLOCK_TIME && i < cairn_nav_heeded_count(steering);
         i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        const cairn_nav_neighbor* neighbor = nearby->neighbor;
        if (!cairn_nav_is_close(nearby) || cairn_vec2_dot(nearby->direction, agent->signal.heading) <= 0) {
            continue;
        }
        if (!neighbor->steers) {
            return false;
        }
        is_faced |= (agent->progress.is_urgent || cairn_nav_is_standing(neighbor)) &&
                    cairn_vec2_dot(neighbor->signal.heading, agent->signal.heading) < OPPOSITE_WAY &&
                    !cairn_nav_shares_goal(steering, neighbor);
    }
    return is_faced;
}

cairn_nav_claim cairn_nav_shared_claim(const cairn_nav_steering* steering)
{
    const cairn_nav_agent* agent = steering->agent;
    cairn_nav_claim claim = {0};
    if (cairn_vec2_is_zero(agent->signal.heading)) {
        return claim;
    }
    claim.since = agent->progress.since;
    claim.holder = (int64_t)steering->step->id;
    claim.is_urgent = is_gridlocked(steering);
    for (uint32_t i = 0; i < cairn_nav_heeded_count(steering) && cairn_nav_is_close(&steering->nearby[i]);
         i++) {
        const cairn_nav_neighbor* neighbor = steering->nearby[i].neighbor;
        if (steering->nearby[i].kind == CAIRN_NAV_WALKER && !neighbor->signal.claim.is_yielding &&
            !neighbor->signal.claim.is_urgent && goes_same_way(steering, neighbor)) {
            cairn_nav_borrow(&claim, &neighbor->signal.claim, false);
        }
    }
    return claim;
}

static bool makes_way_for(const cairn_nav_steering* steering, const cairn_nav_nearby* nearby)
{
    const cairn_nav_signal* own = &steering->agent->signal;
    const cairn_nav_signal* other = &nearby->neighbor->signal;
    const bool stops_short = cairn_vec2_is_zero(own->heading) && !other->claim.is_yielding &&
                             other->range < nearby->gap - cairn_nav_touching_distance(nearby) * ELBOW_ROOM;
    if (other->claim.since == 0 || stops_short) {
        return false;
    }
    if (own->is_settled && !cairn_vec2_is_zero(other->heading) &&
        cairn_nav_shares_goal(steering, nearby->neighbor)) {
        return false;
    }
    const bool is_outranked = cairn_nav_outranks(&other->claim, &own->claim);
    // An urgent claim lingers with those who borrowed it, and must not turn on its own holder.
    if (other->claim.is_yielding && other->claim.holder == (int64_t)steering->step->id &&
        other->claim.is_urgent) {
        return false;
    }
    if (own->claim.is_urgent || other->claim.is_urgent || (is_outranked && other->claim.is_yielding)) {
        return is_outranked;
    }
    const bool wins_ties = steering->step->id < nearby->neighbor->id;
    if (goes_same_way(steering, nearby->neighbor)) {
        const float lead = cairn_vec2_dot(nearby->direction, cairn_vec2_add(own->heading, other->heading));
        return lead > 0 || (lead == 0 && !wins_ties);
    }
    return is_outranked || (!wins_ties && !cairn_nav_outranks(&own->claim, &other->claim));
}

cairn_nav_precedence cairn_nav_precedence_of(const cairn_nav_steering* steering)
{
    cairn_nav_precedence order = {.count = 0};
    for (uint32_t i = 0; i < cairn_nav_heeded_count(steering); i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        if (nearby->kind != CAIRN_NAV_WALKER) {
            continue;
        }
        uint32_t place = order.count++;
        if (makes_way_for(steering, nearby)) {
            const cairn_nav_claim* claim = &nearby->neighbor->signal.claim;
            while (
                place > order.senior_count ||
                (place > 0 && cairn_nav_outranks(claim, &order.walkers[place - 1]->neighbor->signal.claim))) {
                order.walkers[place] = order.walkers[place - 1];
                place--;
            }
            order.senior_count++;
        }
        order.walkers[place] = nearby;
    }
    return order;
}
