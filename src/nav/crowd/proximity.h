// Finds the circles near a point. It is rebuilt whole whenever they move.
#ifndef CAIRN_SRC_NAV_CROWD_PROXIMITY_H
#define CAIRN_SRC_NAV_CROWD_PROXIMITY_H

#include "base/array.h"

#include <cairn/base/math.h>

typedef struct cairn_nav_circle {
    cairn_vec2 center;
    float radius;
    uint32_t index; ///< The caller's.
} cairn_nav_circle;

/// Zeroed, it is empty.
typedef struct cairn_nav_proximity {
    CAIRN_ARRAY(cairn_nav_circle) circles; ///< The caller fills these, and then builds.
    CAIRN_ARRAY(cairn_nav_circle) sorted;  ///< By cell, and last those too large for cells.
    CAIRN_ARRAY(uint32_t) starts;          ///< Where each cell begins in `sorted`.
    uint32_t side;                         ///< Cells along each axis: a power of two.
    float cell_size;
    float largest_radius; ///< Of those in cells.
} cairn_nav_proximity;

/// Makes room for so many circles, after which nothing here allocates. False when out of memory.
CAIRN_MUST_USE bool cairn_nav_proximity_reserve(cairn_nav_proximity* proximity, cairn_allocator allocator,
                                                uint32_t count);

void cairn_nav_proximity_free(cairn_nav_proximity* proximity, cairn_allocator allocator);

/// `cell_size` is above 0, and best about the reach of a usual search.
void cairn_nav_proximity_build(cairn_nav_proximity* proximity, float cell_size);

/// Writes the index of each circle that comes within `reach` of a point, and returns how many there are.
/// `found` has room for them all.
uint32_t cairn_nav_proximity_find(const cairn_nav_proximity* proximity, cairn_vec2 point, float reach,
                                  uint32_t* found);

#endif
