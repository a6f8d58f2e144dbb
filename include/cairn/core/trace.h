// The trace: a bounded record of what each system did. Turning it on never changes what happens.
//
// Threads: as for the world.
#ifndef CAIRN_CORE_TRACE_H
#define CAIRN_CORE_TRACE_H

#include <cairn/core/world.h>

typedef enum cairn_trace_kind {
    CAIRN_TRACE_RAISED,    ///< `system` on `other` sent the event, with fields `after`, to `entity`.
    CAIRN_TRACE_DEFERRED,  ///< The same, to arrive `frames` later. It is RAISED, with an id, when it does.
    CAIRN_TRACE_HANDLED,   ///< `system` on `entity` handled it.
    CAIRN_TRACE_CANCELLED, ///< `system` on `entity` cancelled it; `text` is the reason.
    CAIRN_TRACE_MISSED,    ///< `system` on `entity` handles this type, but did not get this one; see `miss`.
    CAIRN_TRACE_TICKED,    ///< A tick of `system` changed its state on `entity`.
    CAIRN_TRACE_SPAWNED,   ///< `entity`, at the request of `system`.
    CAIRN_TRACE_DESTROYED, ///< `entity`, at the request of `system`.
    CAIRN_TRACE_ADDED,     ///< `system`, to `entity`.
    CAIRN_TRACE_REMOVED,   ///< `system`, from `entity`.
    CAIRN_TRACE_MOVED,     ///< `system`, from `other` to `entity`.
    CAIRN_TRACE_MUTED,     ///< `system`, on `entity`.
    CAIRN_TRACE_UNMUTED,   ///< `system`, on `entity`.
    CAIRN_TRACE_ATTACHED,  ///< `entity`, to the slot `name` of `other`.
    CAIRN_TRACE_DETACHED,  ///< `entity`, from the slot `name` of `other`.
} cairn_trace_kind;

typedef enum cairn_miss {
    CAIRN_MISS_NONE,
    CAIRN_MISS_DEAD,      ///< The target no longer exists. `system` is null.
    CAIRN_MISS_TOO_EARLY, ///< The system does not run after the sender.
    CAIRN_MISS_MUTED,
    CAIRN_MISS_CANCELLED,   ///< The event was cancelled before it got there.
    CAIRN_MISS_NOT_RELAYED, ///< The slot `name` does not pass it on.
    CAIRN_MISS_NOT_OWN,     ///< The system hears only its own entity's events, and this was a holder's.
    CAIRN_MISS_NOT_CARRIED, ///< The system hears only a holder's events, and this was its own entity's.
} cairn_miss;

/// Everything that a record points to belongs to the world, and is valid until the next step or commit.
typedef struct cairn_trace_record {
    cairn_trace_kind kind;
    cairn_miss miss;
    uint64_t frame;
    cairn_event_id id;
    cairn_event_id cause; ///< The event whose handler raised this one, or asked for this change.
    const cairn_event_def* event;
    const cairn_system_def* system; ///< Null for the host.
    cairn_entity entity;
    cairn_entity other;
    cairn_name preset;       ///< What `entity` was spawned from.
    cairn_name other_preset; ///< What `other` was spawned from.
    cairn_name name;
    uint32_t frames;    ///< How long the event waits, or waited.
    const void* before; ///< The event's fields, if the handler changed them.
    const void* after;
    const void* state_before; ///< The instance's state, if the handler or tick changed it.
    const void* state_after;
    const char* text;
} cairn_trace_record;

typedef struct cairn_trace_def {
    uint32_t capacity; ///< How many of the newest records to keep. 0 turns the trace off.
    bool ticks;        ///< Also record what ticks change, which is a record per instance per frame.
} cairn_trace_def;

/// Starts, resizes or stops the trace, between frames, and empties it. A null `def` stops it. Returns false,
/// with the trace off, when out of memory.
CAIRN_API CAIRN_MUST_USE bool cairn_world_set_trace(cairn_world* world, const cairn_trace_def* def);

/// Whether the trace is on. It is off in a new world, and in one just loaded.
CAIRN_API bool cairn_world_is_traced(const cairn_world* world);

/// Records are numbered from 0 as they are made. Those from `first` up to `end` are still kept.
typedef struct cairn_trace_span {
    uint64_t first;
    uint64_t end;
} cairn_trace_span;

CAIRN_API cairn_trace_span cairn_world_trace_span(const cairn_world* world);

/// A record by its number, or null if it is not kept.
CAIRN_API const cairn_trace_record* cairn_world_trace_at(const cairn_world* world, uint64_t number);

#endif
