// Calling a system on many of its instances at a time.
#ifndef CAIRN_SRC_CORE_SLICES_H
#define CAIRN_SRC_CORE_SLICES_H

#include "core/events.h"

CAIRN_INLINE cairn_batch cairn_batch_for(cairn_call* call, const cairn_store* store, uint32_t first,
                                         uint32_t end)
{
    return (cairn_batch){.columns = store->columns,
                         .outbox = &call->lane->outbox,
                         .events = call->world->events.items,
                         .deliveries = store->inbox.items,
                         .first = first,
                         .end = end,
                         .call = call};
}

/// Routes what a call has raised so far.
CAIRN_INLINE void cairn_flush_call(const cairn_call* call)
{
    if (call->lane->runs.count > 0) {
        cairn_lane_flush(call->world, call->lane, call->system);
    }
}

CAIRN_INLINE cairn_envelope* cairn_envelope_of_delivery(const cairn_world* world, const cairn_store* store,
                                                        uint32_t index)
{
    return (cairn_envelope*)(void*)(world->events.items + store->inbox.items[index]);
}

/// Runs a handler on some deliveries, or a tick on some rows, and routes what it raises.
void cairn_run_in_slices(cairn_call* call, const cairn_store* store, cairn_batch_callback* callback,
                         uint32_t first, uint32_t end);

#endif
