// Writes a world as a Tiled map. A level has no tileset, so its map holds a diagram of each tile, and after
// them one of each landmark.
#include "base/arena.h"
#include "cli/gen/draw/image.h"
#include "cli/gen/draw/symbol.h"
#include "cli/gen/tiles/diagram.h"

#define DIAGRAM_SIDE 32 // Pixels.

static cairn_tiled_cell cell_at(const void* context, int32_t column, int32_t row)
{
    const cli_gen_world* world = context;
    const uint32_t index = cli_gen_world_tile(world, column, row);
    if (index == CAIRN_LANDMARK_CELL) {
        const cli_gen_landmark_cell* cell =
            &world->landmark_cells.items[cli_gen_world_landmark(world, column, row)];
        return (cairn_tiled_cell){world->level->tile_count + cell->kind, cell->orientation};
    }
    const cairn_oriented_tile* tile = cairn_tile_set_at(world->set, index);
    return (cairn_tiled_cell){world->level != NULL ? tile->definition : world->source->ids[tile->definition],
                              tile->orientation};
}

static void draw_picture(const cli_gen_world* world, uint32_t id, const cairn_raster* square)
{
    const cairn_forest_info* level = world->level;
    if (id >= level->tile_count) {
        const float half = DIAGRAM_SIDE / 2.0F;
        cairn_raster_fill(square, 0, 0, DIAGRAM_SIDE, DIAGRAM_SIDE, cli_gen_paper);
        cli_gen_draw_symbol(square, GEN_STAR, cairn_vec2_make(half, half), half - 2,
                            cli_gen_distinct_color(id - level->tile_count));
        return;
    }
    cairn_raster_fill(square, 0, 0, DIAGRAM_SIDE, DIAGRAM_SIDE,
                      cairn_density_color(level->tiles[id].density, cairn_greatest_density(level)));
    for (uint32_t i = 0; i < cairn_tile_set_count(world->set); i++) {
        const cairn_oriented_tile* tile = cairn_tile_set_at(world->set, i);
        if (tile->definition == id && cairn_orientation_bit(tile->orientation) == CAIRN_UNTURNED) {
            cli_gen_draw_edge_bars(square, level, tile->marks.edges);
        }
    }
}

static cairn_status write_with_pictures(const cli_gen_world* world, cairn_tiled_map* map, const char* path,
                                        cairn_report* report)
{
    cairn_arena arena = {0};
    cairn_raster square = cairn_raster_create(DIAGRAM_SIDE, DIAGRAM_SIDE);
    map->picture_count = world->level->tile_count + world->level->landmark_count;
    cairn_tiled_picture* pictures = cairn_arena_allocate(&arena, map->picture_count * sizeof *pictures);
    map->pictures = pictures;
    cairn_status status = square.pixels != NULL && pictures != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    for (uint32_t id = 0; id < map->picture_count && status == CAIRN_OK; id++) {
        cairn_text png = {.allocator = cairn_arena_allocator(&arena)};
        draw_picture(world, id, &square);
        status = cli_gen_image_encode(&square, &png);
        pictures[id] = (cairn_tiled_picture){png.bytes, png.length};
    }
    if (status == CAIRN_OK) {
        status = cairn_tiled_map_write((cairn_allocator){0}, map, path, report);
    }
    cairn_raster_free(&square);
    cairn_arena_free(&arena);
    return status;
}

cairn_status cli_gen_write_tmx(const cli_gen_world* world, const char* path, cairn_report* report)
{
    cairn_tiled_map map = {.cell_at = cell_at,
                           .context = world,
                           .width = (uint32_t)world->area.width,
                           .height = (uint32_t)world->area.height,
                           .tile_width = DIAGRAM_SIDE,
                           .tile_height = DIAGRAM_SIDE};
    if (world->level != NULL) {
        return write_with_pictures(world, &map, path, report);
    }
    const cairn_tileset* tileset = world->source->tileset;
    map.tileset_path = tileset->path;
    map.tile_width = tileset->tile_width;
    map.tile_height = tileset->tile_height;
    return cairn_tiled_map_write((cairn_allocator){0}, &map, path, report);
}
