// Triangulations by the hash of their shapes, at under half their working size. The least recently used goes
// first.
#include "base/pointer_table.h"
#include "nav/mesh/build.h"

#include <string.h>

// Each number is one more than it stands for, which leaves 0 for none.
typedef struct packed_half {
    uint16_t origin;
    uint16_t next;
} packed_half;

typedef struct cairn_nav_cached {
    struct cairn_nav_cached* older;
    struct cairn_nav_cached* newer;
    uint64_t key;
    uint32_t vertex_count;
    uint32_t half_count;
    int32_t first_winding;
    cairn_nav_point points[]; // The lists of `parts` follow.
} cached;

typedef struct parts {
    packed_half* halves;
    uint16_t* leaving;
    int8_t* windings;
} parts;

static size_t size_of(uint32_t vertex_count, uint32_t half_count)
{
    return sizeof(cached) + vertex_count * (sizeof(cairn_nav_point) + sizeof(uint16_t)) +
           half_count * (sizeof(packed_half) + sizeof(int8_t));
}

static parts parts_of(cached* entry)
{
    packed_half* halves = (void*)(entry->points + entry->vertex_count);
    uint16_t* leaving = (void*)(halves + entry->half_count);
    return (parts){halves, leaving, (void*)(leaving + entry->vertex_count)};
}

static void pack(cached* entry, const cairn_nav_triangles* triangles)
{
    const cairn_nav_triangles from = *triangles;
    entry->vertex_count = from.vertex_count;
    entry->half_count = from.half_count;
    entry->first_winding = from.first_winding;
    const parts to = parts_of(entry);
    memcpy(entry->points, from.points, from.vertex_count * sizeof *from.points);
    for (size_t i = 0; i < from.vertex_count; i++) {
        to.leaving[i] = (uint16_t)from.leaving[i];
    }
    for (size_t i = 0; i < from.half_count; i++) {
        to.halves[i] =
            (packed_half){(uint16_t)(from.halves[i].origin + 1), (uint16_t)(from.halves[i].next + 1)};
    }
    for (size_t i = 0; i < from.half_count; i++) {
        to.windings[i] = (int8_t)from.windings[i];
    }
}

static void unpack(cached* entry, cairn_nav_triangles* triangles)
{
    triangles->vertex_count = entry->vertex_count;
    triangles->half_count = entry->half_count;
    triangles->first_winding = entry->first_winding;
    triangles->last_vertex = 0;
    const parts from = parts_of(entry);
    const cairn_nav_triangles to = *triangles;
    memcpy(to.points, entry->points, to.vertex_count * sizeof *to.points);
    for (size_t i = 0; i < to.vertex_count; i++) {
        to.leaving[i] = from.leaving[i];
    }
    for (size_t i = 0; i < to.half_count; i++) {
        to.halves[i] = (cairn_nav_half){from.halves[i].origin - 1U, from.halves[i].next - 1U};
    }
    for (size_t i = 0; i < to.half_count; i++) {
        to.windings[i] = (int32_t)from.windings[i];
    }
    memset(to.tags, 0, to.half_count / 2 * sizeof *to.tags);
}

static void unlist(cairn_nav_cache* cache, const cached* entry)
{
    *(entry->older != NULL ? &entry->older->newer : &cache->oldest) = entry->newer;
    *(entry->newer != NULL ? &entry->newer->older : &cache->newest) = entry->older;
}

static void list_as_newest(cairn_nav_cache* cache, cached* entry)
{
    entry->older = cache->newest;
    entry->newer = NULL;
    *(cache->newest != NULL ? &cache->newest->newer : &cache->oldest) = entry;
    cache->newest = entry;
}

static void drop_oldest(cairn_nav_cache* cache, cairn_nav_store* store)
{
    cached* entry = cache->oldest;
    unlist(cache, entry);
    cairn_table_remove(&cache->entries, entry->key);
    cache->bytes -= size_of(entry->vertex_count, entry->half_count);
    cairn_nav_store_give(store, entry);
}

bool cairn_nav_cache_load(cairn_nav_cache* cache, uint64_t key, cairn_nav_triangles* triangles)
{
    cached* entry = cairn_table_get_pointer(&cache->entries, key);
    if (entry == NULL || !cairn_nav_triangles_reserve(triangles, entry->vertex_count)) {
        cache->misses++;
        return false;
    }
    cache->hits++;
    unlist(cache, entry);
    list_as_newest(cache, entry);
    unpack(entry, triangles);
    return true;
}

void cairn_nav_cache_save(cairn_nav_cache* cache, cairn_nav_store* store, uint64_t key,
                          const cairn_nav_triangles* triangles)
{
    const size_t size = size_of(triangles->vertex_count, triangles->half_count);
    if (size > cache->limit || triangles->half_count >= UINT16_MAX) {
        return;
    }
    while (cache->bytes + size > cache->limit) {
        drop_oldest(cache, store);
    }
    cached* entry = cairn_nav_store_take(store, size);
    if (entry == NULL || !cairn_table_set_pointer(store->counted, &cache->entries, key, entry)) {
        cairn_nav_store_give(store, entry);
        return;
    }
    entry->key = key;
    pack(entry, triangles);
    list_as_newest(cache, entry);
    cache->bytes += size;
}

void cairn_nav_cache_free(cairn_nav_cache* cache, cairn_nav_store* store)
{
    while (cache->oldest != NULL) {
        drop_oldest(cache, store);
    }
    cairn_table_free(store->counted, &cache->entries);
}
