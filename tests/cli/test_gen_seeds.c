// Reports on many seeds, checked against the worlds and floors themselves.
#include "generated.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static double figure_of(const json_t* report, const char* figure, const char* member)
{
    return number_in(json_object_get(json_object_get(report, "figures"), figure), member);
}

static json_int_t uses_of(const json_t* report, const char* topic, const char* name)
{
    const json_t* rows = json_object_get(report, topic);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (strcmp(text_in(json_array_get(rows, i), "name"), name) == 0) {
            return integer_in(json_array_get(rows, i), "count");
        }
    }
    return -1;
}

static bool is_tile(const json_t* cell, const char* name)
{
    return strcmp(text_in(cell, "tile"), name) == 0;
}

// From a cell to the nearest cell of a landmark, other than itself; of one kind if `name` is not null.
static double distance_to_landmark(const cell_grid* grid, const json_t* from, const char* name)
{
    double nearest = INFINITY;
    for (json_int_t i = 0; i < grid->width * grid->height; i++) {
        const json_t* cell = grid->cells[i];
        if (cell != from && json_is_true(json_object_get(cell, "landmark")) &&
            (name == NULL || is_tile(cell, name))) {
            nearest = fmin(nearest, hypot(number_in(cell, "x") - number_in(from, "x"),
                                          number_in(cell, "y") - number_in(from, "y")));
        }
    }
    return nearest;
}

typedef struct census {
    json_int_t copses;
    json_int_t wells;
    double density;
    double to_manor;
    double least_spacing;
} census;

static census take_census(program_result result)
{
    cell_grid grid = read_cells(result);
    census found = {.to_manor = distance_to_landmark(&grid, cell_at(&grid, 0, 0), "manor"),
                    .least_spacing = INFINITY};
    for (json_int_t i = 0; i < grid.width * grid.height; i++) {
        found.copses += is_tile(grid.cells[i], "copse") ? 1 : 0;
        found.density += number_in(grid.cells[i], "density") / (double)(grid.width * grid.height);
        if (is_tile(grid.cells[i], "well")) {
            found.wells++;
            found.least_spacing = fmin(found.least_spacing, distance_to_landmark(&grid, grid.cells[i], NULL));
        }
    }
    cell_grid_free(&grid);
    return found;
}

TEST(a_forests_report_agrees_with_its_worlds)
{
    const scratch_path folder = write_small_game();
    const program_setting here = {.folder = folder.text};
    const char* region = "--region=-25,-20,50,40";
    const census a = take_census(RUN_CAIRN_WITH(here, "gen", "wilds", region, "--seed=7", "--json"));
    const census b = take_census(RUN_CAIRN_WITH(here, "gen", "wilds", region, "--seed=8", "--json"));
    json_t* report = take_json(RUN_CAIRN_WITH(here, "gen", "wilds", region, "--seeds=7..8", "--json"));
    assert_true(integer_in(report, "seeds") == 2 && integer_in(report, "failed") == 0);
    assert_int_equal(uses_of(report, "tiles", "copse"), a.copses + b.copses);
    assert_int_equal(uses_of(report, "tiles", "unlucky"), 0);
    assert_int_equal(uses_of(report, "landmarks", "well"), a.wells + b.wells);
    assert_int_equal(uses_of(report, "landmarks", "manor"), 2);
    assert_float_equal(figure_of(report, "density", "mean"), (a.density + b.density) / 2, 1e-5);
    assert_float_equal(figure_of(report, "density", "deviation"), fabs(a.density - b.density) / 2, 1e-5);
    assert_float_equal(figure_of(report, "start_to_manor", "mean"), (a.to_manor + b.to_manor) / 2, 1e-5);
    assert_float_equal(figure_of(report, "nearest_landmark", "least"), fmin(a.least_spacing, b.least_spacing),
                       1e-5);
    assert_float_equal(figure_of(report, "tiles_per_landmark", "mean"),
                       1000.0 / (double)(a.wells + 1) + 1000.0 / (double)(b.wells + 1), 1e-3);
    json_decref(report);
    scratch_remove(&folder);
}

TEST(the_tables_call_out_what_is_never_used_and_progress_takes_a_few_lines)
{
    const scratch_path folder = write_small_game();
    program_result result = RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "gen", "wilds",
                                           "--seeds=1..12", "--region=500,500,8,8");
    assert_exit(result, 0);
    assert_contains(result.out, "wilds, seeds 1 to 12: 8x8 cells from (500, 500)");
    assert_contains(result.out, "0 of 12 failed");
    assert_contains(result.out, "Never used: unlucky\n");
    assert_contains(result.out, "Start to manor (required, 5 to 9)");
    assert_string_equal(result.err, "[#######.......................]  25%  3 of 12 seeds, 0 failed\n"
                                    "[###############...............]  50%  6 of 12 seeds, 0 failed\n"
                                    "[######################........]  75%  9 of 12 seeds, 0 failed\n"
                                    "[##############################] 100%  12 of 12 seeds, 0 failed\n");
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(on_a_terminal_the_bar_is_redrawn_on_one_line)
{
    const scratch_path folder = write_small_game();
    const scratch_path roads = scratch_path_of(&folder, "roads.tsx");
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(ptsname(terminal), O_WRONLY | O_NOCTTY), STDERR_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        setenv("TERM", "xterm", 1);
        execl(CAIRN_PROGRAM, "cairn", "gen", "--tileset", roads.text, "--size=4x4", "--seeds=1..2", NULL);
        _exit(EXIT_FAILURE);
    }
    char shown[512] = {0};
    size_t length = 0;
    while (strchr(shown, '\n') == NULL && length + 1 < sizeof shown &&
           read(terminal, shown + length, 1) == 1) {
        length++;
    }
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && status == 0);
    assert_contains(shown, "0 of 2 seeds, 0 failed\r[###############...");
    assert_contains(shown, "1 of 2 seeds, 0 failed\r[##############################] 100%");
    close(terminal);
    scratch_remove(&folder);
}

TEST(failures_give_their_seeds_and_causes_and_fail_the_run)
{
    const scratch_path folder = scratch_create();
    const scratch_path stripes = scratch_write(&folder, "a.tsx", STRIPES);
    program_result tables = RUN_CAIRN("gen", "--tileset", stripes.text, "--size=4x4", "--seeds=5..17");
    assert_exit(tables, 1);
    assert_contains(tables.out, "13 of 13 failed\n  seed 5: Wang set 'Row': no 4x4 world exists");
    assert_contains(tables.out, "and 3 more");
    assert_contains(tables.err, "13 of 13 seeds, 13 failed");
    program_result_free(&tables);

    program_result json =
        RUN_CAIRN("gen", "--tileset", stripes.text, "--size=4x4", "--seeds=5..17", "--json");
    assert_exit(json, 1);
    json_t* report = program_json(&json);
    const json_t* last = json_array_get(json_object_get(report, "failures"), 12);
    assert_int_equal(integer_in(last, "seed"), 17);
    assert_contains(text_in(last, "cause"), "north: 2 (Soil)");
    json_decref(report);
    program_result_free(&json);
    scratch_remove(&folder);
}

TEST(a_tiled_sets_report_counts_by_tile_id)
{
    const scratch_path folder = write_small_game();
    json_t* report = take_json(RUN_CAIRN("gen", "--tileset", scratch_path_of(&folder, "roads.tsx").text,
                                         "--size=10x10", "--seeds=0..2", "--json"));
    const json_t* tiles = json_object_get(report, "tiles");
    json_int_t cells = 0;
    json_int_t ids = 0;
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        cells += integer_in(json_array_get(tiles, i), "count");
        ids += integer_in(json_array_get(tiles, i), "name");
    }
    assert_true(json_array_size(tiles) == 3 && cells == 300 && ids == 0 + 2 + 10);
    json_decref(report);
    scratch_remove(&folder);
}

TEST(a_report_on_floors_agrees_with_them)
{
    json_t* floors[] = {take_json(RUN_CAIRN("gen", "halls", "--depth=2", "--seed=3", "--json")),
                        take_json(RUN_CAIRN("gen", "halls", "--depth=2", "--seed=4", "--json"))};
    json_t* report = take_json(RUN_CAIRN("gen", "halls", "--depth=2", "--seeds=3..4", "--json"));
    const char* name = text_in(json_array_get(json_object_get(floors[0], "rooms"), 1), "template");
    json_int_t uses = 0;
    size_t rooms = 0;
    size_t loops = 0;
    size_t keys = 0;
    for (size_t i = 0; i < 2; i++) {
        const json_t* list = json_object_get(floors[i], "rooms");
        const json_t* doors = json_object_get(floors[i], "doors");
        for (size_t room = 0; room < json_array_size(list); room++) {
            uses += strcmp(text_in(json_array_get(list, room), "template"), name) == 0 ? 1 : 0;
        }
        for (size_t door = 0; door < json_array_size(doors); door++) {
            loops += json_is_true(json_object_get(json_array_get(doors, door), "closes_loop")) ? 1U : 0U;
        }
        rooms += json_array_size(list);
        keys += json_array_size(json_object_get(floors[i], "keys"));
    }
    assert_int_equal(uses_of(report, "rooms", name), uses);
    assert_true(json_is_array(json_object_get(report, "stuck_nodes")));
    assert_float_equal(2 * figure_of(report, "rooms", "mean"), rooms, 1e-4);
    assert_float_equal(2 * figure_of(report, "loops", "mean"), loops, 1e-4);
    assert_float_equal(2 * figure_of(report, "locks", "mean"), keys, 1e-4);
    assert_true(figure_of(report, "way", "least") >= 1 && figure_of(report, "attempts", "least") >= 1);
    json_decref(report);
    json_decref(floors[0]);
    json_decref(floors[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forests_report_agrees_with_its_worlds),
        cmocka_unit_test(the_tables_call_out_what_is_never_used_and_progress_takes_a_few_lines),
        cmocka_unit_test(on_a_terminal_the_bar_is_redrawn_on_one_line),
        cmocka_unit_test(failures_give_their_seeds_and_causes_and_fail_the_run),
        cmocka_unit_test(a_tiled_sets_report_counts_by_tile_id),
        cmocka_unit_test(a_report_on_floors_agrees_with_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
