#include "render/sculpture.h"

#include "render/import.h"

#include <cairn/content/files.h>

#include <sys/stat.h>

static const cairn_color placeholder_color = {255, 0, 200, 255};
static const cairn_vec3 placeholder_size = {0.5F, 1.0F, 0.5F};
static const float placeholder_glow = 0.5F;

// In play, no fault of a file is worse than a warning.
static cairn_status load(cairn_allocator allocator, const cairn_registry* registry, cairn_name file,
                         cairn_asset* asset, cairn_report* report)
{
    cairn_report faults = {.allocator = allocator};
    const cairn_status status = cairn_asset_load(allocator, registry, file, asset, &faults);
    for (uint32_t i = 0; i < faults.count; i++) {
        const cairn_message* fault = &faults.messages[i];
        if (status == CAIRN_OK) {
            cairn_report_add(report, CAIRN_WARNING, fault->place, "%s", fault->text);
        } else if (fault->severity == CAIRN_ERROR) {
            cairn_report_add(report, CAIRN_WARNING, fault->place, "%s; drawing a placeholder", fault->text);
            break;
        }
    }
    cairn_report_free(&faults);
    return status;
}

static bool add_placeholder(cairn_allocator allocator, const cairn_model* model,
                            cairn_model_part_map_entry part, cairn_mesh* mesh)
{
    part.value.file = (cairn_name){0};
    part.value.color = placeholder_color;
    part.value.glow = placeholder_glow;
    const cairn_model alone = {.parts = {&part, 1, 1}, .joints = model->joints};
    return cairn_mesh_build(allocator, &alone, mesh);
}

static bool add_own_file(cairn_allocator allocator, const cairn_registry* registry, const cairn_model* model,
                         cairn_sculpture* sculpture, cairn_report* report)
{
    cairn_asset asset = {0};
    const cairn_status status = load(allocator, registry, model->file, &asset, report);
    if (status != CAIRN_OK) {
        cairn_model_part_map_entry box = {0};
        cairn_value_reset(CAIRN_TYPE(cairn_model_part), &box.value);
        box.value.size = placeholder_size;
        sculpture->is_placeholder = true;
        return status != CAIRN_OUT_OF_MEMORY && add_placeholder(allocator, model, box, &sculpture->mesh);
    }
    const bool added = cairn_import_model(allocator, model, &asset, &sculpture->mesh) &&
                       cairn_skeleton_from_asset(allocator, &asset, &sculpture->skeleton);
    cairn_asset_free(&asset);
    return added;
}

static bool add_file_part(cairn_allocator allocator, const cairn_registry* registry, const cairn_model* model,
                          const cairn_model_part_map_entry* part, cairn_mesh* mesh, cairn_report* report)
{
    cairn_asset asset = {0};
    const cairn_status status = load(allocator, registry, part->value.file, &asset, report);
    if (status != CAIRN_OK) {
        return status != CAIRN_OUT_OF_MEMORY && add_placeholder(allocator, model, *part, mesh);
    }
    const bool added = cairn_import_part(allocator, model, part, &asset, mesh);
    cairn_asset_free(&asset);
    return added;
}

bool cairn_sculpture_build(cairn_allocator allocator, const cairn_registry* registry,
                           const cairn_model* model, cairn_sculpture* sculpture, cairn_report* report)
{
    bool built =
        cairn_mesh_build(allocator, model, &sculpture->mesh) &&
        (cairn_name_is_empty(model->file) ? cairn_skeleton_from_joints(allocator, model, &sculpture->skeleton)
                                          : add_own_file(allocator, registry, model, sculpture, report));
    for (uint32_t i = 0; i < model->parts.count && built; i++) {
        const cairn_model_part_map_entry* part = &model->parts.items[i];
        built = cairn_name_is_empty(part->value.file) ||
                add_file_part(allocator, registry, model, part, &sculpture->mesh, report);
    }
    return built;
}

static uint64_t stamp_file(const cairn_registry* registry, cairn_name file, uint64_t hash)
{
    const cairn_file_site* site =
        cairn_name_is_empty(file) ? NULL : cairn_registry_find(registry, CAIRN_TYPE(cairn_file_site), file);
    const char* path = site != NULL ? cairn_names_find(cairn_registry_names(registry), site->path) : NULL;
    struct stat facts;
    if (path == NULL || stat(path, &facts) != 0) {
        return hash;
    }
    return cairn_mix(cairn_mix(cairn_mix(hash, (uint64_t)facts.st_size), (uint64_t)facts.st_mtime),
                     facts.st_ino);
}

uint64_t cairn_sculpture_fingerprint(const cairn_registry* registry, const cairn_model* model)
{
    uint64_t hash = stamp_file(registry, model->file, cairn_value_hash(CAIRN_TYPE(cairn_model), model, 0));
    for (uint32_t i = 0; i < model->parts.count; i++) {
        hash = stamp_file(registry, model->parts.items[i].value.file, hash);
    }
    return hash;
}

void cairn_sculpture_free(cairn_allocator allocator, cairn_sculpture* sculpture)
{
    cairn_mesh_free(allocator, &sculpture->mesh);
    cairn_skeleton_free(&sculpture->skeleton);
}
