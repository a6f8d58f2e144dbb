// Assimp's meshes become the asset's. It lists vertices by bone, and the asset lists binds by vertex.
#include "gltf/copy.h"
#include "gltf/matrix.h"

#include <assimp/scene.h>

#include <string.h>

typedef struct binder {
    cairn_gltf* file;
    cairn_asset_bind* binds;
} binder;

// Skins that agree on a joint share its bind.
static uint8_t bind_to(const binder* all, uint32_t bone, const cairn_asset_matrix* inverse)
{
    cairn_asset* asset = all->file->asset;
    for (uint32_t i = 0; i < asset->bind_count; i++) {
        uint32_t alike = 0;
        while (all->binds[i].bone == bone && alike < 16 &&
               all->binds[i].inverse.at[alike / 4][alike % 4] == inverse->at[alike / 4][alike % 4]) {
            alike++;
        }
        if (alike == 16) {
            return (uint8_t)i;
        }
    }
    if (!cairn_gltf_is_within(all->file, asset->bind_count + 1, CAIRN_MAX_ASSET_BINDS,
                              "bones and nodes that carry vertices")) {
        return 0;
    }
    all->binds[asset->bind_count] = (cairn_asset_bind){bone, *inverse};
    return (uint8_t)asset->bind_count++;
}

static void add_weight(cairn_asset_vertex* vertex, uint8_t bind, float weight)
{
    for (uint32_t i = 0; i < CAIRN_ASSET_WEIGHTS; i++) {
        if (weight > vertex->weights[i]) {
            const float lighter = vertex->weights[i];
            const uint8_t displaced = vertex->binds[i];
            vertex->weights[i] = weight;
            vertex->binds[i] = bind;
            weight = lighter;
            bind = displaced;
        }
    }
}

static void take_bone(const binder* all, const struct aiBone* bone, cairn_asset_vertex* vertices,
                      uint32_t count)
{
    const struct aiMatrix4x4 m = bone->mOffsetMatrix;
    const cairn_asset_matrix inverse = {
        {{m.a1, m.b1, m.c1, 0}, {m.a2, m.b2, m.c2, 0}, {m.a3, m.b3, m.c3, 0}, {m.a4, m.b4, m.c4, 1}}};
    const uint32_t index = cairn_gltf_index_named(all->file, bone->mName.data, all->file->asset->bone_count);
    uint32_t bind = CAIRN_ASSET_NONE; // A joint that moves nothing needs none.
    for (uint32_t i = 0; i < bone->mNumWeights; i++) {
        const struct aiVertexWeight weight = bone->mWeights[i];
        if (weight.mWeight > 0 && weight.mVertexId < count) {
            bind = bind == CAIRN_ASSET_NONE ? bind_to(all, index, &inverse) : bind;
            add_weight(&vertices[weight.mVertexId], (uint8_t)bind, weight.mWeight);
        }
    }
}

// A vertex that no joint claims follows the mesh's own node.
static void settle_weights(const binder* all, uint32_t bone, cairn_asset_vertex* vertices, uint32_t count)
{
    uint32_t rigid = CAIRN_ASSET_NONE;
    for (uint32_t i = 0; i < count; i++) {
        float* weights = vertices[i].weights;
        if (weights[0] == 0) {
            rigid = rigid == CAIRN_ASSET_NONE ? bind_to(all, bone, &cairn_asset_identity) : rigid;
            add_weight(&vertices[i], (uint8_t)rigid, 1);
        }
        const float total = weights[0] + weights[1] + weights[2] + weights[3];
        for (uint32_t k = 0; k < CAIRN_ASSET_WEIGHTS; k++) {
            weights[k] /= total;
        }
    }
}

static cairn_asset_vertex take_vertex(const struct aiMesh* source, uint32_t index)
{
    const struct aiVector3D at = source->mVertices[index];
    cairn_asset_vertex vertex = {.position = {at.x, at.y, at.z}, .color = {1, 1, 1, 1}};
    if (source->mNormals != NULL) {
        const struct aiVector3D normal = source->mNormals[index];
        vertex.normal = cairn_asset_normalize((cairn_vec3){normal.x, normal.y, normal.z});
    }
    if (source->mTextureCoords[0] != NULL) {
        const struct aiVector3D uv = source->mTextureCoords[0][index];
        vertex.uv = cairn_vec2_make(uv.x, 1 - uv.y); // Assimp counts rows from the bottom.
    }
    if (source->mColors[0] != NULL) {
        const struct aiColor4D color = source->mColors[0][index];
        memcpy(vertex.color, (const float[]){color.r, color.g, color.b, color.a}, sizeof vertex.color);
    }
    return vertex;
}

// Gives each triangle corners of its own, with its normal.
static void shade_flat(cairn_gltf* file, cairn_asset_mesh* mesh, uint32_t* indices)
{
    cairn_asset_vertex* corners = cairn_gltf_keep(file, mesh->index_count, sizeof *corners);
    for (uint32_t i = 0; corners != NULL && i < mesh->index_count; i += 3) {
        const cairn_vec3 normal = cairn_asset_face_normal(mesh->vertices[indices[i]].position,
                                                          mesh->vertices[indices[i + 1]].position,
                                                          mesh->vertices[indices[i + 2]].position);
        for (uint32_t k = i; k < i + 3; k++) {
            corners[k] = mesh->vertices[indices[k]];
            corners[k].normal = normal;
            indices[k] = k;
        }
    }
    mesh->vertices = corners;
    mesh->vertex_count = mesh->index_count;
}

// A triangle whose bone mirrors it at rest would be clockwise from the front.
static void face_outward(const cairn_gltf* file, const cairn_asset_mesh* mesh, uint32_t* indices)
{
    for (uint32_t i = 0; i < mesh->index_count && file->status == CAIRN_OK; i += 3) {
        const uint32_t first = indices[i];
        const cairn_asset_bind* bind = &file->asset->binds[mesh->vertices[first].binds[0]];
        if (cairn_asset_is_mirrored(&file->asset->bones[bind->bone].placed) !=
            cairn_asset_is_mirrored(&bind->inverse)) {
            indices[i] = indices[i + 1];
            indices[i + 1] = first;
        }
    }
}

static void measure(cairn_gltf* file, cairn_asset_mesh* mesh)
{
    mesh->low = (cairn_vec3){INFINITY, INFINITY, INFINITY};
    mesh->high = (cairn_vec3){-INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < mesh->vertex_count && file->status == CAIRN_OK; i++) {
        const cairn_vec3 at = cairn_asset_vertex_at_rest(file->asset, &mesh->vertices[i]).position;
        if (!((double)(fabsf(at.x) + fabsf(at.y) + fabsf(at.z)) <= CAIRN_GLTF_LARGEST_NUMBER)) {
            cairn_gltf_fail(file, "this model is damaged: a mesh is vast, or far away");
        }
        cairn_asset_enclose(&mesh->low, &mesh->high, at);
    }
}

static void take_mesh(const binder* all, const struct aiMesh* source, cairn_asset_mesh* mesh)
{
    cairn_gltf* file = all->file;
    const uint32_t count = source->mNumVertices;
    cairn_asset_vertex* vertices = source->mNormals != NULL
                                       ? cairn_gltf_keep(file, count, sizeof *vertices)
                                       : cairn_gltf_scratch(file, count, sizeof *vertices);
    uint32_t* indices = cairn_gltf_keep(file, source->mNumFaces, 3 * sizeof *indices);
    if (vertices == NULL || indices == NULL) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        vertices[i] = take_vertex(source, i);
    }
    for (uint32_t i = 0; i < source->mNumBones; i++) {
        take_bone(all, source->mBones[i], vertices, count);
    }
    settle_weights(all, mesh->bone, vertices, count);
    for (uint32_t i = 0; i < source->mNumFaces; i++) {
        memcpy(&indices[3 * i], source->mFaces[i].mIndices, 3 * sizeof *indices);
    }
    mesh->vertices = vertices;
    mesh->vertex_count = count;
    mesh->indices = indices;
    mesh->index_count = 3 * source->mNumFaces;
    if (source->mNormals == NULL) {
        shade_flat(file, mesh, indices);
    }
    face_outward(file, mesh, indices);
    measure(file, mesh);
}

void cairn_gltf_take_meshes(const cairn_gltf_copy* copy, const struct aiScene* scene)
{
    cairn_gltf* file = copy->file;
    cairn_asset* asset = file->asset;
    const uint32_t count = copy->meshes.count;
    if (scene->mNumMeshes != count || scene->mRootNode->mNumChildren != asset->bone_count + count) {
        cairn_gltf_fail(file, "Assimp left out a part of this model");
    }
    const binder all = {file, cairn_gltf_keep(file, CAIRN_MAX_ASSET_BINDS, sizeof *all.binds)};
    cairn_asset_mesh* meshes = cairn_gltf_keep(file, count, sizeof *meshes);
    asset->binds = all.binds;
    asset->meshes = meshes;
    asset->mesh_count = count;
    asset->low = (cairn_vec3){INFINITY, INFINITY, INFINITY};
    asset->high = (cairn_vec3){-INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < count && file->status == CAIRN_OK; i++) {
        const struct aiNode* node = scene->mRootNode->mChildren[asset->bone_count + i];
        meshes[i] = copy->asset_meshes[i];
        take_mesh(&all, scene->mMeshes[node->mMeshes[0]], &meshes[i]);
        cairn_asset_enclose(&asset->low, &asset->high, meshes[i].low);
        cairn_asset_enclose(&asset->low, &asset->high, meshes[i].high);
    }
}
