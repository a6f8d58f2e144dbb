// Turns a model into triangles. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_MESH_H
#define CAIRN_SRC_RENDER_MESH_H

#include "base/array.h"
#include "systems/looks/parts.h"

#include <cairn/systems/looks.h>

#include <cglm/struct.h>

typedef struct cairn_vertex {
    vec3s position;
    vec3s normal;  // On a floor, a patch or a shade: x and z run from -1 to 1 across it, and y is `rough`.
    vec3s color;   // Linear.
    float opacity; // In a dyed part: how bright it is, where its dye is 1.
    float glow;
    float sway;    // Metres.
    float pattern; // A cairn_surface_pattern. With a texture: the alpha below which nothing is drawn.
    cairn_vec2 uv;
    uint8_t binds[4];
    uint16_t weights[4]; // Parts of UINT16_MAX.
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
    CAIRN_PIECE_TEXTURED = 8, // It is from a file, and is a run of indices, not of vertices.
    CAIRN_PIECE_SKINNED = 16,
    CAIRN_PIECE_IN_METRES = 32, // A rig does not size or turn it.
    CAIRN_PIECE_BROAD = 64,     // Its faces are too wide to be lit only at their corners.
} cairn_piece_trait;

#define CAIRN_LEAST_DIP 20.0F // Degrees. No look that is steeper sees an underside; the moon's never does.
#define CAIRN_NO_JOINT UINT32_MAX
#define CAIRN_EMPTY_EXTENT \
    ((cairn_extent){{HUGE_VALF, HUGE_VALF, HUGE_VALF}, {-HUGE_VALF, -HUGE_VALF, -HUGE_VALF}})

/// A run of vertices that are drawn alike.
typedef struct cairn_piece {
    cairn_finish finish;
    uint32_t joint; // An index into the model's joints, or CAIRN_NO_JOINT.
    uint32_t traits;
    cairn_dye dye;
    cairn_name socket; // The wearer's, if it rides on one.
    float aside;       // Metres along z where it then lies when it is not worn.
    uint32_t picture;  // An index into the mesh's, if it is textured.
    cairn_extent bounds;
    uint32_t first;
    uint32_t count;
    uint32_t low_count;   // How many, at the end, are of triangles low enough to block a lamp.
    uint32_t under_count; // How many, at the start, are of faces that an upright figure hides from above.
} cairn_piece;

/// A point that particles come from.
typedef struct cairn_emitter {
    cairn_name particles;
    vec3s position;
    uint32_t piece; // The index of the one that it moves with.
} cairn_emitter;

/// sRGB with alpha, the top row first.
typedef struct cairn_picture {
    uint8_t* pixels;
    uint32_t width;
    uint32_t height;
} cairn_picture;

/// Zeroed, it is empty.
typedef struct cairn_mesh {
    CAIRN_ARRAY(cairn_vertex) vertices;
    CAIRN_ARRAY(cairn_piece) pieces;
    CAIRN_ARRAY(cairn_emitter) emitters;
    CAIRN_ARRAY(uint32_t) indices;
    CAIRN_ARRAY(cairn_picture) pictures;
    cairn_extent bounds; // Of what stands up, at rest and not worn.
    bool is_all_worn;    // Every such piece rides on a socket, as a pair of boots does.
    float radius;        // Metres from the model's vertical axis to its furthest vertex.
    float foot_radius;   // The same, of what stands up from the ground, near the ground.
    float height;
    bool is_paved; // It has a floor with a pattern.
} cairn_mesh;

/// Adds the parts that are primitives. False when out of memory; free it either way.
CAIRN_MUST_USE bool cairn_mesh_build(cairn_allocator allocator, const cairn_model* model, cairn_mesh* mesh);

/// Brings the bounds up to date with the pieces.
void cairn_mesh_settle(cairn_mesh* mesh);

/// Counts a vertex of a piece that stands up toward the mesh's `foot_radius`.
void cairn_mesh_take_in_foot(cairn_mesh* mesh, vec3s position);

/// Frees what only the graphics driver needs, and keeps the pieces.
void cairn_mesh_free_detail(cairn_allocator allocator, cairn_mesh* mesh);

void cairn_mesh_free(cairn_allocator allocator, cairn_mesh* mesh);

/// An empty piece of the kind that a part belongs in.
cairn_piece cairn_piece_for(const cairn_model* model, const cairn_model_part* part);

void cairn_extent_take_in(cairn_extent* extent, vec3s point);

/// A box that holds another, once that is moved.
cairn_extent cairn_extent_moved(cairn_extent extent, mat4s transform);

CAIRN_INLINE vec3s cairn_extent_size(cairn_extent extent)
{
    return (vec3s){
        {extent.high.x - extent.low.x, extent.high.y - extent.low.y, extent.high.z - extent.low.z}};
}

/// Light, as the shaders add it up. They square and take roots in place of sRGB's curve.
vec3s cairn_linear_color(cairn_color color);

/// As it is shown, from 0 to 1, with its alpha.
CAIRN_INLINE vec4s cairn_display_color(cairn_color color)
{
    return glms_vec4_divs((vec4s){{color.red, color.green, color.blue, color.alpha}}, UINT8_MAX);
}

/// The rotation that content's angles, in degrees, stand for.
mat4s cairn_turn_matrix(cairn_vec3 degrees);

CAIRN_INLINE vec3s cairn_to_vec3s(cairn_vec3 vector)
{
    return (vec3s){{vector.x, vector.y, vector.z}};
}

#endif
