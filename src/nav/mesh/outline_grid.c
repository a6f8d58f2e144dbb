// The outline of the part of a grid that is near one tile, drawn a straight run at a time.
#include "nav/mesh/outline.h"

#include <string.h>

enum {
    WORD_BITS = 64
};

// The columns or the rows that matter. A walled grid has one more at each end, which stretches past the tile.
typedef struct extent {
    int32_t first;
    int32_t count;
    int32_t cells; // Of the whole grid.
    double start;
    double cell_size;
    double low; // The tile and what surrounds it, in the shape's coordinates.
    double high;
} extent;

// A copy of those cells, in a frame of empty ones.
typedef struct window {
    extent x;
    extent y;
    ptrdiff_t stride;
} window;

static extent extent_of(const cairn_nav_pen* pen, const cairn_nav_grid_record* grid, double start,
                        int32_t cells, int32_t corner)
{
    const double pad = pen->growth + pen->tolerance + CAIRN_NAV_MARGIN;
    extent result = {.cells = cells,
                     .start = start,
                     .cell_size = grid->cell_size,
                     .low = -pad - corner,
                     .high = pad + pen->tile_size - corner};
    const double least = grid->walled ? -1 : 0;
    const double most = grid->walled ? cells : cells - 1;
    result.first = (int32_t)fmin(fmax(floor((result.low - start) / grid->cell_size), least), most);
    result.count =
        (int32_t)fmin(fmax(floor((result.high - start) / grid->cell_size), least), most) - result.first + 1;
    return result;
}

static double line_at(const extent* axis, int32_t index)
{
    const int32_t line = axis->first + index;
    const double position = axis->start + axis->cell_size * line;
    if (line < 0) {
        return fmin(axis->low, axis->start - fmin(axis->cell_size, axis->high - axis->low));
    }
    return line > axis->cells
               ? fmax(axis->high, position - axis->cell_size + fmin(axis->cell_size, axis->high - axis->low))
               : position;
}

static void copy_cells(const window* view, const cairn_nav_grid_record* grid, uint8_t* cells)
{
    for (int32_t row = 0; row < view->y.count; row++) {
        const uint32_t y = (uint32_t)(view->y.first + row);
        for (int32_t column = 0; column < view->x.count; column++) {
            const uint32_t x = (uint32_t)(view->x.first + column);
            const uint32_t bit = y * grid->width + x;
            cells[row * view->stride + column] = x >= grid->width || y >= grid->height ||
                                                 (grid->bits[bit / WORD_BITS] >> (bit % WORD_BITS) & 1U) != 0;
        }
    }
}

// Draws the run along one side of a cell, if it starts at that cell, with the corner at its end. Where two
// cells meet only at a corner, that corner counts as reflex.
static void draw_run(cairn_nav_pen* pen, const window* view, const uint8_t* cell, cairn_nav_point at,
                     uint32_t side)
{
    static const cairn_nav_point headings[CAIRN_NAV_SIDES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const cairn_nav_point starts[CAIRN_NAV_SIDES] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const cairn_nav_point heading = headings[side];
    const ptrdiff_t ahead = heading.y * view->stride + heading.x;
    const ptrdiff_t outward = -heading.x * view->stride + heading.y;
    if (cell[outward] != 0 || (cell[-ahead] != 0 && cell[outward - ahead] == 0)) {
        return;
    }
    const cairn_nav_spot normal = {heading.y, -heading.x};
    const cairn_nav_spot forward = {heading.x, heading.y};
    const cairn_nav_spot backward = {-heading.x, -heading.y};
    at = (cairn_nav_point){at.x + starts[side].x, at.y + starts[side].y};
    pen->down = false;
    cairn_nav_pen_round(pen, (cairn_nav_spot){line_at(&view->x, at.x), line_at(&view->y, at.y)},
                        cell[outward - ahead] != 0 ? forward : backward, normal, view->x.cell_size);
    do {
        cell += ahead;
        at = (cairn_nav_point){at.x + heading.x, at.y + heading.y};
    } while (cell[0] != 0 && cell[outward] == 0);
    pen->down = true;
    cairn_nav_pen_round(pen, (cairn_nav_spot){line_at(&view->x, at.x), line_at(&view->y, at.y)}, normal,
                        cell[outward] != 0 ? backward : forward, view->x.cell_size);
}

void cairn_nav_draw_grid(cairn_nav_pen* pen, const cairn_nav_grid_record* grid)
{
    window view = {.x = extent_of(pen, grid, grid->corner.x, grid->width, pen->corner.x),
                   .y = extent_of(pen, grid, grid->corner.y, grid->height, pen->corner.y)};
    view.stride = view.x.count + 2;
    const size_t size = (size_t)(view.stride * (view.y.count + 2));
    if (!CAIRN_ARRAY_RESERVE(pen->allocator, &pen->cells, size)) {
        pen->failed = true;
        return;
    }
    memset(pen->cells.items, 0, size);
    uint8_t* cells = pen->cells.items + view.stride + 1;
    copy_cells(&view, grid, cells);
    for (int32_t y = 0; y < view.y.count; y++) {
        for (int32_t x = 0; x < view.x.count; x++) {
            const uint8_t* cell = &cells[y * view.stride + x];
            for (uint32_t side = 0; *cell != 0 && side < CAIRN_NAV_SIDES; side++) {
                draw_run(pen, &view, cell, (cairn_nav_point){x, y}, side);
            }
        }
    }
}
