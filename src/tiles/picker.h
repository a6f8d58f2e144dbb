// Weighted random choices, leaning by density.
#ifndef CAIRN_SRC_TILES_PICKER_H
#define CAIRN_SRC_TILES_PICKER_H

#include "tiles/tile_set.h"

#include <cairn/base/random.h>

typedef struct tile_picker {
    const cairn_tile_set* set;
    cairn_random random;
    double* pattern_weights;
    double* running_weights; // For each of the set's members, summed within its pattern.
} tile_picker;

/// False when out of memory.
CAIRN_MUST_USE bool cairn_picker_init(tile_picker* picker, const cairn_tile_set* set, cairn_arena* arena);

void cairn_picker_start(tile_picker* picker, uint64_t seed, float bias);

/// One of the candidates, of which there is at least one; a lasting one if there is any.
uint32_t cairn_pick_pattern(tile_picker* picker, const uint64_t* candidates);

/// One of a usable pattern's tiles.
uint16_t cairn_pick_tile(tile_picker* picker, uint32_t pattern);

#endif
