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

const cairn_system_def cairn_bag_system = {
    .name = "bag",
    .help = "Lets an item hold others.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(bag_settings),
    .own = CAIRN_HANDLERS(&offer_room),
    .slots = CAIRN_SLOTS({SLOT, UINT32_MAX, .relays = CAIRN_STORE_RELAYS}),
};
