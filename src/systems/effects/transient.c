#include "systems/effects/effects.h"

CAIRN_STRUCT(transient_settings,
             (float, seconds, "How long it lasts.", .initial = 0.5, .unit = "s", CAIRN_RANGE(0.02, 1e6)),
             (cairn_name, clip, "Its model's clip to play in that time, if any."));

CAIRN_STRUCT(transient_state, (uint32_t, age, "How many frames it has lasted."));

static float share_spent(const cairn_self* self, float blend)
{
    const transient_settings* settings = self->settings;
    const transient_state* state = self->state;
    return cairn_min(((float)state->age + blend) * CAIRN_FRAME_SECONDS / settings->seconds, 1);
}

CAIRN_TICK(dwindle)
{
    const transient_settings* settings = self->settings;
    transient_state* state = self->state;
    if (++state->age >= cairn_frames_in(settings->seconds)) {
        cairn_perish(self, (cairn_entity){0});
    }
}

CAIRN_ON(cairn_appearance_query, play_out)
{
    const transient_settings* settings = self->settings;
    if (!cairn_name_is_empty(settings->clip)) {
        event->clip = settings->clip;
        event->clip_phase = share_spent(self, event->blend);
    }
}

CAIRN_ON(cairn_glow_query, die_down)
{
    event->intensity *= 1 - share_spent(self, 0);
}

const cairn_system_def cairn_transient_system = {
    .name = "transient",
    .help = "Makes the entity die after a time, in which its light dies down.",
    .order = CAIRN_ORDER_PRESENT + 10,
    .settings = CAIRN_TYPE(transient_settings),
    .state = CAIRN_TYPE(transient_state),
    .own = CAIRN_HANDLERS(&play_out, &die_down),
    .tick = dwindle,
};
