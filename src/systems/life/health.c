#include "systems/standard.h"

#define FLASH_SECONDS 0.25F

CAIRN_STRUCT(health_settings,
             (float, max, "What it has when unhurt.", .initial = 10, .unit = "hp", CAIRN_RANGE(0.001, 1e9)));

CAIRN_STRUCT(health_state, (float, lost, "What damage has taken.", .unit = "hp"),
             (bool, is_dead, "It has died, so further blows do nothing."),
             (int64_t, hurt_in, "The frame in which it was last hurt, or 0."));

static float what_is_left(const cairn_self* self)
{
    const health_settings* settings = self->settings;
    const health_state* state = self->state;
    return cairn_max(0, settings->max - state->lost);
}

CAIRN_ON(cairn_damage_event, take_damage)
{
    health_state* state = self->state;
    if (state->is_dead || !(event->amount > 0)) {
        return;
    }
    state->lost += event->amount;
    state->hurt_in = (int64_t)cairn_world_frame(cairn_world_of(self));
    if (what_is_left(self) == 0) {
        state->is_dead = true;
        CAIRN_RAISE(self, cairn_died_event, .killer = event->attacker);
        cairn_detach_all(self, cairn_entity_of(self));
        cairn_destroy(self, cairn_entity_of(self));
    }
}

CAIRN_ON(cairn_vitals_query, tell_vitals)
{
    const health_settings* settings = self->settings;
    event->health = what_is_left(self);
    event->max_health = settings->max;
}

CAIRN_ON(cairn_appearance_query, show_flash)
{
    const health_state* state = self->state;
    const float frames_since =
        (float)((int64_t)cairn_world_frame(cairn_world_of(self)) - state->hurt_in) + event->blend;
    event->hurt =
        state->hurt_in > 0 ? cairn_max(0, 1 - frames_since * CAIRN_FRAME_SECONDS / FLASH_SECONDS) : 0;
}

const cairn_system_def cairn_health_system = {
    .name = "health",
    .help = "Lets the entity be hurt, and die.",
    .order = CAIRN_ORDER_HARM,
    .settings = CAIRN_TYPE(health_settings),
    .state = CAIRN_TYPE(health_state),
    .own = CAIRN_HANDLERS(&take_damage, &tell_vitals, &show_flash),

};
