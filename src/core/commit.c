// Applying the queue of requests.
//
// It goes in rounds. A round applies the requests that were waiting, and then starts the new instances, whose
// hooks may ask for more. Entities are destroyed only once nothing else is left, and their stop hooks may
// start another round.
//
// This is the general path, which takes one request at a time. Repeats are first offered to bulk.c.
#include "core/commit.h"
#include "core/events.h"
#include "core/slots.h"

enum {
    LOOK_AHEAD =
        16, // Requests. Their entities lie anywhere, so each is fetched this long before it is needed.
    SMALLEST_BULK = 4, // Repeats.
};

static void trace_entity(cairn_world* world, cairn_trace_kind kind, uint32_t entity,
                         const cairn_request* request)
{
    if (cairn_is_tracing(world)) {
        cairn_trace_add(world, &(cairn_trace_record){.kind = kind,
                                                     .cause = request->cause,
                                                     .system = cairn_def_of(cairn_sender_of(world, request)),
                                                     .entity = cairn_handle_at(world, entity)});
    }
}

void cairn_erase_entity(cairn_world* world, uint32_t entity, const cairn_request* request)
{
    if ((cairn_record_at(world, entity)->flags & CAIRN_HAS_TIES) != 0) {
        world->has_timers_to_unpark = world->has_timers_to_unpark || cairn_is_stowed(world, entity);
        while (cairn_first_item(world, entity) != 0) {
            cairn_erase_entity(world, cairn_first_item(world, entity), request);
        }
        cairn_loosen(world, entity, request->cause);
    }
    trace_entity(world, CAIRN_TRACE_DESTROYED, entity, request);
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = cairn_all_systems(world, entity, word); bits != 0;) {
            cairn_store_remove(world, &world->stores[cairn_take_rank(&bits, word)], entity);
        }
        cairn_record_at(world, entity)->live[word] = 0;
    }
    cairn_release_entity(world, entity);
}

// Runs the last hooks of an entity and its contents, while all of them are still whole.
static void take_leave(cairn_world* world, uint32_t entity, cairn_event_id cause)
{
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = cairn_all_systems(world, entity, word) & world->ends_with_hook[word];
             bits != 0;) {
            cairn_end_instance(world, &world->stores[cairn_take_rank(&bits, word)], entity, cause);
        }
    }
    for (uint32_t item = cairn_first_item(world, entity); item != 0; item = cairn_next_item(world, item)) {
        take_leave(world, item, cause);
    }
}

static void apply_spawn(cairn_world* world, const cairn_request* request)
{
    const uint32_t entity = request->entity.index;
    const cairn_preset_record* record = request->preset;
    const uint32_t earlier_starts = world->starts.count;
    cairn_give_birth(world, entity, request->cause);
    trace_entity(world, CAIRN_TRACE_SPAWNED, entity, request);
    const uint32_t count = record != NULL ? record->preset.system_count : 0;
    for (uint32_t i = 0; i < count; i++) {
        cairn_store* store = &world->stores[record->types[i]->listing.rank];
        if (!cairn_add_instance(world, store, entity, record->preset.systems[i].settings, request->cause)) {
            world->starts.count = earlier_starts;
            cairn_erase_entity(world, entity, request);
            cairn_note_no_memory(world, cairn_sender_of(world, request));
            return;
        }
    }
}

// Only a forged handle can name an entity whose spawn is still ahead in the queue.
static bool is_born(const cairn_world* world, cairn_entity entity)
{
    const cairn_record* record = cairn_living(world, entity);
    return record != NULL && (record->flags & CAIRN_UNBORN) == 0;
}

static void fetch_if_stowed(cairn_world* world, cairn_entity entity, const cairn_request* request)
{
    if (CAIRN_UNLIKELY(cairn_is_stowed(world, entity.index))) {
        cairn_fetch_for(world, entity.index, request);
    }
}

static void apply_to_living(cairn_world* world, const cairn_request* request)
{
    const uint32_t entity = request->entity.index;
    if (request->kind >= CAIRN_REQUEST_ATTACH) {
        fetch_if_stowed(world, request->entity, request);
    }
    if (request->kind >= CAIRN_REQUEST_REVOKE) {
        cairn_start_early(world, entity);
    }
    switch (request->kind) {
    case CAIRN_REQUEST_SPAWN:
        break;
    case CAIRN_REQUEST_DESTROY:
        take_leave(world, entity, request->cause);
        cairn_erase_entity(world, entity, request);
        break;
    case CAIRN_REQUEST_BRIEF:
        cairn_deliver_brief(world, request);
        break;
    case CAIRN_REQUEST_STOW:
    case CAIRN_REQUEST_RESTOW:
        cairn_apply_stow(world, request);
        break;
    case CAIRN_REQUEST_UNSTOW:
        cairn_apply_unstow(world, request);
        break;
    case CAIRN_REQUEST_ATTACH:
        if (is_born(world, request->other)) {
            fetch_if_stowed(world, request->other, request);
            cairn_try_attach(world, entity, request->other.index, request->slot, request);
        }
        break;
    case CAIRN_REQUEST_DETACH:
        if (cairn_entity_equals(cairn_world_holder_of(world, request->entity), request->other)) {
            cairn_take_out(world, entity, request->cause);
        }
        break;
    case CAIRN_REQUEST_DETACH_ALL:
        while (cairn_first_item(world, entity) != 0) {
            cairn_take_out(world, cairn_first_item(world, entity), request->cause);
        }
        break;
    case CAIRN_REQUEST_GRANT:
        cairn_apply_grant(world, request);
        break;
    case CAIRN_REQUEST_REVOKE:
        cairn_apply_revoke(world, request);
        break;
    case CAIRN_REQUEST_REMOVE:
        cairn_apply_remove(world, request);
        break;
    case CAIRN_REQUEST_MOVE:
        if (is_born(world, request->other)) {
            fetch_if_stowed(world, request->other, request);
            cairn_apply_move(world, request);
        }
        break;
    case CAIRN_REQUEST_MUTE:
        cairn_pause_instance(world, request->rank, entity, request->cause);
        cairn_apply_mute(world, request);
        break;
    case CAIRN_REQUEST_UNMUTE:
        cairn_apply_unmute(world, request);
        break;
    }
}

static void prefetch_entity(const cairn_world* world, cairn_entity entity)
{
    if (entity.index < world->records.count) {
        __builtin_prefetch(cairn_record_at(world, entity.index));
    }
}

static void apply(cairn_world* world, const cairn_request* request)
{
    if (request->kind == CAIRN_REQUEST_SPAWN) {
        apply_spawn(world, request);
    } else if (is_born(world, request->entity)) {
        apply_to_living(world, request);
    }
    if (request->kind == CAIRN_REQUEST_BRIEF) {
        cairn_free_fields(world, request->event, request->fields);
    }
}

// Applies the request at a position, and then its repeats. It is copied out of the queue, because a hook may
// make that grow.
CAIRN_INLINE void apply_with_repeats(cairn_world* world, const cairn_lane* queue, uint32_t position)
{
    cairn_request request = queue->requests.items[position];
    const uint32_t end = cairn_end_of_repeats(queue, position);
    for (uint32_t next = request.first_repeat;; next++) {
        apply(world, &request);
        if (end - next >= SMALLEST_BULK) {
            next += cairn_apply_in_bulk(world, &request, queue->repeats.items + next, end - next);
        }
        if (next == end) {
            return;
        }
        request.entity = queue->repeats.items[next];
    }
}

// Applies either the destructions among some requests or all the others. Returns whether it left any.
static bool apply_some(cairn_world* world, uint32_t first, uint32_t end, bool destroys)
{
    const cairn_lane* queue = world->lanes;
    bool has_left = false;
    for (uint32_t i = first; i < end; i++) {
        if ((queue->requests.items[i].kind == CAIRN_REQUEST_DESTROY) != destroys) {
            has_left = true;
            continue;
        }
        if (end - i > LOOK_AHEAD) {
            prefetch_entity(world, queue->requests.items[i + LOOK_AHEAD].entity);
        }
        apply_with_repeats(world, queue, i);
    }
    return has_left;
}

// Returns whether any request is a destruction.
static bool apply_round(cairn_world* world, uint32_t first, uint32_t end)
{
    world->lanes->wording.kinds = 0; // What hooks ask for belongs to the next round.
    const bool destroys = apply_some(world, first, end, false);
    cairn_start_instances(world);
    return destroys;
}

static void give_up_on(cairn_world* world, const cairn_request* request)
{
    cairn_note_fault(world, CAIRN_FAULT_ENDLESS_HOOKS, cairn_sender_of(world, request), 0,
                     "was still asking for changes of structure after %u rounds of hooks",
                     world->limits.hook_rounds);
    cairn_abandon_request(world, request);
}

void cairn_apply_requests(cairn_world* world)
{
    const cairn_lane* queue = world->lanes;
    uint32_t applied = 0;
    uint32_t destroyed = 0;
    bool destroys = false;
    for (uint32_t round = 0; applied < queue->requests.count && round <= world->limits.hook_rounds; round++) {
        const uint32_t end = queue->requests.count;
        destroys = apply_round(world, applied, end) || destroys;
        applied = end;
        if (destroys && (applied == queue->requests.count || round == world->limits.hook_rounds)) {
            apply_some(world, destroyed, applied, true);
            destroyed = applied;
            destroys = false;
        }
    }
    cairn_drain_requests(world, world->lanes, applied, give_up_on);
    world->has_fetched = false;
    if (world->has_timers_to_unpark) {
        cairn_unpark_timers(world);
    }
}

void cairn_world_commit(cairn_world* world)
{
    const cairn_registry* registry = world->registry;
    CAIRN_ASSERT(!world->busy && "a world cannot be stepped or committed from within one of its callbacks");
    CAIRN_ASSERT(registry->systems.ranked.count == world->system_count &&
                 registry->events.ranked.count == world->event_type_count &&
                 registry->resources.ranked.count == world->resource_count &&
                 "types must be registered before a world is made");
    world->busy = true;
    world->host_requests = cairn_count_requests(world->lanes);
    cairn_apply_requests(world);
    world->host_requests = 0;
    world->busy = false;
}
