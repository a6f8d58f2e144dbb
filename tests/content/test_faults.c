#include "sample.h"
#include "support/counting_allocator.h"
#include "support/scratch_folder.h"

TEST(an_id_defined_twice_names_both_places_and_points_to_patches)
{
    assert_one_fault("presets:\n  a:\n  a:\n", "3:3", "defined twice: here and at game.yaml:2:3");
    assert_one_fault("moves: {a: }\n---\nmoves: {a: }\n", "3:9", "'patches'");
}

TEST(a_repeated_key_is_an_error_at_any_depth)
{
    assert_one_fault("moves: {a: }\nmoves: {b: {then: a}}\n", "2:1", "first given at game.yaml:1:1");
    assert_one_fault("id: a\n---\nid: b\n", "3:1", "'id' is repeated");
    assert_one_fault("title: a\ntitle: b\n", "2:1", "'title' is repeated");
    assert_one_fault("moves: {a: {seconds: 1, 'seconds': 2}}", "1:25", "repeated");
    assert_one_fault("presets: {a: {systems: {bag: , bag: }}}", "1:32", "repeated");
    assert_one_fault("moves: {a: {seconds: {plus: 1, plus: 2}}}", "1:32", "repeated");
    assert_one_fault("presets: {a: {systems: {bag: {prices: {a: 1, b: 1, c: 1, d: 1, e: 1,\n"
                     "  f: 1, g: 1, h: 1, i: 1, a: 2}}}}}",
                     "2:27", "repeated");
}

TEST(an_unknown_key_gets_a_suggestion)
{
    assert_one_fault("preset: {a: }\nplayer: a\n", "1:1", "did you mean 'presets'?");
    assert_one_fault("presets: {a: {extend: b}}", "1:15", "did you mean 'extends'?");
    assert_one_fault("presets: {a: {health: }}", "1:15", "under 'systems'");
    assert_one_fault("presets: {a: {systems: {helth: }}}", "1:25", "did you mean 'health'?");
    assert_one_fault("presets: {a: {without: Dodge}}", "1:24", "did you mean 'dodge'?");
    assert_one_fault("presets: {a: {systems: {health: {mxa: 1}}}}", "1:34", "did you mean 'max'?");
    assert_one_fault("presets: {a: {systems: {health: {points: 1}}}}", "1:34", "it has max, lives");
    assert_one_fault("presets: {a: {systems: {acrobatic: {x: 1}}}}", "1:37", "it has no settings");
    assert_one_fault("presets: {wolf: , b: {extends: wolff}}", "1:32", "did you mean 'wolf'?");
    assert_one_fault("patches: {}", "1:1", "belongs in a mod");
}

TEST(a_cycle_is_named_once)
{
    assert_one_fault("presets: {a: {extends: a}}", "1:24", "cycle: 'a' -> 'a'");
    assert_one_fault("presets:\n  d: {extends: a}\n  a: {extends: b}\n  b: {extends: c}\n  c: {extends: a}\n",
                     "5:16", "cycle: 'c' -> 'a' -> 'b' -> 'c'");
    assert_one_fault("things: &a {b: *a}", "1:16", "cycle");
}

TEST(every_fault_is_told_in_one_go_in_the_order_of_the_files)
{
    static const char second[] = "moves:\n  m: {seconds: {plus: -5}}\n  n: {seconds: x, then: y}\n";
    static const char first[] = "title: misplaced\npresets: [\n";
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    cairn_content_read_text(loaded.content, "b.yaml", second, strlen(second));
    cairn_content_read_text(loaded.content, "a.yaml", first, strlen(first));
    sample_resolve(&loaded);
    assert_faults(loaded,
                  "a.yaml:3:1: error: this is not valid YAML: did not find expected node content\n"
                  "b.yaml:2:23: error: 'seconds' comes to -4, which is out of range: it must be at least 0\n"
                  "b.yaml:3:16: error: 'seconds' must be a number, not 'x'\n"
                  "b.yaml:3:25: error: there is no move named 'y'\n");
    sample_free(&loaded);
}

TEST(a_fault_is_not_repeated_for_each_child_or_alias)
{
    assert_one_fault("presets:\n  a: {systems: {part: {shap: box}}}\n  b: {extends: a}\n  c: {extends: b}\n",
                     "2:24", "'shap'");
    assert_one_fault(
        "moves:\n  a: {abstract: true, seconds: {plus: -5}}\n  b: {extends: a}\n  c: {extends: a}\n", "2:39",
        "comes to -4");
    assert_one_fault("moves:\n  a: &a {seconds: -1}\n  b: *a\n  c: {<<: *a}\n", "2:19", "out of range");
}

TEST(a_file_that_cannot_be_parsed_does_not_fault_those_that_use_it)
{
    static const char broken[] = "presets:\n  'base': {systems: {\n  other:\n";
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    cairn_content_read_text(loaded.content, "a.yaml", broken, strlen(broken));
    assert_int_equal(cairn_content_load_text(loaded.content, "presets: {b: {extends: [base, other, absent]}}",
                                             &loaded.report),
                     CAIRN_BAD_INPUT);
    assert_int_equal(loaded.report.count, 2);
    assert_contains(loaded.report.messages[1].text, "'absent'");
    sample_free(&loaded);
}

TEST(a_syntax_error_points_at_the_mistake)
{
    assert_one_fault("moves:\n  a:\n    seconds: 1\n   then: a\n", "4:4", "indented like its neighbors");
    assert_one_fault("title: 'open\nmoves:\n", "1:8", "closing quotation mark");
    assert_one_fault("moves:\n  a:\n  b\n  c:\n", "3:3", "needs a colon");
    assert_one_fault("id: a\n<<<<<<< ours\ntitle: a\n=======\ntitle: b\n>>>>>>> theirs\n", "2:1",
                     "merge conflict");
    assert_one_fault("```yaml\nid: a\n```\n", "1:1", "Markdown");
    assert_one_fault("id:\xC2\xA0x\ntitle: a\n", "1:4", "no-break space");
    assert_one_fault("moves: *absent", "1:8", "has no anchor");
    assert_one_fault("- a\n- b\n", "1:1", "not a list");
    assert_one_fault("moves: {[a]: }", "1:9", "a key must be a word");
}

TEST(any_allocation_can_fail)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game.yaml", "id: g\nplayer: c\nmoves: {roll: &m {seconds: 2}, hop: {<<: *m}}\n");
    scratch_write(&folder, "broken.yaml", "things: {lost: [\n");
    cairn_text text = {0};
    cairn_text_add(&text,
                   "presets:\n  a: {systems: {bag: {tags: [x, y], prices: {x: 1}}}}\n  b: {without: bag}\n"
                   "  c: {extends: [a, b]}\n  d: {extends: d, systems: {part: {shape: ball, z: 1}}}\n");
    for (uint32_t i = 0; i < 100; i++) {
        cairn_text_format(
            &text, "  p%u: {extends: [a, c], systems: {bag: {tags: {remove: x, append: t%u}}}}\n", i, i);
    }
    scratch_write(&folder, "more/presets.yaml", cairn_text_string(&text));
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        sample loaded = sample_create(counting_allocator(&counts), NULL);
        if (loaded.status == CAIRN_OK) {
            cairn_content_read_folder(loaded.content, folder.text);
            sample_resolve(&loaded);
        }
        assert_int_equal(loaded.status, has_run_out(&counts) ? CAIRN_OUT_OF_MEMORY : CAIRN_BAD_INPUT);
        sample_free(&loaded);
    }
    cairn_text_free(&text);
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_defined_twice_names_both_places_and_points_to_patches),
        cmocka_unit_test(a_repeated_key_is_an_error_at_any_depth),
        cmocka_unit_test(an_unknown_key_gets_a_suggestion),
        cmocka_unit_test(a_cycle_is_named_once),
        cmocka_unit_test(every_fault_is_told_in_one_go_in_the_order_of_the_files),
        cmocka_unit_test(a_fault_is_not_repeated_for_each_child_or_alias),
        cmocka_unit_test(a_file_that_cannot_be_parsed_does_not_fault_those_that_use_it),
        cmocka_unit_test(a_syntax_error_points_at_the_mistake),
        cmocka_unit_test(any_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
