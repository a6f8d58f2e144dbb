#include "gltf/check.h"

#include "base/value.h"
#include "content/tools.h"
#include "gltf/asset.h"
#include "gltf/choices.h"
#include "systems/looks/parts.h"

#include <cairn/content/files.h>
#include <cairn/systems/looks.h>
#include <cairn/systems/rigs.h>

#include <string.h>

typedef struct inspection {
    cairn_allocator allocator;
    const cairn_content* content;
    const cairn_registry* registry;
    cairn_report* report;
    cairn_status status;
    // The file in hand.
    cairn_name file;
    const char* path;
    cairn_place named_at;
    cairn_asset asset;
} inspection;

static bool was_told(const cairn_report* report, cairn_place place, const char* text)
{
    for (uint32_t i = 0; report != NULL && i < report->count; i++) {
        const cairn_message* told = &report->messages[i];
        if (told->place.line == place.line && told->place.column == place.column &&
            told->place.file != NULL && strcmp(told->place.file, place.file) == 0 &&
            strcmp(told->text, text) == 0) {
            return true;
        }
    }
    return false;
}

// Frees the text. A fault that many definitions inherit is told once.
static void blame(inspection* look, cairn_place place, cairn_text* text)
{
    if (text->failed) {
        look->status = CAIRN_OUT_OF_MEMORY;
    } else if (!was_told(look->report, place, text->bytes)) {
        const cairn_status status = cairn_report_error(look->report, place, "%s", text->bytes);
        look->status = look->status == CAIRN_OK ? status : look->status;
    }
    cairn_text_free(text);
}

typedef enum sought {
    BONE,
    CLIP,
} sought;

// `name` points into the definition's value.
static void require(inspection* look, const cairn_definition* definition, const cairn_name* name, sought what)
{
    const cairn_asset* asset = &look->asset;
    const uint32_t found =
        what == BONE ? cairn_asset_find_bone(asset, *name) : cairn_asset_find_clip(asset, *name);
    if (found != CAIRN_ASSET_NONE || cairn_name_is_empty(*name)) {
        return;
    }
    const uint32_t count = what == BONE ? asset->bone_count : asset->clip_count;
    const size_t size = (count + 1) * sizeof(const char*);
    const char** names = cairn_allocate(look->allocator, size);
    const char* typed = cairn_registry_spell(look->registry, *name);
    cairn_text text = {.allocator = look->allocator, .failed = names == NULL};
    cairn_text_format(&text, "'%s' has no %s '%.80s'", look->path, what == BONE ? "bone" : "clip", typed);
    for (uint32_t i = 0; names != NULL && i < count; i++) {
        names[i] = what == BONE ? asset->bones[i].name : asset->clips[i].name;
    }
    cairn_add_choices(&text, typed, "It", names, names != NULL ? count : 0);
    cairn_free(look->allocator, (void*)names, size);
    const cairn_origin* origin = cairn_definition_origin(definition, CAIRN_TYPE(cairn_name), name);
    blame(look, origin != NULL ? origin->place : definition->place, &text);
}

static bool is_usable(const cairn_definition* definition)
{
    return definition != NULL && definition->value != NULL && !definition->is_abstract;
}

static void check_rig(inspection* look, const char* id)
{
    const cairn_definition* definition = cairn_content_find(look->content, "rigs", id);
    if (!is_usable(definition)) {
        return;
    }
    const cairn_rig* rig = definition->value;
    require(look, definition, &rig->upper_body, BONE);
    for (uint32_t i = 0; i < rig->sockets.count; i++) {
        require(look, definition, &rig->sockets.items[i].value.bone, BONE);
    }
    for (uint32_t i = 0; i < rig->moves.count; i++) {
        require(look, definition, &rig->moves.items[i].value, CLIP);
    }
}

// The setting that names one of a kind of content; empty if there is none.
static cairn_name setting_for(const cairn_preset_system* entry, const char* kind)
{
    const cairn_type* type = entry->system->settings;
    for (uint32_t i = 0; type != NULL && i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        if (field->type->form == CAIRN_FORM_NAME && field->refers_to != NULL &&
            strcmp(field->refers_to, kind) == 0) {
            return *(const cairn_name*)cairn_field_in(field, entry->settings);
        }
    }
    return (cairn_name){0};
}

// `hide` may name a node of any of a model's files, and only one file is open at a time.
static bool has_no_other_file(const cairn_model* model, cairn_name file)
{
    bool has_it = false;
    for (uint32_t i = 0; i <= model->parts.count; i++) {
        const cairn_name named = i < model->parts.count ? model->parts.items[i].value.file : model->file;
        if (!cairn_name_is_empty(named) && !cairn_name_equals(named, file)) {
            return false;
        }
        has_it = has_it || !cairn_name_is_empty(named);
    }
    return has_it;
}

// A model meets the rig that shares its id, and each that a preset pairs it with.
static void check_model(inspection* look, const cairn_definition* definition)
{
    const cairn_model* model = definition->value;
    for (uint32_t i = 0; i < model->hide.count && has_no_other_file(model, look->file); i++) {
        require(look, definition, &model->hide.items[i], BONE);
    }
    if (!cairn_name_equals(model->file, look->file)) {
        return;
    }
    check_rig(look, definition->id);
    const cairn_name id = cairn_name_of(definition->id);
    const cairn_preset* preset = NULL;
    for (uint32_t i = 0; (preset = cairn_registry_preset_at(look->registry, i)) != NULL; i++) {
        for (uint32_t k = 0; k < preset->system_count; k++) {
            if (cairn_name_equals(setting_for(&preset->systems[k], "models"), id)) {
                check_rig(look,
                          cairn_registry_spell(look->registry, setting_for(&preset->systems[k], "rigs")));
            }
        }
    }
}

// The registry also has the models that kits derive.
static void check_copies(inspection* look)
{
    uint64_t triangles = 0;
    for (uint32_t i = 0; i < look->asset.mesh_count; i++) {
        triangles += look->asset.meshes[i].index_count / 3;
    }
    uint32_t count = 0;
    const cairn_named_value* models =
        cairn_registry_definitions(look->registry, CAIRN_TYPE(cairn_model), &count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_model_part_map* parts = &((const cairn_model*)models[i].value)->parts;
        uint64_t total = 0;
        for (uint32_t k = 0; k < parts->count; k++) {
            const cairn_model_part* part = &parts->items[k].value;
            if (cairn_name_equals(part->file, look->file)) {
                total += triangles * cairn_part_copy_count(part) * (part->mirror ? 2 : 1);
            }
        }
        if (total > CAIRN_MAX_ASSET_TRIANGLES) {
            cairn_text text = {.allocator = look->allocator};
            cairn_text_format(
                &text, "the copies of '%s' in the model '%s' come to %llu triangles, and the limit is %u",
                look->path, models[i].text, (unsigned long long)total, CAIRN_MAX_ASSET_TRIANGLES);
            blame(look, look->named_at, &text);
        }
    }
}

static void check_file(inspection* look)
{
    cairn_report faults = {.allocator = look->allocator};
    const cairn_status status =
        cairn_asset_load(look->allocator, look->registry, look->file, &look->asset, &faults);
    // What play would only warn of, such as a missing texture, is an error here too.
    for (uint32_t i = 0; i < faults.count; i++) {
        cairn_text text = {.allocator = look->allocator};
        cairn_text_format(&text, "'%s': %s", look->path, faults.messages[i].text);
        blame(look, look->named_at, &text);
    }
    if (status == CAIRN_OUT_OF_MEMORY || faults.count < faults.error_count + faults.warning_count) {
        look->status = CAIRN_OUT_OF_MEMORY;
    }
    cairn_report_free(&faults);
    const cairn_definition* model = NULL;
    for (uint32_t i = 0;
         status == CAIRN_OK && (model = cairn_content_definition_at(look->content, "models", i)) != NULL;
         i++) {
        if (is_usable(model)) {
            check_model(look, model);
        }
    }
    check_copies(look);
    cairn_asset_free(&look->asset);
}

// Such as a sound's or a font's.
static bool is_of_another_kind(const cairn_content* content, cairn_name file)
{
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 1; (kind = cairn_content_kind_at(content, i)) != NULL; i++) {
        const cairn_field* field = cairn_type_find_field(kind->type, "file");
        if (kind->type == CAIRN_TYPE(cairn_model) || field == NULL || field->type != CAIRN_TYPE(cairn_name)) {
            continue;
        }
        const cairn_definition* other = NULL;
        for (uint32_t k = 0; (other = cairn_content_definition_at(content, kind->key, k)) != NULL; k++) {
            if (other->value != NULL &&
                cairn_value_equals(field->type, cairn_field_in(field, other->value), &file)) {
                return true;
            }
        }
    }
    return false;
}

cairn_status cairn_gltf_check_content(cairn_allocator allocator, const cairn_content* content,
                                      cairn_report* report)
{
    inspection look = {
        .allocator = allocator,
        .content = content,
        .registry = cairn_content_registry(content),
        .report = report,
    };
    uint32_t count = 0;
    const cairn_named_value* files =
        cairn_registry_definitions(look.registry, CAIRN_TYPE(cairn_file_site), &count);
    for (uint32_t i = 0; i < count && look.status != CAIRN_OUT_OF_MEMORY; i++) {
        const cairn_file_site* site = files[i].value;
        look.file = files[i].name;
        look.path = cairn_registry_spell(look.registry, site->path);
        look.named_at =
            (cairn_place){cairn_registry_spell(look.registry, site->named_in), site->line, site->column};
        if (!is_of_another_kind(content, look.file)) {
            check_file(&look);
        }
    }
    return look.status;
}
