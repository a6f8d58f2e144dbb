// The tiler's grid, and the steps of its search. search.c has the design.
#ifndef CAIRN_SRC_TILES_TILER_H
#define CAIRN_SRC_TILES_TILER_H

#include "base/text.h"
#include "tiles/window.h"

#include <cairn/tiles/survey.h>

// A cell is one of these two, or an oriented tile that may have CELL_HELD added.
#define CELL_EMPTY 0x4000U
#define CELL_OUTSIDE 0x4001U
#define CELL_HELD 0x8000U
#define CELL_TILE_MASK 0x3FFFU

#define MAX_PERIOD 8 // The longest side of a repeating block, in cells.

/// Is told of a cell for which no tile was left, while its neighbors still lie there.
typedef void tile_setback_observer(void* context, const cairn_tiler* tiler, const uint16_t* cell);

struct cairn_tiler {
    cairn_arena arena;
    const cairn_tile_set* set;
    int32_t width;
    int32_t height;
    int32_t steps[CAIRN_SIDE_COUNT]; // From a cell to its neighbors, in `cells`.
    uint16_t* cells;                 // With a margin of one cell all round.
    tile_picker picker;
    tile_window window;
    cairn_spiral filling;
    cairn_spiral handing_out;
    cairn_tiling state;
    cairn_tile_gap gap;
    tile_setback_observer* observer; // May be null.
    void* observer_context;
    uint64_t repair_count; // Since it was created.
    float effort;
    int64_t repair_work; // What this sweep may still spend.
    int32_t peeled_ring; // The furthest from which this sweep has had to peel.
    int32_t peel_depth;
    uint32_t sweep_count;
    bool started;
    bool repeats; // This sweep began from a repeating block.
};

CAIRN_INLINE uint16_t* cell_at(const cairn_tiler* tiler, int32_t x, int32_t y)
{
    return tiler->cells + (ptrdiff_t)(y + 1) * tiler->steps[CAIRN_SOUTH] + x + 1;
}

CAIRN_INLINE bool cell_has_tile(uint16_t cell)
{
    return (cell & CELL_EMPTY) == 0;
}

CAIRN_INLINE bool cell_is_held(uint16_t cell)
{
    return (cell & CELL_HELD) != 0;
}

CAIRN_INLINE uint32_t cell_pattern(const cairn_tiler* tiler, uint16_t cell)
{
    return tiler->set->pattern_of[cell & CELL_TILE_MASK];
}

/// The key on one side of a cell, plus 1, in that side's own bits. It is 0 if the cell has no tile.
CAIRN_INLINE uint64_t cell_shows(const cairn_tiler* tiler, uint16_t cell, cairn_side side)
{
    const uint32_t index = cell_has_tile(cell) ? (cell & CELL_TILE_MASK) + 1U : 0U;
    return tiler->set->shown_keys[index] & (uint64_t)UINT16_MAX << (side * KEY_BITS);
}

/// The patterns that can lie on `side` of a cell: any usable one, if it has no tile.
CAIRN_INLINE const uint64_t* cell_allows(const cairn_tiler* tiler, uint16_t cell, cairn_side side)
{
    return cell_has_tile(cell) ? patterns_beside(tiler->set, cell_pattern(tiler, cell), side)
                               : tiler->set->usable;
}

/// Writes the patterns that match all of a cell's neighbors, and tells whether there is one.
CAIRN_INLINE bool cell_candidates(const cairn_tiler* tiler, const uint16_t* cell, uint64_t* candidates)
{
    const uint64_t* north = cell_allows(tiler, cell[tiler->steps[CAIRN_NORTH]], CAIRN_SOUTH);
    const uint64_t* east = cell_allows(tiler, cell[1], CAIRN_WEST);
    const uint64_t* south = cell_allows(tiler, cell[tiler->steps[CAIRN_SOUTH]], CAIRN_NORTH);
    const uint64_t* west = cell_allows(tiler, cell[-1], CAIRN_EAST);
    const uint32_t words = tiler->set->words;
    uint64_t any = 0;
    for (uint32_t i = 0; i < words; i++) {
        candidates[i] = north[i] & east[i] & south[i] & west[i];
        any |= candidates[i];
    }
    return any != 0;
}

CAIRN_INLINE int64_t scaled_work(const cairn_tiler* tiler, int64_t work)
{
    return (int64_t)((double)work * (double)tiler->effort);
}

// search.c

/// Gives an empty cell a tile that leaves each empty neighbor a candidate. False if there is none.
bool cairn_place_tile(cairn_tiler* tiler, uint16_t* cell);

/// Solves ever larger windows around a dead end, out of `repair_work`. If one has an answer, that stays in
/// the window, and its area is written.
bool cairn_find_repair(cairn_tiler* tiler, int32_t x, int32_t y, cairn_tile_area* area);

// refill.c

/// Gives new tiles to the cells of an area that are not held, in a grid that is full all around it. Repairs
/// may change cells outside it. False, with the grid in part empty and its gap recorded, if `work` runs out.
bool cairn_refill(cairn_tiler* tiler, cairn_tile_area area, int64_t work);

// area.c

/// The part of the grid within `radius` steps of a cell, each way.
cairn_tile_area cairn_area_around(const cairn_tiler* tiler, int32_t x, int32_t y, int32_t radius);

cairn_tile_area cairn_area_of_grid(const cairn_tiler* tiler);

/// Empties the cells that are not held.
void cairn_area_clear(cairn_tiler* tiler, cairn_tile_area area);

/// Empties the rings that the sweep has reached outside `last_kept`, and takes the sweep back to their start.
void cairn_rewind_to_ring(cairn_tiler* tiler, int32_t last_kept);

/// Writes the menu for an empty cell, which is in that situation. False if no tile fits.
bool cairn_list_choices(cairn_tiler* tiler, const uint16_t* cell, uint64_t situation);

/// Searches for new tiles for the cells that are not held, to match whatever lies around the area. The
/// answer stays in the window: the grid does not change.
window_result cairn_area_solve(cairn_tiler* tiler, cairn_tile_area area, int64_t work_limit);

/// Copies a solved area's answer to its cells that have a tile, and to the empty ones within `ring` rings of
/// the grid's center.
void cairn_area_accept(cairn_tiler* tiler, cairn_tile_area area, int32_t ring);

// repeat.c

/// Looks for a block of one size that matches itself on all sides, and leaves it in the window. Its first
/// cell has one of the `first` patterns.
bool cairn_solve_repeating_block(cairn_tiler* tiler, int32_t width, int32_t height, const uint64_t* first,
                                 int64_t work);

/// The same for any size up to MAX_PERIOD.
bool cairn_find_repeating_block(cairn_tiler* tiler, const uint64_t* first);

/// The same for the sizes beyond those, up to `period` cells a side, with less work for each.
bool cairn_find_large_repeating_block(cairn_tiler* tiler, const uint64_t* first, int32_t period);

/// Covers the cleared grid with a small block that matches itself, but for the cells beside held ones. False
/// if it finds no such block.
bool cairn_repeat_block(cairn_tiler* tiler);

/// Solves a complete grid again, piece by piece, to hide the repetition.
void cairn_vary_blocks(cairn_tiler* tiler);

// gap.c

/// Fills an area that is known to lead to a gap, until it does, and records that gap.
void cairn_find_gap(cairn_tiler* tiler, cairn_tile_area area);

/// Looks in an area for an empty cell that its neighbors leave no tile, and records the first.
bool cairn_find_ruled_out_cell(cairn_tiler* tiler, cairn_tile_area area);

/// What a cell's neighbors ask of it. Its place and area are left 0.
cairn_tile_gap cairn_gap_at(const cairn_tiler* tiler, const uint16_t* cell);

/// False, with the gap recorded, if it is proved that no tiles fit within `margin` cells of the held ones in
/// an area. The grid holds only held cells, before and after.
bool cairn_may_surround(cairn_tiler* tiler, cairn_tile_area area, int32_t margin);

/// The same gap, for a grid whose first cell is (x, y).
cairn_tile_gap cairn_gap_moved(cairn_tile_gap gap, int32_t x, int32_t y);

// unplaced.c

/// Lists the definitions that can never be placed, using a started tiler of at least 3 x 3. False when out of
/// memory.
CAIRN_MUST_USE bool cairn_find_unplaced(cairn_tiler* tiler, cairn_tile_survey* survey);

// messages.c

/// Adds "cell (4, 3) needs a tile with south: road".
void cairn_describe_gap(const cairn_tile_set* set, const cairn_tile_gap* gap,
                        const cairn_tile_wording* wording, cairn_text* text);

/// The same for a gap that is proved, after the area that leads to it.
void cairn_describe_proof(const cairn_tile_set* set, const cairn_tile_gap* gap,
                          const cairn_tile_wording* wording, cairn_text* text);

/// Adds the error "subject: text", and frees the text. Returns CAIRN_BAD_INPUT, or CAIRN_OUT_OF_MEMORY.
cairn_status cairn_report_text(const cairn_tile_wording* wording, cairn_text* text, cairn_report* report);

/// Reports a failed grid whose first cell is (x, y).
cairn_status cairn_report_grid(const cairn_tiler* tiler, int32_t x, int32_t y,
                               const cairn_tile_wording* wording, cairn_report* report);

#endif
