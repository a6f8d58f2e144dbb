// A world of matching tiles and landmarks, endless or bounded. Needs only cairn::base.
//
//     const cairn_tile_world_def def = {.set = set, .seed = 7};
//     if (cairn_tile_world_create(&def, &world, &report) == CAIRN_OK) {
//         explore(cairn_tile_world_at(world, -1000000, 20));
//     }
//
// Cell (0, 0) is the start. What lies in a cell depends on the definition alone, and never on what was asked
// before. All that can fail does so at creation, and nothing is allocated afterwards.
//
// Threads: one at a time may use a world, as asking warms its caches. Worlds may share a set.
#ifndef CAIRN_TILES_WORLD_H
#define CAIRN_TILES_WORLD_H

#include <cairn/tiles/landmarks.h>

#define CAIRN_MAX_TILE_COORDINATE 2000000000 ///< An endless world reaches this far from (0, 0), each way.
#define CAIRN_LANDMARK_CELL 0xFFFFU          ///< In place of a tile's number, where a landmark lies.

typedef struct cairn_tile_world_def {
    cairn_allocator allocator;
    const cairn_tile_set* set; ///< It must outlive the world. All else is copied, or used only at creation.
    uint64_t seed;
    float bias; ///< From -1 (sparse) through 0 (by weight alone) to 1 (dense).
    /// Both are 0 for an endless world. Else cell (0, 0) is the center: the north-west cell is
    /// (-(width / 2), -(height / 2)).
    uint32_t width;
    uint32_t height;
    /// Tiles that lie where they are told, such as the start's; their `held` is ignored. In a bounded world
    /// one may lie a step outside, to fix the border. An endless one takes CAIRN_MAX_PROMISED_LANDMARKS.
    const cairn_tile_cell* held;
    uint32_t held_count;
    const cairn_landmark_def* landmarks;
    uint32_t landmark_count;
    cairn_tile_wording wording;
} cairn_tile_world_def;

typedef struct cairn_tile_world cairn_tile_world;

/// What lies in a cell.
typedef struct cairn_tile_spot {
    uint32_t tile;                ///< An oriented tile of the set, or CAIRN_LANDMARK_CELL.
    cairn_tile_marks marks;       ///< As they lie, for a landmark's cell too.
    bool held;                    ///< It is one of the definition's held tiles.
    cairn_landmark_site landmark; ///< Only for a CAIRN_LANDMARK_CELL.
    uint32_t part;                ///< Which of that landmark's cells it is: see `cairn_landmark_part`.
} cairn_tile_spot;

/// What making a world has cost so far. An endless world counts again what it forgot and made again.
typedef struct cairn_tile_counters {
    uint64_t repairs;           ///< Dead ends that took backtracking.
    uint64_t blocks;            ///< Blocks of an endless world that were solved.
    uint64_t blocks_kept;       ///< Those that failed, and so kept the tiles that they had.
    uint64_t landmarks_dropped; ///< Recurring ones that were left out because no tiles fit around them.
} cairn_tile_counters;

/// Makes a world that the caller owns. CAIRN_BAD_INPUT, with the cause and the cell in the report: the tiles
/// cannot fill it, or a held tile or a counted or required landmark cannot be placed. CAIRN_OVER_LIMIT: the
/// definition is past a limit in these headers.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_tile_world_create(const cairn_tile_world_def* def,
                                                              cairn_tile_world** world, cairn_report* report);

/// Null is ignored.
CAIRN_API void cairn_tile_world_destroy(cairn_tile_world* world);

/// Writes a bounded world's cells. False if it is endless.
CAIRN_API bool cairn_tile_world_bounds(const cairn_tile_world* world, cairn_tile_area* bounds);

/// Whether the world has that cell. The calls below take only cells that it has.
CAIRN_API bool cairn_tile_world_has(const cairn_tile_world* world, int32_t x, int32_t y);

/// What lies in a cell. It solves the blocks round the cell first, unless they are in the cache.
CAIRN_API cairn_tile_spot cairn_tile_world_at(cairn_tile_world* world, int32_t x, int32_t y);

/// Does about 0.2 ms of the work for a cell, so that it can be spread over frames. True once getting that
/// cell is quick.
CAIRN_API bool cairn_tile_world_prepare(cairn_tile_world* world, int32_t x, int32_t y);

/// Writes an area's tiles, or CAIRN_LANDMARK_CELL, row by row. For a large area it is much quicker than
/// getting each cell. To list them from the center outward, walk them with a `cairn_spiral`.
CAIRN_API void cairn_tile_world_read_area(cairn_tile_world* world, cairn_tile_area area, uint16_t* tiles);

/// Finds the landmarks that cover any cell of an area, which may reach outside the world. Writes up to
/// `capacity`, in an order that depends only on the area, and returns how many there are.
CAIRN_API uint32_t cairn_tile_world_landmarks(cairn_tile_world* world, cairn_tile_area area,
                                              cairn_landmark_site* sites, uint32_t capacity);

CAIRN_API cairn_tile_counters cairn_tile_world_counters(const cairn_tile_world* world);

#endif
