// Fills a hole whose whole rim is given, so that the rim does not show.
//
// A cell with two neighbors before it is chosen just as the spiral chooses. One with three must take whatever
// joins them, which favors rare tiles, and a hole has about width + height such cells in any order. Filled
// row by row, they would line two of its sides and draw a grid. So the hole shrinks from all four sides, a
// line at a time, toward a random cell, and each line is filled from both ends toward a random cell of its
// own. The awkward cells are then scattered, and every side is a place where the sweep begins.
#include "tiles/tiler.h"

static bool repair(cairn_tiler* tiler, int32_t x, int32_t y, cairn_tile_area hole)
{
    cairn_tile_area area;
    if (!cairn_find_repair(tiler, x, y, &area)) {
        cairn_find_gap(tiler, cairn_area_around(tiler, x, y, 1));
        return false;
    }
    // Tiles that stuck out into the hole would make more awkward cells, so they are kept only if they close
    // it.
    cairn_area_accept(tiler, area, area_contains(area, hole) ? INT32_MAX : -1);
    *cell_at(tiler, x, y) =
        cairn_pick_tile(&tiler->picker, cairn_window_pattern(&tiler->window, x - area.x, y - area.y));
    return true;
}

static bool fill_line(cairn_tiler* tiler, cairn_tile_area line, cairn_tile_area hole)
{
    const int32_t length = line.width * line.height;
    const int32_t meeting = (int32_t)cairn_random_below(&tiler->picker.random, (uint32_t)length);
    for (int32_t i = 0; i < length; i++) {
        const int32_t along = i < meeting ? i : length - 1 - (i - meeting);
        const int32_t x = line.x + (line.width > 1 ? along : 0);
        const int32_t y = line.y + (line.width > 1 ? 0 : along);
        uint16_t* cell = cell_at(tiler, x, y);
        if (*cell == CELL_EMPTY && !cairn_place_tile(tiler, cell) && !repair(tiler, x, y, hole)) {
            return false;
        }
    }
    return true;
}

// Cuts a line off the hole. A side's chance is its distance from the last cell, so all four arrive together.
static cairn_tile_area cut_line(cairn_random* random, cairn_tile_area* hole, int32_t last_x, int32_t last_y)
{
    cairn_tile_area line = *hole;
    const int32_t pick = (int32_t)cairn_random_below(random, (uint32_t)(hole->width + hole->height - 2));
    if (pick < hole->width - 1) {
        const bool is_west = hole->x + pick < last_x;
        hole->width--;
        hole->x += is_west ? 1 : 0;
        line.x += is_west ? 0 : hole->width;
        line.width = 1;
    } else {
        const bool is_north = hole->y + pick - (hole->width - 1) < last_y;
        hole->height--;
        hole->y += is_north ? 1 : 0;
        line.y += is_north ? 0 : hole->height;
        line.height = 1;
    }
    return line;
}

// A place along a side. The ends are favored, because the middle of a hole is filled late more often.
static int32_t draw_last(cairn_random* random, int32_t length)
{
    const float even = cairn_random_fraction(random);
    const float eased = even * even * (3.0F - 2.0F * even);
    return lesser((int32_t)(eased * (float)length), length - 1);
}

bool cairn_refill(cairn_tiler* tiler, cairn_tile_area area, int64_t work)
{
    cairn_random* random = &tiler->picker.random;
    const int32_t last_x = area.x + draw_last(random, area.width);
    const int32_t last_y = area.y + draw_last(random, area.height);
    cairn_area_clear(tiler, area);
    tiler->repair_work = work;
    for (cairn_tile_area hole = area; hole.height > 0;) {
        const cairn_tile_area before = hole;
        if (!fill_line(tiler, cut_line(random, &hole, last_x, last_y), before)) {
            return false;
        }
    }
    return true;
}
