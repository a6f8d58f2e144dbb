// The rows of one system's instances.
#ifndef CAIRN_SRC_CORE_STORE_H
#define CAIRN_SRC_CORE_STORE_H

#include "core/world.h"

#define CAIRN_NO_PAGE UINTPTR_MAX // No real page has an odd address.
#define CAIRN_PAGES_IN_A_SMALL_WORLD 8U

void cairn_store_start(cairn_store* store, const cairn_system_type* system);
void cairn_store_free(cairn_world* world, cairn_store* store);

/// Enlarges the columns, to hold at least `more` further rows. False when out of memory.
bool cairn_store_grow_rows(cairn_world* world, cairn_store* store, uint32_t more);

/// The slow half of `cairn_store_reserve`.
bool cairn_store_grow(cairn_world* world, cairn_store* store, uint32_t entity);

/// `cairn_store_add` in the default state, and `cairn_store_remove`, for each of some entities in turn.
void cairn_store_add_many(cairn_store* store, const uint32_t* entities, uint32_t count, const void* settings);
void cairn_store_remove_many(cairn_world* world, cairn_store* store, const uint32_t* entities,
                             uint32_t count);

/// Moves an entity's row across the line between the live and the muted, and updates its mask.
void cairn_store_mute(cairn_world* world, cairn_store* store, uint32_t entity);
void cairn_store_unmute(cairn_world* world, cairn_store* store, uint32_t entity);

/// Meaningful only while the entity has this system.
CAIRN_INLINE uint32_t* cairn_store_row(const cairn_store* store, uint32_t entity)
{
    return cairn_row_of(&store->columns, entity);
}

CAIRN_INLINE void* cairn_store_state(const cairn_store* store, uint32_t row)
{
    return store->columns.states + (size_t)row * store->columns.state_size;
}

CAIRN_INLINE const void* cairn_store_settings(const cairn_store* store, uint32_t row)
{
    return store->columns.settings[row & store->columns.settings_mask];
}

CAIRN_INLINE void cairn_store_set_settings(cairn_store* store, uint32_t row, const void* settings)
{
    if (store->columns.settings_mask != 0) {
        store->columns.settings[row] = settings;
    }
}

CAIRN_INLINE bool cairn_is_world_small(const cairn_world* world)
{
    return world->records.capacity <= CAIRN_PAGES_IN_A_SMALL_WORLD << CAIRN_ROW_PAGE_BITS;
}

/// Indices are reused in no useful order, so a system would meet new pages long after a world has stopped
/// growing. A small world can afford them all, and a large one has only those that it uses.
CAIRN_INLINE uint32_t cairn_last_page_wanted(const cairn_world* world, uint32_t entity)
{
    return (cairn_is_world_small(world) ? world->records.capacity - 1 : entity) >> CAIRN_ROW_PAGE_BITS;
}

CAIRN_INLINE bool cairn_store_has_page(const cairn_store* store, uint32_t page)
{
    return page < store->page_count && store->columns.row_pages[page] != CAIRN_NO_PAGE;
}

/// How many rows can be added before it must grow. One more is kept spare, for swapping.
CAIRN_INLINE uint32_t cairn_store_room(const cairn_store* store)
{
    return store->capacity > store->count ? store->capacity - store->count - 1 : 0;
}

/// Makes room to add a row for an entity, and one spare for swapping. False when out of memory.
CAIRN_INLINE bool cairn_store_reserve(cairn_world* world, cairn_store* store, uint32_t entity)
{
    const bool has_room = store->count + 1 < store->capacity &&
                          cairn_store_has_page(store, cairn_last_page_wanted(world, entity));
    return has_room || cairn_store_grow(world, store, entity);
}

/// memcpy, without the call for the small sizes that most states have.
CAIRN_INLINE void cairn_copy_state(void* to, const void* from, size_t size)
{
    uint8_t* out = to;
    const uint8_t* in = from;
    if (!__builtin_constant_p(size) && size >= 16 && size <= 32) {
        memcpy(out, in, 16);
        memcpy(out + size - 16, in + size - 16, 16);
    } else if (size > 0) {
        memcpy(out, in, size);
    }
}

/// The same for memcmp.
CAIRN_INLINE bool cairn_is_same_state(const void* a, const void* b, size_t size)
{
    const uint8_t* one = a;
    const uint8_t* other = b;
    if (size >= 16 && size <= 32) {
        return memcmp(one, other, 16) == 0 && memcmp(one + size - 16, other + size - 16, 16) == 0;
    }
    return size == 0 || memcmp(one, other, size) == 0;
}

CAIRN_INLINE void cairn_store_move_row(cairn_store* store, uint32_t from, uint32_t to)
{
    if (from == to) {
        return;
    }
    const uint32_t entity = store->columns.entities[from];
    store->columns.entities[to] = entity;
    *cairn_store_row(store, entity) = to;
    cairn_store_set_settings(store, to, cairn_store_settings(store, from));
    cairn_copy_state(cairn_store_state(store, to), cairn_store_state(store, from), store->columns.state_size);
}

/// Adds a live row, for which there is room, and takes over the lists in `state`. The mask is the caller's.
CAIRN_INLINE void cairn_store_add(cairn_store* store, uint32_t entity, const void* settings,
                                  const void* state)
{
    const uint32_t row = store->live_count++;
    cairn_store_move_row(store, row, store->count++);
    store->columns.entities[row] = entity;
    *cairn_store_row(store, entity) = row;
    cairn_store_set_settings(store, row, settings);
    cairn_copy_state(cairn_store_state(store, row), state, store->columns.state_size);
}

/// Drops a row without freeing its lists. The mask is the caller's.
CAIRN_INLINE void cairn_store_drop(cairn_store* store, uint32_t row)
{
    if (row < store->live_count) {
        cairn_store_move_row(store, --store->live_count, row);
        row = store->live_count;
    }
    cairn_store_move_row(store, --store->count, row);
}

/// Frees and drops an entity's row. The mask is the caller's.
CAIRN_INLINE void cairn_store_remove(cairn_world* world, cairn_store* store, uint32_t entity)
{
    const uint32_t row = *cairn_store_row(store, entity);
    if (!store->system->state_is_plain) {
        cairn_value_free(world->heap, store->system->def->state, cairn_store_state(store, row));
    }
    cairn_store_drop(store, row);
}

#endif
