// A file gives one piece for each of its materials.
#include "render/import.h"

#include <string.h>

static const float least_size = 1e-6F;

typedef struct importer {
    cairn_allocator allocator;
    const cairn_model* model;
    const cairn_asset* asset;
    cairn_mesh* mesh;
    const cairn_model_part_map_entry* part; // Null for the model's own file.
    cairn_part_copy copy;                   // Of that part.
    bool is_mirrored;
    cairn_piece piece;
} importer;

static bool choose_picture(importer* work, const cairn_asset_material* material)
{
    static const uint8_t white[] = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const cairn_asset_texture texture = material->texture != CAIRN_ASSET_NONE
                                            ? work->asset->textures[material->texture]
                                            : (cairn_asset_texture){white, 1, 1};
    const size_t size = (size_t)texture.width * texture.height * sizeof(cairn_color);
    cairn_mesh* mesh = work->mesh;
    for (work->piece.picture = 0; work->piece.picture < mesh->pictures.count; work->piece.picture++) {
        const cairn_picture* kept = &mesh->pictures.items[work->piece.picture];
        if (kept->width == texture.width && kept->height == texture.height &&
            memcmp(kept->pixels, texture.pixels, size) == 0) {
            return true;
        }
    }
    uint8_t* pixels = CAIRN_ARRAY_RESERVE(work->allocator, &mesh->pictures, mesh->pictures.count + 1)
                          ? cairn_allocate(work->allocator, size)
                          : NULL;
    if (pixels == NULL) {
        return false;
    }
    memcpy(pixels, texture.pixels, size);
    mesh->pictures.items[mesh->pictures.count++] = (cairn_picture){pixels, texture.width, texture.height};
    return true;
}

static cairn_vertex convert(const cairn_asset_vertex* from, const cairn_asset_material* material)
{
    const vec3s color = {{from->color[0] * material->color[0], from->color[1] * material->color[1],
                          from->color[2] * material->color[2]}};
    cairn_vertex vertex = {.position = cairn_to_vec3s(from->position),
                           .normal = cairn_to_vec3s(from->normal),
                           .color = color,
                           .opacity = 1,
                           .glow = material->emission_texture == CAIRN_ASSET_NONE
                                       ? glms_vec3_max(cairn_to_vec3s(material->emission))
                                       : 0,
                           .pattern = material->cutoff,
                           .uv = from->uv};
    for (uint32_t i = 0; i < CAIRN_ASSET_WEIGHTS; i++) {
        // The shader gives the last bind what rounding has left over, so it must be one that is near.
        vertex.binds[i] = from->binds[from->weights[i] > 0 ? i : 0];
        vertex.weights[i] = (uint16_t)lrintf(cairn_clamp(from->weights[i], 0, 1) * UINT16_MAX);
    }
    return vertex;
}

static void fit_to_part(const importer* work, cairn_vertex* vertex)
{
    const cairn_part_copy* copy = &work->copy;
    const vec3s low = cairn_to_vec3s(work->asset->low);
    const vec3s size = glms_vec3_maxv(glms_vec3_sub(cairn_to_vec3s(work->asset->high), low),
                                      glms_vec3_broadcast(least_size));
    const vec3s unit = glms_vec3_div(glms_vec3_sub(vertex->position, low), size);
    const float base = cairn_primitive_is_centered(copy->part->shape) ? 0.5F : 0.0F;
    vertex->position = cairn_to_vec3s(
        cairn_part_copy_point(copy, (cairn_vec3){unit.x - 0.5F, unit.y - base, unit.z - 0.5F}));
    const vec3s squeeze =
        glms_vec3_div(size, glms_vec3_maxv(cairn_to_vec3s(copy->size), glms_vec3_broadcast(least_size)));
    const vec3s lean = glms_vec3_normalize(glms_vec3_mul(vertex->normal, squeeze));
    vertex->normal = glms_vec3_zero();
    for (int axis = 0; axis < 3; axis++) {
        vertex->normal = glms_vec3_muladds(cairn_to_vec3s(copy->axes[axis]), lean.raw[axis], vertex->normal);
    }
    vertex->color = glms_vec3_scale(vertex->color, copy->shade);
    vertex->glow += copy->part->glow;
    vertex->sway = copy->part->sway * unit.y;
    if (work->is_mirrored) {
        vertex->position.z = -vertex->position.z;
        vertex->normal.z = -vertex->normal.z;
    }
}

static bool add_mesh(importer* work, const cairn_asset_mesh* from)
{
    cairn_mesh* mesh = work->mesh;
    const uint32_t first = mesh->vertices.count;
    if (!CAIRN_ARRAY_RESERVE(work->allocator, &mesh->vertices, (uint64_t)first + from->vertex_count) ||
        !CAIRN_ARRAY_RESERVE(work->allocator, &mesh->indices,
                             (uint64_t)mesh->indices.count + from->index_count)) {
        return false;
    }
    const cairn_asset_material* material = &work->asset->materials[from->material];
    for (uint32_t i = 0; i < from->vertex_count; i++) {
        const cairn_asset_vertex posed = cairn_asset_vertex_at_rest(work->asset, &from->vertices[i]);
        cairn_vertex at_rest = convert(&posed, material);
        if (work->part != NULL) {
            fit_to_part(work, &at_rest);
        }
        const vec3s at = at_rest.position;
        cairn_extent_take_in(&work->piece.bounds, at);
        cairn_mesh_take_in_foot(mesh, at);
        mesh->radius = cairn_max(mesh->radius, cairn_vec2_length(cairn_vec2_make(at.x, at.z)));
        mesh->height = cairn_max(mesh->height, at.y);
        mesh->vertices.items[mesh->vertices.count++] =
            (work->piece.traits & CAIRN_PIECE_SKINNED) != 0 ? convert(&from->vertices[i], material) : at_rest;
    }
    for (uint32_t i = 0; i < from->index_count; i++) {
        // Backward keeps a mirror image's triangles counterclockwise.
        mesh->indices.items[mesh->indices.count++] =
            first + from->indices[work->is_mirrored ? from->index_count - 1 - i : i];
    }
    return true;
}

static bool add_copies(importer* work, const cairn_asset_mesh* from)
{
    const cairn_model_part* part = &work->part->value;
    bool added = true;
    for (uint32_t i = 0; i < cairn_part_copy_count(part) && added; i++) {
        work->copy = cairn_part_copy_at(part, work->part->key, i);
        for (uint32_t side = 0; side < (part->mirror ? 2U : 1U) && added; side++) {
            work->is_mirrored = side == 1;
            added = add_mesh(work, from);
        }
    }
    return added;
}

static bool is_hidden(const importer* work, const cairn_asset_mesh* from)
{
    for (uint32_t i = 0; i < work->model->hide.count; i++) {
        const uint32_t bone = cairn_asset_find_bone(work->asset, work->model->hide.items[i]);
        if (bone != CAIRN_ASSET_NONE && cairn_asset_bone_is_under(work->asset, from->bone, bone)) {
            return true;
        }
    }
    return false;
}

static bool add_material(importer* work, uint32_t index)
{
    const cairn_asset* asset = work->asset;
    cairn_piece* piece = &work->piece;
    piece->finish = asset->materials[index].is_two_sided ? CAIRN_FINISH_THIN : CAIRN_FINISH_SOLID;
    piece->first = work->mesh->indices.count;
    piece->bounds = CAIRN_EMPTY_EXTENT;
    bool added = true;
    for (uint32_t i = 0; i < asset->mesh_count && added; i++) {
        const cairn_asset_mesh* from = &asset->meshes[i];
        if (from->material == index && !is_hidden(work, from)) {
            added = work->part != NULL ? add_copies(work, from) : add_mesh(work, from);
        }
    }
    piece->count = piece->low_count = work->mesh->indices.count - piece->first;
    return added && (piece->count == 0 || (choose_picture(work, &asset->materials[index]) &&
                                           CAIRN_ARRAY_PUSH(work->allocator, &work->mesh->pieces, *piece)));
}

static bool add_materials(importer* work)
{
    bool added = true;
    for (uint32_t i = 0; i < work->asset->material_count && added; i++) {
        added = add_material(work, i);
    }
    cairn_mesh_settle(work->mesh);
    return added;
}

bool cairn_import_model(cairn_allocator allocator, const cairn_model* model, const cairn_asset* asset,
                        cairn_mesh* mesh)
{
    const cairn_piece piece = {.joint = CAIRN_NO_JOINT,
                               .traits =
                                   CAIRN_PIECE_TEXTURED | (asset->clip_count > 0 ? CAIRN_PIECE_SKINNED : 0U)};
    return add_materials(&(importer){allocator, model, asset, mesh, .piece = piece});
}

bool cairn_import_part(cairn_allocator allocator, const cairn_model* model,
                       const cairn_model_part_map_entry* part, const cairn_asset* asset, cairn_mesh* mesh)
{
    cairn_piece piece = cairn_piece_for(model, &part->value);
    piece.traits = (piece.traits & (CAIRN_PIECE_SHADOWLESS | CAIRN_PIECE_IN_METRES)) | CAIRN_PIECE_TEXTURED;
    return add_materials(&(importer){allocator, model, asset, mesh, part, .piece = piece});
}
