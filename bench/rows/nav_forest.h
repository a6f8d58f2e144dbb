// The forest that the navigation rows share: square tiles from (0, 0), each with trunks and rocks at random,
// which reach over the seams where they happen to.
#ifndef BENCH_ROWS_NAV_FOREST_H
#define BENCH_ROWS_NAV_FOREST_H

#include "bench.h"

#include <cairn/nav/mesh.h>

#define FOREST_TILE_SIZE 16.0F
#define FOREST_AGENT_RADIUS 0.4F

enum {
    FOREST_SIDE = 32, // Tiles.
    FOREST_TILES = FOREST_SIDE * FOREST_SIDE,
    FOREST_TRUNKS = 12, // Circles, 0.2 to 0.5 m in radius.
    FOREST_ROCKS = 2,   // Turned boxes, 1 to 2.4 m on a side.
    FOREST_SHAPES = FOREST_TRUNKS + FOREST_ROCKS,
};

typedef struct bench_forest {
    int32_t side;
    cairn_nav_shape shapes[][FOREST_SHAPES]; ///< For each tile, row by row, from the tile's own corner.
} bench_forest;

/// `side` by `side` tiles of that many kinds; with as many kinds as tiles, all differ. It is for `free`.
CAIRN_API bench_forest* bench_forest_make(int32_t side, uint32_t kind_count);

/// A mesh of the whole forest, which the caller owns.
CAIRN_API cairn_navmesh* bench_forest_mesh(const bench_forest* forest, cairn_allocator allocator);

/// Metres from a point to the nearest obstacle or to the forest's edge, if that is under a tile.
CAIRN_API float bench_forest_clearance(const bench_forest* forest, cairn_vec2 point);

typedef bool bench_mesh_test(const void* mesh, cairn_vec2 point);

/// Fails unless a mesh has points that are well clear of everything, and lacks the middle of each rock.
/// Returns how many points it tried.
CAIRN_API uint64_t bench_forest_check(const bench_forest* forest, bench_mesh_test* contains,
                                      const void* mesh);

#endif
