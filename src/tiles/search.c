// The search has five levels, each dearer and rarer than the one before.
//
// 1. A sweep follows the spiral. It gives each empty cell a tile that matches its neighbors and leaves each
//    empty neighbor a candidate. A cell costs two bytes and constant time, and most sets need nothing more.
// 2. At a dead end, a repair takes back the tiles around it and solves that window by backtracking, in ever
//    larger windows. Undoing by distance and not by age matters: the cause is usually one ring in, which is
//    thousands of cells ago.
// 3. If no window helps, the cause is a feature that runs a long way. The sweep peels off its outer rings and
//    goes over them again, peeling deeper each time that it fails to get further.
// 4. When it is back at the center, or has outrun its allowance, the grid is cleared and windows around the
//    dead end are solved with only the held cells to match. One with no solution proves that the world has
//    none.
// 5. Failing a proof, the sweep starts over: from a repeating block if there is one (repeat.c), else afresh.
//
// Work is counted and never timed, so even giving up is reproducible.
#include "tiles/tiler.h"

#include "base/check.h"

#define MAX_SWEEPS 4U
#define SWEEP_WORK 20000000 // A sweep's allowance for repairs at its start...
#define WORK_PER_CELL 600   // ...and what each cell that it passes adds.
#define WINDOW_WORK_PER_CELL 6000
#define WORK_PER_PEELED_CELL 100
#define PROOF_WORK 30000000

static uint32_t count_cells(cairn_tile_area area)
{
    return (uint32_t)area.width * (uint32_t)area.height;
}

static bool covers_grid(const cairn_tiler* tiler, cairn_tile_area area)
{
    return area.width == tiler->width && area.height == tiler->height;
}

// The sides that a cell's neighbors show it, as one number.
static inline uint64_t situation_of(const cairn_tiler* tiler, const uint16_t* cell)
{
    const int32_t south = tiler->steps[CAIRN_SOUTH];
    return cell_shows(tiler, cell[-south], CAIRN_SOUTH) | cell_shows(tiler, cell[1], CAIRN_WEST) |
           cell_shows(tiler, cell[south], CAIRN_NORTH) | cell_shows(tiler, cell[-1], CAIRN_EAST);
}

// The choices for an empty cell, or null if no tile fits.
static inline const tile_menu* find_menu(cairn_tiler* tiler, const uint16_t* cell)
{
    const uint64_t situation = situation_of(tiler, cell);
    const tile_menu* menu = picker_menu(&tiler->picker, situation);
    return (menu->situation == situation && menu->count > 0) || cairn_list_choices(tiler, cell, situation)
               ? menu
               : NULL;
}

static bool leaves_neighbors_a_tile(cairn_tiler* tiler, const uint16_t* cell)
{
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const uint16_t* neighbor = cell + tiler->steps[side];
        if (*neighbor == CELL_EMPTY && find_menu(tiler, neighbor) == NULL) {
            if (tiler->observer != NULL) {
                tiler->observer(tiler->observer_context, tiler, neighbor);
            }
            return false;
        }
    }
    return true;
}

// Tries the other candidates, once one has failed.
static bool place_another(cairn_tiler* tiler, uint16_t* cell, uint32_t pattern)
{
    uint64_t candidates[MAX_WORDS];
    cell_candidates(tiler, cell, candidates);
    do {
        bits_remove(candidates, pattern);
        if (!bits_intersect(candidates, candidates, candidates, tiler->set->words)) {
            *cell = CELL_EMPTY;
            return false;
        }
        pattern = cairn_pick_pattern(&tiler->picker, candidates);
        *cell = cairn_pick_tile(&tiler->picker, pattern);
    } while (!leaves_neighbors_a_tile(tiler, cell));
    return true;
}

bool cairn_place_tile(cairn_tiler* tiler, uint16_t* cell)
{
    const tile_menu* menu = find_menu(tiler, cell);
    if (menu == NULL) {
        return false;
    }
    const uint32_t pattern = cairn_pick_from_menu(&tiler->picker, menu);
    *cell = cairn_pick_tile(&tiler->picker, pattern);
    return leaves_neighbors_a_tile(tiler, cell) || place_another(tiler, cell, pattern);
}

// Steps to the next larger window around a cell. False when there is none that fits.
static bool widen(const cairn_tiler* tiler, int32_t x, int32_t y, int32_t* radius, cairn_tile_area* area)
{
    if (covers_grid(tiler, *area)) {
        return false;
    }
    *radius += *radius / 2 + 1;
    *area = cairn_area_around(tiler, x, y, *radius);
    return count_cells(*area) <= tiler->window.cell_capacity;
}

bool cairn_find_repair(cairn_tiler* tiler, int32_t x, int32_t y, cairn_tile_area* area)
{
    tiler->repair_count++;
    *area = (cairn_tile_area){0};
    for (int32_t radius = 0; tiler->repair_work > 0 && widen(tiler, x, y, &radius, area);) {
        const int64_t wanted =
            scaled_work(tiler, (int64_t)count_cells(*area) * WINDOW_WORK_PER_CELL) * tiler->set->words;
        const int64_t limit = wanted < tiler->repair_work ? wanted : tiler->repair_work;
        const window_result result = cairn_area_solve(tiler, *area, limit);
        tiler->repair_work -= tiler->window.work;
        if (result == WINDOW_SOLVED) {
            return true;
        }
    }
    return false;
}

static bool repair(cairn_tiler* tiler, int32_t x, int32_t y)
{
    cairn_tile_area area;
    if (!cairn_find_repair(tiler, x, y, &area)) {
        return false;
    }
    cairn_area_accept(tiler, area, covers_grid(tiler, area) ? INT32_MAX : tiler->filling.private_ring);
    return true;
}

static bool peel(cairn_tiler* tiler)
{
    const int32_t ring = tiler->filling.private_ring;
    tiler->peel_depth = ring > tiler->peeled_ring ? 2 : tiler->peel_depth * 2;
    tiler->peeled_ring = greater(tiler->peeled_ring, ring);
    const int32_t last_kept = ring - tiler->peel_depth;
    if (last_kept < 0 || tiler->repair_work <= 0 || tiler->repeats) {
        return false;
    }
    const int32_t left_before = tiler->filling.private_left;
    cairn_rewind_to_ring(tiler, last_kept);
    // These cells will earn their allowance a second time, so it is taken back.
    const int64_t cost = scaled_work(tiler, WORK_PER_CELL) + WORK_PER_PEELED_CELL;
    tiler->repair_work -= cost * (tiler->filling.private_left - left_before);
    return true;
}

// Tries to settle the matter from the cleared grid, by windows around the cell where a sweep failed.
static cairn_tiling prove(cairn_tiler* tiler, int32_t x, int32_t y)
{
    int64_t work = scaled_work(tiler, PROOF_WORK);
    int32_t radius = 0;
    cairn_tile_area area = cairn_area_around(tiler, x, y, radius);
    do {
        const window_result result = cairn_area_solve(tiler, area, work);
        work -= tiler->window.work;
        if (result == WINDOW_IMPOSSIBLE) {
            cairn_find_gap(tiler, area);
            return CAIRN_TILING_IMPOSSIBLE;
        }
        if (result == WINDOW_SOLVED && covers_grid(tiler, area)) {
            cairn_area_accept(tiler, area, INT32_MAX);
            return CAIRN_TILING_COMPLETE;
        }
    } while (work > 0 && widen(tiler, x, y, &radius, &area));
    return CAIRN_TILING_UNFINISHED;
}

static void begin_sweep(cairn_tiler* tiler)
{
    tiler->filling = cairn_spiral_start((uint32_t)tiler->width, (uint32_t)tiler->height);
    tiler->repair_work = scaled_work(tiler, SWEEP_WORK);
    tiler->peeled_ring = -1;
    tiler->sweep_count++;
}

static cairn_tiling recover(cairn_tiler* tiler, int32_t x, int32_t y)
{
    cairn_find_gap(tiler, cairn_area_around(tiler, x, y, 1));
    cairn_area_clear(tiler, cairn_area_of_grid(tiler));
    const bool is_first = tiler->sweep_count == 1;
    // A cell that held neighbors rule out by themselves is the plainest proof, wherever it lies.
    if (is_first && cairn_find_ruled_out_cell(tiler, cairn_area_of_grid(tiler))) {
        return CAIRN_TILING_IMPOSSIBLE;
    }
    const cairn_tiling verdict = prove(tiler, x, y);
    if (verdict != CAIRN_TILING_UNFINISHED) {
        return verdict;
    }
    if (tiler->sweep_count == MAX_SWEEPS) {
        return CAIRN_TILING_GAVE_UP;
    }
    tiler->repeats = (is_first || tiler->repeats) && cairn_repeat_block(tiler);
    begin_sweep(tiler);
    return CAIRN_TILING_UNFINISHED;
}

cairn_tiling cairn_tiler_advance(cairn_tiler* tiler, uint32_t cell_count)
{
    CAIRN_ASSERT(tiler->started);
    if (tiler->sweep_count == 0) {
        begin_sweep(tiler);
    }
    const int64_t earned = scaled_work(tiler, WORK_PER_CELL);
    for (uint32_t i = 0; i < cell_count && tiler->state == CAIRN_TILING_UNFINISHED; i++) {
        int32_t x = 0;
        int32_t y = 0;
        cairn_spiral_next(&tiler->filling, &x, &y);
        tiler->repair_work += earned;
        uint16_t* cell = cell_at(tiler, x, y);
        if (*cell == CELL_EMPTY && !cairn_place_tile(tiler, cell) && !repair(tiler, x, y)) {
            tiler->state = peel(tiler) ? CAIRN_TILING_UNFINISHED : recover(tiler, x, y);
        } else if (tiler->filling.private_left == 0) {
            if (tiler->repeats) {
                cairn_vary_blocks(tiler);
            }
            tiler->state = CAIRN_TILING_COMPLETE;
        }
    }
    return tiler->state;
}

cairn_tiling cairn_tiler_finish(cairn_tiler* tiler)
{
    cairn_tiling state = CAIRN_TILING_UNFINISHED;
    while (state == CAIRN_TILING_UNFINISHED) {
        state = cairn_tiler_advance(tiler, UINT32_MAX);
    }
    return state;
}

bool cairn_tiler_next(cairn_tiler* tiler, cairn_tile_cell* cell)
{
    if (tiler->state != CAIRN_TILING_COMPLETE && cairn_tiler_finish(tiler) != CAIRN_TILING_COMPLETE) {
        return false;
    }
    if (!cairn_spiral_next(&tiler->handing_out, &cell->x, &cell->y)) {
        return false;
    }
    const uint16_t stored = *cell_at(tiler, cell->x, cell->y);
    cell->tile = stored & CELL_TILE_MASK;
    cell->held = cell_is_held(stored);
    return true;
}
