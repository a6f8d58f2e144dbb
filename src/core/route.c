// Working out who hears an event, and putting it in their inboxes.
//
// An entity's mask of live systems, AND the event's mask of subscribers, gives the inboxes. There are two
// ways to do that, with the same result. `route_one` handles any event. `route_in_bulk` takes a chunk whose
// targets are all alive and hold nothing that listens, and fills one inbox at a time without a branch.
#include "core/events.h"
#include "core/sift.h"
#include "core/slots.h"
#include "core/store.h"

enum {
    CHUNK_SIZE = 512,
    SMALLEST_BULK = 4,
    RECORD_LOOK_AHEAD = 16384, // Bytes.
};

typedef struct route {
    cairn_world* world;
    const cairn_event_type* event;
    const cairn_system_type* sender;
    uint32_t first_rank; // Of the systems that may still hear it.
    bool is_bare;
    bool has_listeners[2];                       // With `own` handlers, and with `carried` ones.
    uint64_t listeners[2][CAIRN_MAX_MASK_WORDS]; // The subscribers that have not yet had their turn.
} route;

bool cairn_arena_extend(cairn_world* world, const cairn_event_type* event, uint32_t count,
                        cairn_event_run* run)
{
    const uint64_t needed = world->events.count + (uint64_t)count * event->stride;
    if (!CAIRN_ARRAY_RESERVE(world->heap, &world->events, needed) ||
        !CAIRN_ARRAY_RESERVE(world->heap, &world->event_runs, world->event_runs.count + 1)) {
        return false;
    }
    *run = (cairn_event_run){.event = event, .offset = world->events.count, .count = count};
    world->events.count = (uint32_t)needed;
    cairn_event_run* next = &world->event_runs.items[world->event_runs.count];
    if (world->event_runs.count > 0 && next[-1].event == event) {
        next[-1].count += count;
    } else {
        *next = *run;
        world->event_runs.count++;
    }
    return true;
}

// It fills only the words that the world uses, since clearing the rest would cost more than a short run.
CAIRN_INLINE void plan_route(route* way, cairn_world* world, const cairn_event_type* event,
                             const cairn_system_type* sender, uint32_t first_rank)
{
    way->world = world;
    way->event = event;
    way->sender = sender;
    way->first_rank = first_rank;
    way->is_bare = false;
    const uint64_t* own = cairn_subscribers(world, event, false);
    const uint64_t* carried = cairn_subscribers(world, event, true);
    const uint32_t first_word = first_rank / CAIRN_MASK_BITS;
    const uint32_t word_count = world->mask_words;
    uint64_t any_own = 0;
    uint64_t any_carried = 0;
    for (uint32_t word = 0; word < word_count; word++) {
        const uint64_t later = word == first_word  ? UINT64_MAX << (first_rank % CAIRN_MASK_BITS)
                               : word > first_word ? UINT64_MAX
                                                   : 0;
        way->listeners[0][word] = own[word] & later;
        way->listeners[1][word] = carried[word] & later;
        any_own |= way->listeners[0][word];
        any_carried |= way->listeners[1][word];
    }
    way->has_listeners[0] = any_own != 0;
    way->has_listeners[1] = any_carried != 0;
}

static uint64_t listeners(const route* way, bool carried, uint32_t word)
{
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.UndefReturn): `mask_words` never changes.
    return way->listeners[carried ? 1 : 0][word];
}

static bool has_listeners(const route* way, bool carried)
{
    return way->has_listeners[carried ? 1 : 0];
}

// False if nothing within an entity can hear the event, whatever its slots relay.
static bool holds_a_listener(const route* way, uint32_t holder)
{
    const cairn_world* world = way->world;
    for (uint32_t item = cairn_first_item(world, holder); item != 0; item = cairn_next_item(world, item)) {
        const cairn_record* record = cairn_record_at(world, item);
        uint64_t heard = 0;
        for (uint32_t word = 0; word < world->mask_words; word++) {
            heard |= record->live[word] & listeners(way, true, word);
        }
        if (heard != 0 || ((record->flags & CAIRN_HOLDS_ITEMS) != 0 && holds_a_listener(way, item))) {
            return true;
        }
    }
    return false;
}

// Returns room for up to `count` entries at the end of an inbox, or null. `close_inbox` keeps them.
CAIRN_INLINE uint32_t* open_inbox(const route* way, cairn_store* store, bool carried, uint32_t count)
{
    const cairn_allocator allocator = way->world->heap;
    const cairn_inbox_run* last =
        store->inbox_runs.count > 0 ? &store->inbox_runs.items[store->inbox_runs.count - 1] : NULL;
    const bool continues = last != NULL && last->event == way->event && last->carried == carried;
    if (!CAIRN_ARRAY_RESERVE(allocator, &store->inbox, (uint64_t)store->inbox.count + count) ||
        !(continues || CAIRN_ARRAY_PUSH(allocator, &store->inbox_runs,
                                        (cairn_inbox_run){way->event, store->inbox.count, carried}))) {
        cairn_note_no_memory(way->world, way->sender);
        return NULL;
    }
    return store->inbox.items + store->inbox.count;
}

static void close_inbox(cairn_store* store, uint32_t count)
{
    store->inbox.count += count;
    store->inbox_runs.items[store->inbox_runs.count - 1].end = store->inbox.count;
}

// Gives an event to an entity's systems, and then to what its slots relay it to.
static void deliver(const route* way, uint32_t offset, uint32_t entity, bool carried)
{
    cairn_world* world = way->world;
    const cairn_record* record = cairn_record_at(world, entity);
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = record->live[word] & listeners(way, carried, word); bits != 0;) {
            cairn_store* store = &world->stores[cairn_take_rank(&bits, word)];
            uint32_t* room = open_inbox(way, store, carried, 2);
            if (room != NULL) {
                room[0] = offset;
                room[1] = entity;
                close_inbox(store, carried ? 2 : 1);
            }
        }
    }
    const uint32_t first = cairn_first_item(world, entity);
    if (first == 0 || !has_listeners(way, true)) {
        return;
    }
    for (uint32_t item = first; item != 0; item = cairn_next_item(world, item)) {
        if (cairn_is_relayed_to(world, item, way->event)) {
            deliver(way, offset, item, true);
        }
    }
}

static cairn_miss why_missed(const route* way, uint32_t entity, uint32_t rank, bool carried)
{
    if (!cairn_mask_has(cairn_subscribers(way->world, way->event, carried), rank)) {
        return carried ? CAIRN_MISS_NOT_OWN : CAIRN_MISS_NOT_CARRIED;
    }
    if (!cairn_mask_has(cairn_record_at(way->world, entity)->live, rank)) {
        return CAIRN_MISS_MUTED;
    }
    return rank < way->first_rank ? CAIRN_MISS_TOO_EARLY : CAIRN_MISS_NONE;
}

// Records each system on an entity or within it that handles this type but will not get this event.
// `barrier` is the first slot on the way down that does not relay it.
static void trace_misses(const route* way, cairn_event_id id, uint32_t entity, bool carried,
                         cairn_name barrier)
{
    cairn_world* world = way->world;
    for (uint32_t word = 0; word < world->mask_words; word++) {
        const uint64_t interested = cairn_subscribers(world, way->event, false)[word] |
                                    cairn_subscribers(world, way->event, true)[word];
        for (uint64_t bits = cairn_all_systems(world, entity, word) & interested; bits != 0;) {
            const uint32_t rank = cairn_take_rank(&bits, word);
            cairn_miss miss = why_missed(way, entity, rank, carried);
            miss =
                miss != CAIRN_MISS_NOT_OWN && !cairn_name_is_empty(barrier) ? CAIRN_MISS_NOT_RELAYED : miss;
            if (miss != CAIRN_MISS_NONE) {
                cairn_trace_add(world, &(cairn_trace_record){.kind = CAIRN_TRACE_MISSED,
                                                             .miss = miss,
                                                             .id = id,
                                                             .event = way->event->def,
                                                             .system = world->stores[rank].system->def,
                                                             .entity = cairn_handle_at(world, entity),
                                                             .name = barrier});
            }
        }
    }
    for (uint32_t item = cairn_first_item(world, entity); item != 0; item = cairn_next_item(world, item)) {
        const bool stops_here = cairn_name_is_empty(barrier) && !cairn_is_relayed_to(world, item, way->event);
        trace_misses(way, id, item, true, stops_here ? cairn_ties_at(world, item)->slot->name : barrier);
    }
}

static void trace_raise(const route* way, const cairn_envelope* envelope, const cairn_timer* origin)
{
    cairn_trace_record record = {
        .kind = CAIRN_TRACE_RAISED,
        .id = cairn_id_of_serial(way->world, envelope->serial),
        .cause = origin->cause,
        .event = way->event->def,
        .system = cairn_def_of(origin->sender),
        .entity = origin->target,
        .other = origin->source,
        .name = origin->note,
        .frames = origin->delay,
        .after = envelope + 1,
    };
    cairn_trace_add(way->world, &record);
    if (cairn_living(way->world, origin->target) != NULL) {
        trace_misses(way, record.id, origin->target.index, false, (cairn_name){0});
    } else {
        cairn_trace_add(way->world, &(cairn_trace_record){.kind = CAIRN_TRACE_MISSED,
                                                          .miss = CAIRN_MISS_DEAD,
                                                          .id = record.id,
                                                          .event = record.event,
                                                          .entity = record.entity});
    }
}

// `origin` describes the event as a timer would, whether it has waited or not.
static void route_one(const route* way, uint32_t offset, cairn_timer* origin)
{
    cairn_world* world = way->world;
    cairn_envelope* envelope = (cairn_envelope*)(void*)(world->events.items + offset);
    const cairn_record* record = cairn_living(world, origin->target);
    if (record != NULL && (record->flags & CAIRN_UNBORN) != 0) {
        origin->delay = 1;
        cairn_set_timer(world, *origin, envelope + 1);
        envelope->serial = CAIRN_CANCELLED_BIT;
        return;
    }
    envelope->serial = ++world->last_serial;
    if (cairn_is_tracing(world)) {
        trace_raise(way, envelope, origin);
    }
    if (record != NULL) {
        deliver(way, offset, envelope->target, false);
    } else {
        envelope->serial |= CAIRN_CANCELLED_BIT;
    }
}

static void route_singly(const route* way, uint32_t offset, const cairn_postmark* postmark)
{
    const cairn_envelope* envelope = (const cairn_envelope*)(void*)(way->world->events.items + offset);
    const uint32_t target = envelope->target;
    cairn_timer origin = postmark != NULL
                             ? cairn_describe_event(way->world, way->event, way->sender, *envelope, *postmark)
                             : cairn_describe_event(way->world, way->event, way->sender,
                                                    (cairn_envelope){target, 0}, (cairn_postmark){target, 0});
    route_one(way, offset, &origin);
}

// Events that can be routed together, and one word of their targets' masks.
typedef struct chunk {
    uint32_t count;
    uint64_t some_have;
    uint64_t all_have;
    uint32_t deliveries[CHUNK_SIZE];
    uint64_t masks[CHUNK_SIZE];
} chunk;

// Numbers and lists up to `count` events, and stops before one whose target is dead, unborn, or may relay it.
// It is compiled twice, so that bare events which no item hears pay for no checks.
CAIRN_INLINE void take_chunk(const route* way, uint32_t offset, uint32_t count, uint32_t word, chunk* taken,
                             bool checked)
{
    cairn_world* world = way->world;
    uint8_t* events = world->events.items;
    const uint8_t* records = world->records.items;
    const size_t record_size = world->record_size;
    const uint32_t record_count = world->records.count;
    const uint32_t stride = way->event->stride;
    const uint32_t relaying_flag = has_listeners(way, true) ? CAIRN_HOLDS_ITEMS : 0U;
    const bool is_bare = way->is_bare;
    const uint32_t first_serial = world->last_serial + 1;
    uint64_t some_have = 0;
    uint64_t all_have = UINT64_MAX;
    size_t i = 0;
    CAIRN_UNROLL(4)
    for (uint8_t* at = events + offset; i < count; i++, at += stride) {
        cairn_envelope* envelope = (cairn_envelope*)(void*)at;
        const uint32_t target = envelope->target;
        if (checked && CAIRN_UNLIKELY(target >= record_count)) {
            break;
        }
        const cairn_record* record = (const cairn_record*)(const void*)(records + target * record_size);
        if (checked &&
            CAIRN_UNLIKELY((record->flags & (CAIRN_ALIVE | CAIRN_UNBORN)) != CAIRN_ALIVE ||
                           (!is_bare && envelope->serial != 0 && envelope->serial != record->generation))) {
            break;
        }
        if (checked && (record->flags & relaying_flag) != 0 && holds_a_listener(way, target)) {
            break;
        }
        if (!checked) { // Rows mostly follow the order of indices, so the next slice's records lie just
                        // ahead.
            __builtin_prefetch(
                (const void*)((uintptr_t)record + RECORD_LOOK_AHEAD)); // NOLINT(performance-no-int-to-ptr)
        }
        const uint64_t mask = record->live[word];
        some_have |= mask;
        all_have &= mask;
        taken->masks[i] = mask;

        envelope->serial = first_serial + (uint32_t)i;
    }
    taken->count = (uint32_t)i;
    for (size_t k = 0; k < i; k++, offset += stride) {
        taken->deliveries[k] = offset;
    }
    taken->some_have = some_have;
    taken->all_have = all_have;
    world->last_serial += taken->count;
}

static void read_masks(const cairn_world* world, uint32_t word, chunk* taken)
{
    taken->some_have = 0;
    taken->all_have = UINT64_MAX;
    for (uint32_t i = 0; i < taken->count; i++) {
        const cairn_envelope* envelope =
            (const cairn_envelope*)(void*)(world->events.items + taken->deliveries[i]);
        taken->masks[i] = cairn_record_at(world, envelope->target)->live[word];
        taken->some_have |= taken->masks[i];
        taken->all_have &= taken->masks[i];
    }
}

static void fill_inboxes(const route* way, uint32_t word, const chunk* taken)
{
    for (uint64_t bits = taken->some_have & listeners(way, false, word); bits != 0;) {
        const uint32_t rank = cairn_take_rank(&bits, word);
        const uint32_t shift = rank % CAIRN_MASK_BITS;
        cairn_store* store = &way->world->stores[rank];
        uint32_t* room = open_inbox(way, store, false, taken->count);
        if (room == NULL) {
            continue;
        }
        if ((taken->all_have >> shift & 1U) != 0) {
            memcpy(room, taken->deliveries, taken->count * sizeof *room);
            close_inbox(store, taken->count);
        } else {
            close_inbox(store, cairn_sift(room, taken->deliveries, taken->masks, taken->count, shift));
        }
    }
}

// Returns how many of the events it routed.
static uint32_t route_in_bulk(const route* way, uint32_t offset, uint32_t count)
{
    const uint32_t word_count = way->world->mask_words;
    uint32_t word = 0;
    while (word + 1 < word_count && listeners(way, false, word) == 0) {
        word++;
    }
    chunk taken;
    count = count < CHUNK_SIZE ? count : CHUNK_SIZE;
    if (way->is_bare && !has_listeners(way, true)) {
        take_chunk(way, offset, count, word, &taken, false);
    } else {
        take_chunk(way, offset, count, word, &taken, true);
    }
    fill_inboxes(way, word, &taken);
    while (++word < word_count) {
        if (listeners(way, false, word) != 0) {
            read_masks(way->world, word, &taken);
            fill_inboxes(way, word, &taken);
        }
    }
    return taken.count;
}

static void check_heard(const route* way)
{
    if (way->event->def->optional || way->event->is_looked_for || has_listeners(way, false) ||
        has_listeners(way, true)) {
        return;
    }
    route from_the_top;
    plan_route(&from_the_top, way->world, way->event, way->sender, 0);
    const bool heard_earlier = has_listeners(&from_the_top, false) || has_listeners(&from_the_top, true);
    cairn_note_fault(way->world, CAIRN_FAULT_UNHEARD_EVENT, way->sender, way->event->listing.name.hash,
                     "raised '%s', which %s", way->event->def->name,
                     heard_earlier
                         ? "no later system handles; defer it, so that earlier ones hear it next frame"
                         : "no system handles");
}

// Notes the causes of the events numbered since `earlier_serial`. A tick's events have none.
static void note_effects(const route* way, uint32_t earlier_serial, const cairn_postmark* postmark)
{
    cairn_world* world = way->world;
    for (uint32_t serial = earlier_serial + 1; serial <= world->last_serial && postmark->cause != 0;
         serial++, postmark--) {
        if (!CAIRN_ARRAY_PUSH(world->heap, &world->effects, (cairn_effect){serial, postmark->cause})) {
            cairn_note_no_memory(world, way->sender);
        }
    }
}

void cairn_route_run(cairn_world* world, const cairn_event_run* run, const cairn_postmark* postmark,
                     const cairn_system_type* sender)
{
    route way;
    plan_route(&way, world, run->event, sender, sender->listing.rank + 1);
    way.is_bare = postmark == NULL;
    check_heard(&way);
    for (uint32_t done = 0; done < run->count;) {
        const uint32_t offset = run->offset + done * run->event->stride;
        const uint32_t earlier_serial = world->last_serial;
        const bool suits_bulk = run->count - done >= SMALLEST_BULK && !cairn_is_tracing(world);
        const uint32_t routed = suits_bulk ? route_in_bulk(&way, offset, run->count - done) : 0;
        if (routed == 0) {
            route_singly(&way, offset, postmark != NULL ? postmark - done : NULL);
        }
        if (postmark != NULL) {
            note_effects(&way, earlier_serial, postmark - done);
        }
        done += routed > 0 ? routed : 1;
    }
}

void cairn_route_released(cairn_world* world, const cairn_event_run* run, const cairn_timer* timer)
{
    route way;
    plan_route(&way, world, run->event, timer->sender, 0);
    cairn_timer origin = *timer;
    check_heard(&way);
    route_one(&way, run->offset, &origin);
}
