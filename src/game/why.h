// "Why did that happen?": a history of a world's trace, and its events explained in plain text.
//
//     cairn_history* history = cairn_history_create(allocator);
//     status = cairn_history_take(history, world); // Turns the trace on.
//     cairn_world_step(world);
//     status = cairn_history_take(history, world); // After every step.
//
//     cairn_why_answer answer;
//     status = cairn_history_explain(history, &(cairn_why_query){.event = "dodge"}, &answer);
//
// A history keeps values as text, so it outlives the world and its registry. It grows with all that it takes.
#ifndef CAIRN_SRC_GAME_WHY_H
#define CAIRN_SRC_GAME_WHY_H

#include <cairn/core.h>

typedef struct cairn_history cairn_history;

/// Returns null when out of memory.
cairn_history* cairn_history_create(cairn_allocator allocator);
void cairn_history_destroy(cairn_history* history);

/// Copies the records and faults that are new since the last call, and notes any that the world's ring had no
/// room for. If the world's trace is off, it turns it on. So call it before a world's first step, after each
/// step and before faults are cleared, and at once on a loaded world that replaces the old one.
CAIRN_MUST_USE cairn_status cairn_history_take(cairn_history* history, cairn_world* world);

/// Makes an entity read as "hero #1.1", in place of its preset's name. The label is copied.
CAIRN_MUST_USE cairn_status cairn_history_label(cairn_history* history, cairn_entity entity,
                                                const char* label);

/// Which events to explain: those that pass every part that is not zero.
typedef struct cairn_why_query {
    cairn_entity entity; ///< It raised the event, was sent it, or handled it. Generation 0 stands for any.
    const char* name;    ///< The same, for every entity with this label or preset.
    const char* event;   ///< The name of a type of event.
    uint64_t first_frame;
    uint64_t last_frame; ///< Included.
    cairn_event_id id;
    uint32_t limit; ///< The most events to explain.
    bool newest;    ///< Over the limit, explain the last ones, not the first. They are still told in order.
} cairn_why_query;

typedef struct cairn_why_answer {
    /// Whole lines, safe for a terminal; "" if nothing matches. It belongs to the history, and is valid until
    /// the history is next used.
    const char* text;
    uint32_t match_count;
    uint32_t shown_count;
} cairn_why_answer;

/// Tells, for each event: who raised it and what caused that, what each system did with it, who never saw it
/// and why, what it went on to cause, and the faults of its frame.
CAIRN_MUST_USE cairn_status cairn_history_explain(cairn_history* history, const cairn_why_query* query,
                                                  cairn_why_answer* answer);

#endif
