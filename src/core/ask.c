// Asks and briefings: an event that goes down a stack at once, outside the frame's inboxes.
// An ask may run on any thread of a parallel tick, so it keeps all that it needs on the C stack.
#include "base/prefetch.h"
#include "core/events.h"
#include "core/guard.h"
#include "core/slots.h"
#include "core/store.h"
#include "core/suppose.h"

enum {
    LOCAL_AUDIENCE = 64,
    // Rows. A tick that asks each entity in turn goes through other systems' rows mostly in order.
    LOOK_AHEAD = 6,
};

// The entity asked, then what it relays the query to, parents first; and all their systems that listen.
typedef struct audience {
    uint32_t* entities;
    uint32_t count;
    uint32_t capacity;
    uint32_t with; // These two are the entities of a supposition, or 0.
    uint32_t without;
    uint64_t systems[CAIRN_MAX_MASK_WORDS];
} audience;

static bool is_heard_by_items(const cairn_world* world, const cairn_event_type* event)
{
    uint64_t any = 0;
    for (uint32_t word = 0; word < world->mask_words; word++) {
        any |= cairn_subscribers(world, event, true)[word];
    }
    return any != 0;
}

// Counts past the capacity, so that the caller can try again with enough room.
static void gather(const cairn_world* world, const cairn_event_type* event, uint32_t entity, audience* found)
{
    const uint64_t* subscribers = cairn_subscribers(world, event, found->count > 0);
    const cairn_record* record = cairn_record_at(world, entity);
    for (uint32_t word = 0; word < world->mask_words; word++) {
        found->systems[word] |= record->live[word] & subscribers[word];
    }
    if (found->count++ < found->capacity) {
        found->entities[found->count - 1] = entity;
    }
    const uint32_t first = cairn_first_item(world, entity);
    if (first == 0 || !is_heard_by_items(world, event)) {
        return;
    }
    for (uint32_t item = first; item != 0; item = cairn_next_item(world, item)) {
        if (item != found->with && item != found->without && cairn_is_relayed_to(world, item, event)) {
            gather(world, event, item, found);
        }
    }
}

CAIRN_INLINE void gather_all(const cairn_call* call, uint32_t entity, audience* found)
{
    gather(call->world, call->event, entity, found);
    if (found->with != 0) {
        gather(call->world, call->event, found->with, found);
    }
}

// Its arena of events is the one envelope.
static cairn_batch batch_of_one(cairn_call* call, const cairn_store* store, cairn_envelope* envelope)
{
    static const uint32_t offset = 0;
    return (cairn_batch){.columns = store->columns,
                         .outbox = &call->world->shut_outbox,
                         .events = (uint8_t*)envelope,
                         .deliveries = &offset,
                         .end = 1,
                         .call = call};
}

CAIRN_INLINE void ask_instance(cairn_batch_callback* handler, const cairn_batch* batch,
                               const cairn_store* store, uint32_t entity)
{
    cairn_state_guard guard;
    void* state = cairn_store_state(store, *cairn_store_row(store, entity));
    cairn_prefetch_later(state, store->columns.state_size, LOOK_AHEAD);
    cairn_guard_state(batch->call, &guard, state);
    cairn_call_handler(handler, batch, (cairn_envelope*)(void*)batch->events, entity);
    cairn_check_state(batch->call, &guard);
}

// Puts the question to one system on each of some entities that has it.
static void answer(cairn_call* call, const cairn_store* store, cairn_envelope* envelope,
                   const uint32_t* entities, uint32_t count, bool carried)
{
    const uint32_t rank = store->system->listing.rank;
    if (count == 0 || !cairn_mask_has(cairn_subscribers(call->world, call->event, carried), rank)) {
        return;
    }
    cairn_batch_callback* handler = cairn_find_handler(store->system, call->event, carried);
    const cairn_batch batch = batch_of_one(call, store, envelope);
    for (uint32_t i = 0; i < count && envelope->serial != CAIRN_CANCELLED_BIT; i++) {
        if (cairn_mask_has(cairn_record_at(call->world, entities[i])->live, rank)) {
            ask_instance(handler, &batch, store, entities[i]);
        }
    }
}

// With no audience, only the target is asked.
CAIRN_INLINE void ask_system(cairn_call* call, const cairn_store* store, const audience* asked,
                             cairn_envelope* envelope)
{
    if (CAIRN_UNLIKELY(store->system == call->parallel)) {
        cairn_note_fault(
            call->world, CAIRN_FAULT_NOT_PARALLEL, call->parallel, call->event->listing.name.hash,
            "asked '%s' in a parallel tick, but answers it too, from state that other threads are changing",
            call->event->def->name);
        return;
    }
    call->system = store->system;
    if (asked != NULL) {
        answer(call, store, envelope, asked->entities, 1, false);
        answer(call, store, envelope, asked->entities + 1, asked->count - 1, true);
    } else if (envelope->serial != CAIRN_CANCELLED_BIT) {
        const cairn_batch batch = batch_of_one(call, store, envelope);
        ask_instance(cairn_find_handler(store->system, call->event, false), &batch, store, envelope->target);
    }
}

CAIRN_INLINE void ask_stack(cairn_call* call, const audience* asked, cairn_envelope* envelope)
{
    const cairn_world* world = call->world;
    const uint64_t* live = cairn_record_at(world, envelope->target)->live;
    const uint64_t* own = cairn_subscribers(world, call->event, false);
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = asked != NULL ? asked->systems[word] : live[word] & own[word]; bits != 0;) {
            const cairn_store* store = &world->stores[cairn_take_rank(&bits, word)];
            if (cairn_is_closed_to(call->event, store->system)) {
                return;
            }
            ask_system(call, store, asked, envelope);
        }
    }
}

// Returns false when out of memory.
static bool ask_with_items(cairn_call* call, cairn_envelope* envelope, uint32_t with, uint32_t without)
{
    cairn_world* world = call->world;
    uint32_t local[LOCAL_AUDIENCE];
    audience asked = {local, 0, LOCAL_AUDIENCE, with, without, {0}};
    gather_all(call, envelope->target, &asked);
    if (asked.count <= LOCAL_AUDIENCE) {
        ask_stack(call, &asked, envelope);
        return true;
    }
    const size_t size = asked.count * sizeof *local;
    asked = (audience){cairn_allocate(world->heap, size), 0, asked.count, with, without, {0}};
    if (asked.entities == NULL) {
        return false;
    }
    gather_all(call, envelope->target, &asked);
    ask_stack(call, &asked, envelope);
    cairn_free(world->heap, asked.entities, size);
    return true;
}

// Most questions are for the target's own systems, and need no list of who hears them.
CAIRN_INLINE bool ask_entity(cairn_call* call, cairn_envelope* envelope, uint32_t with, uint32_t without)
{
    const bool holds_items = (cairn_record_at(call->world, envelope->target)->flags & CAIRN_HOLDS_ITEMS) != 0;
    if (with != 0 || (holds_items && is_heard_by_items(call->world, call->event))) {
        return ask_with_items(call, envelope, with, without);
    }
    ask_stack(call, NULL, envelope);
    return true;
}

// Puts an envelope and a shallow copy of the fields in `room`. Null when out of memory.
static cairn_envelope* wrap(cairn_world* world, cairn_scratch* room, const cairn_event_type* event,
                            uint32_t target, const void* fields)
{
    if (!cairn_take_scratch(world, room, event->stride)) {
        return NULL;
    }
    cairn_envelope* envelope = room->bytes;
    *envelope = (cairn_envelope){.target = target};
    cairn_copy_state(envelope + 1, fields, event->def->type->size);
    return envelope;
}

// Once asks have gone too deep, the rest of those within the outermost one fail too. Otherwise entities that
// each ask the others would make a number of asks that is exponential in the limit.
static bool may_ask(const cairn_call* asker, const cairn_event_type* event, bool* runaway)
{
    cairn_world* world = asker->world;
    if (!event->def->askable) {
        cairn_note_fault(world, CAIRN_FAULT_READ_ONLY, asker->system, event->listing.name.hash,
                         "asked '%s', which is not askable: its handlers may change the world",
                         event->def->name);
        return false;
    }
    if (asker->ask_depth == world->limits.ask_depth) {
        cairn_note_fault(world, CAIRN_FAULT_ASKS_TOO_DEEP, asker->system, event->listing.name.hash,
                         "asked '%s' past the limit of %u asks within asks", event->def->name,
                         world->limits.ask_depth);
        *runaway = true;
    }
    return !*runaway;
}

static bool ask(cairn_self* self, cairn_entity target, const cairn_event_def* event, void* query,
                uint32_t with, uint32_t without)
{
    const cairn_call* asker = self->private_call;
    cairn_world* world = asker->world;
    const cairn_event_type* type = cairn_need_event_type(asker, event);
    bool is_runaway = false;
    bool* runaway = asker->runaway != NULL ? asker->runaway : &is_runaway;
    if (type == NULL || !may_ask(asker, type, runaway) || cairn_living(world, target) == NULL) {
        return false;
    }
    cairn_call call = {.world = world,
                       .lane = asker->lane,
                       .parallel = asker->parallel,
                       .event = type,
                       .kind = CAIRN_CALL_ASK,
                       .ask_depth = asker->ask_depth + 1,
                       .runaway = runaway,
                       .salt = type->listing.name.hash};
    cairn_scratch room;
    cairn_envelope* envelope = wrap(world, &room, type, target.index, query);
    bool answered = false;
    if (envelope != NULL && ask_entity(&call, envelope, with, without)) {
        cairn_copy_state(query, envelope + 1, event->type->size);
        answered = envelope->serial != CAIRN_CANCELLED_BIT;
    } else {
        cairn_note_no_memory(world, asker->system);
    }
    cairn_free_scratch(world, &room);
    return answered;
}

bool cairn_ask(cairn_self* self, cairn_entity target, const cairn_event_def* event, void* query)
{
    return ask(self, target, event, query, 0, 0);
}

static uint32_t index_if_alive(const cairn_world* world, cairn_entity entity)
{
    return cairn_living(world, entity) != NULL ? entity.index : 0;
}

bool cairn_ask_supposing(cairn_self* self, cairn_entity target, const cairn_event_def* event, void* query,
                         cairn_supposition supposition)
{
    const cairn_world* world = self->private_call->world;
    return ask(self, target, event, query, index_if_alive(world, supposition.with),
               index_if_alive(world, supposition.without));
}

void cairn_deliver_brief(cairn_world* world, const cairn_request* request)
{
    const cairn_event_type* event = request->event;
    const uint32_t entity = request->entity.index;
    cairn_scratch room;
    cairn_envelope* envelope = wrap(world, &room, event, entity, request->fields);
    if (envelope == NULL) {
        cairn_note_no_memory(world, cairn_sender_of(world, request));
        return;
    }
    cairn_call call = {.world = world,
                       .lane = world->lanes,
                       .event = event,
                       .kind = CAIRN_CALL_HOOK,
                       .salt = event->listing.name.hash,
                       .cause = request->cause};
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits =
                 cairn_record_at(world, entity)->live[word] & cairn_subscribers(world, event, false)[word];
             bits != 0;) {
            const cairn_store* store = &world->stores[cairn_take_rank(&bits, word)];
            call.system = store->system;
            if (envelope->serial != CAIRN_CANCELLED_BIT) {
                const cairn_batch batch = batch_of_one(&call, store, envelope);
                cairn_call_handler(cairn_find_handler(store->system, event, false), &batch, envelope, entity);
            }
        }
    }
    memcpy(request->fields, envelope + 1, event->def->type->size); // Its lists may have moved.
    cairn_free_scratch(world, &room);
}
