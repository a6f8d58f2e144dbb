#include "systems/places/companions.h"
#include "systems/standard.h"

CAIRN_STRUCT(portal_settings, (cairn_name, level, "Which level it leads to.", .refers_to = "levels"),
             (uint32_t, depth, "Which floor of that level.", .initial = 1,
              CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)),
             (int32_t, deeper, "How many floors down it leads from this one, in place of `depth`.",
              CAIRN_RANGE(-(double)CAIRN_MAX_LEVEL_DEPTH, CAIRN_MAX_LEVEL_DEPTH)),
             (bool, back, "It leads back to where the player came here from."));

CAIRN_ON(cairn_approach_event, carry_off)
{
    const portal_settings* settings = self->settings;
    if (!event->was_there) {
        CAIRN_SEND(self, event->visitor, cairn_travel_event, .level = settings->level,
                   .depth = settings->depth, .deeper = settings->deeper, .back = settings->back);
    }
}

const cairn_system_def cairn_portal_system = {
    .name = "portal",
    .help = "Takes whoever walks up to it to another level or floor. It needs a sensor.",
    .order = CAIRN_ORDER_ABILITY + 30,
    .settings = CAIRN_TYPE(portal_settings),
    .own = CAIRN_HANDLERS(&carry_off),
};

cairn_status cairn_check_portal(const cairn_check* check)
{
    const cairn_preset_system* portal =
        cairn_preset_find_system(check->value, cairn_name_of(cairn_portal_system.name));
    if (portal == NULL) {
        return CAIRN_OK;
    }
    const portal_settings* settings = portal->settings;
    const uint32_t ways = (cairn_name_is_empty(settings->level) ? 0U : 1U) +
                          (settings->deeper != 0 ? 1U : 0U) + (settings->back ? 1U : 0U);
    if (ways != 1) {
        cairn_check_error(check, portal, "a portal needs exactly one of 'level', 'deeper' and 'back'");
    }
    cairn_check_sensed(check, portal, "portal");
    return CAIRN_OK;
}
