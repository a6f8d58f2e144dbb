// What every command shares.
#include "cli/program.h"

static void assert_usage_error(program_result result, const char* cause)
{
    assert_exit(result, 2);
    assert_string_equal(result.out, "");
    assert_contains(result.err, cause);
    assert_contains(result.err, "--help'");
    program_result_free(&result);
}

static void assert_prints(program_result result, const char* part)
{
    assert_exit(result, 0);
    assert_contains(result.out, part);
    program_result_free(&result);
}

TEST(every_listed_command_has_help_with_an_example)
{
    program_result overview = RUN_CAIRN("--help");
    assert_exit(overview, 0);
    assert_contains(overview.out, "Commands:\n");
    char* line = strstr(overview.out, "Commands:\n") + strlen("Commands:\n");
    int count = 0;
    for (char* next = NULL; *line == ' '; line = next) {
        next = strchr(line, '\n') + 1;
        if (line[2] != ' ') {
            line[2 + strcspn(line + 2, " ")] = '\0';
            assert_prints(RUN_CAIRN(line + 2, "--help"), "Example:\n  cairn ");
            count++;
        }
    }
    assert_true(count >= 2);
    program_result_free(&overview);
    assert_prints(RUN_CAIRN("help", "show"), "Usage: cairn show PRESET");
    assert_prints(RUN_CAIRN("--version"), "cairn 1.");
}

TEST(the_man_page_has_the_commands_and_their_options_escaped_for_roff)
{
    program_result page = RUN_CAIRN("help", "--man");
    assert_exit(page, 0);
    assert_contains(page.out, ".SS \"cairn show \\fIPRESET\\fP\"\n");
    assert_contains(page.out, ".TP\n\\fB\\-\\-game\\fR \\fIDIR\\fR\n");
    assert_null(strpbrk(page.out, "`~^"));
    assert_null(strstr(page.out, "\n'"));
    assert_null(strstr(page.out, "\n\n"));
    program_result_free(&page);
}

TEST(wrong_usage_exits_2_with_a_suggestion)
{
    assert_usage_error(run_program((program_setting){0}, (const char* const[]){NULL}), "give a command");
    assert_usage_error(RUN_CAIRN("chekc"), "did you mean 'check'?");
    assert_usage_error(RUN_CAIRN("--game", "x", "check"), "the command comes first");
    assert_usage_error(RUN_CAIRN("check", "--gmae=x"), "no option '--gmae'; did you mean '--game'?");
    assert_usage_error(RUN_CAIRN("show", "a", "-json"), "did you mean '--json'?");
    assert_usage_error(RUN_CAIRN("check", "--game"), "needs a value");
    assert_usage_error(RUN_CAIRN("check", "--game="), "needs a value");
    assert_usage_error(RUN_CAIRN("show", "a", "--game", "--json"), "needs a value");
    assert_usage_error(RUN_CAIRN("show", "a", "--json=yes"), "takes no value");
    assert_usage_error(RUN_CAIRN("check", "--game", "a", "--game", "b"), "given twice");
    assert_usage_error(RUN_CAIRN("show"), "needs PRESET");
    assert_usage_error(RUN_CAIRN("check", CAIRN_SOURCE_DIR "/games/thornwick"), "goes after --game");
    assert_usage_error(RUN_CAIRN("check", "--mods", "x"), "did you mean '--mod'?");
    assert_usage_error(RUN_CAIRN("%s%n\x1B[2J"), "'%s%n\\x1b[2J'");
}

TEST(the_game_is_the_one_given_or_the_current_folder_or_the_bundled_one)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game.yaml", "id: here\npresets: {-a: }\n");
    scratch_write(&folder, ".other/game.yaml", "id: there\n");
    const program_setting inside = {.folder = folder.text};
    assert_prints(RUN_CAIRN_WITH(inside, "check"), "here: no errors");
    assert_prints(RUN_CAIRN_WITH(inside, "check", "--game=.other"), "there: no errors");
    assert_prints(RUN_CAIRN_WITH(inside, "show", "--", "-a"), "-a, defined at game.yaml:2");
    assert_prints(RUN_CAIRN("check"), "thornwick: no errors in");
    scratch_remove(&folder);
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    program_result result = RUN_CAIRN_WITH((program_setting){.stdout_path = "/dev/full"}, "--version");
    assert_exit(result, 1);
    assert_contains(result.err, "cannot write the output");
    program_result_free(&result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listed_command_has_help_with_an_example),
        cmocka_unit_test(the_man_page_has_the_commands_and_their_options_escaped_for_roff),
        cmocka_unit_test(wrong_usage_exits_2_with_a_suggestion),
        cmocka_unit_test(the_game_is_the_one_given_or_the_current_folder_or_the_bundled_one),
        cmocka_unit_test(output_that_cannot_be_written_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
