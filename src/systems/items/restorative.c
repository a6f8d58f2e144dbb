#include "systems/items/topic.h"

CAIRN_MAP(dose_map, cairn_name, float);
CAIRN_STRUCT(restorative_settings,
             (dose_map, gauges, "How much it adds to each; a negative amount drains it."));

CAIRN_ON(cairn_used_event, restore)
{
    const restorative_settings* settings = self->settings;
    for (uint32_t i = 0; i < settings->gauges.count; i++) {
        const dose_map_entry* dose = &settings->gauges.items[i];
        CAIRN_SEND(self, event->user, cairn_replenish_event, .gauge = dose->key, .amount = dose->value);
    }
}

CAIRN_ON(cairn_remedy_query, tell_dose)
{
    const restorative_settings* settings = self->settings;
    for (uint32_t i = 0; i < settings->gauges.count; i++) {
        const dose_map_entry* dose = &settings->gauges.items[i];
        event->amount += cairn_name_equals(dose->key, event->gauge) ? dose->value : 0;
    }
}

const cairn_system_def cairn_restorative_system = {
    .name = "restorative",
    .help = "Replenishes the gauges of whoever uses the item.",
    .order = CAIRN_ORDER_ANIMATE,
    .settings = CAIRN_TYPE(restorative_settings),
    .own = CAIRN_HANDLERS(&restore, &tell_dose),
};
