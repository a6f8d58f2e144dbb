// `cairn test`, and through it the scenarios of the bundled game and of the example mods.
#include "program.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MODS CAIRN_SOURCE_DIR "/examples/mods"

static const char two_scenarios[] = "presets:\n"
                                    "  dummy: {systems: {health: {max: 3}}}\n"
                                    "scenarios:\n"
                                    "  a dummy starts whole:\n"
                                    "    spawn: {straw: dummy}\n"
                                    "    steps:\n"
                                    "      - {at: 1, expect: {straw: {vitals: {health: 3}}}}\n"
                                    "  a dummy takes any blow:\n"
                                    "    spawn: {straw: dummy}\n"
                                    "    steps:\n"
                                    "      - {at: 2, send: {event: damage, to: straw, with: {amount: 9}}}\n"
                                    "      - {at: 3, expect: {straw: alive}}\n";

// Frees the result, and returns how many passed.
static unsigned long assert_all_pass(program_result result)
{
    if (result.exit_code != 0) {
        fail_msg("%s%s", result.out, result.err);
    }
    const char* total = strstr(result.out, " passed, 0 failed\n");
    assert_non_null(total);
    while (total > result.out && total[-1] != '\n') {
        total--;
    }
    const unsigned long count = strtoul(total, NULL, 10);
    program_result_free(&result);
    return count;
}

TEST(a_preset_of_the_scenarios_folder_is_no_part_of_the_game)
{
    program_result result = RUN_CAIRN("show", "drill_candidate");
    assert_exit(result, 1);
    assert_contains(result.err, "drill_candidate");
    program_result_free(&result);
    result = RUN_CAIRN("test", "--only", "Chancellor dozes"); // Which spawns one.
    assert_exit(result, 0);
    program_result_free(&result);
}

TEST(the_bundled_game_passes_its_scenarios)
{
    assert_true(assert_all_pass(RUN_CAIRN("test")) >= 25);
}

// A mod that changes no rule, such as a translation, has none, and is only checked.
TEST(each_example_mod_passes_scenarios_of_its_own)
{
    DIR* folder = opendir(MODS);
    assert_non_null(folder);
    uint32_t count = 0;
    for (const struct dirent* entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        char mod[1024];
        char file[1100];
        snprintf(mod, sizeof mod, MODS "/%s", entry->d_name);
        snprintf(file, sizeof file, "%s/scenarios.yaml", mod);
        if (strchr(entry->d_name, '.') != NULL) {
            continue;
        }
        if (access(file, F_OK) == 0) {
            count += assert_all_pass(RUN_CAIRN("test", "--mod", mod, file)) > 0 ? 1 : 0;
        } else {
            program_result result = RUN_CAIRN("check", "--mod", mod);
            assert_exit(result, 0);
            assert_string_equal(result.err, "");
            program_result_free(&result);
        }
    }
    closedir(folder);
    assert_true(count >= 2);
}

TEST(a_named_file_is_run_alone_and_a_failure_says_where_what_and_why)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "mine.yaml", two_scenarios);
    program_result result = RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "test", "mine.yaml");
    assert_exit(result, 1);
    assert_contains(result.out,
                    "ok    a dummy starts whole\n"
                    "FAIL  a dummy takes any blow\n"
                    "mine.yaml:12:33: error: at frame 3: expected straw to be alive, but it is dead\n    ");
    assert_contains(result.out, "damage");
    assert_contains(result.out, "straw #1");
    assert_contains(result.out, "\n1 passed, 1 failed\n");
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(scenarios_are_picked_by_name_and_running_none_is_a_failure)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game.yaml", "id: bare\n");
    program_result result = RUN_CAIRN("test", "--game", folder.text);
    assert_exit(result, 1);
    assert_contains(result.err, "there are no scenarios to run");
    program_result_free(&result);

    const scratch_path file = scratch_write(&folder, "deep/tests.yml", two_scenarios);
    assert_int_equal(assert_all_pass(RUN_CAIRN("test", "--game", folder.text, "--only", "whole")), 1);
    assert_int_equal(assert_all_pass(RUN_CAIRN("test", "--game", folder.text, "--only=whole", file.text)), 1);
    result = RUN_CAIRN("test", "--game", folder.text, "--only", "a dumy starts whole");
    assert_exit(result, 1);
    assert_contains(result.err, "did you mean 'a dummy starts whole'?");
    program_result_free(&result);

    result = RUN_CAIRN("test", scratch_path_of(&folder, "absent.yaml").text);
    assert_exit(result, 1);
    assert_contains(result.err, "absent.yaml");
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(a_faulty_scenario_stops_all_from_running)
{
    const scratch_path folder = scratch_create();
    const scratch_path good = scratch_write(&folder, "good.yaml", two_scenarios);
    const scratch_path bad = scratch_write(&folder, "bad.yaml", "scenarios:\n  idle: {steps: []}\n");
    program_result result = RUN_CAIRN("test", good.text, bad.text);
    assert_exit(result, 1);
    assert_contains(result.err, "bad.yaml:2:3: error: the scenario 'idle' expects nothing");
    assert_string_equal(result.out, "");
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(a_mod_that_hides_data_in_lua_fails_and_so_fails_the_run)
{
    const scratch_path mod = scratch_create();
    scratch_write(&mod, "mod.yaml", "id: hoard\n");
    scratch_write(&mod, "hoard.lua",
                  "local hidden = 0\n"
                  "cairn.system {name = 'hoard', order = 500, state = {gold = {type = 'int32'}},\n"
                  "  tick = function(self) hidden = hidden + 1 self.state.gold = hidden end}\n");
    scratch_write(&mod, "tests.yaml",
                  "scenarios:\n"
                  "  gold lies still: {spawn: {box: crate}, steps: [{at: 1, expect: {box: alive}}]}\n"
                  "  gold piles up:\n"
                  "    spawn: {box: crate}\n"
                  "    steps:\n"
                  "      - {at: 1, add: {system: hoard, to: box}}\n"
                  "      - {at: 3, expect: {box: {state: {hoard: {gold: 3}}}}}\n");
    program_result result = RUN_CAIRN("test", "--mod", mod.text, "--only", "gold ");
    assert_exit(result, 1);
    assert_contains(result.out, "with the Lua state rebuilt at every frame, at frame 2: the state differs");
    assert_contains(result.out, "box's hoard.gold is 1, but in a plain run it is 2\n");
    assert_contains(result.out, "ok    gold lies still");
    assert_contains(result.out, " passed, 1 failed\n");
    program_result_free(&result);
    scratch_remove(&mod);
}

TEST(names_and_labels_cannot_upset_a_terminal)
{
    const scratch_path folder = scratch_create();
    const scratch_path file = scratch_write(&folder, "odd.yaml",
                                            "scenarios:\n"
                                            "  \"%s\\e[2J\\nok\":\n"
                                            "    spawn: {\"%n\\e\": crate}\n"
                                            "    steps: [{at: 1, expect: {\"%n\\e\": dead}}]\n");
    program_result result = RUN_CAIRN("test", file.text);
    assert_exit(result, 1);
    assert_contains(result.out, "FAIL  %s\\x1b[2J\\");
    assert_contains(result.out, "expected %n\\x1b to be dead");
    assert_null(strchr(result.out, '\x1b'));
    program_result_free(&result);
    scratch_remove(&folder);
}

// Each whole example on the page, which starts with its `scenarios` key.
TEST(the_examples_in_the_manual_pass)
{
    const scratch_path docs = {CAIRN_SOURCE_DIR "/docs"};
    const scratch_path folder = scratch_create();
    char* page = scratch_read(&docs, "scenarios.md", NULL);
    uint32_t count = 0;
    for (const char* at = strstr(page, "\nscenarios:\n"); at != NULL; at = strstr(at + 1, "\nscenarios:\n")) {
        const scratch_path file = scratch_write_bytes(&folder, "example.yaml", at, strcspn(at, "`"));
        count += assert_all_pass(RUN_CAIRN("test", file.text)) > 0 ? 1 : 0;
    }
    assert_true(count >= 2);
    free(page);
    scratch_remove(&folder);
}

TEST(a_fault_in_a_scenario_fails_check_but_not_a_run)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "mod.yaml",
                  "id: trial\nscenarios:\n  a: {spawn: {w: wolv}, steps: [{at: 1, expect: {w: alive}}]}\n");
    program_result result = RUN_CAIRN("check", "--mod", folder.text);
    assert_exit(result, 1);
    assert_contains(result.err, "mod.yaml:3:18: error:");
    assert_contains(result.err, "did you mean 'wolf'?\n1 fault found");
    program_result_free(&result);
    result = RUN_CAIRN("sim", "--mod", folder.text, "--frames", "1");
    assert_exit(result, 0);
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(what_only_scenarios_define_takes_no_id_from_another_package)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game/game.yaml", "id: zoo\n");
    scratch_write(
        &folder, "game/scenarios/own.yaml",
        "moves: {hop: }\n"
        "presets:\n"
        "  dummy: {systems: {health: {max: 3}}}\n"
        "  heir: {extends: dummy, systems: {dodge: {move: hop}}}\n"
        "scenarios:\n"
        "  of the game:\n"
        "    spawn: {a: dummy, b: heir}\n"
        "    steps:\n"
        "      - at: 1\n"
        "        expect: {a: {vitals: {health: 3}}, b: {vitals: {health: 3}}, count: {dummy: 1}}\n");
    scratch_write(&folder, "one/mod.yaml",
                  "id: one\nmoves: {hop: {abstract: true}}\npresets: {dummy: {systems: {health: {max: 5}}}}\n"
                  "scenarios:\n"
                  "  of one: {spawn: {a: dummy}, steps: [{at: 1, expect: {a: {vitals: {health: 5}}}}]}\n");
    scratch_write(&folder, "two/mod.yaml", "id: two\n");
    scratch_write(&folder, "two/scenarios/own.yaml",
                  "presets: {dummy: {systems: {health: {max: 6}}}}\n"
                  "patches: {dummy: {systems: {health: {max: 7}}}}\n"
                  "scenarios:\n"
                  "  of two: {spawn: {a: dummy}, steps: [{at: 1, expect: {a: {vitals: {health: 7}}}}]}\n");
    const scratch_path game = scratch_path_of(&folder, "game");
    const scratch_path one = scratch_path_of(&folder, "one");
    const scratch_path two = scratch_path_of(&folder, "two");
    assert_int_equal(
        assert_all_pass(RUN_CAIRN("test", "--game", game.text, "--mod", one.text, "--mod", two.text)), 3);

    // What play would refuse, `check` refuses too.
    scratch_write(&folder, "one/more.yaml", "presets: {cousin: {extends: heir}}\npatches: {heir: }\n");
    program_result result = RUN_CAIRN("check", "--game", game.text, "--mod", one.text);
    assert_exit(result, 1);
    assert_contains(result.err, "more.yaml:1:29: error: the preset 'heir' is defined at");
    assert_contains(result.err, "more.yaml:2:11: error: the preset 'heir' is defined at");
    assert_contains(result.err, "which play does not read; move it out\n2 faults found");
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(a_mod_is_held_to_the_scenarios_of_the_game_as_well_as_its_own)
{
    const scratch_path folder = scratch_create();
    scratch_write(
        &folder, "game/game.yaml",
        "id: yard\npresets: {dummy: {systems: {health: {max: 3}}}}\n"
        "scenarios:\n"
        "  of the game: {spawn: {a: dummy}, steps: [{at: 1, expect: {a: {vitals: {health: 3}}}}]}\n");
    scratch_write(
        &folder, "mod/mod.yaml",
        "id: stout\npatches: {dummy: {systems: {health: {max: 5}}}}\n"
        "scenarios:\n"
        "  of the mod: {spawn: {a: dummy}, steps: [{at: 1, expect: {a: {vitals: {health: 5}}}}]}\n");
    const program_setting setting = {.folder = folder.text};
    assert_int_equal(assert_all_pass(RUN_CAIRN_WITH(setting, "test", "--game", "game")), 1);
    program_result result = RUN_CAIRN_WITH(setting, "test", "--game", "game", "--mod", "mod");
    assert_exit(result, 1);
    assert_contains(result.out, "FAIL  of the game\n");
    assert_contains(result.out, "ok    of the mod\n");
    program_result_free(&result);
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_preset_of_the_scenarios_folder_is_no_part_of_the_game),
        cmocka_unit_test(the_bundled_game_passes_its_scenarios),
        cmocka_unit_test(each_example_mod_passes_scenarios_of_its_own),
        cmocka_unit_test(a_named_file_is_run_alone_and_a_failure_says_where_what_and_why),
        cmocka_unit_test(scenarios_are_picked_by_name_and_running_none_is_a_failure),
        cmocka_unit_test(a_faulty_scenario_stops_all_from_running),
        cmocka_unit_test(a_mod_that_hides_data_in_lua_fails_and_so_fails_the_run),
        cmocka_unit_test(names_and_labels_cannot_upset_a_terminal),
        cmocka_unit_test(the_examples_in_the_manual_pass),
        cmocka_unit_test(a_fault_in_a_scenario_fails_check_but_not_a_run),
        cmocka_unit_test(what_only_scenarios_define_takes_no_id_from_another_package),
        cmocka_unit_test(a_mod_is_held_to_the_scenarios_of_the_game_as_well_as_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
