// Finds the cell that shows why there is no world.
#include "base/check.h"
#include "tiles/tiler.h"

#define SURROUND_WORK_PER_CELL 2000

cairn_tile_gap cairn_gap_at(const cairn_tiler* tiler, const uint16_t* cell)
{
    cairn_tile_gap gap = {0};
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const uint16_t neighbor = cell[tiler->steps[side]];
        if (cell_has_tile(neighbor)) {
            const cairn_tile_marks* marks = &tiler->set->tiles[neighbor & CELL_TILE_MASK].marks;
            const uint16_t first = marks->corners[side_opposite(side)];
            const uint16_t last = marks->corners[side_after(side)];
            gap.corners_clash =
                gap.corners_clash ||
                (gap.needed[side_before(side)] && gap.marks.corners[side_before(side)] != first) ||
                (gap.needed[side_after(side)] && gap.marks.corners[side] != last);
            gap.needed[side] = true;
            gap.marks.edges[side] = marks->edges[side_opposite(side)];
            gap.marks.corners[side] = last;
            gap.marks.corners[side_before(side)] = first;
        }
    }
    return gap;
}

static void record_gap(cairn_tiler* tiler, int32_t x, int32_t y, cairn_tile_area area)
{
    tiler->gap = cairn_gap_moved(cairn_gap_at(tiler, cell_at(tiler, x, y)), x, y);
    tiler->gap.area = area;
}

cairn_tile_gap cairn_gap_moved(cairn_tile_gap gap, int32_t x, int32_t y)
{
    gap.x += x;
    gap.y += y;
    gap.area = area_moved(gap.area, x, y);
    return gap;
}

bool cairn_find_ruled_out_cell(cairn_tiler* tiler, cairn_tile_area area)
{
    uint64_t candidates[MAX_WORDS];
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const uint16_t* cell = cell_at(tiler, x, y);
            if (*cell == CELL_EMPTY && !cell_candidates(tiler, cell, candidates)) {
                record_gap(tiler, x, y, area_of_cell(x, y));
                return true;
            }
        }
    }
    return false;
}

void cairn_find_gap(cairn_tiler* tiler, cairn_tile_area area)
{
    cairn_spiral spiral = cairn_spiral_start((uint32_t)area.width, (uint32_t)area.height);
    uint64_t candidates[MAX_WORDS];
    int32_t x = 0;
    int32_t y = 0;
    for (;;) {
        const bool has_more = cairn_spiral_next(&spiral, &x, &y);
        CAIRN_ASSERT(has_more); // Else an area that has no solution was filled.
        uint16_t* cell = cell_at(tiler, area.x + x, area.y + y);
        if (*cell != CELL_EMPTY) {
            continue;
        }
        if (!cell_candidates(tiler, cell, candidates)) {
            record_gap(tiler, area.x + x, area.y + y, area);
            return;
        }
        *cell = cairn_pick_tile(&tiler->picker, cairn_pick_pattern(&tiler->picker, candidates));
    }
}

bool cairn_may_surround(cairn_tiler* tiler, cairn_tile_area area, int32_t margin)
{
    const cairn_tile_area around = area_shared(area_grown(area, margin), cairn_area_of_grid(tiler));
    if (cairn_find_ruled_out_cell(tiler, around)) {
        return false;
    }
    const int64_t work = (int64_t)around.width * around.height * SURROUND_WORK_PER_CELL * tiler->set->words;
    if (cairn_area_solve(tiler, around, work) != WINDOW_IMPOSSIBLE) {
        return true;
    }
    cairn_find_gap(tiler, around);
    cairn_area_clear(tiler, around);
    return false;
}

cairn_tile_gap cairn_tiler_gap(const cairn_tiler* tiler)
{
    CAIRN_ASSERT(tiler->state == CAIRN_TILING_IMPOSSIBLE || tiler->state == CAIRN_TILING_GAVE_UP);
    return tiler->gap;
}
