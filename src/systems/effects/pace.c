#include "systems/effects/effects.h"

CAIRN_STRUCT(pace_settings, (float, factor, "Multiplies its speed.", .initial = 1, CAIRN_RANGE(0, 8)));

CAIRN_ON(cairn_move_event, scale_pace)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const pace_settings* settings = grant.settings;
        cairn_scale_pace(event, settings->factor);
    }
}

const cairn_system_def cairn_pace_system = {
    .name = "pace",
    .help = "Makes the entity walk faster or slower. Its grants add up.",
    .order = CAIRN_ORDER_ABILITY + 90,
    .settings = CAIRN_TYPE(pace_settings),
    .own = CAIRN_HANDLERS(&scale_pace),
};
