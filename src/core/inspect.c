// Questions about a world that change nothing.
#include "core/commit.h"
#include "core/events.h"
#include "core/slots.h"

bool cairn_world_is_alive(const cairn_world* world, cairn_entity entity)
{
    return cairn_living(world, entity) != NULL;
}

bool cairn_world_is_stowed(const cairn_world* world, cairn_entity entity)
{
    return cairn_living(world, entity) != NULL && cairn_is_stowed(world, entity.index);
}

uint32_t cairn_world_entity_count(const cairn_world* world)
{
    return world->records.count - 1 - world->free_indices.count;
}

cairn_entity cairn_world_next_entity(const cairn_world* world, cairn_entity after)
{
    for (uint64_t index = (uint64_t)after.index + 1; index < world->records.count; index++) {
        if ((cairn_record_at(world, (uint32_t)index)->flags & CAIRN_ALIVE) != 0) {
            return cairn_handle_at(world, (uint32_t)index);
        }
    }
    return (cairn_entity){0};
}

cairn_name cairn_world_preset_of(const cairn_world* world, cairn_entity entity)
{
    const cairn_preset_record* preset =
        cairn_living(world, entity) != NULL ? world->details.items[entity.index].preset : NULL;
    return preset != NULL ? preset->name : (cairn_name){0};
}

static const cairn_ties* ties_of(const cairn_world* world, cairn_entity entity)
{
    return cairn_living(world, entity) != NULL ? cairn_ties_at(world, entity.index) : NULL;
}

cairn_entity cairn_world_holder_of(const cairn_world* world, cairn_entity item)
{
    const cairn_ties* ties = ties_of(world, item);
    return cairn_handle_at(world, ties != NULL ? ties->holder : 0);
}

cairn_name cairn_world_slot_of(const cairn_world* world, cairn_entity item)
{
    const cairn_ties* ties = ties_of(world, item);
    return ties != NULL && ties->slot != NULL ? ties->slot->name : (cairn_name){0};
}

cairn_entity cairn_world_next_item(const cairn_world* world, cairn_entity holder, cairn_entity after)
{
    uint32_t next = 0;
    if (ties_of(world, holder) != NULL && cairn_entity_is_null(after)) {
        next = cairn_first_item(world, holder.index);
    } else if (!cairn_entity_is_null(holder) &&
               cairn_entity_equals(cairn_world_holder_of(world, after), holder)) {
        next = cairn_next_item(world, after.index);
    }
    return cairn_handle_at(world, next);
}

// The store of a system that a living entity has, or null.
static const cairn_store* store_of(const cairn_world* world, cairn_entity entity, cairn_name system)
{
    const cairn_system_type* type = cairn_find_system_type(world->registry, system);
    const bool has =
        type != NULL && cairn_living(world, entity) != NULL && cairn_has_system(world, entity.index, type);
    return has ? &world->stores[type->listing.rank] : NULL;
}

static cairn_instance describe(const cairn_world* world, const cairn_store* store, uint32_t entity)
{
    const cairn_system_type* system = store->system;
    const uint32_t row = *cairn_store_row(store, entity);
    const cairn_mute_record* mute = cairn_find_mute(world, entity, system);
    const cairn_grant_record* oldest = cairn_oldest_grant(world, entity, system);
    cairn_instance instance = {
        .system = system->def,
        .settings = cairn_store_settings(store, row),
        .state = system->def->state != NULL ? cairn_store_state(store, row) : NULL,
        .grant_count = oldest != NULL ? 0 : 1,
        .mute_count = mute != NULL ? mute->count : 0,
        .cause = oldest != NULL ? oldest->cause : world->details.items[entity].cause,
    };
    if (instance.settings != NULL) {
        instance.preset = cairn_settings_around(instance.settings)->preset;
    }
    const cairn_ties* ties = cairn_ties_at(world, entity);
    for (uint32_t i = 0; ties != NULL && i < ties->grants.count; i++) {
        instance.grant_count += ties->grants.items[i].system == system ? 1 : 0;
    }
    return instance;
}

cairn_instance cairn_world_instance(const cairn_world* world, cairn_entity entity, cairn_name system)
{
    const cairn_store* store = store_of(world, entity, system);
    return store != NULL ? describe(world, store, entity.index) : (cairn_instance){0};
}

cairn_instance cairn_world_next_instance(const cairn_world* world, cairn_entity entity,
                                         const cairn_system_def* after)
{
    const cairn_system_type* last = cairn_table_get_pointer(&world->registry->by_def, (uintptr_t)after);
    const uint32_t end = cairn_living(world, entity) != NULL ? world->system_count : 0;
    for (uint32_t rank = last != NULL ? last->listing.rank + 1 : 0; rank < end; rank++) {
        if (cairn_has_system(world, entity.index, world->stores[rank].system)) {
            return describe(world, &world->stores[rank], entity.index);
        }
    }
    return (cairn_instance){0};
}

bool cairn_world_has_system(const cairn_world* world, cairn_entity entity, cairn_name system)
{
    return store_of(world, entity, system) != NULL;
}

void* cairn_world_state(const cairn_world* world, cairn_entity entity, cairn_name system)
{
    const cairn_store* store = store_of(world, entity, system);
    return store != NULL && store->system->def->state != NULL
               ? cairn_store_state(store, *cairn_store_row(store, entity.index))
               : NULL;
}

uint32_t cairn_world_instances(const cairn_world* world, cairn_name system, cairn_entity* entities,
                               uint32_t capacity)
{
    const cairn_system_type* type = cairn_find_system_type(world->registry, system);
    if (type == NULL) {
        return 0;
    }
    const cairn_store* store = &world->stores[type->listing.rank];
    for (uint32_t row = 0; row < store->live_count && row < capacity; row++) {
        entities[row] = cairn_handle_at(world, store->columns.entities[row]);
    }
    return store->live_count;
}

// An envelope names its target by index alone. If that index has been freed since the event was routed, even
// if it is in use again, the target is gone.
static cairn_entity target_of(const cairn_world* world, const cairn_envelope* envelope)
{
    const bool is_gone = world->details.items[envelope->target].freed_in_frame == (uint32_t)world->frame;
    return cairn_handle_at(world, is_gone ? 0 : envelope->target);
}

bool cairn_world_next_event(const cairn_world* world, const cairn_event_def* event,
                            cairn_event_cursor* cursor)
{
    for (; cursor->private_run < world->event_runs.count; cursor->private_run++, cursor->private_index = 0) {
        const cairn_event_run* run = &world->event_runs.items[cursor->private_run];
        while (run->event->def == event && cursor->private_index < run->count) {
            const cairn_envelope* envelope =
                cairn_envelope_at(world->events.items, run, cursor->private_index++);
            if ((envelope->serial & CAIRN_CANCELLED_BIT) == 0) {
                cursor->fields = envelope + 1;
                cursor->target = target_of(world, envelope);
                cursor->id = cairn_id_of_serial(world, envelope->serial);
                return true;
            }
        }
    }
    return false;
}
