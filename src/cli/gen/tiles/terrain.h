// The land on a forest's map. Positions are metres from the map's north-west corner, which keeps them exact
// however far that is from the start.
#ifndef CAIRN_SRC_CLI_GEN_TILES_TERRAIN_H
#define CAIRN_SRC_CLI_GEN_TILES_TERRAIN_H

#include "cli/gen/ground/ground.h"
#include "cli/gen/sketch.h"
#include "cli/gen/tiles/world.h"

typedef struct gen_thing {
    cairn_placement placement;
    const gen_sketch* sketch;
} gen_thing;

typedef struct gen_terrain {
    const gen_world* world;
    gen_map* map;
    gen_sketchbook book;
    cairn_placements cell;         ///< The last that was furnished.
    CAIRN_ARRAY(gen_thing) things; ///< All that are drawn. None if the map is only shaded.
} gen_terrain;

/// Draws each thing, or where they would be too small or too many, shades each cell by its density and draws
/// its trails. Lists what it drew in the legend. The caller frees the terrain, even after a failure.
cairn_status gen_terrain_draw(gen_terrain* terrain, const gen_world* world, gen_map* map);
void gen_terrain_free(gen_terrain* terrain);

// terrain_ground.c

/// The ground of a terrain that has been drawn, with its routes noted. The caller frees it, even after a
/// failure.
cairn_status gen_terrain_ground(const gen_terrain* terrain, gen_ground* ground, cairn_report* report);

#endif
