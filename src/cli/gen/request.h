// What `cairn gen` was asked for, and the ways to answer. command.c reads the request; tiles/ and floors/
// make and show one world or floor; seeds/ reports on many; ground/ draws meshes and routes; draw/ knows
// nothing of either generator.
#ifndef CAIRN_SRC_CLI_GEN_REQUEST_H
#define CAIRN_SRC_CLI_GEN_REQUEST_H

#include "cli/cli.h"

#include <cairn/tiles.h>

typedef struct cli_gen_request {
    const cli_call* call;
    uint64_t seed;
    uint64_t seed_count; ///< For a report on that many seeds, from `seed`. Otherwise 0.
    uint32_t width;      ///< Of a bounded world, or 0.
    uint32_t height;
    cairn_tile_area region; ///< Its width is 0 if none was given.
    bool has_bias;
    float bias;
    uint32_t depth;
    bool wants_json;
    const char* png; ///< May be null.
    const char* tmx; ///< May be null.
    int32_t scale;   ///< Pixels to a cell in a map, or 0 to choose.
    bool is_bare;    ///< A map has no grid, signs, labels or sheet.
    bool wants_mesh;
    bool wants_routes; ///< Even on a bare map. Any other has them anyway.
    float radius;      ///< Metres: the agents that the mesh is for, or 0 for the player.
} cli_gen_request;

cli_exit cli_gen_run_tileset(const cli_gen_request* request, const char* path);
cli_exit cli_gen_run_forest(const cli_gen_request* request, const cli_game* game,
                            const cairn_definition* level);
cli_exit cli_gen_run_halls(const cli_gen_request* request, const cli_game* game,
                           const cairn_definition* level);

#endif
