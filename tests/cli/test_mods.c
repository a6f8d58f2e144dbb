#include "cli/program.h"

static const char example[] = CAIRN_SOURCE_DIR "/examples/mods/frost_wolves";

TEST(the_example_mod_loads_cleanly_and_changes_play)
{
    program_result result = RUN_CAIRN("check", "--mod", example);
    assert_exit(result, 0);
    assert_string_equal(result.err, "");
    assert_contains(result.out, "thornwick with frost_wolves 1.0.0: no errors in");
    program_result_free(&result);

    program_result plain = RUN_CAIRN("sim", "--seed", "1", "--frames", "60", "--json");
    result = RUN_CAIRN("sim", "--seed", "1", "--frames", "60", "--json", "--mod", example);
    assert_exit(plain, 0);
    assert_exit(result, 0);
    assert_string_not_equal(result.out, plain.out);
    program_result_free(&plain);
    program_result_free(&result);
}

TEST(show_names_each_value_s_mod_and_check_warns_of_a_conflict)
{
    const scratch_path folder = scratch_create();
    const program_setting inside = {.folder = folder.text};
    scratch_write(&folder, "game.yaml",
                  "id: demo\npresets: {rat: {systems: {health: {max: 4}, collider: }}}");
    scratch_write(&folder, "a/mod.yaml", "id: hardy\npatches: {rat: {systems: {health: {max: 8}}}}");
    scratch_write(&folder, "b/mod.yaml", "id: tough\npatches: {rat: {systems: {health: {max: {plus: 1}}}}}");

    program_result result = RUN_CAIRN_WITH(inside, "show", "rat", "--mod", "b", "--mod", "a");
    assert_contains(result.out, "a/mod.yaml:2  hardy  rat: 8\n");
    assert_contains(result.out, "b/mod.yaml:2  tough  rat: plus 1\n");
    program_result_free(&result);

    result = RUN_CAIRN_WITH(inside, "show", "rat", "--json", "--mod", "a");
    assert_contains(result.out, "\"origins\": {\"max\": \"a/mod.yaml:2\", ");
    assert_contains(result.out, "\"mods\": {\"max\": \"hardy\", ");
    assert_contains(result.out, "\"radius\": null");
    program_result_free(&result);

    result = RUN_CAIRN_WITH(inside, "check", "--mod", "b", "--mod", "a");
    assert_exit(result, 0);
    assert_contains(result.err,
                    "b/mod.yaml:2:48: warning: the mods 'tough' and 'hardy' both change 'health.max'");
    assert_contains(result.out, "demo with hardy, tough: no errors and 1 warning");
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(a_fault_in_lua_is_not_blamed_on_the_presets_that_use_its_systems)
{
    const scratch_path mod = scratch_create();
    scratch_write(&mod, "mod.yaml",
                  "id: m\npresets:\n  a: {systems: {lucky: }}\n  b: {systems: {health: {mx: 1}}}\n");
    scratch_write(&mod, "lucky.lua", "cairn.system { name = 'lucky', order = 1 }\nif\n");
    program_result result = RUN_CAIRN("check", "--mod", mod.text);
    assert_exit(result, 1);
    assert_contains(result.err, "lucky.lua:");
    assert_contains(result.err, "did you mean 'max'?\n2 faults found");
    program_result_free(&result);

    result = RUN_CAIRN_WITH((program_setting){.folder = mod.text}, "check");
    assert_exit(result, 0);
    assert_contains(result.err, "this folder is a mod, and is not loaded unless you add: --mod .");
    program_result_free(&result);
    scratch_remove(&mod);
}

TEST(a_command_in_a_subfolder_of_a_game_says_that_it_uses_another)
{
    const scratch_path game = scratch_create();
    scratch_write(&game, "game.yaml", "id: mine\n");
    scratch_write(&game, "ship/rooms/none.yaml", "");
    program_result result = RUN_CAIRN_WITH(
        (program_setting){.folder = scratch_path_of(&game, "ship/rooms").text}, "show", "player");
    assert_exit(result, 0);
    assert_contains(result.err, "this folder is inside a game, which is not loaded unless you add: --game /");
    program_result_free(&result);

    result = RUN_CAIRN_WITH((program_setting){.folder = game.text}, "check");
    assert_exit(result, 0);
    assert_string_equal(result.err, "");
    program_result_free(&result);
    scratch_remove(&game);
}

TEST(a_run_goes_on_past_faults_in_a_mod_and_its_json_counts_them)
{
    const scratch_path mod = scratch_create();
    scratch_write(&mod, "mod.yaml", "id: m\npatches: {player: {systems: {clumsy: }}}\n");
    scratch_write(&mod, "clumsy.lua",
                  "cairn.system { name = 'clumsy', order = 1, tick = function() error('oops') end }");
    program_result result = RUN_CAIRN("sim", "--mod", mod.text, "--frames", "3", "--json");
    assert_exit(result, 0);
    assert_contains(result.err, "clumsy.lua:1: in the mod 'm': oops");
    assert_contains(result.out, "\"frame\": 3,");
    assert_contains(result.out, "\"faults\": 1}");
    program_result_free(&result);
    scratch_remove(&mod);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_mod_loads_cleanly_and_changes_play),
        cmocka_unit_test(show_names_each_value_s_mod_and_check_warns_of_a_conflict),
        cmocka_unit_test(a_fault_in_lua_is_not_blamed_on_the_presets_that_use_its_systems),
        cmocka_unit_test(a_command_in_a_subfolder_of_a_game_says_that_it_uses_another),
        cmocka_unit_test(a_run_goes_on_past_faults_in_a_mod_and_its_json_counts_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
