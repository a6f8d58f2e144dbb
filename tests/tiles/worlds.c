#include "worlds.h"

#include "support/test.h"

world world_create(const cairn_tile_def* tiles, uint32_t count, int32_t width, int32_t height)
{
    world made = {.width = width, .height = height};
    const cairn_allocator allocator = {0};
    assert_int_equal(
        cairn_tile_set_create(
            &(cairn_tile_set_def){.allocator = allocator, .tiles = tiles, .tile_count = count}, &made.set),
        CAIRN_OK);
    assert_int_equal(cairn_tiler_create(&(cairn_tiler_def){.allocator = allocator,
                                                           .set = made.set,
                                                           .width = (uint32_t)width,
                                                           .height = (uint32_t)height},
                                        &made.tiler),
                     CAIRN_OK);
    return made;
}

void world_destroy(world* made)
{
    cairn_tiler_destroy(made->tiler);
    cairn_tile_set_destroy(made->set);
}

bool marks_match(const cairn_tile_marks* tile, cairn_side side, const cairn_tile_marks* other)
{
    return tile->edges[side] == other->edges[(side + 2) % 4] &&
           tile->corners[side] == other->corners[(side + 1) % 4] &&
           tile->corners[(side + 3) % 4] == other->corners[(side + 2) % 4];
}

static const cairn_tile_marks* marks_at(const world* made, int32_t x, int32_t y)
{
    return &cairn_tile_set_at(made->set, cairn_tiler_at(made->tiler, x, y))->marks;
}

uint64_t assert_valid(const world* made)
{
    assert_int_equal(cairn_tiler_finish(made->tiler), CAIRN_TILING_COMPLETE);
    uint64_t hash = 0;
    for (int32_t y = 0; y < made->height; y++) {
        for (int32_t x = 0; x < made->width; x++) {
            const cairn_tile_marks* marks = marks_at(made, x, y);
            assert_true(x == 0 || marks_match(marks, CAIRN_WEST, marks_at(made, x - 1, y)));
            assert_true(y == 0 || marks_match(marks, CAIRN_NORTH, marks_at(made, x, y - 1)));
            hash = cairn_mix(hash, cairn_tiler_at(made->tiler, x, y));
        }
    }
    return hash;
}

void random_tiles(cairn_random* random, cairn_tile_def* tiles, uint32_t count, uint32_t colors, bool corners)
{
    for (uint32_t i = 0; i < count; i++) {
        tiles[i] = (cairn_tile_def){.weight = 1};
        for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
            uint16_t* marks = corners ? tiles[i].marks.corners : tiles[i].marks.edges;
            marks[side] = (uint16_t)cairn_random_below(random, colors);
        }
    }
}

uint32_t every_tile(cairn_tile_def* tiles, uint32_t colors)
{
    const uint32_t count = colors * colors * colors * colors;
    for (uint32_t i = 0; i < count; i++) {
        tiles[i] = (cairn_tile_def){.weight = 1};
        for (uint32_t side = 0, rest = i; side < CAIRN_SIDE_COUNT; side++, rest /= colors) {
            tiles[i].marks.edges[side] = (uint16_t)(rest % colors);
            tiles[i].density += (float)(rest % colors);
        }
    }
    return count;
}

void plant_tiles(cairn_random* random, cairn_tile_def tiles[36], uint32_t colors)
{
    random_tiles(random, tiles, 36, colors, false);
    for (uint32_t i = 0; i < 36; i++) {
        tiles[i].marks.edges[CAIRN_EAST] = tiles[i / 6 * 6 + (i + 1) % 6].marks.edges[CAIRN_WEST];
        tiles[i].marks.edges[CAIRN_SOUTH] = tiles[(i + 6) % 36].marks.edges[CAIRN_NORTH];
    }
}
