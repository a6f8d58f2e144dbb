// Where a world's gizmos are kept.
#ifndef CAIRN_SRC_SYSTEMS_GIZMOS_BOARD_H
#define CAIRN_SRC_SYSTEMS_GIZMOS_BOARD_H

#include <cairn/systems/gizmos.h>

#include <pthread.h>

#define CAIRN_MOST_SHOWN_LAYERS 32U

typedef struct cairn_shown_layers {
    cairn_name names[CAIRN_MOST_SHOWN_LAYERS];
    uint32_t count;
    bool is_all;
} cairn_shown_layers;

/// It has its full size from the first, so that a tick on any thread can draw without allocating.
typedef struct cairn_gizmo_sheet {
    cairn_gizmo gizmos[CAIRN_MAX_GIZMOS];
    uint64_t last_frames[CAIRN_MAX_GIZMOS];                               ///< In which each shows.
    char texts[CAIRN_MAX_GIZMO_LABELS][CAIRN_MAX_GIZMO_LABEL_LENGTH + 1]; ///< In the order of their labels.
} cairn_gizmo_sheet;

typedef struct cairn_gizmo_counts {
    uint32_t gizmos;
    uint32_t labels;
    uint32_t left_out;
} cairn_gizmo_counts;

typedef struct cairn_gizmo_board {
    cairn_allocator allocator;
    cairn_shown_layers shown;
    cairn_gizmo_sheet* sheet; ///< Null until a layer first shows.
    const cairn_world* world;
    const cairn_gizmos_query* view; ///< Set while a picture is being made.

    pthread_mutex_t lock; ///< It guards the rest, and what the sheet holds.
    uint64_t frame;       ///< When the old ones were last dropped.
    cairn_gizmo_counts counts;
} cairn_gizmo_board;

CAIRN_INLINE bool cairn_shows_any_layer(const cairn_shown_layers* shown)
{
    return shown->is_all || shown->count > 0;
}

bool cairn_shows_layer(const cairn_shown_layers* shown, cairn_name layer);

/// Keeps a gizmo for this frame and so many more. Safe on any thread.
void cairn_gizmo_board_add(cairn_gizmo_board* board, const cairn_gizmo* gizmo, uint32_t frames);

#endif
