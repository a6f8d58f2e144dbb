#include "core/tools.h"

#include "core/commit.h"

void cairn_world_set_stopwatch(cairn_world* world, cairn_stopwatch* stopwatch)
{
    CAIRN_ASSERT(!world->busy && "the stopwatch is set between frames");
    world->stopwatch = stopwatch;
}

cairn_grant_view cairn_world_grant_at(const cairn_world* world, cairn_entity entity, cairn_name system,
                                      uint32_t index)
{
    const cairn_instance instance = cairn_world_instance(world, entity, system);
    if (index >= instance.grant_count) {
        return (cairn_grant_view){0};
    }
    const cairn_ties* ties = cairn_ties_at(world, entity.index);
    for (uint32_t i = 0; ties != NULL && i < ties->grants.count; i++) {
        const cairn_grant_record* grant = &ties->grants.items[i];
        if (grant->system->def == instance.system && index-- == 0) {
            const cairn_name preset =
                grant->settings != NULL ? cairn_settings_around(grant->settings)->preset : (cairn_name){0};
            return (cairn_grant_view){grant->source, preset, grant->cause};
        }
    }
    return (cairn_grant_view){.preset = instance.preset, .cause = instance.cause};
}

// One system's cache may hold what another answered, as an obstacle's does of a door.
static void run_cache_hooks(cairn_world* world, uint32_t entity, cairn_hook_kind kind)
{
    world->busy = true;
    for (uint32_t rank = 0; rank < world->system_count; rank++) {
        if (cairn_mask_has(cairn_record_at(world, entity)->live, rank)) {
            cairn_run_hook(world, &world->stores[rank], entity, kind, (cairn_event_id){0});
        }
    }
    world->busy = false;
}

bool cairn_world_replace_state(cairn_world* world, cairn_entity entity, cairn_name system, const void* state)
{
    CAIRN_ASSERT(!world->busy && "state is replaced between frames");
    const cairn_instance instance = cairn_world_instance(world, entity, system);
    const cairn_type* type = instance.state != NULL ? instance.system->state : NULL;
    void* copy = type != NULL ? cairn_allocate(world->heap, type->size) : NULL;
    if (copy == NULL) {
        return false;
    }
    const bool is_copied = cairn_value_copy(world->heap, type, copy, state);
    if (is_copied) {
        run_cache_hooks(world, entity.index, CAIRN_HOOK_LEAVE);
        cairn_value_free(world->heap, type, instance.state);
        memcpy(instance.state, copy, type->size);
        run_cache_hooks(world, entity.index, CAIRN_HOOK_ENTER);
    } else {
        cairn_value_free(world->heap, type, copy);
    }
    cairn_free(world->heap, copy, type->size);
    return is_copied;
}

bool cairn_world_replace_settings(cairn_world* world, cairn_entity entity, cairn_name system,
                                  const void* settings)
{
    CAIRN_ASSERT(!world->busy && "settings are replaced between frames");
    const cairn_instance instance = cairn_world_instance(world, entity, system);
    world->own_settings.allocator = world->allocator;
    const void* copy =
        instance.settings != NULL
            ? cairn_keep_settings(&world->own_settings, instance.system->settings, settings, instance.preset)
            : NULL;
    if (copy == NULL) {
        return false;
    }
    const cairn_system_type* type = cairn_find_system_type(world->registry, system);
    cairn_store* store = &world->stores[type->listing.rank];
    cairn_grant_record* oldest = cairn_oldest_grant(world, entity.index, type);
    run_cache_hooks(world, entity.index, CAIRN_HOOK_LEAVE);
    cairn_store_set_settings(store, *cairn_store_row(store, entity.index), copy);
    if (oldest != NULL) {
        oldest->settings = copy;
    }
    run_cache_hooks(world, entity.index, CAIRN_HOOK_ENTER);
    return true;
}
