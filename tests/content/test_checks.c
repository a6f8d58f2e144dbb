#include "content/tools.h"
#include "sample.h"

static sample load_checked(const char* text, cairn_check_callback* check_thing)
{
    sample loaded = sample_create((cairn_allocator){0}, check_thing);
    cairn_content_read_text(loaded.content, "game.yaml", text, strlen(text));
    sample_resolve(&loaded);
    return loaded;
}

static cairn_status point_everywhere(const cairn_check* check)
{
    const sample_thing* thing = check->value;
    cairn_check_warning(check, NULL, "the id");
    cairn_check_warning(check, &thing->mass, "a default");
    cairn_check_warning(check, &thing->parts, "the list");
    cairn_check_warning(check, &thing->parts.items[1].size, "a default in an item");
    cairn_check_warning(check, &thing->joints.items[0].key, "a key");
    cairn_check_error(check, &thing->joints.items[0].value.size.y, "a part of a vector");
    return CAIRN_OK;
}

TEST(a_check_reports_at_the_place_of_any_part)
{
    sample loaded = load_checked("things:\n"
                                 "  a:\n"
                                 "    abstract: true\n"
                                 "    joints:\n"
                                 "      arm: {shape: box, size: [1, 2]}\n"
                                 "  b:\n"
                                 "    extends: a\n"
                                 "    parts:\n"
                                 "      - shape: box\n"
                                 "      - shape: cone\n",
                                 point_everywhere);
    assert_faults(loaded, "game.yaml:5:7: warning: a key\n"
                          "game.yaml:5:35: error: a part of a vector\n"
                          "game.yaml:6:3: warning: a default\n"
                          "game.yaml:6:3: warning: the id\n"
                          "game.yaml:8:5: warning: the list\n"
                          "game.yaml:10:9: warning: a default in an item\n");
    sample_free(&loaded);
}

static cairn_status announce(const cairn_check* check)
{
    cairn_check_warning(check, NULL, "checked%s", check->is_complete ? "" : " among faults");
    return CAIRN_OK;
}

TEST(a_check_never_sees_a_name_that_leads_to_a_fault)
{
    sample loaded = load_checked("moves: {bad: {seconds: -1}, next: {then: bad}}\n"
                                 "presets: {rat: {systems: {dodge: {move: next}}}, bat: }\n"
                                 "things: {a: {floors: {1: rat}}, b: {extends: a},\n"
                                 "  c: {floors: {1: bat}}}\n",
                                 announce);
    assert_int_equal(loaded.report.count, 2);
    assert_contains(cairn_text_string(&loaded.faults), "game.yaml:4:3: warning: checked among faults\n");
    sample_free(&loaded);
}

static cairn_status forbid_acrobats(const cairn_check* check)
{
    const cairn_preset_system* entry = cairn_preset_find_system(check->value, cairn_name_of("acrobatic"));
    if (entry != NULL) {
        cairn_check_error(check, entry, "%s", (const char*)check->context);
    }
    return CAIRN_OK;
}

TEST(a_preset_check_tells_an_inherited_fault_once)
{
    char context[] = "no acrobats";
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    assert_int_equal(cairn_content_add_preset_check(loaded.content, forbid_acrobats, context, NULL),
                     CAIRN_OK);
    const char* text = "presets:\n  a: {systems: {health: , acrobatic: }}\n  b: {extends: a}\n";
    cairn_content_read_text(loaded.content, "game.yaml", text, strlen(text));
    sample_resolve(&loaded);
    assert_faults(loaded, "game.yaml:2:27: error: no acrobats\n");
    sample_free(&loaded);
}

TEST(the_games_settings_are_defined_with_their_defaults)
{
    sample loaded = sample_load_clean("id: demo\nplayer: hero\npresets: {hero: }\n");
    const sample_game* game =
        cairn_registry_find(loaded.registry, CAIRN_TYPE(sample_game), cairn_name_of(CAIRN_GAME_SETTINGS));
    assert_int_equal(game->player.hash, cairn_name_of("hero").hash);
    assert_int_equal(game->title.hash, cairn_name_of("Untitled").hash);
    assert_string_equal(cairn_content_game_id(loaded.content), "demo");
    sample_free(&loaded);
}

CAIRN_STRUCT(clashing, (bool, extends, ""));
CAIRN_STRUCT(harmless, (bool, flag, ""));

TEST(a_kind_cannot_take_a_key_or_a_type_that_is_in_use)
{
    const cairn_kind_def refused[] = {
        {.key = "presets", .noun = "x", .type = CAIRN_TYPE(harmless)},
        {.key = "title", .noun = "x", .type = CAIRN_TYPE(harmless)},
        {.key = "new", .noun = "x", .type = CAIRN_TYPE(sample_move)},
        {.key = "new", .noun = "x", .type = CAIRN_TYPE(clashing)},
        {.key = "new", .noun = "x", .type = CAIRN_TYPE(float)},
    };
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(refused); i++) {
        assert_int_equal(cairn_content_add_kind(loaded.content, &refused[i], NULL), CAIRN_BAD_INPUT);
    }
    const cairn_kind_def again = *cairn_content_kind_at(loaded.content, 1);
    assert_int_equal(cairn_content_add_kind(loaded.content, &again, NULL), CAIRN_OK);
    assert_null(cairn_content_kind_at(loaded.content, 3));
    sample_free(&loaded);
}

TEST(a_system_can_be_added_between_reading_and_resolving)
{
    static const cairn_system_def late = {.name = "late", .order = 1};
    const char* text = "presets: {a: {systems: {acrobatic: , late: }}}";
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    cairn_content_read_text(loaded.content, "game.yaml", text, strlen(text));
    assert_int_equal(cairn_registry_add_system(loaded.registry, &late, NULL), CAIRN_OK);
    sample_resolve(&loaded);
    assert_string_equal(sample_preset(&loaded, "a"), "late acrobatic");
    sample_free(&loaded);
}

TEST(a_game_can_extend_or_replace_a_standard_definition)
{
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    cairn_content_read_standard(loaded.content, "<standard>",
                                "things: {a: {count: 1, mass: 1}, b: {count: 2}}");
    assert_int_equal(
        cairn_content_load_text(loaded.content, "things: {a: {count: 5}, c: {extends: b}}", NULL), CAIRN_OK);
    assert_string_equal(sample_field(&loaded, "a", "count"), "5");
    assert_string_equal(sample_field(&loaded, "a", "mass"), "0");
    assert_string_equal(sample_field(&loaded, "c", "count"), "2");
    assert_int_equal(cairn_content_file_count(loaded.content), 1);
    sample_free(&loaded);
}

static uint64_t hash_over(const char* standard, const char* game)
{
    sample loaded = sample_create((cairn_allocator){0}, NULL);
    cairn_content_read_standard(loaded.content, "<standard>", standard);
    assert_int_equal(cairn_content_load_text(loaded.content, game, NULL), CAIRN_OK);
    const uint64_t hash = cairn_content_hash(loaded.content);
    sample_free(&loaded);
    return hash;
}

TEST(a_standard_definition_is_hashed_only_where_the_game_builds_on_it)
{
    static const char earlier[] = "things: {a: {count: 1}}";
    static const char later[] = "things: {a: {count: 2}, b: {count: 3}}";
    assert_int_equal(hash_over(earlier, "things: {c: }"), hash_over(later, "things: {c: }"));
    assert_int_not_equal(hash_over(earlier, "things: {c: {extends: a}}"),
                         hash_over(later, "things: {c: {extends: a}}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_standard_definition_is_hashed_only_where_the_game_builds_on_it),
        cmocka_unit_test(a_check_reports_at_the_place_of_any_part),
        cmocka_unit_test(a_check_never_sees_a_name_that_leads_to_a_fault),
        cmocka_unit_test(a_preset_check_tells_an_inherited_fault_once),
        cmocka_unit_test(the_games_settings_are_defined_with_their_defaults),
        cmocka_unit_test(a_kind_cannot_take_a_key_or_a_type_that_is_in_use),
        cmocka_unit_test(a_system_can_be_added_between_reading_and_resolving),
        cmocka_unit_test(a_game_can_extend_or_replace_a_standard_definition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
