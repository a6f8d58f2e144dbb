// `cairn new`, and the game that it writes.
#include "program.h"

#include <stdbool.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static scratch_path folder;

static int make_folder(__attribute__((unused)) void** state)
{
    folder = scratch_create();
    return 0;
}

static int remove_folder(__attribute__((unused)) void** state)
{
    scratch_remove(&folder);
    return 0;
}

#define RUN_IN(below, ...) \
    RUN_CAIRN_WITH((program_setting){.folder = scratch_path_of(&folder, below).text}, __VA_ARGS__)

static void assert_says(program_result result, int code, const char* text)
{
    assert_exit(result, code);
    assert_contains(code == 0 ? result.out : result.err, text);
    program_result_free(&result);
}

static void assert_holds(const char* file, const char* part)
{
    char* contents = scratch_read(&folder, file, NULL);
    assert_contains(contents, part);
    free(contents);
}

static bool exists(const char* name)
{
    return access(scratch_path_of(&folder, name).text, F_OK) == 0;
}

TEST(a_new_game_has_no_faults_passes_its_scenarios_and_can_be_won)
{
    assert_says(RUN_IN(".", "new", "games/hulk"), 0, "Made a game in games/hulk");
    program_result checked = RUN_IN("games/hulk", "check");
    assert_string_equal(checked.err, "");
    assert_says(checked, 0, "hulk: no errors");
    assert_says(RUN_IN("games/hulk", "test"), 0, "3 passed, 0 failed");
    assert_says(RUN_IN("games/hulk", "gen", "ship", "--seeds", "1..20"), 0, "0 of 20 failed");
    assert_says(RUN_IN("games/hulk", "soak", "--seeds", "3..3"), 0, "1 won");
}

TEST(any_name_of_a_folder_gives_an_id_and_a_title)
{
    static const struct {
        const char* name;
        const char* manifest;
        const char* fields;
    } cases[] = {
        {"Star  Hulk 2", "Star  Hulk 2/game.yaml", "id: \"star_hulk_2\"\ntitle: \"Star  Hulk 2\"\n"},
        {"Café noir", "Café noir/game.yaml", "id: \"café_noir\"\ntitle: \"Café noir\"\n"},
        {"Обломок", "Обломок/game.yaml", "id: \"Обломок\"\ntitle: \"Обломок\"\n"},
        {"+", "+/game.yaml", "id: \"game\"\n"},
        {"Cairn game", "Cairn game/game.yaml", "id: \"cairn_game\"\n"},
        {"\"Al's\": #%s{a}\\", "\"Al's\": #%s{a}\\/game.yaml", "title: \"\\\"Al's\\\": #%s{a}\\\\\"\n"},
        {"No", "No/game.yaml", "id: \"no\"\ntitle: \"No\"\n"},
        {"2049", "2049/game.yaml", "id: \"2049\"\ntitle: \"2049\"\n"},
        {"slashed/", "slashed/game.yaml", "id: \"slashed\"\ntitle: \"slashed\"\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_says(RUN_IN(".", "new", cases[i].name), 0, "Made a game");
        assert_holds(cases[i].manifest, cases[i].fields);
        assert_says(RUN_IN(cases[i].name, "check"), 0, "no errors");
    }
}

TEST(the_current_folder_will_do_though_it_has_hidden_files)
{
    scratch_write(&folder, "here/.git/HEAD", "main");
    assert_says(RUN_IN("here", "new", "."), 0, "Made a game");
    assert_holds("here/game.yaml", "id: \"here\"\n");
    assert_holds("here/.git/HEAD", "main");
}

TEST(a_folder_with_files_is_refused_and_untouched)
{
    scratch_write(&folder, "taken/game.yaml", "id: mine");
    assert_says(RUN_IN(".", "new", "taken"), 1,
                "taken: error: a new game needs a folder that is new or empty");
    assert_says(RUN_IN(".", "new", "absent/../taken"), 1, "needs a folder that is new or empty");
    assert_holds("taken/game.yaml", "id: mine");
    assert_false(exists("taken/oxygen.lua"));
    assert_false(exists("taken/ship"));
}

TEST(a_place_that_cannot_be_written_is_an_error_with_its_cause)
{
    scratch_write(&folder, "file", "mine");
    assert_says(RUN_IN(".", "new", "file"), 1, "file: error: cannot make this folder: Not a directory");
    assert_says(RUN_IN(".", "new", "file/game"), 1, "cannot make this folder: Not a directory");
    assert_holds("file", "mine");

    assert_int_equal(mkdir(scratch_path_of(&folder, "shut").text, S_IRUSR | S_IXUSR), 0);
    if (geteuid() != 0) { // Permissions do not hold root back.
        assert_says(RUN_IN(".", "new", "shut/game"), 1, "Permission denied");
        assert_says(RUN_IN(".", "new", "shut"), 1, "cannot write this file: permission is denied");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_has_no_faults_passes_its_scenarios_and_can_be_won),
        cmocka_unit_test(any_name_of_a_folder_gives_an_id_and_a_title),
        cmocka_unit_test(the_current_folder_will_do_though_it_has_hidden_files),
        cmocka_unit_test(a_folder_with_files_is_refused_and_untouched),
        cmocka_unit_test(a_place_that_cannot_be_written_is_an_error_with_its_cause),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
