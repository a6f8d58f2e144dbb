// Avoidance.
//
// Each neighbor bars a half-plane of velocities, as in ORCA. But where ORCA has two agents share the effort,
// and so stand nose to nose in a door for ever, here one of each pair makes way: see precedence.c. It avoids
// the other's intent, not its velocity, so it backs off even while the other is held up.
//
// All of that is manners. Safety comes last, and trusts nobody: no agent closes more than its half of a gap.
#include "nav/crowd/steering.h"

/// How far ahead, in seconds, it avoids those it makes way for, and those who should make way for it.
#define HORIZON 0.6F
#define SHORT_HORIZON 0.15F
/// It likes to pass at this many times the distance at which it would touch.
#define COMFORT 1.1F
/// The sine of half the angle that a neighbor is taken to fill when it is closer than that.
#define CLOSEST_SINE 0.9995F
/// It is held up when it makes good less than this share of the speed that it would like.
#define HELD_UP 0.8F
/// Less than this share of the speed that it would like is not worth moving for.
#define FIDGET 0.12F
/// A neighbor is in front if the cosine from the heading to it is above this.
#define IN_FRONT 0.3F
/// By this share of its speed it may outpace one whom it waits right behind.
#define INCHING 0.05F
/// The share of the other's speed at which it steps out of its line.
#define SIDESTEP 0.5F
/// Two that overlap by more than this share of their radii part, in about PARTING_TIME seconds.
#define TOLERATED_OVERLAP 0.02F
#define PARTING_TIME 0.1F

_Static_assert(CAIRN_NAV_MOST_WALLS + 2 * CAIRN_NAV_MOST_HEEDED <= CAIRN_NAV_MOST_PLANES &&
                   CAIRN_NAV_MOST_WALLS + CAIRN_NAV_MOST_NEARBY <= CAIRN_NAV_MOST_PLANES,
               "a solver has room for every plane");

static bool is_overlapping(const cairn_nav_nearby* nearby)
{
    return nearby->gap < -cairn_nav_touching_distance(nearby) * TOLERATED_OVERLAP;
}

// The velocities that meet a neighbor within the horizon form a cone with a round tip. This is the tangent to
// it that is nearest to `own`.
static cairn_nav_plane plane_past(const cairn_nav_nearby* nearby, cairn_vec2 own, cairn_vec2 other,
                                  float horizon)
{
    const float radius =
        cairn_min(cairn_nav_touching_distance(nearby) * COMFORT, nearby->distance * CLOSEST_SINE);
    const float sine = nearby->distance > 0 ? radius / nearby->distance : CLOSEST_SINE;
    const cairn_vec2 relative = cairn_vec2_subtract(own, other);
    const cairn_vec2 tip = cairn_vec2_scale(nearby->direction, nearby->distance / horizon);
    const cairn_vec2 to_tip = cairn_vec2_subtract(tip, relative);
    const float short_of_tip = cairn_vec2_dot(to_tip, nearby->direction);
    const float distance_to_tip = cairn_vec2_length(to_tip);
    if (short_of_tip > sine * distance_to_tip) {
        const cairn_vec2 normal = cairn_vec2_scale(to_tip, 1 / distance_to_tip);
        return (cairn_nav_plane){normal,
                                 cairn_vec2_dot(normal, cairn_vec2_add(tip, other)) - radius / horizon};
    }
    const float side = cairn_vec2_cross(nearby->direction, relative) >= 0 ? 1.0F : -1.0F;
    const cairn_vec2 leg = cairn_nav_veer(nearby->direction, side * sine);
    const cairn_vec2 normal = cairn_vec2_scale(cairn_nav_right_of(leg), -side);
    return (cairn_nav_plane){normal, cairn_vec2_dot(normal, other)};
}

// Lets it go no faster toward a neighbor than it could stop from. Standing still always meets it.
static cairn_nav_plane plane_up_to(const cairn_nav_step* step, const cairn_nav_nearby* nearby)
{
    const float receding = cairn_max(cairn_vec2_dot(nearby->neighbor->velocity, nearby->direction), 0);
    return (cairn_nav_plane){nearby->direction, receding + cairn_nav_stoppable_speed(step, nearby->gap)};
}

// For one that should make way. The sides of two cones that stand still would shut a gap from afar.
static cairn_nav_plane plane_for_junior(const cairn_nav_steering* steering, const cairn_nav_nearby* nearby)
{
    if (cairn_nav_is_standing(nearby->neighbor)) {
        return plane_up_to(steering->step, nearby);
    }
    cairn_nav_plane plane =
        plane_past(nearby, steering->agent->signal.intent, nearby->neighbor->velocity, SHORT_HORIZON);
    plane.limit = cairn_max(plane.limit, 0);
    return plane;
}

// Backing straight off, or trailing behind, would meet the plane of one who is dead ahead, but never get by.
static cairn_vec2 sidestep(const cairn_nav_nearby* nearby, cairn_vec2 preferred, cairn_vec2 other)
{
    const cairn_vec2 closing = cairn_vec2_subtract(preferred, other);
    const float rate = cairn_vec2_dot(closing, nearby->direction);
    const bool may_overtake = nearby->kind == CAIRN_NAV_DRIFTER || !nearby->neighbor->signal.is_held_up;
    const float oncoming = cairn_max(-cairn_vec2_dot(other, nearby->direction), may_overtake ? rate / 2 : 0);
    if (oncoming <= 0 || rate * HORIZON <= cairn_max(nearby->gap, 0)) {
        return cairn_vec2_make(0, 0);
    }
    const cairn_vec2 line = cairn_vec2_normalize(closing);
    const float offset = cairn_vec2_cross(nearby->direction, line) * nearby->distance;
    const float in_line = 1 - fabsf(offset) / (cairn_nav_touching_distance(nearby) * COMFORT);
    if (!(in_line > 0)) {
        return cairn_vec2_make(0, 0);
    }
    const float urgency = 1 - cairn_max(nearby->gap, 0) / (rate * HORIZON);
    const float speed = oncoming * SIDESTEP * urgency * sqrtf(in_line);
    return cairn_vec2_scale(cairn_nav_right_of(line), offset >= 0 ? speed : -speed);
}

static bool dodges_bodies(const cairn_nav_steering* steering)
{
    return !steering->step->holds_ground || !cairn_vec2_is_zero(steering->agent->signal.heading);
}

static cairn_vec2 step_aside(const cairn_nav_steering* steering, const cairn_nav_precedence* order,
                             cairn_vec2 preferred)
{
    cairn_vec2 aside = {0, 0};
    for (uint32_t i = 0; i < cairn_nav_heeded_count(steering) && cairn_vec2_is_zero(aside); i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        if (nearby->kind == CAIRN_NAV_DRIFTER && dodges_bodies(steering)) {
            aside = sidestep(nearby, preferred, nearby->neighbor->velocity);
        }
    }
    for (uint32_t i = 0; i < order->senior_count && cairn_vec2_is_zero(aside); i++) {
        aside = sidestep(order->walkers[i], preferred, order->walkers[i]->neighbor->signal.intent);
    }
    return cairn_vec2_add(preferred, aside);
}

// In a queue it inches forward. At full tilt it would dart at every gap that opens.
static cairn_vec2 wait_in_line(const cairn_nav_steering* steering, const cairn_nav_precedence* order,
                               cairn_vec2 preferred)
{
    const cairn_vec2 heading = steering->agent->signal.heading;
    for (uint32_t i = 0; i < cairn_nav_heeded_count(steering); i++) {
        if (steering->nearby[i].kind == CAIRN_NAV_COMPANION) {
            return preferred; // The queue has nowhere to go, so it spreads round the goal.
        }
    }
    for (uint32_t i = 0; i < order->senior_count; i++) {
        const cairn_nav_nearby* senior = order->walkers[i];
        if (senior->neighbor->signal.is_held_up && cairn_nav_is_close(senior) &&
            cairn_vec2_dot(senior->direction, heading) > IN_FRONT) {
            const float pace = cairn_max(cairn_vec2_dot(senior->neighbor->signal.intent, heading), 0);
            const float room = cairn_max(senior->gap, 0) / cairn_nav_touching_distance(senior);
            preferred =
                cairn_vec2_limit(preferred, pace + steering->step->speed * (INCHING + room * (1 - INCHING)));
        }
    }
    return preferred;
}

static void avoid_bodies(const cairn_nav_steering* steering, cairn_nav_solver* solver)
{
    const cairn_nav_step* step = steering->step;
    for (uint32_t i = 0; i < cairn_nav_heeded_count(steering); i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        const cairn_vec2 velocity = nearby->neighbor->velocity;
        if (is_overlapping(nearby)) {
            cairn_nav_solver_prefer(solver, (cairn_nav_plane){nearby->direction, nearby->gap / PARTING_TIME});
        } else if (nearby->kind == CAIRN_NAV_DRIFTER && dodges_bodies(steering)) {
            cairn_nav_solver_prefer(solver, plane_past(nearby, step->velocity, velocity, HORIZON));
        } else if (nearby->kind != CAIRN_NAV_WALKER) {
            cairn_nav_solver_prefer(solver, plane_up_to(step, nearby));
        }
    }
}

bool cairn_nav_is_disturbed(const cairn_nav_steering* steering)
{
    for (uint32_t i = 0; i < cairn_nav_heeded_count(steering); i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        if (is_overlapping(nearby) || (nearby->kind == CAIRN_NAV_DRIFTER && dodges_bodies(steering)) ||
            (nearby->kind == CAIRN_NAV_WALKER && nearby->neighbor->signal.claim.since != 0)) {
            return true;
        }
    }
    return false;
}

static void avoid_walkers(const cairn_nav_steering* steering, const cairn_nav_precedence* order,
                          cairn_nav_solver* solver)
{
    cairn_nav_signal* signal = &steering->agent->signal;
    uint32_t next = 0;
    for (; next < order->senior_count; next++) {
        const cairn_nav_nearby* senior = order->walkers[next];
        const cairn_nav_signal* other = &senior->neighbor->signal;
        if (signal->claim.is_yielding && cairn_nav_outranks(&signal->claim, &other->claim)) {
            break;
        }
        const cairn_nav_plane plane = plane_past(senior, steering->step->velocity, other->intent, HORIZON);
        if (cairn_nav_solver_prefer(solver, plane) && cairn_nav_is_close(senior) && plane.limit < 0) {
            cairn_nav_borrow(&signal->claim, &other->claim, true);
        }
    }
    signal->intent = solver->best;
    for (; next < order->count; next++) {
        cairn_nav_solver_prefer(solver, plane_for_junior(steering, order->walkers[next]));
    }
}

// Hemmed in, it stands still. Small shifts would only pass from one to the next, and set a whole queue
// trembling.
static cairn_vec2 steady(const cairn_nav_steering* steering, cairn_vec2 preferred, cairn_vec2 velocity)
{
    cairn_nav_signal* signal = &steering->agent->signal;
    const cairn_vec2 zero = {0, 0};
    const float fidget = cairn_vec2_length(preferred) * FIDGET;
    if (steering->nearby_count == 0 || !cairn_nav_is_close(&steering->nearby[0]) ||
        is_overlapping(&steering->nearby[0]) || signal->claim.is_yielding || signal->claim.is_urgent ||
        !cairn_nav_is_within(signal->intent, zero, fidget)) {
        return velocity;
    }
    signal->intent = zero;
    return zero;
}

cairn_vec2 cairn_nav_avoid(cairn_nav_steering* steering, cairn_vec2 preferred)
{
    cairn_nav_signal* signal = &steering->agent->signal;
    const cairn_nav_claim claim = cairn_nav_shared_claim(steering);
    signal->claim = claim;
    steering->agent->progress.is_urgent = claim.is_urgent;
    const cairn_nav_precedence order = cairn_nav_precedence_of(steering);
    const cairn_vec2 target = step_aside(steering, &order, wait_in_line(steering, &order, preferred));
    cairn_nav_barrier barrier = {.count = 0};
    for (;;) {
        cairn_nav_solver solver;
        cairn_nav_solver_start(&solver, target, steering->step->speed);
        for (uint32_t i = 0; i < barrier.count; i++) {
            cairn_nav_solver_require(&solver, barrier.planes[i]);
        }
        avoid_bodies(steering, &solver);
        avoid_walkers(steering, &order, &solver);
        if (!cairn_nav_heed_walls(steering, signal->intent, &barrier) &&
            !cairn_nav_heed_walls(steering, solver.best, &barrier)) {
            signal->is_held_up =
                cairn_vec2_dot(solver.best, preferred) <= cairn_vec2_dot(preferred, preferred) * HELD_UP;
            return steady(steering, preferred, solver.best);
        }
        signal->claim = claim;
    }
}

cairn_nav_motion cairn_nav_make_safe(const cairn_nav_steering* steering, cairn_vec2 wish)
{
    const cairn_nav_step* step = steering->step;
    cairn_vec2 next = wish;
    const cairn_vec2 change = cairn_vec2_subtract(wish, step->velocity);
    const float most_change = step->acceleration * step->seconds;
    if (most_change > 0 && !cairn_nav_is_within(wish, step->velocity, most_change)) {
        next = cairn_vec2_add(step->velocity, cairn_vec2_limit(change, most_change));
    }
    const float speed = cairn_vec2_length(next);
    cairn_nav_solver solver;
    cairn_nav_solver_start(&solver, next, speed);
    const float reach = 2 * speed * step->seconds;
    for (uint32_t i = 0; i < steering->nearby_count && steering->nearby[i].gap < reach; i++) {
        const cairn_nav_nearby* nearby = &steering->nearby[i];
        const float limit = cairn_max(nearby->gap, 0) / (2 * step->seconds);
        cairn_nav_solver_require(&solver, (cairn_nav_plane){nearby->direction, limit});
    }
    cairn_nav_barrier barrier = {.count = 0};
    for (uint32_t added = 0; cairn_nav_heed_walls(steering, solver.best, &barrier);) {
        while (added < barrier.count) {
            cairn_nav_solver_require(&solver, barrier.planes[added++]);
        }
    }
    const bool is_safe = solver.best.x == next.x && solver.best.y == next.y;
    return (cairn_nav_motion){is_safe ? wish : cairn_vec2_limit(solver.best, step->speed), solver.best};
}
