// One frame: each system in turn takes its events, and then ticks.
#include "core/commit.h"
#include "core/events.h"
#include "core/slices.h"
#include "core/store.h"
#include "core/tools.h"
#include "core/watch.h"

enum {
    LARGE_QUEUE = 65536, // Requests.
    SPARSE_QUEUE = 16,   // A queue is sparse when a frame fills less than one part in this many.
};

// A value as it was before a callback. A null `type` watches nothing.
typedef struct watch {
    const cairn_type* type;
    void* value;
    void* before;
} watch;

static watch start_watch(cairn_world* world, const cairn_type* type, void* value, void* room)
{
    if (type != NULL && !cairn_value_copy(world->heap, type, room, value)) {
        cairn_value_free(world->heap, type, room);
        type = NULL;
    }
    return (watch){type, value, room};
}

static bool has_changed(const watch* watched)
{
    return watched->type != NULL && !cairn_value_equals(watched->type, watched->before, watched->value);
}

static void end_watch(cairn_world* world, const watch* watched)
{
    if (watched->type != NULL) {
        cairn_value_free(world->heap, watched->type, watched->before);
    }
}

static watch watch_state(cairn_world* world, const cairn_store* store, uint32_t row)
{
    const cairn_type* type = cairn_is_tracing(world) ? store->system->def->state : NULL;
    return start_watch(world, type, cairn_store_state(store, row), world->snapshots + world->largest_event);
}

static void undo_change(const cairn_call* call, watch* fields)
{
    cairn_world* world = call->world;
    cairn_value_free(world->heap, fields->type, fields->value);
    memcpy(fields->value, fields->before, fields->type->size);
    fields->type = NULL;
    cairn_note_fault(world, CAIRN_FAULT_CLOSED_EVENT, call->system, call->event->listing.name.hash,
                     "changed '%s', which is read-only from order %d", call->event->def->name,
                     call->event->def->closes);
}

static void trace_handling(cairn_world* world, cairn_trace_record record, const watch* fields,
                           const watch* state)
{
    if (has_changed(fields)) {
        record.before = fields->before;
        record.after = fields->value;
    }
    if (has_changed(state)) {
        record.state_before = state->before;
        record.state_after = state->value;
    }
    cairn_trace_add(world, &record);
}

static bool must_watch(const cairn_call* call)
{
    return cairn_is_tracing(call->world) || cairn_is_closed_to(call->event, call->system);
}

// A closed event with no lists, outside a trace, needs only a copy of its bytes to be kept as it was.
static void deliver_closed(cairn_call* call, const cairn_store* store, cairn_batch_callback* handler,
                           uint32_t index, uint32_t entity)
{
    cairn_envelope* envelope = cairn_envelope_of_delivery(call->world, store, index);
    watch fields = {call->event->def->type, envelope + 1, call->world->snapshots};
    memcpy(fields.before, fields.value, fields.type->size);
    const cairn_batch batch = cairn_batch_for(call, store, index, index + 1);
    cairn_call_handler(handler, &batch, envelope, entity);
    // The bytes only save time. They include padding, so it is the fields that decide.
    if (memcmp(fields.before, fields.value, call->event->def->type->size) != 0 && has_changed(&fields)) {
        undo_change(call, &fields);
    }
}

// One delivery, looked at before and after: to trace it, or to keep a closed event as it was.
static void deliver_watched(cairn_call* call, const cairn_store* store, cairn_batch_callback* handler,
                            uint32_t index, uint32_t entity)
{
    cairn_world* world = call->world;
    cairn_envelope* envelope = cairn_envelope_of_delivery(world, store, index);
    cairn_trace_record record = {
        .kind = CAIRN_TRACE_HANDLED,
        .id = cairn_id_of_serial(world, envelope->serial & ~CAIRN_CANCELLED_BIT),
        .event = call->event->def,
        .system = store->system->def,
        .entity = cairn_handle_at(world, entity),
    };
    if ((envelope->serial & CAIRN_CANCELLED_BIT) != 0) {
        record.kind = CAIRN_TRACE_MISSED;
        record.miss = CAIRN_MISS_CANCELLED;
        cairn_trace_add(world, &record);
        return;
    }
    watch fields = start_watch(world, call->event->def->type, envelope + 1, world->snapshots);
    const watch state = watch_state(world, store, *cairn_store_row(store, entity));
    const cairn_batch batch = cairn_batch_for(call, store, index, index + 1);
    cairn_call_handler(handler, &batch, envelope, entity);
    if (cairn_is_closed_to(call->event, call->system) && has_changed(&fields)) {
        undo_change(call, &fields);
    }
    if (cairn_is_tracing(world)) {
        trace_handling(world, record, &fields, &state);
    }
    if ((envelope->serial & CAIRN_CANCELLED_BIT) != 0) {
        record.kind = CAIRN_TRACE_CANCELLED;
        record.text = world->cancel_reason;
        cairn_trace_add(world, &record);
    }
    end_watch(world, &fields);
    end_watch(world, &state);
}

static void deliver_singly(cairn_call* call, const cairn_store* store, cairn_batch_callback* handler,
                           uint32_t first, cairn_inbox_run run)
{
    cairn_world* world = call->world;
    for (uint32_t index = first; index < run.end; index += run.carried ? 2 : 1) {
        cairn_envelope* envelope = cairn_envelope_of_delivery(world, store, index);
        const uint32_t entity = run.carried ? store->inbox.items[index + 1] : envelope->target;
        const bool is_closed = cairn_is_closed_to(call->event, call->system);
        const bool stands = (envelope->serial & CAIRN_CANCELLED_BIT) == 0;
        if (cairn_is_tracing(world) || (is_closed && !call->event->is_plain)) {
            deliver_watched(call, store, handler, index, entity);
        } else if (stands && is_closed) {
            deliver_closed(call, store, handler, index, entity);
        } else if (stands) {
            const cairn_batch batch = cairn_batch_for(call, store, index, index + 1);
            cairn_call_handler(handler, &batch, envelope, entity);
        }
        cairn_flush_call(call);
    }
}

// Closes the gaps in a run of an inbox, and returns its new end.
static uint32_t drop_cancelled(const cairn_world* world, cairn_store* store, uint32_t first,
                               cairn_inbox_run run)
{
    if ((world->cancelled_types & cairn_bit_of_event(run.event)) == 0) {
        return run.end;
    }
    uint32_t kept = first;
    for (uint32_t index = first; index < run.end; index++) {
        const bool stands =
            (cairn_envelope_of_delivery(world, store, index)->serial & CAIRN_CANCELLED_BIT) == 0;
        store->inbox.items[kept] = store->inbox.items[index];
        kept += stands ? 1 : 0;
    }
    return kept;
}

static void empty_inbox(cairn_world* world, cairn_store* store)
{
    cairn_call call = {
        .world = world, .lane = world->lanes, .system = store->system, .kind = CAIRN_CALL_FRAME};
    uint32_t first = 0;
    for (uint32_t i = 0; i < store->inbox_runs.count; i++) {
        const cairn_inbox_run run = store->inbox_runs.items[i];
        cairn_batch_callback* handler = cairn_find_handler(store->system, run.event, run.carried);
        call.event = run.event;
        if (run.carried || must_watch(&call)) {
            deliver_singly(&call, store, handler, first, run);
        } else {
            cairn_run_in_slices(&call, store, handler, first, drop_cancelled(world, store, first, run));
        }
        first = run.end;
    }
    store->inbox.count = 0;
    store->inbox_runs.count = 0;
}

static void tick_watched(cairn_call* call, const cairn_store* store)
{
    cairn_world* world = call->world;
    for (uint32_t row = 0; row < store->live_count; row++) {
        const watch state = watch_state(world, store, row);
        const cairn_batch batch = cairn_batch_for(call, store, row, row + 1);
        store->system->def->tick(&batch);
        if (has_changed(&state)) {
            const cairn_entity entity = cairn_handle_at(world, store->columns.entities[row]);
            cairn_trace_add(world, &(cairn_trace_record){.kind = CAIRN_TRACE_TICKED,
                                                         .system = store->system->def,
                                                         .entity = entity,
                                                         .state_before = state.before,
                                                         .state_after = state.value});
        }
        end_watch(world, &state);
        cairn_flush_call(call);
    }
}

typedef struct shared_tick {
    const cairn_call* call;
    const cairn_store* store;
    uint32_t share_count;
} shared_tick;

static void tick_share(void* data, uint32_t share)
{
    const shared_tick* tick = data;
    const uint64_t rows = tick->store->live_count;
    cairn_call call = *tick->call;
    call.lane = &call.world->lanes[1 + share];
    const cairn_batch batch =
        cairn_batch_for(&call, tick->store, (uint32_t)(rows * share / tick->share_count),
                        (uint32_t)(rows * (share + 1) / tick->share_count));
    tick->store->system->def->tick(&batch);
}

static void tick_in_parallel(const cairn_call* call, const cairn_store* store, uint32_t share_count)
{
    cairn_world* world = call->world;
    shared_tick tick = {call, store, share_count};
    world->tasks.run(world->tasks.context, tick_share, &tick, share_count);
    for (uint32_t share = 0; share < share_count; share++) {
        cairn_lane* lane = &world->lanes[1 + share];
        cairn_lane_flush(world, lane, store->system);
        cairn_drain_requests(world, lane, 0, cairn_queue_request);
    }
}

static void tick(cairn_world* world, const cairn_store* store)
{
    cairn_call call = {
        .world = world, .lane = world->lanes, .system = store->system, .kind = CAIRN_CALL_FRAME};
    uint32_t share_count = 0;
    if (store->system->def->parallel) {
        // The rules of a parallel tick hold on one thread too, so that the thread count changes nothing.
        call.kind = CAIRN_CALL_PARALLEL;
        call.parallel = store->system;
        share_count = store->live_count / world->smallest_share;
        share_count = share_count < world->lane_count - 1 ? share_count : world->lane_count - 1;
    }
    if (cairn_is_tracing(world) && world->trace.def.ticks) {
        tick_watched(&call, store);
    } else if (share_count > 1) {
        tick_in_parallel(&call, store, share_count);
    } else {
        cairn_run_in_slices(&call, store, store->system->def->tick, 0, store->live_count);
    }
}

static bool has_ticks(const cairn_store* store)
{
    return store->live_count > 0 && store->system->def->tick != NULL;
}

static double read_clock(const cairn_stopwatch* stopwatch)
{
    return stopwatch != NULL ? stopwatch->clock(stopwatch->context) : 0;
}

static void run_system(cairn_world* world, cairn_store* store, cairn_stopwatch* stopwatch)
{
    const double began = read_clock(stopwatch);
    if (store->inbox_runs.count > 0) {
        empty_inbox(world, store);
    }
    if (has_ticks(store)) {
        tick(world, store);
    }
    if (stopwatch != NULL) {
        stopwatch->seconds[store->system->listing.rank] += read_clock(stopwatch) - began;
    }
}

void cairn_drop_events(cairn_world* world)
{
    for (uint32_t i = 0; i < world->event_runs.count; i++) {
        cairn_free_events(world, world->events.items, &world->event_runs.items[i], 0);
    }
    world->events.count = 0;
    world->event_runs.count = 0;
    world->released_causes.count = 0;
    world->effects.count = 0;
    world->earlier_events += world->last_serial;
    world->last_serial = 0;
    world->raised_count = 0;
    world->cancelled_types = 0;
}

// Loading a level leaves the queue far larger than play needs.
static void trim_queue(cairn_world* world, uint32_t used)
{
    const uint64_t capacity = (uint64_t)world->lanes->requests.capacity + world->lanes->repeats.capacity;
    if (capacity > LARGE_QUEUE && used < capacity / SPARSE_QUEUE) {
        CAIRN_ARRAY_FREE(world->heap, &world->lanes->requests);
        CAIRN_ARRAY_FREE(world->heap, &world->lanes->repeats);
        CAIRN_ARRAY_FREE(world->heap, &world->starts);
    }
}

void cairn_world_step(cairn_world* world)
{
    cairn_world_step_watched(world, NULL, NULL);
}

void cairn_world_step_watched(cairn_world* world, cairn_watcher* watcher, void* context)
{
    const uint32_t host_request_count = cairn_count_requests(world->lanes);
    cairn_world_commit(world);
    world->busy = true;
    world->frame++;
    world->host.private_draws = 0;
    cairn_drop_events(world);
    cairn_release_timers(world);
    cairn_stopwatch* stopwatch = world->stopwatch;
    for (uint32_t rank = 0; rank < world->system_count; rank++) {
        cairn_store* store = &world->stores[rank];
        if (store->inbox_runs.count > 0 || has_ticks(store)) {
            run_system(world, store, stopwatch);
        }
    }
    if (watcher != NULL) {
        watcher(context, world);
    }
    const uint32_t request_count = cairn_count_requests(world->lanes);
    const double began = read_clock(stopwatch);
    cairn_apply_requests(world);
    if (stopwatch != NULL) {
        stopwatch->structure_seconds += read_clock(stopwatch) - began;
    }
    trim_queue(world, request_count > host_request_count ? request_count : host_request_count);
    world->busy = false;
}
