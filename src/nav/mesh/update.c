// Bringing the ready tiles up to date: build those that are marked, stitch round them, and find the islands.
#include "nav/mesh/mesh.h"

#include <cairn/base/random.h>

enum {
    STITCHING_BATCH = 24 // Tiles are stitched while they are still in the processor's cache.
};

static const cairn_nav_cell steps[CAIRN_NAV_SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

void cairn_nav_mark_dirty(cairn_navmesh* mesh, cairn_nav_place* place)
{
    if (!place->dirty) {
        place->dirty = true;
        place->next_dirty = mesh->dirty;
        mesh->dirty = place;
    }
}

// Tells the tiles round a place that it has changed, or gone.
static void tell_neighbors(cairn_navmesh* mesh, cairn_nav_place* place)
{
    cairn_nav_tile* tile = &place->tile;
    for (uint32_t side = 0; side < CAIRN_NAV_SIDES; side++) {
        const cairn_nav_cell cell = {tile->cell.x + steps[side].x, tile->cell.y + steps[side].y};
        cairn_nav_place* neighbor = cairn_table_get_pointer(&mesh->places, cairn_nav_cell_key(cell));
        if (neighbor != NULL && neighbor->ready) {
            const uint32_t facing = (side + 2) % CAIRN_NAV_SIDES;
            tile->neighbors[side] = &neighbor->tile;
            neighbor->tile.neighbors[facing] = place->ready ? tile : NULL;
            cairn_nav_mark_unstitched(mesh, &neighbor->tile, 1U << facing);
        }
    }
}

static void withdraw(cairn_navmesh* mesh, cairn_nav_place* place)
{
    if (!place->ready) {
        return;
    }
    cairn_nav_tile* tile = &place->tile;
    place->ready = false;
    tell_neighbors(mesh, place);
    cairn_nav_tile* last = mesh->ready.items[--mesh->ready.count];
    last->slot = tile->slot;
    mesh->ready.items[tile->slot] = last;
    mesh->signature -= tile->signature;
    mesh->islands.piece_count -= tile->piece_count;
    cairn_nav_tile_clear(&mesh->store, tile);
}

static cairn_nav_error rebuild(cairn_navmesh* mesh, cairn_nav_place* place)
{
    cairn_nav_tile* tile = &place->tile;
    cairn_nav_builder* builder = &mesh->builder;
    const bool gathered = cairn_nav_gather(mesh, place);
    const uint64_t signature =
        cairn_mix(cairn_nav_builder_signature(builder), cairn_nav_cell_key(tile->cell));
    if (gathered && place->ready && signature == tile->signature) {
        return CAIRN_NAV_NO_ERROR;
    }
    withdraw(mesh, place);
    const cairn_nav_error error =
        gathered ? cairn_nav_build(builder, tile->low) : CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    if (error != CAIRN_NAV_NO_ERROR) {
        return error;
    }
    if (!CAIRN_ARRAY_RESERVE(mesh->store.counted, &mesh->ready, mesh->ready.count + 1U) ||
        !cairn_nav_islands_reserve(mesh, builder->draft.tile.piece_count) ||
        !cairn_nav_draft_commit(&builder->draft, &mesh->store, tile)) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    place->ready = true;
    tile->signature = signature;
    tile->slot = mesh->ready.count;
    mesh->ready.items[mesh->ready.count++] = tile;
    mesh->signature += signature;
    mesh->islands.piece_count += tile->piece_count;
    mesh->tiles_built++;
    tell_neighbors(mesh, place);
    cairn_nav_mark_unstitched(mesh, tile, CAIRN_NAV_ALL_SIDES);
    return CAIRN_NAV_NO_ERROR;
}

static cairn_nav_error stitch_the_ready(cairn_navmesh* mesh)
{
    for (cairn_nav_place** link = &mesh->unstitched; *link != NULL;) {
        cairn_nav_place* place = *link;
        if (place->ready) {
            link = &place->next_unstitched;
        } else {
            place->unstitched_sides = 0;
            *link = place->next_unstitched;
        }
    }
    return cairn_nav_stitch(mesh);
}

// Those that lack memory stay dirty.
static cairn_nav_error rebuild_the_dirty(cairn_navmesh* mesh)
{
    // Those that go are first, so that their storage serves those that come.
    for (cairn_nav_place* place = mesh->dirty; place != NULL; place = place->next_dirty) {
        if (!place->placed) {
            withdraw(mesh, place);
        }
    }
    cairn_nav_error error = CAIRN_NAV_NO_ERROR;
    uint32_t count = 0;
    for (cairn_nav_place* place = mesh->dirty; place != NULL; place = place->next_dirty) {
        const cairn_nav_error result = place->placed ? rebuild(mesh, place) : CAIRN_NAV_NO_ERROR;
        place->dirty = result == CAIRN_NAV_ERROR_OUT_OF_MEMORY;
        error = cairn_nav_worse(error, result);
        if (++count % STITCHING_BATCH == 0 || place->next_dirty == NULL) {
            error = cairn_nav_worse(error, stitch_the_ready(mesh));
        }
    }
    return count > 0 ? error : stitch_the_ready(mesh);
}

static void forget_the_clean(cairn_navmesh* mesh)
{
    for (cairn_nav_place** link = &mesh->dirty; *link != NULL;) {
        cairn_nav_place* place = *link;
        if (place->dirty) {
            link = &place->next_dirty;
            continue;
        }
        *link = place->next_dirty;
        if (!place->placed) {
            cairn_table_remove(&mesh->places, cairn_nav_cell_key(place->tile.cell));
            cairn_nav_store_give(&mesh->store, place);
        }
    }
}

cairn_nav_error cairn_navmesh_update(cairn_navmesh* mesh)
{
    if (mesh->dirty == NULL && mesh->unstitched == NULL && !mesh->islands.links_lost) {
        return CAIRN_NAV_NO_ERROR;
    }
    const cairn_nav_error error = rebuild_the_dirty(mesh);
    forget_the_clean(mesh);
    cairn_nav_islands_find(mesh);
    return mesh->islands.links_lost ? CAIRN_NAV_ERROR_OUT_OF_MEMORY : error;
}
