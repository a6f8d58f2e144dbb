// Saves loaded into the content that they were made with.
#include "realm.h"
#include "support/counting_allocator.h"

#include <locale.h>
#include <stdlib.h>

static void save_and_load(realm* game)
{
    cairn_save_data data = realm_save(game);
    const uint64_t hash = cairn_world_hash(game->bench.world);
    assert_int_equal(realm_load(game, data), CAIRN_OK);
    assert_string_equal(game->messages, "");
    assert_int_equal(cairn_world_hash(game->bench.world), hash);
    cairn_save_data_free(&data);
}

static void assert_sample_diary(const realm* game)
{
    const diary_state* diary = rig_state(&game->bench, HERO, "diary");
    assert_true(diary->is_open && diary->luck == -7 && diary->page == 4000000000U);
    assert_true(diary->steps == -9007199254740993 && diary->ink == 2.5F && diary->weight == 0.1);
    assert_string_equal(cairn_names_find(cairn_registry_names(game->bench.registry), diary->title),
                        "Été 100%s");
    assert_name(diary->foe, "wolf");
    assert_true(cairn_entity_equals(diary->keepsake, RING));
    assert_true(diary->cover.red == 1 && diary->cover.green == 2 && diary->cover.blue == 3 &&
                diary->cover.alpha == 4);
    assert_true(diary->temper == MOOD_GLAD && diary->home.x == 1.5F && diary->home.y == -3);
    assert_int_equal(diary->deeds.count, 3);
    assert_name(diary->deeds.items[2].move, "leap");
    const deed_map_entry* best = cairn_map_find(&diary->best, sizeof *best, cairn_name_of("roll").hash);
    assert_true(best->value.times == 3 && best->value.felt == MOOD_CROSS);
    const debt_map_entry* debt = cairn_map_find(&diary->debts, sizeof *debt, cairn_entity_key(WOLF));
    assert_true(diary->debts.count == 2 && debt->value.count == 2 && debt->value.items[1] == -1);
    assert_true(diary->years.count == 3 && diary->years.items[1].value && !diary->years.items[2].value);
}

static void assert_is_the_sample(const realm* game)
{
    cairn_world* world = game->bench.world;
    assert_int_equal(cairn_world_seed(world), 0xfedcba9876543210U);
    assert_int_equal(cairn_world_frame(world), 2);
    assert_int_equal(cairn_world_entity_count(world), 4);
    assert_sample_diary(game);
    assert_name(cairn_world_preset_of(world, WOLF), "wolf");
    assert_true(cairn_entity_equals(cairn_world_next_item(world, HERO, (cairn_entity){0}), RING));
    assert_true(cairn_entity_equals(cairn_world_next_item(world, HERO, RING), LAMP));
    assert_int_equal(realm_instance(game, WOLF, "glow").mute_count, 2);
    assert_true(((const glow_settings*)realm_instance(game, HERO, "glow").settings)->radius == 8);
    const weather* sky = cairn_resource(game->bench.host, &weather_resource);
    assert_true(sky->rain == 0.75F);
    assert_name(sky->omens.items[0], "a name whose text nobody kept");

    assert_true(cairn_entity_equals(cairn_spawn(game->bench.host, (cairn_name){0}), (cairn_entity){4, 2}));
    cairn_revoke(game->bench.host, HERO, cairn_name_of("glow"), (cairn_source){.entity = LAMP});
    rig_step(&game->bench, BLAST_FRAME - 3);
    assert_false(realm_has(game, HERO, "glow"));
    assert_true(((health_state*)rig_state(&game->bench, HERO, "health"))->now == 14);
    rig_step(&game->bench, 1);
    assert_true(((health_state*)rig_state(&game->bench, HERO, "health"))->now == 10);
    cairn_event_cursor cursor = {0};
    assert_true(cairn_world_next_event(world, CAIRN_EVENT_DEF(blast), &cursor));
    assert_int_equal(cursor.id.number, 2);
    assert_name(((const blast*)cursor.fields)->deeds.items[1].move, "kick");
}

TEST(every_kind_of_value_comes_back_in_a_new_registry)
{
    cairn_save_data data = realm_sample_save();
    realm game = realm_open((realm_def){0});
    assert_int_equal(realm_load(&game, data), CAIRN_OK);
    assert_is_the_sample(&game);
    realm_close(&game);
    cairn_save_data_free(&data);
}

TEST(a_save_of_version_1_still_loads)
{
    realm game = realm_open((realm_def){0});
    assert_int_equal(cairn_load_from_file(&game.bench.def, &game.options,
                                          CAIRN_SOURCE_DIR "/tests/save/version_1.save", &game.bench.world,
                                          NULL),
                     CAIRN_OK);
    game.bench.host = cairn_host(game.bench.world);
    realm unbroken = realm_open((realm_def){0});
    realm_populate(&unbroken);
    assert_int_equal(cairn_world_hash(game.bench.world), cairn_world_hash(unbroken.bench.world));
    assert_is_the_sample(&game);
    realm_close(&unbroken);
    realm_close(&game);
}

TEST(a_ring_and_starting_items_count_once_after_three_loads)
{
    realm game = realm_open((realm_def){0});
    rig_start(&game.bench);
    const cairn_entity hero = cairn_spawn(game.bench.host, cairn_name_of("hero"));
    rig_step(&game.bench, 1);
    ((health_state*)rig_state(&game.bench, hero, "health"))->now = 14;
    for (int i = 0; i < 3; i++) {
        save_and_load(&game);
        rig_step(&game.bench, 1);
    }
    max_health most = {0};
    assert_true(CAIRN_ASK(game.bench.host, hero, max_health, &most));
    assert_true(most.total == 15);
    assert_true(((health_state*)rig_state(&game.bench, hero, "health"))->now == 14);
    assert_int_equal(cairn_world_entity_count(game.bench.world), 2);
    realm_close(&game);
}

CAIRN_STRUCT(dodge, (uint32_t, frame, "When it was raised."));
CAIRN_EVENT(dodge, "dodge", "Asks for a dodge.", .opens = 5);

CAIRN_ON(dodge, roll)
{
    note(self, event->frame + 1 == cairn_world_frame(cairn_world_of(self)) ? "dodged" : "late");
}

CAIRN_TICK(think)
{
    if (cairn_world_frame(cairn_world_of(self)) == 1) {
        CAIRN_RAISE(self, dodge, .frame = 1);
    }
}

static const cairn_system_def dodge_system = {.name = "dodge", .order = 5, .own = CAIRN_HANDLERS(&roll)};
static const cairn_system_def mind_system = {.name = "mind", .order = 90, .tick = think};

TEST(an_event_raised_late_arrives_once_in_the_next_frame_across_a_save)
{
    realm game = realm_open((realm_def){.systems = SYSTEM_LIST(REALM_SYSTEMS, &dodge_system, &mind_system)});
    rig_start(&game.bench);
    rig_spawn(&game.bench, "dodge mind");
    rig_step(&game.bench, 1);
    assert_notes("");
    save_and_load(&game);
    rig_step(&game.bench, 1);
    assert_notes("dodged@1 ");
    save_and_load(&game);
    rig_step(&game.bench, 3);
    assert_notes("");
    realm_close(&game);
}

static void ask_on_entering(cairn_self* self)
{
    max_health most = {0};
    CAIRN_ASK(self, cairn_entity_of(self), max_health, &most);
    const weather* sky = cairn_resource(self, &weather_resource);
    note(self, most.total == 15 && sky->rain == 0.75F ? "whole" : "unfinished");
}

static const cairn_system_def early_system = {.name = "early", .order = 1, .enter = ask_on_entering};

TEST(only_enter_runs_for_live_instances_once_all_is_in_place)
{
    realm game = realm_open((realm_def){.systems = SYSTEM_LIST(REALM_SYSTEMS, &early_system)});
    realm_populate(&game);
    cairn_add_system(game.bench.host, HERO, cairn_name_of("early"), (cairn_name){0});
    save_and_load(&game);
    assert_notes("whole@1 enter@1 enter@3 ");
    realm_close(&game);
}

TEST(the_hosts_requests_events_and_draws_are_kept)
{
    realm games[2];
    uint64_t draws[2];
    for (int i = 0; i < 2; i++) {
        games[i] = realm_open((realm_def){0});
        realm_populate(&games[i]);
        cairn_draw(games[i].bench.host);
        const cairn_entity wolf = cairn_spawn(games[i].bench.host, cairn_name_of("wolf"));
        CAIRN_SEND(games[i].bench.host, wolf, blast, .power = 2);
        if (i == 1) {
            save_and_load(&games[i]);
        }
        draws[i] = cairn_draw(games[i].bench.host).state;
        rig_step(&games[i].bench, 1);
        assert_true(((health_state*)rig_state(&games[i].bench, wolf, "health"))->now == 4);
    }
    assert_int_equal(draws[0], draws[1]);
    assert_int_equal(cairn_world_hash(games[0].bench.world), cairn_world_hash(games[1].bench.world));
    realm_close(&games[0]);
    realm_close(&games[1]);
}

TEST(an_empty_world_and_odd_numbers_come_back)
{
    realm game = realm_open((realm_def){0});
    rig_start(&game.bench);
    save_and_load(&game);
    const cairn_entity writer = rig_spawn(&game.bench, "diary");
    *(diary_state*)rig_state(&game.bench, writer, "diary") =
        (diary_state){.ink = -NAN, .weight = -(double)INFINITY, .home = {-0.0F, 1e-45F}, .steps = INT64_MIN};
    save_and_load(&game);
    assert_true(signbit(((diary_state*)rig_state(&game.bench, writer, "diary"))->home.x));
    realm_close(&game);
}

TEST(a_value_that_could_not_be_loaded_is_not_saved)
{
    realm game = realm_open((realm_def){0});
    realm_populate(&game);
    diary_state* diary = rig_state(&game.bench, HERO, "diary");
    cairn_save_data data;
    cairn_report report = {0};
    diary->temper = (mood)3;
    assert_int_equal(cairn_save_to_memory(game.bench.world, NULL, &data, &report), CAIRN_BAD_INPUT);
    diary->temper = MOOD_CALM;
    diary->years.items[2].key = 0;
    assert_int_equal(cairn_save_to_memory(game.bench.world, NULL, &data, &report), CAIRN_BAD_INPUT);
    assert_null(data.bytes);
    realm_take_messages(&game, &report);
    assert_contains(game.messages, "mood is none of its choices");
    assert_contains(game.messages, "year_map has its keys out of order");
    realm_close(&game);
}

TEST(a_decimal_comma_locale_gives_the_same_bytes)
{
#ifndef LOCALE_FOLDER
    skip();
#else
    cairn_save_data expected = realm_sample_save();
    assert_int_equal(setenv("LOCPATH", LOCALE_FOLDER, 1), 0);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    assert_string_equal(localeconv()->decimal_point, ",");
    cairn_save_data data = realm_sample_save();
    assert_non_null(setlocale(LC_ALL, "C"));
    assert_int_equal(data.size, expected.size);
    assert_memory_equal(data.bytes, expected.bytes, data.size);
    cairn_save_data_free(&data);
    cairn_save_data_free(&expected);
#endif
}

TEST(any_allocation_can_fail_while_saving)
{
    cairn_save_data expected = realm_sample_save();
    allocation_counts counts = {0};
    realm game = realm_open((realm_def){0});
    game.bench.def.allocator = counting_allocator(&counts);
    realm_populate(&game);
    const size_t held = counts.bytes;
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    uint64_t failing = 0;
    while (status != CAIRN_OK) {
        counts.fail_at = counts.calls + ++failing;
        cairn_save_data data;
        cairn_report report = {0};
        status = cairn_save_to_memory(game.bench.world, &game.options, &data, &report);
        assert_int_equal(status, counts.calls < counts.fail_at ? CAIRN_OK : CAIRN_OUT_OF_MEMORY);
        assert_int_equal(report.error_count, status != CAIRN_OK);
        assert_int_equal(data.size, status == CAIRN_OK ? expected.size : 0);
        cairn_report_free(&report);
        cairn_save_data_free(&data);
        assert_int_equal(counts.bytes, held);
    }
    assert_in_range(failing, 20, UINT32_MAX);
    realm_close(&game);
    cairn_save_data_free(&expected);
}

TEST(a_stowed_entity_is_still_stowed_after_a_load_and_its_timer_still_waits)
{
    realm game = realm_open((realm_def){0});
    realm_populate(&game);
    cairn_stow(game.bench.host, HERO);
    rig_step(&game.bench, BLAST_FRAME + 5);
    save_and_load(&game);
    assert_true(cairn_world_is_stowed(game.bench.world, HERO) &&
                cairn_world_is_stowed(game.bench.world, RING));
    cairn_unstow(game.bench.host, HERO);
    save_and_load(&game);
    assert_true(((health_state*)rig_state(&game.bench, HERO, "health"))->now == 14);
    rig_step(&game.bench, 1);
    assert_true(((health_state*)rig_state(&game.bench, HERO, "health"))->now == 10);
    realm_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value_comes_back_in_a_new_registry),
        cmocka_unit_test(a_save_of_version_1_still_loads),
        cmocka_unit_test(a_ring_and_starting_items_count_once_after_three_loads),
        cmocka_unit_test(an_event_raised_late_arrives_once_in_the_next_frame_across_a_save),
        cmocka_unit_test(only_enter_runs_for_live_instances_once_all_is_in_place),
        cmocka_unit_test(the_hosts_requests_events_and_draws_are_kept),
        cmocka_unit_test(an_empty_world_and_odd_numbers_come_back),
        cmocka_unit_test(a_value_that_could_not_be_loaded_is_not_saved),
        cmocka_unit_test(a_decimal_comma_locale_gives_the_same_bytes),
        cmocka_unit_test(any_allocation_can_fail_while_saving),
        cmocka_unit_test(a_stowed_entity_is_still_stowed_after_a_load_and_its_timer_still_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
