#include "cli/program.h"

#include <stdbool.h>
#include <stdlib.h>

#define BARE_GAME "tests/cli/bare_game"

static const char bare_game[] = CAIRN_SOURCE_DIR "/" BARE_GAME;

// Follows keys with slashes between them.
static json_t* at(json_t* value, const char* path)
{
    while (*path != '\0') {
        const size_t length = strcspn(path, "/");
        value = json_object_getn(value, path, length);
        path += length + (path[length] == '/' ? 1 : 0);
    }
    return value;
}

static json_t* schema_from(program_result result)
{
    assert_exit(result, 0);
    json_t* schema = program_json(&result);
    program_result_free(&result);
    return schema;
}

static uint32_t check_links(json_t* schema, json_t* value)
{
    const char* link = json_string_value(json_object_get(value, "$ref"));
    uint32_t count = link != NULL ? 1 : 0;
    if (link != NULL && at(schema, link + strlen("#/")) == NULL) {
        fail_msg("%s leads nowhere", link);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        count += check_links(schema, json_array_get(value, i));
    }
    for (void* pair = json_object_iter(value); pair != NULL; pair = json_object_iter_next(value, pair)) {
        count += check_links(schema, json_object_iter_value(pair));
    }
    return count;
}

TEST(the_schema_has_help_units_defaults_ranges_and_edits)
{
    json_t* schema = schema_from(RUN_CAIRN("schema"));
    assert_true(check_links(schema, schema) > 0);
    json_t* move = at(schema, "definitions/definition.moves/properties");
    assert_contains(json_string_value(at(move, "duration/description")),
                    "Unit: s. Range: 0.02 to 600. Default: 0.5.");
    assert_true(json_number_value(at(move, "duration/default")) == 0.5);
    assert_true(json_number_value(at(move, "duration/maximum")) == 600);
    assert_string_equal(json_string_value(json_array_get(at(move, "priority/enum"), 0)), "idle");
    assert_non_null(at(schema, "definitions/value.number/properties/times"));
    assert_non_null(at(schema, "definitions/definition.tiles/properties/scenery/properties/append"));
    assert_non_null(at(schema, "definitions/preset.systems/properties/health/properties/max"));
    assert_non_null(json_object_get(at(schema, "properties/patches/properties"), "moves/roll"));
    json_decref(schema);
}

TEST(each_sort_of_file_can_have_a_schema_of_its_own)
{
    static const struct {
        const char* word;
        bool has_player, has_needs, has_patches;
    } cases[] = {{"game", true, false, false}, {"mod", false, true, true}, {"content", false, false, true}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        json_t* schema = schema_from(RUN_CAIRN("schema", "--for", cases[i].word, "--game", bare_game));
        assert_true(check_links(schema, schema) > 0);
        assert_int_equal(at(schema, "properties/player") != NULL, cases[i].has_player);
        assert_int_equal(at(schema, "properties/needs") != NULL, cases[i].has_needs);
        assert_int_equal(at(schema, "properties/patches") != NULL, cases[i].has_patches);
        json_decref(schema);
    }
    program_result result = RUN_CAIRN("schema", "--for", "level");
    assert_exit(result, 2);
    program_result_free(&result);
}

TEST(errors_in_the_content_do_not_stop_the_schema_but_a_missing_folder_does)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "mod.yaml", "id: a\npresets: {troll: {systems: {helth: }}}");
    scratch_write(&folder, "half.yaml", "presets: {ogre: [");
    scratch_write(&folder, "a.lua",
                  "cairn.system {name = 'hoard', order = 500, settings = {gold = {type = 'int32'}}}");
    program_result result = RUN_CAIRN("schema", "--mod", folder.text);
    assert_contains(result.err, "warning: the content has errors");
    json_t* schema = schema_from(result);
    assert_non_null(at(schema, "properties/patches/properties/troll"));
    assert_non_null(at(schema, "definitions/preset.systems/properties/hoard/properties/gold"));
    json_decref(schema);
    scratch_remove(&folder);

    result = RUN_CAIRN("schema", "--mod", folder.text);
    assert_exit(result, 1);
    assert_string_equal(result.out, "");
    program_result_free(&result);
}

TEST(the_reference_in_the_docs_is_current)
{
    const scratch_path source = {CAIRN_SOURCE_DIR};
    char* page = scratch_read(&source, "docs/reference.md", NULL);
    program_result result = RUN_CAIRN("schema", "--reference", "--game", bare_game);
    assert_exit(result, 0);
    assert_contains(result.out, "Handled, in turn, by: ");
    assert_contains(result.out, "\n| cause.blow | {culprit} struck {victim}. |\n");
    const bool is_current = strcmp(page, result.out) == 0;
    program_result_free(&result);
    free(page);
    if (!is_current) {
        fail_msg("docs/reference.md is stale; renew it with\n"
                 "    build/cairn schema --reference --game %s > docs/reference.md",
                 BARE_GAME);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_schema_has_help_units_defaults_ranges_and_edits),
        cmocka_unit_test(each_sort_of_file_can_have_a_schema_of_its_own),
        cmocka_unit_test(errors_in_the_content_do_not_stop_the_schema_but_a_missing_folder_does),
        cmocka_unit_test(the_reference_in_the_docs_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
