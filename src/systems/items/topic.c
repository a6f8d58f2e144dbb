#define CAIRN_ITEM_TABLES 1
#include "systems/standard.h"

const cairn_topic cairn_items_topic = {
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_take_event), CAIRN_EVENT_DEF(cairn_equip_event),
                           CAIRN_EVENT_DEF(cairn_drop_event), CAIRN_EVENT_DEF(cairn_throw_event),
                           CAIRN_EVENT_DEF(cairn_use_event), CAIRN_EVENT_DEF(cairn_used_event),
                           CAIRN_EVENT_DEF(cairn_spend_event), CAIRN_EVENT_DEF(cairn_supply_query),
                           CAIRN_EVENT_DEF(cairn_describe_query), CAIRN_EVENT_DEF(cairn_weight_query)),
};
