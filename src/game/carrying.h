// Looking over what an entity carries, from outside it. The HUD and the autopilot both do.
#ifndef CAIRN_SRC_GAME_CARRYING_H
#define CAIRN_SRC_GAME_CARRYING_H

#include "systems/items/berths.h"

/// All that an entity carries at any depth, each holder before what it holds; start and end with null.
cairn_entity cairn_next_carried(const cairn_world* world, cairn_entity carrier, cairn_entity after);

/// Where an `equip` would put an item that is not equipped. The holder is null if it would be refused.
cairn_berth cairn_berth_to_equip(cairn_self* host, cairn_entity carrier, cairn_entity item);

/// Whether a `take` would find a place for an item.
bool cairn_has_room_for(cairn_self* host, cairn_entity carrier, cairn_entity item);

/// Whether a system of the entity's would hear an event that was sent to it.
bool cairn_would_hear(const cairn_world* world, cairn_entity entity, const cairn_event_def* event);

#endif
