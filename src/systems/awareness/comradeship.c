#include "systems/awareness/awareness.h"
#include "systems/combat/combat.h"

CAIRN_ON(cairn_damage_event, be_spared)
{
    if (event->delivery != CAIRN_DELIVERY_BLOW) {
        return;
    }
    const cairn_entity me = cairn_entity_of(self);
    const cairn_outlook theirs = cairn_outlook_of(self, event->attacker);
    if (cairn_regard_for(&theirs, me, cairn_faction_of(self, me)) == CAIRN_HELPS &&
        !cairn_activity_of(self, event->attacker).is_player) {
        cairn_cancel(self, "a friend meant it for another");
    }
}

const cairn_system_def cairn_comradeship_system = {
    .name = "comradeship",
    .help = "Makes the blows of friends miss the entity, unless the player deals them.",
    .order = CAIRN_ORDER_EVADE,
    .own = CAIRN_HANDLERS(&be_spared),
};
