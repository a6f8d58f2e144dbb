// The repeating block under an endless world. Any would make a valid world, but some are frozen: nothing else
// fits inside a ring of them, so they would show through every layer. Several are therefore compared. If even
// the best is frozen, as when roads can neither bend nor end, the longest one that can be found is used.
#include "tiles/world.h"

#define BASES_COMPARED 4U
#define TRIAL_WORK 150000
#define LONG_BASE_WORK 1000000
#define BLOCK_CELLS (BLOCK_SIDE * BLOCK_SIDE)

typedef struct base_trial {
    tile_block base;
    uint32_t variety; // The number of patterns that it leads to.
    bool is_frozen;
} base_trial;

void cairn_load_base(cairn_tile_world* world, cairn_tile_area area)
{
    const tile_block* base = &world->layers->base;
    for (int32_t y = -1; y <= BLOCK_SIDE; y++) {
        const uint16_t* row = &base->cells[floor_modulo(area.y + y, base->area.height) * base->area.width];
        int32_t column = floor_modulo(area.x - 1, base->area.width);
        for (int32_t x = -1; x <= BLOCK_SIDE; x++) {
            *cell_at(world->tiler, x, y) = row[column];
            column = column + 1 < base->area.width ? column + 1 : 0;
        }
    }
}

static uint32_t count_patterns(const cairn_tiler* tiler, const tile_block* block)
{
    uint64_t seen[MAX_WORDS] = {0};
    uint32_t count = 0;
    for (int32_t i = 0; i < block->area.width * block->area.height; i++) {
        const uint32_t pattern = cell_pattern(tiler, block->cells[i]);
        count += bits_has(seen, pattern) ? 0 : 1;
        bits_add(seen, pattern);
    }
    return count;
}

static void read_window(cairn_tiler* tiler, tile_block* base)
{
    const int32_t width = tiler->window.width;
    base->area = (cairn_tile_area){0, 0, width, tiler->window.height};
    for (int32_t i = 0; i < width * base->area.height; i++) {
        base->cells[i] =
            cairn_pick_tile(&tiler->picker, cairn_window_pattern(&tiler->window, i % width, i / width));
    }
}

// Takes the base from the window, and sees what a block over it becomes.
static base_trial try_base(cairn_tile_world* world)
{
    cairn_tiler* tiler = world->tiler;
    tile_block* base = &world->layers->base;
    read_window(tiler, base);
    base_trial trial = {*base, count_patterns(tiler, base), true};
    tile_block block = {.area = cairn_area_of_grid(tiler)};
    cairn_load_base(world, block.area);
    if (!cairn_refill(tiler, block.area, (int64_t)TRIAL_WORK * world->set->words)) {
        return trial;
    }
    for (int32_t i = 0; i < BLOCK_CELLS; i++) {
        const int32_t x = i % BLOCK_SIDE;
        const int32_t y = i / BLOCK_SIDE;
        const uint16_t before = base->cells[y % base->area.height * base->area.width + x % base->area.width];
        block.cells[i] = *cell_at(tiler, x, y);
        trial.is_frozen =
            trial.is_frozen && cell_pattern(tiler, block.cells[i]) == cell_pattern(tiler, before);
    }
    trial.variety = count_patterns(tiler, &block);
    return trial;
}

static bool is_better(const base_trial* trial, const base_trial* best)
{
    return trial->is_frozen != best->is_frozen ? best->is_frozen : trial->variety > best->variety;
}

// The longest shapes come last, and win a tie.
static void lengthen(cairn_tile_world* world, const uint64_t* first, base_trial* best)
{
    static const int32_t widths[] = {BLOCK_SIDE, 2, BLOCK_CELLS / 2, 1, BLOCK_CELLS};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(widths); i++) {
        if (cairn_solve_repeating_block(world->tiler, widths[i], BLOCK_CELLS / widths[i], first,
                                        LONG_BASE_WORK)) {
            base_trial trial = {.is_frozen = true};
            read_window(world->tiler, &trial.base);
            trial.variety = count_patterns(world->tiler, &trial.base);
            *best = trial.variety >= best->variety ? trial : *best;
        }
    }
}

bool cairn_choose_base(cairn_tile_world* world, const uint64_t* first)
{
    base_trial best = {.is_frozen = true};
    for (uint32_t i = 0;
         i < BASES_COMPARED && (best.is_frozen || best.variety * 2 <= world->set->pattern_count); i++) {
        if (!cairn_find_repeating_block(world->tiler, first) &&
            (i > 0 || !cairn_find_large_repeating_block(world->tiler, first, BLOCK_SIDE))) {
            break;
        }
        const base_trial trial = try_base(world);
        best = is_better(&trial, &best) ? trial : best;
    }
    if (best.variety > 0 && best.is_frozen) {
        lengthen(world, first, &best);
    }
    world->layers->base = best.base;
    return best.variety > 0;
}
