// The parts of `cairn gen`.
#ifndef CAIRN_SRC_CLI_GEN_H
#define CAIRN_SRC_CLI_GEN_H

#include "base/text.h"
#include "cli/cli.h"

#include <cairn/content/tiled.h>
#include <cairn/game/forest.h>

/// A complete world, from a level or from a Tiled set.
typedef struct gen_world {
    const cairn_tile_set* set;
    cairn_tiler* tiler;
    int32_t width;
    int32_t height;
    uint64_t seed;
    const uint32_t* ids;            ///< A Tiled tile id for each definition.
    const cairn_forest_info* level; ///< Null for a Tiled set.
    const cairn_tileset* tileset;   ///< These two are null for a level.
    const cairn_wang_set* wang_set;
} gen_world;

// gen_text.c

cli_exit gen_print_json(const gen_world* world);
void gen_print_summary(const gen_world* world);

// gen_canvas.c

/// Rows of pixels, from the top. Whatever is drawn outside them is dropped.
typedef struct gen_canvas {
    cairn_color* pixels;
    int32_t width;
    int32_t height;
} gen_canvas;

/// Makes a transparent one. Its pixels are null when out of memory.
gen_canvas gen_canvas_create(int32_t width, int32_t height);
void gen_canvas_free(gen_canvas* canvas);

/// Lays a color over a pixel.
void gen_canvas_blend(const gen_canvas* canvas, int32_t x, int32_t y, cairn_color color);

/// Draws a smooth disc. Its middle and radius are in pixels.
void gen_canvas_disc(const gen_canvas* canvas, cairn_vec2 middle, float radius, cairn_color color);

/// Appends the bytes of a PNG file.
cairn_status gen_canvas_encode(const gen_canvas* canvas, cairn_text* png);

/// Reads a tileset's image. Failures are reported as warnings, for the picture can do without.
bool gen_canvas_load(const cairn_tiled_image* image, gen_canvas* canvas, cairn_report* report);

// gen_diagram.c

/// Draws the world's edges, corners and density, with `cell` pixels to a side of a tile.
cairn_status gen_draw_diagram(const gen_world* world, const gen_canvas* canvas, int32_t cell);

/// Fills a square canvas with the diagram of one tile.
void gen_draw_tile(const gen_world* world, const cairn_oriented_tile* tile, const gen_canvas* canvas);

// gen_picture.c

cairn_status gen_write_png(const gen_world* world, const char* path, cairn_report* report);
cairn_status gen_write_tmx(const gen_world* world, const char* path, cairn_report* report);

#endif
