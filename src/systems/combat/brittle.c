#include "systems/combat/combat.h"

CAIRN_STRUCT(brittle_settings, (uint32_t, hits, "How many it can take.", .initial = 1, CAIRN_RANGE(1, 1e9)));

CAIRN_STRUCT(brittle_state, (uint32_t, taken, "How many it has taken."),
             (bool, has_shattered, "Further hits in its last frame do nothing."));

CAIRN_ON(cairn_damage_event, crack)
{
    const brittle_settings* settings = self->settings;
    brittle_state* state = self->state;
    if (!state->has_shattered && event->amount > 0 && event->delivery != CAIRN_DELIVERY_AILMENT &&
        cairn_is_worn(self) && ++state->taken >= settings->hits) {
        state->has_shattered = true;
        cairn_perish(self, (cairn_entity){0});
    }
}

const cairn_system_def cairn_brittle_system = {
    .name = "brittle",
    .help = "Shatters the entity once its wearer has been hit so many times.",
    .order = CAIRN_ORDER_ARMOR - 1,
    .settings = CAIRN_TYPE(brittle_settings),
    .state = CAIRN_TYPE(brittle_state),
    .carried = CAIRN_HANDLERS(&crack),
};
