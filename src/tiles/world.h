// What bounded and endless worlds share.
#ifndef CAIRN_SRC_TILES_WORLD_H
#define CAIRN_SRC_TILES_WORLD_H

#include "tiles/landmarks.h"

#define LAYER_COUNT 3
#define BLOCK_SIDE 24
#define CACHE_WIDTH 16 // Blocks of each layer.
#define CACHE_HEIGHT 8
#define STRIP_WIDTH \
    ((CACHE_WIDTH - LAYER_COUNT + 1) * BLOCK_SIDE) // The widest area that the cache can cross.

/// Cells as a grid holds them, row by row.
typedef struct tile_block {
    cairn_tile_area area; // Empty while it holds nothing.
    uint16_t cells[BLOCK_SIDE * BLOCK_SIDE];
} tile_block;

typedef struct tile_layers {
    uint64_t key;
    int32_t shift_x; // Of the first layer's seams, so that the start has no special place among them.
    int32_t shift_y;
    int64_t work;    // Done so far, in the window's units.
    tile_block base; // It repeats under the first layer. Its area is its period.
    tile_block blocks[LAYER_COUNT][CACHE_HEIGHT][CACHE_WIDTH];
} tile_layers;

struct cairn_tile_world {
    cairn_arena arena;
    cairn_tile_set* set; // With the landmarks' cells.
    cairn_tiler* tiler;  // The whole of a bounded world, or the block in hand of an endless one.
    tile_layers* layers; // Null if it is bounded.
    landmark_plan plan;
    cairn_tile_area bounds;
    cairn_tile_counters counters;
    cairn_tile_gap gap; // Where a held tile or a promised landmark was last left out.
};

// world.c

/// Holds one of the definition's tiles in the tiler's cell (x, y), or reports that it clashes with another.
cairn_status cairn_hold_in_world(cairn_tile_world* world, const cairn_tile_world_def* def,
                                 const cairn_tile_cell* held, int32_t x, int32_t y, cairn_report* report);

// bounded.c

cairn_status cairn_make_bounded(cairn_tile_world* world, const cairn_tile_world_def* def,
                                cairn_report* report);

// endless.c

cairn_status cairn_make_endless(cairn_tile_world* world, const cairn_tile_world_def* def,
                                cairn_report* report);

// base.c

/// Finds the layers' base, whose first cell has one of the `first` patterns. False if there is none.
bool cairn_choose_base(cairn_tile_world* world, const uint64_t* first);

/// Copies the repeating base into the tiler, for a block at `area` and the ring around it.
void cairn_load_base(cairn_tile_world* world, cairn_tile_area area);

// layers.c

/// The cells of the block of a layer that has cell (x, y).
cairn_tile_area cairn_block_area(const tile_layers* layers, int32_t layer, int32_t x, int32_t y);

/// The last layer's block that has a cell, valid until the next call. Null if it is not ready once the
/// layers' `work` has reached the limit.
const tile_block* cairn_final_block(cairn_tile_world* world, int32_t x, int32_t y, int64_t work_limit);

void cairn_forget_blocks(tile_layers* layers);

// block.c

/// Solves again the block at `area`, which the tiler has as the layer below left it, and puts in the
/// landmarks and held tiles that are due. The tiler is left full and valid, whatever happens.
void cairn_solve_block(cairn_tile_world* world, int32_t layer, cairn_tile_area area);

/// Puts a landmark into the full tiler, whose first cell is (x, y). False, with nothing changed but the
/// tiler's gap, if no tiles are found to go around it.
bool cairn_insert_landmark(cairn_tile_world* world, const cairn_landmark_site* site, int32_t x, int32_t y);

#endif
