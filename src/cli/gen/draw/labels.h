// Names on a map, placed so that none covers another or a sign. Add the most important first: one that finds
// no room is left out.
#ifndef CAIRN_SRC_CLI_GEN_DRAW_LABELS_H
#define CAIRN_SRC_CLI_GEN_DRAW_LABELS_H

#include "cli/gen/draw/font.h"

/// How much it matters that a place stays in sight. A label covers a claim only if it finds no room on lesser
/// ones.
typedef enum cli_gen_claim {
    GEN_UNCLAIMED,
    GEN_SLIGHT,
    GEN_MINOR,
    GEN_MAJOR, ///< Never covered.
} cli_gen_claim;

typedef struct cli_gen_labels {
    cairn_raster canvas;
    const cli_gen_font* font;
    uint8_t* taken; ///< The claims on a coarse grid over the canvas. Null when out of memory.
    int32_t columns;
    int32_t rows;
} cli_gen_labels;

/// Where a label may go.
typedef struct cli_gen_leeway {
    float reach;       ///< Pixels between its point and it.
    bool is_over_area; ///< It moves only up and down, so that it stays over what it names.
} cli_gen_leeway;

/// The canvas's pixels and the font must outlive the result, which the caller frees.
cli_gen_labels cli_gen_labels_create(const cairn_raster* canvas, const cli_gen_font* font);
void cli_gen_labels_free(cli_gen_labels* labels);

/// Keeps labels off a square, `radius` pixels from its middle to each side.
void cli_gen_labels_avoid(const cli_gen_labels* labels, cairn_vec2 middle, float radius, cli_gen_claim claim);

/// Draws a label on `point` if there is room, and otherwise as near as it can. False if it was left out.
bool cli_gen_labels_add(const cli_gen_labels* labels, cairn_vec2 point, cli_gen_leeway leeway,
                        cli_gen_text_style style, const char* text);

#endif
