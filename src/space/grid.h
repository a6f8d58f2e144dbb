// The index behind a space: an endless grid, of which only the occupied cells exist. Each layer has its own
// cells, and each cell a list of the shapes whose bounds touch it. An entity's shapes are linked too,
// as siblings, so that a move finds them all at once.
#ifndef CAIRN_SRC_SPACE_GRID_H
#define CAIRN_SRC_SPACE_GRID_H

#include "space/shape.h"

typedef struct cairn_cell_range {
    int32_t west;
    int32_t north;
    int32_t east;
    int32_t south;
} cairn_cell_range;

typedef struct cairn_occupant {
    cairn_placed_shape placed;
    cairn_cell_range cells;
    cairn_entity entity; // Null for a free entry.
    uint32_t layer;
    uint32_t sibling; // Plus one: the entity's shape in a higher layer. 0 ends the list.
    cairn_shape shape;
    cairn_pose pose;
    cairn_vec2 extent; // Of the placed shape.
} cairn_occupant;

typedef void cairn_occupant_visitor(void* context, const cairn_occupant* occupant);

/// Visits once each shape that the filter lets through and that may touch an upright box.
void cairn_grid_visit(const cairn_space* space, cairn_vec2 center, cairn_vec2 extent, cairn_filter filter,
                      cairn_occupant_visitor* visit, void* context);

#endif
