// The files of a package, loose files, raw sections, and the hash and the stamp.
#include "content/section.h"
#include "content/tools.h"
#include "modded.h"
#include "support/counting_allocator.h"

#include <stdio.h>
#include <unistd.h>

static const char game[] = "id: demo\npresets: {bone: {systems: {health: {max: 10}}}}\n";

TEST(lua_files_come_in_byte_order_as_clean_utf8)
{
    static const char wide[] = "\xFF\xFEx\0\r\0\n\0\xE9\0";
    modded world = modded_create(game);
    modded_add(&world, "id: a");
    scratch_write(&world.root, "m0/z.lua", "\xEF\xBB\xBFx = [[\r\n\t# kept\r%TAG\f]]");
    scratch_write_bytes(&world.root, "m0/deep/B.LUA", wide, sizeof wide - 1);
    scratch_write(&world.root, "m0/.hidden.lua", "");
    scratch_write(&world.root, "m0/z.lua~", "");
    sample loaded = modded_load(&world);
    assert_faults(loaded, "");
    const cairn_package* mod = cairn_content_package_at(loaded.content, 1);
    assert_int_equal(mod->script_count, 2);
    assert_string_equal(mod->scripts[0].name, "deep/B.LUA");
    assert_string_equal(mod->scripts[0].text, "x\né");
    assert_string_equal(mod->scripts[1].path, scratch_path_of(&world.root, "m0/z.lua").text);
    assert_string_equal(mod->scripts[1].text, "x = [[\n\t# kept\n%TAG\f]]");
    assert_int_equal(mod->scripts[1].length, strlen(mod->scripts[1].text));
    sample_free(&loaded);
    scratch_remove(&world.root);
}

TEST(a_mod_reads_nothing_outside_its_folder_and_no_lua_that_is_not_text)
{
    modded world = modded_create(game);
    modded_add(&world, "id: a\npresets: {user: {systems: {from_lua: }}}");
    const scratch_path outside = scratch_write(&world.root, "m0-other/secret.lua", "");
    assert_int_equal(symlink(outside.text, scratch_path_of(&world.root, "m0/link.lua").text), 0);
    scratch_write(&world.root, "m0/compiled.lua", "\x1BLua");
    scratch_write(&world.root, "m0/latin.lua", "\n-- caf\xE9");
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    assert_false(cairn_content_has_failed(loaded.content));
    modded_read(&world, &loaded);
    assert_true(cairn_content_has_failed(loaded.content));
    assert_int_equal(cairn_content_package_at(loaded.content, 1)->script_count, 0);
    modded_resolve(&world, &loaded);
    const char* faults = cairn_text_string(&loaded.faults);
    assert_contains(faults, "m0/link.lua:0:0: error: this link leads outside");
    assert_contains(faults, "m0/compiled.lua:1:1: error: a script cannot hold the control character U+001B");
    assert_null(strstr(faults, "no system named"));
    assert_contains(faults, "m0/latin.lua:2:7: error: the byte 0xE9 is not UTF-8");
    assert_true(cairn_content_has_failed(loaded.content));
    sample_free(&loaded);
    scratch_remove(&world.root);
}

TEST(a_mod_inside_the_game_s_folder_is_read_only_when_it_is_given_and_then_once)
{
    modded world = modded_create(game);
    scratch_write(&world.root, "game/mods/a/mod.yaml", "id: a\npresets: {troll: }");
    world.mods[0] = scratch_path_of(&world.root, "game/mods/a");
    world.mods[1] = scratch_path_of(&world.root, "game/mods/../mods/a/");
    for (; world.mod_count < 3; world.mod_count++) {
        sample loaded = modded_load(&world);
        assert_faults(loaded, "");
        assert_string_equal(sample_preset(&loaded, "troll"), world.mod_count > 0 ? "" : "(absent)");
        sample_free(&loaded);
    }
    scratch_remove(&world.root);
}

TEST(a_folder_that_is_not_a_mod_is_named)
{
    modded world = modded_create(game);
    modded_add(&world, "id: a\nneeds: lost");
    world.mods[world.mod_count++] = scratch_path_of(&world.root, "lost");
    world.mods[world.mod_count++] = scratch_path_of(&world.root, "game");
    sample loaded = modded_load(&world);
    assert_faults(loaded, "game:0:0: error: this folder has no mod.yaml: it is a game, not a mod\n"
                          "lost:0:0: error: there is no such folder\n");
    sample_free(&loaded);
    scratch_remove(&world.root);
}

static modded create_with_sections(void)
{
    modded world = modded_create(game);
    modded_add(&world, "id: a\nneeds: [demo]\npatches: {bone: {extends: [], systems: {health: {max: "
                       "20}}}}\nnotes: {max: 5}");
    scratch_write(&world.root, "m0/more.yaml", "notes: {max: 0}");
    scratch_write(&world.root, "loose.yaml",
                  "patches: {bone: {systems: {health: {max: {plus: 1}}}}}\nnotes: bnoe");
    return world;
}

static void read_with_sections(const modded* world, sample* loaded)
{
    modded_read(world, loaded);
    cairn_content_read_file(loaded->content, scratch_path_of(&world->root, "loose.yaml").text);
    cairn_content_read_file(loaded->content, scratch_path_of(&world->root, "./loose.yaml").text);
    cairn_content_read_file(loaded->content, scratch_path_of(&world->root, "game/../m0/more.yaml").text);
}

TEST(a_loose_file_comes_last_and_sections_can_be_read_after_resolving)
{
    static const cairn_field field = {.name = "who", .type = CAIRN_TYPE(cairn_name), .refers_to = "presets"};
    const modded world = create_with_sections();
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    cairn_content* content = loaded.content;
    assert_int_equal(cairn_content_add_section(content, "notes", ""), CAIRN_OK);
    assert_int_equal(cairn_content_add_section(content, "moves", ""), CAIRN_BAD_INPUT);
    read_with_sections(&world, &loaded);
    modded_resolve(&world, &loaded);
    assert_faults(loaded, "");
    assert_string_equal(sample_preset(&loaded, "bone"), "health{max: 21, lives: 3}");
    const cairn_section_part* parts[4];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(parts); i++) {
        parts[i] = cairn_section_part_at(content, "notes", i);
    }
    assert_true(!parts[0]->was_asked_for && parts[1]->was_asked_for && parts[2]->was_asked_for);
    assert_string_equal(parts[1]->package->id, "a");
    assert_null(parts[2]->package);
    assert_null(parts[3]);

    const sample_health* health =
        cairn_read_node(content, CAIRN_TYPE(sample_health), "note", parts[0]->value);
    assert_true(health->max == 5.0F && health->lives == 3);
    assert_null(cairn_read_node(content, CAIRN_TYPE(sample_health), "note", parts[1]->value));
    assert_null(cairn_read_node_as_field(content, &field, parts[2]->value));
    assert_int_equal(cairn_content_take_faults(content, &loaded.report), CAIRN_BAD_INPUT);
    assert_int_equal(cairn_content_take_faults(content, &loaded.report), CAIRN_OK);
    assert_int_equal(loaded.report.count, 2);
    assert_contains(loaded.report.messages[0].text, "did you mean 'bone'?");
    assert_contains(loaded.report.messages[1].text, "out of range");
    sample_free(&loaded);
    scratch_remove(&world.root);
}

TEST(any_allocation_may_fail_while_mods_load)
{
    modded world = create_with_sections();
    modded_add(&world,
               "id: b\noptional: [c]\npatches: {bone: {extends: [], systems: {health: {max: 30}}}, rol: }");
    modded_add(&world, "id: c\nneeds: [b]");
    scratch_write(&world.root, "m1/a.lua", "return 1");
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        sample loaded = sample_create(counting_allocator(&counts), NULL);
        if (loaded.status == CAIRN_OK && cairn_content_add_section(loaded.content, "notes", "") == CAIRN_OK) {
            read_with_sections(&world, &loaded);
            sample_resolve(&loaded);
            assert_int_equal(loaded.status, has_run_out(&counts) ? CAIRN_OUT_OF_MEMORY : CAIRN_BAD_INPUT);
        }
        sample_free(&loaded);
    }
    scratch_remove(&world.root);
}

static uint64_t hash_with(const char* mod, const char* lua)
{
    modded world = modded_create(game);
    modded_add(&world, mod);
    scratch_write(&world.root, "m0/a.lua", lua);
    sample loaded = modded_load(&world);
    assert_faults(loaded, "");
    const uint64_t hash = cairn_content_hash(loaded.content);
    sample_free(&loaded);
    scratch_remove(&world.root);
    return hash;
}

TEST(the_hash_follows_values_and_lua_but_not_spelling_or_folders)
{
    static const char mod[] = "id: a\npatches: {bone: {systems: {health: {max: 20}}}}";
    const uint64_t hash = hash_with(mod, "x = 1\n");
    assert_int_equal(
        hash,
        hash_with(
            "\xEF\xBB\xBF# Doubles it.\r\nid: a\r\npatches: {bone: {systems: {health: {max: {times: 2}}}}}",
            "x = 1\r\n"));
    assert_int_not_equal(hash, hash_with(mod, "x = 2\n"));
    static const char* const edits[] = {"presets: {new: }", "patches: {bone: {systems: {acrobatic: }}}",
                                        "patches: {moves/roll: {seconds: 3}}",
                                        "patches: {game/settings: {player: bone}}",
                                        "patches: {bone: {systems: {health: {max: 21}}}}"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(edits); i++) {
        char text[256];
        (void)snprintf(text, sizeof text, "%s\n---\n%s", mod, edits[i]);
        assert_int_not_equal(hash, hash_with(text, "x = 1\n"));
    }
}

TEST(the_stamp_changes_with_the_files_that_are_read_and_no_others)
{
    static const char* const ignored[] = {"notes.txt", ".a.yaml.swp", "a.yaml~", ".git/a.yaml",
                                          "inner/mod.yaml"};
    static const char* const edits[][2] = {{"a.yaml", "1"}, {"a.yaml", "12"}, {"deep/a.lua", ""}};
    const scratch_path folder = scratch_create();
    uint64_t stamp = cairn_folder_stamp(folder.text);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(edits); i++) {
        scratch_write(&folder, edits[i][0], edits[i][1]);
        assert_int_not_equal(cairn_folder_stamp(folder.text), stamp);
        stamp = cairn_folder_stamp(folder.text);
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(ignored); i++) {
        scratch_write(&folder, ignored[i], "");
        assert_int_equal(cairn_folder_stamp(folder.text), stamp);
    }
    const scratch_path same_size = scratch_write(&folder, "a.new", "34");
    assert_int_equal(rename(same_size.text, scratch_path_of(&folder, "a.yaml").text), 0);
    assert_int_not_equal(cairn_folder_stamp(folder.text), stamp);
    scratch_remove(&folder);
    assert_int_not_equal(cairn_folder_stamp(folder.text), 0);
}

TEST(the_stamp_follows_models_and_beside_them_pictures)
{
    static const char* const edits[][2] = {
        {"art/a.GLB", "1"}, {"art/a.GLB", "12"}, {"a.png", "12"}, {"a.bin", ""}};
    const scratch_path folder = scratch_create();
    uint64_t stamp = cairn_folder_stamp(folder.text);
    scratch_write(&folder, "a.png", "1");
    assert_int_equal(cairn_folder_stamp(folder.text), stamp);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(edits); i++) {
        scratch_write(&folder, edits[i][0], edits[i][1]);
        assert_int_not_equal(cairn_folder_stamp(folder.text), stamp);
        stamp = cairn_folder_stamp(folder.text);
    }
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lua_files_come_in_byte_order_as_clean_utf8),
        cmocka_unit_test(a_mod_reads_nothing_outside_its_folder_and_no_lua_that_is_not_text),
        cmocka_unit_test(a_mod_inside_the_game_s_folder_is_read_only_when_it_is_given_and_then_once),
        cmocka_unit_test(a_folder_that_is_not_a_mod_is_named),
        cmocka_unit_test(a_loose_file_comes_last_and_sections_can_be_read_after_resolving),
        cmocka_unit_test(any_allocation_may_fail_while_mods_load),
        cmocka_unit_test(the_hash_follows_values_and_lua_but_not_spelling_or_folders),
        cmocka_unit_test(the_stamp_follows_models_and_beside_them_pictures),
        cmocka_unit_test(the_stamp_changes_with_the_files_that_are_read_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
