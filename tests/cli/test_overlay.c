// The option --overlay, as typed.
#include "generated.h"

#include <stdlib.h>

TEST(a_map_refuses_an_overlay_that_it_cannot_have)
{
    assert_says(RUN_CAIRN("gen", "forest", "--png=a.png", "--overlay=routes,mseh"), 2,
                "did you mean 'mesh'?");
    assert_says(RUN_CAIRN("gen", "forest", "--png=a.png", "--overlay=paths"), 2, "try mesh, routes or all");
    assert_says(RUN_CAIRN("gen", "forest", "--overlay=mesh"), 2, "--overlay needs --png");
    assert_says(RUN_CAIRN("gen", "forest", "--png=a.png", "--radius=1"), 2, "--radius needs --overlay mesh");
    assert_says(RUN_CAIRN("gen", "--tileset=a.tsx", "--png=a.png", "--overlay=mesh"), 2, "only a level has");
}

TEST(a_map_that_is_too_small_for_the_mesh_says_so)
{
    const scratch_path folder = write_small_game();
    assert_says(RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "gen", "wilds", "--size=200x200",
                               "--scale=1", "--bare", "--png=a.png", "--overlay=mesh"),
                0, "the overlay 'mesh' is left out: it needs 24 pixels to a cell");
    scratch_remove(&folder);
}

// Returns the summary, with the state hash, and the picture's size in bytes. Skips if nothing can be drawn.
static program_result play(const char* overlay, size_t* size)
{
    const scratch_path folder = scratch_create();
    const program_result result =
        RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "play", "--autopilot", "--frames=60",
                       "--window=160x90", "--screenshot=a.png", overlay);
    if (result.exit_code == 0) {
        free(scratch_read(&folder, "a.png", size));
    }
    scratch_remove(&folder);
    return result;
}

TEST(an_overlay_changes_the_picture_and_not_the_hash)
{
    size_t sizes[2] = {0};
    program_result plain = play("--seed=1", &sizes[0]);
    if (strstr(plain.err, "without graphics") != NULL) {
        program_result_free(&plain);
        skip();
    }
    program_result overlaid = play("--overlay=mesh,paths,routes", &sizes[1]);
    assert_exit(overlaid, 0);
    assert_contains(plain.out, "State hash");
    assert_string_equal(plain.out, overlaid.out);
    assert_true(sizes[1] > sizes[0]);
    program_result_free(&plain);
    program_result_free(&overlaid);
    assert_says(play("--overlay=mesh,rotues", &sizes[0]), 1,
                "no layer of gizmos named 'rotues'; did you mean 'routes'?");
}

TEST(the_inspector_changes_the_picture_and_not_the_hash)
{
    size_t sizes[2] = {0};
    program_result inspected = play("--screen=inspector", &sizes[1]);
    if (strstr(inspected.err, "without graphics") != NULL ||
        strstr(inspected.err, "needs Dear ImGui") != NULL) {
        program_result_free(&inspected);
        skip();
    }
    program_result plain = play("--seed=1", &sizes[0]);
    assert_exit(inspected, 0);
    assert_contains(plain.out, "State hash");
    assert_string_equal(plain.out, inspected.out);
    assert_int_not_equal(sizes[0], sizes[1]);
    program_result_free(&plain);
    program_result_free(&inspected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_refuses_an_overlay_that_it_cannot_have),
        cmocka_unit_test(a_map_that_is_too_small_for_the_mesh_says_so),
        cmocka_unit_test(an_overlay_changes_the_picture_and_not_the_hash),
        cmocka_unit_test(the_inspector_changes_the_picture_and_not_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
