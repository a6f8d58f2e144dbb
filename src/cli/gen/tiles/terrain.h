// A forest's land on a map of `cairn gen`, with its legend.
#ifndef CAIRN_SRC_CLI_GEN_TILES_TERRAIN_H
#define CAIRN_SRC_CLI_GEN_TILES_TERRAIN_H

#include "cli/gen/ground/ground.h"
#include "cli/gen/tiles/world.h"
#include "game/map/terrain.h"

typedef struct cli_gen_terrain {
    const cli_gen_world* world;
    cli_gen_map* map;
    cairn_terrain land;
} cli_gen_terrain;

/// Draws each thing, or where they would be too small or too many, shades each cell by its density and draws
/// its trails. Lists what it drew in the legend. The caller frees the terrain, even after a failure.
cairn_status cli_gen_terrain_draw(cli_gen_terrain* terrain, const cli_gen_world* world, cli_gen_map* map);
void cli_gen_terrain_free(cli_gen_terrain* terrain);

// terrain_ground.c

/// The ground of a terrain that has been drawn, with its routes noted. The caller frees it, even after a
/// failure.
cairn_status cli_gen_terrain_ground(const cli_gen_terrain* terrain, cli_gen_ground* ground,
                                    cairn_report* report);

#endif
