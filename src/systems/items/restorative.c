#include "systems/items/merits.h"
#include "systems/items/topic.h"

#define FULL_SHARE 0.995F // Of a gauge. A burning lantern is never quite full.

CAIRN_MAP(dose_map, cairn_name, float);
CAIRN_STRUCT(restorative_settings,
             (dose_map, gauges, "How much it adds to each; a negative amount drains it."),
             (bool, when_full, "It can be used when all that it fills is full, for what else it does."));

// What the doses would do to one user.
typedef struct prognosis {
    bool has_gauge; // They have a gauge that it names.
    bool fills;     // It adds to a gauge of theirs.
    bool has_room;  // One of those is not full.
} prognosis;

static prognosis examine(cairn_self* self, cairn_entity user, const dose_map* doses)
{
    cairn_gauges_query all = {0};
    CAIRN_ASK(self, user, cairn_gauges_query, &all);
    prognosis found = {0};
    for (uint32_t i = 0; i < all.gauges.count; i++) {
        const cairn_gauge* gauge = &all.gauges.items[i];
        for (uint32_t k = 0; k < doses->count; k++) {
            if (cairn_name_equals(gauge->name, doses->items[k].key)) {
                const bool fills = doses->items[k].value > 0;
                found.has_gauge = true;
                found.fills = found.fills || fills;
                found.has_room = found.has_room || (fills && gauge->value < gauge->max * FULL_SHARE);
            }
        }
    }
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_gauges_query), &all);
    return found;
}

static void refuse(cairn_self* self, cairn_entity user, const char* text)
{
    CAIRN_SEND(self, user, cairn_tell_event, .text = cairn_name_of(text), .tone = CAIRN_TONE_WARNING);
    cairn_cancel(self, "there is nothing for it to fill");
}

CAIRN_ON(cairn_used_event, restore)
{
    const restorative_settings* settings = self->settings;
    const prognosis found = examine(self, event->user, &settings->gauges);
    if (settings->gauges.count > 0 && !found.has_gauge) {
        refuse(self, event->user, "log.no_use");
        return;
    }
    if (found.fills && !found.has_room && !settings->when_full) {
        refuse(self, event->user, "log.no_need");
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
    .help = "Replenishes the gauges of whoever uses the item. One who lacks them, or is full, cannot.",
    .order = CAIRN_ORDER_ABILITY + 10, // It may refuse, so it comes before what else a use does.
    .settings = CAIRN_TYPE(restorative_settings),
    .own = CAIRN_HANDLERS(&restore, &tell_dose, &tell_merits),
};
