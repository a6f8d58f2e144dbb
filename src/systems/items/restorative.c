#include "systems/items/merits.h"
#include "systems/items/topic.h"

CAIRN_MAP(dose_map, cairn_name, float);
CAIRN_STRUCT(restorative_settings,
             (dose_map, gauges, "How much it adds to each; a negative amount drains it."));

static bool has_any_gauge(cairn_self* self, cairn_entity user, const dose_map* doses)
{
    cairn_gauges_query all = {0};
    CAIRN_ASK(self, user, cairn_gauges_query, &all);
    bool has_one = false;
    for (uint32_t i = 0; i < all.gauges.count; i++) {
        for (uint32_t k = 0; k < doses->count; k++) {
            has_one = has_one || cairn_name_equals(all.gauges.items[i].name, doses->items[k].key);
        }
    }
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_gauges_query), &all);
    return has_one;
}

CAIRN_ON(cairn_used_event, restore)
{
    const restorative_settings* settings = self->settings;
    if (settings->gauges.count > 0 && !has_any_gauge(self, event->user, &settings->gauges)) {
        CAIRN_SEND(self, event->user, cairn_tell_event, .text = cairn_name_of("log.no_use"),
                   .tone = CAIRN_TONE_WARNING);
        cairn_cancel(self, "there is nothing for it to fill");
        return;
    }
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

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const restorative_settings* settings = self->settings;
    for (uint32_t i = 0; i < settings->gauges.count; i++) {
        const dose_map_entry* dose = &settings->gauges.items[i];
        cairn_add_merit(self, event, "merit.restores", dose->value, "reading.change", dose->key);
    }
}

const cairn_system_def cairn_restorative_system = {
    .name = "restorative",
    .help = "Replenishes the gauges of whoever uses the item. One who has none of them cannot.",
    .order = CAIRN_ORDER_ABILITY + 10, // It may refuse, so it comes before what else a use does.
    .settings = CAIRN_TYPE(restorative_settings),
    .own = CAIRN_HANDLERS(&restore, &tell_dose, &tell_merits),
};
