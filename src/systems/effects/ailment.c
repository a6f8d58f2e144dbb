#include "systems/effects/effects.h"

#define SLOWEST_WALK 0.5F // Metres a second.

CAIRN_STRUCT(ailment_settings,
             (float, damage, "What it takes each time.", .initial = 1, .unit = "hp", CAIRN_RANGE(0, 1e9)),
             (cairn_name, type, "Of that damage.", .refers_to = "damage_types"),
             (float, every, "How often.", .initial = 1, .unit = "s", CAIRN_RANGE(0.02, 3600)),
             (float, moving, "How many times worse it is while the entity walks.", .initial = 1,
              CAIRN_RANGE(0, 100)));

CAIRN_STRUCT(ailment_state, (uint32_t, age, "How many frames it has run."));

static bool is_walking(cairn_self* self)
{
    cairn_motion_query motion = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_motion_query, &motion);
    return cairn_vec2_length(motion.velocity) >= SLOWEST_WALK;
}

CAIRN_TICK(gnaw)
{
    ailment_state* state = self->state;
    state->age++;
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const ailment_settings* settings = grant.settings;
        if (cairn_is_beat(state->age, settings->every)) {
            const bool is_an_effects = CAIRN_DEFINITION(self, cairn_effect_type, grant.source.name) != NULL;
            CAIRN_RAISE(self, cairn_damage_event,
                        .amount = settings->damage * (is_walking(self) ? settings->moving : 1),
                        .attacker = grant.source.entity, .type = settings->type,
                        .delivery = CAIRN_DELIVERY_AILMENT,
                        .effect = is_an_effects ? grant.source.name : (cairn_name){0});
        }
    }
}

const cairn_system_def cairn_ailment_system = {
    .name = "ailment",
    .help = "Hurts the entity from within, again and again. Its grants add up.",
    .order = CAIRN_ORDER_WALK + 50,
    .settings = CAIRN_TYPE(ailment_settings),
    .state = CAIRN_TYPE(ailment_state),
    .fleeting = true,
    .tick = gnaw,
};
