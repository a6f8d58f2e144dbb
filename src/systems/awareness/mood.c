#include "systems/awareness/awareness.h"

CAIRN_STRUCT(mood_settings,
             (cairn_name, suspicious, "The aura that it has while suspicious.", .refers_to = "models"),
             (cairn_name, alert, "The one while it is alert.", .refers_to = "models"),
             (cairn_name, searching, "The one while it is searching.", .refers_to = "models"));

CAIRN_ON(cairn_appearance_query, show_sign)
{
    const mood_settings* settings = self->settings;
    const cairn_name signs[] = {[CAIRN_ALERTNESS_SUSPICIOUS] = settings->suspicious,
                                [CAIRN_ALERTNESS_ALERT] = settings->alert,
                                [CAIRN_ALERTNESS_SEARCHING] = settings->searching};
    const uint32_t alertness = cairn_own_awareness(self).alertness;
    if (cairn_name_is_empty(event->aura) && alertness < CAIRN_COUNT_OF(signs)) {
        event->aura = signs[alertness];
    }
}

const cairn_system_def cairn_mood_system = {
    .name = "mood",
    .help = "Shows how roused the entity is, by a sign, unless it has another aura.",
    .order = CAIRN_ORDER_PRESENT + 20,
    .settings = CAIRN_TYPE(mood_settings),
    .own = CAIRN_HANDLERS(&show_sign),
};
