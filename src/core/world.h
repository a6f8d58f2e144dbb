// The inside of a world, shared by the files of the core.
//
// Structure never changes while a frame's systems run, and most of the design leans on that: events can be
// routed in bulk after the callback that raised them, inboxes can name entities by bare index, and parallel
// ticks need no locks. The path of an event is
//
//     CAIRN_RAISE -> a lane's outbox (post.c) -> the frame's arena and inboxes (route.c) -> handlers (step.c)
//
// with a detour through the timers (timer.c) when it is deferred. Requests (request.c) wait for commit.c.
#ifndef CAIRN_SRC_CORE_WORLD_H
#define CAIRN_SRC_CORE_WORLD_H

#include "base/bits.h"
#include "base/check.h"
#include "base/recycler.h"
#include "core/registry.h"

#include <cairn/core.h>

#include <string.h>

enum {
    CAIRN_MASK_BITS = 64,
    CAIRN_MAX_MASK_WORDS = CAIRN_MAX_SYSTEMS / CAIRN_MASK_BITS,
    CAIRN_REASON_SIZE = 160,
};

enum cairn_entity_flag {
    CAIRN_ALIVE = 1,
    CAIRN_UNBORN = 2, // Spawned, but not yet committed.
    CAIRN_HOLDS_ITEMS = 4,
    CAIRN_HAS_TIES = 8,   // Its details have `ties`.
    CAIRN_HAS_CAUSE = 16, // Its details have a `cause`.
    CAIRN_STARTING = 32,  // Some of its systems have hooks still to run.
    CAIRN_STOWED = 64,
};

/// What routing an event needs to know of an entity, kept small. Index 0 is never alive.
typedef struct cairn_record {
    uint32_t generation;
    uint32_t flags;
    uint64_t live[]; // A bit for each system that it has and is not muted, by rank.
} cairn_record;

/// An instance with no grant on record has a single one, from its entity's own nature.
typedef struct cairn_grant_record {
    const cairn_system_type* system;
    cairn_source source;
    const void* settings;
    cairn_event_id cause;
} cairn_grant_record;

typedef struct cairn_mute_record {
    const cairn_system_type* system;
    uint32_t count;
} cairn_mute_record;

/// What most entities never need. The links are entity indices.
typedef struct cairn_ties {
    CAIRN_ARRAY(cairn_grant_record) grants; // Oldest first.
    CAIRN_ARRAY(cairn_mute_record) mutes;
    const cairn_slot_type* slot;
    uint32_t holder;
    uint32_t previous_item;
    uint32_t next_item;
    uint32_t first_item;
    uint32_t last_item;
} cairn_ties;

typedef struct cairn_details {
    const cairn_preset_record* preset;
    cairn_ties* ties;
    cairn_event_id cause;
    uint64_t draws;          // Which system last drew for it and in which frame, and then how many streams.
    uint32_t newest_start;   // While it is CAIRN_STARTING.
    uint32_t freed_in_frame; // The low bits of when this index was last freed. It outlasts the entity.
} cairn_details;

/// Consecutive deliveries in an inbox that go to the same handler.
typedef struct cairn_inbox_run {
    const cairn_event_type* event;
    uint32_t end;
    bool carried;
} cairn_inbox_run;

/// One system's instances and inbox. Live rows come first, then muted ones.
typedef struct cairn_store {
    const cairn_system_type* system;
    cairn_columns columns;
    uint32_t live_count;
    uint32_t count;
    uint32_t capacity; // Of the shortest column.
    uint32_t state_capacity;
    uint32_t settings_capacity;
    uint32_t entity_capacity;
    uint32_t page_count;
    CAIRN_ARRAY(uint32_t)
    inbox; // The offset of each envelope. In a `carried` run, the item's index follows it.
    CAIRN_ARRAY(cairn_inbox_run) inbox_runs;
} cairn_store;

/// Consecutive events of one type, in a lane or in the frame's arena.
typedef struct cairn_event_run {
    const cairn_event_type* event;
    uint32_t offset;
    uint32_t count;
    uint32_t delay;  // Frames.
    bool is_bare;    // See cairn_outbox. Its envelopes have only a target.
    cairn_name note; // See notes.h.
} cairn_event_run;

#define CAIRN_PARKED (UINT64_C(1) << 62U)

typedef struct cairn_timer {
    uint64_t due; // A frame; plus CAIRN_PARKED once it has come due for a stowed entity.
    uint64_t sequence;
    const cairn_event_type* event;
    void* fields;
    cairn_entity target;
    // These only explain it.
    const cairn_system_type* sender;
    cairn_entity source;
    cairn_event_id cause;
    uint32_t delay;
    cairn_name note; // See notes.h. A save leaves it out.
} cairn_timer;

typedef enum cairn_request_kind {
    CAIRN_REQUEST_SPAWN,
    CAIRN_REQUEST_BRIEF,
    CAIRN_REQUEST_DESTROY,
    CAIRN_REQUEST_STOW,
    CAIRN_REQUEST_RESTOW, // The core's own, after it has fetched an entity for another request.
    CAIRN_REQUEST_UNSTOW,
    CAIRN_REQUEST_ATTACH, // From here on, each needs its entities not to be stowed.
    CAIRN_REQUEST_DETACH,
    CAIRN_REQUEST_DETACH_ALL,
    CAIRN_REQUEST_GRANT,
    CAIRN_REQUEST_REVOKE, // From here on, each may take an instance away from its entity.
    CAIRN_REQUEST_REMOVE,
    CAIRN_REQUEST_MOVE,
    CAIRN_REQUEST_MUTE,
    CAIRN_REQUEST_UNMUTE,
} cairn_request_kind;

typedef struct cairn_request {
    cairn_request_kind kind;
    uint16_t rank;   // Of the system that it is about.
    uint16_t sender; // One more than the rank of the system that asked; 0 for the host.
    cairn_event_id cause;
    cairn_entity entity;
    cairn_entity other; // The holder, the destination, or the source of a grant.
    union {
        struct {
            cairn_name source_name;
            const void* settings;
        };
        struct {
            const cairn_event_type* event;
            void* fields;
        };
        const cairn_slot_type* slot;
        const cairn_preset_record* preset;
    };
    uint32_t first_repeat; // In its lane's `repeats`. They end where the next request's begin.
} cairn_request;

typedef enum cairn_call_kind {
    CAIRN_CALL_HOST,
    CAIRN_CALL_HOOK, // Start, stop, attached, detaching or a briefing.
    CAIRN_CALL_FRAME,
    CAIRN_CALL_PARALLEL,
    CAIRN_CALL_ASK,
    CAIRN_CALL_CACHE, // Enter or leave.
} cairn_call_kind;

/// Who made a lane's last request and in what words, if it is one that may be repeated. See request.c.
typedef struct cairn_wording {
    uint32_t kinds; // Of the request and of the call, as one number. 0 if it may not be repeated.
    uint32_t room;  // The lane may have this many repeats before its limit and its memory need another look.
    const cairn_system_type* sender;
    cairn_event_id cause;
    cairn_name system;
    cairn_name preset;
} cairn_wording;

/// The output of one thread. Lane 0 serves everything serial, and its requests are the world's queue.
typedef struct cairn_lane {
    cairn_outbox outbox; // Fills the last of `runs`, whose count is settled when the outbox closes.
    CAIRN_ARRAY(uint8_t)
    bytes; // Events from the start, and their postmarks from the end of the capacity.
    CAIRN_ARRAY(cairn_event_run) runs;
    uint32_t event_count;
    uint32_t postmark_count;
    CAIRN_ARRAY(cairn_request) requests;
    CAIRN_ARRAY(cairn_entity) repeats; // Each stands for the request that it follows, on another entity.
    cairn_wording wording;
    uint8_t spacer[64]; // Keeps neighbouring lanes off each other's cache lines.
} cairn_lane;

/// The circumstances of a callback.
typedef struct cairn_call {
    cairn_world* world;
    cairn_lane* lane;
    const cairn_system_type* system;   // Null for the host.
    const cairn_system_type* parallel; // The system whose parallel tick this is, or lies within.
    const cairn_event_type* event;     // What is being handled, if anything.
    cairn_call_kind kind;
    uint32_t holder; // In a `carried` delivery, the event's real target.
    uint32_t ask_depth;
    bool* runaway;        // In an ask: set once any within the outermost one has gone too deep.
    uint64_t salt;        // Sets its random draws apart from those of other calls on the same instance.
    cairn_event_id cause; // In a hook: the event behind the request.
    cairn_name note;      // See notes.h.
} cairn_call;

/// An instance whose hooks have yet to run.
typedef struct cairn_start {
    cairn_store* store; // Null once they have.
    uint32_t entity;
    uint32_t earlier; // The entity's start before this one; or else this one's own index.
    cairn_event_id cause;
} cairn_start;

/// The serials of an event that a handler raised, and of the one that it was handling.
typedef struct cairn_effect {
    uint32_t serial;
    uint32_t cause;
} cairn_effect;

typedef struct cairn_trace {
    cairn_trace_def def;
    cairn_trace_record* records;
    uint64_t end;
} cairn_trace;

struct cairn_world {
    const cairn_registry* registry;
    cairn_allocator allocator;
    cairn_allocator heap; // For what is small, grows and shrinks with play, or may grow on any thread.
    cairn_limits limits;
    uint64_t seed;
    uint64_t frame;

    CAIRN_ARRAY(uint8_t) records; // Counted in records of `record_size` bytes.
    uint32_t record_size;
    uint32_t mask_words;
    CAIRN_ARRAY(cairn_details) details;
    CAIRN_ARRAY(uint32_t) free_indices; // Always has room for every index. The last is reused first.

    cairn_store* stores; // By rank.
    uint32_t system_count;
    uint32_t event_type_count;
    uint32_t resource_count;
    uint64_t* subscribers; // For each type of event, a mask of `own` handlers and then one of `carried`.
    uint64_t ends_with_hook[CAIRN_MAX_MASK_WORDS];
    void** resources;

    CAIRN_ARRAY(uint8_t) events; // The frame's arena.
    CAIRN_ARRAY(cairn_event_run) event_runs;
    CAIRN_ARRAY(cairn_event_id) released_causes; // Deferred events take a frame's first serials.
    CAIRN_ARRAY(cairn_effect) effects;           // By serial.
    uint64_t earlier_events;                     // An event's id is this plus its serial.
    uint32_t last_serial;
    uint32_t raised_count;
    uint64_t cancelled_types;        // In this frame. See cairn_bit_of_event.
    CAIRN_ARRAY(cairn_timer) timers; // A heap, soonest first.
    uint64_t timer_sequence;
    bool has_timers_to_unpark; // Something may have ceased to be stowed since they were last looked at.

    cairn_lane* lanes;
    uint32_t lane_count;
    cairn_tasks tasks;
    uint32_t smallest_share;
    cairn_thread_pool* pool;
    uint32_t host_requests; // How many in the queue are the host's, which no limit applies to.
    CAIRN_ARRAY(cairn_start) starts;
    bool busy;        // In a step or a commit.
    bool has_fetched; // The queue may hold a CAIRN_REQUEST_RESTOW.

    cairn_call host_call;
    cairn_self host;
    cairn_outbox shut_outbox; // Sends every event through cairn_post.
    uint8_t* snapshots;       // Room for a copy of any event, and then of any state.
    uint32_t largest_event;
    uint32_t largest_state;
    char cancel_reason[CAIRN_REASON_SIZE];
    cairn_trace trace;
    struct cairn_stopwatch* stopwatch;
    cairn_arena own_settings; // Those that a tool has given to single instances.

    cairn_lock fault_lock;
    uint32_t fault_count;
    uint64_t fault_keys[CAIRN_MAX_FAULTS];
    cairn_fault faults[CAIRN_MAX_FAULTS];
    cairn_recycler recycler;
};

CAIRN_INLINE bool cairn_mask_has(const uint64_t* mask, uint32_t rank)
{
    return (mask[rank / CAIRN_MASK_BITS] >> (rank % CAIRN_MASK_BITS) & 1U) != 0;
}

CAIRN_INLINE void cairn_mask_set(uint64_t* mask, uint32_t rank)
{
    mask[rank / CAIRN_MASK_BITS] |= 1ULL << (rank % CAIRN_MASK_BITS);
}

CAIRN_INLINE void cairn_mask_clear(uint64_t* mask, uint32_t rank)
{
    mask[rank / CAIRN_MASK_BITS] &= ~(1ULL << (rank % CAIRN_MASK_BITS));
}

/// Clears the lowest bit of one word of a mask, and returns its rank.
CAIRN_INLINE uint32_t cairn_take_rank(uint64_t* bits, uint32_t word)
{
    const uint32_t rank = word * CAIRN_MASK_BITS + cairn_lowest_bit(*bits);
    *bits &= *bits - 1;
    return rank;
}

CAIRN_INLINE cairn_record* cairn_record_at(const cairn_world* world, uint32_t index)
{
    return (cairn_record*)(void*)(world->records.items + (size_t)index * world->record_size);
}

CAIRN_INLINE cairn_entity cairn_handle_at(const cairn_world* world, uint32_t index)
{
    return (cairn_entity){index, cairn_record_at(world, index)->generation};
}

/// The record of a living entity, or null.
CAIRN_INLINE cairn_record* cairn_living(const cairn_world* world, cairn_entity entity)
{
    cairn_record* record = cairn_record_at(world, entity.index < world->records.count ? entity.index : 0);
    return record->generation == entity.generation && (record->flags & CAIRN_ALIVE) != 0 ? record : NULL;
}

CAIRN_INLINE bool cairn_is_stowed(const cairn_world* world, uint32_t index)
{
    return (cairn_record_at(world, index)->flags & CAIRN_STOWED) != 0;
}

/// Null if the entity has none.
CAIRN_INLINE cairn_ties* cairn_ties_at(const cairn_world* world, uint32_t index)
{
    return (cairn_record_at(world, index)->flags & CAIRN_HAS_TIES) != 0 ? world->details.items[index].ties
                                                                        : NULL;
}

/// 0 if the entity is loose.
CAIRN_INLINE uint32_t cairn_holder_at(const cairn_world* world, uint32_t index)
{
    const cairn_ties* ties = cairn_ties_at(world, index);
    return ties != NULL ? ties->holder : 0;
}

CAIRN_INLINE const uint64_t* cairn_subscribers(const cairn_world* world, const cairn_event_type* event,
                                               bool carried)
{
    return world->subscribers + ((size_t)event->listing.rank * 2 + (carried ? 1 : 0)) * world->mask_words;
}

/// Types share the bits of one word, so a clear bit rules a type out, and a set one proves nothing.
CAIRN_INLINE uint64_t cairn_bit_of_event(const cairn_event_type* event)
{
    return 1ULL << (event->listing.rank % CAIRN_MASK_BITS);
}

CAIRN_INLINE cairn_event_id cairn_id_of_serial(const cairn_world* world, uint32_t serial)
{
    return (cairn_event_id){serial != 0 ? world->earlier_events + serial : 0};
}

/// The event being handled or, in a hook, the one behind the request.
CAIRN_INLINE cairn_event_id cairn_event_behind(const cairn_self* self)
{
    const uint32_t serial = cairn_cause_of(self);
    return serial != 0 ? cairn_id_of_serial(self->private_call->world, serial) : self->private_call->cause;
}

CAIRN_INLINE bool cairn_is_tracing(const cairn_world* world)
{
    return world->trace.records != NULL;
}

CAIRN_INLINE const cairn_system_def* cairn_def_of(const cairn_system_type* system)
{
    return system != NULL ? system->def : NULL;
}

CAIRN_INLINE const cairn_system_type* cairn_sender_of(const cairn_world* world, const cairn_request* request)
{
    return request->sender != 0 ? world->stores[request->sender - 1].system : NULL;
}

/// Repeats count too.
CAIRN_INLINE uint32_t cairn_count_requests(const cairn_lane* lane)
{
    return lane->requests.count + lane->repeats.count;
}

/// Where the repeats of the request at a position end.
CAIRN_INLINE uint32_t cairn_end_of_repeats(const cairn_lane* lane, uint32_t position)
{
    return position + 1 < lane->requests.count ? lane->requests.items[position + 1].first_repeat
                                               : lane->repeats.count;
}

CAIRN_INLINE bool cairn_is_own_nature(cairn_source source)
{
    return cairn_entity_is_null(source.entity) && cairn_name_is_empty(source.name);
}

/// The record of an instance's mutes, or null if it is not muted.
CAIRN_INLINE cairn_mute_record* cairn_find_mute(const cairn_world* world, uint32_t entity,
                                                const cairn_system_type* system)
{
    const cairn_ties* ties = cairn_ties_at(world, entity);
    for (uint32_t i = 0; ties != NULL && i < ties->mutes.count; i++) {
        if (ties->mutes.items[i].system == system) {
            return &ties->mutes.items[i];
        }
    }
    return NULL;
}

/// Live or muted.
CAIRN_INLINE bool cairn_has_system(const cairn_world* world, uint32_t entity, const cairn_system_type* system)
{
    return cairn_mask_has(cairn_record_at(world, entity)->live, system->listing.rank) ||
           cairn_find_mute(world, entity, system) != NULL;
}

/// One word of the mask of an entity's systems, live or muted.
CAIRN_INLINE uint64_t cairn_all_systems(const cairn_world* world, uint32_t entity, uint32_t word)
{
    uint64_t bits = cairn_record_at(world, entity)->live[word];
    const cairn_ties* ties = cairn_ties_at(world, entity);
    for (uint32_t i = 0; ties != NULL && i < ties->mutes.count; i++) {
        const uint32_t rank = ties->mutes.items[i].system->listing.rank;
        bits |= rank / CAIRN_MASK_BITS == word ? 1ULL << (rank % CAIRN_MASK_BITS) : 0;
    }
    return bits;
}

// entity.c

/// A new, unborn entity; null when out of memory.
cairn_entity cairn_reserve_entity(cairn_world* world);
/// Frees an entity that has no instances and is in no slot.
void cairn_release_entity(cairn_world* world, uint32_t index);
/// An entity's ties, made if need be; null when out of memory.
cairn_ties* cairn_need_ties(cairn_world* world, uint32_t index);
/// Makes room for `count` entity indices in all.
bool cairn_reserve_indices(cairn_world* world, uint32_t count);

// fault.c

/// Notes a fault. The text is the system's name followed by the format. `subject` tells it from others of
/// the same code and system.
CAIRN_PRINTF(5, 6)
void cairn_note_fault(cairn_world* world, cairn_fault_code code, const cairn_system_type* system,
                      uint64_t subject, const char* format, ...);
void cairn_note_no_memory(cairn_world* world, const cairn_system_type* system);
/// Notes that a call which may not change the world tried to. `act` completes "tried to ...".
void cairn_note_read_only(const cairn_call* call, const char* act);

/// False, with a fault, in a call that may not change the world.
CAIRN_INLINE bool cairn_may_change(const cairn_call* call, const char* act)
{
    CAIRN_ASSERT((call->kind != CAIRN_CALL_HOST || !call->world->busy) &&
                 "the host acts only between frames");
    if (call->kind == CAIRN_CALL_ASK || call->kind == CAIRN_CALL_CACHE) {
        cairn_note_read_only(call, act);
        return false;
    }
    return true;
}

void cairn_note_unknown_event(const cairn_call* call, const cairn_event_def* event);

/// The registered type of an event; or null, with a fault.
CAIRN_INLINE const cairn_event_type* cairn_need_event_type(const cairn_call* call,
                                                           const cairn_event_def* event)
{
    const cairn_event_type* type = cairn_find_event_type(call->world->registry, event);
    if (CAIRN_UNLIKELY(type == NULL)) {
        cairn_note_unknown_event(call, event);
    }
    return type;
}

// request.c

/// Whether the request at a position in a call's lane, or a repeat of it, is its system's spawn of an entity.
bool cairn_is_spawn_of(const cairn_call* call, uint32_t position, cairn_entity entity);

// trace.c

/// Adds a record, with copies of its values and text. Does nothing when the trace is off.
void cairn_trace_add(cairn_world* world, const cairn_trace_record* record);

#endif
