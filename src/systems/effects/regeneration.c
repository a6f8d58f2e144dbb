#include "systems/effects/effects.h"

CAIRN_STRUCT(regeneration_settings, (cairn_name, gauge, "Which one it fills.", .initial_text = "health"),
             (float, amount, "How much it adds each time; negative to drain.", .initial = 1,
              CAIRN_RANGE(-1e9, 1e9)),
             (float, every, "How often.", .initial = 1, .unit = "s", CAIRN_RANGE(0.02, 3600)));

CAIRN_STRUCT(regeneration_state, (uint32_t, age, "How many frames it has run."));

CAIRN_TICK(mend)
{
    regeneration_state* state = self->state;
    state->age++;
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const regeneration_settings* settings = grant.settings;
        if (cairn_is_beat(state->age, settings->every)) {
            CAIRN_RAISE(self, cairn_replenish_event, .gauge = settings->gauge, .amount = settings->amount);
        }
    }
}

const cairn_system_def cairn_regeneration_system = {
    .name = "regeneration",
    .help = "Fills or drains a gauge, a little at a time. Its grants add up.",
    .order = CAIRN_ORDER_WALK + 50,
    .settings = CAIRN_TYPE(regeneration_settings),
    .state = CAIRN_TYPE(regeneration_state),
    .fleeting = true,
    .tick = mend,
};
