#include "content/tools.h"
#include "sample.h"

TEST(a_child_has_its_parents_systems_and_its_own_changes)
{
    sample loaded = sample_load_clean("moves: {roll: }\n"
                                      "presets:\n"
                                      "  acrobat:\n"
                                      "    extends: [creature, nimble]\n"
                                      "    systems:\n"
                                      "      acrobatic:\n"
                                      "      health: {max: {times: 1.5}}\n"
                                      "  creature:\n"
                                      "    abstract: true\n"
                                      "    systems: {health: {max: 20}, dodge: {move: roll, speed: 2}}\n"
                                      "  nimble: {abstract: true, systems: {dodge: {speed: 3}}}\n"
                                      "  statue: {extends: creature, without: [dodge]}\n");
    assert_string_equal(sample_preset(&loaded, "acrobat"),
                        "health{max: 30, lives: 3} dodge{move: roll, speed: 3} acrobatic");
    assert_string_equal(sample_preset(&loaded, "statue"), "health{max: 20, lives: 3}");
    assert_string_equal(sample_preset(&loaded, "creature"), "(absent)");
    assert_true(cairn_content_find(loaded.content, "presets", "creature")->is_abstract);
    assert_non_null(cairn_content_find(loaded.content, "presets", "creature")->value);
    sample_free(&loaded);
}

TEST(a_shared_ancestor_is_applied_once_and_undoes_no_override)
{
    sample loaded = sample_load_clean("presets:\n"
                                      "  a: {systems: {health: {max: 5, lives: {plus: 1}}}}\n"
                                      "  b: {extends: a, systems: {health: {max: 7}}}\n"
                                      "  c: {extends: a}\n"
                                      "  d: {extends: [b, c]}\n");
    assert_string_equal(sample_preset(&loaded, "d"), "health{max: 7, lives: 4}");
    sample_free(&loaded);
}

TEST(times_comes_before_plus_and_whole_numbers_are_rounded)
{
    sample loaded = sample_load_clean(
        "presets: {a: {systems: {health: {max: {plus: 1, times: 2}, lives: {times: 1.5}}}}}\n"
        "things: {a: {share: 0.1, at: [1, 2, 3]}, b: {extends: a, share: {times: 3}, at: {times: 2}},\n"
        "         c: {extends: a, at: {y: {plus: 5}}}}\n");
    assert_string_equal(sample_preset(&loaded, "a"), "health{max: 21, lives: 5}");
    assert_string_equal(sample_field(&loaded, "b", "share"), "0.3");
    assert_string_equal(sample_field(&loaded, "b", "at"), "[2, 4, 6]");
    assert_string_equal(sample_field(&loaded, "c", "at"), "[1, 7, 3]");
    sample_free(&loaded);
}

TEST(lists_replace_unless_they_are_edited)
{
    sample loaded = sample_load_clean("things:\n"
                                      "  a: {steps: [1, 2, 1, 3], parts: [{shape: box}, {shape: cone}]}\n"
                                      "  b: {extends: a, steps: [9]}\n"
                                      "  c: {extends: a, steps: {append: [4, 1], remove: 1}}\n"
                                      "  d: {extends: a, parts: {remove: [{size: [1, 1], shape: box}]}}\n");
    assert_string_equal(sample_field(&loaded, "b", "steps"), "[9]");
    assert_string_equal(sample_field(&loaded, "c", "steps"), "[2, 3, 4, 1]");
    assert_string_equal(sample_field(&loaded, "d", "parts"), "[{shape: cone, size: [1, 1]}]");
    assert_string_equal(sample_field(&loaded, "a", "steps"), "[1, 2, 1, 3]");
    sample_free(&loaded);
}

TEST(maps_and_structs_merge_and_removal_is_explicit)
{
    sample loaded = sample_load_clean(
        "presets: {rat: , bat: }\n"
        "things:\n"
        "  a: {count: 4, floors: {2: rat, 1: rat}, joints: {arm: {shape: cone}}, health: {max: 2}}\n"
        "  b: {extends: a, floors: {3: bat, 2: bat}, joints: {arm: {size: [2, 3]}}, health: {lives: 9}}\n"
        "  c: {extends: b, without: count, floors: {without: [1, 3]}, health: {without: max}}\n");
    assert_string_equal(sample_field(&loaded, "b", "floors"), "{1: rat, 2: bat, 3: bat}");
    assert_string_equal(sample_field(&loaded, "b", "joints"), "{arm: {shape: cone, size: [2, 3]}}");
    assert_string_equal(sample_field(&loaded, "b", "health"), "{max: 2, lives: 9}");
    assert_string_equal(sample_field(&loaded, "c", "floors"), "{2: bat}");
    assert_string_equal(sample_field(&loaded, "c", "health"), "{max: 10, lives: 9}");
    assert_string_equal(sample_field(&loaded, "c", "count"), "0");
    sample_free(&loaded);
}

TEST(a_system_that_is_dropped_and_listed_starts_afresh)
{
    sample loaded = sample_load_clean("presets:\n"
                                      "  a: {systems: {health: {max: 5}}}\n"
                                      "  b: {extends: a, systems: {health: {lives: 1}}, without: health}\n");
    assert_string_equal(sample_preset(&loaded, "b"), "health{max: 10, lives: 1}");
    sample_free(&loaded);
}

TEST(removing_nothing_is_a_warning_except_in_a_mixin)
{
    sample loaded = sample_load("presets:\n"
                                "  clumsy: {abstract: true, without: [dodge]}\n"
                                "  a: {extends: clumsy, systems: {bag: {tags: {remove: [wet]}}}}\n");
    assert_int_equal(loaded.status, CAIRN_OK);
    assert_faults(loaded, "game.yaml:3:56: warning: this removes nothing: 'a' does not inherit it\n");
    sample_free(&loaded);
}

TEST(a_value_remembers_each_step_that_made_it)
{
    sample loaded = sample_load_clean("id: demo\n"
                                      "presets:\n"
                                      "  a: {systems: {health: {max: 5}}}\n"
                                      "  b: {extends: a, systems: {health: {max: 6}}}\n"
                                      "  c: {extends: b, systems: {health: {max: {times: 2}}}}\n");
    const cairn_definition* c = cairn_content_find(loaded.content, "presets", "c");
    const sample_health* health = ((const cairn_preset*)c->value)->systems[0].settings;
    const cairn_origin* last = cairn_definition_origin(c, CAIRN_TYPE(float), &health->max);
    assert_int_equal(last->edit, CAIRN_EDIT_TIMES);
    assert_int_equal(last->place.line, 5);
    assert_string_equal(last->place.file, "game.yaml");
    assert_string_equal(last->mod, "demo");
    assert_string_equal(last->earlier->definition, "b");
    assert_int_equal(last->earlier->place.line, 4);
    assert_null(last->earlier->earlier);
    assert_null(cairn_definition_origin(c, CAIRN_TYPE(int32_t), &health->lives));
    sample_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_has_its_parents_systems_and_its_own_changes),
        cmocka_unit_test(a_shared_ancestor_is_applied_once_and_undoes_no_override),
        cmocka_unit_test(times_comes_before_plus_and_whole_numbers_are_rounded),
        cmocka_unit_test(lists_replace_unless_they_are_edited),
        cmocka_unit_test(maps_and_structs_merge_and_removal_is_explicit),
        cmocka_unit_test(a_system_that_is_dropped_and_listed_starts_afresh),
        cmocka_unit_test(removing_nothing_is_a_warning_except_in_a_mixin),
        cmocka_unit_test(a_value_remembers_each_step_that_made_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
