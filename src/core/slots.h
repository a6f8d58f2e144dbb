// Entities within entities. Items are named by index, and 0 ends a list.
#ifndef CAIRN_SRC_CORE_SLOTS_H
#define CAIRN_SRC_CORE_SLOTS_H

#include "core/world.h"

CAIRN_INLINE uint32_t cairn_first_item(const cairn_world* world, uint32_t holder)
{
    const bool holds = (cairn_record_at(world, holder)->flags & CAIRN_HOLDS_ITEMS) != 0;
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): whatever holds items has ties.
    return holds ? world->details.items[holder].ties->first_item : 0;
}

CAIRN_INLINE uint32_t cairn_next_item(const cairn_world* world, uint32_t item)
{
    return world->details.items[item].ties->next_item;
}

/// Whether the slot that holds an item passes this type of event on.
CAIRN_INLINE bool cairn_is_relayed_to(const cairn_world* world, uint32_t item, const cairn_event_type* event)
{
    const cairn_ties* ties = world->details.items[item].ties;
    const cairn_slot_def* slot = ties->slot->def;
    bool relays = slot->relays_all;
    for (uint32_t i = 0; !relays && slot->relays != NULL && slot->relays[i] != NULL; i++) {
        relays = slot->relays[i] == event->def;
    }
    return relays &&
           cairn_mask_has(cairn_record_at(world, ties->holder)->live, ties->slot->system->listing.rank);
}

/// Puts a loose item in a slot, if the rules of `cairn_attach` allow it. The request says who asked, and why.
void cairn_try_attach(cairn_world* world, uint32_t item, uint32_t holder, const cairn_slot_type* slot,
                      const cairn_request* request);

/// Puts a loose item last in a holder, with no checks. Both have ties.
void cairn_link_item(cairn_world* world, uint32_t item, uint32_t holder, const cairn_slot_type* slot);

/// Takes an item out of whatever holds it, if anything does. No hook runs.
void cairn_loosen(cairn_world* world, uint32_t item, cairn_event_id cause);

/// The same, after its `detaching` hooks.
void cairn_take_out(cairn_world* world, uint32_t item, cairn_event_id cause);

/// Empties the slots that a system gives a holder, into the same slots of `heir` unless that is 0.
void cairn_empty_slots(cairn_world* world, uint32_t holder, const cairn_system_type* system, uint32_t heir,
                       const cairn_request* request);

#endif
