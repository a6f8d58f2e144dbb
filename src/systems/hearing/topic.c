// The list of this folder's systems.
#define CAIRN_HEARING_TABLES 1
#include "systems/hearing/audience.h"

const cairn_topic cairn_hearing_topic = {
    .systems = CAIRN_SYSTEMS(&cairn_clatter_system, &cairn_ears_system, &cairn_footsteps_system,
                             &cairn_gait_system, &cairn_hush_system),
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_hear_event), CAIRN_EVENT_DEF(cairn_muffling_query)),
    .resources = CAIRN_RESOURCES(&cairn_audience_resource),
};
