#include "program.h"

#include <string.h>

static const char small_game[] =
    "id: small\nlevel: yard\nplayer: hero\n"
    "edges: {open: }\n"
    "tile_groups: {all: }\n"
    "levels: {yard: {tiles: {groups: [all], width: 1, height: 1}}}\n"
    "tiles: {lawn: {group: all, edges: {north: open, east: open, south: open, west: open}}}\n"
    "presets: {hero: {systems: {place: , player_controls: , health: , fuse: }}}\n";

static scratch_path write_game(const char* in_frame_20)
{
    const scratch_path folder = scratch_create();
    char script[512];
    snprintf(script, sizeof script,
             "cairn.system { name = 'fuse', order = 50, state = { frames = 'int32' }, tick = function(self)\n"
             "  self.state.frames = self.state.frames + 1\n"
             "  if self.state.frames == 20 then %s end\n"
             "end }\n",
             in_frame_20);
    scratch_write(&folder, "game.yaml", small_game);
    scratch_write(&folder, "fuse.lua", script);
    return folder;
}

TEST(a_few_chaotic_runs_of_the_bundled_game_have_no_fault_in_the_forest_or_the_halls)
{
    for (int i = 0; i < 2; i++) {
        program_result result = RUN_CAIRN("soak", "--seeds", "1..3", "--frames", "600", "--chaos", "--level",
                                          i == 0 ? "forest" : "halls");
        assert_contains(result.out, "0 stuck, 0 with a fault\n");
        assert_exit(result, 0);
        program_result_free(&result);
    }
}

TEST(runs_are_told_in_order_whatever_the_jobs_and_end_as_sim_does)
{
    const scratch_path folder = write_game("self:raise('damage', { amount = 99 })");
    program_result one = RUN_CAIRN("soak", "--game", folder.text, "--seeds=4..9", "--jobs=1", "--json");
    program_result many = RUN_CAIRN("soak", "--game", folder.text, "--seeds=4..9", "--jobs=5", "--json");
    assert_exit(one, 0);
    assert_string_equal(one.out, many.out);
    assert_contains(one.out, "\n{\"runs\": 6, \"won\": 0, \"died\": 6, \"stuck\": 0, \"faults\": 0}\n");

    program_result alone = RUN_CAIRN("sim", "--game", folder.text, "--seed=9", "--json");
    json_t* ending = program_json(&alone);
    char line[256];
    snprintf(line, sizeof line,
             "{\"seed\": 9, \"outcome\": \"died\", \"frames\": 20, \"hash\": \"%s\", \"fault\": null, "
             "\"replay\": null, \"level\": \"yard\", \"depth\": 1, \"kills\": 0, \"killer\": null}\n",
             json_string_value(json_object_get(ending, "hash")));
    assert_contains(one.out, line);
    json_decref(ending);
    program_result_free(&alone);
    program_result_free(&one);
    program_result_free(&many);
    scratch_remove(&folder);
}

TEST(a_fault_leaves_a_replay_that_leads_to_it)
{
    const scratch_path folder = write_game("error('out of figs')");
    const program_setting there = {.folder = folder.text};
    program_result result = RUN_CAIRN_WITH(there, "soak", "--seeds", "7..7", "--replays", "found");
    assert_exit(result, 1);
    assert_contains(result.out, "seed 7: fault in frame 20: ");
    assert_contains(result.out, "out of figs");
    assert_contains(result.out,
                    "its replay is found/soak-7.replay\n1 run: 0 won, 0 died, 0 stuck, 1 with a fault\n");
    program_result_free(&result);

    result = RUN_CAIRN_WITH(there, "sim", "--replay", "found/soak-7.replay", "--json");
    assert_exit(result, 0);
    assert_contains(result.out, "{\"frame\": 20,");
    assert_contains(result.err, "out of figs");
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(a_player_who_cannot_walk_is_stuck_after_five_minutes)
{
    const scratch_path folder = write_game("");
    program_result result =
        RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "soak", "--seeds", "1..1");
    assert_exit(result, 1);
    assert_string_equal(result.out, "seed 1: stuck in frame 18000\n    its replay is ./soak-1.replay\n"
                                    "1 run: 0 won, 0 died, 1 stuck, 0 with a fault\n");
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(what_would_spoil_a_soak_is_refused_before_it_begins)
{
    static const struct {
        const char* options[2];
        int status;
        const char* words;
    } cases[] = {
        {{"--frames=1", "--chaos"}, 2, "give the seeds to play"},
        {{"--seeds=9..2", "--chaos"}, 2, "did you mean 2..9?"},
        {{"--seeds=1..2", "--level=yarn"}, 1, "'yard'"},
        {{"--seeds=1..2", "--replays=game.yaml"},
         1,
         "cannot use 'game.yaml' as a folder for replays: Not a directory"},
    };
    const scratch_path folder = write_game("");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result result = RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "soak",
                                               cases[i].options[0], cases[i].options[1]);
        assert_exit(result, cases[i].status);
        assert_contains(result.err, cases[i].words);
        assert_string_equal(result.out, "");
        program_result_free(&result);
    }
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_few_chaotic_runs_of_the_bundled_game_have_no_fault_in_the_forest_or_the_halls),
        cmocka_unit_test(runs_are_told_in_order_whatever_the_jobs_and_end_as_sim_does),
        cmocka_unit_test(a_fault_leaves_a_replay_that_leads_to_it),
        cmocka_unit_test(a_player_who_cannot_walk_is_stuck_after_five_minutes),
        cmocka_unit_test(what_would_spoil_a_soak_is_refused_before_it_begins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
