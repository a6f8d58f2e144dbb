// How presets look from above, worked out from their models and obstacles, so that maps need no art of their
// own.
#ifndef CAIRN_SRC_GAME_MAP_SKETCH_H
#define CAIRN_SRC_GAME_MAP_SKETCH_H

#include "base/arena.h"
#include "base/array.h"
#include "base/table.h"
#include "game/map/view.h"
#include "game/placement.h"

#include <cairn/core/registry.h>

/// In the order that they are drawn.
typedef enum cairn_stratum {
    CAIRN_STRATUM_FLOORS,
    CAIRN_STRATUM_PATCHES,
    CAIRN_STRATUM_SOLIDS,
} cairn_stratum;

typedef enum cairn_blot_outline {
    CAIRN_BLOT_NONE,
    CAIRN_BLOT_BOX,
    CAIRN_BLOT_OVAL,
    CAIRN_BLOT_JAGGED,
} cairn_blot_outline;

/// One copy of one part of a model.
typedef struct cairn_blot {
    cairn_raster_frame frame; ///< Metres, with the model facing east.
    cairn_blot_outline outline;
    cairn_stratum stratum;
    cairn_color color; ///< As it would be by day.
    float top;         ///< Metres above the ground.
} cairn_blot;

typedef struct cairn_sketch {
    const char* name;  ///< The preset's.
    cairn_blot* blots; ///< From the bottom up.
    uint32_t blot_count;
    cairn_blot largest;   ///< The blot of the part that shows most, made as large as the whole.
    cairn_blot footprint; ///< Its obstacle, if it has an outline.
    float height;         ///< Metres.
    int32_t layer;        ///< Its patches cover those of a lower layer.
} cairn_sketch;

/// Set `registry` and leave the rest zeroed.
typedef struct cairn_sketchbook {
    const cairn_registry* registry;
    cairn_arena arena;
    cairn_table indices; ///< From a preset's name.
    CAIRN_ARRAY(const cairn_sketch*) sketches;
} cairn_sketchbook;

/// The result lives as long as the book. Null when out of memory.
const cairn_sketch* cairn_sketch_of(cairn_sketchbook* book, cairn_name preset);
void cairn_sketchbook_free(cairn_sketchbook* book);

/// Draws a blot where a thing stands, grown by `rim` pixels.
void cairn_raster_blot(const cairn_map_view* view, const cairn_placement* thing, const cairn_blot* blot,
                       float rim, cairn_color color);

/// Draws the blots of one stratum, but for those too small to see.
void cairn_raster_sketch(const cairn_map_view* view, const cairn_placement* thing, const cairn_sketch* sketch,
                         cairn_stratum stratum, float opacity);

#endif
