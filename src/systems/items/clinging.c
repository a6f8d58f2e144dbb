#include "systems/items/berths.h"
#include "systems/items/topic.h"

CAIRN_ON(cairn_cling_query, hold_fast)
{
    event->clings = event->clings || cairn_is_in_use(self, cairn_entity_of(self));
}

const cairn_system_def cairn_clinging_system = {
    .name = "clinging",
    .help = "A curse: once the item is worn, wielded or fitted, it will not come off.",
    .order = CAIRN_ORDER_ABILITY,
    .own = CAIRN_HANDLERS(&hold_fast),
};
