// Whether a point may go straight between two others on a grid, worked out cell by cell with no mesh.
#ifndef TESTS_SUPPORT_GRID_SIGHT_H
#define TESTS_SUPPORT_GRID_SIGHT_H

#include <cairn/base/math.h>

/// Cells are 1 across, from (0, 0). What is outside is blocked.
typedef struct sight_grid {
    const uint8_t* blocked;
    int32_t width;
    int32_t height;
} sight_grid;

bool grid_is_blocked(const sight_grid* grid, int32_t x, int32_t y);

/// Whether two blocked cells meet at this point by their corners alone.
bool grid_is_pinched(const sight_grid* grid, cairn_vec2 point);

/// It may touch blocked cells, but not squeeze through a pinch. An end on a pinch is in the cell to its
/// south-east, or if that is blocked, in either of the others.
bool grid_is_clear(const sight_grid* grid, cairn_vec2 from, cairn_vec2 to);

#endif
