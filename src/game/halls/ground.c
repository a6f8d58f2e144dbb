#include "game/halls/ground.h"

#include <cairn/rooms/walls.h>
#include <cairn/systems.h>

#include <float.h>
#include <string.h>

#define HALF_CELL 0.5F

cairn_plot cairn_plot_circle(cairn_vec2 middle, float radius)
{
    return (cairn_plot){.middle = middle, .forward = {1.0F, 0.0F}, .radius = radius};
}

cairn_plot cairn_plot_line(cairn_vec2 from, cairn_vec2 to)
{
    cairn_plot line = cairn_plot_circle(cairn_vec2_lerp(from, to, 0.5F), 0.0F);
    const float length = cairn_vec2_distance(from, to);
    if (length > CAIRN_TOUCH) {
        line.forward = cairn_vec2_normalize(cairn_vec2_subtract(to, from));
        line.half_size.x = length / 2.0F;
    }
    return line;
}

cairn_plot cairn_plot_of(const cairn_registry* registry, cairn_name preset)
{
    const cairn_shape shape = cairn_preset_footprint(registry, preset);
    return (cairn_plot){.forward = {1.0F, 0.0F}, .half_size = shape.half_size, .radius = shape.radius};
}

cairn_plot cairn_plot_pose(cairn_plot plot, cairn_vec2 middle, float facing, float scale)
{
    plot.middle = middle;
    plot.half_size = cairn_vec2_scale(plot.half_size, scale);
    plot.radius *= scale;
    if (!cairn_vec2_is_zero(plot.half_size)) {
        plot.forward = cairn_vec2_from_angle(facing);
    }
    return plot;
}

bool cairn_plot_is_point(const cairn_plot* plot)
{
    return plot->radius == 0.0F && cairn_vec2_is_zero(plot->half_size);
}

static float extent_along(const cairn_plot* plot, cairn_vec2 axis)
{
    return fabsf(cairn_vec2_dot(plot->forward, axis)) * plot->half_size.x +
           fabsf(cairn_vec2_cross(plot->forward, axis)) * plot->half_size.y + plot->radius;
}

cairn_vec2 cairn_plot_extent(const cairn_plot* plot)
{
    return cairn_vec2_make(extent_along(plot, cairn_vec2_make(1.0F, 0.0F)),
                           extent_along(plot, cairn_vec2_make(0.0F, 1.0F)));
}

float cairn_plot_distance(const cairn_plot* plot, cairn_vec2 point)
{
    const cairn_vec2 offset = cairn_vec2_subtract(point, plot->middle);
    const float along = fabsf(cairn_vec2_dot(plot->forward, offset)) - plot->half_size.x;
    const float across = fabsf(cairn_vec2_cross(plot->forward, offset)) - plot->half_size.y;
    const bool is_off_a_corner = along > 0.0F && across > 0.0F;
    return (is_off_a_corner ? cairn_vec2_length(cairn_vec2_make(along, across)) : cairn_max(along, across)) -
           plot->radius;
}

// The widest gap along the two axes of `a`.
static float gap_on_axes(const cairn_plot* a, const cairn_plot* b)
{
    const cairn_vec2 offset = cairn_vec2_subtract(b->middle, a->middle);
    const cairn_vec2 axes[] = {a->forward, {-a->forward.y, a->forward.x}};
    float gap = -FLT_MAX;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(axes); i++) {
        const float between = fabsf(cairn_vec2_dot(offset, axes[i]));
        gap = cairn_max(gap, between - extent_along(a, axes[i]) - extent_along(b, axes[i]));
    }
    return gap;
}

float cairn_plot_gap(const cairn_plot* a, const cairn_plot* b)
{
    if (cairn_vec2_is_zero(a->half_size)) {
        return cairn_plot_distance(b, a->middle) - a->radius;
    }
    if (cairn_vec2_is_zero(b->half_size)) {
        return cairn_plot_distance(a, b->middle) - b->radius;
    }
    return cairn_max(gap_on_axes(a, b), gap_on_axes(b, a));
}

cairn_vec2 cairn_side_outward(cairn_side side)
{
    static const cairn_vec2 steps[] = {{0.0F, -1.0F}, {1.0F, 0.0F}, {0.0F, 1.0F}, {-1.0F, 0.0F}};
    return steps[side];
}

cairn_vec2 cairn_side_along(cairn_side side)
{
    const cairn_vec2 outward = cairn_side_outward(side);
    return cairn_vec2_make(fabsf(outward.y), fabsf(outward.x));
}

cairn_plot cairn_threshold_of(cairn_room_socket doorway)
{
    const cairn_vec2 outward = cairn_side_outward(doorway.side);
    const float half_depth = CAIRN_THRESHOLD_DEPTH / 2.0F;
    const float to_middle = (float)CAIRN_DOORWAY_WIDTH / 2.0F - HALF_CELL;
    cairn_vec2 middle = {(float)doorway.x + HALF_CELL, (float)doorway.y + HALF_CELL};
    middle = cairn_vec2_add(middle, cairn_vec2_scale(cairn_side_along(doorway.side), to_middle));
    middle = cairn_vec2_add(middle, cairn_vec2_scale(outward, HALF_CELL - half_depth));
    return (cairn_plot){middle, outward, {half_depth, (float)CAIRN_DOORWAY_OPENING / 2.0F}, 0.0F};
}

bool cairn_ground_has(const cairn_room_ground* ground, int32_t x, int32_t y)
{
    const uint32_t column = (uint32_t)(x - ground->box.x);
    const uint32_t row = (uint32_t)(y - ground->box.y);
    return column < (uint32_t)ground->box.width && row < (uint32_t)ground->box.height &&
           (ground->rows[row] >> column & 1U) != 0;
}

bool cairn_ground_has_wall(const cairn_room_ground* ground, cairn_room_socket cell, int32_t first,
                           int32_t last)
{
    const cairn_vec2 along = cairn_side_along(cell.side);
    const cairn_vec2 outward = cairn_side_outward(cell.side);
    for (int32_t i = first; i <= last; i++) {
        const int32_t x = cell.x + i * (int32_t)along.x;
        const int32_t y = cell.y + i * (int32_t)along.y;
        if (!cairn_ground_has(ground, x, y) ||
            cairn_ground_has(ground, x + (int32_t)outward.x, y + (int32_t)outward.y)) {
            return false;
        }
    }
    return true;
}

cairn_plot cairn_ground_masonry(const cairn_room_ground* ground, int32_t x, int32_t y)
{
    const bool is_column = cairn_ground_has(ground, x - 1, y) && cairn_ground_has(ground, x + 1, y) &&
                           cairn_ground_has(ground, x, y - 1) && cairn_ground_has(ground, x, y + 1);
    const float half = is_column ? HALF_CELL : HALF_CELL + CAIRN_MAX_WALL_DEPTH;
    return (cairn_plot){{(float)x + HALF_CELL, (float)y + HALF_CELL}, {1.0F, 0.0F}, {half, half}, 0.0F};
}

bool cairn_ground_holds(const cairn_room_ground* ground, const cairn_plot* plot, float gap)
{
    const cairn_floor_room* box = &ground->box;
    const float margin = gap + CAIRN_MAX_WALL_DEPTH - CAIRN_TOUCH;
    const cairn_vec2 reach = cairn_vec2_add(cairn_plot_extent(plot), cairn_vec2_make(margin, margin));
    const cairn_vec2 low = cairn_vec2_subtract(plot->middle, reach);
    const cairn_vec2 high = cairn_vec2_add(plot->middle, reach);
    if (low.x < (float)box->x || low.y < (float)box->y || high.x > (float)(box->x + box->width) ||
        high.y > (float)(box->y + box->height)) {
        return false;
    }
    for (int32_t y = (int32_t)low.y; y <= (int32_t)high.y; y++) {
        for (int32_t x = (int32_t)low.x; x <= (int32_t)high.x; x++) {
            if (cairn_ground_has(ground, x, y)) {
                continue;
            }
            const cairn_plot masonry = cairn_ground_masonry(ground, x, y);
            if (cairn_plot_gap(plot, &masonry) < gap - CAIRN_TOUCH) {
                return false;
            }
        }
    }
    return true;
}
