// Each shape is a signed distance: a pixel is covered by half less its middle's distance outside the shape.
#include "game/map/raster.h"

#include "base/check.h"

#include <cairn/base/memory.h>

#include <float.h>

#define OPAQUE 255U

static size_t size_in_bytes(const cairn_raster* canvas)
{
    return (size_t)canvas->width * (size_t)canvas->height * sizeof(cairn_color);
}

cairn_raster cairn_raster_create(int32_t width, int32_t height)
{
    cairn_raster canvas = {.width = width, .height = height, .stride = width};
    canvas.pixels = cairn_allocate((cairn_allocator){0}, size_in_bytes(&canvas));
    return canvas;
}

void cairn_raster_free(cairn_raster* canvas)
{
    cairn_free((cairn_allocator){0}, canvas->pixels, size_in_bytes(canvas));
    *canvas = (cairn_raster){0};
}

cairn_raster cairn_raster_part(const cairn_raster* canvas, int32_t x, int32_t y, int32_t width,
                               int32_t height)
{
    CAIRN_ASSERT(x >= 0 && y >= 0 && x + width <= canvas->width && y + height <= canvas->height);
    return (cairn_raster){cairn_raster_at(canvas, x, y), width, height, canvas->stride};
}

void cairn_raster_blend(const cairn_raster* canvas, int32_t x, int32_t y, cairn_color color)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height || color.alpha == 0) {
        return;
    }
    cairn_color* pixel = cairn_raster_at(canvas, x, y);
    const uint32_t over = color.alpha;
    const uint32_t under = pixel->alpha * (OPAQUE - over) / OPAQUE;
    if (under > 0) {
        color.red = (uint8_t)((color.red * over + pixel->red * under) / (over + under));
        color.green = (uint8_t)((color.green * over + pixel->green * under) / (over + under));
        color.blue = (uint8_t)((color.blue * over + pixel->blue * under) / (over + under));
        color.alpha = (uint8_t)(over + under);
    }
    *pixel = color;
}

void cairn_raster_fill(const cairn_raster* canvas, int32_t x, int32_t y, int32_t width, int32_t height,
                       cairn_color color)
{
    for (int32_t row = y; row < y + height; row++) {
        for (int32_t column = x; column < x + width; column++) {
            cairn_raster_blend(canvas, column, row, color);
        }
    }
}

cairn_color cairn_mix_colors(cairn_color a, cairn_color b, float fraction)
{
    return (cairn_color){
        (uint8_t)cairn_lerp(a.red, b.red, fraction), (uint8_t)cairn_lerp(a.green, b.green, fraction),
        (uint8_t)cairn_lerp(a.blue, b.blue, fraction), (uint8_t)cairn_lerp(a.alpha, b.alpha, fraction)};
}

cairn_color cairn_fade_color(cairn_color color, float fraction)
{
    color.alpha = (uint8_t)((float)color.alpha * cairn_clamp(fraction, 0, 1));
    return color;
}

// A walk over the pixels of a canvas that lie near a shape.
typedef struct sweep {
    const cairn_raster* canvas;
    int32_t left;
    int32_t right;
    int32_t bottom;
    int32_t x;
    int32_t y;
} sweep;

static sweep sweep_around(const cairn_raster* canvas, cairn_vec2 middle, cairn_vec2 reach)
{
    const float width = (float)canvas->width;
    const float height = (float)canvas->height;
    const int32_t left = (int32_t)cairn_clamp(middle.x - reach.x - 0.5F, 0, width);
    return (sweep){.canvas = canvas,
                   .left = left,
                   .right = (int32_t)cairn_clamp(middle.x + reach.x + 1.5F, 0, width),
                   .bottom = (int32_t)cairn_clamp(middle.y + reach.y + 1.5F, 0, height),
                   .x = left - 1,
                   .y = (int32_t)cairn_clamp(middle.y - reach.y - 0.5F, 0, height)};
}

static sweep sweep_frame(const cairn_raster* canvas, cairn_raster_frame frame)
{
    const float along = fabsf(frame.direction.x);
    const float across = fabsf(frame.direction.y);
    return sweep_around(canvas, frame.middle,
                        cairn_vec2_make(frame.half.x * along + frame.half.y * across,
                                        frame.half.x * across + frame.half.y * along));
}

static bool sweep_next(sweep* walk, cairn_vec2* point)
{
    if (++walk->x >= walk->right) {
        walk->x = walk->left;
        walk->y++;
    }
    *point = cairn_vec2_make((float)walk->x + 0.5F, (float)walk->y + 0.5F);
    return walk->y < walk->bottom && walk->x < walk->right;
}

static void cover(const sweep* walk, float distance, cairn_color color)
{
    if (distance < 0.5F) {
        cairn_raster_blend(walk->canvas, walk->x, walk->y, cairn_fade_color(color, 0.5F - distance));
    }
}

static cairn_vec2 seen_from(cairn_raster_frame frame, cairn_vec2 point)
{
    const cairn_vec2 offset = cairn_vec2_subtract(point, frame.middle);
    return cairn_vec2_make(cairn_vec2_dot(frame.direction, offset),
                           cairn_vec2_cross(frame.direction, offset));
}

static float distance_to_line(cairn_vec2 point, cairn_vec2 from, cairn_vec2 to)
{
    const cairn_vec2 line = cairn_vec2_subtract(to, from);
    const float along = cairn_vec2_dot(cairn_vec2_subtract(point, from), line);
    const float fraction = cairn_clamp(along / cairn_max(cairn_vec2_dot(line, line), FLT_MIN), 0, 1);
    return cairn_vec2_distance(point, cairn_vec2_lerp(from, to, fraction));
}

void cairn_raster_disc(const cairn_raster* canvas, cairn_vec2 middle, float radius, cairn_color color)
{
    cairn_raster_line(canvas, middle, middle, 2 * radius, color);
}

void cairn_raster_ring(const cairn_raster* canvas, cairn_vec2 middle, float radius, float width,
                       cairn_color color)
{
    sweep walk = sweep_around(canvas, middle, cairn_vec2_make(radius + width, radius + width));
    for (cairn_vec2 point; sweep_next(&walk, &point);) {
        cover(&walk, fabsf(cairn_vec2_distance(point, middle) - radius) - width / 2, color);
    }
}

void cairn_raster_box(const cairn_raster* canvas, cairn_raster_frame frame, cairn_color color)
{
    sweep walk = sweep_frame(canvas, frame);
    for (cairn_vec2 point; sweep_next(&walk, &point);) {
        const cairn_vec2 local = seen_from(frame, point);
        cover(&walk, cairn_max(fabsf(local.x) - frame.half.x, fabsf(local.y) - frame.half.y), color);
    }
}

void cairn_raster_oval(const cairn_raster* canvas, cairn_raster_frame frame, float softness,
                       cairn_color color)
{
    const float radius = cairn_min(frame.half.x, frame.half.y);
    if (radius <= 0) {
        return;
    }
    const float blur = cairn_max(1, softness * radius);
    sweep walk = sweep_frame(canvas, frame);
    for (cairn_vec2 point; sweep_next(&walk, &point);) {
        const cairn_vec2 local = seen_from(frame, point);
        const float out = cairn_vec2_length(cairn_vec2_make(local.x / frame.half.x, local.y / frame.half.y));
        cover(&walk, 0.5F - ((1 - out) * radius + 0.5F) / blur, color);
    }
}

void cairn_raster_line(const cairn_raster* canvas, cairn_vec2 from, cairn_vec2 to, float width,
                       cairn_color color)
{
    const cairn_vec2 reach = {(fabsf(to.x - from.x) + width) / 2, (fabsf(to.y - from.y) + width) / 2};
    sweep walk = sweep_around(canvas, cairn_vec2_lerp(from, to, 0.5F), reach);
    for (cairn_vec2 point; sweep_next(&walk, &point);) {
        cover(&walk, distance_to_line(point, from, to) - width / 2, color);
    }
}

static float distance_to_polygon(cairn_vec2 point, const cairn_vec2* corners, uint32_t count)
{
    float nearest = FLT_MAX;
    bool is_inside = false;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 from = corners[i > 0 ? i - 1 : count - 1];
        const cairn_vec2 to = corners[i];
        nearest = cairn_min(nearest, distance_to_line(point, from, to));
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < cairn_lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y))) {
            is_inside = !is_inside;
        }
    }
    return is_inside ? -nearest : nearest;
}

void cairn_raster_polygon(const cairn_raster* canvas, const cairn_vec2* corners, uint32_t count, float rim,
                          cairn_color color)
{
    CAIRN_ASSERT(count > 0);
    cairn_vec2 low = corners[0];
    cairn_vec2 high = corners[0];
    for (uint32_t i = 1; i < count; i++) {
        low = cairn_vec2_make(cairn_min(low.x, corners[i].x), cairn_min(low.y, corners[i].y));
        high = cairn_vec2_make(cairn_max(high.x, corners[i].x), cairn_max(high.y, corners[i].y));
    }
    const cairn_vec2 reach = {(high.x - low.x) / 2 + rim, (high.y - low.y) / 2 + rim};
    sweep walk = sweep_around(canvas, cairn_vec2_lerp(low, high, 0.5F), reach);
    for (cairn_vec2 point; sweep_next(&walk, &point);) {
        cover(&walk, distance_to_polygon(point, corners, count) - rim, color);
    }
}

void cairn_raster_star(const cairn_raster* canvas, cairn_raster_frame frame, uint32_t points, float waist,
                       float rim, cairn_color color)
{
    CAIRN_ASSERT(points > 0 && points <= CAIRN_MOST_STAR_POINTS);
    cairn_vec2 corners[2 * CAIRN_MOST_STAR_POINTS];
    const cairn_vec2 step = cairn_vec2_from_angle(CAIRN_PI / (float)points);
    cairn_vec2 spoke = {1, 0};
    for (uint32_t i = 0; i < 2 * points; i++) {
        const float reach = i % 2 == 0 ? 1 : waist;
        const cairn_vec2 local = {spoke.x * frame.half.x * reach, spoke.y * frame.half.y * reach};
        corners[i] = cairn_vec2_add(frame.middle, cairn_vec2_turn(local, frame.direction));
        spoke = cairn_vec2_turn(spoke, step);
    }
    cairn_raster_polygon(canvas, corners, 2 * points, rim, color);
}
