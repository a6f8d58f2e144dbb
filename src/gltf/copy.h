// The plain copy that Assimp reads. It has one packed buffer, and no pictures, materials or extensions.
// Its nodes hang from one root: first the bones, and then a node for each mesh. Nodes and clips are named by
// their indices, since a file's own names may repeat.
#ifndef CAIRN_SRC_GLTF_COPY_H
#define CAIRN_SRC_GLTF_COPY_H

#include "gltf/document.h"

#define CAIRN_GLTF_MOST_MESHES 1024U
#define CAIRN_GLTF_COPY_NAME "copy.gltf"
#define CAIRN_GLTF_BUFFER_NAME "copy.bin"

/// A JSON array, without its brackets.
typedef struct cairn_gltf_list {
    cairn_text text;
    uint32_t count;
} cairn_gltf_list;

typedef struct cairn_gltf_copy {
    cairn_gltf* file;
    cairn_text json;
    cairn_text buffer;
    cairn_gltf_list nodes, meshes, skins, accessors, animations;
    cairn_asset_mesh* asset_meshes; // Each has its bone and material before the import.
    cairn_asset_clip* asset_clips;  // Each has its name.
    uint64_t vertex_count, triangle_count, joint_count, channel_count;
} cairn_gltf_copy;

typedef enum cairn_gltf_packing {
    CAIRN_GLTF_UINT16 = 5123,
    CAIRN_GLTF_UINT32 = 5125,
    CAIRN_GLTF_FLOAT = 5126,
} cairn_gltf_packing;

/// Starts an item, and returns the text to write it to.
cairn_text* cairn_gltf_next(cairn_gltf_list* list);

/// Adds an accessor, and returns its index. The values must fit the packing.
uint32_t cairn_gltf_pack(cairn_gltf_copy* copy, cairn_gltf_values values, cairn_gltf_packing packing);

void cairn_gltf_copy_meshes(cairn_gltf_copy* copy);
void cairn_gltf_copy_clips(cairn_gltf_copy* copy);

/// Fills `json` and `buffer`. Free the copy whatever happens.
void cairn_gltf_write_copy(cairn_gltf* file, cairn_gltf_copy* copy);
void cairn_gltf_free_copy(cairn_gltf_copy* copy);

/// Has Assimp read it, and completes the asset's meshes, binds and clips.
void cairn_gltf_import(const cairn_gltf_copy* copy);

struct aiScene;
void cairn_gltf_take_meshes(const cairn_gltf_copy* copy, const struct aiScene* scene);
void cairn_gltf_take_clips(const cairn_gltf_copy* copy, const struct aiScene* scene);

/// The index that a name in the copy stands for. It fails, and gives 0, unless that is below `count`.
uint32_t cairn_gltf_index_named(cairn_gltf* file, const char* name, uint32_t count);

#endif
