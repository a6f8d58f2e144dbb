// An area of a generated world of tiles, from a level or from a Tiled set.
#ifndef CAIRN_SRC_CLI_GEN_TILES_WORLD_H
#define CAIRN_SRC_CLI_GEN_TILES_WORLD_H

#include "base/array.h"
#include "base/table.h"
#include "cli/gen/request.h"
#include "cli/gen/seeds/tally.h"
#include "content/tiled.h"
#include "game/forest.h"

/// What worlds are made from: a level, or else a Wang set.
typedef struct cli_gen_source {
    const cli_gen_request* request;
    const char* name;
    const cairn_library* library; ///< Null for a Wang set.
    const cairn_tileset* tileset; ///< This and the rest are null for a level.
    const cairn_wang_set* wang_set;
    const cairn_tile_set* set;
    const uint32_t* ids; ///< A Tiled tile id for each definition in the set.
} cli_gen_source;

typedef struct cli_gen_landmark_cell {
    uint32_t kind;
    int32_t cells_in_whole;
    cairn_orientation orientation;
    uint16_t edges[CAIRN_SIDE_COUNT];
} cli_gen_landmark_cell;

typedef struct cli_gen_world {
    const cli_gen_source* source;
    uint64_t seed;
    bool is_bounded;
    cairn_tile_area area;
    const cairn_tile_set* set;
    uint16_t* tiles; ///< Row by row: an oriented tile, or CAIRN_LANDMARK_CELL.
    cairn_tile_counters counters;

    // Only a level has these.
    cairn_forest* forest;
    const cairn_forest_info* level;
    CAIRN_ARRAY(cairn_landmark_site) sites; ///< Those that cover any cell of the area.
    CAIRN_ARRAY(cli_gen_landmark_cell) landmark_cells;
    cairn_table landmark_indices; ///< From an index into `tiles`.
} cli_gen_world;

/// Generates the request's area with this seed. The caller frees the world, even after a failure.
cairn_status cli_gen_world_make(const cli_gen_source* source, uint64_t seed, cli_gen_world* world,
                                cairn_report* report);
void cli_gen_world_free(cli_gen_world* world);

CAIRN_INLINE size_t cli_gen_world_cell_count(const cli_gen_world* world)
{
    return (size_t)world->area.width * (size_t)world->area.height;
}

/// Columns and rows count from the area's north-west cell.
CAIRN_INLINE uint32_t cli_gen_world_tile(const cli_gen_world* world, int32_t column, int32_t row)
{
    return world->tiles[(ptrdiff_t)row * world->area.width + column];
}

/// For a cell whose tile is CAIRN_LANDMARK_CELL. The result is an index into `landmark_cells`.
CAIRN_INLINE uint32_t cli_gen_world_landmark(const cli_gen_world* world, int32_t column, int32_t row)
{
    return (uint32_t)cairn_table_get(&world->landmark_indices,
                                     (uint64_t)row * (uint64_t)world->area.width + (uint64_t)column);
}

/// Adds words such as "32x32 cells from (-16, -16) of an endless world, bias 0".
void cli_gen_world_describe(const cli_gen_world* world, cairn_text* text);

/// Answers the request: with one world's files and cells, or with a report on many.
cli_exit cli_gen_run_source(const cli_gen_source* source, cairn_report* report);

// cells.c

cli_exit cli_gen_print_cells(const cli_gen_world* world);

// figures.c

/// Adds a world's use of tiles, its density and its landmarks.
void cli_gen_tally_world(cli_gen_tally* tally, const cli_gen_world* world);

// spread.c

/// Adds how a level's landmarks lie: from one another, and from the start.
void cli_gen_tally_spread(cli_gen_tally* tally, const cli_gen_world* world);

// tmx.c

cairn_status cli_gen_write_tmx(const cli_gen_world* world, const char* path, cairn_report* report);

// artwork.c

/// Writes a Wang set's world as Tiled would draw it, or as a diagram if its images cannot be had.
cairn_status cli_gen_write_artwork(const cli_gen_world* world, cairn_report* report);

// forest_map.c

cairn_status cli_gen_write_forest_map(const cli_gen_world* world, cairn_report* report);

#endif
