// The list of this folder's systems.
#define CAIRN_SENSE_TABLES 1
#include "systems/standard.h"

const cairn_topic cairn_sight_topic = {
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_sight_query), CAIRN_EVENT_DEF(cairn_stature_query)),
};
