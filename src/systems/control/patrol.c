#include "systems/activity.h"
#include "systems/control/routes.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(patrol_settings,
             (cairn_route, route,
              "Walked if it is given no other. From where it starts: x ahead, y to its right."),
             (float, pause, "How long it stands after giving up on a waypoint.", .initial = 1, .unit = "s",
              CAIRN_RANGE(0.1, 3600)),
             (float, turn_rate, "How quickly it turns to a waypoint's `face`.", .initial = 240,
              .unit = "degrees/s", CAIRN_RANGE(1, 100000)));

CAIRN_ENUM(patrol_phase, (OFF_DUTY, "off_duty"), (WALKING, "walking"), (WAITING, "waiting"),
           (BALKED, "balked"), (INTERRUPTED, "interrupted"));

CAIRN_STRUCT(patrol_state, (cairn_route, route, "In the world's coordinates."),
             (patrol_phase, phase, "What it is doing."),
             (uint32_t, waypoint, "The one that it is making for, waiting at, or has just given up."),
             (bool, is_returning, "It is on the way back along a back-and-forth route."),
             (bool, has_set_off, "The entity is going where this system sent it."),
             (uint32_t, frames_left, "Of a wait or a pause."),
             (uint32_t, reached, "How many waypoints it has reached."),
             (uint32_t, missed, "How many it has given up."));

// Null while it leaves the entity to others.
static const cairn_waypoint* waypoint_in_hand(const patrol_state* state)
{
    const bool is_on_duty = state->phase != OFF_DUTY && state->phase != INTERRUPTED;
    const cairn_waypoint_list* waypoints = &state->route.waypoints;
    return is_on_duty && state->waypoint < waypoints->count ? &waypoints->items[state->waypoint] : NULL;
}

static void make_for(patrol_state* state, uint32_t waypoint)
{
    state->phase = WALKING;
    state->waypoint = waypoint;
    state->has_set_off = false;
}

static void go_on(patrol_state* state)
{
    const uint32_t last = state->route.waypoints.count - 1;
    if (last == 0 || (state->route.mode == CAIRN_ROUTE_ONCE && state->waypoint == last)) {
        state->phase = OFF_DUTY;
    } else if (state->route.mode == CAIRN_ROUTE_BACK_AND_FORTH) {
        state->is_returning = state->waypoint == last || (state->is_returning && state->waypoint > 0);
        make_for(state, state->is_returning ? state->waypoint - 1 : state->waypoint + 1);
    } else {
        make_for(state, state->waypoint == last ? 0 : state->waypoint + 1);
    }
}

static void take_up(cairn_self* self, const cairn_route* route, uint32_t first)
{
    patrol_state* state = self->state;
    cairn_keep_route(self, &state->route, route);
    state->phase = OFF_DUTY;
    state->is_returning = false;
    if (state->route.waypoints.count > 0) {
        make_for(state, first % state->route.waypoints.count);
    }
}

CAIRN_ON(cairn_patrol_event, take_orders)
{
    take_up(self, &event->route, event->first);
}

static void take_own_route(cairn_self* self)
{
    const patrol_settings* settings = self->settings;
    patrol_state* state = self->state;
    if (state->route.waypoints.count > 0 || settings->route.waypoints.count == 0) {
        return;
    }
    take_up(self, &settings->route, 0);
    const cairn_locate_query here = cairn_locate_self(self);
    const cairn_vec2 ahead = cairn_vec2_from_angle(here.facing);
    for (uint32_t i = 0; i < state->route.waypoints.count; i++) {
        cairn_waypoint* waypoint = &state->route.waypoints.items[i];
        waypoint->at = cairn_vec2_add(here.position, cairn_vec2_turn(waypoint->at, ahead));
        waypoint->face = cairn_vec2_turn(waypoint->face, ahead);
    }
}

// Whether news of a journey to this goal ends the one that it began.
static bool is_bound_for(const patrol_state* state, cairn_vec2 goal)
{
    const cairn_waypoint* waypoint = waypoint_in_hand(state);
    return state->has_set_off && waypoint != NULL && waypoint->at.x == goal.x && waypoint->at.y == goal.y;
}

static void stand(patrol_state* state, patrol_phase phase, float seconds)
{
    state->phase = phase;
    state->frames_left = cairn_frames_in(seconds);
    state->has_set_off = false;
}

CAIRN_ON(cairn_arrive_event, wait_there)
{
    patrol_state* state = self->state;
    if (is_bound_for(state, event->position)) {
        const cairn_waypoint* waypoint = waypoint_in_hand(state);
        state->reached++;
        stand(state, WAITING, state->route.wait + waypoint->wait);
        if (state->frames_left > 0 && !cairn_name_is_empty(waypoint->idle) && !cairn_is_the_players(self)) {
            CAIRN_RAISE(self, cairn_perform_event, .move = waypoint->idle);
        }
    }
}

// The pause keeps it from searching in every frame when nothing can be reached.
CAIRN_ON(cairn_give_up_event, pass_it_over)
{
    const patrol_settings* settings = self->settings;
    patrol_state* state = self->state;
    if (is_bound_for(state, event->position)) {
        state->missed++;
        stand(state, BALKED, settings->pause);
    }
}

static void give_way(patrol_state* state)
{
    stand(state, state->phase == OFF_DUTY ? OFF_DUTY : INTERRUPTED, 0);
}

// Its own orders go only to later systems, so any that it hears are another's.
CAIRN_ON(cairn_go_to_event, yield_to_a_goal)
{
    give_way(self->state);
}

CAIRN_ON(cairn_halt_event, yield_to_a_halt)
{
    give_way(self->state);
}

CAIRN_ON(cairn_resume_patrol_event, resume)
{
    patrol_state* state = self->state;
    if (state->phase == INTERRUPTED) {
        const cairn_vec2 here = cairn_locate_self(self).position;
        make_for(state, event->from_nearest ? cairn_nearest_waypoint(&state->route, here) : state->waypoint);
    }
}

CAIRN_ON(cairn_move_event, keep_to_the_route)
{
    if (waypoint_in_hand(self->state) != NULL && !cairn_is_the_players(self)) {
        cairn_cancel(self, "it is on patrol");
    }
}

// Asking, rather than trusting `has_set_off`, picks the route up again after news that a mute made it miss.
static void walk(cairn_self* self)
{
    patrol_state* state = self->state;
    cairn_journey_query journey = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_journey_query, &journey);
    if (!state->has_set_off || !journey.is_going) {
        state->has_set_off = true;
        CAIRN_RAISE(self, cairn_go_to_event, .position = waypoint_in_hand(state)->at,
                    .threshold = state->route.threshold, .pace = state->route.pace);
    }
}

CAIRN_TICK(do_the_rounds)
{
    const patrol_settings* settings = self->settings;
    patrol_state* state = self->state;
    const cairn_waypoint* waypoint = waypoint_in_hand(state);
    if (waypoint == NULL || cairn_is_the_players(self)) {
        if (state->has_set_off) {
            state->has_set_off = false;
            CAIRN_RAISE(self, cairn_halt_event, .caller = cairn_entity_of(self));
        }
        return;
    }
    if (state->phase != WALKING && state->frames_left == 0) {
        go_on(state);
    }
    if (state->phase == WALKING) {
        walk(self);
    } else if (state->phase != OFF_DUTY) {
        state->frames_left--;
    }
    if (state->phase == WAITING && !cairn_vec2_is_zero(waypoint->face)) {
        CAIRN_RAISE(self, cairn_displace_event, .face = waypoint->face,
                    .turn = settings->turn_rate * CAIRN_RADIANS_PER_DEGREE * CAIRN_FRAME_SECONDS);
    }
}

CAIRN_ON(cairn_roaming_query, tell_roaming)
{
    const patrol_state* state = self->state;
    event->roams = event->roams || state->route.waypoints.count > 0;
}

CAIRN_ON(cairn_gizmos_query, draw_route)
{
    const patrol_state* state = self->state;
    cairn_draw_route(cairn_pen_for(self, "routes"), &state->route);
}

const cairn_system_def cairn_patrol_system = {
    .name = "patrol",
    .help = "Walks a route, unless the player is steering or another system has sent the entity elsewhere.",
    .order = CAIRN_ORDER_PATROL,
    .settings = CAIRN_TYPE(patrol_settings),
    .state = CAIRN_TYPE(patrol_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&take_orders, &wait_there, &pass_it_over, &yield_to_a_goal, &yield_to_a_halt,
                          &resume, &keep_to_the_route, &tell_roaming, &draw_route),
    .tick = do_the_rounds,
    .parallel = true,
    .start = take_own_route,
};

cairn_status cairn_check_patrol(const cairn_check* check)
{
    const cairn_preset_system* patrol = cairn_preset_find_system(check->value, cairn_name_of("patrol"));
    const patrol_settings* settings = patrol != NULL ? patrol->settings : NULL;
    if (settings != NULL && settings->route.waypoints.count > 0) {
        cairn_check_route(check, &settings->route);
    }
    return CAIRN_OK;
}
