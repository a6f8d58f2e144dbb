// Names on a map, placed so that none covers another or a sign. Add the most important first: one that finds
// no room is left out.
#ifndef CAIRN_SRC_CLI_GEN_DRAW_LABELS_H
#define CAIRN_SRC_CLI_GEN_DRAW_LABELS_H

#include "cli/gen/draw/font.h"

/// How much it matters that a place stays in sight. A label covers a claim only if it finds no room on lesser
/// ones.
typedef enum gen_claim {
    GEN_UNCLAIMED,
    GEN_SLIGHT,
    GEN_MINOR,
    GEN_MAJOR, ///< Never covered.
} gen_claim;

typedef struct gen_labels {
    cairn_raster canvas;
    const gen_font* font;
    uint8_t* taken; ///< The claims on a coarse grid over the canvas. Null when out of memory.
    int32_t columns;
    int32_t rows;
} gen_labels;

/// Where a label may go.
typedef struct gen_leeway {
    float reach;       ///< Pixels between its point and it.
    bool is_over_area; ///< It moves only up and down, so that it stays over what it names.
} gen_leeway;

/// The canvas's pixels and the font must outlive the result, which the caller frees.
gen_labels gen_labels_create(const cairn_raster* canvas, const gen_font* font);
void gen_labels_free(gen_labels* labels);

/// Keeps labels off a square, `radius` pixels from its middle to each side.
void gen_labels_avoid(const gen_labels* labels, cairn_vec2 middle, float radius, gen_claim claim);

/// Draws a label on `point` if there is room, and otherwise as near as it can. False if it was left out.
bool gen_labels_add(const gen_labels* labels, cairn_vec2 point, gen_leeway leeway, gen_text_style style,
                    const char* text);

#endif
