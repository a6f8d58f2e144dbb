// Every node becomes a bone, each followed by all that hang from it.
#include "gltf/document.h"
#include "gltf/matrix.h"

#include <assimp/cimport.h>

typedef struct tree {
    cairn_gltf* file;
    const json_t* nodes;
    cairn_asset_bone* bones;
    uint32_t bone_count;
    bool has_parent[CAIRN_MAX_ASSET_BONES];
    bool is_in_scene[CAIRN_MAX_ASSET_BONES];
} tree;

// Assimp finds the wrong rotation if an axis has no length, so that axis is taken as square to the others.
static cairn_asset_transform decompose(const float at[16])
{
    const cairn_vec3 written[3] = {{at[0], at[1], at[2]}, {at[4], at[5], at[6]}, {at[8], at[9], at[10]}};
    cairn_vec3 axes[3];
    bool is_flat[3];
    for (uint32_t i = 0; i < 3; i++) {
        is_flat[i] = written[i].x == 0 && written[i].y == 0 && written[i].z == 0;
        axes[i] = is_flat[i]
                      ? cairn_asset_face_normal((cairn_vec3){0}, written[(i + 1) % 3], written[(i + 2) % 3])
                      : written[i];
    }
    const struct aiMatrix4x4 rows = {axes[0].x, axes[1].x, axes[2].x, at[12],    axes[0].y, axes[1].y,
                                     axes[2].y, at[13],    axes[0].z, axes[1].z, axes[2].z, at[14],
                                     0,         0,         0,         1};
    struct aiVector3D scale;
    struct aiQuaternion turn;
    struct aiVector3D place;
    aiDecomposeMatrix(&rows, &scale, &turn, &place);
    return (cairn_asset_transform){
        {place.x, place.y, place.z},
        {turn.x, turn.y, turn.z, turn.w},
        {is_flat[0] ? 0 : scale.x, is_flat[1] ? 0 : scale.y, is_flat[2] ? 0 : scale.z}};
}

static cairn_asset_transform read_transform(cairn_gltf* file, const json_t* node)
{
    float matrix[16] = {0};
    float place[3] = {0, 0, 0};
    float scale[3] = {1, 1, 1};
    cairn_gltf_numbers(file, node, "translation", place, CAIRN_COUNT_OF(place));
    cairn_gltf_numbers(file, node, "scale", scale, CAIRN_COUNT_OF(scale));
    cairn_asset_transform rest = {
        {place[0], place[1], place[2]}, {0, 0, 0, 1}, {scale[0], scale[1], scale[2]}};
    cairn_gltf_numbers(file, node, "rotation", rest.rotation, CAIRN_COUNT_OF(rest.rotation));
    if (cairn_gltf_numbers(file, node, "matrix", matrix, CAIRN_COUNT_OF(matrix))) {
        rest = decompose(matrix);
    }
    cairn_asset_normalize_rotation(rest.rotation);
    return rest;
}

static bool is_modest(const cairn_asset_matrix* matrix)
{
    for (uint32_t i = 0; i < 16; i++) {
        if (!(fabs((double)matrix->at[i / 4][i % 4]) <= CAIRN_GLTF_LARGEST_NUMBER)) {
            return false;
        }
    }
    return true;
}

static void add_bone(tree* found, uint32_t index, uint32_t parent, bool is_shown)
{
    cairn_gltf* file = found->file;
    const json_t* node = json_array_get(found->nodes, index);
    const uint32_t own = found->bone_count++;
    cairn_asset_bone* bone = &found->bones[own];
    is_shown = is_shown || found->is_in_scene[index];
    file->bone_of_node[index] = own;
    file->shown_nodes[own] = is_shown ? node : NULL;
    bone->name = cairn_gltf_keep_name(file, node, "node", index);
    bone->parent = parent;
    bone->rest = read_transform(file, node);
    bone->placed = cairn_asset_matrix_of(&bone->rest);
    if (parent != CAIRN_ASSET_NONE) {
        bone->placed = cairn_asset_multiply(&found->bones[parent].placed, &bone->placed);
    }
    if (!is_modest(&bone->placed)) {
        cairn_gltf_fail(file, "this model is damaged: the node '%.80s' is vast, or far away", bone->name);
    }
    const json_t* children = json_object_get(node, "children");
    for (size_t i = 0; i < json_array_size(children) && file->status == CAIRN_OK; i++) {
        add_bone(found, (uint32_t)json_number_value(json_array_get(children, i)), own, is_shown);
    }
}

// Marks each node that a list names. Returns one that was marked already, or CAIRN_ASSET_NONE.
static uint32_t mark(cairn_gltf* file, const json_t* list, bool* marks)
{
    uint32_t repeated = CAIRN_ASSET_NONE;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const uint32_t node = cairn_gltf_index_in(file, file->root, "nodes", json_array_get(list, i));
        if (node != CAIRN_ASSET_NONE) {
            repeated = marks[node] ? node : repeated;
            marks[node] = true;
        }
    }
    return repeated;
}

void cairn_gltf_read_skeleton(cairn_gltf* file)
{
    tree found = {.file = file, .nodes = cairn_gltf_array(file, file->root, "nodes")};
    if (!cairn_gltf_is_within(file, json_array_size(found.nodes), CAIRN_MAX_ASSET_BONES, "nodes")) {
        return;
    }
    const uint32_t count = (uint32_t)json_array_size(found.nodes);
    for (uint32_t i = 0; i < count; i++) {
        const json_t* children = cairn_gltf_array(file, json_array_get(found.nodes, i), "children");
        const uint32_t repeated = mark(file, children, found.has_parent);
        if (repeated != CAIRN_ASSET_NONE) {
            cairn_gltf_fail(file, "this model is damaged: node %u has more than one parent", repeated);
        }
    }
    const json_t* chosen = json_object_get(file->root, "scene");
    const json_t* scene = chosen != NULL ? cairn_gltf_follow(file, "scenes", chosen)
                                         : json_array_get(cairn_gltf_array(file, file->root, "scenes"), 0);
    mark(file, cairn_gltf_array(file, scene, "nodes"), found.is_in_scene);

    found.bones = cairn_gltf_keep(file, count, sizeof *found.bones);
    file->bone_of_node = cairn_gltf_scratch(file, count, sizeof *file->bone_of_node);
    file->shown_nodes = cairn_gltf_scratch(file, count, sizeof(const json_t*));
    for (uint32_t i = 0; i < count && file->status == CAIRN_OK; i++) {
        if (!found.has_parent[i]) {
            add_bone(&found, i, CAIRN_ASSET_NONE, scene == NULL);
        }
    }
    // No node has two parents, so any that no root leads to lies on a ring, or hangs from one.
    if (found.bone_count < count) {
        cairn_gltf_fail(file, "this model is damaged: a node is its own ancestor");
    }
    file->asset->bones = found.bones;
    file->asset->bone_count = found.bone_count;
}
