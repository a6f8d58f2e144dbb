// Saves loaded after presets have changed, or mods have gone.
#include "realm.h"

static const cairn_source potion = {.name = {77}};

// Saves a realm and closes it, and loads that into another.
static realm carry_over(realm* old, realm_def def, bool drop_missing)
{
    cairn_save_data data = realm_save(old);
    realm_close(old);
    realm game = realm_open(def);
    game.options.drop_missing = drop_missing;
    realm_load(&game, data);
    cairn_save_data_free(&data);
    return game;
}

static realm start(const char* yaml)
{
    realm game = realm_open((realm_def){.yaml = yaml});
    rig_start(&game.bench);
    return game;
}

static float radius_of(const realm* game, cairn_entity entity)
{
    return ((const glow_settings*)realm_instance(game, entity, "glow").settings)->radius;
}

#define LAMP_PRESET "presets:\n  lamp: {systems: {glow: {radius: 8}}}\n"
#define DARK_WOLF LAMP_PRESET "  wolf: {systems: {health: {max: 6}}}\n"
#define BRIGHT_WOLF LAMP_PRESET "  wolf: {systems: {health: {max: 9}, glow: {radius: 2}}}\n"

TEST(an_entity_gains_what_its_preset_has_gained)
{
    realm old = start(DARK_WOLF);
    const cairn_entity plain = cairn_spawn(old.bench.host, cairn_name_of("wolf"));
    const cairn_entity tipsy = cairn_spawn(old.bench.host, cairn_name_of("wolf"));
    cairn_grant(old.bench.host, tipsy, cairn_name_of("glow"), cairn_name_of("lamp"), potion);
    realm game = carry_over(&old, (realm_def){.yaml = BRIGHT_WOLF}, false);
    assert_string_equal(game.messages, "");
    assert_notes("enter@2 start@1 enter@1 ");
    assert_true(radius_of(&game, plain) == 2 && radius_of(&game, tipsy) == 8);
    const cairn_instance health = realm_instance(&game, plain, "health");
    assert_true(((const health_settings*)health.settings)->max == 9 &&
                ((health_state*)health.state)->now == 6);
    cairn_revoke(game.bench.host, tipsy, cairn_name_of("glow"), potion);
    rig_step(&game.bench, 1);
    assert_true(radius_of(&game, tipsy) == 2);
    realm_close(&game);
}

TEST(an_entity_loses_what_its_preset_has_lost_unless_it_has_it_for_another_reason)
{
    realm old = start(BRIGHT_WOLF);
    cairn_self* host = old.bench.host;
    const cairn_name glow = cairn_name_of("glow");
    const cairn_entity plain = cairn_spawn(host, cairn_name_of("wolf"));
    const cairn_entity tipsy = cairn_spawn(host, cairn_name_of("wolf"));
    const cairn_entity changed = cairn_spawn(host, cairn_name_of("wolf"));
    cairn_grant(host, tipsy, glow, cairn_name_of("lamp"), potion);
    cairn_remove_system(host, changed, glow);
    cairn_add_system(host, changed, glow, cairn_name_of("lamp"));
    realm game = carry_over(&old, (realm_def){.yaml = DARK_WOLF}, false);
    assert_contains(take_notes(), "leave@1 stop@1 ");
    assert_false(realm_has(&game, plain, "glow"));
    assert_true(radius_of(&game, tipsy) == 8 && radius_of(&game, changed) == 8);
    assert_int_equal(realm_instance(&game, tipsy, "glow").grant_count, 1);
    realm_close(&game);
}

TEST(what_was_removed_or_moved_away_in_play_stays_away)
{
    realm old = start(DARK_WOLF);
    cairn_self* host = old.bench.host;
    const cairn_entity removed = cairn_spawn(host, cairn_name_of("wolf"));
    const cairn_entity giver = cairn_spawn(host, cairn_name_of("wolf"));
    const cairn_entity taker = cairn_spawn(host, cairn_name_of("lamp"));
    cairn_remove_system(host, removed, cairn_name_of("health"));
    cairn_move_system(host, giver, taker, cairn_name_of("health"));
    realm game = carry_over(&old, (realm_def){.yaml = BRIGHT_WOLF}, false);
    assert_true(realm_has(&game, removed, "glow") && realm_has(&game, giver, "glow"));
    assert_false(realm_has(&game, removed, "health") || realm_has(&game, giver, "health"));
    assert_true(((const health_settings*)realm_instance(&game, taker, "health").settings)->max == 9);
    realm_close(&game);
}

TEST(items_stay_in_a_slot_that_has_passed_to_a_new_system)
{
    const cairn_system_def bare = {.name = "pack", .order = 30};
    const cairn_system_def belt = {.name = "belt", .order = 30, .slots = pack_system.slots};
    realm old = start("presets: {hero: {systems: {pack: {kit: ring}}}, ring: {}}");
    const cairn_entity hero = cairn_spawn(old.bench.host, cairn_name_of("hero"));
    realm game = carry_over(&old,
                            (realm_def){.yaml = "presets: {hero: {systems: {belt: {}}}, ring: {}}",
                                        .systems = SYSTEM_LIST(&bare, &belt)},
                            false);
    assert_string_equal(game.messages, "");
    assert_true(realm_has(&game, hero, "belt") && !realm_has(&game, hero, "pack"));
    assert_int_equal(cairn_world_next_item(game.bench.world, hero, (cairn_entity){0}).index, 2);
    realm_close(&game);
}

CAIRN_STRUCT(hex, (deed_list, deeds, "What led to it."));
CAIRN_EVENT(hex, "hex", "From the mod.");

CAIRN_ON(hex, feel_hex)
{
    note(self, "hexed");
}

static const cairn_system_def curse_system = {
    .name = "curse", .order = 25, .state = CAIRN_TYPE(diary_state), .own = CAIRN_HANDLERS(&feel_hex)};
static const cairn_resource_def moon_resource = {.name = "moon", .type = CAIRN_TYPE(weather)};
static const cairn_save_package with_mod[] = {{"realm", "1"}, {"witchcraft", "2.1"}};

#define WITCH ((cairn_entity){4, 2})
#define WITCHS_LAMP ((cairn_entity){7, 1})
#define CHARM ((cairn_entity){5, 2})

static realm populate_with_mod(void)
{
    realm game =
        realm_open((realm_def){.yaml = REALM_MOVES REALM_PRESETS
                               "  witch: {systems: {pack: {kit: lamp}, curse: {}, glow: {radius: 3}}}\n"
                               "  charm: {systems: {ring: {}, health: {max: 50}}}\n",
                               .systems = SYSTEM_LIST(REALM_SYSTEMS, &curse_system)});
    assert_int_equal(cairn_registry_add_resource(game.bench.registry, &moon_resource, NULL), CAIRN_OK);
    game.options.packages = with_mod;
    game.options.package_count = 2;
    realm_populate(&game);
    cairn_self* host = game.bench.host;
    cairn_spawn(host, cairn_name_of("witch"));
    cairn_attach(host, cairn_spawn(host, cairn_name_of("charm")), HERO, cairn_name_of("pack"));
    cairn_add_system(host, HERO, cairn_name_of("curse"), (cairn_name){0});
    cairn_mute(host, HERO, cairn_name_of("curse"));
    cairn_grant(host, WOLF, cairn_name_of("diary"), (cairn_name){0}, (cairn_source){.entity = WITCH});
    cairn_grant(host, WOLF, cairn_name_of("diary"), (cairn_name){0},
                (cairn_source){.name = cairn_name_of("curse")});
    cairn_grant(host, WOLF, cairn_name_of("diary"), (cairn_name){0},
                (cairn_source){.name = cairn_name_of("charm")});
    cairn_add_system(host, LAMP, cairn_name_of("health"), cairn_name_of("charm"));
    cairn_grant(host, RING, cairn_name_of("glow"), cairn_name_of("witch"), potion);
    cairn_grant(host, RING, cairn_name_of("glow"), cairn_name_of("wolf"), potion);
    CAIRN_DEFER(host, HERO, 3, hex, .deeds = ((diary_state*)rig_state(&game.bench, HERO, "diary"))->deeds);
    CAIRN_DEFER(host, CHARM, 3, blast, .power = 1);
    cairn_world_commit(game.bench.world);
    assert_true(cairn_entity_equals(cairn_world_holder_of(game.bench.world, WITCHS_LAMP), WITCH));
    return game;
}

TEST(a_missing_mod_is_named_and_refused)
{
    realm old = populate_with_mod();
    realm game = carry_over(&old, (realm_def){0}, false);
    assert_null(game.bench.world);
    assert_string_equal(
        game.messages,
        "one.save:0: error: this save was made with the mod 'witchcraft' (version 2.1), which is "
        "missing; add the mod, or drop its data with --drop-missing\n");
    realm_close(&game);
}

TEST(a_missing_mods_data_can_be_dropped)
{
    realm old = populate_with_mod();
    realm game = carry_over(&old, (realm_def){0}, true);
    static const char* const losses[] = {"mod 'witchcraft'",      "preset 'witch'", "preset 'charm'",
                                         "system 'curse'",        "event 'hex'",    "resource 'moon'",
                                         "3 entities are dropped"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(losses); i++) {
        assert_contains(game.messages, losses[i]);
    }
    cairn_world* world = game.bench.world;
    assert_non_null(world);
    assert_notes("enter@1 enter@3 enter@6 ");
    assert_int_equal(cairn_world_entity_count(world), 4);
    assert_false(cairn_world_is_alive(world, WITCHS_LAMP) || cairn_world_is_alive(world, CHARM));
    assert_true(cairn_entity_is_null(cairn_world_next_item(world, HERO, LAMP)));
    assert_false(realm_has(&game, WOLF, "diary") || realm_has(&game, LAMP, "health"));
    assert_true(radius_of(&game, RING) == 2 && radius_of(&game, HERO) == 8);
    assert_int_equal(realm_instance(&game, RING, "glow").grant_count, 1);
    rig_step(&game.bench, BLAST_FRAME);
    assert_true(((health_state*)rig_state(&game.bench, HERO, "health"))->now == 10);

    const uint64_t hash = cairn_world_hash(world);
    realm again = carry_over(&game, (realm_def){0}, false);
    assert_string_equal(again.messages, "");
    assert_int_equal(cairn_world_hash(again.bench.world), hash);
    realm_close(&again);
}

TEST(a_mod_can_be_added_and_unused_content_removed)
{
    realm old = realm_open((realm_def){.yaml = REALM_MOVES REALM_PRESETS "  witch: {systems: {curse: {}}}",
                                       .systems = SYSTEM_LIST(REALM_SYSTEMS, &curse_system)});
    realm_populate(&old);
    const uint64_t hash = cairn_world_hash(old.bench.world);
    cairn_save_data data = realm_save(&old);
    realm game = realm_open((realm_def){0});
    game.options = (cairn_save_options){.packages = with_mod, .package_count = 2};
    assert_int_equal(realm_load(&game, data), CAIRN_OK);
    assert_int_equal(cairn_world_hash(game.bench.world), hash);
    cairn_save_data_free(&data);
    realm_close(&game);
    realm_close(&old);
}

TEST(a_save_of_another_game_is_refused_even_when_dropping)
{
    cairn_save_data data = realm_sample_save();
    realm game = realm_open((realm_def){0});
    game.options.packages = &(cairn_save_package){"elsewhere", NULL};
    game.options.drop_missing = true;
    assert_refused(&game, data, "this save is of another game: 'realm', not 'elsewhere'");
    realm_close(&game);
    cairn_save_data_free(&data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entity_gains_what_its_preset_has_gained),
        cmocka_unit_test(an_entity_loses_what_its_preset_has_lost_unless_it_has_it_for_another_reason),
        cmocka_unit_test(what_was_removed_or_moved_away_in_play_stays_away),
        cmocka_unit_test(items_stay_in_a_slot_that_has_passed_to_a_new_system),
        cmocka_unit_test(a_missing_mod_is_named_and_refused),
        cmocka_unit_test(a_missing_mods_data_can_be_dropped),
        cmocka_unit_test(a_mod_can_be_added_and_unused_content_removed),
        cmocka_unit_test(a_save_of_another_game_is_refused_even_when_dropping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
