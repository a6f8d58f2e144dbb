#include "systems/combat/combat.h"

CAIRN_ON(cairn_damage_event, slip_past)
{
    cairn_activity_query activity = {0};
    if (!cairn_damage_is_aimed(event) ||
        !CAIRN_ASK(self, cairn_entity_of(self), cairn_activity_query, &activity)) {
        return;
    }
    const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, activity.move);
    if (move != NULL && move->safe > 0 && activity.frames <= cairn_frames_in(move->safe)) {
        cairn_cancel(self, "it was dodged");
    }
}

const cairn_system_def cairn_evasion_system = {
    .name = "evasion",
    .help = "Makes blows and missiles miss the entity during the safe part of its move.",
    .order = CAIRN_ORDER_EVADE,
    .own = CAIRN_HANDLERS(&slip_past),
};
