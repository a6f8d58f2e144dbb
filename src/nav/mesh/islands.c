// What can be reached from what. A tile knows its own pieces, so an update only joins pieces over the seams,
// and does not look at the polygons of a tile without gates.
#include "nav/mesh/mesh.h"

#include <string.h>

bool cairn_nav_islands_reserve(cairn_navmesh* mesh, uint32_t more)
{
    cairn_nav_islands* islands = &mesh->islands;
    const uint64_t count = (uint64_t)islands->piece_count + more + 1;
    return CAIRN_ARRAY_RESERVE(mesh->store.counted, &islands->parents, count) &&
           CAIRN_ARRAY_RESERVE(mesh->store.counted, &islands->districts, count) &&
           CAIRN_ARRAY_RESERVE(mesh->store.counted, &islands->open, count);
}

static uint32_t root_of(uint32_t* parents, uint32_t item)
{
    while (parents[item] != item) {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    return item;
}

// A parent is never after its child.
static void unite(uint32_t* parents, uint32_t a, uint32_t b)
{
    a = root_of(parents, a);
    b = root_of(parents, b);
    parents[a > b ? a : b] = a > b ? b : a;
}

static void separate(uint32_t* parents, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        parents[i] = i;
    }
}

// Replaces each parent with the number of its set, and returns how many sets there are.
static uint32_t number_sets(uint32_t* parents, uint32_t count)
{
    uint32_t sets = 0;
    for (uint32_t i = 0; i < count; i++) {
        parents[i] = parents[i] == i ? sets++ : parents[parents[i]];
    }
    return sets;
}

static const cairn_nav_polygon* polygon_of(const cairn_nav_tile* tile, uint32_t edge)
{
    return &tile->polygons[cairn_nav_owner(tile, edge)];
}

static cairn_nav_piece* piece_of(const cairn_nav_tile* tile, uint32_t edge)
{
    return &tile->pieces[polygon_of(tile, edge)->piece];
}

static bool has_gates(const cairn_nav_tile* tile)
{
    for (uint32_t i = 1; i < tile->zone_count; i++) {
        if (tile->zones[i].gated) {
            return true;
        }
    }
    return false;
}

// Gives each piece a district of its own.
static void number_tiles(cairn_navmesh* mesh)
{
    cairn_nav_layout layout = {.tiles = mesh->ready.items,
                               .tile_count = mesh->ready.count,
                               .origin = mesh->layout.origin,
                               .tile_size = mesh->layout.tile_size};
    for (uint32_t slot = 0; slot < layout.tile_count; slot++) {
        cairn_nav_tile* tile = layout.tiles[slot];
        tile->first_vertex = layout.vertex_count;
        tile->first_edge = layout.edge_count;
        tile->first_polygon = layout.polygon_count;
        layout.vertex_count += tile->vertex_count;
        layout.edge_count += tile->edge_count;
        layout.polygon_count += tile->polygon_count;
        for (uint32_t i = 0; i < tile->piece_count; i++) {
            tile->pieces[i].district = layout.district_count++;
        }
        for (uint32_t i = 0; i < tile->zone_count; i++) {
            layout.area_mask |= 1U << tile->zones[i].area;
            layout.has_gates = layout.has_gates || tile->zones[i].gated;
        }
    }
    mesh->layout = layout;
}

static void join_over_seams(const cairn_nav_tile* tile, uint32_t* parents)
{
    for (uint32_t i = tile->first_seam[CAIRN_NAV_EAST]; i < tile->first_seam[CAIRN_NAV_WEST]; i++) {
        const cairn_nav_seam seam = tile->seams[i];
        const cairn_nav_tile* neighbor = tile->neighbors[seam.side];
        if (seam.twin < CAIRN_NAV_FRONTIER &&
            cairn_nav_same_gates(tile->zones, polygon_of(tile, seam.edge)->zone, neighbor->zones,
                                 polygon_of(neighbor, seam.twin)->zone)) {
            unite(parents, piece_of(tile, seam.edge)->district, piece_of(neighbor, seam.twin)->district);
        }
    }
}

static void add_link(cairn_navmesh* mesh, uint32_t from, uint32_t to)
{
    cairn_nav_islands* islands = &mesh->islands;
    uint32_t* first = &islands->districts.items[from].first_link;
    if (*first != CAIRN_NAV_NONE && islands->links.items[*first].district == to) {
        return;
    }
    if (CAIRN_ARRAY_PUSH(mesh->store.counted, &islands->links, (cairn_nav_link){to, *first})) {
        *first = islands->links.count - 1;
    } else {
        islands->links_lost = true;
    }
}

static void link_through_gates(cairn_navmesh* mesh, const cairn_nav_tile* tile)
{
    for (const cairn_nav_polygon* polygon = tile->polygons; polygon != tile->polygons + tile->polygon_count;
         polygon++) {
        if (!tile->zones[polygon->zone].gated) {
            continue;
        }
        const uint32_t district = tile->pieces[polygon->piece].district;
        mesh->islands.districts.items[district].zones = tile->zones;
        mesh->islands.districts.items[district].zone = polygon->zone;
        for (uint32_t edge = polygon->first_edge; edge < polygon[1].first_edge; edge++) {
            const cairn_nav_ref twin = cairn_nav_twin(tile, edge);
            const uint32_t beyond = twin.tile != NULL ? piece_of(twin.tile, twin.index)->district : district;
            if (beyond != district) {
                unite(mesh->islands.parents.items, district, beyond);
                add_link(mesh, district, beyond);
                add_link(mesh, beyond, district);
            }
        }
    }
}

static void find_districts(cairn_navmesh* mesh)
{
    cairn_nav_layout* layout = &mesh->layout;
    uint32_t* parents = mesh->islands.parents.items;
    separate(parents, layout->district_count);
    for (uint32_t slot = 0; slot < layout->tile_count; slot++) {
        join_over_seams(layout->tiles[slot], parents);
    }
    layout->district_count = number_sets(parents, layout->district_count);
    for (uint32_t i = 0; i < layout->district_count; i++) {
        mesh->islands.districts.items[i] = (cairn_nav_district){.first_link = CAIRN_NAV_NONE};
    }
    for (uint32_t slot = 0; slot < layout->tile_count; slot++) {
        const cairn_nav_tile* tile = layout->tiles[slot];
        for (uint32_t i = 0; i < tile->piece_count; i++) {
            tile->pieces[i].district = parents[tile->pieces[i].district];
        }
        for (uint32_t side = 0; side < CAIRN_NAV_SIDES; side++) {
            for (uint32_t i = tile->first_seam[side];
                 tile->neighbors[side] == NULL && i < tile->first_seam[side + 1]; i++) {
                mesh->islands.districts.items[piece_of(tile, tile->seams[i].edge)->district].open = true;
            }
        }
    }
}

void cairn_nav_islands_find(cairn_navmesh* mesh)
{
    cairn_nav_layout* layout = &mesh->layout;
    cairn_nav_islands* islands = &mesh->islands;
    uint32_t* parents = islands->parents.items;
    number_tiles(mesh);
    find_districts(mesh);
    separate(parents, layout->district_count);
    islands->links.count = 0;
    islands->links_lost = false;
    for (uint32_t slot = 0; layout->has_gates && slot < layout->tile_count; slot++) {
        if (has_gates(layout->tiles[slot])) {
            link_through_gates(mesh, layout->tiles[slot]);
        }
    }
    layout->island_count = number_sets(parents, layout->district_count);
    for (uint32_t i = 0; i < layout->island_count; i++) {
        islands->open.items[i] = false;
    }
    for (uint32_t i = 0; i < layout->district_count; i++) {
        islands->open.items[parents[i]] = islands->open.items[parents[i]] || islands->districts.items[i].open;
    }
    for (uint32_t slot = 0; slot < layout->tile_count; slot++) {
        const cairn_nav_tile* tile = layout->tiles[slot];
        for (uint32_t i = 0; i < tile->piece_count; i++) {
            tile->pieces[i].island = parents[tile->pieces[i].district];
        }
    }
}

typedef struct survey {
    const cairn_nav_islands* islands;
    const cairn_nav_district* start;
    cairn_nav_gate_test* may_pass;
    void* context;
    uint32_t* seen;
    uint32_t* queue;
} survey;

static bool is_under(const cairn_nav_district* district, uint64_t gate)
{
    const cairn_nav_zone* zones = district->zones;
    for (uint32_t zone = district->zone; zone != 0 && zones[zone].gated; zone = zones[zone].rest) {
        if (zones[zone].gate == gate) {
            return true;
        }
    }
    return false;
}

static bool may_enter(const survey* work, uint32_t district)
{
    const cairn_nav_zone* zones = work->islands->districts.items[district].zones;
    for (uint32_t zone = work->islands->districts.items[district].zone; zone != 0; zone = zones[zone].rest) {
        if (!is_under(work->start, zones[zone].gate) && !work->may_pass(work->context, zones[zone].gate)) {
            return false;
        }
    }
    return true;
}

// Spreads from one district until it finds another.
static cairn_nav_joining spread(const survey* work, uint32_t from, uint32_t to)
{
    const cairn_nav_link* links = work->islands->links.items;
    bool open = false;
    uint32_t count = 1;
    work->queue[0] = from;
    work->seen[from] = true;
    for (uint32_t at = 0; at < count; at++) {
        const cairn_nav_district* district = &work->islands->districts.items[work->queue[at]];
        if (work->queue[at] == to) {
            return CAIRN_NAV_JOINED;
        }
        open = open || district->open;
        for (uint32_t link = district->first_link; link != CAIRN_NAV_NONE; link = links[link].next) {
            const uint32_t beyond = links[link].district;
            if (!work->seen[beyond] && may_enter(work, beyond)) {
                work->queue[count++] = beyond;
            }
            work->seen[beyond] = true;
        }
    }
    return open ? CAIRN_NAV_MAYBE_BEYOND : CAIRN_NAV_SEALED;
}

cairn_nav_joining cairn_nav_joining_of(const cairn_navmesh* mesh, cairn_nav_ref from, cairn_nav_ref to,
                                       cairn_nav_gate_test* may_pass, void* context, uint32_t* scratch)
{
    const cairn_nav_islands* islands = &mesh->islands;
    const cairn_nav_piece start = from.tile->pieces[from.tile->polygons[from.index].piece];
    const cairn_nav_piece goal = to.tile->pieces[to.tile->polygons[to.index].piece];
    if (start.district == goal.district) {
        return CAIRN_NAV_JOINED;
    }
    if (start.island != goal.island &&
        !(islands->open.items[start.island] && islands->open.items[goal.island])) {
        return CAIRN_NAV_SEALED;
    }
    if (may_pass == NULL || !mesh->layout.has_gates || islands->links_lost) {
        return start.island == goal.island ? CAIRN_NAV_JOINED : CAIRN_NAV_MAYBE_BEYOND;
    }
    const uint32_t count = mesh->layout.district_count;
    const survey work = {islands, &islands->districts.items[start.district],   may_pass,
                         context, memset(scratch, 0, count * sizeof *scratch), scratch + count};
    const cairn_nav_joining outward = spread(&work, start.district, goal.district);
    if (outward != CAIRN_NAV_MAYBE_BEYOND) {
        return outward;
    }
    return may_enter(&work, goal.district) ? spread(&work, goal.district, start.district) : CAIRN_NAV_SEALED;
}
