// What a forest is made of.
#ifndef CAIRN_SRC_GAME_FOREST_FOREST_H
#define CAIRN_SRC_GAME_FOREST_FOREST_H

#include "game/forest/catalog.h"
#include "game/forest/laying.h"

/// Cells whose coordinates differ by multiples of this share a slot. It is more than the nine columns that
/// one cell depends on, so furnishing it never evicts what it needs.
#define CAIRN_FOREST_CACHE_SIDE 16U

/// What is known of a cell.
typedef struct cell_slot {
    int32_t x;
    int32_t y;
    bool is_used;
    bool is_scattered; // Then its obstacles are known.
    laid_cell cell;    // Its plan is null if the forest has no such cell.
    ground_claim* obstacles;
    uint32_t obstacle_count;
} cell_slot;

struct cairn_forest {
    forest_catalog catalog; // Its arena holds all else.
    cairn_tile_world* world;
    cairn_forest_info info;
    uint64_t seed;

    const cell_plan** tile_plans;     // For each of the catalog's tiles.
    const cell_plan** landmark_plans; // For each of its landmarks, a plan for each cell.
    const cairn_tile* border;         // May be null.
    const cell_plan* border_plan;
    cairn_forest_piece border_piece;
    cairn_tile_marks border_marks;

    // The most that any plan has.
    uint32_t most_claims;
    uint32_t most_obstacles;
    uint32_t most_things;

    ground_claim* claims; // For the cell in hand.
    cairn_placement* things;
    cell_slot slots[CAIRN_FOREST_CACHE_SIDE][CAIRN_FOREST_CACHE_SIDE];
};

/// The plan in a cell, and how it lies.
laid_cell cairn_forest_laid_cell(cairn_forest* forest, int32_t x, int32_t y);

/// Allocates what furnishing needs, once the plans are made. False when out of memory.
CAIRN_MUST_USE bool cairn_forest_make_caches(cairn_forest* forest);

#endif
