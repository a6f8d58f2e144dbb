#include "systems/effects/effects.h"
#include "systems/items/merits.h"

CAIRN_STRUCT(dose_settings, (cairn_name_list, effects, "What its user gains.", .refers_to = "effects"),
             (float, seconds, "How long those last; 0 for their own time.", .unit = "s", CAIRN_RANGE(0, 1e6)),
             (cairn_name_list, cures, "What its user loses.", .refers_to = "effects"),
             (float, damage, "What it takes from its user.", .unit = "hp", CAIRN_RANGE(0, 1e9)),
             (cairn_name, type, "Of that damage.", .refers_to = "damage_types"));

CAIRN_ON(cairn_used_event, administer)
{
    const dose_settings* settings = self->settings;
    for (uint32_t i = 0; i < settings->cures.count; i++) {
        CAIRN_SEND(self, event->user, cairn_cure_event, .effect = settings->cures.items[i]);
    }
    for (uint32_t i = 0; i < settings->effects.count; i++) {
        CAIRN_SEND(self, event->user, cairn_afflict_event, .effect = settings->effects.items[i],
                   .seconds = settings->seconds);
    }
    if (settings->damage > 0) {
        CAIRN_SEND(self, event->user, cairn_damage_event, .amount = settings->damage,
                   .weapon = cairn_entity_of(self), .type = settings->type,
                   .delivery = CAIRN_DELIVERY_AILMENT);
    }
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const dose_settings* settings = self->settings;
    for (uint32_t i = 0; i < settings->effects.count; i++) {
        cairn_add_effect_merit(self, event, "merit.gives", settings->effects.items[i]);
    }
    for (uint32_t i = 0; i < settings->cures.count; i++) {
        cairn_add_effect_merit(self, event, "merit.cures", settings->cures.items[i]);
    }
    if (settings->damage > 0) {
        CAIRN_APPEND(
            self, &event->merits,
            (cairn_merit){cairn_name_of("merit.hurts"), settings->damage, .better = CAIRN_LESS_IS_BETTER});
    }
}

const cairn_system_def cairn_dose_system = {
    .name = "dose",
    .help = "Afflicts, cures or hurts whoever uses the entity.",
    .order = CAIRN_ORDER_ABILITY + 20,
    .settings = CAIRN_TYPE(dose_settings),
    .own = CAIRN_HANDLERS(&administer, &tell_merits),
};
