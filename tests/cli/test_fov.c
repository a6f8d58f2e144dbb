// `cairn fov`, on a small grid of our own.
#include "cli/outcomes.h"

#define HEADER "type octile\nheight 4\nwidth 4\nmap\n"
#define GRID HEADER "...@\n..@.\n.@..\n@...\n"

static program_result run_fov(const char* grid, const char* from, const char* radius, const char* flag)
{
    const scratch_path folder = scratch_create();
    scratch_write_bytes(&folder, "yard.map", grid, strlen(grid));
    const program_result result = RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "fov", "--grid",
                                                 "yard.map", "--from", from, "--radius", radius, flag);
    scratch_remove(&folder);
    return result;
}

TEST(json_lists_the_cells_in_range_with_the_viewers_own)
{
    assert_prints(run_fov(GRID, "2,0", "0", "--json"), "{\"visible\": [[2, 0]]}\n");
    assert_prints(run_fov(GRID, "2,0", "1", "--json"), "{\"visible\": [[1, 0], [2, 0], [3, 0], [2, 1]]}\n");
}

TEST(the_picture_shows_a_diagonal_wall_and_nothing_beyond)
{
    assert_prints(run_fov(GRID, "1,1", "4294967296", NULL),
                  "10 cells seen, from 0,0 to 3,3:\n...#\n.*#?\n.#??\n#???\n");
}

TEST(bad_input_is_refused_with_its_cause)
{
    assert_refused(run_fov(GRID, "4,0", "3", NULL), 1, "outside the grid, whose cells run from 0,0 to 3,3");
    assert_refused(run_fov(GRID, "0,-1", "3", NULL), 1, "outside the grid");
    assert_refused(run_fov(HEADER "...\n", "0,0", "3", NULL), 1, "yard.map:5:4: error: the grid is ragged");
    assert_refused(run_fov(GRID, "0,0", "-1", NULL), 2, "--radius");
    assert_refused(RUN_CAIRN("fov", "--grid", "yard.map", "--radius", "3"), 2, "needs --from X,Y");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_lists_the_cells_in_range_with_the_viewers_own),
        cmocka_unit_test(the_picture_shows_a_diagonal_wall_and_nothing_beyond),
        cmocka_unit_test(bad_input_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
