#define CAIRN_SHOOTING_TABLES 1
#include "systems/shooting/shooting.h"

const cairn_topic cairn_shooting_topic = {
    .systems = CAIRN_SYSTEMS(&cairn_projectile_system),
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_impact_event), CAIRN_EVENT_DEF(cairn_press_on_event),
                           CAIRN_EVENT_DEF(cairn_reload_event)),
};
