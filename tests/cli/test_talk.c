// `cairn talk`, on a small script of our own.
#include "cli/program.h"

static program_result run_talk(const char* choices)
{
    static const char script[] =
        "title: Start\n---\nMae: \"Hi\"\n-> A <<if false>>\n-> B\n\t<<wave {1 + 1}>>\n===";
    const scratch_path folder = scratch_create();
    scratch_write_bytes(&folder, "a.yarn", script, strlen(script));
    const program_result result = RUN_CAIRN_WITH((program_setting){.folder = folder.text}, "talk", "a.yarn",
                                                 "--json", "--choose", choices);
    scratch_remove(&folder);
    return result;
}

TEST(json_gives_a_line_for_each_step)
{
    program_result result = run_talk("2");
    assert_exit(result, 0);
    assert_string_equal(
        result.out,
        "{\"line\": \"Mae: \\\"Hi\\\"\"}\n"
        "{\"options\": [{\"text\": \"A\", \"enabled\": false}, {\"text\": \"B\", \"enabled\": true}]}\n"
        "{\"command\": \"wave 2\"}\n");
    program_result_free(&result);
}

TEST(a_choice_that_cannot_be_made_is_refused)
{
    static const struct {
        const char* choices;
        int code;
        const char* cause;
    } cases[] = {{"1", 1, "'A' is unavailable"}, {"3", 1, "from 1 to 2"}, {"1;2", 2, "commas"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        program_result result = run_talk(cases[i].choices);
        assert_exit(result, cases[i].code);
        assert_contains(result.err, cases[i].cause);
        program_result_free(&result);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_gives_a_line_for_each_step),
        cmocka_unit_test(a_choice_that_cannot_be_made_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
