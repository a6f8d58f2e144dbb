#include "core/store.h"

#define PAGE_SIZE_IN_BYTES (sizeof(uint32_t) << CAIRN_ROW_PAGE_BITS)

// The settings column of every system that has none. It is never written.
static const void* const no_settings[1] = {NULL};

void cairn_store_start(cairn_store* store, const cairn_system_type* system)
{
    const bool has_settings = system->def->settings != NULL;
    *store = (cairn_store){.system = system};
    store->columns.state_size = system->state_size;
    store->columns.settings = has_settings ? NULL : (const void**)no_settings;
    store->columns.settings_mask = has_settings ? UINT32_MAX : 0;
}

void cairn_store_free(cairn_world* world, cairn_store* store)
{
    const cairn_allocator allocator = world->allocator;
    cairn_columns* columns = &store->columns;
    for (uint32_t row = 0; row < store->count && !store->system->state_is_plain; row++) {
        cairn_value_free(world->heap, store->system->def->state, cairn_store_state(store, row));
    }
    for (uint32_t page = 0; page < store->page_count; page++) {
        if (columns->row_pages[page] != CAIRN_NO_PAGE) {
            cairn_free(allocator, cairn_row_of(columns, page << CAIRN_ROW_PAGE_BITS), PAGE_SIZE_IN_BYTES);
        }
    }
    cairn_free(allocator, columns->row_pages, store->page_count * sizeof *columns->row_pages);
    cairn_free(allocator, columns->states, (size_t)store->state_capacity * columns->state_size);
    cairn_free(allocator, columns->entities, store->entity_capacity * sizeof *columns->entities);
    if (columns->settings_mask != 0) {
        cairn_free(allocator, columns->settings, store->settings_capacity * sizeof *columns->settings);
    }
    CAIRN_ARRAY_FREE(world->heap, &store->inbox);
    CAIRN_ARRAY_FREE(world->heap, &store->inbox_runs);
}

// Returns the column, moved or not. Its capacity shows whether it grew.
static void* grow_column(cairn_world* world, void* column, size_t item_size, uint32_t* capacity,
                         uint32_t wanted)
{
    void* grown = cairn_reallocate(world->allocator, column, *capacity * item_size, wanted * item_size);
    if (grown == NULL) {
        return column;
    }
    *capacity = wanted;
    return grown;
}

bool cairn_store_grow_rows(cairn_world* world, cairn_store* store, uint32_t more)
{
    cairn_columns* columns = &store->columns;
    const uint32_t wanted = cairn_grown_capacity(store->capacity, (uint64_t)store->count + more + 1);
    columns->states =
        grow_column(world, columns->states, columns->state_size, &store->state_capacity, wanted);
    columns->entities =
        grow_column(world, columns->entities, sizeof *columns->entities, &store->entity_capacity, wanted);
    if (columns->settings_mask != 0) {
        columns->settings = grow_column(world, columns->settings, sizeof *columns->settings,
                                        &store->settings_capacity, wanted);
    }
    const bool grown = store->state_capacity == wanted && store->entity_capacity == wanted &&
                       (columns->settings_mask == 0 || store->settings_capacity == wanted);
    store->capacity = grown ? wanted : store->capacity;
    return grown;
}

static bool add_page(cairn_world* world, cairn_store* store, uint32_t page)
{
    cairn_columns* columns = &store->columns;
    const uint32_t old_count = store->page_count;
    if (page >= old_count) {
        columns->row_pages = grow_column(world, columns->row_pages, sizeof *columns->row_pages,
                                         &store->page_count, cairn_grown_capacity(old_count, page + 1));
    }
    for (uint32_t i = old_count; i < store->page_count; i++) {
        columns->row_pages[i] = CAIRN_NO_PAGE;
    }
    if (page < store->page_count && columns->row_pages[page] == CAIRN_NO_PAGE) {
        const void* rows = cairn_allocate(world->allocator, PAGE_SIZE_IN_BYTES);
        columns->row_pages[page] = rows != NULL ? (uintptr_t)rows - page * PAGE_SIZE_IN_BYTES : CAIRN_NO_PAGE;
    }
    return cairn_store_has_page(store, page);
}

// In order, so that in a small world the last page vouches for the rest.
static bool add_pages(cairn_world* world, cairn_store* store, uint32_t entity)
{
    const uint32_t last = cairn_last_page_wanted(world, entity);
    bool added = true;
    for (uint32_t page = cairn_is_world_small(world) ? 0 : last; added && page <= last; page++) {
        added = add_page(world, store, page);
    }
    return added;
}

bool cairn_store_grow(cairn_world* world, cairn_store* store, uint32_t entity)
{
    return (store->count + 1 < store->capacity || cairn_store_grow_rows(world, store, 1)) &&
           add_pages(world, store, entity);
}

// Calls an inline function whose last argument is the size of a state. For the commonest, that is a constant.
#define WITH_SIZE(size, function, ...)         \
    ((size) == 16  ? function(__VA_ARGS__, 16) \
     : (size) == 8 ? function(__VA_ARGS__, 8)  \
     : (size) == 4 ? function(__VA_ARGS__, 4)  \
                   : function(__VA_ARGS__, size))

CAIRN_INLINE void fill_states(uint8_t* restrict states, const void* restrict state, uint32_t count,
                              uint32_t size)
{
    CAIRN_UNROLL(4)
    for (size_t i = 0; i < count; i++) {
        cairn_copy_state(states + i * size, state, size);
    }
}

CAIRN_INLINE void drop_rows(cairn_store* store, const uint32_t* entities, uint32_t count, uint32_t size)
{
    cairn_store near = *store; // A copy, which can stay in registers while rows are written.
    near.columns.state_size = size;
    for (uint32_t i = 0; i < count; i++) {
        cairn_store_move_row(&near, --near.count, *cairn_store_row(&near, entities[i]));
    }
    store->count = near.count;
    store->live_count = near.count;
}

void cairn_store_add_many(cairn_store* store, const uint32_t* entities, uint32_t count, const void* settings)
{
    const void* state = store->system->initial_state;
    if (count == 0 || store->live_count < store->count) {
        for (uint32_t i = 0; i < count; i++) {
            cairn_store_add(store, entities[i], settings, state);
        }
        return;
    }
    // No muted row is in the way, so each column is filled in one go.
    const cairn_columns columns = store->columns;
    const uint32_t first = store->count;
    memcpy(columns.entities + first, entities, count * sizeof *entities);
    WITH_SIZE(columns.state_size, fill_states, cairn_store_state(store, first), state, count);
    for (uint32_t i = 0; i < count && columns.settings_mask != 0; i++) {
        columns.settings[first + i] = settings;
    }
    CAIRN_UNROLL(4)
    for (uint32_t i = 0; i < count; i++) {
        *cairn_row_of(&columns, entities[i]) = first + i;
    }
    store->count += count;
    store->live_count += count;
}

void cairn_store_remove_many(cairn_world* world, cairn_store* store, const uint32_t* entities, uint32_t count)
{
    if (!store->system->state_is_plain || store->live_count < store->count) {
        for (uint32_t i = 0; i < count; i++) {
            cairn_store_remove(world, store, entities[i]);
        }
        return;
    }
    WITH_SIZE(store->columns.state_size, drop_rows, store, entities, count);
}

static void swap_rows(cairn_store* store, uint32_t a, uint32_t b)
{
    const uint32_t spare = store->count;
    cairn_store_move_row(store, a, spare);
    cairn_store_move_row(store, b, a);
    cairn_store_move_row(store, spare, b);
}

void cairn_store_mute(cairn_world* world, cairn_store* store, uint32_t entity)
{
    swap_rows(store, *cairn_store_row(store, entity), --store->live_count);
    cairn_mask_clear(cairn_record_at(world, entity)->live, store->system->listing.rank);
}

void cairn_store_unmute(cairn_world* world, cairn_store* store, uint32_t entity)
{
    swap_rows(store, *cairn_store_row(store, entity), store->live_count++);
    cairn_mask_set(cairn_record_at(world, entity)->live, store->system->listing.rank);
}
