#include "systems/effects/effects.h"

CAIRN_STRUCT(lifesteal_settings,
             (float, share, "How much it gains of what it takes.", .initial = 0.25, CAIRN_RANGE(0, 100)));

CAIRN_ON(cairn_dealt_event, drink)
{
    if (event->delivery != CAIRN_DELIVERY_BLOW) {
        return;
    }
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const lifesteal_settings* settings = grant.settings;
        CAIRN_RAISE(self, cairn_replenish_event, .gauge = cairn_name_of("health"),
                    .amount = event->amount * settings->share);
    }
}

const cairn_system_def cairn_lifesteal_system = {
    .name = "lifesteal",
    .help = "Heals the entity by a share of the health that its blows take. Its grants add up.",
    .order = CAIRN_ORDER_HARM + 30,
    .settings = CAIRN_TYPE(lifesteal_settings),
    .own = CAIRN_HANDLERS(&drink),
};
