#include "core/slots.h"

#include "core/commit.h"

static bool is_full(const cairn_world* world, uint32_t holder, const cairn_slot_type* slot)
{
    if (slot->def->capacity == UINT32_MAX) {
        return false;
    }
    uint32_t count = 0;
    for (uint32_t item = cairn_first_item(world, holder); item != 0; item = cairn_next_item(world, item)) {
        count += cairn_ties_at(world, item)->slot == slot ? 1 : 0;
    }
    return count >= slot->def->capacity;
}

static uint32_t levels_within(const cairn_world* world, uint32_t holder)
{
    uint32_t most = 0;
    for (uint32_t item = cairn_first_item(world, holder); item != 0; item = cairn_next_item(world, item)) {
        const uint32_t levels = 1 + levels_within(world, item);
        most = levels > most ? levels : most;
    }
    return most;
}

static void trace_slot(cairn_world* world, cairn_trace_kind kind, uint32_t item, cairn_event_id cause)
{
    if (cairn_is_tracing(world)) {
        const cairn_ties* ties = cairn_ties_at(world, item);
        cairn_trace_add(world, &(cairn_trace_record){.kind = kind,
                                                     .cause = cause,
                                                     .entity = cairn_handle_at(world, item),
                                                     .other = cairn_handle_at(world, ties->holder),
                                                     .name = ties->slot->name});
    }
}

void cairn_link_item(cairn_world* world, uint32_t item, uint32_t holder, const cairn_slot_type* slot)
{
    cairn_ties* ties = cairn_ties_at(world, item);
    cairn_ties* outer = cairn_ties_at(world, holder);
    ties->holder = holder;
    ties->slot = slot;
    ties->previous_item = outer->last_item;
    *(outer->last_item != 0 ? &cairn_ties_at(world, outer->last_item)->next_item : &outer->first_item) = item;
    outer->last_item = item;
    cairn_record_at(world, holder)->flags |= CAIRN_HOLDS_ITEMS;
}

void cairn_try_attach(cairn_world* world, uint32_t item, uint32_t holder, const cairn_slot_type* slot,
                      const cairn_request* request)
{
    if (cairn_holder_at(world, item) != 0 || !cairn_has_system(world, holder, slot->system) ||
        is_full(world, holder, slot)) {
        return;
    }
    uint32_t depth = levels_within(world, item);
    for (uint32_t outer = holder; outer != 0; outer = cairn_holder_at(world, outer)) {
        if (outer == item) {
            return;
        }
        depth++;
    }
    if (depth > world->limits.containment_depth) {
        cairn_note_fault(world, CAIRN_FAULT_HELD_TOO_DEEP, cairn_sender_of(world, request), slot->name.hash,
                         "put an entity in the slot '%s', past the limit of %u holders within holders",
                         slot->def->name, world->limits.containment_depth);
    } else if (cairn_need_ties(world, item) == NULL || cairn_need_ties(world, holder) == NULL) {
        cairn_note_no_memory(world, cairn_sender_of(world, request));
    } else {
        cairn_link_item(world, item, holder, slot);
        trace_slot(world, CAIRN_TRACE_ATTACHED, item, request->cause);
        cairn_run_hooks_of(world, item, CAIRN_HOOK_ATTACHED, request->cause);
    }
}

void cairn_loosen(cairn_world* world, uint32_t item, cairn_event_id cause)
{
    const uint32_t holder = cairn_holder_at(world, item);
    if (holder == 0) {
        return;
    }
    trace_slot(world, CAIRN_TRACE_DETACHED, item, cause);
    cairn_ties* ties = cairn_ties_at(world, item);
    cairn_ties* outer = cairn_ties_at(world, holder);
    *(ties->previous_item != 0 ? &cairn_ties_at(world, ties->previous_item)->next_item : &outer->first_item) =
        ties->next_item;
    *(ties->next_item != 0 ? &cairn_ties_at(world, ties->next_item)->previous_item : &outer->last_item) =
        ties->previous_item;
    if (outer->first_item == 0) {
        cairn_record_at(world, holder)->flags &= ~(uint32_t)CAIRN_HOLDS_ITEMS;
    }
    ties->holder = 0;
    ties->slot = NULL;
    ties->previous_item = 0;
    ties->next_item = 0;
}

void cairn_take_out(cairn_world* world, uint32_t item, cairn_event_id cause)
{
    if (cairn_holder_at(world, item) != 0) {
        cairn_start_early(world, item);
        cairn_run_hooks_of(world, item, CAIRN_HOOK_DETACHING, cause);
        cairn_loosen(world, item, cause);
    }
}

void cairn_empty_slots(cairn_world* world, uint32_t holder, const cairn_system_type* system, uint32_t heir,
                       const cairn_request* request)
{
    for (uint32_t item = cairn_first_item(world, holder); item != 0;) {
        const uint32_t next = cairn_next_item(world, item);
        const cairn_slot_type* slot = cairn_ties_at(world, item)->slot;
        if (slot->system == system) {
            cairn_take_out(world, item, request->cause);
            if (heir != 0) {
                cairn_try_attach(world, item, heir, slot, request);
            }
        }
        item = next;
    }
}
