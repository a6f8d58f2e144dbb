// The inside of a history: records in the order made, each linked to the event that it belongs to.
//
// Links are made as records are added, and always lead to an earlier one. So no chain has a cycle, and an id
// or a handle that comes round again, after an older save is loaded, leads to the right one of its bearers.
#ifndef CAIRN_SRC_GAME_WHY_HISTORY_H
#define CAIRN_SRC_GAME_WHY_HISTORY_H

#include "base/arena.h"
#include "base/array.h"
#include "game/why.h"
#include "game/why/tap.h"

/// Links are indices of entries. Entry 0 is blank, and stands for none.
typedef struct cairn_why_entry {
    cairn_why_record record; ///< Equal names of events, systems and presets are equal pointers.
    uint32_t parent;         ///< The event that a system met, or else the cause. For a name, the one before.
    uint32_t first_child;
    uint32_t last_child;
    uint32_t next_sibling;
    uint32_t origin;      ///< What added or moved the system here; for a muted one, what muted it.
    uint32_t first_cause; ///< The end of its chain of parents, and how many steps away that is.
    uint32_t cause_count;
    bool has_arrived; ///< For a deferred event: it was due before the world went back to an earlier frame.
} cairn_why_entry;

struct cairn_history {
    cairn_allocator allocator;
    cairn_tap tap;
    CAIRN_ARRAY(cairn_why_entry) entries;
    CAIRN_ARRAY(uint32_t) troubles; // The faults and the losses.
    cairn_arena texts;
    CAIRN_ARRAY(const char*) words;
    cairn_table word_numbers; // By the hash of the word.
    cairn_table events;       // From an id to the entry where it was raised.
    cairn_table presets;      // From a handle to the newest entry that names it.
    cairn_table labels;       // From a handle to the number of a word.
    cairn_table origins;      // From a handle and a system to an entry.
    bool has_frames;
    uint64_t first_frame; // The lowest and the highest.
    uint64_t last_frame;
    uint64_t frame;         // Where the world stands.
    uint32_t settled_count; // The entries from before it last went back.
    cairn_text answer;
};

/// Copies a record. False when out of memory.
CAIRN_MUST_USE bool cairn_history_add(cairn_history* history, const cairn_why_record* record);

/// Forgets its labels, and the entries before `first`, which must exist. Those that are left keep their
/// distance from the end. False, with nothing changed, when out of memory.
CAIRN_MUST_USE bool cairn_history_trim(cairn_history* history, uint32_t first);

/// The preset that an entity had at an entry, and its label. Null if it has none.
const char* cairn_history_preset(const cairn_history* history, cairn_entity entity, uint32_t at);
const char* cairn_history_label_of(const cairn_history* history, cairn_entity entity);

/// The entry that spawned an entity before the entry `at`, or 0.
uint32_t cairn_history_spawning(const cairn_history* history, cairn_entity entity, uint32_t at);

/// The record where an event was cancelled, or dropped for want of a target; else null.
const cairn_why_record* cairn_history_stop(const cairn_history* history, uint32_t event);

/// Whether an entry is an event that passes a query.
bool cairn_history_matches(const cairn_history* history, const cairn_why_query* query, uint32_t at);

/// True for the records of a system that met an event or missed it.
CAIRN_INLINE bool cairn_is_meeting(const cairn_why_record* record)
{
    return record->kind == CAIRN_TRACE_HANDLED || record->kind == CAIRN_TRACE_CANCELLED ||
           record->kind == CAIRN_TRACE_MISSED;
}

/// True for an event that was raised, or is still on its way. One that has arrived has a record of each kind.
CAIRN_INLINE bool cairn_is_event(const cairn_history* history, uint32_t at)
{
    const cairn_why_entry* entry = &history->entries.items[at];
    const cairn_why_record* record = &entry->record;
    const bool is_due =
        at < history->settled_count ? entry->has_arrived : record->frame + record->count <= history->frame;
    return record->kind == CAIRN_TRACE_RAISED || (record->kind == CAIRN_TRACE_DEFERRED && !is_due);
}

#endif
