#include "base/value.h"
#include "systems/effects/effects.h"

CAIRN_STRUCT(immunity_settings,
             (cairn_name_list, to, "The effects that it cannot gain.", .refers_to = "effects"));

CAIRN_ON(cairn_afflict_event, shrug_off)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const immunity_settings* settings = grant.settings;
        if (cairn_is_listed(&settings->to, event->effect)) {
            cairn_cancel(self, "it is immune");
            return;
        }
    }
}

const cairn_system_def cairn_immunity_system = {
    .name = "immunity",
    .help = "Keeps the entity from gaining certain effects. Its grants add up.",
    .order = CAIRN_ORDER_PROTECT,
    .settings = CAIRN_TYPE(immunity_settings),
    .own = CAIRN_HANDLERS(&shrug_off),
};
