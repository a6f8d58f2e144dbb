// A handler is quick once it has its instance's state, and slow to find it. So a slice of deliveries either
// comes with a guess at its rows, which the handler's loop checks one by one, or has its states fetched into
// the cache beforehand. Neither changes what any handler is given.
#include "core/slices.h"

#include "core/store.h"

enum {
    // Callbacks take this many instances at a time, so that what they raise is routed while still in cache.
    SLICE_SIZE = 1024,
    SMALLEST_PLAN = 16,    // Deliveries.
    CACHED_BYTES = 262144, // A store with no more state than this is likely to be in the cache.
    WORTH_A_FLUSH = 4096,  // Bytes of events.
};

static uint32_t row_of(const cairn_world* world, const cairn_store* store, uint32_t delivery)
{
    return *cairn_store_row(store, cairn_envelope_of_delivery(world, store, delivery)->target);
}

// In a store too large for the cache, each delivery waits for its envelope, then its row, then its state.
// This short loop has many under way at once, where a handler's would have few. It must be inlined, since gcc
// takes a function that only prefetches for one that does nothing.
CAIRN_INLINE void prefetch_states(const cairn_world* world, const cairn_store* store, uint32_t first,
                                  uint32_t end)
{
    for (uint32_t i = first; i < end; i++) {
        __builtin_prefetch(cairn_store_state(store, row_of(world, store, i)));
    }
}

// What a tick raises on every instance arrives in the order of the rows, as long as the two systems have the
// same entities. The first and last deliveries are taken as a sign of that.
static void guess_rows(const cairn_world* world, const cairn_store* store, cairn_batch* batch)
{
    const uint32_t first_row = row_of(world, store, batch->first);
    const uint32_t last_row = row_of(world, store, batch->end - 1);
    batch->seems_in_order = last_row > first_row && last_row - first_row == batch->end - 1 - batch->first;
    batch->row_offset = first_row - batch->first;
}

// Chooses how a slice of a run of deliveries will find its states.
static void plan_deliveries(const cairn_world* world, const cairn_store* store, const cairn_batch* run,
                            cairn_batch* slice)
{
    slice->seems_in_order = run->seems_in_order;
    slice->row_offset = run->row_offset;
    if (!slice->seems_in_order && slice->end - slice->first < run->end - run->first) {
        guess_rows(world, store, slice);
    }
    if (!slice->seems_in_order && (uint64_t)store->count * store->columns.state_size > CACHED_BYTES) {
        prefetch_states(world, store, slice->first, slice->end);
    }
}

// A flush has a cost of its own, so what a slice raised waits for the next one's if it is little, and no
// trace would show the difference.
void cairn_run_in_slices(cairn_call* call, const cairn_store* store, cairn_batch_callback* callback,
                         uint32_t first, uint32_t end)
{
    cairn_batch whole = cairn_batch_for(call, store, first, end);
    const bool is_planned = call->event != NULL && end - first >= SMALLEST_PLAN;
    if (is_planned) {
        guess_rows(call->world, store, &whole);
    }
    while (first < end) {
        cairn_batch slice =
            cairn_batch_for(call, store, first, end - first > SLICE_SIZE ? first + SLICE_SIZE : end);
        if (is_planned) {
            plan_deliveries(call->world, store, &whole, &slice);
        }
        callback(&slice);
        first = slice.end;
        if (first == end || cairn_lane_size(call->lane) >= WORTH_A_FLUSH || cairn_is_tracing(call->world)) {
            cairn_flush_call(call);
        }
    }
}
