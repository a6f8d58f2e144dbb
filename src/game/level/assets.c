#include "game/level/assets.h"

#include "base/value.h"
#include "game/level/presets.h"
#include "systems/characters/table.h"
#include "systems/navigation/ground.h"

#include <cairn/systems/characters.h>
#include <cairn/systems/navigation.h>

enum {
    LONGEST_CHAIN = 64 // Of presets that name presets.
};

typedef enum asset_kind {
    ASSET_PRESET,
    ASSET_MODEL,
    ASSET_MESH,
    ASSET_TABLE,
} asset_kind;

static void note_preset(cairn_assets* assets, cairn_name name, uint32_t depth);
static void note_table(cairn_assets* assets, cairn_name name, uint32_t depth);

static bool is_new(cairn_assets* assets, cairn_name name, asset_kind kind)
{
    const uint64_t key = cairn_mix(name.hash, kind) | 1U;
    return !cairn_name_is_empty(name) && cairn_table_get(&assets->seen, key) == CAIRN_ABSENT &&
           cairn_table_set(assets->allocator, &assets->seen, key, 0);
}

static void note_name(cairn_assets* assets, const char* refers_to, cairn_name name, uint32_t depth)
{
    if (strcmp(refers_to, "presets") == 0) {
        note_preset(assets, name, depth + 1);
    } else if (strcmp(refers_to, "characters") == 0) {
        note_table(assets, name, depth + 1);
    } else if (strcmp(refers_to, "models") == 0 &&
               CAIRN_ARRAY_RESERVE(assets->allocator, &assets->models, assets->models.count + 1) &&
               is_new(assets, name, ASSET_MODEL)) {
        assets->models.items[assets->models.count++] = name;
    }
}

static void note_value(cairn_assets* assets, const cairn_type* type, const void* value, const char* refers_to,
                       uint32_t depth)
{
    if (type->form == CAIRN_FORM_NAME && refers_to != NULL) {
        note_name(assets, refers_to, *(const cairn_name*)value, depth);
    } else if (type->form == CAIRN_FORM_LIST || type->form == CAIRN_FORM_MAP) {
        const cairn_list list = cairn_list_read(value);
        for (uint32_t i = 0; i < list.count; i++) {
            note_value(assets, type->item, cairn_list_item(list, type->item->size, i), refers_to, depth);
        }
    }
    for (uint32_t i = 0; type->form == CAIRN_FORM_STRUCT && i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        note_value(assets, field->type, cairn_field_in(field, value),
                   field->refers_to != NULL ? field->refers_to : refers_to, depth);
    }
}

static void note_table(cairn_assets* assets, cairn_name name, uint32_t depth)
{
    const cairn_type* type = CAIRN_TYPE(cairn_character_table);
    const void* table =
        is_new(assets, name, ASSET_TABLE) ? cairn_registry_find(assets->registry, type, name) : NULL;
    if (table != NULL) {
        note_value(assets, type, table, NULL, depth);
    }
}

static void note_agent(cairn_assets* assets, cairn_name preset)
{
    const float own_radius = cairn_preset_collider_radius(assets->registry, preset);
    const float radius = cairn_world_navmesh_def(assets->allocator, own_radius).agent_radius;
    if (own_radius > 0 && cairn_preset_has(assets->registry, preset, "agent") &&
        CAIRN_ARRAY_RESERVE(assets->allocator, &assets->agent_radii, assets->agent_radii.count + 1) &&
        is_new(assets, (cairn_name){cairn_value_hash(CAIRN_TYPE(float), &radius, 0)}, ASSET_MESH)) {
        assets->agent_radii.items[assets->agent_radii.count++] = radius;
    }
}

static void note_preset(cairn_assets* assets, cairn_name name, uint32_t depth)
{
    const cairn_preset* preset = depth <= LONGEST_CHAIN && is_new(assets, name, ASSET_PRESET)
                                     ? cairn_registry_find_preset(assets->registry, name)
                                     : NULL;
    if (preset == NULL) {
        return;
    }
    note_agent(assets, name);
    for (uint32_t i = 0; i < preset->system_count; i++) {
        const cairn_preset_system* entry = &preset->systems[i];
        if (entry->system->settings != NULL) {
            note_value(assets, entry->system->settings, entry->settings, NULL, depth);
        }
    }
}

void cairn_note_assets(cairn_assets* assets, cairn_name preset)
{
    note_preset(assets, preset, 0);
}

void cairn_assets_free(cairn_assets* assets)
{
    CAIRN_ARRAY_FREE(assets->allocator, &assets->models);
    CAIRN_ARRAY_FREE(assets->allocator, &assets->agent_radii);
    cairn_table_free(assets->allocator, &assets->seen);
}
