// How presets look from above, worked out from their models and obstacles, so that maps need no art of their
// own.
#ifndef CAIRN_SRC_CLI_GEN_SKETCH_H
#define CAIRN_SRC_CLI_GEN_SKETCH_H

#include "base/arena.h"
#include "base/array.h"
#include "base/table.h"
#include "cli/gen/draw/view.h"

#include <cairn/core/registry.h>
#include <cairn/game/placement.h>

/// In the order that they are drawn.
typedef enum gen_stratum {
    GEN_FLOORS,
    GEN_PATCHES,
    GEN_SOLIDS,
} gen_stratum;

typedef enum gen_outline {
    GEN_NO_OUTLINE,
    GEN_BOX,
    GEN_OVAL,
    GEN_JAGGED,
} gen_outline;

/// One copy of one part of a model.
typedef struct gen_blot {
    gen_frame frame; ///< Metres, with the model facing east.
    gen_outline outline;
    gen_stratum stratum;
    cairn_color color; ///< As it would be by day.
    float top;         ///< Metres above the ground.
} gen_blot;

typedef struct gen_sketch {
    const char* name; ///< The preset's.
    gen_blot* blots;  ///< From the bottom up.
    uint32_t blot_count;
    gen_blot largest;   ///< The blot of the part that shows most, made as large as the whole.
    gen_blot footprint; ///< Its obstacle, if it has an outline.
    float height;       ///< Metres.
    int32_t layer;      ///< Its patches cover those of a lower layer.
} gen_sketch;

/// Set `registry` and leave the rest zeroed.
typedef struct gen_sketchbook {
    const cairn_registry* registry;
    cairn_arena arena;
    cairn_table indices; ///< From a preset's name.
    CAIRN_ARRAY(const gen_sketch*) sketches;
} gen_sketchbook;

/// The result lives as long as the book. Null when out of memory.
const gen_sketch* gen_sketch_of(gen_sketchbook* book, cairn_name preset);
void gen_sketchbook_free(gen_sketchbook* book);

/// Draws a blot where a thing stands, grown by `rim` pixels.
void gen_draw_blot(const gen_view* view, const cairn_placement* thing, const gen_blot* blot, float rim,
                   cairn_color color);

/// Draws the blots of one stratum, but for those too small to see.
void gen_draw_sketch(const gen_view* view, const cairn_placement* thing, const gen_sketch* sketch,
                     gen_stratum stratum, float opacity);

#endif
