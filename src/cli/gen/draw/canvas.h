// Pixels in memory, and smooth shapes drawn on them. Lengths are in pixels, and pixel (x, y) spans x to x
// + 1.
#ifndef CAIRN_SRC_CLI_GEN_DRAW_CANVAS_H
#define CAIRN_SRC_CLI_GEN_DRAW_CANVAS_H

#include <cairn/base/math.h>

/// An opaque color from 0xRRGGBB, fit for an initializer.
#define GEN_RGB(rgb)                                                                        \
    {                                                                                       \
        (uint8_t)((rgb##U) >> 16U), (uint8_t)((rgb##U) >> 8U), (uint8_t)(rgb##U), UINT8_MAX \
    }

/// Rows of pixels, from the top. Whatever is drawn outside them is dropped.
typedef struct gen_canvas {
    cairn_color* pixels;
    int32_t width;
    int32_t height;
    int32_t stride; ///< Pixels from one row to the next.
} gen_canvas;

/// A rectangle that may be turned, or the oval inside it.
typedef struct gen_frame {
    cairn_vec2 middle;
    cairn_vec2 half;      ///< Half its length along `direction`, and half its width.
    cairn_vec2 direction; ///< Of length 1.
} gen_frame;

/// Makes a transparent one, which the caller frees. Its pixels are null when out of memory.
gen_canvas gen_canvas_create(int32_t width, int32_t height);
void gen_canvas_free(gen_canvas* canvas);

/// A window on a canvas, which shares its pixels and must lie inside it.
gen_canvas gen_canvas_part(const gen_canvas* canvas, int32_t x, int32_t y, int32_t width, int32_t height);

CAIRN_INLINE cairn_color* gen_canvas_at(const gen_canvas* canvas, int32_t x, int32_t y)
{
    return &canvas->pixels[(ptrdiff_t)y * canvas->stride + x];
}

/// Lays a color over a pixel.
void gen_canvas_blend(const gen_canvas* canvas, int32_t x, int32_t y, cairn_color color);

/// Lays a color over a rectangle of whole pixels.
void gen_canvas_fill(const gen_canvas* canvas, int32_t x, int32_t y, int32_t width, int32_t height,
                     cairn_color color);

/// `a` at 0, `b` at 1.
cairn_color gen_mix(cairn_color a, cairn_color b, float fraction);

/// The same color with a fraction of its opacity.
cairn_color gen_fade(cairn_color color, float fraction);

void gen_draw_disc(const gen_canvas* canvas, cairn_vec2 middle, float radius, cairn_color color);
void gen_draw_ring(const gen_canvas* canvas, cairn_vec2 middle, float radius, float width, cairn_color color);
void gen_draw_box(const gen_canvas* canvas, gen_frame frame, cairn_color color);

/// It fades out over the outer `softness` of its radius, from 0 to 1.
void gen_draw_oval(const gen_canvas* canvas, gen_frame frame, float softness, cairn_color color);

/// A line with round ends.
void gen_draw_line(const gen_canvas* canvas, cairn_vec2 from, cairn_vec2 to, float width, cairn_color color);

/// A polygon, convex or not, grown by `rim` all round.
void gen_draw_polygon(const gen_canvas* canvas, const cairn_vec2* corners, uint32_t count, float rim,
                      cairn_color color);

/// A star of at most GEN_MOST_STAR_POINTS, the first along `frame.direction`. Its notches lie at `waist` of
/// its radius.
#define GEN_MOST_STAR_POINTS 12U
void gen_draw_star(const gen_canvas* canvas, gen_frame frame, uint32_t points, float waist, float rim,
                   cairn_color color);

#endif
