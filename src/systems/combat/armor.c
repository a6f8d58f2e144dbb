#include "systems/combat/combat.h"
#include "systems/items/merits.h"

CAIRN_MAP(armor_soaks, cairn_name, float);

CAIRN_STRUCT(armor_settings,
             (float, soak, "What it takes off each hit, times the damage type's `armor`.", .initial = 1,
              .unit = "hp", CAIRN_RANGE(0, 1e9)),
             (armor_soaks, against, "What it takes off hits of these damage types instead.", .unit = "hp",
              .refers_to = "damage_types", CAIRN_RANGE(0, 1e9)));

static void soak(const cairn_self* self, cairn_damage_event* damage)
{
    const armor_settings* settings = self->settings;
    const armor_soaks_entry* special = cairn_map_find(&settings->against, sizeof *special, damage->type.hash);
    const cairn_damage_type* type = CAIRN_DEFINITION(self, cairn_damage_type, damage->type);
    const float usual = settings->soak * (type != NULL ? type->armor : 1);
    if (damage->delivery != CAIRN_DELIVERY_AILMENT) {
        damage->amount = cairn_max(0, damage->amount - (special != NULL ? special->value : usual));
    }
}

CAIRN_ON(cairn_damage_event, protect_itself)
{
    soak(self, event);
}

CAIRN_ON(cairn_damage_event, protect_its_wearer)
{
    if (cairn_is_worn(self)) {
        soak(self, event);
    }
}

CAIRN_ON(cairn_toughness_query, foretell)
{
    cairn_damage_event blow = {.amount = event->amount, .type = event->type, .delivery = CAIRN_DELIVERY_BLOW};
    soak(self, &blow);
    event->amount = blow.amount;
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const armor_settings* settings = self->settings;
    if (settings->soak > 0) {
        cairn_add_merit(self, event, "merit.armor", settings->soak, NULL, (cairn_name){0});
    }
    for (uint32_t i = 0; i < settings->against.count; i++) {
        const armor_soaks_entry* special = &settings->against.items[i];
        cairn_add_merit(self, event, "merit.armor_against", special->value, NULL,
                        cairn_damage_type_title(self, special->key));
    }
}

const cairn_system_def cairn_armor_system = {
    .name = "armor",
    .help = "Takes a flat amount off each hit on the entity or its wearer, but not off an ailment.",
    .order = CAIRN_ORDER_ARMOR,
    .settings = CAIRN_TYPE(armor_settings),
    .own = CAIRN_HANDLERS(&protect_itself, &foretell, &tell_merits),
    .carried = CAIRN_HANDLERS(&protect_its_wearer),
};
