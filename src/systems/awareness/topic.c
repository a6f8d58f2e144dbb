// The list of this folder's systems.
#define CAIRN_MIND_TABLES 1
#include "systems/standard.h"

const cairn_topic cairn_awareness_topic = {
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_allegiance_query), CAIRN_EVENT_DEF(cairn_awareness_query)),
};
