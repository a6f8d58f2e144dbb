#include "systems/standard.h"

#define GREATEST_BOOST 8.0F

CAIRN_STRUCT(movement_settings,
             (float, speed, "How fast it goes at most.", .initial = 5.5, .unit = "m/s", CAIRN_RANGE(0, 100)),
             (float, acceleration, "How quickly it starts, stops and swerves.", .initial = 55, .unit = "m/s²",
              CAIRN_RANGE(0.1, 10000)),
             (float, turn_rate, "How quickly it turns to face its way.", .initial = 900, .unit = "degrees/s",
              CAIRN_RANGE(0, 100000)));

CAIRN_STRUCT(movement_state, (cairn_vec2, wish, "Where it was asked to go in this frame."),
             (cairn_vec2, face, "Where it was asked to face."),
             (cairn_vec2, velocity, "How it is going.", .unit = "m/s"),
             (float, stride, "How far it has walked in all.", .unit = "m"));

CAIRN_ON(cairn_move_event, note_wish)
{
    movement_state* state = self->state;
    state->wish = cairn_vec2_scale(cairn_vec2_limit(event->direction, 1),
                                   cairn_clamp(1 + event->boost, 0, GREATEST_BOOST));
    state->face = cairn_vec2_is_zero(event->face) ? state->wish : event->face;
}

CAIRN_TICK(walk)
{
    const movement_settings* settings = self->settings;
    movement_state* state = self->state;
    if (cairn_vec2_is_zero(state->wish) && cairn_vec2_is_zero(state->face) &&
        cairn_vec2_is_zero(state->velocity)) {
        return;
    }
    const cairn_vec2 change =
        cairn_vec2_subtract(cairn_vec2_scale(state->wish, settings->speed), state->velocity);
    state->velocity = cairn_vec2_add(state->velocity,
                                     cairn_vec2_limit(change, settings->acceleration * CAIRN_FRAME_SECONDS));
    const cairn_vec2 delta = cairn_vec2_scale(state->velocity, CAIRN_FRAME_SECONDS);
    state->stride += cairn_vec2_length(delta);
    CAIRN_RAISE(self, cairn_displace_event, .delta = delta, .face = state->face,
                .turn = settings->turn_rate * CAIRN_RADIANS_PER_DEGREE * CAIRN_FRAME_SECONDS);
    state->wish = cairn_vec2_make(0, 0);
    state->face = state->wish;
}

CAIRN_ON(cairn_appearance_query, show_gait)
{
    const movement_state* state = self->state;
    event->speed = cairn_vec2_length(state->velocity);
    event->stride = state->stride - event->speed * CAIRN_FRAME_SECONDS * (1 - event->blend);
}

CAIRN_ON(cairn_motion_query, tell_motion)
{
    const movement_settings* settings = self->settings;
    const movement_state* state = self->state;
    event->velocity = state->velocity;
    event->top_speed = settings->speed;
    event->acceleration = settings->acceleration;
}

const cairn_system_def cairn_movement_system = {
    .name = "movement",
    .help = "Lets the entity walk.",
    .order = CAIRN_ORDER_WALK,
    .settings = CAIRN_TYPE(movement_settings),
    .state = CAIRN_TYPE(movement_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&note_wish, &show_gait, &tell_motion),
    .tick = walk,
    .parallel = true,
};
