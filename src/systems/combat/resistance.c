#include "systems/combat/combat.h"
#include "systems/items/merits.h"

CAIRN_MAP(resistance_shares, cairn_name, float);

CAIRN_STRUCT(resistance_settings,
             (resistance_shares, against,
              "The share that it stops of each damage type: 1 is immunity, and below 0 a weakness.",
              .refers_to = "damage_types", CAIRN_RANGE(-100, 1)));

static void resist(cairn_self* self, cairn_damage_event* damage)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const resistance_settings* settings = grant.settings;
        const resistance_shares_entry* share =
            cairn_map_find(&settings->against, sizeof *share, damage->type.hash);
        if (share != NULL) {
            damage->amount = share->value < 1 ? damage->amount * (1 - share->value) : 0;
        }
    }
}

CAIRN_ON(cairn_damage_event, protect_itself)
{
    resist(self, event);
}

CAIRN_ON(cairn_damage_event, protect_its_wearer)
{
    if (cairn_is_worn(self)) {
        resist(self, event);
    }
}

CAIRN_ON(cairn_toughness_query, foretell)
{
    cairn_damage_event blow = {.amount = event->amount, .type = event->type, .delivery = CAIRN_DELIVERY_BLOW};
    resist(self, &blow);
    event->amount = blow.amount;
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const resistance_settings* settings = self->settings;
    for (uint32_t i = 0; i < settings->against.count; i++) {
        const resistance_shares_entry* share = &settings->against.items[i];
        cairn_add_merit(self, event, "merit.resists", share->value, "reading.share",
                        cairn_damage_type_title(self, share->key));
    }
}

const cairn_system_def cairn_resistance_system = {
    .name = "resistance",
    .help = "Scales damage of some types to the entity or its wearer, after any armor. Its grants add up.",
    .order = CAIRN_ORDER_RESIST,
    .settings = CAIRN_TYPE(resistance_settings),
    .own = CAIRN_HANDLERS(&protect_itself, &foretell, &tell_merits),
    .carried = CAIRN_HANDLERS(&protect_its_wearer),
};
