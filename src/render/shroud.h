// The fog of war as a picture needs it: soft at its edges, and eased from one picture to the next. It covers
// only the ground that the camera takes in. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_SHROUD_H
#define CAIRN_SRC_RENDER_SHROUD_H

#include "base/array.h"
#include "render/view.h"

/// The four shares that a place has, each from 0 to 1. The shaders know this order.
enum {
    CAIRN_SHROUD_SEEN,    // It is visible,
    CAIRN_SHROUD_KNOWN,   // or at least remembered.
    CAIRN_SHROUD_OPEN,    // It is visible ground, and not the inside of a wall.
    CAIRN_SHROUD_LAMPLIT, // The part of the lamps' light there that no wall stops.
    CAIRN_SHROUD_SHARES,
};

/// Cells that are fixed in the world, so that nothing crawls as the focus moves.
typedef struct cairn_shroud_window {
    double west; // Metres.
    double north;
    cairn_vec2 corner; // The same, from the focus.
    float cell_size;
    uint32_t width; // 0 if the scene has no fog map.
    uint32_t height;
} cairn_shroud_window;

typedef struct cairn_shroud_layer {
    vec4s* items;
    uint32_t count;
    uint32_t capacity;
} cairn_shroud_layer;

/// Set `allocator` and leave the rest zeroed. It keeps its memory from picture to picture.
typedef struct cairn_shroud {
    cairn_allocator allocator;
    cairn_shroud_window window;
    double time;
    uint64_t level_stamp;
    cairn_shroud_layer shares; // For each cell, in rows from the north.
    cairn_shroud_layer fresh;  // What they are easing toward.
    cairn_shroud_layer spare;
    CAIRN_ARRAY(uint8_t) walls;  // 1 for each cell that hides everything.
    CAIRN_ARRAY(uint8_t) texels; // The shares as bytes, with the first two turned about: see shroud.glsl.
} cairn_shroud;

/// Eases toward the scene's fog map. It goes there at once in its first picture, on a new level, and when
/// time has not run on. False when out of memory.
CAIRN_MUST_USE bool cairn_shroud_follow(cairn_shroud* shroud, const cairn_scene* scene,
                                        const cairn_view* view);

/// The shares at a point, in metres from the focus. The shroud must have cells.
vec4s cairn_shroud_at(const cairn_shroud* shroud, cairn_vec2 point);

/// How well known the best known ground is between two corners, in metres from the focus. 1 with no cells.
float cairn_shroud_most_known(const cairn_shroud* shroud, cairn_vec2 low, cairn_vec2 high);

/// Leaves it usable.
void cairn_shroud_free(cairn_shroud* shroud);

#endif
