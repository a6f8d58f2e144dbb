// One frame's events as paths across a grid. Each system involved is a column. Each entity is a band of
// lanes, one for each event that it had a part in.
#ifndef CAIRN_SRC_EDITOR_INSPECTOR_PATHS_H
#define CAIRN_SRC_EDITOR_INSPECTOR_PATHS_H

#include "editor/inspector/parts.h"
#include "game/why/history.h"

/// A system's column is its rank plus one.
#define CAIRN_EARLIER_COLUMN 0U
#define CAIRN_LATER_COLUMN (CAIRN_MAX_SYSTEMS + 1U)
#define CAIRN_COLUMN_COUNT (CAIRN_LATER_COLUMN + 1U)

typedef enum cairn_halt_kind {
    CAIRN_HALT_RAISED,
    CAIRN_HALT_HEARD,
    CAIRN_HALT_CHANGED,
    CAIRN_HALT_CANCELLED,
    CAIRN_HALT_DEFERRED,
    CAIRN_HALT_MISSED,
    CAIRN_HALT_KIND_COUNT,
} cairn_halt_kind;

/// A point on a path. Those of one event lie together, in the order that they happened.
typedef struct cairn_halt {
    cairn_halt_kind kind;
    uint32_t event; ///< Entries of the history.
    uint32_t entry;
    cairn_entity entity;
    uint32_t column;
    uint32_t lane;
} cairn_halt;

typedef struct cairn_event_lane {
    cairn_entity entity;
    uint32_t event;
    uint64_t band; // The selected entity's is first, and what is held follows its holder.
} cairn_event_lane;

typedef struct cairn_paths {
    CAIRN_ARRAY(cairn_halt) halts;
    CAIRN_ARRAY(cairn_event_lane) lanes;
    uint32_t event_count;
    uint32_t left_out; ///< Events past the most that are drawn.
} cairn_paths;

// paths.c

CAIRN_INLINE const cairn_why_record* cairn_record_in(const cairn_inspector* inspector, uint32_t entry)
{
    return &inspector->history->entries.items[entry].record;
}

/// Whether an entry is an event that the selected entity had a part in; or any event, if all are shown.
bool cairn_is_in_scope(const cairn_inspector* inspector, uint32_t entry);

/// The same, and its type is not hidden.
bool cairn_is_on_show(const cairn_inspector* inspector, uint32_t entry);

/// The first entry of this frame or a later one; or the count.
uint32_t cairn_first_entry_from(const cairn_inspector* inspector, uint64_t frame);

/// When memory runs out, there are none.
cairn_paths cairn_find_paths(const cairn_inspector* inspector, uint64_t frame);
void cairn_paths_free(const cairn_inspector* inspector, cairn_paths* paths);

// grid.c

/// Fills the pane. A click chooses an event, or an entity.
void cairn_show_paths(cairn_inspector* inspector, const cairn_paths* paths);

/// What the marks mean, on one line.
void cairn_show_legend(cairn_gui* gui);

#endif
