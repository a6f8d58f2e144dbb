// Tiled's own example sets make endless worlds.
#include "content/tiled.h"
#include "regions.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define SIDE 96

// A world that repeated at a short period would agree with itself entirely at that shift.
static void assert_no_short_period(cairn_tile_world* made)
{
    uint16_t* tiles = fill_region(made, (cairn_tile_area){-SIDE / 2, -SIDE / 2, SIDE, SIDE});
    for (int32_t shift = 1; shift <= SIDE / 2; shift++) {
        uint32_t same = 0;
        for (int32_t i = 0; i < SIDE * SIDE / 4; i++) {
            const int32_t at = i / (SIDE / 2) * SIDE + i % (SIDE / 2);
            same += tiles[at] == tiles[at + shift * (SIDE + 1)];
        }
        assert_in_range(same * 100 / (SIDE * SIDE / 4), 0, 75);
    }
    test_free(tiles);
}

static uint32_t try_each_set(const char* path)
{
    cairn_tileset* tileset = NULL;
    assert_int_equal(cairn_tileset_read((cairn_allocator){0}, path, &tileset, NULL), CAIRN_OK);
    const uint32_t count = tileset->set_count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t ids[CAIRN_MAX_ORIENTED_TILES];
        cairn_tile_set* set = NULL;
        assert_int_equal(cairn_wang_set_build(tileset, &tileset->sets[i], ids, &set, NULL), CAIRN_OK);
        for (uint64_t seed = 0; seed < 3; seed++) {
            cairn_tile_world* made = make_world((cairn_tile_world_def){.set = set, .seed = seed});
            assert_region_valid(made, (cairn_tile_area){-1000030, 999970, 60, 60});
            assert_no_short_period(made);
            cairn_tile_world_destroy(made);
        }
        cairn_tile_set_destroy(set);
    }
    cairn_tileset_destroy(tileset);
    return count;
}

TEST(every_example_set_covers_the_plane_without_repeating)
{
    static const char* const files[] = {"desert", "old/desert", "tilesheet_wangsets", "walkways", "wangblob"};
    const char* folder = getenv("CAIRN_OUTSIDE_DATA");
    if (folder == NULL) {
        skip();
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(files); i++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/tilesets/%s.tsx", folder, files[i]);
        assert_true(try_each_set(path) > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_set_covers_the_plane_without_repeating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
