#include "base/value.h"
#include "systems/effects/effects.h"

CAIRN_STRUCT(tinder_settings,
             (cairn_name_list, sparks, "The types of damage that set it off.", .refers_to = "damage_types"),
             (cairn_name, effect, "What it then gains.", .refers_to = "effects", .required = true));

// An ailment is no spark, or a fire would feed on its own damage for ever.
CAIRN_ON(cairn_damage_event, catch_a_spark)
{
    if (!(event->amount > 0) || event->delivery == CAIRN_DELIVERY_AILMENT) {
        return;
    }
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const tinder_settings* settings = grant.settings;
        if (cairn_is_listed(&settings->sparks, event->type)) {
            CAIRN_RAISE(self, cairn_afflict_event, .effect = settings->effect, .source = event->attacker);
        }
    }
}

const cairn_system_def cairn_tinder_system = {
    .name = "tinder",
    .help = "Gives the entity an effect when certain types of damage hurt it. Its grants add up.",
    .order = CAIRN_ORDER_HARM + 20,
    .settings = CAIRN_TYPE(tinder_settings),
    .own = CAIRN_HANDLERS(&catch_a_spark),
};
