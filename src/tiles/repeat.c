// The way out for sets whose mistakes show only far from where they were made. Nearly every set that can
// cover the plane has a small block that matches itself on all sides. That gives a valid world of any size,
// and solving pieces of a valid world again, with their surroundings held, can only give another.
#include "tiles/tiler.h"

#include <string.h>

#define WORK_PER_PERIOD 400000
#define PIECE_SIDE 9
#define PIECE_LAYERS 3
#define WORK_PER_PIECE 100000

static bool solve_block(cairn_tiler* tiler, int32_t width, int32_t height)
{
    const cairn_tile_set* set = tiler->set;
    cairn_window_open(&tiler->window, width, height, true);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            memcpy(cairn_window_candidates(&tiler->window, x, y), set->lasting,
                   set->words * sizeof(uint64_t));
        }
    }
    return cairn_window_solve(&tiler->window, scaled_work(tiler, WORK_PER_PERIOD * set->words)) ==
           WINDOW_SOLVED;
}

static void cover_grid(cairn_tiler* tiler)
{
    const tile_window* block = &tiler->window;
    for (int32_t y = 0; y < tiler->height; y++) {
        for (int32_t x = 0; x < tiler->width; x++) {
            uint16_t* cell = cell_at(tiler, x, y);
            const uint32_t pattern = cairn_window_pattern(block, x % block->width, y % block->height);
            uint64_t candidates[MAX_WORDS];
            if (*cell == CELL_EMPTY && cell_candidates(tiler, cell, candidates) &&
                bits_has(candidates, pattern)) {
                *cell = cairn_pick_tile(&tiler->picker, pattern);
            }
        }
    }
}

bool cairn_repeat_block(cairn_tiler* tiler)
{
    // Large blocks go first, because they leave more freedom. Each smaller period divides one of these.
    for (int32_t height = MAX_PERIOD; height > MAX_PERIOD / 2; height--) {
        for (int32_t width = MAX_PERIOD; width > MAX_PERIOD / 2; width--) {
            if (solve_block(tiler, width, height)) {
                cover_grid(tiler);
                return true;
            }
        }
    }
    // A search that is too hard at those sizes may be easy at a small one.
    for (int32_t height = MAX_PERIOD / 2; height > 0; height--) {
        for (int32_t width = MAX_PERIOD / 2; width > 0; width--) {
            if (solve_block(tiler, width, height)) {
                cover_grid(tiler);
                return true;
            }
        }
    }
    return false;
}

void cairn_vary_blocks(cairn_tiler* tiler)
{
    for (int32_t layer = 0; layer < PIECE_LAYERS; layer++) {
        const int32_t offset = layer * PIECE_SIDE / PIECE_LAYERS - PIECE_SIDE / 2;
        for (int32_t y = offset; y - PIECE_SIDE / 2 < tiler->height; y += PIECE_SIDE) {
            for (int32_t x = offset; x - PIECE_SIDE / 2 < tiler->width; x += PIECE_SIDE) {
                const cairn_tile_area piece = cairn_area_around(tiler, x, y, PIECE_SIDE / 2);
                if (cairn_area_solve(tiler, piece, scaled_work(tiler, WORK_PER_PIECE)) == WINDOW_SOLVED) {
                    cairn_area_accept(tiler, piece, 0);
                }
            }
        }
    }
}
