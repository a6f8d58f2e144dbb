// What the program's commands make of a game's Yarn files.
#include "program.h"

#include <string.h>

static const char script[] = "title: Start\n---\nSage: A \"hat\"? {wears(\"hat\")} {count(\"pin\")}\n"
                             "<<tell \"He sighs.\">>\n===\n";

TEST(the_lines_that_are_listed_make_a_sound_mod)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game.yaml", "id: study\npresets: {hat: , pin: }\n");
    scratch_write(&folder, "sage.yarn", script);
    program_result listed = RUN_CAIRN("lines", "--game", folder.text);
    assert_non_null(strstr(listed.out, ": \"Sage: A \\\"hat\\\"? {0} {1}\"\n"));
    assert_non_null(strstr(listed.out, "  \"He sighs.\": \"He sighs.\"\n"));
    scratch_write(&folder, "french/mod.yaml", "id: french\n");
    scratch_write(&folder, "french/lines.yaml", listed.out);
    const scratch_path mod = scratch_path_of(&folder, "french");
    program_result checked = RUN_CAIRN("check", "--game", folder.text, "--mod", mod.text);
    assert_string_equal(checked.err, "");
    assert_non_null(strstr(checked.out, "2 translations"));
    program_result_free(&checked);
    program_result_free(&listed);
    scratch_remove(&folder);
}

TEST(talk_takes_answers_for_the_games_functions_and_names_those_that_have_none)
{
    const scratch_path folder = scratch_create();
    const scratch_path file = scratch_write(&folder, "sage.yarn", script);
    program_result result = RUN_CAIRN("talk", file.text, "--answer", "count=3");
    assert_int_equal(result.exit_code, 0);
    assert_non_null(strstr(result.out, "False 3\n"));
    assert_non_null(strstr(result.err, "only a running game can answer wears()"));
    assert_null(strstr(result.err, "count()"));
    program_result_free(&result);
    result = RUN_CAIRN("talk", file.text, "--answer", "count=many");
    assert_int_equal(result.exit_code, 1);
    assert_non_null(strstr(result.err, "not 'count=many'"));
    program_result_free(&result);
    scratch_remove(&folder);
}

TEST(an_explanation_names_the_line_whose_command_sent_the_event)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "sage.yarn", "title: Start\n---\n\n<<replenish health 1>>\n===\n");
    scratch_write(&folder, "game.yaml",
                  "id: study\n"
                  "presets:\n"
                  "  hero: {systems: {place: , health: , player_controls: }}\n"
                  "  sage: {systems: {place: , speaker: {node: Start}}}\n"
                  "scenarios:\n"
                  "  nothing is given:\n"
                  "    spawn: {hero: hero, sage: sage}\n"
                  "    steps:\n"
                  "      - {at: 1, send: {event: converse, to: sage}}\n"
                  "      - {at: 3, expect: {hero: {never: replenish}}}\n");
    program_result result = RUN_CAIRN("test", "--game", folder.text);
    assert_int_equal(result.exit_code, 1);
    assert_non_null(strstr(result.out, "Raised by speaker on sage #2.1, for sage.yarn:4,"));
    program_result_free(&result);
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lines_that_are_listed_make_a_sound_mod),
        cmocka_unit_test(talk_takes_answers_for_the_games_functions_and_names_those_that_have_none),
        cmocka_unit_test(an_explanation_names_the_line_whose_command_sent_the_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
