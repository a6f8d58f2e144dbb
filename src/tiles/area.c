// Moves cells of the grid into the picker or the window, and back.
#include "tiles/tiler.h"

#include <string.h>

cairn_tile_area cairn_area_around(const cairn_tiler* tiler, int32_t x, int32_t y, int32_t radius)
{
    const int32_t left = greater(x - radius, 0);
    const int32_t top = greater(y - radius, 0);
    return (cairn_tile_area){left, top, lesser(x + radius + 1, tiler->width) - left,
                             lesser(y + radius + 1, tiler->height) - top};
}

cairn_tile_area cairn_area_of_grid(const cairn_tiler* tiler)
{
    return (cairn_tile_area){0, 0, tiler->width, tiler->height};
}

void cairn_area_clear(cairn_tiler* tiler, cairn_tile_area area)
{
    for (int32_t y = 0; y < area.height; y++) {
        uint16_t* row = cell_at(tiler, area.x, area.y + y);
        for (int32_t x = 0; x < area.width; x++) {
            row[x] = cell_is_held(row[x]) ? row[x] : (uint16_t)CELL_EMPTY;
        }
    }
}

void cairn_rewind_to_ring(cairn_tiler* tiler, int32_t last_kept)
{
    const cairn_tile_area kept = cairn_area_around(tiler, tiler->width / 2, tiler->height / 2, last_kept);
    const int32_t reached = tiler->filling.private_ring;
    tiler->filling.private_ring = last_kept;
    tiler->filling.private_leg = CAIRN_NORTH;
    tiler->filling.private_left_in_leg = 0;
    tiler->filling.private_left = tiler->width * tiler->height - kept.width * kept.height;
    cairn_spiral peeled = tiler->filling;
    for (int32_t x = 0, y = 0; cairn_spiral_next(&peeled, &x, &y) && peeled.private_ring <= reached;) {
        cairn_area_clear(tiler, (cairn_tile_area){x, y, 1, 1});
    }
}

bool cairn_list_choices(cairn_tiler* tiler, const uint16_t* cell, uint64_t situation)
{
    uint64_t candidates[MAX_WORDS];
    if (!cell_candidates(tiler, cell, candidates)) {
        return false;
    }
    cairn_write_menu(&tiler->picker, situation, candidates);
    return true;
}

static void load_cell(cairn_tiler* tiler, cairn_tile_area area, int32_t x, int32_t y)
{
    const uint32_t words = tiler->set->words;
    const uint16_t* cell = cell_at(tiler, area.x + x, area.y + y);
    uint64_t* candidates = cairn_window_candidates(&tiler->window, x, y);
    memcpy(candidates, tiler->set->usable, words * sizeof *candidates);
    if (cell_is_held(*cell)) {
        cairn_window_leave_out(&tiler->window, x, y);
        return;
    }
    const bool on_rim[CAIRN_SIDE_COUNT] = {y == 0, x == area.width - 1, y == area.height - 1, x == 0};
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const uint16_t neighbor = cell[tiler->steps[side]];
        if (on_rim[side] || cell_is_held(neighbor)) {
            bits_intersect(candidates, candidates, cell_allows(tiler, neighbor, side_opposite(side)), words);
        }
    }
}

window_result cairn_area_solve(cairn_tiler* tiler, cairn_tile_area area, int64_t work_limit)
{
    cairn_window_open(&tiler->window, area.width, area.height, false);
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            load_cell(tiler, area, x, y);
        }
    }
    return cairn_window_solve(&tiler->window, work_limit);
}

void cairn_area_accept(cairn_tiler* tiler, cairn_tile_area area, int32_t ring)
{
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            uint16_t* cell = cell_at(tiler, area.x + x, area.y + y);
            const int32_t east = area.x + x - tiler->width / 2;
            const int32_t south = area.y + y - tiler->height / 2;
            const bool reached = greater(greater(east, -east), greater(south, -south)) <= ring;
            if (!cell_is_held(*cell) && (reached || cell_has_tile(*cell))) {
                *cell = cairn_pick_tile(&tiler->picker, cairn_window_pattern(&tiler->window, x, y));
            }
        }
    }
}
