// The list of this folder's systems.
#include "systems/standard.h"

const cairn_topic cairn_hearing_topic = {
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_hear_event), CAIRN_EVENT_DEF(cairn_muffling_query),
                           CAIRN_EVENT_DEF(cairn_noise_event), CAIRN_EVENT_DEF(cairn_tread_event)),
};
