// The inside of a grid: a plane of bit rows for each level, set where that level is hidden.
#ifndef CAIRN_SRC_VISION_GRID_H
#define CAIRN_SRC_VISION_GRID_H

#include "vision/rows.h"

#include <cairn/vision/sight.h>

struct cairn_vision_grid {
    cairn_allocator allocator;
    size_t size; // Bytes, with the arrays that follow it.
    cairn_vision_box window;
    float cell_size;
    uint32_t words_per_row;
    uint64_t revision;
    uint64_t scrolled_at;
    // The revision at which each patch of cells last changed. Patches are fixed to the world, and wrap round
    // this table, so a scroll moves none.
    uint64_t* patches;
    uint32_t patch_columns;
    uint32_t patch_rows;
    uint64_t* words; // Bits past the window's east edge are 0.
};

/// `y` is a row of the world that is in the window.
CAIRN_INLINE uint64_t* grid_row(const cairn_vision_grid* grid, uint32_t level, int64_t y)
{
    const size_t row = (size_t)level * grid->window.height + (size_t)(y - grid->window.y);
    return grid->words + row * grid->words_per_row;
}

/// The cell is in the window.
CAIRN_INLINE bool grid_hides(const cairn_vision_grid* grid, uint32_t level, int64_t x, int64_t y)
{
    const uint64_t column = (uint64_t)(x - grid->window.x);
    return ((grid_row(grid, level, y)[column / WORD_BITS] >> (column % WORD_BITS)) & 1U) != 0;
}

/// The plane that decides between a viewer and what stands at a level.
CAIRN_INLINE uint32_t level_between(const cairn_viewer* viewer, uint32_t level)
{
    return (uint32_t)least_of(least_of(viewer->level, level), CAIRN_VISION_FULL_HEIGHT - 1);
}

/// Cells. No two in a window are farther apart than the most that this gives.
CAIRN_INLINE int64_t range_of(const cairn_viewer* viewer)
{
    return least_of(viewer->range, 2 * CAIRN_VISION_MAX_SIDE);
}

/// The cell is in the window.
void cairn_vision_set_height(cairn_vision_grid* grid, int64_t x, int64_t y, uint32_t height);

#endif
