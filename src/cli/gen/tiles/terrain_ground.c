// A forest as ground to walk on. Its cells are furnished again for each patch of mesh, since the terrain
// keeps only what is large enough to see.
#include "cli/gen/tiles/terrain.h"
#include "systems/navigation/ground.h"

// The column or the row that some metres from the map's corner lie in.
static int32_t cell_at(const cli_gen_world* world, float metres)
{
    return (int32_t)floorf(metres / world->level->tile_size);
}

// An obstacle may reach into the next cell, and no further.
static cairn_status furnish(const void* context, cli_gen_box box, cairn_placements* things)
{
    const cli_gen_world* world = context;
    cairn_status status = CAIRN_OK;
    for (int32_t row = cell_at(world, box.low.y) - 1; row <= cell_at(world, box.high.y) + 1; row++) {
        for (int32_t column = cell_at(world, box.low.x) - 1;
             column <= cell_at(world, box.high.x) + 1 && status == CAIRN_OK; column++) {
            const cairn_vec2 middle = cairn_vec2_scale(
                cairn_vec2_make((float)column + 0.5F, (float)row + 0.5F), world->level->tile_size);
            const uint32_t first = things->count;
            status = cairn_forest_furnish(world->forest, world->area.x + column, world->area.y + row, things);
            for (uint32_t i = first; i < things->count; i++) {
                things->items[i].position = cairn_vec2_add(middle, things->items[i].position);
            }
        }
    }
    return status;
}

static bool has_ground(const void* context, cairn_vec2 position)
{
    const cli_gen_world* world = context;
    return cairn_forest_has(world->forest, world->area.x + cell_at(world, position.x),
                            world->area.y + cell_at(world, position.y));
}

// The game's tiles of mesh are laid from the middle of cell (0, 0).
static float origin_along(const cli_gen_world* world, int32_t first_cell)
{
    return (float)fmod((0.5 - first_cell) * (double)world->level->tile_size, (double)CAIRN_GROUND_TILE_SIZE);
}

cairn_status cli_gen_terrain_ground(const cli_gen_terrain* terrain, cli_gen_ground* ground,
                                    cairn_report* report)
{
    const cli_gen_world* world = terrain->world;
    *ground =
        (cli_gen_ground){.map = terrain->map,
                         .registry = terrain->land.book.registry,
                         .report = report,
                         .origin = {origin_along(world, world->area.x), origin_along(world, world->area.y)},
                         .furnish = furnish,
                         .has_ground = has_ground,
                         .context = world};
    for (uint32_t i = 0; i < terrain->land.things.count; i++) {
        if (!cli_gen_note_route(ground, &terrain->land.things.items[i].placement)) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return CAIRN_OK;
}
