#include "systems/shooting/shooting.h"

CAIRN_STRUCT(trigger_settings,
             (float, burst_gap, "The most time between the shots of a burst.", .initial = 0.08, .unit = "s",
              CAIRN_RANGE(0, 10)),
             (float, grace, "How early a pull may come, and still fire when the gun is ready.",
              .initial = 0.15, .unit = "s", CAIRN_RANGE(0, 10)));

// Waits keep their fractions, so that a rate need not divide the frames of a second.
CAIRN_STRUCT(trigger_state, (uint32_t, shots, "How many of this pull are still to come."),
             (cairn_vec2, direction, "Where they go, or zero for straight ahead."),
             (float, until_shot, "Frames until the next of them."),
             (float, until_pull, "Frames until the next pull."));

static void pull(cairn_self* self, cairn_vec2 direction, uint32_t burst, float grace)
{
    trigger_state* state = self->state;
    state->direction = direction;
    if (state->shots == 0 && state->until_pull <= grace * CAIRN_FRAMES_PER_SECOND) {
        state->shots = burst;
        state->until_shot = state->until_pull;
    }
}

CAIRN_ON(cairn_attack_event, pull_once)
{
    const trigger_settings* settings = self->settings;
    const uint32_t burst = cairn_is_from_wielder(self) ? cairn_ask_figures(self).burst : 0;
    if (burst > 0) {
        pull(self, event->direction, burst, settings->grace);
        cairn_cancel(self, "a gun is fired, not swung");
    }
}

CAIRN_ON(cairn_keep_attacking_event, keep_pulling)
{
    const cairn_fire_event figures =
        cairn_is_from_wielder(self) ? cairn_ask_figures(self) : (cairn_fire_event){0};
    if (figures.automatic) {
        pull(self, event->direction, figures.burst, 0);
    }
}

// A burst comes quicker than the rate, and the next pull waits the longer for it.
static void fire(cairn_self* self)
{
    const trigger_settings* settings = self->settings;
    trigger_state* state = self->state;
    const cairn_entity wielder = cairn_gun_wielder(self);
    const float rate = cairn_ask_figures(self).rate;
    if (cairn_entity_is_null(wielder) || !(rate > 0) || cairn_is_occupied(self, wielder) ||
        cairn_is_occupied(self, cairn_entity_of(self))) {
        state->shots = 0;
        return;
    }
    CAIRN_RAISE(self, cairn_fire_event, .direction = state->direction);
    const float interval = CAIRN_FRAMES_PER_SECOND / rate;
    state->shots--;
    state->until_shot = cairn_min(interval, settings->burst_gap * CAIRN_FRAMES_PER_SECOND);
    state->until_pull += interval;
}

CAIRN_TICK(work_the_lock)
{
    trigger_state* state = self->state;
    if (state->shots > 0 && state->until_shot <= 0) {
        fire(self);
    }
    if (state->shots == 0 && state->until_pull <= 0) {
        *state = (trigger_state){0};
    } else {
        state->until_shot -= 1;
        state->until_pull -= 1;
    }
}

const cairn_system_def cairn_trigger_system = {
    .name = "trigger",
    .help = "Turns the attacks of whoever wields a gun into shots, at its rate.",
    .order = CAIRN_ORDER_TRIGGER,
    .settings = CAIRN_TYPE(trigger_settings),
    .state = CAIRN_TYPE(trigger_state),
    .fleeting = true,
    .carried = CAIRN_HANDLERS(&pull_once, &keep_pulling),
    .tick = work_the_lock,
};
