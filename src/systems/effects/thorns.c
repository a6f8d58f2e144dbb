#include "systems/effects/effects.h"

CAIRN_STRUCT(thorns_settings,
             (float, damage, "What it takes from whoever strikes it.", .initial = 2, .unit = "hp",
              CAIRN_RANGE(0, 1e9)),
             (cairn_name, type, "Of that damage.", .initial_text = "pierce", .refers_to = "damage_types"),
             (cairn_name, effect, "What it inflicts if it hurts, if anything.", .refers_to = "effects"));

// Only a blow is answered, and the answer is no blow, so two who have thorns cannot go on for ever.
CAIRN_ON(cairn_damage_event, prick)
{
    const cairn_entity me = cairn_entity_of(self);
    if (event->delivery != CAIRN_DELIVERY_BLOW || cairn_entity_is_null(event->attacker) ||
        cairn_entity_equals(event->attacker, me)) {
        return;
    }
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const thorns_settings* settings = grant.settings;
        CAIRN_SEND(self, event->attacker, cairn_damage_event, .amount = settings->damage,
                   .direction = cairn_vec2_scale(event->direction, -1), .attacker = me,
                   .type = settings->type, .delivery = CAIRN_DELIVERY_BLAST, .effect = settings->effect);
    }
}

const cairn_system_def cairn_thorns_system = {
    .name = "thorns",
    .help = "Hurts whoever lands a blow on the entity. Its grants add up.",
    .order = CAIRN_ORDER_HARM + 20,
    .settings = CAIRN_TYPE(thorns_settings),
    .own = CAIRN_HANDLERS(&prick),
};
