// What blocks sight: a height for each cell of a window, which can move over an endless plane.
//
// x grows east and y south. Cell (0, 0) has its north-west corner at the origin.
//
// Threads: any number may call the functions that take a const grid, while none is changing it.
#ifndef CAIRN_VISION_GRID_H
#define CAIRN_VISION_GRID_H

#include <cairn/base/math.h>
#include <cairn/base/memory.h>

/// A cell's height runs from 0, which is open, to this, which hides everything.
#define CAIRN_VISION_FULL_HEIGHT 4U

#define CAIRN_VISION_MAX_SIDE 4096U

/// Cells from (0, 0), along each axis, within which a window's corner and every footprint must lie.
#define CAIRN_VISION_EXTENT 1000000000

/// Why something was refused. Nothing has then changed, unless the function says so.
typedef enum cairn_vision_error {
    CAIRN_VISION_NO_ERROR,
    CAIRN_VISION_ERROR_OUT_OF_MEMORY,
    CAIRN_VISION_ERROR_NOT_FINITE,    ///< A number is NaN or infinite.
    CAIRN_VISION_ERROR_NEGATIVE_SIZE, ///< Or a size is 0 where it cannot be.
    CAIRN_VISION_ERROR_TOO_LARGE,     ///< A side is over CAIRN_VISION_MAX_SIDE.
    CAIRN_VISION_ERROR_TOO_FAR,       ///< Beyond CAIRN_VISION_EXTENT or, for fog, beyond an int32_t.
    CAIRN_VISION_ERROR_TOO_HIGH,      ///< A height is over CAIRN_VISION_FULL_HEIGHT.
    CAIRN_VISION_ERROR_RAGGED,        ///< The cells given are not a box's width times its height.
} cairn_vision_error;

/// A few words for an error. The text is static.
CAIRN_API const char* cairn_vision_error_text(cairn_vision_error error);

typedef struct cairn_vision_cell {
    int32_t x;
    int32_t y;
} cairn_vision_cell;

/// A rectangle of cells, from its north-west one.
typedef struct cairn_vision_box {
    int32_t x;
    int32_t y;
    uint32_t width;
    uint32_t height;
} cairn_vision_box;

/// A set of cells, as rows of bits from the north. The lowest bit of a row's first word is its western cell.
typedef struct cairn_vision_bits {
    cairn_vision_box box;
    uint32_t words_per_row;
    const uint64_t* words;
} cairn_vision_bits;

/// False outside its box.
CAIRN_API bool cairn_vision_bits_has(const cairn_vision_bits* bits, cairn_vision_cell cell);

typedef struct cairn_vision_grid cairn_vision_grid;

typedef struct cairn_vision_grid_def {
    cairn_allocator allocator;
    cairn_vision_box window; ///< Cells.
    float cell_size;         ///< Metres.
} cairn_vision_grid_def;

/// Makes a grid of open cells, which the caller owns. Nothing else that is done to a grid allocates.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_vision_grid_create(const cairn_vision_grid_def* def,
                                                                     cairn_vision_grid** grid);

/// Null is ignored.
CAIRN_API void cairn_vision_grid_destroy(cairn_vision_grid* grid);

/// The cells that it holds now.
CAIRN_API cairn_vision_box cairn_vision_window(const cairn_vision_grid* grid);

/// Moves the window's north-west corner. The cells that stay keep their heights, and the new ones are open.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_vision_scroll(cairn_vision_grid* grid,
                                                                cairn_vision_cell corner);

/// The cell under a point, in metres. One that is too far, or not finite, gives a cell outside every window.
CAIRN_API cairn_vision_cell cairn_vision_cell_at(const cairn_vision_grid* grid, cairn_vec2 point);

/// CAIRN_VISION_FULL_HEIGHT outside the window.
CAIRN_API uint32_t cairn_vision_height(const cairn_vision_grid* grid, cairn_vision_cell cell);

/// Writes the heights of a box's `count` cells, in rows from the north.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_vision_read_box(const cairn_vision_grid* grid,
                                                                  cairn_vision_box box, uint8_t* heights,
                                                                  size_t count);

// Changing cells. Whatever falls outside the window is ignored.

/// Sets the heights of a box's cells, from rows that start in the north.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_vision_fill(cairn_vision_grid* grid, cairn_vision_box box,
                                                              const uint8_t* heights, size_t count);

/// Opens a box's cells.
CAIRN_API void cairn_vision_clear(cairn_vision_grid* grid, cairn_vision_box box);

/// A turned box, widened all round by a radius. With no `half_size` it is a circle.
typedef struct cairn_vision_footprint {
    cairn_vec2 position;  ///< Metres: the center.
    float facing;         ///< Radians.
    cairn_vec2 half_size; ///< Metres along the facing, and across it.
    float radius;         ///< Metres.
    uint32_t height;      ///< From 0 to CAIRN_VISION_FULL_HEIGHT.
} cairn_vision_footprint;

/// Raises to a footprint's height the cell under its center, and each whose middle is within half a cell of
/// it. However thin it is, and however it is turned, no sight passes through.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_vision_stamp(cairn_vision_grid* grid,
                                                               const cairn_vision_footprint* footprint);

/// The same, but only for the cells of a box.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_vision_stamp_within(cairn_vision_grid* grid,
                                                                      const cairn_vision_footprint* footprint,
                                                                      cairn_vision_box box);

/// A box that holds every cell that a stamp would raise, in the window or not.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_vision_footprint_box(
    const cairn_vision_grid* grid, const cairn_vision_footprint* footprint, cairn_vision_box* box);

// Noticing changes.

/// A number that grows when a height changes or the window moves. Keep it with what you work out.
CAIRN_API uint64_t cairn_vision_revision(const cairn_vision_grid* grid);

/// Whether a cell of a box has changed, or entered or left the window, since a revision. It never misses one.
/// It may also say so for a change up to 15 cells away, and, after a scroll, for a box not all in the window.
CAIRN_API bool cairn_vision_has_changed(const cairn_vision_grid* grid, cairn_vision_box box,
                                        uint64_t revision);

#endif
