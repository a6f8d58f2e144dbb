// Sight between two cells.
#include "vision/grid.h"

#include <stdlib.h>

#define EDGE_LENGTH 16384.0F
/// Radians. Any narrower, and rounding could make the two edges one line, which also points backward.
#define NARROWEST_CONE 0.001F

static int16_t edge_part(float part)
{
    return (int16_t)roundf(part * EDGE_LENGTH);
}

cairn_vision_error cairn_vision_cone_make(float facing, float angle, cairn_vision_cone* cone)
{
    if (!isfinite(facing) || !isfinite(angle)) {
        return CAIRN_VISION_ERROR_NOT_FINITE;
    }
    if (angle < 0) {
        return CAIRN_VISION_ERROR_NEGATIVE_SIZE;
    }
    *cone = (cairn_vision_cone){0};
    if (angle < 2 * CAIRN_PI) {
        const float half = cairn_max(angle, NARROWEST_CONE) / 2;
        const cairn_vec2 first = cairn_vec2_from_angle(cairn_wrap_angle(facing) - half);
        const cairn_vec2 last = cairn_vec2_from_angle(cairn_wrap_angle(facing) + half);
        *cone = (cairn_vision_cone){edge_part(first.x), edge_part(first.y), edge_part(last.x),
                                    edge_part(last.y), angle > CAIRN_PI};
    }
    return CAIRN_VISION_NO_ERROR;
}

cairn_vision_box cairn_viewer_box(const cairn_viewer* viewer)
{
    const int64_t range = range_of(viewer);
    const uint32_t side = (uint32_t)(2 * range + 1);
    return (cairn_vision_box){(int32_t)most_of(viewer->cell.x - range, INT32_MIN),
                              (int32_t)most_of(viewer->cell.y - range, INT32_MIN), side, side};
}

static bool is_in_cone(const cairn_vision_cone* cone, int64_t east, int64_t south)
{
    const bool is_after_first = cone->first_x * south >= cone->first_y * east;
    const bool is_before_last = cone->last_y * east >= cone->last_x * south;
    return cone->is_wide ? is_after_first || is_before_last : is_after_first && is_before_last;
}

static int32_t sign_of(int32_t number)
{
    return (number > 0) - (number < 0);
}

// Steps along the longer axis, and aside whenever the line has passed the edge of a cell.
static bool is_line_clear(const cairn_vision_grid* grid, uint32_t level, cairn_vision_cell from,
                          cairn_vision_cell to)
{
    const int32_t east = to.x - from.x;
    const int32_t south = to.y - from.y;
    const bool is_steep = abs(south) > abs(east);
    const int32_t length = abs(is_steep ? south : east);
    const int32_t drift = abs(is_steep ? east : south);
    const cairn_vision_cell ahead = {is_steep ? 0 : sign_of(east), is_steep ? sign_of(south) : 0};
    const cairn_vision_cell aside = {sign_of(east) - ahead.x, sign_of(south) - ahead.y};
    cairn_vision_cell at = from;
    int32_t offset = 0; // From the middle of the cell. Its edge is at `length`.
    for (int32_t step = 1; step <= length; step++) {
        at = (cairn_vision_cell){at.x + ahead.x, at.y + ahead.y};
        offset += 2 * drift;
        if (offset >= length) {
            const bool is_grazing = offset == length;
            if (grid_hides(grid, level, at.x, at.y) &&
                (is_grazing || grid_hides(grid, level, at.x - ahead.x + aside.x, at.y - ahead.y + aside.y))) {
                return false;
            }
            at = (cairn_vision_cell){at.x + aside.x, at.y + aside.y};
            offset -= 2 * length;
        }
        if (step < length && grid_hides(grid, level, at.x, at.y)) {
            return false;
        }
    }
    return true;
}

static bool is_open_and_clear(const cairn_vision_grid* grid, uint32_t level, cairn_vision_cell from,
                              cairn_vision_cell to)
{
    return !grid_hides(grid, level, to.x, to.y) && is_line_clear(grid, level, from, to);
}

bool cairn_vision_sees(const cairn_vision_grid* grid, const cairn_viewer* viewer, cairn_vision_cell cell,
                       uint32_t level)
{
    const cairn_vision_cell from = viewer->cell;
    if (!box_has(grid->window, from) || !box_has(grid->window, cell)) {
        return false;
    }
    const int32_t east = cell.x - from.x;
    const int32_t south = cell.y - from.y;
    const int64_t range = range_of(viewer);
    if (east * east + south * south > range * range || !is_in_cone(&viewer->cone, east, south)) {
        return false;
    }
    const uint32_t plane = level_between(viewer, level);
    if (is_line_clear(grid, plane, from, cell)) {
        return true;
    }
    return viewer->sees_faces && grid_hides(grid, plane, cell.x, cell.y) &&
           (is_open_and_clear(grid, plane, from, (cairn_vision_cell){cell.x - sign_of(east), cell.y}) ||
            is_open_and_clear(grid, plane, from, (cairn_vision_cell){cell.x, cell.y - sign_of(south)}));
}
