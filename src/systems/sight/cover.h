// A world's obstacles as a grid of heights. It is a cache, whose answers depend only on what is in the space.
#ifndef CAIRN_SRC_SYSTEMS_SIGHT_COVER_H
#define CAIRN_SRC_SYSTEMS_SIGHT_COVER_H

#include <cairn/systems/sight.h>
#include <cairn/vision/sight.h>

/// The level of the tallest bodies. Only what hides them stops light.
#define CAIRN_TOP_LEVEL (CAIRN_VISION_FULL_HEIGHT - 1)

/// How many cells from its own a point's foothold may be, along each axis.
#define CAIRN_FOOTHOLD_REACH 2U

typedef struct cairn_cover cairn_cover;

/// Obstacles to leave out of the grid, as nothing blocks its own view or light. Either may be null.
typedef struct cairn_cover_gaps {
    cairn_entity first;
    cairn_entity second;
} cairn_cover_gaps;

extern const cairn_resource_def cairn_cover_resource;

/// The level of something that is so many metres tall.
uint32_t cairn_level_of(float height);

/// Whole cells in a range, which is held to CAIRN_MAX_SIGHT_RANGE.
uint32_t cairn_cells_in(float metres);

CAIRN_INLINE int64_t cairn_cells_apart_squared(cairn_vision_cell a, cairn_vision_cell b)
{
    const int64_t east = (int64_t)a.x - b.x;
    const int64_t south = (int64_t)a.y - b.y;
    return east * east + south * south;
}

/// The box that two cells span, with a margin of cells all round.
cairn_vision_box cairn_box_spanning(cairn_vision_cell a, cairn_vision_cell b, uint32_t margin);

cairn_cover* cairn_cover_of(cairn_self* self);

/// A grid that is right within a box, until the next call. Null if the box is too far or too large, or, with
/// a fault, when out of memory.
const cairn_vision_grid* cairn_cover_grid(cairn_self* self, cairn_cover* cover, cairn_vision_box box,
                                          cairn_cover_gaps gaps);

/// Finds the cell from which a point sees and is seen: its own or, if that is blocked, the nearest open one
/// on its side of every wall. The last grid must hold all within CAIRN_FOOTHOLD_REACH. False if there is
/// none.
bool cairn_find_foothold(const cairn_cover* cover, cairn_vec2 point, uint32_t level, cairn_vision_cell* cell);

/// It grows whenever an obstacle comes, goes or moves.
uint64_t cairn_cover_revision(const cairn_cover* cover);

/// Whether an obstacle in or near a box may have changed since a revision.
bool cairn_cover_has_changed(const cairn_cover* cover, cairn_vision_box box, uint64_t revision);

#endif
