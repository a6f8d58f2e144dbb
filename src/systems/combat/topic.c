#define CAIRN_COMBAT_TABLES 1
#include "systems/standard.h"

const cairn_topic cairn_combat_topic = {
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_block_event), CAIRN_EVENT_DEF(cairn_blow_query),
                           CAIRN_EVENT_DEF(cairn_replenish_event), CAIRN_EVENT_DEF(cairn_gauges_query)),
};
