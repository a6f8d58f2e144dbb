// Pixels in memory, and smooth shapes drawn on them. Lengths are in pixels, and pixel (x, y) spans x to x
// + 1.
#ifndef CAIRN_SRC_GAME_MAP_RASTER_H
#define CAIRN_SRC_GAME_MAP_RASTER_H

#include <cairn/base/math.h>

/// An opaque color from 0xRRGGBB, fit for an initializer.
#define CAIRN_RGB(rgb)                                                                      \
    {                                                                                       \
        (uint8_t)((rgb##U) >> 16U), (uint8_t)((rgb##U) >> 8U), (uint8_t)(rgb##U), UINT8_MAX \
    }

/// Rows of pixels, from the top. Whatever is drawn outside them is dropped.
typedef struct cairn_raster {
    cairn_color* pixels;
    int32_t width;
    int32_t height;
    int32_t stride; ///< Pixels from one row to the next.
} cairn_raster;

/// A rectangle that may be turned, or the oval inside it.
typedef struct cairn_raster_frame {
    cairn_vec2 middle;
    cairn_vec2 half;      ///< Half its length along `direction`, and half its width.
    cairn_vec2 direction; ///< Of length 1.
} cairn_raster_frame;

/// Makes a transparent one, which the caller frees. Its pixels are null when out of memory.
cairn_raster cairn_raster_create(int32_t width, int32_t height);
void cairn_raster_free(cairn_raster* canvas);

/// A window on a canvas, which shares its pixels and must lie inside it.
cairn_raster cairn_raster_part(const cairn_raster* canvas, int32_t x, int32_t y, int32_t width,
                               int32_t height);

CAIRN_INLINE cairn_color* cairn_raster_at(const cairn_raster* canvas, int32_t x, int32_t y)
{
    return &canvas->pixels[(ptrdiff_t)y * canvas->stride + x];
}

/// Lays a color over a pixel.
void cairn_raster_blend(const cairn_raster* canvas, int32_t x, int32_t y, cairn_color color);

/// Lays a color over a rectangle of whole pixels.
void cairn_raster_fill(const cairn_raster* canvas, int32_t x, int32_t y, int32_t width, int32_t height,
                       cairn_color color);

/// `a` at 0, `b` at 1.
cairn_color cairn_mix_colors(cairn_color a, cairn_color b, float fraction);

/// The same color with a fraction of its opacity.
cairn_color cairn_fade_color(cairn_color color, float fraction);

void cairn_raster_disc(const cairn_raster* canvas, cairn_vec2 middle, float radius, cairn_color color);
void cairn_raster_ring(const cairn_raster* canvas, cairn_vec2 middle, float radius, float width,
                       cairn_color color);
void cairn_raster_box(const cairn_raster* canvas, cairn_raster_frame frame, cairn_color color);

/// It fades out over the outer `softness` of its radius, from 0 to 1.
void cairn_raster_oval(const cairn_raster* canvas, cairn_raster_frame frame, float softness,
                       cairn_color color);

/// A line with round ends.
void cairn_raster_line(const cairn_raster* canvas, cairn_vec2 from, cairn_vec2 to, float width,
                       cairn_color color);

/// A polygon, convex or not, grown by `rim` all round.
void cairn_raster_polygon(const cairn_raster* canvas, const cairn_vec2* corners, uint32_t count, float rim,
                          cairn_color color);

/// A star of at most CAIRN_MOST_STAR_POINTS, the first along `frame.direction`. Its notches lie at `waist` of
/// its radius.
#define CAIRN_MOST_STAR_POINTS 12U
void cairn_raster_star(const cairn_raster* canvas, cairn_raster_frame frame, uint32_t points, float waist,
                       float rim, cairn_color color);

#endif
