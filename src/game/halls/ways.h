// Where a walker can go in a furnished room, and what stops it.
//
// The room is sampled every quarter of a metre, and each sample knows how far the nearest wall or obstacle
// is. Samples on which the walker fits form regions, and the largest is the room proper. To name what cuts a
// point off from it, a search takes the way that crosses the fewest blocked samples, which is the thinnest
// part of the barrier.
#ifndef CAIRN_SRC_GAME_HALLS_WAYS_H
#define CAIRN_SRC_GAME_HALLS_WAYS_H

#include "game/halls/pieces.h"

// What a search gives if it blames no block.
#define CAIRN_WAY_OPEN UINT32_MAX
#define CAIRN_WAY_WALLED (UINT32_MAX - 1U)

/// An obstacle in the room.
typedef struct cairn_way_block {
    cairn_room_piece piece;
    cairn_name preset;
    const void* part; // Where it was written.
    bool gives_way;
} cairn_way_block;

/// Set the members down to `block_count`, and leave the rest zeroed. The room lies at (0, 0).
typedef struct cairn_ways {
    cairn_allocator allocator;
    cairn_room_ground ground;
    float radius; // The walker's.
    const cairn_way_block* blocks;
    uint32_t block_count;

    uint32_t width; // In samples.
    uint32_t height;
    struct cairn_way_sample* samples;
    uint32_t* queue;
    uint32_t main_region;
    uint32_t searches;
} cairn_ways;

/// False when out of memory. Free the ways either way.
CAIRN_MUST_USE bool cairn_ways_survey(cairn_ways* ways);
void cairn_ways_free(cairn_ways* ways);

/// Whether the walker's middle can come within `distance` metres of a plot.
bool cairn_ways_come_near(const cairn_ways* ways, const cairn_plot* plot, float distance);

/// The index of the block that keeps the walker from a point, or one of the constants above. With a
/// `threshold`, the blocks that give way to it are taken to be gone.
uint32_t cairn_ways_find_block(cairn_ways* ways, cairn_vec2 point, const cairn_plot* threshold);

/// Finds open ground that the walker cannot reach.
bool cairn_ways_find_cut_off(const cairn_ways* ways, cairn_vec2* point);

#endif
