// A glTF 2 or GLB file as plain data. Lengths are in the file's own units, with y up. Nothing here needs
// OpenGL, and the simulation never opens one.
//
// A vertex is posed by the sum, over its four binds, of
//
//     weight * (the bind's bone in the model's space) * (the bind's inverse) * position
//
// Rigid meshes follow the same rule: each vertex has one bind, to the mesh's node, with no inverse to undo.
// Every index is in range, and every number is finite.
#ifndef CAIRN_SRC_GLTF_ASSET_H
#define CAIRN_SRC_GLTF_ASSET_H

#include "base/arena.h"

#include <cairn/core/registry.h>

#define CAIRN_MAX_ASSET_BONES 1024U
#define CAIRN_MAX_ASSET_BINDS 256U
#define CAIRN_MAX_ASSET_TRIANGLES 1000000U
#define CAIRN_MAX_ASSET_PICTURE_SIDE 8192U
#define CAIRN_ASSET_WEIGHTS 4U

/// Stands for no bone, clip or texture.
#define CAIRN_ASSET_NONE UINT32_MAX

/// Column by column, as OpenGL and cglm have it: the translation is `at[3]`.
typedef struct cairn_asset_matrix {
    float at[4][4];
} cairn_asset_matrix;

typedef struct cairn_asset_vertex {
    cairn_vec3 position;
    cairn_vec3 normal;                  ///< Of length 1. Flat where the file has none.
    cairn_vec2 uv;                      ///< (0, 0) is a texture's first pixel. Transforms are applied.
    float color[4];                     ///< Linear RGBA; white where the file has none.
    float weights[CAIRN_ASSET_WEIGHTS]; ///< Largest first. They add up to 1.
    uint8_t binds[CAIRN_ASSET_WEIGHTS];
} cairn_asset_vertex;

typedef struct cairn_asset_mesh {
    uint32_t bone; ///< The node that holds it, by whose name, or an ancestor's, it can be hidden.
    uint32_t material;
    bool is_skinned;
    const cairn_asset_vertex* vertices;
    uint32_t vertex_count;
    const uint32_t* indices; ///< Three to a triangle, anticlockwise from the front.
    uint32_t index_count;
    cairn_vec3 low, high; ///< Its bounds at rest, in the model's space.
} cairn_asset_mesh;

typedef struct cairn_asset_texture {
    const uint8_t* pixels; ///< sRGB with alpha, four bytes each, the top row first. It repeats.
    uint32_t width;
    uint32_t height;
} cairn_asset_texture;

typedef struct cairn_asset_material {
    float color[4];            ///< Linear RGBA. It multiplies the texture and the vertices' colors.
    uint32_t texture;          ///< Or CAIRN_ASSET_NONE.
    cairn_vec3 emission;       ///< Linear RGB.
    uint32_t emission_texture; ///< Multiplies `emission`. Or CAIRN_ASSET_NONE.
    float cutoff;              ///< What has less alpha than this is not drawn. 0 for an opaque material.
    bool is_two_sided;
} cairn_asset_material;

/// Scales, then rotates, then translates.
typedef struct cairn_asset_transform {
    cairn_vec3 translation;
    float rotation[4]; ///< A quaternion of length 1: x, y, z, w.
    cairn_vec3 scale;
} cairn_asset_transform;

/// Any node of the file. Parents come before their children.
typedef struct cairn_asset_bone {
    const char* name;           ///< Never empty. Of bones that share a name, content gets the first.
    uint32_t parent;            ///< Or CAIRN_ASSET_NONE.
    cairn_asset_transform rest; ///< In its parent's space.
    cairn_asset_matrix placed;  ///< At rest, in the model's space.
} cairn_asset_bone;

typedef struct cairn_asset_bind {
    uint32_t bone;
    cairn_asset_matrix inverse; ///< From a vertex's space to the bone's.
} cairn_asset_bind;

typedef struct cairn_asset_key {
    float time;     ///< Seconds.
    float value[4]; ///< x, y, z, and for a rotation w. Each rotation is on the near side of the one before.
} cairn_asset_key;

/// Keys in order of time, to be joined by straight lines. The first and the last hold beyond them. With
/// none, the bone's rest value holds.
typedef struct cairn_asset_keys {
    const cairn_asset_key* items;
    uint32_t count;
} cairn_asset_keys;

/// What a clip does to one bone. Values replace those of `rest`.
typedef struct cairn_asset_channel {
    uint32_t bone;
    cairn_asset_keys translation, rotation, scale;
} cairn_asset_channel;

typedef struct cairn_asset_clip {
    const char* name; ///< Never empty.
    float duration;   ///< Seconds. It is 0 for a pose.
    const cairn_asset_channel* channels;
    uint32_t channel_count;
} cairn_asset_clip;

/// Zeroed, it is empty. It may be moved. Everything that it points to is its own.
typedef struct cairn_asset {
    cairn_arena arena;
    const cairn_asset_mesh* meshes;
    uint32_t mesh_count;
    const cairn_asset_material* materials;
    uint32_t material_count;
    const cairn_asset_texture* textures;
    uint32_t texture_count;
    const cairn_asset_bone* bones;
    uint32_t bone_count;
    const cairn_asset_bind* binds; ///< Those of all its skins and rigid meshes.
    uint32_t bind_count;
    const cairn_asset_clip* clips;
    uint32_t clip_count;
    cairn_vec3 low, high; ///< The bounds of all its meshes at rest.
} cairn_asset;

/// Loads the file that a `file` field of content names. Failures are reported, and leave `asset` empty.
/// A texture that is missing or broken is no failure: it is left out, with a warning.
CAIRN_MUST_USE cairn_status cairn_asset_load(cairn_allocator allocator, const cairn_registry* registry,
                                             cairn_name file, cairn_asset* asset, cairn_report* report);

/// The same for a path. Its buffers and textures must lie below one of `folders`, unless there are none.
CAIRN_MUST_USE cairn_status cairn_asset_load_path(cairn_allocator allocator, const char* path,
                                                  const char* const* folders, uint32_t folder_count,
                                                  cairn_asset* asset, cairn_report* report);

/// Leaves it empty.
void cairn_asset_free(cairn_asset* asset);

/// The index of the first with this name, or CAIRN_ASSET_NONE.
uint32_t cairn_asset_find_bone(const cairn_asset* asset, cairn_name name);
uint32_t cairn_asset_find_clip(const cairn_asset* asset, cairn_name name);

/// Whether `bone` is `ancestor`, or hangs from it at any depth.
bool cairn_asset_bone_is_under(const cairn_asset* asset, uint32_t bone, uint32_t ancestor);

/// A vertex at rest, in the model's space: its position and normal are posed, and the rest is copied.
cairn_asset_vertex cairn_asset_vertex_at_rest(const cairn_asset* asset, const cairn_asset_vertex* vertex);

#endif
