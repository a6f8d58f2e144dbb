#define CAIRN_SHOOTING_TABLES 1
#include "systems/standard.h"

const cairn_topic cairn_shooting_topic = {
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_launch_event), CAIRN_EVENT_DEF(cairn_impact_event),
                           CAIRN_EVENT_DEF(cairn_press_on_event), CAIRN_EVENT_DEF(cairn_reload_event)),
};
