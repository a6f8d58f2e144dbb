// Each primitive of each node in the scene becomes a mesh of the copy. Points and lines are left out.
#include "gltf/copy.h"
#include "gltf/matrix.h"

#include <stdio.h>
#include <string.h>

#define MOST_JOINT_USES 65536U // Assimp spends a kilobyte on each joint of each mesh.

enum {
    MODE_TRIANGLES = 4,
    MODE_STRIP = 5,
    MODE_FAN = 6,
    MATRIX_WIDTH = 16,
};

// A primitive on its way into the copy.
typedef struct piece {
    cairn_gltf_copy* copy;
    const json_t* attributes;
    uint32_t vertex_count;
} piece;

// Null, with no failure, if there is no such attribute.
static cairn_gltf_values read_attribute(const piece* from, const char* key, const char* what, uint32_t least,
                                        uint32_t most)
{
    cairn_gltf* file = from->copy->file;
    const json_t* reference = json_object_get(from->attributes, key);
    if (reference == NULL) {
        return (cairn_gltf_values){0};
    }
    const cairn_gltf_values values = cairn_gltf_read(file, reference, what, least, most);
    if (values.count != from->vertex_count) {
        cairn_gltf_fail(file, "this model is damaged: a mesh has %u positions and %u %s", from->vertex_count,
                        values.count, what);
        return (cairn_gltf_values){0};
    }
    return values;
}

static void add_attribute(const piece* from, const char* key, cairn_gltf_values values,
                          cairn_gltf_packing packing)
{
    if (values.at != NULL) {
        cairn_text_format(&from->copy->meshes.text, ",\"%s\":%u", key,
                          cairn_gltf_pack(from->copy, values, packing));
    }
}

static void add_uvs(const piece* from, const cairn_gltf_mapping* mapping)
{
    char key[32];
    (void)snprintf(key, sizeof key, "TEXCOORD_%u", mapping->set);
    const cairn_gltf_values uvs = read_attribute(from, key, "texture coordinates", 2, 2);
    const float cosine = cosf(mapping->rotation);
    const float sine = sinf(mapping->rotation);
    for (uint32_t i = 0; i < uvs.count; i++) {
        const float u = uvs.at[2 * i] * mapping->scale[0];
        const float v = uvs.at[2 * i + 1] * mapping->scale[1];
        uvs.at[2 * i] = mapping->offset[0] + cosine * u + sine * v;
        uvs.at[2 * i + 1] = mapping->offset[1] - sine * u + cosine * v;
    }
    add_attribute(from, "TEXCOORD_0", uvs, CAIRN_GLTF_FLOAT);
}

static void add_colors(const piece* from)
{
    const cairn_gltf_values colors = read_attribute(from, "COLOR_0", "colors", 3, 4);
    float* rgba =
        colors.at != NULL ? cairn_gltf_scratch(from->copy->file, colors.count, 4 * sizeof *rgba) : NULL;
    for (uint32_t i = 0; rgba != NULL && i < colors.count * 4; i++) {
        rgba[i] = i % 4 < colors.width ? cairn_clamp(colors.at[i / 4 * colors.width + i % 4], 0, 1) : 1;
    }
    add_attribute(from, "COLOR_0", (cairn_gltf_values){rgba, colors.count, 4}, CAIRN_GLTF_FLOAT);
}

static cairn_gltf_values read_inverses(cairn_gltf* file, const json_t* skin, uint32_t count)
{
    const json_t* reference = json_object_get(skin, "inverseBindMatrices");
    if (reference != NULL) {
        const cairn_gltf_values inverses =
            cairn_gltf_read(file, reference, "inverse bind matrices", MATRIX_WIDTH, MATRIX_WIDTH);
        if (inverses.count < count) {
            cairn_gltf_fail(file, "this model is damaged: a skin has more joints than inverse bind matrices");
        }
        return inverses;
    }
    float* identities = cairn_gltf_scratch(file, count, sizeof cairn_asset_identity);
    for (size_t i = 0; identities != NULL && i < count; i++) {
        memcpy(&identities[i * MATRIX_WIDTH], &cairn_asset_identity, sizeof cairn_asset_identity);
    }
    return (cairn_gltf_values){identities, count, MATRIX_WIDTH};
}

static void add_skin(cairn_gltf_copy* copy, const json_t* skin)
{
    cairn_gltf* file = copy->file;
    const json_t* joints = json_object_get(skin, "joints");
    const uint32_t count = (uint32_t)json_array_size(joints);
    copy->joint_count += count;
    cairn_gltf_is_within(file, copy->joint_count, MOST_JOINT_USES, "joints, counting each mesh's");
    const cairn_gltf_values inverses = read_inverses(file, skin, count);
    if (file->status != CAIRN_OK) {
        return;
    }
    cairn_text* text = cairn_gltf_next(&copy->skins);
    cairn_text_format(text, "{\"inverseBindMatrices\":%u,\"joints\":[",
                      cairn_gltf_pack(copy, inverses, CAIRN_GLTF_FLOAT));
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t node = cairn_gltf_index_in(file, file->root, "nodes", json_array_get(joints, i));
        cairn_text_format(text, "%s%u", i > 0 ? "," : "",
                          node != CAIRN_ASSET_NONE ? file->bone_of_node[node] : 0);
    }
    cairn_text_add(text, "]}");
}

// Returns whether the mesh is skinned.
static bool add_weights(const piece* from, const json_t* node)
{
    cairn_gltf* file = from->copy->file;
    if (json_object_get(node, "skin") == NULL) {
        return false;
    }
    const json_t* skin = cairn_gltf_follow(file, "skins", json_object_get(node, "skin"));
    const size_t joint_count = json_array_size(cairn_gltf_array(file, skin, "joints"));
    const cairn_gltf_values joints = read_attribute(from, "JOINTS_0", "joints", 4, 4);
    const cairn_gltf_values weights = read_attribute(from, "WEIGHTS_0", "weights", 4, 4);
    if (joints.at == NULL || weights.at == NULL || joint_count == 0 ||
        !cairn_gltf_is_within(file, joint_count, CAIRN_MAX_ASSET_BONES, "joints in a skin")) {
        return false;
    }
    for (uint32_t i = 0; i < joints.count * 4; i++) {
        if (weights.at[i] <= 0) {
            joints.at[i] = weights.at[i] = 0;
        } else if (joints.at[i] < 0 || joints.at[i] >= (float)joint_count) {
            return cairn_gltf_fail(file,
                                   "this model is damaged: a vertex follows a joint that its skin lacks");
        }
    }
    add_attribute(from, "JOINTS_0", joints, CAIRN_GLTF_UINT16);
    add_attribute(from, "WEIGHTS_0", weights, CAIRN_GLTF_FLOAT);
    add_skin(from->copy, skin);
    return true;
}

static cairn_gltf_values read_indices(cairn_gltf* file, const json_t* primitive, uint32_t vertex_count)
{
    const json_t* reference = json_object_get(primitive, "indices");
    const cairn_gltf_values indices =
        reference != NULL
            ? cairn_gltf_read(file, reference, "indices", 1, 1)
            : (cairn_gltf_values){cairn_gltf_scratch(file, vertex_count, sizeof(float)), vertex_count, 1};
    for (uint32_t i = 0; indices.at != NULL && i < indices.count; i++) {
        indices.at[i] = reference != NULL ? indices.at[i] : (float)i;
        if (indices.at[i] < 0 || indices.at[i] >= (float)vertex_count) {
            cairn_gltf_fail(file, "this model is damaged: a triangle has a corner that its mesh lacks");
        }
    }
    return indices;
}

static void add_primitive(cairn_gltf_copy* copy, uint32_t bone, const json_t* primitive)
{
    cairn_gltf* file = copy->file;
    const uint32_t mode = cairn_gltf_whole(file, primitive, "mode", MODE_TRIANGLES);
    const json_t* attributes = json_object_get(primitive, "attributes");
    const json_t* reference = json_object_get(attributes, "POSITION");
    if (mode < MODE_TRIANGLES || mode > MODE_FAN || reference == NULL) {
        return;
    }
    const cairn_gltf_values positions = cairn_gltf_read(file, reference, "positions", 3, 3);
    copy->vertex_count += positions.count;
    cairn_gltf_is_within(file, copy->vertex_count, 3ULL * CAIRN_MAX_ASSET_TRIANGLES, "vertices");
    cairn_gltf_values indices = read_indices(file, primitive, positions.count);
    if (indices.count < 3) {
        return;
    }
    indices.count -= mode == MODE_TRIANGLES ? indices.count % 3 : 0;
    copy->triangle_count += mode == MODE_TRIANGLES ? indices.count / 3 : indices.count - 2;
    cairn_gltf_is_within(file, copy->triangle_count, CAIRN_MAX_ASSET_TRIANGLES, "triangles");
    const json_t* named = json_object_get(primitive, "material");
    const uint32_t material = named != NULL ? cairn_gltf_index_in(file, file->root, "materials", named)
                                            : file->asset->material_count - 1;
    const uint32_t index = copy->meshes.count;
    if (!cairn_gltf_is_within(file, index + 1, CAIRN_GLTF_MOST_MESHES, "meshes")) {
        return;
    }

    const piece from = {copy, attributes, positions.count};
    cairn_text* text = cairn_gltf_next(&copy->meshes);
    cairn_text_format(text, "{\"primitives\":[{\"mode\":%u,\"indices\":%u,", mode,
                      cairn_gltf_pack(copy, indices, CAIRN_GLTF_UINT32));
    cairn_text_format(text, "\"attributes\":{\"POSITION\":%u",
                      cairn_gltf_pack(copy, positions, CAIRN_GLTF_FLOAT));
    add_attribute(&from, "NORMAL", read_attribute(&from, "NORMAL", "normals", 3, 3), CAIRN_GLTF_FLOAT);
    add_uvs(&from, &file->mappings[material]);
    add_colors(&from);
    const bool is_skinned = add_weights(&from, file->shown_nodes[bone]);
    cairn_text_add(text, "}}]}");

    text = cairn_gltf_next(&copy->nodes);
    cairn_text_format(text, "{\"name\":\"mesh %u\",\"mesh\":%u", index, index);
    if (is_skinned) {
        cairn_text_format(text, ",\"skin\":%u", copy->skins.count - 1);
    }
    cairn_text_add(text, "}");
    copy->asset_meshes[index] =
        (cairn_asset_mesh){.bone = bone, .material = material, .is_skinned = is_skinned};
}

void cairn_gltf_copy_meshes(cairn_gltf_copy* copy)
{
    cairn_gltf* file = copy->file;
    copy->asset_meshes = cairn_gltf_scratch(file, CAIRN_GLTF_MOST_MESHES, sizeof *copy->asset_meshes);
    for (uint32_t bone = 0; bone < file->asset->bone_count; bone++) {
        const json_t* reference = json_object_get(file->shown_nodes[bone], "mesh");
        const json_t* mesh = reference != NULL ? cairn_gltf_follow(file, "meshes", reference) : NULL;
        const json_t* primitives = cairn_gltf_array(file, mesh, "primitives");
        cairn_gltf_is_within(file, json_array_size(primitives), CAIRN_GLTF_MOST_MESHES, "meshes");
        for (size_t i = 0; i < json_array_size(primitives) && file->status == CAIRN_OK; i++) {
            add_primitive(copy, bone, json_array_get(primitives, i));
        }
    }
    if (copy->meshes.count == 0) {
        cairn_gltf_fail(file, "this model has no triangles to draw");
    }
}
