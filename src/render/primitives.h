// The shapes that parts are cut from.
#ifndef CAIRN_SRC_RENDER_PRIMITIVES_H
#define CAIRN_SRC_RENDER_PRIMITIVES_H

#include <cairn/systems/looks.h>

#include <cglm/struct.h>

/// Counterclockwise as seen from outside.
typedef struct cairn_triangle {
    vec3s corners[3];
} cairn_triangle;

/// Writes one copy of a part's shape, one unit across, and returns the number of triangles. Triangles that
/// share a corner give it the same bits.
uint32_t cairn_primitive_cut(const cairn_model_part* part, cairn_triangle* triangles);

#endif
