// Makes and checks worlds by plain means that share nothing with the generator.
#ifndef TESTS_TILES_WORLDS_H
#define TESTS_TILES_WORLDS_H

#include <cairn/base/random.h>
#include <cairn/tiles.h>

typedef struct world {
    cairn_tile_set* set;
    cairn_tiler* tiler;
    int32_t width;
    int32_t height;
} world;

world world_create(const cairn_tile_def* tiles, uint32_t count, int32_t width, int32_t height);
void world_destroy(world* made);

/// Whether `other` may lie on that side of `tile`.
bool marks_match(const cairn_tile_marks* tile, cairn_side side, const cairn_tile_marks* other);

/// Fails the test unless the world is complete and every pair of neighbors matches. Returns its hash.
uint64_t assert_valid(const world* made);

/// Tiles of weight 1 whose edges, and corners if asked, are drawn from `colors` marks.
void random_tiles(cairn_random* random, cairn_tile_def* tiles, uint32_t count, uint32_t colors, bool corners);

/// One tile for each combination of `colors` edges, whose density is the sum of its edges. Returns the count.
uint32_t every_tile(cairn_tile_def* tiles, uint32_t colors);

/// Cuts the tiles from a random 6 x 6 torus, so that a world exists, though most choices lead nowhere.
void plant_tiles(cairn_random* random, cairn_tile_def tiles[36], uint32_t colors);

#endif
