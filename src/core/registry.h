// The registry's records. They lie in its arena, so pointers to them stay valid as it grows.
#ifndef CAIRN_SRC_CORE_REGISTRY_H
#define CAIRN_SRC_CORE_REGISTRY_H

#include "base/arena.h"
#include "base/array.h"
#include "base/pointer_table.h"

#include <cairn/core/registry.h>

#include <stdalign.h>

/// What types of event, system and resource have in common. It is the first member of each.
typedef struct cairn_listing {
    const char* text;
    cairn_name name;
    int32_t order;
    uint32_t rank; // Its place in its list, which is sorted by order and then by text.
} cairn_listing;

typedef struct cairn_catalog {
    CAIRN_ARRAY(cairn_listing*) ranked;
    cairn_table by_name;
} cairn_catalog;

typedef struct cairn_event_type {
    cairn_listing listing;
    const cairn_event_def* def;
    uint32_t stride;
    bool is_plain;
    bool is_looked_for; // A system finds it among the frame's events, so it is heard without a handler.
} cairn_event_type;

typedef struct cairn_system_type {
    cairn_listing listing;
    const cairn_system_def* def;
    const void* default_settings; // The `fields` of a cairn_settings; null if it has no settings.
    const void* initial_state;
    uint32_t state_size;
    bool state_is_plain;
} cairn_system_type;

typedef struct cairn_resource_type {
    cairn_listing listing;
    const cairn_resource_def* def;
} cairn_resource_type;

typedef struct cairn_slot_type {
    const cairn_slot_def* def;
    cairn_name name;
    const cairn_system_type* system;
} cairn_slot_type;

/// Instances point at `fields`.
typedef struct cairn_settings {
    cairn_name preset; // Empty for a system's defaults.
    uint64_t hash;
    alignas(max_align_t) uint8_t fields[];
} cairn_settings;

typedef struct cairn_preset_record {
    cairn_preset preset;
    cairn_name name;
    const cairn_system_type** types; // Beside `preset.systems`.
} cairn_preset_record;

struct cairn_registry {
    cairn_allocator allocator;
    cairn_arena arena;
    cairn_names* names;
    cairn_catalog systems;
    cairn_catalog events;
    cairn_catalog resources;
    cairn_table by_def; // From the address of a def to its record.
    cairn_table slots;
    CAIRN_ARRAY(cairn_preset_record*) presets;
    cairn_table presets_by_name;
    CAIRN_ARRAY(struct cairn_shelf*) shelves; // The definitions of each type.
    cairn_table shelves_by_type;
};

CAIRN_INLINE const cairn_system_type* cairn_find_system_type(const cairn_registry* registry, cairn_name name)
{
    return cairn_table_get_pointer(&registry->systems.by_name, name.hash);
}

CAIRN_INLINE const cairn_event_type* cairn_find_event_type(const cairn_registry* registry,
                                                           const cairn_event_def* def)
{
    return cairn_table_get_pointer(&registry->by_def, (uintptr_t)def);
}

CAIRN_INLINE const cairn_slot_type* cairn_find_slot_type(const cairn_registry* registry, cairn_name name)
{
    return cairn_table_get_pointer(&registry->slots, name.hash);
}

CAIRN_INLINE const cairn_preset_record* cairn_find_preset_record(const cairn_registry* registry,
                                                                 cairn_name name)
{
    return cairn_table_get_pointer(&registry->presets_by_name, name.hash);
}

CAIRN_INLINE const cairn_settings* cairn_settings_around(const void* fields)
{
    return (const cairn_settings*)(const void*)((const uint8_t*)fields - offsetof(cairn_settings, fields));
}

/// The settings that a preset, which may be null, has for a system; or else the system's defaults.
const void* cairn_settings_for(const cairn_preset_record* preset, const cairn_system_type* system);

/// Copies settings, or the defaults if `fields` is null, into an arena. Null when out of memory.
const void* cairn_keep_settings(cairn_arena* arena, const cairn_type* type, const void* fields,
                                cairn_name preset);

/// Adds the name of something being registered, which `noun` describes, and reports an empty or clashing one.
cairn_status cairn_registry_keep_name(cairn_registry* registry, const char* noun, const char* text,
                                      cairn_name* name, cairn_report* report);

void cairn_registry_free_shelves(cairn_registry* registry);

#endif
