// Looking over what an entity carries, from outside it. The HUD and the autopilot both do.
#ifndef CAIRN_SRC_GAME_CARRYING_H
#define CAIRN_SRC_GAME_CARRYING_H

#include <cairn/systems.h>

/// All that an entity carries at any depth, each holder before what it holds; start and end with null.
cairn_entity cairn_next_carried(const cairn_world* world, cairn_entity carrier, cairn_entity after);

/// Where an item is held.
cairn_berth cairn_berth_of_item(const cairn_world* world, cairn_entity item);

/// The first item in a slot, or null.
cairn_entity cairn_occupant_of(const cairn_world* world, cairn_berth berth);

cairn_slot_use cairn_use_of_berth(cairn_self* host, cairn_berth berth);

/// Of the slots of the carrier and of what it has in use, the one that an item is best made for. The holder
/// is null if it is made for none.
cairn_berth cairn_berth_made_for(cairn_self* host, cairn_entity carrier, cairn_entity item);

/// Whether a system of the entity's would hear an event that was sent to it.
bool cairn_would_hear(const cairn_world* world, cairn_entity entity, const cairn_event_def* event);

#endif
