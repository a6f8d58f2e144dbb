// Turns a model into flat-shaded triangles. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_MESH_H
#define CAIRN_SRC_RENDER_MESH_H

#include "base/array.h"

#include <cairn/systems/looks.h>

#include <cglm/struct.h>

typedef struct cairn_vertex {
    vec3s position;
    vec3s normal; // On a floor, a patch or a shade: x and z run from -1 to 1 across it, and y is `rough`.
    vec3s color;  // Linear.
    float opacity;
    float glow;
    float sway;    // Metres.
    float pattern; // A cairn_surface_pattern.
} cairn_vertex;

/// How triangles are drawn. The last three are painted onto the ground, in this order.
typedef enum cairn_finish {
    CAIRN_FINISH_SOLID,
    CAIRN_FINISH_THIN, // Seen from both sides.
    CAIRN_FINISH_FLOOR,
    CAIRN_FINISH_PATCH,
    CAIRN_FINISH_SHADE,
} cairn_finish;

/// What lets a piece be drawn more cheaply than the rest, or makes it dearer. These are bits.
typedef enum cairn_piece_trait {
    CAIRN_PIECE_SHADOWLESS = 1,
    CAIRN_PIECE_PATTERNED = 2,
    CAIRN_PIECE_FRONTAL =
        4, // Shadowless slabs that face +x. They stand against a wall, which hides them from behind.
    CAIRN_PIECE_TRAIT_LIMIT = 8,
} cairn_piece_trait;

/// A run of vertices with one finish, one joint and the same traits.
typedef struct cairn_piece {
    cairn_finish finish;
    uint32_t joint; // An index into the model's joints; their count for none.
    uint32_t traits;
    uint32_t first;
    uint32_t count;
    uint32_t low_count; // How many, at the end, are of triangles low enough to block a lamp.
} cairn_piece;

/// Zeroed, it is empty.
typedef struct cairn_mesh {
    CAIRN_ARRAY(cairn_vertex) vertices;
    CAIRN_ARRAY(cairn_piece) pieces;
    float radius; // Metres from the model's vertical axis to its furthest vertex.
    float height;
    bool is_paved; // It has a floor with a pattern.
} cairn_mesh;

/// Fills an empty mesh. False when out of memory; free it either way.
CAIRN_MUST_USE bool cairn_mesh_build(cairn_allocator allocator, const cairn_model* model, cairn_mesh* mesh);

void cairn_mesh_free(cairn_allocator allocator, cairn_mesh* mesh);

/// Light, as the shaders add it up. They square and take roots in place of sRGB's curve.
vec3s cairn_linear_color(cairn_color color);

/// The rotation that content's angles, in degrees, stand for.
mat4s cairn_turn_matrix(cairn_vec3 degrees);

CAIRN_INLINE vec3s cairn_to_vec3s(cairn_vec3 vector)
{
    return (vec3s){{vector.x, vector.y, vector.z}};
}

#endif
