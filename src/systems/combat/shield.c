#include "systems/combat/combat.h"
#include "systems/items/merits.h"

CAIRN_STRUCT(shield_settings,
             (float, arc, "How wide it covers.", .initial = 160, .unit = "degrees", CAIRN_RANGE(0, 360)),
             (float, share, "How much of a blow it stops.", .initial = 1, CAIRN_RANGE(0, 1)),
             (float, cost, "The stamina that it takes for each hit point of a blow.", .initial = 2,
              CAIRN_RANGE(0, 1e6)),
             (float, parry, "What it adds to the time in which a guard parries.", .unit = "s",
              CAIRN_RANGE(-10, 10)),
             (cairn_name, slot, "Where it must be held.", .initial_text = "left_hand"));

CAIRN_ON(cairn_guard_query, improve_guard)
{
    const shield_settings* settings = self->settings;
    if (cairn_is_in_slot(self, settings->slot)) {
        event->arc = cairn_max(event->arc, settings->arc);
        event->share = cairn_max(event->share, settings->share);
        event->cost = cairn_min(event->cost, settings->cost);
        event->parry += settings->parry;
    }
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const shield_settings* settings = self->settings;
    cairn_add_merit(self, event, "merit.stops", settings->share, "reading.share", (cairn_name){0});
    cairn_add_merit(self, event, "merit.covers", settings->arc, "reading.degrees", (cairn_name){0});
    cairn_add_merit(self, event, "merit.parry", settings->parry, "reading.seconds", (cairn_name){0});
    CAIRN_APPEND(
        self, &event->merits,
        (cairn_merit){cairn_name_of("merit.effort"), settings->cost, .better = CAIRN_LESS_IS_BETTER});
}

const cairn_system_def cairn_shield_system = {
    .name = "shield",
    .help = "Improves the guard of whoever bears the entity.",
    .order = CAIRN_ORDER_ANIMATE + 20,
    .settings = CAIRN_TYPE(shield_settings),
    .own = CAIRN_HANDLERS(&tell_merits),
    .carried = CAIRN_HANDLERS(&improve_guard),
};
