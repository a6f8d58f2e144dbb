#include "systems/activity.h"
#include "systems/combat/combat.h"

static bool is_safe(cairn_self* self)
{
    const cairn_activity_query activity = cairn_activity_of(self, cairn_entity_of(self));
    const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, activity.move);
    return move != NULL && move->safe > 0 && activity.frames <= cairn_frames_in(move->safe);
}

CAIRN_ON(cairn_damage_event, slip_past)
{
    if (cairn_damage_is_aimed(event) && is_safe(self)) {
        cairn_cancel(self, "it was dodged");
    }
}

CAIRN_ON(cairn_safety_query, tell_if_safe)
{
    event->is_safe = event->is_safe || is_safe(self);
}

const cairn_system_def cairn_evasion_system = {
    .name = "evasion",
    .help = "Makes blows and missiles miss the entity during the safe part of its move.",
    .order = CAIRN_ORDER_EVADE,
    .own = CAIRN_HANDLERS(&slip_past, &tell_if_safe),
};
