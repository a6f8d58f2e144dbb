#include "systems/awareness/awareness.h"
#include "systems/combat/combat.h"

CAIRN_STRUCT(unwary_settings, (float, blow, "Multiplies a blow.", .initial = 3, CAIRN_RANGE(0, 100)),
             (float, missile, "Multiplies a missile.", .initial = 1.5, CAIRN_RANGE(0, 100)));

CAIRN_ON(cairn_damage_event, be_caught_off_guard)
{
    const unwary_settings* settings = self->settings;
    // What comes from no direction, as from a trap, was not aimed at a weak spot.
    if (!cairn_damage_is_aimed(event) || cairn_vec2_is_zero(event->direction) ||
        cairn_entity_is_null(event->attacker)) {
        return;
    }
    const cairn_alertness alertness = cairn_own_awareness(self).alertness;
    if ((alertness == CAIRN_ALERTNESS_CALM || alertness == CAIRN_ALERTNESS_SUSPICIOUS) &&
        !cairn_activity_of(self, cairn_entity_of(self)).is_player) {
        event->amount *= event->delivery == CAIRN_DELIVERY_BLOW ? settings->blow : settings->missile;
    }
}

const cairn_system_def cairn_unwary_system = {
    .name = "unwary",
    .help = "Makes an attack hurt the entity more while it is calm, or only suspicious.",
    .order = CAIRN_ORDER_EVADE + 2,
    .settings = CAIRN_TYPE(unwary_settings),
    .own = CAIRN_HANDLERS(&be_caught_off_guard),
};
