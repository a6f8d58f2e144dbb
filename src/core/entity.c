// Handing out and taking back entity indices.
#include "core/world.h"

bool cairn_reserve_indices(cairn_world* world, uint32_t count)
{
    return (count <= world->records.capacity ||
            cairn_array_grow(world->allocator, &world->records, world->record_size, count)) &&
           CAIRN_ARRAY_RESERVE(world->allocator, &world->details, count) &&
           CAIRN_ARRAY_RESERVE(world->allocator, &world->free_indices, count);
}

cairn_entity cairn_reserve_entity(cairn_world* world)
{
    uint32_t index = world->records.count;
    if (world->free_indices.count > 0) {
        index = world->free_indices.items[--world->free_indices.count];
    } else if (index < UINT32_MAX && cairn_reserve_indices(world, index + 1)) {
        world->details.count = ++world->records.count;
        memset(cairn_record_at(world, index), 0, world->record_size);
        cairn_record_at(world, index)->generation = 1;
        world->details.items[index] = (cairn_details){0};
    } else {
        return (cairn_entity){0};
    }
    cairn_record_at(world, index)->flags = CAIRN_ALIVE | CAIRN_UNBORN;
    return cairn_handle_at(world, index);
}

void cairn_release_entity(cairn_world* world, uint32_t index)
{
    cairn_ties* ties = cairn_ties_at(world, index);
    if (ties != NULL) {
        CAIRN_ARRAY_FREE(world->heap, &ties->grants);
        CAIRN_ARRAY_FREE(world->heap, &ties->mutes);
        cairn_free(world->heap, ties, sizeof *ties);
    }
    cairn_record* record = cairn_record_at(world, index);
    record->generation = record->generation % UINT32_MAX + 1;
    record->flags = 0;
    world->details.items[index] = (cairn_details){.freed_in_frame = (uint32_t)world->frame};
    world->free_indices.items[world->free_indices.count++] = index;
}

cairn_ties* cairn_need_ties(cairn_world* world, uint32_t index)
{
    cairn_details* details = &world->details.items[index];
    if (details->ties == NULL) {
        details->ties = cairn_allocate(world->heap, sizeof *details->ties);
        cairn_record_at(world, index)->flags |= details->ties != NULL ? CAIRN_HAS_TIES : 0U;
    }
    return details->ties;
}
