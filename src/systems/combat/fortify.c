#include "systems/combat/combat.h"
#include "systems/items/merits.h"

CAIRN_STRUCT(fortify_settings, (cairn_name, gauge, "Which one.", .initial_text = "health"),
             (float, amount, "What it adds; negative for a curse.", .initial = 5, CAIRN_RANGE(-1e9, 1e9)));

static void enlarge(cairn_self* self, cairn_capacity_query* capacity)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const fortify_settings* settings = grant.settings;
        capacity->max += cairn_name_equals(capacity->gauge, settings->gauge) ? settings->amount : 0;
    }
}

CAIRN_ON(cairn_capacity_query, enlarge_its_own)
{
    enlarge(self, event);
}

CAIRN_ON(cairn_capacity_query, enlarge_its_wearers)
{
    if (cairn_is_worn(self)) {
        enlarge(self, event);
    }
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const fortify_settings* settings = self->settings;
    cairn_add_merit(self, event, "merit.fortifies", settings->amount, "reading.change", settings->gauge);
}

const cairn_system_def cairn_fortify_system = {
    .name = "fortify",
    .help = "Adds to the most health, stamina or sanity that the entity, or its wearer, can have.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(fortify_settings),
    .own = CAIRN_HANDLERS(&enlarge_its_own, &tell_merits),
    .carried = CAIRN_HANDLERS(&enlarge_its_wearers),
};
