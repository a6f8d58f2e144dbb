// The loader's state. Assimp trusts a file's indices, sizes and types, and picks its importer by a file's
// name and bytes. So it never sees the user's file, but a plain copy that holds only what has been checked:
//
//     document, fetch      the JSON is read, and later the files that it names, within their folders
//     accessor             arrays are checked against their buffers, and unpacked
//     skeleton, materials  nodes become bones, and materials get their pictures
//     copy_*               meshes, skins and clips are written as one glTF 2 file in memory
//     import               Assimp reads that, and can open nothing else
//     meshes, clips        its scene becomes the asset
//
// The first failure is kept in `status`. Readers then return null or their fallback and report no more, so a
// stage need only look at the status before it relies on a value.
#ifndef CAIRN_SRC_GLTF_DOCUMENT_H
#define CAIRN_SRC_GLTF_DOCUMENT_H

#include "base/text.h"
#include "gltf/asset.h"

#include <jansson.h>

/// No number in a file may be larger, so that sums and products of a few stay finite.
#define CAIRN_GLTF_LARGEST_NUMBER 1e9

typedef struct cairn_gltf_bytes {
    const uint8_t* at;
    size_t size;
} cairn_gltf_bytes;

/// How a material's textures lie on a mesh.
typedef struct cairn_gltf_mapping {
    uint32_t set; // The n of TEXCOORD_n.
    float offset[2];
    float scale[2];
    float rotation; // Radians.
} cairn_gltf_mapping;

typedef struct cairn_gltf {
    const char* path;
    const char* const* folders;
    uint32_t folder_count;
    cairn_asset* asset;
    cairn_report* report;
    cairn_status status;
    cairn_arena scratch;
    json_t* root;
    cairn_gltf_bytes chunk;    // A GLB's own buffer.
    cairn_gltf_bytes* buffers; // By index, once they are read.
    uint64_t bytes_read;       // Of all files.
    uint64_t numbers_read;     // From all accessors.
    uint32_t* bone_of_node;
    const json_t** shown_nodes;   // By bone; null for one outside the scene.
    cairn_gltf_mapping* mappings; // By material.
} cairn_gltf;

/// Reports the first failure. Returns false.
CAIRN_PRINTF(2, 3) bool cairn_gltf_fail(cairn_gltf* file, const char* format, ...);

/// Whether all is well, and `count` is no more than `limit`. `what` is a plural.
bool cairn_gltf_is_within(cairn_gltf* file, uint64_t count, uint64_t limit, const char* what);

/// Fails for want of memory unless `succeeded`. Returns whether all is well.
bool cairn_gltf_has_memory(cairn_gltf* file, bool succeeded);

/// Zeroed memory for the load's own use, or for the asset. Null after any failure.
void* cairn_gltf_scratch(cairn_gltf* file, size_t count, size_t size);
void* cairn_gltf_keep(cairn_gltf* file, size_t count, size_t size);

/// An object's name, kept with the asset; or `noun` and its index, if it has none.
const char* cairn_gltf_keep_name(cairn_gltf* file, const json_t* object, const char* noun, size_t index);

/// Reads the file at `path`, and parses its JSON.
void cairn_gltf_open(cairn_gltf* file);

// Reading JSON. An object may be null, and then has no keys. A value of the wrong type is a failure.

/// The array under a key, or null if there is none.
const json_t* cairn_gltf_array(cairn_gltf* file, const json_t* object, const char* key);
uint32_t cairn_gltf_whole(cairn_gltf* file, const json_t* object, const char* key, uint32_t fallback);
float cairn_gltf_number(cairn_gltf* file, const json_t* object, const char* key, float fallback);
const char* cairn_gltf_text(cairn_gltf* file, const json_t* object, const char* key, const char* fallback);

/// Overwrites `numbers` if the key is there, and says whether it was.
bool cairn_gltf_numbers(cairn_gltf* file, const json_t* object, const char* key, float* numbers,
                        size_t count);

/// The index that `reference` gives into the array `list` of `owner`, where an object must lie. After a
/// failure it is CAIRN_ASSET_NONE.
uint32_t cairn_gltf_index_in(cairn_gltf* file, const json_t* owner, const char* list,
                             const json_t* reference);

/// The object that `reference` points to in one of the file's own arrays, or null after a failure.
const json_t* cairn_gltf_follow(cairn_gltf* file, const char* list, const json_t* reference);

// Reading bytes.

/// Reads a file that lies within the folders. If it cannot, it adds the cause to `why` and leaves the
/// result null, and the load has not yet failed.
cairn_gltf_bytes cairn_gltf_fetch_path(cairn_gltf* file, const char* path, cairn_text* why);

/// The same for a data: URI, or one that is relative to the file.
cairn_gltf_bytes cairn_gltf_fetch_uri(cairn_gltf* file, const char* uri, cairn_text* why);

/// The bytes of the buffer view that `object` names.
cairn_gltf_bytes cairn_gltf_view(cairn_gltf* file, const json_t* object);

/// The numbers of an accessor, whatever their type in the file. They are scratch.
typedef struct cairn_gltf_values {
    float* at; // Null after a failure.
    uint32_t count;
    uint32_t width; // Numbers in each element.
} cairn_gltf_values;

/// `what` names them in messages. Each element must have from `least` to `most` numbers.
cairn_gltf_values cairn_gltf_read(cairn_gltf* file, const json_t* reference, const char* what, uint32_t least,
                                  uint32_t most);

// The stages that need no Assimp.

void cairn_gltf_read_skeleton(cairn_gltf* file);
void cairn_gltf_read_materials(cairn_gltf* file);

#endif
