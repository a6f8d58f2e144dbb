#include "base/file.h"
#include "sample.h"
#include "support/scratch_folder.h"

#include <sys/stat.h>
#include <unistd.h>

static sample load_folder(const char* folder)
{
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    cairn_content_read_folder(loaded.content, folder);
    sample_resolve(&loaded);
    return loaded;
}

static void assert_presets(const char* folder, const char* expected)
{
    sample loaded = load_folder(folder);
    assert_faults(loaded, "");
    for (uint32_t i = 0; cairn_registry_preset_at(loaded.registry, i) != NULL; i++) {
        cairn_text_format(&loaded.spelt, "%s ", cairn_registry_preset_at(loaded.registry, i)->name);
    }
    assert_string_equal(cairn_text_string(&loaded.spelt), expected);
    sample_free(&loaded);
}

static void assert_refused(const char* folder, cairn_status status, const char* cause)
{
    sample loaded = load_folder(folder);
    assert_contains(cairn_text_string(&loaded.faults), cause);
    assert_int_equal(loaded.report.count, 1);
    assert_int_equal(loaded.status, status);
    sample_free(&loaded);
}

TEST(every_yaml_file_is_read_in_the_order_of_its_path)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "z.yml", "presets: {z2: , z1: }");
    scratch_write(&folder, "forêt noire/B.YAML", "presets: {f: {extends: z1}}");
    scratch_write(&folder, "Game.YML", "id: g\npresets: {g: }");
    scratch_write(&folder, "a.yaml/game.yaml", "presets: {a: }");
    scratch_write(&folder, "empty.yaml", "");
    assert_presets(folder.text, "g a f z2 z1 ");
    assert_presets(scratch_path_of(&folder, "").text, "g a f z2 z1 ");
    scratch_remove(&folder);
}

TEST(hidden_files_and_backups_are_left_alone)
{
    static const char* const names[] = {"._a.yaml", ".git/a.yml", "a.yaml~",
                                        "#a.yaml#", "a.yaml.bak", "yaml"};
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game.yaml", "id: g\npresets: {g: }");
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(names); i++) {
        scratch_write(&folder, names[i], "{ not: [yaml");
    }
    assert_int_equal(symlink("editor@host.123", scratch_path_of(&folder, ".#a.yaml").text), 0);
    assert_presets(folder.text, "g ");
    scratch_remove(&folder);
}

TEST(links_inside_the_folder_neither_loop_nor_repeat_a_file)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "real/game.yaml", "id: g");
    scratch_write(&folder, "real/sub/b.yaml", "presets: {b: }");
    scratch_write(&folder, "real/c.txt", "presets: {c: }");
    assert_int_equal(symlink("..", scratch_path_of(&folder, "real/sub/up").text), 0);
    assert_int_equal(symlink("sub/b.yaml", scratch_path_of(&folder, "real/a.yaml").text), 0);
    assert_int_equal(symlink("c.txt", scratch_path_of(&folder, "real/c.yaml").text), 0);
    assert_int_equal(symlink("real", scratch_path_of(&folder, "alias").text), 0);
    assert_presets(scratch_path_of(&folder, "alias").text, "c b ");
    scratch_remove(&folder);
}

TEST(what_is_not_a_plain_file_inside_the_folder_is_refused)
{
    const scratch_path folder = scratch_create();
    const scratch_path game = scratch_path_of(&folder, "game");
    const scratch_path odd = scratch_path_of(&folder, "game/odd.yaml");
    scratch_write(&folder, "game/game.yaml", "id: g\nplayer: outsider");
    scratch_write(&folder, "game2/a.yaml", "presets: {outsider: }");
    static const char* const links[][2] = {{"../game2/a.yaml", "outside the folder of its game"},
                                           {"../game2", "outside the folder of its game"},
                                           {"odd.yaml", "round in a circle"}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(links); i++) {
        assert_int_equal(symlink(links[i][0], odd.text), 0);
        assert_refused(game.text, CAIRN_FILE_ERROR, links[i][1]);
        assert_int_equal(unlink(odd.text), 0);
    }
    assert_int_equal(mkfifo(odd.text, S_IRWXU), 0);
    assert_refused(game.text, CAIRN_FILE_ERROR, "not a regular file");
    assert_int_equal(unlink(odd.text), 0);

    scratch_write(&game, "odd.yaml", "");
    assert_int_equal(truncate(odd.text, CAIRN_TEXT_FILE_LIMIT + 1), 0);
    assert_refused(game.text, CAIRN_OVER_LIMIT, "limit of 16 MiB");
    scratch_remove(&folder);
}

TEST(a_game_needs_a_game_file_with_an_id)
{
    const scratch_path folder = scratch_create();
    assert_refused(scratch_path_of(&folder, "absent").text, CAIRN_FILE_ERROR, "no such folder");
    assert_refused(folder.text, CAIRN_FILE_ERROR, "has no game.yaml");
    assert_refused(scratch_write(&folder, "game.yaml", "").text, CAIRN_FILE_ERROR, "this is a file");
    assert_refused(folder.text, CAIRN_BAD_INPUT, "game.yaml:1:1: error: the game has no 'id'");
    scratch_write(&folder, "game.yaml", "id: [");
    assert_refused(folder.text, CAIRN_BAD_INPUT, "not valid YAML");
    scratch_write(&folder, "game.yaml", "id: g");
    scratch_write(&folder, "other.yaml", "title: x");
    assert_refused(folder.text, CAIRN_BAD_INPUT, "other.yaml:1:1: error: 'title' belongs in the game.yaml");
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_yaml_file_is_read_in_the_order_of_its_path),
        cmocka_unit_test(hidden_files_and_backups_are_left_alone),
        cmocka_unit_test(links_inside_the_folder_neither_loop_nor_repeat_a_file),
        cmocka_unit_test(what_is_not_a_plain_file_inside_the_folder_is_refused),
        cmocka_unit_test(a_game_needs_a_game_file_with_an_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
