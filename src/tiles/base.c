// The repeating block under an endless world. Any would make a valid world, but where woods are wide or paths
// long, some of its mix of tiles outlasts the layers. So the first choice is a wide one, which lies
// differently under each block, and it is stirred until it has the mix that the layers would give it.
//
// Some bases are frozen: nothing else fits inside a ring of them, so they show through entirely. A dull one
// is therefore compared with others. If even the best is frozen, as when roads can neither bend nor end, the
// longest one that can be found is used.
#include "tiles/world.h"

#define BASES_COMPARED 4U
#define AMPLE_VARIETY 12U
#define TRIAL_WORK 150000
#define WIDE_WIDTH (BLOCK_SIDE - 1)
#define WIDE_HEIGHT (BLOCK_SIDE + 1)
#define WIDE_BASE_WORK 400000
#define STIRS 8U
#define STIR_WORK 50000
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

// Sees what a block over the base becomes.
static base_trial try_base(cairn_tile_world* world)
{
    cairn_tiler* tiler = world->tiler;
    const tile_block* base = &world->layers->base;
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

static bool is_dull(const cairn_tile_set* set, const base_trial* trial)
{
    return trial->is_frozen || (trial->variety < AMPLE_VARIETY && trial->variety * 2 <= set->pattern_count);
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

// Solves nearly all of a wide base again, from a random cell on. One column stays, to be both its sides.
static void stir(cairn_tile_world* world)
{
    cairn_tiler* tiler = world->tiler;
    const int32_t left = (int32_t)cairn_random_below(&tiler->picker.random, WIDE_WIDTH);
    const int32_t top = (int32_t)cairn_random_below(&tiler->picker.random, WIDE_HEIGHT);
    const cairn_tile_area hole = {0, 0, WIDE_WIDTH - 1, BLOCK_SIDE};
    cairn_load_base(world, area_moved(hole, left, top));
    for (int32_t y = 0; y < hole.height; y++) {
        *cell_at(tiler, hole.width, y) |= CELL_HELD;
    }
    if (!cairn_refill(tiler, hole, (int64_t)STIR_WORK * world->set->words)) {
        return;
    }
    for (int32_t y = 0; y < hole.height; y++) {
        uint16_t* row = &world->layers->base.cells[(top + y) % WIDE_HEIGHT * WIDE_WIDTH];
        for (int32_t x = 0; x < hole.width; x++) {
            row[(left + x) % WIDE_WIDTH] = *cell_at(tiler, x, y);
        }
    }
}

static bool find_base(cairn_tile_world* world, const uint64_t* first, bool is_first)
{
    cairn_tiler* tiler = world->tiler;
    const int64_t work = (int64_t)WIDE_BASE_WORK * world->set->words;
    const bool is_wide = is_first && cairn_solve_repeating_block(tiler, WIDE_WIDTH, WIDE_HEIGHT, first, work);
    if (!is_wide && !cairn_find_repeating_block(tiler, first) &&
        !(is_first && cairn_find_large_repeating_block(tiler, first, BLOCK_SIDE))) {
        return false;
    }
    read_window(tiler, &world->layers->base);
    for (uint32_t i = 0; is_wide && i < STIRS; i++) {
        stir(world);
    }
    return true;
}

bool cairn_choose_base(cairn_tile_world* world, const uint64_t* first)
{
    base_trial best = {.is_frozen = true};
    for (uint32_t i = 0; i < BASES_COMPARED && is_dull(world->set, &best); i++) {
        if (!find_base(world, first, i == 0)) {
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
