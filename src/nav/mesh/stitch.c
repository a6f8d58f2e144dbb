// Joining tiles. Two tiles mostly cut a seam at the same points, since the same outlines cross it. Where they
// do not, each borrows the other's vertices, so that the edges on both sides pair off exactly.
#include "nav/mesh/mesh.h"

#include <string.h>

static uint32_t opposite(uint32_t side)
{
    return (side + 2) % CAIRN_NAV_SIDES;
}

void cairn_nav_mark_unstitched(cairn_navmesh* mesh, cairn_nav_tile* tile, uint32_t sides)
{
    cairn_nav_place* place = cairn_nav_place_of(tile);
    if (place->unstitched_sides == 0) {
        place->next_unstitched = mesh->unstitched;
        mesh->unstitched = place;
    }
    place->unstitched_sides |= (uint8_t)sides;
}

static void set_twins(cairn_nav_tile* tile, uint32_t side, uint16_t twin)
{
    for (uint32_t i = tile->first_seam[side]; i < tile->first_seam[side + 1]; i++) {
        tile->seams[i].twin = twin;
        tile->seams[i].stale = true;
    }
}

static void pair_off(cairn_nav_tile* tile, uint32_t side)
{
    cairn_nav_tile* neighbor = tile->neighbors[side];
    set_twins(tile, side, neighbor != NULL ? CAIRN_NAV_WALL : CAIRN_NAV_FRONTIER);
    if (neighbor == NULL) {
        return;
    }
    set_twins(neighbor, opposite(side), CAIRN_NAV_WALL);
    cairn_nav_seam* ours = tile->seams + tile->first_seam[side];
    cairn_nav_seam* theirs = neighbor->seams + neighbor->first_seam[opposite(side)];
    while (ours != tile->seams + tile->first_seam[side + 1] &&
           theirs != neighbor->seams + neighbor->first_seam[opposite(side) + 1]) {
        const int32_t our_end = cairn_nav_seam_end(tile, *ours, 1);
        const int32_t their_end = cairn_nav_seam_end(neighbor, *theirs, 1);
        if (our_end == their_end &&
            cairn_nav_seam_end(tile, *ours, 0) == cairn_nav_seam_end(neighbor, *theirs, 0)) {
            ours->twin = theirs->edge;
            theirs->twin = ours->edge;
        }
        ours += our_end <= their_end;
        theirs += their_end <= our_end;
    }
}

// Appends the neighbor's own vertices that lie within this tile's own edges, in order along the side.
static bool find_splits(cairn_navmesh* mesh, const cairn_nav_tile* tile, uint32_t side)
{
    const cairn_nav_tile* neighbor = tile->neighbors[side];
    if (neighbor == NULL) {
        return true;
    }
    uint32_t at = tile->first_seam[side];
    int32_t last = INT32_MIN;
    for (uint32_t i = 2U * neighbor->first_seam[opposite(side)];
         i < 2U * neighbor->first_seam[opposite(side) + 1]; i++) {
        const uint32_t vertex = cairn_nav_seam_vertex(neighbor, neighbor->seams[i / 2], i % 2);
        const int32_t along = cairn_nav_along(neighbor->vertices[vertex], side);
        if (vertex >= neighbor->own_vertex_count || along == last) {
            continue;
        }
        last = along;
        while (at < tile->first_seam[side + 1] && cairn_nav_seam_end(tile, tile->seams[at], 1) <= along) {
            at++;
        }
        if (at == tile->first_seam[side + 1]) {
            break;
        }
        const uint32_t start = cairn_nav_seam_vertex(tile, tile->seams[at], 0);
        const int32_t start_along = cairn_nav_along(tile->vertices[start], side);
        const bool within = start_along < along || (start_along == along && start >= tile->own_vertex_count);
        if (within && !CAIRN_ARRAY_PUSH(mesh->store.counted, &mesh->splits, neighbor->vertices[vertex])) {
            return false;
        }
    }
    return true;
}

typedef struct splitter {
    const cairn_nav_tile* old;
    cairn_nav_tile* tile;
    uint32_t first_split[CAIRN_NAV_SIDES + 1]; // As vertices.
    uint32_t* numbers;                         // Each old edge's new one.
} splitter;

static bool is_borrowed(const cairn_nav_tile* tile, uint32_t edge)
{
    return tile->edges[edge].vertex >= tile->own_vertex_count;
}

// The first of a side's borrowed vertices that is at least that far along.
static uint32_t first_split_from(const splitter* work, uint32_t side, int32_t along)
{
    uint32_t low = work->first_split[side];
    for (uint32_t high = work->first_split[side + 1]; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (cairn_nav_along(work->tile->vertices[middle], side) < along) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void copy_edge(const splitter* work, uint32_t edge)
{
    const cairn_nav_tile* old = work->old;
    cairn_nav_tile* tile = work->tile;
    cairn_nav_edge copy = old->edges[edge];
    work->numbers[edge] = tile->edge_count;
    if (copy.twin < old->edge_count || copy.twin == CAIRN_NAV_WALL) {
        tile->edges[tile->edge_count++] = copy;
        return;
    }
    const uint32_t side = old->seams[copy.twin - old->edge_count].side;
    copy.twin = CAIRN_NAV_WALL; // Until the seams are listed.
    cairn_nav_draft_add_seam(tile, tile->edge_count, side);
    tile->edges[tile->edge_count++] = copy;
    uint32_t end = cairn_nav_next_edge(old, edge);
    while (is_borrowed(old, end)) {
        end = cairn_nav_next_edge(old, end);
    }
    const uint32_t from =
        first_split_from(work, side, cairn_nav_along(cairn_nav_edge_start(old, edge), side));
    const uint32_t to = first_split_from(work, side, cairn_nav_along(cairn_nav_edge_start(old, end), side));
    for (uint32_t at = from; at != to; at = from < to ? at + 1 : at - 1) {
        copy.vertex = (uint16_t)(from < to ? at : at - 1);
        cairn_nav_draft_add_seam(tile, tile->edge_count, side);
        tile->edges[tile->edge_count++] = copy;
    }
}

static void copy_polygons(const splitter* work)
{
    const cairn_nav_tile* old = work->old;
    cairn_nav_tile* tile = work->tile;
    for (uint32_t i = 0; i < old->polygon_count; i++) {
        tile->polygons[i] = old->polygons[i];
        tile->polygons[i].first_edge = tile->edge_count;
        for (uint32_t edge = old->polygons[i].first_edge; edge < old->polygons[i + 1].first_edge; edge++) {
            if (!is_borrowed(old, edge)) {
                copy_edge(work, edge);
            }
        }
    }
    tile->polygons[old->polygon_count] = (cairn_nav_polygon){.first_edge = tile->edge_count};
    for (uint32_t edge = 0; edge < tile->edge_count; edge++) {
        if (tile->edges[edge].twin != CAIRN_NAV_WALL) {
            tile->edges[edge].twin = (uint16_t)work->numbers[tile->edges[edge].twin];
        }
    }
}

// Writes a tile again, with the mesh's `splits` as its borrowed vertices.
static cairn_nav_error split(cairn_navmesh* mesh, cairn_nav_tile* old, splitter* work)
{
    cairn_nav_draft* draft = &mesh->builder.draft;
    const uint32_t vertex_count = work->first_split[CAIRN_NAV_SIDES];
    const uint32_t edge_count = old->edge_count + vertex_count - old->vertex_count;
    if (edge_count > CAIRN_NAV_MAX_TWINS) {
        return CAIRN_NAV_ERROR_TILE_TOO_DENSE;
    }
    if (!cairn_nav_draft_start(mesh->store.counted, draft, edge_count, vertex_count, old->polygon_count) ||
        !CAIRN_ARRAY_RESERVE(mesh->store.counted, &mesh->builder.work, old->edge_count)) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    cairn_nav_tile* tile = &draft->tile;
    work->tile = tile;
    work->numbers = mesh->builder.work.items;
    memcpy(tile->vertices, old->vertices, old->own_vertex_count * sizeof *old->vertices);
    for (uint32_t i = 0; i < mesh->splits.count; i++) {
        tile->vertices[old->own_vertex_count + i] = mesh->splits.items[i];
    }
    tile->bounds = old->bounds;
    tile->zones = old->zones;
    tile->vertex_count = (uint16_t)vertex_count;
    tile->own_vertex_count = old->own_vertex_count;
    tile->polygon_count = old->polygon_count;
    tile->zone_count = old->zone_count;
    tile->piece_count = old->piece_count;
    copy_polygons(work);
    if (!cairn_nav_draft_list_seams(draft)) {
        return CAIRN_NAV_ERROR_TILE_TOO_DENSE;
    }
    if (!cairn_nav_draft_commit(draft, &mesh->store, old)) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    cairn_nav_place_of(old)->unstitched_sides = CAIRN_NAV_ALL_SIDES;
    for (uint32_t side = 0; side < CAIRN_NAV_SIDES; side++) {
        pair_off(old, side);
    }
    return CAIRN_NAV_NO_ERROR;
}

// Whether a tile that has been paired off has borrowed nothing, and needs nothing.
static bool fits_as_built(const cairn_nav_tile* tile)
{
    bool fits = tile->vertex_count == tile->own_vertex_count;
    for (uint32_t i = 0; i < tile->first_seam[CAIRN_NAV_SIDES]; i++) {
        fits = fits && tile->seams[i].twin != CAIRN_NAV_WALL;
    }
    return fits;
}

static cairn_nav_error conform(cairn_navmesh* mesh, cairn_nav_tile* tile)
{
    splitter work = {.old = tile, .first_split = {tile->own_vertex_count}};
    mesh->splits.count = 0;
    for (uint32_t side = 0; side < CAIRN_NAV_SIDES; side++) {
        if (!find_splits(mesh, tile, side)) {
            return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
        }
        work.first_split[side + 1] = tile->own_vertex_count + mesh->splits.count;
    }
    const size_t size = mesh->splits.count * sizeof *tile->vertices;
    const bool same =
        work.first_split[CAIRN_NAV_SIDES] == tile->vertex_count &&
        (size == 0 || memcmp(mesh->splits.items, tile->vertices + tile->own_vertex_count, size) == 0);
    return same ? CAIRN_NAV_NO_ERROR : split(mesh, tile, &work);
}

static void flag_side(cairn_nav_tile* tile, uint32_t side)
{
    for (uint32_t i = tile->first_seam[side]; i < tile->first_seam[side + 1]; i++) {
        if (tile->seams[i].stale) {
            cairn_nav_flag_fan(tile, tile->seams[i].edge);
        }
        // If it has a twin, that starts where it ends.
        if (tile->seams[i].twin >= CAIRN_NAV_FRONTIER) {
            cairn_nav_flag_fan(tile, cairn_nav_next_edge(tile, tile->seams[i].edge));
        }
    }
}

static void flag_both_sides(cairn_nav_tile* tile, uint32_t side)
{
    flag_side(tile, side);
    if (tile->neighbors[side] != NULL) {
        flag_side(tile->neighbors[side], opposite(side));
    }
}

// A seam that is marked from both its tiles is done from the one to its north or west.
static void for_each_seam(const cairn_navmesh* mesh, void (*work)(cairn_nav_tile* tile, uint32_t side))
{
    for (cairn_nav_place* place = mesh->unstitched; place != NULL; place = place->next_unstitched) {
        for (uint32_t side = 0; side < CAIRN_NAV_SIDES; side++) {
            cairn_nav_tile* neighbor = place->tile.neighbors[side];
            const bool theirs = (side == CAIRN_NAV_NORTH || side == CAIRN_NAV_WEST) && neighbor != NULL &&
                                (cairn_nav_place_of(neighbor)->unstitched_sides & 1U << opposite(side)) != 0;
            if ((place->unstitched_sides & 1U << side) != 0 && !theirs) {
                work(&place->tile, side);
            }
        }
    }
}

cairn_nav_error cairn_nav_stitch(cairn_navmesh* mesh)
{
    cairn_nav_error error = CAIRN_NAV_NO_ERROR;
    for_each_seam(mesh, pair_off);
    for (cairn_nav_place* place = mesh->unstitched; place != NULL; place = place->next_unstitched) {
        if (!fits_as_built(&place->tile)) {
            error = cairn_nav_worse(error, conform(mesh, &place->tile));
        }
    }
    const bool lacked_memory = error == CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    for_each_seam(mesh, flag_both_sides);
    for (; mesh->unstitched != NULL && !lacked_memory; mesh->unstitched = mesh->unstitched->next_unstitched) {
        mesh->unstitched->unstitched_sides = 0;
    }
    return error;
}
