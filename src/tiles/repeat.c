// The way out for sets whose mistakes show only far from where they were made. Nearly every set that can
// cover the plane has a small block that matches itself on all sides. That gives a valid world of any size,
// and solving pieces of a valid world again, with their surroundings held, can only give another.
#include "tiles/tiler.h"

#define WORK_PER_PERIOD 400000
#define WORK_PER_LARGE_PERIOD 1500000
#define PIECE_SIDE 9
#define PIECE_LAYERS 3
#define WORK_PER_PIECE 100000

bool cairn_solve_repeating_block(cairn_tiler* tiler, int32_t width, int32_t height, const uint64_t* first,
                                 int64_t work)
{
    const cairn_tile_set* set = tiler->set;
    cairn_window_open(&tiler->window, width, height, true);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            bits_intersect(cairn_window_candidates(&tiler->window, x, y), set->lasting,
                           x + y == 0 ? first : set->lasting, set->words);
        }
    }
    return cairn_window_solve(&tiler->window, scaled_work(tiler, work)) == WINDOW_SOLVED;
}

static bool solve_sizes(cairn_tiler* tiler, int32_t period, int32_t above, const uint64_t* first,
                        int64_t work)
{
    for (int32_t height = period; height > above; height--) {
        for (int32_t width = period; width > above; width--) {
            if (cairn_solve_repeating_block(tiler, width, height, first, work)) {
                return true;
            }
        }
    }
    return false;
}

bool cairn_find_repeating_block(cairn_tiler* tiler, const uint64_t* first)
{
    // Large blocks go first, because they leave more freedom, and each smaller period divides one of theirs.
    // But a search that is too hard at those sizes may be easy at a small one.
    const int64_t work = (int64_t)WORK_PER_PERIOD * tiler->set->words;
    return solve_sizes(tiler, MAX_PERIOD, MAX_PERIOD / 2, first, work) ||
           solve_sizes(tiler, MAX_PERIOD / 2, 0, first, work);
}

bool cairn_find_large_repeating_block(cairn_tiler* tiler, const uint64_t* first, int32_t period)
{
    return solve_sizes(tiler, period, period / 2, first, WORK_PER_LARGE_PERIOD);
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
    if (!cairn_find_repeating_block(tiler, tiler->set->lasting)) {
        return false;
    }
    cover_grid(tiler);
    return true;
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
