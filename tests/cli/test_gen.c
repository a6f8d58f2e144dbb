// Worlds of tiles as JSON: bounded ones, regions of endless ones, and what is refused.
#include "generated.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Takes a run's result, and expects 64 x 64 cells from (first, first). Returns their mean density.
static double density_of(program_result result, json_int_t first)
{
    cell_grid grid = read_cells(result);
    assert_true(grid.x == first && grid.y == first && grid.width == 64 && grid.height == 64);
    double density = 0;
    for (size_t i = 0; i < 64 * 64; i++) {
        density += number_in(grid.cells[i], "density");
    }
    cell_grid_free(&grid);
    return density / (64 * 64);
}

static cell_grid region_of(const char* source, const char* option, const char* seed, json_int_t x,
                           json_int_t y, int width, int height)
{
    char region[96];
    snprintf(region, sizeof region, "%lld,%lld,%d,%d", x, y, width, height);
    cell_grid grid = read_cells(RUN_CAIRN("gen", source, option, seed, "--region", region, "--json"));
    assert_true(grid.x == x && grid.y == y && grid.width == width && grid.height == height);
    return grid;
}

static size_t count_differences(const cell_grid* part, const cell_grid* whole)
{
    size_t differences = 0;
    for (json_int_t i = 0; i < part->width * part->height; i++) {
        const json_t* other = cell_at(whole, part->x + i % part->width, part->y + i / part->width);
        assert_non_null(other);
        differences += json_equal(part->cells[i], other) ? 0U : 1U;
    }
    return differences;
}

// Strips that reach one cell eastward and southward agree with the square round them. Another seed does not.
static void assert_regions_agree(const char* source, const char* option, json_int_t x, json_int_t y)
{
    cell_grid whole = region_of(source, option, "--seed=5", x, y, 41, 41);
    cell_grid parts[] = {region_of(source, option, "--seed=5", x, y + 38, 41, 3),
                         region_of(source, option, "--seed=5", x + 40, y, 1, 41),
                         region_of(source, option, "--seed=6", x + 5, y + 5, 30, 30)};
    for (size_t i = 0; i < 3; i++) {
        assert_true((count_differences(&parts[i], &whole) == 0) == (i < 2));
        cell_grid_free(&parts[i]);
    }
    cell_grid_free(&whole);
}

TEST(the_bundled_forest_matches_and_thickens_with_the_bias)
{
    const double sparse = density_of(RUN_CAIRN("gen", "forest", "--size=64x64", "--bias=-1", "--json"), -32);
    const double plain = density_of(RUN_CAIRN("gen", "forest", "--size=64x64", "--json"), -32);
    const double dense = density_of(RUN_CAIRN("gen", "forest", "--size=64x64", "--bias=1", "--json"), -32);
    assert_true(sparse * 1.3 < plain && plain * 1.3 < dense);
}

TEST(regions_of_a_level_agree_at_the_start_and_far_from_it)
{
    assert_regions_agree("forest", "--bias=0", -20, -20);
    assert_regions_agree("forest", "--bias=0.5", -1000020, 999980);
}

TEST(regions_of_a_tiled_set_agree_out_to_the_ends_of_the_world)
{
    const scratch_path folder = write_small_game();
    const scratch_path roads = scratch_path_of(&folder, "roads.tsx");
    assert_regions_agree("--tileset", roads.text, -20, -20);
    assert_regions_agree("--tileset", roads.text, 2000000000 - 40, -2000000000);
    scratch_remove(&folder);
}

TEST(a_landmarks_cells_are_named_even_where_a_region_cuts_it)
{
    const scratch_path folder = write_small_game();
    char game[sizeof folder.text + 8];
    snprintf(game, sizeof game, "--game=%s", folder.text);
    cell_grid whole = read_cells(RUN_CAIRN("gen", "wilds", game, "--json"));
    assert_true(whole.x == -16 && whole.y == -16 && whole.width == 32 && whole.height == 32);
    size_t manor_cells = 0;
    for (size_t i = 0; i < 32 * 32; i++) {
        const json_t* cell = whole.cells[i];
        const bool is_manor = strcmp(text_in(cell, "tile"), "manor") == 0;
        assert_true(json_is_true(json_object_get(cell, "landmark")) ==
                    (is_manor || strcmp(text_in(cell, "tile"), "well") == 0));
        if (is_manor) {
            manor_cells++;
            assert_string_equal(text_in(cell, "title"), "Ch\xC3\xA2teau <%s>");
            cell_grid one =
                region_of("wilds", game, "--seed=1", integer_in(cell, "x"), integer_in(cell, "y"), 1, 1);
            assert_int_equal(count_differences(&one, &whole), 0);
            cell_grid_free(&one);
        }
    }
    assert_int_equal(manor_cells, 6);
    cell_grid_free(&whole);
    scratch_remove(&folder);
}

TEST(a_bounded_level_has_its_own_size_unless_a_region_is_asked_for)
{
    const scratch_path folder = write_small_game();
    const program_setting here = {.folder = folder.text};
    cell_grid own = read_cells(RUN_CAIRN_WITH(here, "gen", "garden", "--json"));
    cell_grid far = read_cells(RUN_CAIRN_WITH(here, "gen", "garden", "--region=100,-100,9,2", "--json"));
    assert_true(own.x == -3 && own.y == -2 && own.width == 7 && own.height == 5);
    assert_true(far.x == 100 && far.y == -100 && far.width == 9 && far.height == 2);
    cell_grid_free(&own);
    cell_grid_free(&far);
    scratch_remove(&folder);
}

TEST(every_outside_wang_set_gives_valid_worlds_and_regions_that_agree)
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
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        char tileset[sizeof(scratch_path) + 16];
        char set[64];
        snprintf(tileset, sizeof tileset, "--tileset=%s", outside_tileset(sets[i][0]).text);
        snprintf(set, sizeof set, "--set=%s", sets[i][1]);
        density_of(RUN_CAIRN("gen", tileset, set, "--size=64x64", "--json"), 0);
        assert_regions_agree(tileset, set, -1000020, 999980);
    }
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

    assert_says(RUN_CAIRN_WITH(here, "gen", "--tileset=a.tsx", "--region=0,0,3,1"), 1, "north: 2 (Soil)");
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

TEST(options_that_make_no_sense_together_say_why)
{
    assert_says(RUN_CAIRN("gen", "forest", "--size=4x4", "--region=0,0,4,4"), 2,
                "a window on an endless one");
    assert_says(RUN_CAIRN("gen", "forest", "--seed=1", "--seeds=1..2"), 2,
                "--seed and --seeds do not go together");
    assert_says(RUN_CAIRN("gen", "forest", "--png=a", "--seeds=1..2"), 2, "a picture shows one world");
    assert_says(RUN_CAIRN("gen", "forest", "--tmx=a", "--seeds=1..2"), 2, "a map holds one world");
    assert_says(RUN_CAIRN("gen", "forest", "--seeds=9..2"), 2, "did you mean 2..9?");
    assert_says(RUN_CAIRN("gen", "forest", "--bare"), 2, "--bare needs --png");
    assert_says(RUN_CAIRN("gen", "forest", "--depth=2"), 2, "'forest' is made of tiles");
    assert_says(RUN_CAIRN("gen", "--tileset=a.tsx", "--depth=2"), 2, "only a level of rooms has floors");
    assert_says(RUN_CAIRN("gen", "forest", "--region=0,0,0,4"), 2, "must be at least 1");
    assert_says(RUN_CAIRN("gen", "forest", "--region=0,0,4"), 2, "X,Y,W,H");
}

TEST(regions_and_seeds_past_the_limits_are_refused)
{
    assert_says(RUN_CAIRN("gen", "forest", "--region=0,0,4097,4096"), 1, "over the limit");
    assert_says(RUN_CAIRN("gen", "forest", "--region=2000000000,0,2,1"), 1,
                "x runs from -2000000000 to 2000000000");
    assert_says(RUN_CAIRN("gen", "forest", "--region=0,-2000000001,1,1"), 1, "y runs from");
    assert_says(RUN_CAIRN("gen", "forest", "--region=9223372036854775807,0,9,9"), 1, "the end of the world");
    assert_says(RUN_CAIRN("gen", "forest", "--seeds=0..9223372036854775807"), 1, "over the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bundled_forest_matches_and_thickens_with_the_bias),
        cmocka_unit_test(regions_of_a_level_agree_at_the_start_and_far_from_it),
        cmocka_unit_test(regions_of_a_tiled_set_agree_out_to_the_ends_of_the_world),
        cmocka_unit_test(a_landmarks_cells_are_named_even_where_a_region_cuts_it),
        cmocka_unit_test(a_bounded_level_has_its_own_size_unless_a_region_is_asked_for),
        cmocka_unit_test(every_outside_wang_set_gives_valid_worlds_and_regions_that_agree),
        cmocka_unit_test(a_tileset_gives_its_cells_or_says_why_it_cannot),
        cmocka_unit_test(wrong_usage_and_bad_input_have_their_own_exit_codes),
        cmocka_unit_test(options_that_make_no_sense_together_say_why),
        cmocka_unit_test(regions_and_seeds_past_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
