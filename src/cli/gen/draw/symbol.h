// The signs that stand for things on a map, and beside their names in its legend.
#ifndef CAIRN_SRC_CLI_GEN_DRAW_SYMBOL_H
#define CAIRN_SRC_CLI_GEN_DRAW_SYMBOL_H

#include "game/map/raster.h"

typedef enum cli_gen_symbol {
    GEN_NO_SYMBOL,
    GEN_SWATCH,
    GEN_BAR,
    GEN_ARROW,
    GEN_DOT,
    GEN_DOTS,
    GEN_RIPPLE,
    GEN_TRIANGLE,
    GEN_STAR,
    GEN_TARGET,
    GEN_STAIRS,
    GEN_KEY,
    GEN_PADLOCK,
} cli_gen_symbol;

extern const cairn_color cli_gen_ink;
extern const cairn_color cli_gen_faint_ink;
extern const cairn_color cli_gen_paper;
extern const cairn_color cli_gen_white;
extern const cairn_color cli_gen_start_color;
extern const cairn_color cli_gen_blocked_color;

/// Strong colors that are easy to tell apart. They repeat after ten.
cairn_color cli_gen_distinct_color(uint32_t index);

/// `radius` is in pixels.
void cli_gen_draw_symbol(const cairn_raster* canvas, cli_gen_symbol symbol, cairn_vec2 middle, float radius,
                         cairn_color color);

/// `reach` leads from its middle to its tip.
void cli_gen_draw_arrowhead(const cairn_raster* canvas, cairn_vec2 middle, cairn_vec2 reach,
                            cairn_color color);

#endif
