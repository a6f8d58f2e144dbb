// Keeping the world's ground, where agents have a mesh, to what is loaded.
#include "game/level/ledger.h"
#include "systems/navigation/ground.h"

#define INSET 0.01F // Metres. It keeps a tile's corners out of the cells that it only touches.

// Its mesh would lack the obstacles of any cell under it that is not loaded.
static bool is_tile_loaded(cairn_land land, cairn_ground_tile tile)
{
    const cairn_vec2 middle =
        cairn_vec2_scale(cairn_vec2_make((float)tile.x, (float)tile.y), CAIRN_GROUND_TILE_SIZE);
    const cairn_vec2 half = {CAIRN_GROUND_TILE_SIZE / 2 - INSET, CAIRN_GROUND_TILE_SIZE / 2 - INSET};
    const cairn_cell first = cairn_site_cell_at(land.site, cairn_vec2_subtract(middle, half));
    const cairn_cell last = cairn_site_cell_at(land.site, cairn_vec2_add(middle, half));
    for (cairn_cell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            if (!cairn_is_cell_loaded(land, cell)) {
                return false;
            }
        }
    }
    return true;
}

static uint64_t hash_loaded_cells(cairn_land land)
{
    const cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    uint64_t hash = land.site->stamp;
    for (uint32_t i = 0; i < cells->count; i++) {
        const cairn_cell_record* record = &cells->items[i];
        hash = record->is_loaded ? cairn_mix(hash, (uint64_t)(uint32_t)record->x << 32U | (uint32_t)record->y)
                                 : hash;
    }
    return hash;
}

// Cells come in nearly the same order as tiles, so a tile's place is sought from the end.
static void add_tile(cairn_land land, cairn_ground_tile_list* tiles, cairn_ground_tile tile)
{
    uint32_t index = tiles->count;
    while (index > 0 && !cairn_ground_tile_precedes(tiles->items[index - 1], tile)) {
        index--;
    }
    const bool is_there = index < tiles->count && !cairn_ground_tile_precedes(tile, tiles->items[index]);
    cairn_ground_tile* room =
        !is_there && is_tile_loaded(land, tile) ? cairn_ledger_insert(land, tiles, sizeof tile, index) : NULL;
    if (room != NULL) {
        *room = tile;
    }
}

static void add_tiles_under(cairn_land land, cairn_ground_tile_list* tiles, cairn_cell cell)
{
    cairn_vec2 low;
    cairn_vec2 high;
    cairn_site_box_of(land.site, cell, &low, &high);
    for (int32_t y = cairn_ground_tile_at(low.y + INSET); y <= cairn_ground_tile_at(high.y - INSET); y++) {
        for (int32_t x = cairn_ground_tile_at(low.x + INSET); x <= cairn_ground_tile_at(high.x - INSET);
             x++) {
            add_tile(land, tiles, (cairn_ground_tile){x, y});
        }
    }
}

void cairn_cover_ground(cairn_land land)
{
    const uint64_t hash = hash_loaded_cells(land);
    if (hash == land.site->covered_cells) {
        return;
    }
    land.site->covered_cells = hash;
    cairn_ground* ground = cairn_resource(cairn_host(land.world), &cairn_ground_resource);
    ground->is_listed = true;
    ground->may_grow = land.site->forest != NULL;
    ground->tiles.count = 0;
    const cairn_cell_record_list* cells = &cairn_ledger_of(land)->cells;
    for (uint32_t i = 0; i < cells->count; i++) {
        if (cells->items[i].is_loaded) {
            add_tiles_under(land, &ground->tiles, (cairn_cell){cells->items[i].x, cells->items[i].y});
        }
    }
}
