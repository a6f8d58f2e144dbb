// Tiles as diagrams, which need no artwork: a Wang tile in its set's colors, and a level's tile shaded by its
// density, with a bar for each edge.
#ifndef CAIRN_SRC_CLI_GEN_TILES_DIAGRAM_H
#define CAIRN_SRC_CLI_GEN_TILES_DIAGRAM_H

#include "cli/gen/draw/canvas.h"
#include "cli/gen/tiles/world.h"

/// Writes the request's picture of a Wang set's world.
cairn_status gen_write_diagram(const gen_world* world, cairn_report* report);

/// The most trees in any of a level's tiles.
float gen_greatest_density(const cairn_forest_info* level);

/// From pale at 0 to dark green at `greatest`.
cairn_color gen_density_color(float density, float greatest);

/// Marks the middle of each side of a square canvas with its edge's color.
void gen_draw_edge_bars(const gen_canvas* square, const cairn_forest_info* level,
                        const uint16_t edges[CAIRN_SIDE_COUNT]);

#endif
