// Deciding what comes of a wish to move an item. Each function is for a handler, and cancels its event, with
// the reason, when it refuses. The item itself does the moving, on `transfer`, so of two who want it one
// wins.
#ifndef CAIRN_SRC_SYSTEMS_ITEMS_HANDLING_H
#define CAIRN_SRC_SYSTEMS_ITEMS_HANDLING_H

#include "systems/items/berths.h"

#define CAIRN_USUAL_REACH 1.6 // Metres.

/// Slots change only when a frame ends, so a second deed in it would be planned on stale facts. This puts the
/// event off to the next frame and returns false, unless this frame is after `*busy_until`.
bool cairn_take_turn(cairn_self* self, int64_t* busy_until, const cairn_event_def* event, const void* fields);

/// The nearest loose item within `reach` metres that no wall hides, or null. It cancels nothing.
cairn_entity cairn_nearest_item(cairn_self* self, float reach);

/// How many are in an item's stack; 0 for anything else.
uint32_t cairn_count_stack(cairn_self* self, cairn_entity item);

bool cairn_check_carried(cairn_self* self, cairn_entity item);

/// Whether an item is carried, and will leave its slot.
bool cairn_check_removable(cairn_self* self, cairn_entity item);

void cairn_take_item(cairn_self* self, const cairn_take_event* take, float reach);
void cairn_equip_item(cairn_self* self, cairn_entity item, float reach);

#endif
