#include "cli/program.h"

#include <cairn/base/config.h>

static const char creatures[] = "presets:\n"
                                "  creature:\n"
                                "    abstract: true\n"
                                "    systems:\n"
                                "      health: {max: 20}\n"
                                "      collider: {radius: 0.1}\n"
                                "  acrobat:\n"
                                "    extends: creature\n"
                                "    systems:\n"
                                "      place:\n"
                                "      movement:\n"
                                "      health: {max: {times: 1.5}}\n";

// Runs inside a game that has this text as a.yaml.
static program_result run_on(const char* text, const char* const* arguments)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game.yaml", "id: demo\n");
    scratch_write(&folder, "a.yaml", text);
    const program_result result = run_program((program_setting){.folder = folder.text}, arguments);
    scratch_remove(&folder);
    return result;
}

#define RUN_ON(text, ...) run_on(text, (const char* const[]){__VA_ARGS__, NULL})

TEST(check_prints_every_fault_with_its_place_and_exits_1)
{
    program_result result =
        RUN_ON("presets:\n  a: {systems: {helth: }}\n  b: {extends: \"\\e[2J\\n%s\"}\n", "check");
    assert_exit(result, 1);
    assert_string_equal(result.out, "");
    assert_contains(result.err,
                    "a.yaml:2:17: error: there is no system named 'helth'; did you mean 'health'?\n"
                    "a.yaml:3:16: error: there is no preset named '\\x1b[2J\\");
    assert_contains(result.err, "%s' to extend\n2 faults found\n");
    program_result_free(&result);
}

TEST(a_warning_does_not_fail_the_check)
{
    program_result result = RUN_ON("presets: {a: {without: health}}", "check");
    assert_exit(result, 0);
    assert_contains(result.err, "a.yaml:1:24: warning: ");
    assert_contains(result.out, "no errors and 1 warning");
    program_result_free(&result);
}

static json_t* find_system(const json_t* preset, const char* name)
{
    json_t* found = NULL;
    int last_order = 0;
    const json_t* systems = json_object_get(preset, "systems");
    for (size_t i = 0; i < json_array_size(systems); i++) {
        const char* its_name = NULL;
        int order = 0;
        json_t* system = json_array_get(systems, i);
        assert_int_equal(json_unpack(system, "{s:s, s:i, s:{}, s:{}, s:{}!}", "name", &its_name, "order",
                                     &order, "settings", "origins", "mods"),
                         0);
        assert_true(order >= last_order);
        last_order = order;
        found = strcmp(its_name, name) == 0 ? system : found;
    }
    assert_non_null(found);
    return found;
}

static const char* origin_of(const json_t* preset, const char* system, const char* field)
{
    return json_string_value(json_object_get(json_object_get(find_system(preset, system), "origins"), field));
}

TEST(show_prints_json_with_short_numbers_and_origins)
{
    program_result result = RUN_ON(creatures, "show", "--json", "acrobat");
    assert_exit(result, 0);
    assert_contains(result.out, "{\"id\": \"acrobat\", \"systems\": [");
    assert_contains(result.out, "\"settings\": {\"max\": 30, ");
    assert_contains(result.out, "\"settings\": {\"radius\": 0.1}");
    json_t* preset = program_json(&result);
    assert_int_equal(json_object_size(preset), 2);
    assert_string_equal(origin_of(preset, "health", "max"), "a.yaml:12");
    assert_string_equal(origin_of(preset, "collider", "radius"), "a.yaml:6");
    assert_string_equal(origin_of(preset, "movement", "speed"), "default");
    json_decref(preset);
    program_result_free(&result);
}

TEST(show_lists_each_step_of_a_value_with_its_unit)
{
    static const char* const parts[] = {"acrobat, defined at a.yaml:7 by demo\nextends creature\n", "0.1 m ",
                                        "a.yaml:5   demo  creature: 20\n",
                                        "a.yaml:12  demo  acrobat: times 1.5\n", "default\n"};
    program_result result = RUN_ON(creatures, "show", "acrobat");
    assert_exit(result, 0);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(parts); i++) {
        assert_contains(result.out, parts[i]);
    }
    program_result_free(&result);
}

TEST(show_takes_an_abstract_preset_and_suggests_for_an_unknown_one)
{
    program_result result = RUN_ON(creatures, "show", "creature");
    assert_exit(result, 0);
    assert_contains(result.out, "creature (abstract)");
    program_result_free(&result);

    result = RUN_ON(creatures, "show", "acrobot");
    assert_exit(result, 1);
    assert_contains(result.err, "no preset named 'acrobot'; did you mean 'acrobat'?");
    program_result_free(&result);
}

TEST(json_keeps_any_id_and_escapes_what_a_terminal_acts_on)
{
    static const char id[] = "\"1.50\\é\x1B\xC2\x9B";
    program_result result = RUN_ON("presets: {\"\\\"1.50\\\\é\\e\\x9b\": }", "show", id, "--json");
    assert_exit(result, 0);
    assert_null(strpbrk(result.out, "\x1B\x9B"));
    json_t* preset = program_json(&result);
    assert_string_equal(json_string_value(json_object_get(preset, "id")), id);
    json_decref(preset);
    program_result_free(&result);
}

static void assert_shows(program_result result, int code, const char* text)
{
    assert_exit(result, code);
    assert_contains(code == 0 ? result.out : result.err, text);
    program_result_free(&result);
}

TEST(show_draws_a_preset_with_its_gear_and_tells_its_size)
{
    static const char game[] = "models: {post: {parts: {a: {size: [0.4, 1, 0.2]}}}}\n"
                               "rigs: {post: {sockets: {right_hand: {position: [0, 0.5, 0]}}}}\n"
                               "presets:\n"
                               "  stick: {extends: item, systems: {body: {model: post}}}\n"
                               "  ghost: {systems: {place: {}}}\n"
                               "  man:\n"
                               "    systems: {body: {model: post}, hands: {},\n"
                               "              belongings: {items: [{preset: stick, slot: right_hand}]}}\n";
    assert_shows(RUN_ON(game, "show", "man", "--icon"), 2, "needs --png");
    program_result result = RUN_ON(game, "show", "man", "--png=a.png", "--size=32");
    if (strstr(result.err, "without graphics") != NULL) {
        program_result_free(&result);
        skip();
    }
    assert_shows(result, 0, "Wrote a.png. It is 150 cm tall, 40 long and 20 wide.");
    assert_shows(RUN_ON(game, "show", "ghost", "--png=a.png"), 1, "a.yaml:5:3: error: 'ghost' has no model");
    assert_shows(RUN_ON(game, "show", "item", "--png=a.png"), 1, "is abstract");
    assert_shows(RUN_ON(game, "show", "man", "--png=a.png", "--move=swign"), 1, "did you mean 'swing'?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_prints_every_fault_with_its_place_and_exits_1),
        cmocka_unit_test(a_warning_does_not_fail_the_check),
        cmocka_unit_test(show_prints_json_with_short_numbers_and_origins),
        cmocka_unit_test(show_lists_each_step_of_a_value_with_its_unit),
        cmocka_unit_test(show_takes_an_abstract_preset_and_suggests_for_an_unknown_one),
        cmocka_unit_test(show_draws_a_preset_with_its_gear_and_tells_its_size),
        cmocka_unit_test(json_keeps_any_id_and_escapes_what_a_terminal_acts_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
