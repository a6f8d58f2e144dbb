#include "nav/path/flood.h"

#define BEYOND_ROUNDING 1.000001

static uint64_t key_of(cairn_nav_ref polygon)
{
    return (uint64_t)polygon.tile->first_polygon + polygon.index;
}

static uint64_t key_of_tile(const cairn_nav_tile* tile)
{
    return 1ULL << 32U | tile->slot;
}

void cairn_nav_flood_start(cairn_nav_flood* flood, const cairn_nav_filter* filter, cairn_spot center,
                           double reach)
{
    flood->filter = filter;
    flood->center = center;
    flood->reach = reach;
    flood->polygons.count = 0;
    flood->spread_count = 0;
    flood->shores.count = 0;
    flood->has_failed = false;
    cairn_nav_marks_clear(&flood->marks);
}

// False if it was marked already, or could not be.
static bool mark(cairn_nav_flood* flood, uint64_t key)
{
    uint32_t* value = cairn_nav_marks_claim(flood->allocator, &flood->marks, key);
    if (value == NULL) {
        flood->has_failed = true;
        return false;
    }
    const bool is_new = *value == CAIRN_NAV_UNMARKED;
    *value = 0;
    return is_new;
}

void cairn_nav_flood_add(cairn_nav_flood* flood, cairn_nav_ref polygon)
{
    if (!mark(flood, key_of(polygon))) {
        return;
    }
    const uint32_t count = flood->polygons.count;
    if (count == 0 || flood->polygons.items[count - 1].tile != polygon.tile) {
        mark(flood, key_of_tile(polygon.tile));
    }
    flood->has_failed = !CAIRN_ARRAY_PUSH(flood->allocator, &flood->polygons, polygon) || flood->has_failed;
}

bool cairn_nav_flood_spread(cairn_nav_flood* flood)
{
    if (flood->spread_count == flood->polygons.count) {
        return false;
    }
    const cairn_nav_ref polygon = flood->polygons.items[flood->spread_count++];
    const cairn_nav_ring ring = cairn_nav_ring_of(polygon);
    const double squared_reach = flood->reach * flood->reach;
    cairn_spot to = cairn_spot_at(polygon.tile, ring.first);
    for (uint32_t edge = ring.first; edge < ring.end; edge++) {
        const cairn_spot from = to;
        to = cairn_spot_at(polygon.tile, cairn_nav_ring_next(ring, edge));
        const double squared = cairn_spot_squared_to_edge(from, to, flood->center);
        if (squared > squared_reach * BEYOND_ROUNDING) {
            continue;
        }
        const cairn_nav_ref twin = cairn_nav_twin(polygon.tile, edge);
        if (cairn_nav_allows_beyond(flood->filter, twin)) {
            if (squared <= squared_reach) {
                cairn_nav_flood_add(flood, cairn_nav_polygon_of(twin));
            }
        } else if (flood->keeps_shores && !CAIRN_ARRAY_PUSH(flood->allocator, &flood->shores,
                                                            (cairn_nav_shore){from, to, squared})) {
            flood->has_failed = true;
        }
    }
    return true;
}

bool cairn_nav_flood_has(const cairn_nav_flood* flood, cairn_nav_ref polygon)
{
    return cairn_nav_marks_get(&flood->marks, key_of(polygon)) != CAIRN_NAV_UNMARKED;
}

bool cairn_nav_flood_has_tile(const cairn_nav_flood* flood, const cairn_nav_tile* tile)
{
    return cairn_nav_marks_get(&flood->marks, key_of_tile(tile)) != CAIRN_NAV_UNMARKED;
}

void cairn_nav_flood_free(cairn_nav_flood* flood)
{
    CAIRN_ARRAY_FREE(flood->allocator, &flood->polygons);
    CAIRN_ARRAY_FREE(flood->allocator, &flood->shores);
    cairn_nav_marks_free(flood->allocator, &flood->marks);
}
