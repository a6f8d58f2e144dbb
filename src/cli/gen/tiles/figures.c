// What a report says of one world of tiles.
#include "cli/gen/tiles/world.h"

#include <stdio.h>

static const cli_gen_topic level_tiles = {"tiles", "Tile", "cells", false};
static const cli_gen_topic wang_tiles = {"tiles", "Tile", "cells", true};
static const cli_gen_topic landmarks = {"landmarks", "Landmark", "count", false};

// Returns the sum of their densities.
static double tally_tiles(cli_gen_tally* tally, const cli_gen_world* world)
{
    uint32_t counts[CAIRN_MAX_ORIENTED_TILES] = {0};
    for (size_t i = 0; i < cli_gen_world_cell_count(world); i++) {
        if (world->tiles[i] != CAIRN_LANDMARK_CELL) {
            counts[world->tiles[i]]++;
        }
    }
    double density = 0;
    for (uint32_t i = 0; i < cairn_tile_set_count(world->set); i++) {
        const cairn_oriented_tile* tile = cairn_tile_set_at(world->set, i);
        density += (double)tile->density * counts[i];
        if (world->level != NULL) {
            cli_gen_tally_use(tally, &level_tiles, world->level->tiles[tile->definition].id, counts[i]);
        } else {
            char id[sizeof "4294967295"];
            snprintf(id, sizeof id, "%u", world->source->ids[tile->definition]);
            cli_gen_tally_use(tally, &wang_tiles, id, counts[i]);
        }
    }
    return density;
}

static void tally_landmarks(cli_gen_tally* tally, const cli_gen_world* world)
{
    for (uint32_t kind = 0; kind < world->level->landmark_count; kind++) {
        cli_gen_tally_use(tally, &landmarks, world->level->landmarks[kind].id, 0);
    }
    for (uint32_t i = 0; i < world->sites.count; i++) {
        cli_gen_tally_use(tally, &landmarks, world->level->landmarks[world->sites.items[i].kind].id, 1);
    }
    cli_gen_tally_figure(tally, "landmarks_dropped", "Landmarks dropped for lack of tiles",
                         (double)world->counters.landmarks_dropped);
    cli_gen_tally_figure(tally, "landmarks", "Landmarks", world->sites.count);
    cli_gen_tally_spread(tally, world);
}

void cli_gen_tally_world(cli_gen_tally* tally, const cli_gen_world* world)
{
    if (tally->detail.length == 0) {
        cli_gen_world_describe(world, &tally->detail);
    }
    double density = tally_tiles(tally, world);
    for (uint32_t i = 0; i < world->landmark_cells.count; i++) {
        density += (double)world->level->landmarks[world->landmark_cells.items[i].kind].density;
    }
    cli_gen_tally_figure(tally, "density", world->level != NULL ? "Density, in trees to a tile" : "Density",
                         density / (double)cli_gen_world_cell_count(world));
    cli_gen_tally_figure(tally, "repairs", "Repairs", (double)world->counters.repairs);
    if (!world->is_bounded) {
        cli_gen_tally_figure(tally, "blocks_kept", "Blocks that could not be varied",
                             (double)world->counters.blocks_kept);
    }
    if (world->level != NULL && world->level->landmark_count > 0) {
        tally_landmarks(tally, world);
    }
}
