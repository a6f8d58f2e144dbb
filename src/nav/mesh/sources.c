// Which shapes reach which tiles.
//
// A source is in one bucket, however large it is: at the first level whose buckets are as wide as it, in the
// bucket of its north-west cell. So a tile looks in four buckets on each level that is in use.
#include "base/bits.h"
#include "base/pointer_table.h"
#include "nav/mesh/mesh.h"

#include <string.h>

#define CELL_BIAS (1U << 22U) // Makes every cell's numbers positive.

static const cairn_nav_record* first_record(const cairn_nav_source* source)
{
    return (const void*)(source + 1);
}

static const cairn_nav_record* records_end(const cairn_nav_source* source)
{
    return (const void*)((const char*)(source + 1) + source->size);
}

static uint32_t level_of(cairn_nav_range reach)
{
    const int32_t width = reach.high.x - reach.low.x;
    const int32_t height = reach.high.y - reach.low.y;
    const int32_t span = width > height ? width : height;
    return span <= 1 ? 0 : cairn_highest_bit((uint64_t)span - 1) + 1;
}

static uint64_t bucket_of(uint32_t level, cairn_nav_cell cell)
{
    return (uint64_t)level << 56U | (uint64_t)(((uint32_t)cell.x + CELL_BIAS) >> level) << 28U |
           ((uint32_t)cell.y + CELL_BIAS) >> level;
}

static cairn_nav_range reach_of(const cairn_navmesh* mesh, cairn_nav_point anchor, cairn_nav_point low,
                                cairn_nav_point high)
{
    return cairn_nav_range_of(
        mesh, (cairn_nav_point){anchor.x + low.x - mesh->growth, anchor.y + low.y - mesh->growth},
        (cairn_nav_point){anchor.x + high.x + mesh->growth, anchor.y + high.y + mesh->growth});
}

static void mark_range(cairn_navmesh* mesh, cairn_nav_range range)
{
    if (cairn_nav_range_size(range) > mesh->places.capacity) {
        for (uint32_t i = 0; i < mesh->places.capacity; i++) {
            cairn_nav_place* place = cairn_nav_pointer_in(&mesh->places, i);
            if (place != NULL && cairn_nav_range_has(range, place->tile.cell)) {
                cairn_nav_mark_dirty(mesh, place);
            }
        }
        return;
    }
    for (int32_t y = range.low.y; y <= range.high.y; y++) {
        for (int32_t x = range.low.x; x <= range.high.x; x++) {
            cairn_nav_place* place =
                cairn_table_get_pointer(&mesh->places, cairn_nav_cell_key((cairn_nav_cell){x, y}));
            if (place != NULL) {
                cairn_nav_mark_dirty(mesh, place);
            }
        }
    }
}

static void measure(const cairn_navmesh* mesh, cairn_nav_source* source)
{
    cairn_nav_point low = first_record(source)->low;
    cairn_nav_point high = first_record(source)->high;
    for (const cairn_nav_record* at = first_record(source); at != records_end(source);
         at = cairn_nav_record_after(at)) {
        low = (cairn_nav_point){at->low.x < low.x ? at->low.x : low.x, at->low.y < low.y ? at->low.y : low.y};
        high = (cairn_nav_point){at->high.x > high.x ? at->high.x : high.x,
                                 at->high.y > high.y ? at->high.y : high.y};
    }
    source->reach = reach_of(mesh, source->anchor, low, high);
}

cairn_nav_source* cairn_nav_source_add(cairn_navmesh* mesh, cairn_nav_point anchor, bool loose)
{
    const size_t size = mesh->records.count * sizeof(uint64_t);
    cairn_nav_source* source =
        size <= UINT32_MAX ? cairn_nav_store_take(&mesh->store, sizeof *source + size) : NULL;
    if (source == NULL) {
        return NULL;
    }
    *source = (cairn_nav_source){.anchor = anchor, .size = (uint32_t)size, .loose = loose};
    memcpy(source + 1, mesh->records.items, size);
    measure(mesh, source);
    const uint32_t level = level_of(source->reach);
    const uint64_t bucket = bucket_of(level, source->reach.low);
    source->next = cairn_table_get_pointer(&mesh->buckets, bucket);
    if (!cairn_table_set_pointer(mesh->store.counted, &mesh->buckets, bucket, source)) {
        cairn_nav_store_give(&mesh->store, source);
        return NULL;
    }
    if (source->next != NULL) {
        source->next->previous = source;
    }
    mesh->level_counts[level]++;
    mark_range(mesh, source->reach);
    return source;
}

void cairn_nav_source_remove(cairn_navmesh* mesh, cairn_nav_source* source)
{
    if (source == NULL) {
        return;
    }
    const uint32_t level = level_of(source->reach);
    const uint64_t bucket = bucket_of(level, source->reach.low);
    if (source->next != NULL) {
        source->next->previous = source->previous;
    }
    if (source->previous != NULL) {
        source->previous->next = source->next;
    } else if (source->next == NULL ||
               !cairn_table_set_pointer(mesh->store.counted, &mesh->buckets, bucket, source->next)) {
        cairn_table_remove(&mesh->buckets, bucket);
    }
    mesh->level_counts[level]--;
    mark_range(mesh, source->reach);
    cairn_nav_store_give(&mesh->store, source);
}

bool cairn_nav_source_is_same(const cairn_navmesh* mesh, const cairn_nav_source* source)
{
    if (source == NULL) {
        return mesh->records.count == 0;
    }
    return source->size == mesh->records.count * sizeof(uint64_t) &&
           memcmp(source + 1, mesh->records.items, source->size) == 0;
}

static cairn_nav_layer layer_of(const cairn_nav_place* place, const cairn_nav_source* source,
                                const cairn_nav_record* record, cairn_nav_point corner)
{
    if (record->role != CAIRN_NAV_OBSTACLE) {
        return CAIRN_NAV_MARK_LAYER;
    }
    if (source == place->source) {
        return CAIRN_NAV_OWN_LAYER;
    }
    const int32_t x = corner.x + (record->high.x - record->low.x) / 2;
    const int32_t y = corner.y + (record->high.y - record->low.y) / 2;
    const bool centered = x >= 0 && x < place->tile.size && y >= 0 && y < place->tile.size;
    return source->loose && centered ? CAIRN_NAV_LOOSE_LAYER : CAIRN_NAV_FOREIGN_LAYER;
}

static bool gather_from(cairn_navmesh* mesh, const cairn_nav_place* place, const cairn_nav_source* source)
{
    // The tile and its surroundings, as the source's records are measured.
    const cairn_nav_point low = {place->tile.low.x - source->anchor.x, place->tile.low.y - source->anchor.y};
    const int32_t before = mesh->growth;
    const int32_t after = place->tile.size + mesh->growth;
    for (const cairn_nav_record* at = first_record(source); at != records_end(source);
         at = cairn_nav_record_after(at)) {
        const int reaches = (at->high.x >= low.x - before) + (at->low.x <= low.x + after) +
                            (at->high.y >= low.y - before) + (at->low.y <= low.y + after);
        if (reaches == CAIRN_NAV_SIDES) { // One branch, not four.
            const cairn_nav_point corner = {at->low.x - low.x, at->low.y - low.y};
            if (!cairn_nav_builder_add(&mesh->builder, at, corner, layer_of(place, source, at, corner))) {
                return false;
            }
        }
    }
    return true;
}

bool cairn_nav_gather(cairn_navmesh* mesh, const cairn_nav_place* place)
{
    const cairn_nav_cell cell = place->tile.cell;
    cairn_nav_builder_clear(&mesh->builder);
    for (uint32_t level = 0; level < CAIRN_NAV_LEVELS; level++) {
        const int32_t width = (int32_t)(1U << level);
        for (int32_t i = 0; i < 4 && mesh->level_counts[level] > 0; i++) {
            const cairn_nav_cell near = {cell.x - i % 2 * width, cell.y - i / 2 * width};
            const cairn_nav_source* source = cairn_table_get_pointer(&mesh->buckets, bucket_of(level, near));
            for (; source != NULL; source = source->next) {
                if (cairn_nav_range_has(source->reach, cell) && !gather_from(mesh, place, source)) {
                    return false;
                }
            }
        }
    }
    return true;
}
