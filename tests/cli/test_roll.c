// `cairn roll`.
#include "outcomes.h"

#define GAME                                                              \
    "id: fair\n"                                                          \
    "presets: {hat: {extends: item, systems: {item: {slots: [head]}}}}\n" \
    "characters:\n"                                                       \
    "  base: {abstract: true}\n"                                          \
    "  folk:\n"                                                           \
    "    names: {patterns: {Nell: 1}}\n"                                  \
    "    backgrounds: {cook: {story: She cooks.}}\n"                      \
    "    outfit: {head: {from: {hat: }}, feet: {bare: 1}}\n"

static int make_game(void** state)
{
    static scratch_path folder;
    folder = scratch_create();
    scratch_write(&folder, "game.yaml", GAME);
    scratch_write(&folder, "mod/mod.yaml",
                  "id: spies\npatches: {characters/folk: {backgrounds: {spy: {weight: 3}}}}\n");
    *state = &folder;
    return 0;
}

static int remove_game(void** state)
{
    scratch_remove(*state);
    return 0;
}

#define ROLL(...) \
    RUN_CAIRN_WITH((program_setting){.folder = ((const scratch_path*)*state)->text}, "roll", __VA_ARGS__)

static void one_seed_prints_a_character(void** state)
{
    program_result result = ROLL("folk", "--seed", "5");
    assert_exit(result, 0);
    assert_string_equal(result.out, "Nell (seed 5)\nShe cooks.\n  background  cook\n  head        hat\n");
    program_result_free(&result);

    result = ROLL("folk", "--json");
    json_t* character = program_json(&result);
    assert_string_equal(json_string_value(json_object_get(character, "name")), "Nell");
    const json_t* hat = json_array_get(json_object_get(character, "picks"), 1);
    assert_string_equal(json_string_value(json_object_get(hat, "slot")), "head");
    json_decref(character);
    program_result_free(&result);
}

static void many_seeds_are_tallied_with_what_a_mod_adds(void** state)
{
    program_result result = ROLL("folk", "--seeds", "1..3", "--each");
    assert_contains(result.out, "Nell (seed 3)");
    assert_contains(result.out, "outfit: feet\n  (none)                        3  100.0%\n");
    program_result_free(&result);

    result = ROLL("folk", "--seeds", "1..400", "--mod", "mod", "--json");
    json_t* tally = program_json(&result);
    const json_t* commonest = json_array_get(json_object_get(tally, "entries"), 0);
    assert_string_equal(json_string_value(json_object_get(commonest, "id")), "spy");
    assert_in_range(json_integer_value(json_object_get(commonest, "count")), 270, 330);
    json_decref(tally);
    program_result_free(&result);
}

static void a_wrong_table_or_range_is_explained(void** state)
{
    assert_refused(ROLL("flok"), 1, "did you mean 'folk'?");
    assert_refused(ROLL("base"), 1, "is abstract");
    assert_refused(ROLL("folk", "--seeds", "5..1"), 2, "did you mean 1..5?");
    assert_refused(ROLL("folk", "--seeds", "0..9223372036854775807"), 2, "at most");
    assert_refused(ROLL("folk", "--seeds", "1..2", "--seed", "1"), 2, "not both");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_seed_prints_a_character),
        cmocka_unit_test(many_seeds_are_tallied_with_what_a_mod_adds),
        cmocka_unit_test(a_wrong_table_or_range_is_explained),
    };
    return cmocka_run_group_tests(tests, make_game, remove_game);
}
