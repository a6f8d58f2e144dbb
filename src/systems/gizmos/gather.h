// How a game collects a world's gizmos for a picture.
#ifndef CAIRN_SRC_SYSTEMS_GIZMOS_GATHER_H
#define CAIRN_SRC_SYSTEMS_GIZMOS_GATHER_H

#include <cairn/systems/gizmos.h>

/// A cache: which layers show, and what has been drawn in them.
extern const cairn_resource_def cairn_gizmos_resource;

/// Erases what was drawn to stay.
void cairn_world_erase_gizmos(cairn_world* world);

typedef struct cairn_gizmos {
    const cairn_gizmo* items; ///< They belong to the world, until it next draws, steps or gathers.
    uint32_t count;
    uint32_t left_out; ///< How many more were past the limits.
} cairn_gizmos;

/// The host's turn to draw in a picture, with pens from `cairn_host`.
typedef void cairn_gizmo_drawer(void* context, const cairn_gizmos_query* view);

/// Asks every entity, and then calls `also` unless it is null. Gives what they draw within reach, with all
/// that the last frames left.
cairn_gizmos cairn_world_gather_gizmos(cairn_world* world, cairn_gizmos_query view, cairn_gizmo_drawer* also,
                                       void* context);

#endif
