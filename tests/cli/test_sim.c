#include "program.h"

// Small enough to pin, and it walks, slides, dodges, wanders, strikes and spawns.
static const char pinned_game[] =
    "id: pinned\nlevel: yard\nplayer: hero\n"
    "edges: {open: }\n"
    "tile_groups: {all: }\n"
    "levels: {yard: {tiles: {groups: [all], width: 2, height: 2}}}\n"
    "tiles:\n"
    "  grove:\n"
    "    group: all\n"
    "    edges: {north: open, east: open, south: open, west: open}\n"
    "    scatter: [{presets: [trunk, log], count: 12, spacing: 2}]\n"
    "    spawners: [{preset: den, at: [3, 3]}]\n"
    "presets:\n"
    "  trunk: {systems: {place: , obstacle: , tree: }}\n"
    "  log: {systems: {place: , obstacle: {shape: box, size: [2, 0.4]}}}\n"
    "  den: {systems: {place: , spawner: {preset: rat, count: 20, radius: 6}}}\n"
    "  thing: {systems: {place: , collider: , movement: , animation: , health: {max: 5}, flinch: }}\n"
    "  rat: {extends: thing, systems: {wander: , faction: {side: rats}}}\n"
    "  hero: {extends: thing, systems: {player_controls: , dodge: , attack: , faction: {side: men}}}\n"
    "factions: {men: , rats: {hunts: [men]}}\n";

TEST(sim_prints_the_same_hash_with_every_compiler_and_thread_count)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game.yaml", pinned_game);
    for (int i = 0; i < 2; i++) {
        program_result result = RUN_CAIRN("sim", "--game", folder.text, "--seed=3", "--frames", "900",
                                          "--threads", i == 0 ? "1" : "3", "--json");
        assert_exit(result, 0);
        assert_string_equal(result.err, "");
        assert_string_equal(result.out, "{\"frame\": 900, \"hash\": \"e04233b1fc6b386a\", \"entities\": 99, "
                                        "\"outcome\": \"running\"}\n");
        program_result_free(&result);
    }
    scratch_remove(&folder);
}

static program_result sim_thornwick(const char* threads)
{
    const program_result result =
        RUN_CAIRN("sim", "--seed=1", "--frames=300", "--json", "--threads", threads);
    assert_exit(result, 0);
    assert_contains(result.out, "{\"frame\": 300, \"hash\": ");
    return result;
}

TEST(the_bundled_game_has_one_hash_on_one_two_and_eight_threads)
{
    program_result results[] = {sim_thornwick("1"), sim_thornwick("2"), sim_thornwick("8")};
    assert_string_equal(results[1].out, results[0].out);
    assert_string_equal(results[2].out, results[0].out);
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        program_result_free(&results[i]);
    }
}

TEST(sim_and_play_say_what_a_game_lacks)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game.yaml", "id: empty\n");
    program_result result = RUN_CAIRN("sim", "--game", folder.text);
    assert_exit(result, 1);
    assert_contains(result.err, "its game.yaml needs a 'level'");
    program_result_free(&result);

    scratch_write(&folder, "game.yaml", "id: inert\nplayer: rock\npresets: {rock: }\n");
    result = RUN_CAIRN("sim", "--game", folder.text);
    assert_exit(result, 1);
    assert_contains(result.err,
                    "game.yaml:2:9: error: the player's preset 'rock' needs the player_controls system");
    program_result_free(&result);
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sim_prints_the_same_hash_with_every_compiler_and_thread_count),
        cmocka_unit_test(the_bundled_game_has_one_hash_on_one_two_and_eight_threads),
        cmocka_unit_test(sim_and_play_say_what_a_game_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
