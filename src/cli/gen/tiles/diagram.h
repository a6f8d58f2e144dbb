// Tiles as diagrams, which need no artwork: a Wang tile in its set's colors, and a level's tile shaded by its
// density, with a bar for each edge.
#ifndef CAIRN_SRC_CLI_GEN_TILES_DIAGRAM_H
#define CAIRN_SRC_CLI_GEN_TILES_DIAGRAM_H

#include "cli/gen/tiles/world.h"
#include "game/map/raster.h"
#include "game/map/terrain.h"

/// Writes the request's picture of a Wang set's world.
cairn_status cli_gen_write_diagram(const cli_gen_world* world, cairn_report* report);

/// Marks the middle of each side of a square canvas with its edge's color.
void cli_gen_draw_edge_bars(const cairn_raster* square, const cairn_forest_info* level,
                            const uint16_t edges[CAIRN_SIDE_COUNT]);

#endif
