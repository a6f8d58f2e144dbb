#include "systems/items/merits.h"
#include "systems/items/topic.h"

#define SLOT "contents"

CAIRN_STRUCT(bag_settings, (float, capacity, "The most that can be put in.", .initial = 10, .unit = "kg",
                            CAIRN_RANGE(0, 1e6)));

CAIRN_ON(cairn_room_query, offer_room)
{
    const bag_settings* settings = self->settings;
    if (cairn_name_equals(event->slot, cairn_name_of(SLOT))) {
        event->use = CAIRN_SLOT_STORE;
        event->capacity = settings->capacity;
    }
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const bag_settings* settings = self->settings;
    cairn_add_merit(self, event, "merit.holds", settings->capacity, "hud.kilograms", (cairn_name){0});
}

const cairn_system_def cairn_bag_system = {
    .name = "bag",
    .help = "Lets an item hold others.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(bag_settings),
    .own = CAIRN_HANDLERS(&offer_room, &tell_merits),
    .slots = CAIRN_SLOTS({SLOT, UINT32_MAX, .relays = CAIRN_STORE_RELAYS}),
};
