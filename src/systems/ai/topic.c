// The list of this folder's systems and leaves.
#define CAIRN_AI_TABLES 1
#include <cairn/systems/ai.h>

#include "systems/standard.h"

const cairn_topic cairn_ai_topic = {.events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_thoughts_query))};
