// The meshes that the graphics driver holds: one for each model that the level needs.
#ifndef CAIRN_SRC_RENDER_GALLERY_H
#define CAIRN_SRC_RENDER_GALLERY_H

#include "base/table.h"
#include "render/mesh.h"

#include <cairn/core/registry.h>

#include <epoxy/gl.h>

/// What the vertex shaders know of one copy of a piece.
typedef struct cairn_piece_copy {
    float rows[3][4]; // Of its transform.
    vec3s tint;
    float hurt;
} cairn_piece_copy;

typedef struct cairn_exhibit {
    cairn_name name;
    const cairn_model* model;
    cairn_mesh mesh; // Without its vertices.
    GLuint vertex_buffer;
    GLuint vertex_array;
} cairn_exhibit;

/// Set `allocator` and leave the rest zeroed.
typedef struct cairn_gallery {
    cairn_allocator allocator;
    CAIRN_ARRAY(cairn_exhibit) exhibits; // By layer and then name, whatever order they were first drawn in.
    cairn_table places;                  // From a name to its index.
} cairn_gallery;

/// Builds the model's mesh if it is defined and new. Indices change when it does. False when out of memory.
CAIRN_MUST_USE bool cairn_gallery_admit(cairn_gallery* gallery, const cairn_registry* registry,
                                        cairn_name name);

/// Frees the mesh of each model that is not listed.
void cairn_gallery_keep_only(cairn_gallery* gallery, const cairn_name* models, uint32_t count);

void cairn_gallery_free(cairn_gallery* gallery);

/// Draws the first `vertex_count` vertices of a piece once for each of a run of instances in the bound
/// buffer.
void cairn_exhibit_draw(const cairn_exhibit* exhibit, uint32_t first_vertex, uint32_t vertex_count,
                        uint32_t first_instance, uint32_t instance_count);

#endif
