// Granting a whole preset, and finding out what has been granted.
#include "systems/effects/effects.h"

static const cairn_preset* find_preset(const cairn_self* self, cairn_name name)
{
    return cairn_registry_find_preset(cairn_world_registry(cairn_world_of(self)), name);
}

void cairn_grant_preset(cairn_self* self, cairn_entity entity, cairn_name preset, cairn_source source)
{
    const cairn_preset* found = find_preset(self, preset);
    for (uint32_t i = 0; found != NULL && i < found->system_count; i++) {
        cairn_grant(self, entity, cairn_name_of(found->systems[i].system->name), preset, source);
    }
}

// The preset covers grants that are still only requests. The entity's stack covers what the preset had
// before an update.
void cairn_revoke_preset(cairn_self* self, cairn_entity entity, cairn_name preset, cairn_source source)
{
    const cairn_preset* found = find_preset(self, preset);
    for (uint32_t i = 0; found != NULL && i < found->system_count; i++) {
        cairn_revoke(self, entity, cairn_name_of(found->systems[i].system->name), source);
    }
    for (const cairn_system_def* system = NULL;
         (system = cairn_world_next_instance(cairn_world_of(self), entity, system).system) != NULL;) {
        const cairn_name name = cairn_name_of(system->name);
        if (found == NULL || cairn_preset_find_system(found, name) == NULL) {
            cairn_revoke(self, entity, name, source);
        }
    }
}

cairn_condition cairn_own_condition(cairn_self* self, cairn_name effect)
{
    cairn_conditions_query all = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_conditions_query, &all);
    cairn_condition found = {0};
    for (uint32_t i = 0; i < all.conditions.count; i++) {
        found = cairn_name_equals(all.conditions.items[i].effect, effect) ? all.conditions.items[i] : found;
    }
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_conditions_query), &all);
    return found;
}

bool cairn_has_any_effect(cairn_self* self, const cairn_name_list* effects)
{
    for (uint32_t i = 0; i < effects->count; i++) {
        if (!cairn_name_is_empty(cairn_own_condition(self, effects->items[i]).effect)) {
            return true;
        }
    }
    return false;
}
