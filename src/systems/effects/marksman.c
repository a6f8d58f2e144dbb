#include "systems/effects/effects.h"

CAIRN_STRUCT(marksman_settings,
             (float, spread, "The share that is added to a gun's spread: -0.5 halves it.",
              CAIRN_RANGE(-1, 100)),
             (float, range, "The share that is added to its range.", CAIRN_RANGE(-1, 100)));

CAIRN_ON(cairn_aim_query, take_aim)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const marksman_settings* settings = grant.settings;
        event->tuning.boost.spread += (double)settings->spread;
        event->tuning.boost.range += (double)settings->range;
    }
}

const cairn_system_def cairn_marksman_system = {
    .name = "marksman",
    .help = "Makes the entity shoot better or worse, whatever the gun. Its grants add up.",
    .order = CAIRN_ORDER_ABILITY + 90,
    .settings = CAIRN_TYPE(marksman_settings),
    .own = CAIRN_HANDLERS(&take_aim),
};
