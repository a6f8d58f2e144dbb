// Model files as their users meet them: in content, in `check`, in `rig`, and across a move of the folders.
#include "cli/program.h"

#include "support/figure_file.h"

#include <stdio.h>
#include <stdlib.h>

static const char hero[] = "models:\n"
                           "  hero: {file: ..\\art\\hero.glb, hide: [spare_sword]}\n"
                           "rigs:\n"
                           "  hero: {sockets: {right_hand: {bone: hand.R}}, moves: {idle: Idle}}\n";

static scratch_path make_game(void)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game/game.yaml", "id: test\n");
    scratch_write(&folder, "game/people/hero.yaml", hero);
    figure_write(&folder, "game/art/hero.glb", FIGURE_GLB);
    return folder;
}

#define RUN_IN(where, ...) RUN_CAIRN_WITH((program_setting){.folder = (where).text}, __VA_ARGS__)

// `parts` ends with a null.
static void expect(program_result result, int code, const char* const* parts)
{
    assert_exit(result, code);
    for (; *parts != NULL; parts++) {
        assert_contains(result.err, *parts);
    }
    program_result_free(&result);
}

#define SAYING(...) ((const char* const[]){__VA_ARGS__, NULL})

TEST(a_path_may_not_leave_its_package_and_those_that_it_needs)
{
    const scratch_path folder = make_game();
    figure_write(&folder, "game/mods/b/b.glb", FIGURE_GLB);
    scratch_write(&folder, "game/mods/b/mod.yaml", "id: b\n");
    scratch_write(&folder, "a/mod.yaml",
                  "id: a\n"
                  "models:\n"
                  "  one: {file: ../game/mods/b/b.glb}\n"
                  "  two: {file: ../loose.glb}\n"
                  "  three: {file: /art/hero.glb}\n"
                  "  four: {parts: {all: {file: 'C:\\art\\hero.glb'}}}\n");
    expect(RUN_IN(folder, "check", "--game", "game", "--mod", "a", "--mod", "game/mods/b"), 1,
           SAYING("a/mod.yaml:3:15: error: '../game/mods/b/b.glb' leads outside",
                  "a/mod.yaml:4:15: error: '../loose.glb' leads outside",
                  "a/mod.yaml:5:17: error: '/art/hero.glb' must be a path relative", "a/mod.yaml:6:30: error",
                  "4 faults"));
    scratch_write(&folder, "a/mod.yaml", "id: a\nneeds: [b]\nmodels: {one: {file: ../game/mods/b/b.glb}}\n");
    expect(RUN_IN(folder, "check", "--game", "game", "--mod", "a", "--mod", "game/mods/b"), 0, SAYING(""));
    scratch_remove(&folder);
}

// The model is missing, and the simulation does not notice.
TEST(where_a_mod_lies_changes_no_save)
{
    static const char mod[] = "id: a\npatches: {models/crate: {file: art/crate.glb}}\n";
    const scratch_path folder = scratch_create();
    char* saves[2];
    size_t sizes[2];
    scratch_write(&folder, "here/mod.yaml", mod);
    scratch_write(&folder, "over/there/mod.yaml", mod);
    for (uint32_t i = 0; i < 2; i++) {
        expect(RUN_IN(folder, "sim", "--frames", "1", "--mod", i == 0 ? "here" : "over/there", "--save",
                      "a.save"),
               0, SAYING(""));
        saves[i] = scratch_read(&folder, "a.save", &sizes[i]);
    }
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(saves[0], saves[1], sizes[0]);
    free(saves[0]);
    free(saves[1]);
    scratch_remove(&folder);
}

#ifdef CAIRN_HAS_GLTF

TEST(a_path_is_relative_to_the_file_that_wrote_it)
{
    const scratch_path folder = make_game();
    figure_write_edited(&folder, "mod/deep/my art/é.gltf", FIGURE_APART, FIGURE_EDITS("'Idle'", "'Rest'"));
    scratch_write(&folder, "mod/mod.yaml",
                  "id: mod\nmodels: {heir: {extends: hero}}\nrigs: {heir: {extends: hero}}\n");
    expect(RUN_IN(folder, "check", "--game", "game", "--mod", "mod"), 0, SAYING(""));
    scratch_write(&folder, "mod/deep/patch.yaml", "patches: {models/hero: {file: ./my art/é.gltf}}\n");
    expect(
        RUN_IN(folder, "check", "--game", "game", "--mod", "mod"), 1,
        SAYING("game/people/hero.yaml:4:63: error: 'mod/deep/my art/é.gltf' has no clip 'Idle'", "1 fault "));
    scratch_remove(&folder);
}

TEST(check_lists_what_there_is_in_place_of_what_is_missing)
{
    const scratch_path folder = make_game();
    figure_write_edited(&folder, "game/bare/a.gltf", FIGURE_APART, FIGURE_EDITS("skin.png", "Skin.png"));
    scratch_write(&folder, "game/bare/short.glb", "glTF");
    scratch_write(&folder, "game/faults.yaml",
                  "models:\n"
                  "  lost: {parts: {all: {file: art/heroe.glb}}}\n"
                  "  bare: {file: bare/a.gltf}\n"
                  "  short: {file: bare/short.glb}\n"
                  "  armed: {extends: hero, hide: [spare_swords]}\n"
                  "rigs:\n"
                  "  other: {sockets: {head: {bone: haed}}, moves: {swing: Atack}}\n"
                  "presets:\n"
                  "  one: {systems: {place: {}, body: {model: hero, rig: other}}}\n"
                  "  two: {extends: one}\n"
                  "  three: {systems: {helth: {}}}\n"
                  "---\n"
                  "models: {statue: {parts: {all: {file: art/hero.glb}}, hide: [plinth]}}\n");
    expect(
        RUN_IN(folder, "check", "--game", "game"), 1,
        SAYING("faults.yaml:2:30: error: 'game/art/heroe.glb': there is no 'heroe.glb'; did you mean "
               "'hero.glb'? The folder has 'hero.glb'\n",
               "faults.yaml:3:16: error: 'game/bare/a.gltf': cannot use the texture 'Skin.png'",
               "faults.yaml:4:17: error: 'game/bare/short.glb': this model is cut short",
               "faults.yaml:5:33: error: 'game/art/hero.glb' has no bone 'spare_swords'",
               "faults.yaml:7:34: error: 'game/art/hero.glb' has no bone 'haed'; did you mean 'head'? It "
               "has 'figure', 'hips', 'head', 'arm.R'",
               "faults.yaml:7:57: error: 'game/art/hero.glb' has no clip 'Atack'; did you mean 'Attack'? It "
               "has 'Idle', 'Attack' and 'Pose'\n",
               "'helth'", "no bone 'plinth'", "8 faults"));
    scratch_remove(&folder);
}

TEST(a_kit_can_be_made_of_files)
{
    const scratch_path folder = make_game();
    scratch_write(
        &folder, "game/kit.yaml",
        "trims: {none: {}}\n"
        "kits:\n"
        "  stone:\n"
        "    trims: none\n"
        "    pieces:\n"
        "      wall: {role: straight, parts: {all: &a {file: art/hero.glb, position: [0.25, 0, 0], size: "
        "[0.5, 3, 1]}}}\n"
        "      door: {role: doorway, parts: {all: {<<: *a, size: [0.5, 3, 4]}}}\n"
        "      nook: {role: inner_corner, parts: {all: {<<: *a, position: [0.5, 0, 0.5], size: [1, 3, 1]}}}\n"
        "      edge: {role: outer_corner, parts: {all: {<<: *a, position: [-0.25, 0, 0.25], size: [1.5, 3, "
        "1.5]}}}\n"
        "      post: {role: column, parts: {all: {file: art/hero.glb}}}\n"
        "      tile: {role: floor, parts: {all: {file: art/hero.glb}}}\n");
    expect(RUN_IN(folder, "check", "--game", "game"), 0, SAYING(""));
    scratch_write(&folder, "game/more.yaml",
                  "kits:\n"
                  "  wide: {extends: stone, pieces: {wall: {parts: {all: {size: [0.5, 3, 2]}}}}}\n"
                  "  bare: {extends: stone, pieces: {wall: {parts: {all: {file: ''}}}}}\n");
    expect(RUN_IN(folder, "check", "--game", "game"), 1,
           SAYING("'all' sticks 0.5 m out", "a part needs a 'trim', or a 'file'"));
    scratch_remove(&folder);
}

// Drafts a rig into a game beside the file, and checks that game. The caller frees the draft.
static char* draft(const scratch_path* folder, const char* file)
{
    scratch_write(folder, "game.yaml", "id: test\n");
    program_result result = RUN_IN(*folder, "rig", file);
    assert_exit(result, 0);
    scratch_write(folder, "draft.yaml", result.out);
    program_result_free(&result);
    expect(RUN_IN(*folder, "check"), 0, SAYING(""));
    return scratch_read(folder, "draft.yaml", NULL);
}

TEST(a_draft_passes_check_whatever_the_names)
{
    const scratch_path folder = scratch_create();
    figure_write_edited(&folder, "No: #1.glb", FIGURE_GLB, NULL);
    figure_write_edited(&folder, "art/#1, [x].glb", FIGURE_GLB,
                        FIGURE_EDITS("'hand.R'", "'hand: {R} #\\'%s\\\\\\n\\u001b\\u2028\\u0085é'", "'Idle'",
                                     "'*Idle\\t\\uffff'", "'spare_sword'", "'null'"));
    char* text = draft(&folder, "art/#1, [x].glb");
    assert_contains(text, "right_hand: {bone: \"hand: {R} #\\\"%s\\\\\\u000A\\u001B\\u2028\\u0085é\"");
    assert_contains(text, "hide: [\"null\"]");
    assert_contains(text, "idle: \"*Idle");
    assert_contains(text, "swing: \"Attack\"");
    assert_contains(text, "#       head\n");
    assert_contains(text, "#   Attack  (0.5 s)\n");
    free(text);
    free(draft(&folder, "No: #1.glb"));
    scratch_remove(&folder);
}

TEST(rig_hides_no_prop_whose_name_would_hide_the_body)
{
    const scratch_path folder = scratch_create();
    figure_write_edited(&folder, "a.glb", FIGURE_GLB, FIGURE_EDITS("'spare_sword'", "'figure'"));
    char* text = draft(&folder, "a.glb");
    assert_null(strstr(text, "hide:"));
    free(text);
    scratch_remove(&folder);
}

TEST(rig_finds_the_facing_and_prints_json)
{
    const scratch_path folder = scratch_create();
    figure_write_edited(
        &folder, "a.glb", FIGURE_GLB,
        FIGURE_EDITS("'name':'figure'", "'rotation':[0,0.7071,0,0.7071]", "'head'", "'LeftHand'"));
    program_result result = RUN_IN(folder, "rig", "a.glb", "--json");
    json_t* json = program_json(&result);
    assert_contains(json_string_value(json_object_get(json, "yaml")), "facing: \"+x\"");
    assert_contains(result.out, "{\"name\": \"hips\", \"parent\": 0}");
    assert_contains(result.out, "{\"name\": \"Attack\", \"seconds\": 0.5}");
    assert_contains(result.out, "{\"bone\": 6, \"triangles\": 36, \"skinned\": true}");
    json_decref(json);
    program_result_free(&result);
    expect(RUN_IN(folder, "rig", "b.glb"), 1, SAYING("b.glb: error: there is no 'b.glb'"));
    scratch_remove(&folder);
}

TEST(the_outside_characters_get_their_hands_and_clips)
{
    static const char* const cases[][4] = {
        {"kaykit-adventurers/Knight.glb", "right_hand: {bone: \"handslot.r\"}", "stagger: \"Hit_A\"",
         "\"2H_Sword\"]"},
        {"greenman/greenman.glb", "right_hand: {bone: \"socket_hand_R\", turn: [0, -90, 89]}",
         "walk: \"2_move\"", "height: 1.8"},
        {"kenney-arena/character-soldier.glb", "right_hand: {bone: \"arm-right\", position: [0.14, 0, 0.44]}",
         "swing: \"attack-melee-right\"", "run: \"sprint\""},
        {"khronos-fox/Fox.gltf", "right_hand: {bone: \"b_RightHand_08\"", "idle: \"Survey\"", "height: 0.82"},
    };
    if (getenv("CAIRN_OUTSIDE_DATA") == NULL) {
        skip();
    }
    for (uint32_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        scratch_path path;
        snprintf(path.text, sizeof path.text, "%s/models/%s", getenv("CAIRN_OUTSIDE_DATA"), cases[i][0]);
        program_result result = RUN_CAIRN("rig", path.text);
        for (uint32_t k = 1; k < 4; k++) {
            assert_contains(result.out, cases[i][k]);
        }
        program_result_free(&result);
    }
}

#else

TEST(a_program_without_graphics_says_that_it_cannot_read_models)
{
    const scratch_path folder = make_game();
    expect(RUN_IN(folder, "check", "--game", "game"), 0, SAYING("model files were not checked"));
    expect(RUN_IN(folder, "rig", "game/art/hero.glb"), 1, SAYING("built without graphics"));
    scratch_remove(&folder);
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_may_not_leave_its_package_and_those_that_it_needs),
        cmocka_unit_test(where_a_mod_lies_changes_no_save),
#ifdef CAIRN_HAS_GLTF
        cmocka_unit_test(a_path_is_relative_to_the_file_that_wrote_it),
        cmocka_unit_test(check_lists_what_there_is_in_place_of_what_is_missing),
        cmocka_unit_test(a_kit_can_be_made_of_files),
        cmocka_unit_test(a_draft_passes_check_whatever_the_names),
        cmocka_unit_test(rig_hides_no_prop_whose_name_would_hide_the_body),
        cmocka_unit_test(rig_finds_the_facing_and_prints_json),
        cmocka_unit_test(the_outside_characters_get_their_hands_and_clips),
#else
        cmocka_unit_test(a_program_without_graphics_says_that_it_cannot_read_models),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
