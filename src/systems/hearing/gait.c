#include "systems/frames.h"
#include "systems/hearing/hearing.h"

#define CROUCH_PER_FRAME 0.125F

CAIRN_STRUCT(gait_settings,
             (float, sneak_pace, "Multiplies its speed while it sneaks.", .initial = 0.45, CAIRN_RANGE(0, 8)),
             (float, sneak_height, "Multiplies its height then.", .initial = 0.4, CAIRN_RANGE(0, 1)),
             (float, sprint_pace, "Multiplies its speed while it sprints.", .initial = 1.5,
              CAIRN_RANGE(0, 8)),
             (float, sprint_cost, "The stamina that each second of that takes.", .initial = 20,
              CAIRN_RANGE(0, 1e6)),
             (float, second_wind, "The stamina that it needs to sprint again, once it has run out.",
              .initial = 30, CAIRN_RANGE(0, 1e9)));

CAIRN_STRUCT(gait_state, (cairn_gait, wanted, "How it last wanted to go."),
             (int64_t, wanted_in, "The frame in which it did."),
             (bool, is_winded, "It has run out of stamina, and only walks."),
             (float, crouch, "How low it looked in that frame, from 0 to 1."));

static float frames_since_wanted(const cairn_self* self)
{
    const gait_state* state = self->state;
    return cairn_frames_since(self, state->wanted_in);
}

// A frame's walk may be raised before its tread, so a tread holds for the next frame too.
static cairn_gait gait_now(const cairn_self* self)
{
    const gait_state* state = self->state;
    const bool is_spent = state->wanted == CAIRN_GAIT_SPRINT && state->is_winded;
    return frames_since_wanted(self) <= 1 && !is_spent ? state->wanted : CAIRN_GAIT_WALK;
}

static float crouch_now(const cairn_self* self)
{
    const gait_state* state = self->state;
    return cairn_clamp(state->crouch - cairn_max(0, frames_since_wanted(self) - 1) * CROUCH_PER_FRAME, 0, 1);
}

static cairn_effort_query weigh_effort(cairn_self* self, float cost)
{
    cairn_effort_query effort = {.cost = cost};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_effort_query, &effort);
    return effort;
}

CAIRN_ON(cairn_tread_event, take_up_gait)
{
    const gait_settings* settings = self->settings;
    gait_state* state = self->state;
    const float change = event->gait == CAIRN_GAIT_SNEAK ? CROUCH_PER_FRAME : -CROUCH_PER_FRAME;
    *state =
        (gait_state){.wanted = event->gait,
                     .wanted_in = cairn_this_frame(self),
                     .is_winded = state->is_winded && weigh_effort(self, settings->second_wind).too_tired,
                     .crouch = cairn_clamp(crouch_now(self) + change, 0, 1)};
    if (event->gait == CAIRN_GAIT_SPRINT && state->is_winded) {
        cairn_cancel(self, "it is too tired");
    }
}

// Only running costs breath, and not the wish to.
static void sprint(cairn_self* self, cairn_move_event* move)
{
    const gait_settings* settings = self->settings;
    gait_state* state = self->state;
    const cairn_effort_query effort = weigh_effort(self, settings->sprint_cost * CAIRN_FRAME_SECONDS);
    state->is_winded = effort.too_tired;
    if (effort.too_tired) {
        return;
    }
    if (effort.cost > 0) {
        CAIRN_RAISE(self, cairn_replenish_event, .gauge = cairn_name_of("stamina"), .amount = -effort.cost);
    }
    cairn_scale_pace(move, settings->sprint_pace);
}

CAIRN_ON(cairn_move_event, set_pace)
{
    const gait_settings* settings = self->settings;
    const cairn_gait gait = gait_now(self);
    if (gait == CAIRN_GAIT_SNEAK) {
        cairn_scale_pace(event, settings->sneak_pace);
    } else if (gait == CAIRN_GAIT_SPRINT && !cairn_vec2_is_zero(event->direction)) {
        sprint(self, event);
    }
}

CAIRN_ON(cairn_gait_query, tell_gait)
{
    event->gait = gait_now(self);
}

CAIRN_ON(cairn_stature_query, keep_low)
{
    const gait_settings* settings = self->settings;
    event->height *= gait_now(self) == CAIRN_GAIT_SNEAK ? settings->sneak_height : 1;
}

CAIRN_ON(cairn_appearance_query, show_crouch)
{
    event->crouch = crouch_now(self);
}

const cairn_system_def cairn_gait_system = {
    .name = "gait",
    .help = "Lets the entity sneak, slow and low, or sprint at a cost in stamina.",
    .order = CAIRN_ORDER_ANIMATE + 20,
    .settings = CAIRN_TYPE(gait_settings),
    .state = CAIRN_TYPE(gait_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&take_up_gait, &set_pace, &tell_gait, &keep_low, &show_crouch),
};
