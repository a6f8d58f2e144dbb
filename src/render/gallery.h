// The models that the level needs. OpenGL is needed only from when they are uploaded.
#ifndef CAIRN_SRC_RENDER_GALLERY_H
#define CAIRN_SRC_RENDER_GALLERY_H

#include "base/table.h"
#include "render/pose.h"
#include "render/sculpture.h"

#include <cairn/core/registry.h>

#include <epoxy/gl.h>

/// What the vertex shaders know of one copy of a piece.
typedef struct cairn_piece_copy {
    cairn_rows placement;
    vec3s tint; // Multiplies its color,
    float glow;
    vec3s wash; // and this is added.
    float faded;
    float is_dyed;    // 1 if the tint takes the place of its color.
    float is_cut;     // 1 for a screen, whose plain form is cut down to a stump.
    float first_bind; // Of a skinned piece's, among all of the picture's.
    float occlusion;  // How plainly the player sees any ground that its figure hides.
    // Most figures take their fog from this point, in metres from the focus. A broad one takes it from the
    // ground by each of its own points, or if it lines a room, from this much further in.
    cairn_vec2 anchor;
    float build; // A cairn_build, or -1 for a tree.
    // In spite of the fog: at 1 it is at least remembered, at 2 it is visible, and at -1 it is not.
    float plainness;
    vec3s rim;   // The light along its edges.
    float alpha; // 0 if screens give way to it. Unused while it is faded.
} cairn_piece_copy;

typedef struct cairn_exhibit {
    cairn_name name;
    const cairn_model* model; // Good only in the era when it was last admitted.
    uint64_t era;
    uint64_t fingerprint;
    int32_t layer;
    cairn_sculpture sculpture; // Without its mesh's detail, once that is uploaded.
    GLuint buffers[2];         // Vertices and indices.
    GLuint vertex_array;       // The gallery's, once it is uploaded.
    CAIRN_ARRAY(GLuint) textures;
} cairn_exhibit;

/// Set `allocator` and leave the rest zeroed.
typedef struct cairn_gallery {
    cairn_allocator allocator;
    CAIRN_ARRAY(cairn_exhibit) exhibits; // By layer and then name, whatever order they were first drawn in.
    cairn_table places;                  // From a name to its index.
    cairn_table met;                     // Whatever has had its chance to give a warning.
    uint64_t era; // Stands for the registry. When it changes, each exhibit is checked as it is next admitted.
    uint64_t remade;     // How many have failed that check.
    bool has_news;       // Some exhibit is not uploaded.
    GLuint vertex_array; // Shared by the exhibits.
} cairn_gallery;

/// Builds the model's mesh if it is defined, and new or changed. Indices change when it does. False when out
/// of memory.
CAIRN_MUST_USE bool cairn_gallery_admit(cairn_gallery* gallery, const cairn_registry* registry,
                                        cairn_name name, cairn_report* report);

/// Sets `*report` to null unless this is the first time that `key` is met. False when out of memory.
CAIRN_MUST_USE bool cairn_gallery_report_once(cairn_gallery* gallery, uint64_t key, cairn_report** report);

/// Hands the driver all that it does not have yet. False when out of memory.
CAIRN_MUST_USE bool cairn_gallery_upload(cairn_gallery* gallery);

/// Frees the mesh of each model that is not listed.
void cairn_gallery_keep_only(cairn_gallery* gallery, const cairn_name* models, uint32_t count);

void cairn_gallery_free(cairn_gallery* gallery);

/// Draws the last `vertex_count` vertices of a piece once for each of a run of instances in a buffer.
void cairn_exhibit_draw(const cairn_exhibit* exhibit, const cairn_piece* piece, uint32_t vertex_count,
                        GLuint instance_buffer, uint32_t first_instance, uint32_t instance_count);

#endif
