// Triangulations by the hash of their shapes, at half their working size. The least recently used goes first.
#include "base/pointer_table.h"
#include "nav/mesh/build.h"

#include <string.h>

enum {
    BLOCKED_BIT = 0x8000,
    OUTSIDE = 0xFFFF,
};

typedef struct packed_half {
    uint16_t origin; // With BLOCKED_BIT.
    uint16_t next;
} packed_half;

typedef struct cairn_nav_cached {
    struct cairn_nav_cached* older;
    struct cairn_nav_cached* newer;
    uint64_t key;
    uint32_t vertex_count;
    uint32_t half_count;
    cairn_nav_point points[]; // The half-edges follow.
} cached;

static size_t size_of(uint32_t vertex_count, uint32_t half_count)
{
    return sizeof(cached) + vertex_count * sizeof(cairn_nav_point) + half_count * sizeof(packed_half);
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
    const uint32_t half_count = entry->half_count;
    triangles->vertex_count = entry->vertex_count;
    triangles->half_count = half_count;
    memcpy(triangles->points, entry->points, entry->vertex_count * sizeof *entry->points);
    const packed_half* packed = (const void*)(entry->points + entry->vertex_count);
    cairn_nav_half* halves = triangles->halves;
    uint16_t* labels = triangles->labels;
    for (uint32_t i = 0; i < half_count; i++) {
        const packed_half half = packed[i];
        halves[i] = (cairn_nav_half){half.origin % (uint32_t)BLOCKED_BIT,
                                     half.next == OUTSIDE ? CAIRN_NAV_NONE : half.next};
        labels[i] = half.origin >= BLOCKED_BIT ? CAIRN_NAV_BLOCKED : 0;
    }
    cairn_nav_triangles_settle(triangles);
    return true;
}

void cairn_nav_cache_save(cairn_nav_cache* cache, cairn_nav_store* store, uint64_t key,
                          const cairn_nav_triangles* triangles)
{
    const size_t size = size_of(triangles->vertex_count, triangles->half_count);
    if (size > cache->limit || triangles->half_count >= OUTSIDE) {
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
    entry->vertex_count = triangles->vertex_count;
    entry->half_count = triangles->half_count;
    memcpy(entry->points, triangles->points, entry->vertex_count * sizeof *entry->points);
    packed_half* packed = (void*)(entry->points + entry->vertex_count);
    for (uint32_t i = 0; i < entry->half_count; i++) {
        const cairn_nav_half half = triangles->halves[i];
        packed[i] = (packed_half){(uint16_t)(half.origin | (triangles->labels[i] & (uint32_t)BLOCKED_BIT)),
                                  (uint16_t)half.next};
    }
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
