#include "content/tools.h"
#include "modded.h"

static const char game[] = "id: demo\n"
                           "presets:\n"
                           "  bone: {systems: {health: {max: 10}, bag: {tags: [old, dry]}, dodge: }}\n"
                           "  cursed_bone: {extends: bone}\n"
                           "  holy_bone: {extends: bone, systems: {health: {max: 7}}}\n"
                           "  big_bone: {extends: bone, systems: {health: {max: {times: 2}}}}\n"
                           "  nimble: {abstract: true, systems: {acrobatic: }}\n"
                           "  moves: {systems: {health: }}\n"
                           "things: {lamp: {count: 2}}\n";

static const sample_health* health_of(const sample* loaded, const char* id)
{
    return cairn_preset_find_system(cairn_content_find(loaded->content, "presets", id)->value,
                                    cairn_name_of("health"))
        ->settings;
}

static sample load_patch(const char* id, const char* patches, const char* other_id, const char* other_patches)
{
    cairn_text texts[2] = {0};
    cairn_text_format(&texts[0], "id: %s\npatches: {%s}", id, patches);
    cairn_text_format(&texts[1], "id: %s\npatches: {%s}", other_id, other_patches);
    const sample loaded = LOAD_MODS(game, cairn_text_string(&texts[0]), cairn_text_string(&texts[1]));
    cairn_text_free(&texts[0]);
    cairn_text_free(&texts[1]);
    return loaded;
}

TEST(a_child_follows_a_patch_to_its_parent_unless_it_sets_the_field_itself)
{
    sample loaded = LOAD_MODS(game, "id: a\npatches:\n  bone: {systems: {health: {max: 30}}}");
    assert_faults(loaded, "");
    assert_true(health_of(&loaded, "cursed_bone")->max == 30.0F);
    assert_true(health_of(&loaded, "holy_bone")->max == 7.0F);
    const float* max = &health_of(&loaded, "big_bone")->max;
    assert_true(*max == 60.0F);
    const cairn_origin* origin = cairn_definition_origin(
        cairn_content_find(loaded.content, "presets", "big_bone"), CAIRN_TYPE(float), max);
    assert_string_equal(origin->mod, "demo");
    assert_string_equal(origin->earlier->mod, "a");
    assert_int_equal(origin->earlier->place.line, 3);
    sample_free(&loaded);
}

TEST(a_patch_takes_every_edit_and_can_change_the_parents)
{
    sample loaded = load_patch("a",
                               "cursed_bone: {extends: {append: nimble}, without: dodge, systems: {health: "
                               "{max: {plus: 1}}, bag: {tags: {remove: old, append: wet}}}}",
                               "b", "holy_bone: {extends: nimble}, big_bone: {abstract: true}");
    assert_faults(loaded, "");
    assert_string_equal(sample_preset(&loaded, "cursed_bone"),
                        "health{max: 11, lives: 3} acrobatic bag{tags: [dry, wet], prices: {}}");
    assert_string_equal(sample_preset(&loaded, "holy_bone"), "health{max: 7, lives: 3} acrobatic");
    assert_string_equal(sample_preset(&loaded, "big_bone"), "(absent)");
    sample_free(&loaded);
}

TEST(other_kinds_standard_definitions_and_the_settings_can_be_patched)
{
    sample loaded = load_patch("a", "things/lamp: {count: {times: 3}}, moves/roll: {seconds: {plus: 1}}", "b",
                               "game/settings: {title: Modded}, moves: {systems: {health: {max: 2}}}, "
                               "presets/bone: {systems: {health: {max: 4}}}");
    assert_faults(loaded, "");
    assert_string_equal(sample_field(&loaded, "lamp", "count"), "6");
    const sample_move* roll =
        cairn_registry_find(loaded.registry, CAIRN_TYPE(sample_move), cairn_name_of("roll"));
    const sample_game* settings =
        cairn_registry_find(loaded.registry, CAIRN_TYPE(sample_game), cairn_name_of(CAIRN_GAME_SETTINGS));
    assert_true(roll->seconds == 3.0F);
    assert_true(cairn_name_equals(settings->title, cairn_name_of("Modded")));
    assert_true(health_of(&loaded, "moves")->max == 2.0F);
    assert_true(health_of(&loaded, "bone")->max == 4.0F);
    sample_free(&loaded);
}

TEST(only_with_leaves_out_a_patch_or_a_document_while_its_mod_is_absent)
{
    static const char mod[] =
        "id: a\noptional: [z]\npatches: {troll: {only_with: z, systems: {health: {max: 50}}}}\n"
        "---\nonly_with: [z]\npresets: {cave_troll: {extends: troll}}";
    sample loaded = LOAD_MODS(game, mod);
    assert_faults(loaded, "");
    assert_string_equal(sample_preset(&loaded, "cave_troll"), "(absent)");
    sample_free(&loaded);

    loaded = LOAD_MODS(game, mod, "id: z\npresets: {troll: }");
    assert_faults(loaded, "");
    assert_string_equal(sample_preset(&loaded, "cave_troll"), "health{max: 50, lives: 3}");
    sample_free(&loaded);
}

TEST(each_fault_in_a_patch_gets_one_message_that_names_its_cause)
{
    static const char* const cases[][2] = {
        {"patches: {bnoe: }",
         "m0/mod.yaml:2:11: error: there is no preset named 'bnoe' to patch; did you mean 'bone'?"},
        {"patches: {moves/rol: }", "no move named 'rol' to patch; did you mean 'roll'?"},
        {"patches: {roll: }", "did you mean 'moves/roll'?"},
        {"patches: {move.roll: }", "did you mean 'moves/roll'?"},
        {"patches: {things: {lamp: }}", "as 'things/ID'"},
        {"patches: {game: {title: a}}", "did you mean 'game/settings'?"},
        {"patches: {game/settings: {abstract: true}}", "cannot be abstract"},
        {"optional: z\npatches: {troll: }", "add 'only_with: ID'"},
        {"optional: trolls\npatches: {troll: {only_with: trols}}", "did you mean 'trolls'?"},
        {"presets: {a: {only_with: z}}", "goes in a patch"},
        {"patches: {bone: , bone: }", "is repeated"},
        {"patches: [bone]", "takes 'key: value' pairs"},
        {"patches: {bone: {systems: {health: {max: 0}}}}", "m0/mod.yaml:2:42: error: 'max' is 0"},
        {"patches: {bone: {extends: big_bone}}", "makes a cycle"},
        {"patches: {bone: {extends: {remove: nimble}}}", "warning: this removes nothing"},
        {"presets: {bone: }", "defined twice: here and at game/game.yaml:3:3"},
        {"moves: {roll: }", "defined twice: here and at <standard>:1:9"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        cairn_text mod = {0};
        cairn_text_format(&mod, "id: a\n%s", cases[i][0]);
        sample loaded = LOAD_MODS(game, cairn_text_string(&mod));
        assert_contains(cairn_text_string(&loaded.faults), cases[i][1]);
        assert_int_equal(loaded.report.count, 1);
        sample_free(&loaded);
        cairn_text_free(&mod);
    }
}

TEST(two_unrelated_mods_that_set_a_field_get_a_warning_with_both_places)
{
    sample loaded =
        load_patch("b", "bone: {systems: {health: {max: 30}}}", "a", "bone: {systems: {health: {max: 20}}}");
    assert_int_equal(loaded.report.count, 1);
    assert_contains(cairn_text_string(&loaded.faults),
                    "m0/mod.yaml:2:42: warning: the mods 'b' and 'a' both change 'health.max' of the preset "
                    "'bone': here and at m1/mod.yaml:2:42;");
    assert_true(health_of(&loaded, "bone")->max == 30.0F);
    sample_free(&loaded);
}

TEST(edits_are_a_conflict_only_if_their_order_matters)
{
    // Two patches, and the field that the warning names, if there is one.
    static const char* const cases[][3] = {
        {"things/lamp: {mass: 1}", "things/lamp: {mass: 1.0}", NULL},
        {"things/lamp: {mass: 1}", "things/lamp: {count: 1}", NULL},
        {"things/lamp: {mass: {times: 1.5}}", "things/lamp: {mass: {times: 3}}", NULL},
        {"things/lamp: {count: {plus: 1}}", "things/lamp: {count: {plus: 3}}", NULL},
        {"things/lamp: {steps: {append: 1}}", "things/lamp: {steps: {append: 2}}", NULL},
        {"things/lamp: {at: {x: 1}}", "things/lamp: {at: {y: 2}}", NULL},
        {"bone: {without: dodge}", "bone: {without: dodge}", NULL},
        {"bone: {systems: {acrobatic: }}", "bone: {systems: {acrobatic: }}", NULL},
        {"bone: {systems: {bag: {tags: {remove: old}}}}", "bone: {systems: {bag: {tags: {remove: old}}}}",
         NULL},
        {"bone: {systems: {bag: {tags: {remove: old}}}}", "bone: {systems: {bag: {tags: {append: wet}}}}",
         NULL},
        {"bone: {systems: {bag: {tags: {remove: old}}}}", "bone: {systems: {bag: {tags: {append: old}}}}",
         "'bag.tags'"},
        {"things/lamp: {mass: {times: 2}}", "things/lamp: {mass: {plus: 3}}", "'mass'"},
        {"things/lamp: {mass: {times: 2}}", "things/lamp: {mass: 3}", "'mass'"},
        {"things/lamp: {count: {times: 0.2}}", "things/lamp: {count: {times: 3}}", "'count'"},
        {"things/lamp: {at: [1, 2, 3]}", "things/lamp: {at: {y: 5}}", "'at.y'"},
        {"things/lamp: {drops: {bone: 1}}", "things/lamp: {drops: {bone: 0}}", "'drops.bone'"},
        {"bone: {without: dodge}", "bone: {systems: {dodge: {speed: 2}}}", "'dodge'"},
        {"big_bone: {extends: nimble}", "big_bone: {extends: holy_bone}", "'extends'"},
        {"game/settings: {title: A}", "game/settings: {title: B}", "'title' of the game 'demo'"},
    };
    for (uint32_t i = 0; i < 2 * CAIRN_COUNT_OF(cases); i++) {
        const char* const* pair = cases[i / 2];
        sample loaded = load_patch("a", pair[i % 2], "b", pair[1 - i % 2]);
        assert_int_equal(loaded.status, CAIRN_OK);
        if (pair[2] == NULL) {
            assert_faults(loaded, "");
        } else {
            assert_contains(cairn_text_string(&loaded.faults), pair[2]);
            assert_int_equal(loaded.report.count, 1);
        }
        sample_free(&loaded);
    }
}

TEST(a_need_at_any_remove_or_a_mod_that_needs_both_settles_a_conflict)
{
    static const char first[] = "id: a\npatches: {things/lamp: {count: 5}}";
    sample loaded =
        LOAD_MODS(game, first, "id: b\noptional: a", "id: c\nneeds: b\npatches: {things/lamp: {count: 6}}");
    assert_faults(loaded, "");
    assert_string_equal(sample_field(&loaded, "lamp", "count"), "6");
    sample_free(&loaded);

    loaded = LOAD_MODS(game, first, "id: b\npatches: {things/lamp: {count: 6}}",
                       "id: c\nneeds: [a, b]\npatches: {things/lamp: {count: 7}}");
    assert_faults(loaded, "");
    sample_free(&loaded);
}

TEST(using_what_an_unlisted_mod_defines_is_a_warning)
{
    sample loaded =
        LOAD_MODS(game, "id: a\npatches: {troll: {systems: {health: }}}\npresets: {b: {extends: troll}}",
                  "id: z\npresets: {troll: }");
    assert_int_equal(loaded.status, CAIRN_OK);
    assert_int_equal(loaded.report.warning_count, 2);
    assert_contains(cairn_text_string(&loaded.faults),
                    "m0/mod.yaml:2:11: warning: the preset 'troll' is defined at m1/mod.yaml:2:11 by the mod "
                    "'z', which 'a' does not list");
    assert_string_equal(sample_preset(&loaded, "b"), "health{max: 10, lives: 3}");
    sample_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_follows_a_patch_to_its_parent_unless_it_sets_the_field_itself),
        cmocka_unit_test(a_patch_takes_every_edit_and_can_change_the_parents),
        cmocka_unit_test(other_kinds_standard_definitions_and_the_settings_can_be_patched),
        cmocka_unit_test(only_with_leaves_out_a_patch_or_a_document_while_its_mod_is_absent),
        cmocka_unit_test(each_fault_in_a_patch_gets_one_message_that_names_its_cause),
        cmocka_unit_test(two_unrelated_mods_that_set_a_field_get_a_warning_with_both_places),
        cmocka_unit_test(edits_are_a_conflict_only_if_their_order_matters),
        cmocka_unit_test(a_need_at_any_remove_or_a_mod_that_needs_both_settles_a_conflict),
        cmocka_unit_test(using_what_an_unlisted_mod_defines_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
