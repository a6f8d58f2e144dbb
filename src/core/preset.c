// The registry's presets, and the settings that they share with their instances.
#include "core/registry.h"

static const cairn_place nowhere = {0};

const void* cairn_keep_settings(cairn_arena* arena, const cairn_type* type, const void* fields,
                                cairn_name preset)
{
    cairn_settings* settings = cairn_arena_allocate(arena, sizeof *settings + type->size);
    if (settings == NULL) {
        return NULL;
    }
    if (fields == NULL) {
        cairn_value_reset(type, settings->fields);
    } else if (!cairn_value_copy(cairn_arena_allocator(arena), type, settings->fields, fields)) {
        return NULL;
    }
    settings->preset = preset;
    settings->hash = cairn_value_hash(type, settings->fields, 0);
    return settings->fields;
}

const void* cairn_settings_for(const cairn_preset_record* preset, const cairn_system_type* system)
{
    for (uint32_t i = 0; preset != NULL && i < preset->preset.system_count; i++) {
        if (preset->types[i] == system) {
            return preset->preset.systems[i].settings;
        }
    }
    return system->default_settings;
}

// Adds one more entry to a record, in rank order. Later systems do not change the order of earlier ones.
static cairn_status insert_system(cairn_registry* registry, cairn_preset_record* record,
                                  cairn_preset_system* entries, cairn_preset_system entry,
                                  cairn_report* report)
{
    const cairn_status status = cairn_registry_add_system(registry, entry.system, report);
    if (status != CAIRN_OK) {
        return status;
    }
    const cairn_system_type* type = cairn_table_get_pointer(&registry->by_def, (uintptr_t)entry.system);
    if (entry.system->settings == NULL) {
        entry.settings = NULL;
    } else {
        entry.settings =
            cairn_keep_settings(&registry->arena, entry.system->settings, entry.settings, record->name);
        if (entry.settings == NULL) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    uint32_t at = record->preset.system_count++;
    for (; at > 0 && record->types[at - 1]->listing.rank >= type->listing.rank; at--) {
        if (record->types[at - 1] == type) {
            return cairn_report_error(report, nowhere, "the preset '%s' lists the system '%s' twice",
                                      record->preset.name, entry.system->name);
        }
        record->types[at] = record->types[at - 1];
        entries[at] = entries[at - 1];
    }
    record->types[at] = type;
    entries[at] = entry;
    return CAIRN_OK;
}

cairn_status cairn_registry_add_preset(cairn_registry* registry, const cairn_preset* preset,
                                       cairn_report* report)
{
    cairn_name name;
    cairn_status status = cairn_registry_keep_name(registry, "preset", preset->name, &name, report);
    if (status != CAIRN_OK) {
        return status;
    }
    if (cairn_find_preset_record(registry, name) != NULL) {
        return cairn_report_error(report, nowhere, "there are two presets named '%s'", preset->name);
    }
    cairn_arena* arena = &registry->arena;
    cairn_preset_record* record = cairn_arena_allocate(arena, sizeof *record);
    cairn_preset_system* entries = cairn_arena_allocate(arena, preset->system_count * sizeof *entries);
    const cairn_system_type** types = cairn_arena_allocate(arena, preset->system_count * sizeof(void*));
    if (record == NULL || entries == NULL || types == NULL ||
        !CAIRN_ARRAY_RESERVE(registry->allocator, &registry->presets, registry->presets.count + 1)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    *record = (cairn_preset_record){{cairn_names_find(registry->names, name), entries, 0}, name, types};
    for (uint32_t i = 0; i < preset->system_count; i++) {
        status = insert_system(registry, record, entries, preset->systems[i], report);
        if (status != CAIRN_OK) {
            return status;
        }
    }
    if (!cairn_table_set_pointer(registry->allocator, &registry->presets_by_name, name.hash, record)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    registry->presets.items[registry->presets.count++] = record;
    return CAIRN_OK;
}

const cairn_preset* cairn_registry_find_preset(const cairn_registry* registry, cairn_name name)
{
    const cairn_preset_record* record = cairn_find_preset_record(registry, name);
    return record != NULL ? &record->preset : NULL;
}

const cairn_preset* cairn_registry_preset_at(const cairn_registry* registry, uint32_t index)
{
    return index < registry->presets.count ? &registry->presets.items[index]->preset : NULL;
}

const cairn_preset_system* cairn_preset_find_system(const cairn_preset* preset, cairn_name system)
{
    for (uint32_t i = 0; i < preset->system_count; i++) {
        if (cairn_name_equals(cairn_name_of(preset->systems[i].system->name), system)) {
            return &preset->systems[i];
        }
    }
    return NULL;
}
