#include "cli/gen/tiles/terrain.h"

#include "base/number.h"

#define LEAST_FURNISHED_CELL 10 // Pixels.
#define MOST_FURNISHED_CELLS 40000U

static void list_things(const cairn_terrain* terrain, cairn_placement_role role, cli_gen_symbol symbol)
{
    cli_gen_map* map = terrain->context;
    const cairn_sketch* last = NULL;
    for (uint32_t i = 0; i < terrain->things.count; i++) {
        const cairn_terrain_thing* thing = &terrain->things.items[i];
        if (thing->placement.role == role && thing->sketch != last &&
            cli_gen_map_shows(map, thing->placement.position) &&
            (role != CAIRN_PLACED_TRAIL || cairn_is_way(thing))) {
            cairn_color color = cairn_silhouette_of(thing).color;
            color.alpha = UINT8_MAX;
            cli_gen_legend_add(&map->legend, symbol, color, "%s", thing->sketch->name);
            last = thing->sketch;
        }
    }
}

static void list_ways(const cairn_terrain* terrain)
{
    list_things(terrain, CAIRN_PLACED_TRAIL, GEN_BAR);
}

cairn_status cli_gen_terrain_draw(cli_gen_terrain* terrain, const cli_gen_world* world, cli_gen_map* map)
{
    *terrain = (cli_gen_terrain){world, map,
                                 .land = {world->forest, world->area, map->view, map->cell, list_ways, map,
                                          .book = {.registry = world->source->library->registry}}};
    cli_gen_legend_group(&map->legend, "Land");
    const bool is_near =
        map->cell >= LEAST_FURNISHED_CELL && cli_gen_world_cell_count(world) <= MOST_FURNISHED_CELLS;
    const cairn_status status = is_near ? cairn_terrain_draw(&terrain->land) : CAIRN_OVER_LIMIT;
    if (status == CAIRN_OK) {
        list_things(&terrain->land, CAIRN_PLACED_TREE, GEN_DOT);
        list_ways(&terrain->land);
    }
    if (status != CAIRN_OVER_LIMIT) {
        return status;
    }
    const float greatest = cairn_greatest_density(world->level);
    cli_gen_legend_add(&map->legend, GEN_SWATCH, cairn_density_color(0, greatest), "no trees");
    cli_gen_legend_add(&map->legend, GEN_SWATCH, cairn_density_color(greatest, greatest),
                       "%s trees to a tile", cairn_format_float(greatest).text);
    return cairn_terrain_shade(&terrain->land, world->tiles);
}

void cli_gen_terrain_free(cli_gen_terrain* terrain)
{
    cairn_terrain_free(&terrain->land);
}
