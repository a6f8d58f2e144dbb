// Lines of text on a canvas, in DejaVu Sans where the system has it, and otherwise in a plain built-in font.
#ifndef CAIRN_SRC_CLI_GEN_DRAW_FONT_H
#define CAIRN_SRC_CLI_GEN_DRAW_FONT_H

#include "font/typeface.h"
#include "game/map/raster.h"

#define GEN_LARGEST_TEXT 32 ///< Pixels.
#define GEN_WIDEST_TEXT 1200

/// Zeroed, it is the built-in font, which shows accented letters without their accents.
typedef struct cli_gen_font {
    cairn_typeface plain;
    cairn_typeface bold;
} cli_gen_font;

typedef struct cli_gen_text_style {
    int32_t size; ///< The height of a line, in pixels.
    bool is_bold;
    cairn_color ink;
    cairn_color halo;   ///< A rim that sets the letters off from a busy map. It may be transparent.
    int32_t most_width; ///< Longer text is cut, and ends in dots. 0 means GEN_WIDEST_TEXT.
} cli_gen_text_style;

/// Looks for the system's font. The caller frees the result.
cli_gen_font cli_gen_font_load(void);
void cli_gen_font_free(cli_gen_font* font);

/// In pixels, after any cut.
int32_t cli_gen_text_width(const cli_gen_font* font, cli_gen_text_style style, const char* text);

/// Draws any bytes as one line, with its top left corner at (x, y).
void cli_gen_draw_text(const cairn_raster* canvas, const cli_gen_font* font, cli_gen_text_style style,
                       int32_t x, int32_t y, const char* text);

#endif
