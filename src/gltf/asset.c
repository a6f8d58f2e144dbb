#include "gltf/asset.h"

#include "gltf/copy.h"
#include "gltf/matrix.h"

#include <cairn/content/files.h>

cairn_status cairn_asset_load_path(cairn_allocator allocator, const char* path, const char* const* folders,
                                   uint32_t folder_count, cairn_asset* asset, cairn_report* report)
{
    *asset = (cairn_asset){.arena.allocator = allocator};
    cairn_gltf file = {
        .path = path,
        .folders = folders,
        .folder_count = folder_count,
        .asset = asset,
        .report = report,
        .scratch.allocator = allocator,
    };
    cairn_gltf_copy copy;
    cairn_gltf_open(&file);
    cairn_gltf_read_skeleton(&file);
    cairn_gltf_read_materials(&file);
    cairn_gltf_write_copy(&file, &copy);
    json_decref(file.root);
    file.root = NULL;
    cairn_gltf_import(&copy);
    cairn_gltf_free_copy(&copy);
    cairn_arena_free(&file.scratch);
    if (file.status != CAIRN_OK) {
        cairn_asset_free(asset);
    }
    return file.status;
}

cairn_status cairn_asset_load(cairn_allocator allocator, const cairn_registry* registry, cairn_name file,
                              cairn_asset* asset, cairn_report* report)
{
    *asset = (cairn_asset){0};
    const cairn_file_site* site = cairn_registry_find(registry, CAIRN_TYPE(cairn_file_site), file);
    if (site == NULL) {
        return cairn_report_error(report, (cairn_place){0}, "no content names the file '%s'",
                                  cairn_registry_spell(registry, file));
    }
    const size_t size = site->folders.count * sizeof(const char*);
    const char** folders = cairn_allocate(allocator, size);
    if (folders == NULL) {
        cairn_report_error(report, (cairn_place){0}, "out of memory");
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < site->folders.count; i++) {
        folders[i] = cairn_registry_spell(registry, site->folders.items[i]);
    }
    const cairn_status status = cairn_asset_load_path(allocator, cairn_registry_spell(registry, site->path),
                                                      folders, site->folders.count, asset, report);
    cairn_free(allocator, (void*)folders, size);
    return status;
}

void cairn_asset_free(cairn_asset* asset)
{
    cairn_arena_free(&asset->arena);
    *asset = (cairn_asset){0};
}

uint32_t cairn_asset_find_bone(const cairn_asset* asset, cairn_name name)
{
    for (uint32_t i = 0; i < asset->bone_count; i++) {
        if (cairn_name_equals(cairn_name_of(asset->bones[i].name), name)) {
            return i;
        }
    }
    return CAIRN_ASSET_NONE;
}

uint32_t cairn_asset_find_clip(const cairn_asset* asset, cairn_name name)
{
    for (uint32_t i = 0; i < asset->clip_count; i++) {
        if (cairn_name_equals(cairn_name_of(asset->clips[i].name), name)) {
            return i;
        }
    }
    return CAIRN_ASSET_NONE;
}

bool cairn_asset_bone_is_under(const cairn_asset* asset, uint32_t bone, uint32_t ancestor)
{
    while (bone != CAIRN_ASSET_NONE && bone != ancestor) {
        bone = asset->bones[bone].parent;
    }
    return bone != CAIRN_ASSET_NONE;
}

cairn_asset_vertex cairn_asset_vertex_at_rest(const cairn_asset* asset, const cairn_asset_vertex* vertex)
{
    cairn_asset_matrix blend = {0};
    for (uint32_t i = 0; i < CAIRN_ASSET_WEIGHTS && vertex->weights[i] > 0; i++) {
        const cairn_asset_bind* bind = &asset->binds[vertex->binds[i]];
        const cairn_asset_matrix one = cairn_asset_multiply(&asset->bones[bind->bone].placed, &bind->inverse);
        for (uint32_t k = 0; k < 16; k++) {
            blend.at[k / 4][k % 4] += vertex->weights[i] * one.at[k / 4][k % 4];
        }
    }
    cairn_asset_vertex posed = *vertex;
    posed.position = cairn_asset_move_point(&blend, vertex->position);
    posed.normal = cairn_asset_move_normal(&blend, vertex->normal);
    return posed;
}
