#include "systems/effects/effects.h"

CAIRN_STRUCT(might_settings,
             (float, damage, "Multiplies what its blows take.", .initial = 1, CAIRN_RANGE(0, 100)),
             (float, force, "Multiplies how far they knock back.", .initial = 1, CAIRN_RANGE(0, 100)));

CAIRN_ON(cairn_blow_query, put_weight_behind_it)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const might_settings* settings = grant.settings;
        event->damage *= settings->damage;
        event->force *= settings->force;
    }
}

const cairn_system_def cairn_might_system = {
    .name = "might",
    .help = "Makes the entity's blows heavier or lighter, whatever it wields. Its grants add up.",
    .order = CAIRN_ORDER_ABILITY + 90,
    .settings = CAIRN_TYPE(might_settings),
    .own = CAIRN_HANDLERS(&put_weight_behind_it),
};
