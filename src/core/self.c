// What a running instance can find out, and the few things it can do that are neither events nor requests.
#include "base/value.h"
#include "core/events.h"

#include <stdio.h>
#include <stdlib.h>

#define DRAW_BITS 22U

cairn_entity cairn_entity_of(const cairn_self* self)
{
    return cairn_handle_at(self->private_call->world, self->private_entity);
}

cairn_world* cairn_world_of(const cairn_self* self)
{
    return self->private_call->world;
}

void* cairn_system_context(const cairn_self* self)
{
    return self->private_call->system != NULL ? self->private_call->system->def->context : NULL;
}

void cairn_cancel(cairn_self* self, const char* reason)
{
    CAIRN_ASSERT(self->private_envelope != NULL && "only a handler can cancel");
    const cairn_call* call = self->private_call;
    cairn_world* world = call->world;
    if (cairn_is_closed_to(call->event, call->system)) {
        cairn_note_fault(world, CAIRN_FAULT_CLOSED_EVENT, call->system, call->event->listing.name.hash + 1,
                         "tried to cancel '%s', which is read-only from order %d", call->event->def->name,
                         call->event->def->closes);
        return;
    }
    self->private_envelope->serial |= CAIRN_CANCELLED_BIT;
    if (call->kind != CAIRN_CALL_FRAME) {
        return;
    }
    world->cancelled_types |= cairn_bit_of_event(call->event);
    if (cairn_is_tracing(world)) {
        (void)snprintf(world->cancel_reason, sizeof world->cancel_reason, "%s", reason != NULL ? reason : "");
    }
}

cairn_entity cairn_event_target(const cairn_self* self)
{
    const uint32_t own = self->private_envelope != NULL ? self->private_entity : 0;
    return cairn_handle_at(self->private_call->world,
                           self->private_call->holder != 0 ? self->private_call->holder : own);
}

cairn_event_id cairn_current_event(const cairn_self* self)
{
    return cairn_event_behind(self);
}

static int compare_serials(const void* a, const void* b)
{
    const uint32_t first = ((const cairn_effect*)a)->serial;
    const uint32_t second = ((const cairn_effect*)b)->serial;
    return (first > second ? 1 : 0) - (first < second ? 1 : 0);
}

cairn_event_id cairn_current_cause(const cairn_self* self)
{
    const cairn_world* world = self->private_call->world;
    const uint32_t serial = cairn_cause_of(self);
    if (serial != 0 && serial <= world->released_causes.count) {
        return world->released_causes.items[serial - 1];
    }
    const cairn_effect* effect = world->effects.count == 0
                                     ? NULL
                                     : bsearch(&(cairn_effect){.serial = serial}, world->effects.items,
                                               world->effects.count, sizeof *effect, compare_serials);
    return cairn_id_of_serial(world, effect != NULL ? effect->cause : 0);
}

bool cairn_is_asked(const cairn_self* self)
{
    return self->private_call->kind == CAIRN_CALL_ASK;
}

// Within a frame an instance may be called many times, so its count of draws is kept with its entity. Systems
// take their turns one after another, so one count serves them all.
static uint64_t count_draw(cairn_self* self)
{
    const cairn_call* call = self->private_call;
    if (call->system == NULL || (call->kind != CAIRN_CALL_FRAME && call->kind != CAIRN_CALL_PARALLEL)) {
        return self->private_draws++;
    }
    const uint64_t turn = (call->world->frame * CAIRN_MAX_SYSTEMS + call->system->listing.rank) << DRAW_BITS;
    uint64_t* draws = &call->world->details.items[self->private_entity].draws;
    const uint64_t count = (*draws ^ turn) >> DRAW_BITS == 0 ? *draws ^ turn : 0;
    *draws = turn | ((count + 1) & ((1U << DRAW_BITS) - 1));
    return count;
}

cairn_random cairn_draw(cairn_self* self)
{
    const cairn_call* call = self->private_call;
    uint64_t key = cairn_mix(cairn_scramble(call->world->seed), call->world->frame);
    key = cairn_mix(key, call->system != NULL ? call->system->listing.name.hash : 0);
    key = cairn_mix(key, cairn_entity_key(cairn_entity_of(self)));
    key = cairn_mix(key, call->salt);
    return (cairn_random){cairn_mix(key, count_draw(self))};
}

cairn_allocator cairn_heap(const cairn_self* self)
{
    return self->private_call->world->heap;
}

bool cairn_grow_list(cairn_self* self, void* list, size_t item_size)
{
    const cairn_call* call = self->private_call;
    const cairn_list held = cairn_list_read(list);
    CAIRN_ASSERT(held.count <= held.capacity && "only a list that owns its items can grow");
    if (held.count < held.capacity ||
        cairn_array_grow(call->world->heap, list, item_size, (uint64_t)held.count + 1)) {
        return true;
    }
    cairn_note_no_memory(call->world, call->system);
    return false;
}

void* cairn_resource(const cairn_self* self, const cairn_resource_def* resource)
{
    const cairn_world* world = self->private_call->world;
    const cairn_resource_type* type = cairn_table_get_pointer(&world->registry->by_def, (uintptr_t)resource);
    CAIRN_ASSERT(type != NULL && "a resource must be registered");
    return world->resources[type->listing.rank];
}

const void* cairn_find_definition(const cairn_self* self, const cairn_type* type, cairn_name name)
{
    return cairn_registry_find(self->private_call->world->registry, type, name);
}
