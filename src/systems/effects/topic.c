#define CAIRN_EFFECT_TABLES 1
#include "systems/standard.h"

const cairn_topic cairn_effects_topic = {
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_afflict_event), CAIRN_EVENT_DEF(cairn_cure_event),
                           CAIRN_EVENT_DEF(cairn_conditions_query)),
};
