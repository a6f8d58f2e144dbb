#include "nav/mesh/draft.h"

#include "base/bits.h"

#include <string.h>

enum {
    BOUNDS_BITS = 7,
    BOUNDS_MAX = 127,
};

static void* carve(char** at, size_t size)
{
    void* start = *at;
    *at += size;
    return start;
}

bool cairn_nav_draft_start(cairn_allocator allocator, cairn_nav_draft* draft, uint32_t edge_count,
                           uint32_t vertex_count, uint32_t polygon_count)
{
    cairn_nav_tile* tile = &draft->tile;
    const size_t size = vertex_count * (sizeof *tile->vertices + sizeof *tile->seams) +
                        edge_count * sizeof *tile->edges +
                        (polygon_count + 1) * (sizeof *tile->polygons + sizeof *tile->bounds);
    if (!CAIRN_ARRAY_RESERVE(allocator, &draft->room, size / sizeof(uint64_t) + 1)) {
        return false;
    }
    char* at = (char*)draft->room.items;
    *tile = (cairn_nav_tile){0};
    tile->vertices = carve(&at, vertex_count * sizeof *tile->vertices);
    tile->bounds = carve(&at, polygon_count * sizeof *tile->bounds);
    tile->edges = carve(&at, edge_count * sizeof *tile->edges);
    tile->polygons = carve(&at, (polygon_count + 1) * sizeof *tile->polygons);
    tile->seams = carve(&at, vertex_count * sizeof *tile->seams);
    return true;
}

static bool comes_after(const cairn_nav_tile* tile, cairn_nav_seam a, cairn_nav_seam b)
{
    return a.side != b.side ? a.side > b.side
                            : cairn_nav_along(cairn_nav_edge_start(tile, a.edge), a.side) >
                                  cairn_nav_along(cairn_nav_edge_start(tile, b.edge), b.side);
}

// A Shell sort: there are mostly about ten.
static void sort_seams(cairn_nav_tile* tile, uint32_t count)
{
    for (uint32_t gap = count / 8 + 1; gap > 0; gap = gap == 1 ? 0 : gap / 3 + 1) {
        for (uint32_t i = gap; i < count; i++) {
            const cairn_nav_seam seam = tile->seams[i];
            uint32_t at = i;
            for (; at >= gap && comes_after(tile, tile->seams[at - gap], seam); at -= gap) {
                tile->seams[at] = tile->seams[at - gap];
            }
            tile->seams[at] = seam;
        }
    }
}

bool cairn_nav_draft_list_seams(cairn_nav_draft* draft)
{
    cairn_nav_tile* tile = &draft->tile;
    const uint32_t count = tile->first_seam[CAIRN_NAV_SIDES];
    if (tile->edge_count + count > CAIRN_NAV_MAX_TWINS) {
        return false;
    }
    tile->first_seam[CAIRN_NAV_SIDES] = 0;
    for (uint32_t i = 0; i < count; i++) {
        tile->first_seam[tile->seams[i].side + 1]++;
    }
    for (uint32_t side = 0; side < CAIRN_NAV_SIDES; side++) {
        tile->first_seam[side + 1] = (uint16_t)(tile->first_seam[side + 1] + tile->first_seam[side]);
    }
    sort_seams(tile, count);
    for (uint32_t i = 0; i < count; i++) {
        tile->edges[tile->seams[i].edge].twin = (uint16_t)(tile->edge_count + i);
    }
    return true;
}

static void* append(char** at, const void* items, size_t size)
{
    return memcpy(carve(at, size), items, size);
}

bool cairn_nav_draft_commit(const cairn_nav_draft* draft, cairn_nav_store* store, cairn_nav_tile* tile)
{
    const cairn_nav_tile* from = &draft->tile;
    const size_t zones = from->zone_count * sizeof *from->zones;
    const size_t vertices = from->vertex_count * sizeof *from->vertices;
    const size_t pieces = from->piece_count * sizeof *from->pieces;
    const size_t bounds = from->polygon_count * sizeof *from->bounds;
    const size_t edges = from->edge_count * sizeof *from->edges;
    const size_t polygons = (from->polygon_count + 1U) * sizeof *from->polygons;
    const size_t seams = from->first_seam[CAIRN_NAV_SIDES] * sizeof *from->seams;
    char* at = cairn_nav_store_take(store, zones + vertices + pieces + bounds + edges + polygons + seams);
    if (at == NULL) {
        return false;
    }
    void* old = tile->zones;
    tile->zones = append(&at, from->zones, zones);
    tile->vertices = append(&at, from->vertices, vertices);
    tile->pieces = carve(&at, pieces);
    tile->bounds = append(&at, from->bounds, bounds);
    tile->edges = append(&at, from->edges, edges);
    tile->polygons = append(&at, from->polygons, polygons);
    tile->seams = append(&at, from->seams, seams);
    tile->vertex_count = from->vertex_count;
    tile->own_vertex_count = from->own_vertex_count;
    tile->edge_count = from->edge_count;
    tile->polygon_count = from->polygon_count;
    tile->zone_count = from->zone_count;
    tile->piece_count = from->piece_count;
    memcpy(tile->first_seam, from->first_seam, sizeof tile->first_seam);
    cairn_nav_store_give(store, old);
    return true;
}

void cairn_nav_tile_clear(cairn_nav_store* store, cairn_nav_tile* tile)
{
    cairn_nav_store_give(store, tile->zones);
    *tile = (cairn_nav_tile){.cell = tile->cell, .low = tile->low, .size = tile->size};
}

bool cairn_nav_same_gates(const cairn_nav_zone* a_zones, uint32_t a, const cairn_nav_zone* b_zones,
                          uint32_t b)
{
    while (a_zones[a].gated && b_zones[b].gated && a_zones[a].gate == b_zones[b].gate) {
        a = a_zones[a].rest;
        b = b_zones[b].rest;
    }
    return !a_zones[a].gated && !b_zones[b].gated;
}

uint32_t cairn_nav_bounds_shift(int32_t tile_size)
{
    return cairn_highest_bit((uint64_t)tile_size - 1) + 1 - BOUNDS_BITS;
}

static uint32_t coarse(const cairn_nav_tile* tile, int32_t value, int32_t low)
{
    const int64_t offset = (int64_t)value - low;
    const int64_t inside = offset < tile->size ? offset : tile->size - 1;
    return (uint32_t)(inside < 0 ? 0 : inside) >> cairn_nav_bounds_shift(tile->size);
}

uint32_t cairn_nav_bounds_probe(const cairn_nav_tile* tile, cairn_nav_point low, cairn_nav_point high)
{
    return coarse(tile, high.x, tile->low.x) | coarse(tile, high.y, tile->low.y) << 8U |
           (BOUNDS_MAX - coarse(tile, low.x, tile->low.x)) << 16U |
           (BOUNDS_MAX - coarse(tile, low.y, tile->low.y)) << 24U | 0x80808080U;
}
