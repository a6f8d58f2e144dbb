// Applying the repeats of a request a chunk at a time.
//
// One pass over a chunk checks each entity's precondition and updates its record, so that an entity named
// twice is judged as it would be in its turn. Then the rows are added or removed one store at a time. The
// stores are independent, and nothing here runs a hook, so nobody can tell this from the general path.
//
// Nothing here allocates or traces either. A chunk stops short at an entity for which there would be more to
// do, or no room, and commit.c takes that one.
#include "core/commit.h"
#include "core/sift.h"

enum {
    CHUNK_SIZE = 1024,
    SMALLEST_RECORD = sizeof(cairn_record) + sizeof(uint64_t),
    LOOK_AHEAD = 32, // Entities. They lie anywhere, so each record is fetched this long before it is needed.
    // An entity with none of these but the first has no mutes, grants or slots, and no hook waits to run.
    PLAIN_FLAGS = CAIRN_ALIVE | CAIRN_UNBORN | CAIRN_HAS_TIES | CAIRN_STARTING | CAIRN_STOWED,
};

// The repeats that are left, and the indices of the chunk at their head.
typedef struct chunk {
    const cairn_entity* entities;
    uint32_t left;
    uint32_t most; // That the chunk may take.
    uint32_t indices[CHUNK_SIZE];
} chunk;

// The world's records, copied so that the compiler can keep them in registers while it writes to one.
typedef struct roster {
    uint8_t* records;
    size_t record_size;
    uint32_t count;
} roster;

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static roster roster_of(const cairn_world* world)
{
    return (roster){world->records.items, world->record_size, world->records.count};
}

// The record of an entity that is alive and has no other of these flags; or null.
CAIRN_INLINE cairn_record* plain_record(roster all, cairn_entity entity, uint32_t flags)
{
    if (CAIRN_UNLIKELY(entity.index >= all.count)) {
        return NULL;
    }
    cairn_record* record = (cairn_record*)(void*)(all.records + entity.index * all.record_size);
    return record->generation == entity.generation && (record->flags & flags) == CAIRN_ALIVE ? record : NULL;
}

// The index may be forged, which is no harm to a prefetch.
CAIRN_INLINE void prefetch_record(roster all, uint32_t index)
{
    __builtin_prefetch(
        (const void*)((uintptr_t)all.records + index * all.record_size)); // NOLINT(performance-no-int-to-ptr)
}

// Turns a system's bit on or off for entities that have it the other way, and returns how many.
CAIRN_INLINE uint32_t flip_in_word(roster all, const cairn_store* store, chunk* next, uint32_t word,
                                   bool adds)
{
    const cairn_store near = *store;
    const cairn_entity* entities = next->entities;
    const uint32_t most = next->most;
    const cairn_entity* ahead = entities + least(next->left - most, LOOK_AHEAD);
    const uint64_t bit = 1ULL << (store->system->listing.rank % CAIRN_MASK_BITS);
    // A grant is put on record when its cause differs from its entity's.
    const uint32_t flags = adds ? PLAIN_FLAGS | CAIRN_HAS_CAUSE : PLAIN_FLAGS;
    size_t taken = 0;
    for (; taken < most; taken++) {
        prefetch_record(all, ahead[taken].index);
        const cairn_entity entity = entities[taken];
        cairn_record* record = plain_record(all, entity, flags);
        if (CAIRN_UNLIKELY(record == NULL || ((record->live[word] & bit) != 0) == adds ||
                           (adds && !cairn_store_has_page(&near, entity.index >> CAIRN_ROW_PAGE_BITS)))) {
            break;
        }
        if (!adds) {
            __builtin_prefetch(cairn_store_row(&near, entity.index));
        }
        record->live[word] ^= bit;
        next->indices[taken] = entity.index;
    }
    return (uint32_t)taken;
}

// The loop is compiled again for a world of up to 64 systems, whose records lie at a constant stride.
CAIRN_INLINE uint32_t flip_bits(const cairn_world* world, const cairn_store* store, chunk* next, bool adds)
{
    const roster all = roster_of(world);
    const uint32_t word = store->system->listing.rank / CAIRN_MASK_BITS;
    return all.record_size == SMALLEST_RECORD
               ? flip_in_word((roster){all.records, SMALLEST_RECORD, all.count}, store, next, 0, adds)
               : flip_in_word(all, store, next, word, adds);
}

CAIRN_OUT_OF_LINE uint32_t add_chunk(cairn_world* world, const cairn_request* request, chunk* next)
{
    cairn_store* store = &world->stores[request->rank];
    if (request->cause.number != 0 || cairn_starts_with_hook(store->system)) {
        return 0;
    }
    next->most = least(next->most, cairn_store_room(store));
    const uint32_t taken = flip_bits(world, store, next, true);
    cairn_store_add_many(store, next->indices, taken, request->settings);
    return taken;
}

CAIRN_OUT_OF_LINE uint32_t remove_chunk(cairn_world* world, const cairn_request* request, chunk* next)
{
    cairn_store* store = &world->stores[request->rank];
    if (cairn_mask_has(world->ends_with_hook, request->rank)) {
        return 0;
    }
    const uint32_t taken = flip_bits(world, store, next, false);
    cairn_store_remove_many(world, store, next->indices, taken);
    return taken;
}

static cairn_store* store_of(const cairn_world* world, const cairn_preset_record* preset, uint32_t system)
{
    return &world->stores[preset->types[system]->listing.rank];
}

static bool all_have_page(const cairn_world* world, const cairn_preset_record* preset, uint32_t page)
{
    bool have = true;
    for (uint32_t i = 0; i < preset->preset.system_count && have; i++) {
        have = cairn_store_has_page(store_of(world, preset, i), page);
    }
    return have;
}

// Lists as many entities of a preset as there is room for, in its stores and among the starts.
static uint32_t take_newborn(const cairn_world* world, const cairn_preset_record* preset, chunk* next)
{
    uint32_t most = next->most;
    uint32_t hooked = 0;
    for (uint32_t i = 0; i < preset->preset.system_count; i++) {
        most = least(most, cairn_store_room(store_of(world, preset, i)));
        hooked += cairn_starts_with_hook(preset->types[i]) ? 1 : 0;
    }
    most = hooked > 0 ? least(most, (world->starts.capacity - world->starts.count) / hooked) : most;
    uint32_t known_page = UINT32_MAX;
    uint32_t taken = 0;
    for (; taken < most; taken++) {
        next->indices[taken] = next->entities[taken].index;
        const uint32_t page = next->indices[taken] >> CAIRN_ROW_PAGE_BITS;
        if (page != known_page && !all_have_page(world, preset, page)) {
            break;
        }
        known_page = page;
    }
    return taken;
}

static uint32_t spawn_chunk(cairn_world* world, const cairn_request* request, chunk* next)
{
    const cairn_preset_record* preset = request->preset;
    if (preset == NULL) {
        return 0;
    }
    const uint32_t taken = take_newborn(world, preset, next);
    const uint32_t system_count = preset->preset.system_count;
    uint64_t live[CAIRN_MAX_MASK_WORDS] = {0};
    bool has_hooks = false;
    for (uint32_t i = 0; i < system_count; i++) {
        cairn_store_add_many(store_of(world, preset, i), next->indices, taken,
                             preset->preset.systems[i].settings);
        cairn_mask_set(live, preset->types[i]->listing.rank);
        has_hooks = has_hooks || cairn_starts_with_hook(preset->types[i]);
    }
    for (uint32_t i = 0; i < taken; i++) {
        const uint32_t entity = next->indices[i];
        cairn_record* record = cairn_record_at(world, entity);
        cairn_give_birth(world, entity, request->cause);
        for (uint32_t word = 0; word < world->mask_words; word++) {
            record->live[word] |= live[word];
        }
        for (uint32_t system = 0; has_hooks && system < system_count; system++) {
            if (cairn_starts_with_hook(preset->types[system])) {
                cairn_list_start(world, store_of(world, preset, system), entity, request->cause);
            }
        }
    }
    return taken;
}

static bool ends_with_hook(const cairn_world* world, const cairn_record* record)
{
    uint64_t hooked = 0;
    for (uint32_t word = 0; word < world->mask_words; word++) {
        hooked |= record->live[word] & world->ends_with_hook[word];
    }
    return hooked != 0;
}

// Removes the rows that one word of the entities' masks stands for, and clears it.
static void remove_rows(cairn_world* world, const uint32_t* entities, uint32_t count, uint32_t word)
{
    uint64_t masks[CHUNK_SIZE];
    uint64_t some_have = 0;
    uint64_t all_have = UINT64_MAX;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t* live = &cairn_record_at(world, entities[i])->live[word];
        masks[i] = *live;
        some_have |= *live;
        all_have &= *live;
        *live = 0;
    }
    while (some_have != 0) {
        const uint32_t rank = cairn_take_rank(&some_have, word);
        const uint32_t shift = rank % CAIRN_MASK_BITS;
        if ((all_have >> shift & 1U) != 0) {
            cairn_store_remove_many(world, &world->stores[rank], entities, count);
            continue;
        }
        uint32_t owners[CHUNK_SIZE];
        const uint32_t kept = cairn_sift(owners, entities, masks, count, shift);
        cairn_store_remove_many(world, &world->stores[rank], owners, kept);
    }
}

static uint32_t destroy_chunk(cairn_world* world, chunk* next)
{
    const roster all = roster_of(world);
    uint32_t taken = 0;
    for (; taken < next->most; taken++) {
        const cairn_record* record = plain_record(all, next->entities[taken], PLAIN_FLAGS);
        if (record == NULL || ends_with_hook(world, record)) {
            break;
        }
        next->indices[taken] = next->entities[taken].index;
        cairn_release_entity(world, next->indices[taken]);
    }
    for (uint32_t word = 0; word < world->mask_words; word++) {
        remove_rows(world, next->indices, taken, word);
    }
    return taken;
}

static uint32_t apply_chunk(cairn_world* world, const cairn_request* request, chunk* next)
{
    switch (request->kind) {
    case CAIRN_REQUEST_SPAWN:
        return spawn_chunk(world, request, next);
    case CAIRN_REQUEST_DESTROY:
        return destroy_chunk(world, next);
    case CAIRN_REQUEST_GRANT:
        return add_chunk(world, request, next);
    case CAIRN_REQUEST_REMOVE:
        return remove_chunk(world, request, next);
    default:
        return 0;
    }
}

uint32_t cairn_apply_in_bulk(cairn_world* world, const cairn_request* request, const cairn_entity* entities,
                             uint32_t count)
{
    uint32_t done = 0;
    for (bool goes_on = !cairn_is_tracing(world); goes_on;) {
        chunk next;
        next.entities = entities + done;
        next.left = count - done;
        next.most = least(next.left, CHUNK_SIZE);
        const uint32_t taken = apply_chunk(world, request, &next);
        done += taken;
        goes_on = taken == CHUNK_SIZE;
    }
    return done;
}
