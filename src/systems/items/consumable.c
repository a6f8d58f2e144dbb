#include "systems/items/topic.h"

CAIRN_ON(cairn_used_event, be_used_up)
{
    CAIRN_RAISE(self, cairn_spend_event, .count = 1);
}

const cairn_system_def cairn_consumable_system = {
    .name = "consumable",
    .help = "Spends one of the item's stack each time that it is used.",
    .order = CAIRN_ORDER_WALK - 1, // A use that any earlier system cancels costs nothing.
    .own = CAIRN_HANDLERS(&be_used_up),
};
