// What worlds are made from: types of event, system and resource; presets; and other definitions.
//
// Add every type before making a world. Presets and definitions can be added at any time between frames.
//
// Threads: any number of worlds, on any threads, can share a registry that is no longer being added to.
#ifndef CAIRN_CORE_REGISTRY_H
#define CAIRN_CORE_REGISTRY_H

#include <cairn/core/system.h>

#define CAIRN_MAX_SYSTEMS 1024U

typedef struct cairn_registry cairn_registry;

typedef struct cairn_registry_def {
    cairn_allocator allocator;
} cairn_registry_def;

/// The caller owns the registry. `def` may be null. Returns null when out of memory.
CAIRN_API CAIRN_MUST_USE cairn_registry* cairn_registry_create(const cairn_registry_def* def);

/// Destroy its worlds first. Null is ignored.
CAIRN_API void cairn_registry_destroy(cairn_registry* registry);

/// The text of every name that it has met. It belongs to the registry, and others may add to it.
CAIRN_API cairn_names* cairn_registry_names(const cairn_registry* registry);

/// The text of a name, or "" if the registry has not met it. It lives as long as the registry.
CAIRN_API const char* cairn_registry_spell(const cairn_registry* registry, cairn_name name);

// Types. The defs are not copied, and must outlive the registry. Adding the same def again does nothing. A
// second def of the same name, or a malformed one, is reported as CAIRN_BAD_INPUT.

/// Adds a system, and the event types that it handles or relays.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_registry_add_system(cairn_registry* registry,
                                                                const cairn_system_def* system,
                                                                cairn_report* report);
CAIRN_API CAIRN_MUST_USE cairn_status cairn_registry_add_event(cairn_registry* registry,
                                                               const cairn_event_def* event,
                                                               cairn_report* report);
CAIRN_API CAIRN_MUST_USE cairn_status cairn_registry_add_resource(cairn_registry* registry,
                                                                  const cairn_resource_def* resource,
                                                                  cairn_report* report);

/// Systems are listed in the order they run; events and resources by name. An index past the end gives null.
CAIRN_API const cairn_system_def* cairn_registry_system_at(const cairn_registry* registry, uint32_t index);
CAIRN_API const cairn_event_def* cairn_registry_event_at(const cairn_registry* registry, uint32_t index);
CAIRN_API const cairn_resource_def* cairn_registry_resource_at(const cairn_registry* registry,
                                                               uint32_t index);

/// Null if there is none.
CAIRN_API const cairn_system_def* cairn_registry_find_system(const cairn_registry* registry, cairn_name name);
CAIRN_API const cairn_event_def* cairn_registry_find_event(const cairn_registry* registry, cairn_name name);
CAIRN_API const cairn_slot_def* cairn_registry_find_slot(const cairn_registry* registry, cairn_name name);

// Presets.

typedef struct cairn_preset_system {
    const cairn_system_def* system;
    const void* settings; ///< A whole value of the system's settings type, or null for the defaults.
} cairn_preset_system;

/// A list of systems with their settings.
typedef struct cairn_preset {
    const char* name;
    const cairn_preset_system* systems;
    uint32_t system_count;
} cairn_preset;

/// Copies a preset and its settings, and adds any of its systems that are new.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_registry_add_preset(cairn_registry* registry,
                                                                const cairn_preset* preset,
                                                                cairn_report* report);

/// The registry's own copy, or null. Its systems are in the order they run, with their settings filled in.
CAIRN_API const cairn_preset* cairn_registry_find_preset(const cairn_registry* registry, cairn_name name);

/// Presets in the order added. An index past the end gives null.
CAIRN_API const cairn_preset* cairn_registry_preset_at(const cairn_registry* registry, uint32_t index);

/// The entry that a preset has for a system, or null.
CAIRN_API const cairn_preset_system* cairn_preset_find_system(const cairn_preset* preset, cairn_name system);

// Definitions: named, unchanging values of any reflected type, such as moves and models.

typedef struct cairn_named_value {
    cairn_name name;
    const char* text; ///< The name, spelt out.
    const void* value;
} cairn_named_value;

/// Copies a value. A name can be defined once for each type.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_registry_define(cairn_registry* registry, const cairn_type* type,
                                                            const char* name, const void* value,
                                                            cairn_report* report);

/// The registry's own copy, which never moves, or null.
CAIRN_API const void* cairn_registry_find(const cairn_registry* registry, const cairn_type* type,
                                          cairn_name name);

/// Every definition of a type, in the order added. The array is valid until the next is added.
CAIRN_API const cairn_named_value* cairn_registry_definitions(const cairn_registry* registry,
                                                              const cairn_type* type, uint32_t* count);

#endif
