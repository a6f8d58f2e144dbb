// Lays one cell's plan on the ground: its fixed things, and its scatter in the room that claims leave.
// Positions are in metres from that cell's middle.
#ifndef CAIRN_SRC_GAME_FOREST_LAYING_H
#define CAIRN_SRC_GAME_FOREST_LAYING_H

#include "game/forest/plan.h"

/// One copy of a plan.
typedef struct laid_cell {
    const cell_plan* plan;
    cairn_orientation orientation;
    uint64_t key;       // Of its random numbers.
    uint64_t piece_key; // The same in every cell of a landmark.
} laid_cell;

/// The caller provides the arrays, with room for all that the plan and the claims can add.
typedef struct cell_ground {
    laid_cell cell;
    float tile_size;
    ground_claim* claims;
    uint32_t claim_count;
    cairn_placement* things;
    uint32_t thing_count;
    uint64_t work; // Distances compared, or their worth in other work.
} cell_ground;

/// Keeps a claim if it could bind this cell's scatter.
void cairn_ground_claim(cell_ground* ground, ground_claim claim);

/// The same for the fixed claims of a cell whose middle is at `offset`.
void cairn_ground_claim_plan(cell_ground* ground, const laid_cell* cell, cairn_vec2 offset);

/// Lays the things in fixed places, but for obstacles that would reach into the circle `spared`.
void cairn_lay_fixed(cell_ground* ground, const ground_claim* spared);

/// Lays one of the plan's scatters, and claims the ground of its obstacles. Each has its own random numbers,
/// so leaving out one that has no obstacles changes no other.
void cairn_lay_scatter(cell_ground* ground, const planned_scatter* planned);

#endif
