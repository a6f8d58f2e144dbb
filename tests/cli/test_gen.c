#include "program.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define STRIPES                                                                          \
    "<tileset tilewidth='4' tileheight='4'>\n<image source='absent.png'/>\n<wangsets>\n" \
    "<wangset name='Row' type='edge'><wangcolor name='Sky'/><wangcolor name='Soil'/>"    \
    "<wangtile tileid='7' wangid='1,0,1,0,2,0,1,0'/></wangset>\n<wangset "               \
    "name='Other'/></wangsets></tileset>"

static const json_t* mark_of(const json_t* cell, const char* key, size_t index)
{
    return json_array_get(json_object_get(cell, key), index);
}

static bool cells_match(const json_t* cell, size_t side, const json_t* other)
{
    return json_equal(mark_of(cell, "edges", side), mark_of(other, "edges", (side + 2) % 4)) &&
           (json_object_get(cell, "corners") == NULL ||
            (json_equal(mark_of(cell, "corners", side), mark_of(other, "corners", (side + 1) % 4)) &&
             json_equal(mark_of(cell, "corners", (side + 3) % 4),
                        mark_of(other, "corners", (side + 2) % 4))));
}

// Expects a 64 x 64 world, filled from its center, in which all neighbors match. Returns its mean density.
static double assert_valid_world(program_result result)
{
    assert_exit(result, 0);
    json_t* world = program_json(&result);
    const json_t* cells = json_object_get(world, "cells");
    assert_int_equal(json_array_size(cells), 64 * 64);
    const json_t* grid[64][64] = {0};
    double density = 0;
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t* cell = json_array_get(cells, i);
        const json_int_t x = json_integer_value(json_object_get(cell, "x"));
        const json_int_t y = json_integer_value(json_object_get(cell, "y"));
        assert_true(x >= 0 && x < 64 && y >= 0 && y < 64 && grid[y][x] == NULL &&
                    (i > 0 || (x == 32 && y == 32)));
        assert_true(json_is_false(json_object_get(cell, "landmark")) &&
                    json_is_integer(json_object_get(cell, "turns")));
        grid[y][x] = cell;
        density += json_number_value(json_object_get(cell, "density"));
    }
    for (size_t a = 0; a < 64; a++) {
        for (size_t b = 1; b < 64; b++) {
            assert_true(cells_match(grid[b][a], 0, grid[b - 1][a]) &&
                        cells_match(grid[a][b], 3, grid[a][b - 1]));
        }
    }
    json_decref(world);
    program_result_free(&result);
    return density / (64 * 64);
}

TEST(the_bundled_forest_matches_and_thickens_with_the_bias)
{
    const double sparse =
        assert_valid_world(RUN_CAIRN("gen", "forest", "--size=64x64", "--bias=-1", "--json"));
    const double plain = assert_valid_world(RUN_CAIRN("gen", "forest", "--size=64x64", "--json"));
    const double dense = assert_valid_world(RUN_CAIRN("gen", "forest", "--size=64x64", "--bias=1", "--json"));
    assert_true(sparse * 1.3 < plain && plain * 1.3 < dense);
}

TEST(every_outside_wang_set_gives_a_valid_world)
{
    static const char* const sets[][2] = {
        {"desert", "Desert"},
        {"old/desert", "Desert"},
        {"old/desert", "Terrains"},
        {"tilesheet_wangsets", "Void"},
        {"tilesheet_wangsets", "Wall"},
        {"tilesheet_wangsets", "Floor"},
        {"walkways", "WalkwaysAndPaths"},
        {"walkways", "Path and Grass"},
        {"wangblob", "Blob"},
        {"wangblob", "Blob (only Yellow)"},
        {"wangblob", "Blob (only Blue)"},
    };
    const char* data = getenv("CAIRN_OUTSIDE_DATA");
    if (data == NULL) {
        skip();
        return;
    }
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        scratch_path path;
        snprintf(path.text, sizeof path.text, "%s/tilesets/%s.tsx", data, sets[i][0]);
        for (char seed[] = "1"; seed[0] <= '3'; seed[0]++) {
            assert_valid_world(RUN_CAIRN("gen", "--tileset", path.text, "--set", sets[i][1], "--size=64x64",
                                         "--seed", seed, "--json"));
        }
    }
}

static void assert_says(program_result result, int exit_code, const char* message)
{
    assert_exit(result, exit_code);
    assert_contains(result.err, message);
    assert_true(exit_code == 0 || result.out[0] == '\0');
    program_result_free(&result);
}

TEST(a_tileset_gives_its_cells_or_says_why_it_cannot)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "a.tsx", STRIPES);
    const program_setting here = {.folder = folder.text};
    program_result row =
        RUN_CAIRN_WITH(here, "gen", "--tileset=a.tsx", "--size=3x1", "--json", "--png=a.png");
    assert_contains(row.out, "{\"cells\": [{\"x\": 1, \"y\": 0, \"tile\": 7, \"turns\": 0, \"flipped\": "
                             "false, \"edges\": [1, 1, 2, 1], ");
    assert_contains(row.err, "a.tsx:4:1: note: using 'Row', the first of 2 sets");
    assert_says(row, 0, "a.tsx:2:1: warning: drawing a diagram in place of 'absent.png'");
    assert_int_equal(access(scratch_path_of(&folder, "a.png").text, R_OK), 0);

    program_result square =
        RUN_CAIRN_WITH(here, "gen", "--tileset=a.tsx", "--size=64x64", "--json", "--tmx=a.tmx");
    assert_contains(square.err, "needs a tile with north: 2 (Soil)");
    assert_says(square, 1, "a.tsx:4:1: error: Wang set 'Row': no 64x64 world exists");
    assert_int_not_equal(access(scratch_path_of(&folder, "a.tmx").text, F_OK), 0);

    assert_says(RUN_CAIRN_WITH(here, "gen", "--tileset=a.tsx", "--size=3x1", "--bias=1"), 0,
                "--bias changes nothing");
    assert_says(RUN_CAIRN_WITH(here, "gen", "--tileset=a.tsx", "--size=40000x1", "--png=b.png"), 1,
                "too long to draw");
    assert_says(RUN_CAIRN_WITH(here, "gen", "--tileset=a.tsx", "--size=3x1", "--tmx=no/a.tmx"), 1,
                "no/a.tmx");
    assert_says(RUN_CAIRN_WITH(here, "gen", "--tileset=a.tsx", "--tmx=./a.tsx"), 1, "is part of the tileset");
    char* kept = scratch_read(&folder, "a.tsx", NULL);
    assert_string_equal(kept, STRIPES);
    free(kept);
    scratch_remove(&folder);
}

TEST(wrong_usage_and_bad_input_have_their_own_exit_codes)
{
    assert_says(RUN_CAIRN("gen"), 2, "either a LEVEL or --tileset");
    assert_says(RUN_CAIRN("gen", "forest", "--tileset=a.tsx"), 2, "either a LEVEL or --tileset");
    assert_says(RUN_CAIRN("gen", "forest", "--set=a"), 2, "--set needs --tileset");
    assert_says(RUN_CAIRN("gen", "forest", "--bias=2"), 2, "--bias");
    assert_says(RUN_CAIRN("gen", "forest", "--size=0x4"), 2, "--size");
    assert_says(RUN_CAIRN("gen", "forest", "--png=a", "--tmx=a"), 2, "the same file");
    assert_says(RUN_CAIRN("gen", "forest", "--size=4097x4096"), 1, "over the limit");
    assert_says(RUN_CAIRN("gen", "forest", "--size=4294967297x4294967297"), 1, "over the limit");
    assert_says(RUN_CAIRN("gen", "forrest"), 1, "did you mean 'forest'?");
    assert_says(RUN_CAIRN("gen", "--tileset=absent.tsx"), 1, "absent.tsx");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bundled_forest_matches_and_thickens_with_the_bias),
        cmocka_unit_test(every_outside_wang_set_gives_a_valid_world),
        cmocka_unit_test(a_tileset_gives_its_cells_or_says_why_it_cannot),
        cmocka_unit_test(wrong_usage_and_bad_input_have_their_own_exit_codes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
