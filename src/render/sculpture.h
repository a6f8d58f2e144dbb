// A model made ready to pose and draw, with its files read. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_SCULPTURE_H
#define CAIRN_SRC_RENDER_SCULPTURE_H

#include "render/mesh.h"
#include "render/skeleton.h"

/// Zeroed, it is empty.
typedef struct cairn_sculpture {
    cairn_mesh mesh;
    cairn_skeleton skeleton;
    bool is_placeholder; // Its own file could not be read.
} cairn_sculpture;

/// A file that cannot be read becomes a placeholder, with a warning. False when out of memory; free it either
/// way.
CAIRN_MUST_USE bool cairn_sculpture_build(cairn_allocator allocator, const cairn_registry* registry,
                                          const cairn_model* model, cairn_sculpture* sculpture,
                                          cairn_report* report);

/// A hash of all that it is built from: the model, and when its files last changed.
uint64_t cairn_sculpture_fingerprint(const cairn_registry* registry, const cairn_model* model);

void cairn_sculpture_free(cairn_allocator allocator, cairn_sculpture* sculpture);

#endif
