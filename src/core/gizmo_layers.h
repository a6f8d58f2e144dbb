// The names that a gizmo's layer may have: those that were added, and those of the systems.
#ifndef CAIRN_SRC_CORE_GIZMO_LAYERS_H
#define CAIRN_SRC_CORE_GIZMO_LAYERS_H

#include "base/suggest.h"

#include <cairn/base/gizmo.h>
#include <cairn/core/registry.h>

CAIRN_INLINE bool cairn_is_gizmo_layer(const cairn_registry* registry, cairn_name name)
{
    return cairn_registry_find(registry, CAIRN_TYPE(cairn_gizmo_layer), name) != NULL ||
           cairn_registry_find_system(registry, name) != NULL;
}

/// Offers each of them.
CAIRN_INLINE void cairn_suggest_gizmo_layer(const cairn_registry* registry, cairn_suggestion* suggestion)
{
    uint32_t count = 0;
    const cairn_named_value* added =
        cairn_registry_definitions(registry, CAIRN_TYPE(cairn_gizmo_layer), &count);
    for (uint32_t i = 0; i < count; i++) {
        cairn_suggestion_offer(suggestion, added[i].text);
    }
    for (uint32_t i = 0; cairn_registry_system_at(registry, i) != NULL; i++) {
        cairn_suggestion_offer(suggestion, cairn_registry_system_at(registry, i)->name);
    }
}

#endif
