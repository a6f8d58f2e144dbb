#include "support/grid_sight.h"

typedef struct segment {
    double x;
    double y;
    double across;
    double down;
} segment;

bool grid_is_blocked(const sight_grid* grid, int32_t x, int32_t y)
{
    return x < 0 || y < 0 || x >= grid->width || y >= grid->height || grid->blocked[y * grid->width + x] != 0;
}

bool grid_is_pinched(const sight_grid* grid, cairn_vec2 point)
{
    const int32_t x = (int32_t)point.x;
    const int32_t y = (int32_t)point.y;
    const bool south_east = grid_is_blocked(grid, x, y);
    return (float)x == point.x && (float)y == point.y && grid_is_blocked(grid, x - 1, y - 1) == south_east &&
           grid_is_blocked(grid, x - 1, y) != south_east && grid_is_blocked(grid, x, y - 1) != south_east;
}

static double side_of(segment line, int32_t x, int32_t y)
{
    return line.across * (y - line.y) - line.down * (x - line.x);
}

static bool overlaps(double start, double length, int32_t cell)
{
    return fmin(start, start + length) < cell + 1 && fmax(start, start + length) > cell;
}

// By the cell's inside, its north or west side, or its north-west corner.
static bool is_stopped_at(const sight_grid* grid, segment line, int32_t x, int32_t y)
{
    const double ahead = (x - line.x) * line.across + (y - line.y) * line.down;
    if (side_of(line, x, y) == 0 && ahead > 0 && ahead < line.across * line.across + line.down * line.down &&
        grid_is_pinched(grid, cairn_vec2_make((float)x, (float)y))) {
        return true;
    }
    if (!grid_is_blocked(grid, x, y)) {
        return false;
    }
    const bool in_column = overlaps(line.x, line.across, x);
    const bool in_row = overlaps(line.y, line.down, y);
    const bool is_split = side_of(line, x, y) * side_of(line, x + 1, y + 1) < 0 ||
                          side_of(line, x + 1, y) * side_of(line, x, y + 1) < 0;
    return (in_column && in_row && is_split) ||
           (in_row && line.across == 0 && line.x == x && grid_is_blocked(grid, x - 1, y)) ||
           (in_column && line.down == 0 && line.y == y && grid_is_blocked(grid, x, y - 1));
}

static bool leaves_wrongly(const sight_grid* grid, cairn_vec2 end, cairn_vec2 other)
{
    return grid_is_pinched(grid, end) && !grid_is_blocked(grid, (int32_t)end.x, (int32_t)end.y) &&
           (other.x < end.x || other.y < end.y);
}

bool grid_is_clear(const sight_grid* grid, cairn_vec2 from, cairn_vec2 to)
{
    const cairn_vec2 west = from.x <= to.x ? from : to;
    const cairn_vec2 east = from.x <= to.x ? to : from;
    const segment line = {west.x, west.y, (double)east.x - west.x, (double)east.y - west.y};
    for (int32_t x = (int32_t)floorf(west.x); x <= (int32_t)floorf(east.x); x++) {
        const double enters =
            line.across > 0 ? line.y + line.down * fmax(0, (x - line.x) / line.across) : west.y;
        const double leaves =
            line.across > 0 ? line.y + line.down * fmin(1, (x + 1 - line.x) / line.across) : east.y;
        for (int32_t y = (int32_t)fmin(enters, leaves) - 1; y <= (int32_t)fmax(enters, leaves) + 1; y++) {
            if (is_stopped_at(grid, line, x, y)) {
                return false;
            }
        }
    }
    return !leaves_wrongly(grid, from, to) && !leaves_wrongly(grid, to, from);
}
