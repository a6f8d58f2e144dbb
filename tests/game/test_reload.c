// Editing the files of a game while it runs.
#include "support/scratch_folder.h"
#include "support/test.h"

#include <cairn/game.h>

#include <stdio.h>
#include <string.h>

static const char yard[] =
    "id: yard\nlevel: yard\nplayer: hero\n"
    "edges: {open: }\n"
    "tile_groups: {all: }\n"
    "levels: {yard: {tiles: {groups: [all], width: 3, height: 3}}}\n"
    "tiles: {lawn: {group: all, edges: {north: open, east: open, south: open, west: open}}}\n";

#define HERO(systems) \
    "presets:\n  hero:\n    systems: {place: , animation: , player_controls: , dodge: , " systems "}\n"

#define COUNTER(fields, step)                                                                \
    "cairn.system { name = 'counter', order = 1, state = { count = 'int32', " fields " },\n" \
    "  tick = function(self) self.state.count = self.state.count + " step " end }\n"

typedef struct workshop {
    scratch_path folder;
    cairn_library library;
    cairn_game* game;
    cairn_report report;
} workshop;

static void open_workshop(workshop* shop, const char* hero, const char* script)
{
    *shop = (workshop){.folder = scratch_create()};
    scratch_write(&shop->folder, "game.yaml", yard);
    scratch_write(&shop->folder, "hero.yaml", hero);
    scratch_write(&shop->folder, "counter.lua", script);
    assert_int_equal(
        cairn_library_load(&(cairn_library_def){.folder = shop->folder.text}, &shop->library, &shop->report),
        CAIRN_OK);
    const cairn_world_def def = cairn_world_defaults(shop->library.registry);
    assert_int_equal(cairn_game_create(&def, &shop->game, NULL), CAIRN_OK);
}

static void close_workshop(workshop* shop)
{
    cairn_report_free(&shop->report);
    cairn_game_destroy(shop->game);
    cairn_library_free(&shop->library);
    scratch_remove(&shop->folder);
}

// Saves a file, and then does what a game does a few times a second.
static cairn_status edit(workshop* shop, const char* name, const char* text)
{
    cairn_report_free(&shop->report);
    assert_false(cairn_library_is_stale(&shop->library));
    // As editors do: a new file takes the place of the old.
    const scratch_path draft = scratch_write(&shop->folder, "draft", text);
    assert_int_equal(rename(draft.text, scratch_path_of(&shop->folder, name).text), 0);
    assert_false(cairn_library_is_stale(&shop->library)); // It may be half written.
    assert_true(cairn_library_is_stale(&shop->library));
    return cairn_game_reload(shop->game, &shop->library, &shop->report);
}

static float walk_east(const workshop* shop, int frames)
{
    for (int i = 0; i < frames; i++) {
        cairn_game_step(shop->game, (cairn_input){.walk = {1, 0}});
    }
    cairn_locate_query place = {0};
    CAIRN_ASK(cairn_host(cairn_game_world(shop->game)), cairn_game_player(shop->game), cairn_locate_query,
              &place);
    return place.position.x;
}

TEST(a_changed_setting_takes_effect_and_the_state_is_kept)
{
    workshop shop;
    open_workshop(&shop, HERO("movement: {speed: 3}"), "");
    const float before = walk_east(&shop, 60);
    assert_int_equal(edit(&shop, "hero.yaml", HERO("movement: {speed: 6, acceleration: 10000}")), CAIRN_OK);
    assert_true(walk_east(&shop, 0) == before);
    assert_int_equal(cairn_world_frame(cairn_game_world(shop.game)), 60);
    assert_float_equal(walk_east(&shop, 60), before + 6, 0.001);
    close_workshop(&shop);
}

TEST(an_edit_that_changes_nothing_leaves_the_hash_alone)
{
    workshop shop;
    open_workshop(&shop, HERO("movement: "), "");
    walk_east(&shop, 30);
    const uint64_t hash = cairn_world_hash(cairn_game_world(shop.game));
    assert_int_equal(edit(&shop, "hero.yaml", "# A comment.\n" HERO("movement: ")), CAIRN_OK);
    assert_int_equal(cairn_world_hash(cairn_game_world(shop.game)), hash);
    close_workshop(&shop);
}

TEST(a_system_added_to_a_preset_reaches_the_living)
{
    workshop shop;
    open_workshop(&shop, HERO("movement: "), "");
    assert_int_equal(edit(&shop, "hero.yaml", HERO("acrobatic: ")), CAIRN_OK);
    cairn_game_step(shop.game, (cairn_input){.dodge = true});
    cairn_world* world = cairn_game_world(shop.game);
    cairn_activity_query activity = {0};
    CAIRN_ASK(cairn_host(world), cairn_game_player(shop.game), cairn_activity_query, &activity);
    assert_int_equal(activity.move.hash, cairn_name_of("cartwheel").hash);
    assert_false(cairn_world_has_system(world, cairn_game_player(shop.game), cairn_name_of("movement")));
    close_workshop(&shop);
}

static double count_of(const workshop* shop, const char* field_name)
{
    const cairn_instance counter = cairn_world_instance(
        cairn_game_world(shop->game), cairn_game_player(shop->game), cairn_name_of("counter"));
    const cairn_field* field = cairn_type_find_field(counter.system->state, field_name);
    return cairn_value_get_number(field->type, (const char*)counter.state + field->offset);
}

TEST(edited_lua_runs_on_with_its_fields_and_new_ones_take_their_defaults)
{
    workshop shop;
    open_workshop(&shop, HERO("counter: "), COUNTER("", "1"));
    walk_east(&shop, 5);
    assert_int_equal(
        edit(&shop, "counter.lua", COUNTER("bonus = { type = 'int32', default = 100 }", "self.state.bonus")),
        CAIRN_OK);
    walk_east(&shop, 2);
    assert_true(count_of(&shop, "count") == 205);
    close_workshop(&shop);
}

static void assert_refused(workshop* shop, const char* name, const char* text, const char* cause)
{
    const cairn_world* world = cairn_game_world(shop->game);
    const uint64_t hash = cairn_world_hash(world);
    assert_int_equal(edit(shop, name, text), CAIRN_BAD_INPUT);
    bool is_told = false;
    for (uint32_t i = 0; i < shop->report.count; i++) {
        is_told = is_told || strstr(shop->report.messages[i].text, cause) != NULL;
    }
    assert_true(is_told);
    assert_ptr_equal(cairn_game_world(shop->game), world);
    assert_int_equal(cairn_world_hash(world), hash);
    walk_east(shop, 1);
}

TEST(a_broken_edit_changes_nothing_and_mending_it_reloads)
{
    workshop shop;
    open_workshop(&shop, HERO("counter: "), COUNTER("", "1"));
    assert_refused(&shop, "hero.yaml", HERO("counter: , movement: {sped: 1}"), "did you mean 'speed'?");
    assert_int_equal(edit(&shop, "hero.yaml", HERO("counter: ")), CAIRN_OK);
    assert_refused(&shop, "counter.lua", COUNTER("", ")"), "near ')'");
    assert_int_equal(edit(&shop, "counter.lua", COUNTER("", "10")), CAIRN_OK);
    walk_east(&shop, 1);
    assert_true(count_of(&shop, "count") == 12);
    close_workshop(&shop);
}

TEST(an_edit_that_would_take_the_player_away_is_refused)
{
    workshop shop;
    open_workshop(&shop, HERO("movement: "), "");
    char without_player[sizeof yard];
    snprintf(without_player, sizeof without_player, "id: yard\n%s", strstr(yard, "edges:"));
    scratch_write(&shop.folder, "game.yaml", without_player);
    assert_false(cairn_library_is_stale(&shop.library));
    assert_int_equal(cairn_game_reload(shop.game, &shop.library, NULL), CAIRN_OK);
    assert_refused(&shop, "hero.yaml", "presets: {heroine: }\n", "without a player");
    close_workshop(&shop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_setting_takes_effect_and_the_state_is_kept),
        cmocka_unit_test(an_edit_that_changes_nothing_leaves_the_hash_alone),
        cmocka_unit_test(a_system_added_to_a_preset_reaches_the_living),
        cmocka_unit_test(edited_lua_runs_on_with_its_fields_and_new_ones_take_their_defaults),
        cmocka_unit_test(a_broken_edit_changes_nothing_and_mending_it_reloads),
        cmocka_unit_test(an_edit_that_would_take_the_player_away_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
