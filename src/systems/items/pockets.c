#include "systems/items/topic.h"

#define SLOT "pockets"

CAIRN_STRUCT(pockets_settings, (float, capacity, "The most that can be put in.", .initial = 12, .unit = "kg",
                                CAIRN_RANGE(0, 1e6)));

CAIRN_ON(cairn_room_query, offer_room)
{
    const pockets_settings* settings = self->settings;
    if (cairn_name_equals(event->slot, cairn_name_of(SLOT))) {
        event->use = CAIRN_SLOT_STORE;
        event->capacity = settings->capacity;
    }
}

const cairn_system_def cairn_pockets_system = {
    .name = "pockets",
    .help = "Lets the entity carry items that it is not using.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(pockets_settings),
    .own = CAIRN_HANDLERS(&offer_room),
    .slots = CAIRN_SLOTS({SLOT, UINT32_MAX, .relays = CAIRN_STORE_RELAYS}),
};
