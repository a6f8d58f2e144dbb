// Lays tiles on the ground: their fixed things first, then their scatter in the room that is left.
#ifndef CAIRN_SRC_GAME_FOREST_LAYING_H
#define CAIRN_SRC_GAME_FOREST_LAYING_H

#include "base/array.h"
#include "game/forest/kinds.h"

#include <cairn/base/random.h>

typedef enum claim_kind {
    CLAIM_OBSTACLE, // Everything scattered keeps its spacing from it.
    CLAIM_CLEARING, // No obstacle is scattered in it.
    CLAIM_TRAIL,    // Nothing is scattered in it.
} claim_kind;

/// A circle of ground that scatter must respect.
typedef struct ground_claim {
    cairn_vec2 position;
    float radius;
    float spacing; // The gap that an obstacle wants to other obstacles.
    claim_kind kind;
    uint32_t older; // The claim before it in its cell, plus one; 0 for none.
} ground_claim;

/// Set the members down to `claim_lists`, and leave the rest zeroed.
typedef struct forest_ground {
    const cairn_registry* registry;
    cairn_whole_forest* forest;
    float tile_size;
    float start_clear;     // Fixed obstacles this near the forest's start are left out.
    cairn_tile_area cells; // Counted from the center cell.
    uint32_t* claim_lists; // For each cell, its newest claim plus one. Zeroed at first.
    CAIRN_ARRAY(ground_claim) claims;
    bool out_of_memory;
} forest_ground;

/// One copy of a tile.
typedef struct laid_tile {
    const cairn_tile* tile;
    int32_t x; // Cells from the center one.
    int32_t y;
    cairn_orientation orientation;
    cairn_random random;
} laid_tile;

void cairn_ground_place(forest_ground* ground, cairn_placement placement);

/// The claim binds the scatter of this cell and of the eight around it.
void cairn_ground_claim(forest_ground* ground, int32_t x, int32_t y, ground_claim claim);

/// The ground, scenery, trails, clearings, spawners and sounds.
void cairn_lay_fixed(forest_ground* ground, laid_tile* laid);

/// Returns how many found room.
uint32_t cairn_lay_scatter(forest_ground* ground, laid_tile* laid, const cairn_scatter* scatter);

#endif
