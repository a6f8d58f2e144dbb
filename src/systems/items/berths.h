// Where an item can go among all that an entity carries. It knows slots only by what `room` and `fit` answer,
// so a mod's slots work as the standard ones do.
#ifndef CAIRN_SRC_SYSTEMS_ITEMS_BERTHS_H
#define CAIRN_SRC_SYSTEMS_ITEMS_BERTHS_H

#include <cairn/systems.h>

typedef enum cairn_aim {
    CAIRN_AIM_CARRY, // Anywhere that is free; or, if a slot is named, in place of what is there.
    CAIRN_AIM_EQUIP, // Where it is of use, in place of what is there if need be.
    CAIRN_AIM_STORE, // Out of use.
} cairn_aim;

typedef struct cairn_errand {
    cairn_aim aim;
    cairn_entity item;
    cairn_berth only;     // Either part, if it is set, narrows the search.
    cairn_entity leaving; // Its weight is not counted, as it is moving too.
    cairn_entity carrier; // Whose slots are searched; null for the running instance's entity.
} cairn_errand;

/// The best slot of the carrier, or of anything in it. Its holder is null if there is none.
cairn_berth cairn_find_berth(cairn_self* self, cairn_errand errand);

/// Zeroed for a loose item.
cairn_berth cairn_berth_of(const cairn_world* world, cairn_entity item);

/// The item in a slot after this one; start and end with null.
cairn_entity cairn_next_in(const cairn_world* world, cairn_berth berth, cairn_entity after);

/// The first item in a slot if it has room for no more, or else null.
cairn_entity cairn_blocker_of(const cairn_world* world, cairn_berth berth);

cairn_room_query cairn_room_in(cairn_self* self, cairn_berth berth);

/// At any depth.
bool cairn_is_within(const cairn_world* world, cairn_entity item, cairn_entity holder);

/// Whether an item is held, and lies in no store at any depth.
bool cairn_is_in_use(cairn_self* self, cairn_entity item);

/// Whether an item is in a slot that it is made for, or is made for none and is in use.
bool cairn_is_equipped(cairn_self* self, cairn_entity item);

/// Kilograms, with all that it holds.
float cairn_weigh(cairn_self* self, cairn_entity entity);

#endif
