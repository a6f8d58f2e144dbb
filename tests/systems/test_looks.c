// The rules for models, rigs and ambiences that their fields cannot state.
#include "base/text.h"
#include "support/test.h"

#include <cairn/content.h>
#include <cairn/systems.h>

static cairn_report load(const char* text)
{
    cairn_report report = {0};
    cairn_registry* registry = cairn_registry_create(NULL);
    cairn_content* content = cairn_content_create(&(cairn_content_def){.registry = registry});
    assert_int_equal(cairn_systems_add_content(content, &report), CAIRN_OK);
    const cairn_status status = cairn_content_load_text(content, text, &report);
    assert_int_equal(status == CAIRN_OK, report.error_count == 0);
    cairn_content_destroy(content);
    cairn_registry_destroy(registry);
    return report;
}

static void assert_fault(const char* text, uint32_t line, const char* cause)
{
    cairn_report report = load(text);
    assert_true(report.error_count > 0);
    assert_contains(report.messages[0].text, cause);
    assert_int_equal(report.messages[0].place.line, line);
    cairn_report_free(&report);
}

TEST(an_unknown_joint_is_told_where_it_is_named_with_the_nearest)
{
    const char* const cause = "no joint 'haed'; did you mean 'head'?";
    assert_fault("models:\n m:\n  joints: {head: {}}\n  parts:\n   a: {joint: haed}\n", 5, cause);
    assert_fault("models:\n m:\n  joints:\n   head: {}\n   jaw: {parent: haed}\n", 5, cause);
    assert_fault("models:\n m:\n  joints: {head: {}}\n  clips:\n   idle:\n    joints:\n     haed: {}\n", 7,
                 cause);
}

TEST(joints_cannot_carry_each_other)
{
    assert_fault("models:\n m:\n  joints:\n   a: {parent: b}\n   b: {parent: a}\n   c: {parent: a}\n", 4,
                 "joint 'a' is its own ancestor");
}

TEST(too_many_triangles_names_the_largest_part)
{
    assert_fault(
        "models:\n m:\n  parts:\n   a: {}\n   b: {shape: sphere, segments: 16, copies: {count: 4}}\n", 5,
        "has 20492 triangles, and the limit is 20000; its largest part, 'b', has 20480");
}

static uint32_t count_faults_with(const char* field, uint32_t entries)
{
    cairn_text text = {0};
    cairn_text_format(&text, "models:\n m:\n  %s:\n", field);
    for (uint32_t i = 0; i < entries; i++) {
        cairn_text_format(&text, "   entry_%u: {}\n", i);
    }
    cairn_report report = load(cairn_text_string(&text));
    const uint32_t faults = report.error_count;
    cairn_report_free(&report);
    cairn_text_free(&text);
    return faults;
}

TEST(parts_and_joints_are_accepted_up_to_their_limits)
{
    assert_int_equal(count_faults_with("parts", CAIRN_MAX_MODEL_PARTS), 0);
    assert_int_equal(count_faults_with("parts", CAIRN_MAX_MODEL_PARTS + 1), 1);
    assert_int_equal(count_faults_with("joints", CAIRN_MAX_MODEL_JOINTS), 0);
    assert_int_equal(count_faults_with("joints", CAIRN_MAX_MODEL_JOINTS + 1), 1);
}

TEST(fog_must_end_after_it_starts)
{
    assert_fault("ambiences:\n a:\n  fog_start: 20\n  fog_end: 20\n", 4,
                 "fog_end must be greater than fog_start");
}

TEST(a_rig_that_names_what_its_model_lacks_is_told_what_the_model_has)
{
#define PUPPET "models:\n m: {joints: {head: {}}, clips: {bow: {}}}\n n: {}\n"
    assert_fault(PUPPET "rigs:\n m:\n  sockets:\n   hat: {bone: haed}\n", 7,
                 "names the joint 'haed', but model 'm' has head; did you mean 'head'?");
    assert_fault(PUPPET "rigs:\n m:\n  upper_body: chest\n", 6, "joint 'chest', but model 'm' has head");
    assert_fault(PUPPET "rigs:\n m:\n  moves:\n   roll: tumble\n", 7, "clip 'tumble', but model 'm' has bow");
    assert_fault(PUPPET
                 "rigs:\n r: {moves: {roll: bow}}\npresets:\n p:\n  systems:\n   body: {model: n, rig: r}\n",
                 9, "clip 'bow', but model 'n' has none");
}

TEST(a_rig_cannot_contradict_itself)
{
    assert_fault("rigs:\n r:\n  height: 2\n  scale: 2\n", 4, "a height or a scale, not both");
    assert_fault("rigs:\n r:\n  walk_speed: 3\n  run_speed: 3\n", 4, "greater than walk_speed");
    assert_fault("rigs:\n r:\n  fallbacks: {a: b, b: a, c: a}\n", 3, "falls back on itself");
    assert_fault("models:\n m:\n  joints: {j: {}}\n  parts:\n   a: {joint: j, socket: s}\n", 5,
                 "not on both");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_joint_is_told_where_it_is_named_with_the_nearest),
        cmocka_unit_test(joints_cannot_carry_each_other),
        cmocka_unit_test(too_many_triangles_names_the_largest_part),
        cmocka_unit_test(parts_and_joints_are_accepted_up_to_their_limits),
        cmocka_unit_test(a_rig_that_names_what_its_model_lacks_is_told_what_the_model_has),
        cmocka_unit_test(a_rig_cannot_contradict_itself),
        cmocka_unit_test(fog_must_end_after_it_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
