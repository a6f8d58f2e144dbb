#include "systems/activity.h"
#include "systems/standard.h"

CAIRN_STRUCT(wander_settings,
             (float, pace, "The share of its full speed at which it strolls.", .initial = 0.35,
              CAIRN_RANGE(0, 1)),
             (float, spell, "How long it walks or rests, on average, before it chooses again.",
              .initial = 2.5, .unit = "s", CAIRN_RANGE(0.1, 600)),
             (float, rest, "The chance that it chooses to rest.", .initial = 0.4, CAIRN_RANGE(0, 1)),
             (cairn_name, idle, "A move to play when it rests.", .refers_to = "moves"));

CAIRN_STRUCT(wander_state, (cairn_vec2, heading, "Where it is going, or zero at rest."),
             (uint32_t, frames_left, "Until it chooses again."),
             (bool, is_halted, "It has heard `halt`, and no `resume_patrol` since."));

static void choose(cairn_self* self)
{
    const wander_settings* settings = self->settings;
    wander_state* state = self->state;
    cairn_random random = cairn_draw(self);
    state->frames_left = cairn_frames_in(settings->spell * cairn_random_between(&random, 0.5F, 1.5F));
    state->heading = cairn_vec2_scale(
        cairn_vec2_from_angle(cairn_random_between(&random, -CAIRN_PI, CAIRN_PI)), settings->pace);
    if (cairn_random_fraction(&random) < settings->rest) {
        state->heading = cairn_vec2_make(0, 0);
        if (!cairn_name_is_empty(settings->idle)) {
            CAIRN_RAISE(self, cairn_perform_event, .move = settings->idle);
        }
    }
}

CAIRN_TICK(stroll)
{
    wander_state* state = self->state;
    if (state->is_halted) {
        return;
    }
    const cairn_activity_query activity = cairn_activity_of(self, cairn_entity_of(self));
    cairn_journey_query journey = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_journey_query, &journey);
    if (activity.is_player || journey.is_going) {
        return;
    }
    if (state->frames_left == 0) {
        choose(self);
    }
    state->frames_left--;
    if (!cairn_vec2_is_zero(state->heading)) {
        CAIRN_RAISE(self, cairn_move_event, .direction = state->heading);
    }
}

CAIRN_ON(cairn_halt_event, stand_still)
{
    *(wander_state*)self->state = (wander_state){.is_halted = true};
}

CAIRN_ON(cairn_resume_patrol_event, stroll_again)
{
    wander_state* state = self->state;
    state->is_halted = false;
}

CAIRN_ON(cairn_roaming_query, tell_roaming)
{
    event->roams = true;
}

const cairn_system_def cairn_wander_system = {
    .name = "wander",
    .help = "Strolls and rests at random, unless the player is steering, or it is halted or going somewhere.",
    .order = CAIRN_ORDER_DECIDE + 10,
    .settings = CAIRN_TYPE(wander_settings),
    .state = CAIRN_TYPE(wander_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&stand_still, &stroll_again, &tell_roaming),
    .tick = stroll,
    .parallel = true,
};
