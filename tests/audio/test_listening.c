// Cues, and what the player hears of a game.
#include "booth.h"

#include <cairn/game/cues.h>
#include <cairn/systems/fixtures.h>

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>

#define BEEP "sounds: {beep: {range: 20, layers: {a: {pitch: [2000], hold: 0.05, decay: 0.01}}}}\n"
#define HUM "{loop: 0.2, layers: {a: {pitch: [400]}}"

static void assert_cues(const booth* place, const char* expected)
{
    cairn_text ids = {0};
    const cairn_cues cues = cairn_game_cues(place->game);
    for (uint32_t i = 0; i < cues.count; i++) {
        cairn_text_format(&ids, "%s%s", i > 0 ? " " : "",
                          cairn_registry_spell(place->library.registry, cues.items[i].id));
    }
    assert_string_equal(cairn_text_string(&ids), expected);
    cairn_text_free(&ids);
}

static void hurt(const booth* place, cairn_entity victim, float amount, const char* type,
                 cairn_entity attacker)
{
    CAIRN_SEND(booth_host(place), victim, cairn_damage_event, .amount = amount, .type = cairn_name_of(type),
               .attacker = attacker, .direction = {0, 2});
    booth_step(place);
}

TEST(a_cue_knows_what_died_and_where_though_it_is_gone)
{
    booth place;
    booth_open(
        &place,
        "cues: {any: {event: died}, fur: {event: died, presets: [beast], instead_of: [any], shake: 0.5}}");
    const cairn_entity hare = booth_spawn(&place, "hare", 3, 4);
    cairn_locate_query there = {0};
    CAIRN_ASK(booth_host(&place), hare, cairn_locate_query, &there);
    hurt(&place, hare, 9, NULL, (cairn_entity){0});
    assert_false(cairn_world_is_alive(cairn_game_world(place.game), hare));
    assert_cues(&place, "fur");
    const cairn_cue* cue = cairn_game_cues(place.game).items;
    assert_true(cairn_entity_equals(cue->entity, hare) && !cue->is_players && cue->effects.shake == 0.5F);
    assert_true(cairn_vec2_distance(cue->position, there.position) == 0);
    hurt(&place, booth_spawn(&place, "cask", 1, 1), 9, NULL, (cairn_entity){0});
    assert_cues(&place, "any");
    booth_step(&place);
    assert_cues(&place, "");
    booth_close(&place);
}

TEST(a_cue_tests_the_fields_of_its_event)
{
    booth place;
    booth_open(&place, "cues:\n"
                       "  middling: {event: damage, where: {amount: {above: 1, below: 3}}}\n"
                       "  hot: {event: damage, where: {type: [fire, shock], delivery: blow}}\n"
                       "  typed: {event: damage, where: {type: {not: ~}}}\n"
                       "  mine: {event: damage, where: {attacker: player}, at: attacker}\n"
                       "  ouch: {event: damage, who: player, where: {attacker: [beast]}}\n");
    const cairn_entity player = cairn_game_player(place.game);
    hurt(&place, booth_spawn(&place, "cask", 2, 0), 2, NULL, (cairn_entity){0});
    assert_cues(&place, "middling");
    assert_true(cairn_game_cues(place.game).items[0].direction.y == 1);
    hurt(&place, booth_spawn(&place, "cask", 2, 0), 3, "shock", (cairn_entity){0});
    assert_cues(&place, "hot typed");
    hurt(&place, booth_spawn(&place, "cask", 2, 0), 1, NULL, player);
    assert_cues(&place, "mine");
    assert_true(cairn_game_cues(place.game).items[0].is_players);
    hurt(&place, player, 1, "frost", booth_spawn(&place, "hare", 2, 0));
    assert_cues(&place, "typed ouch");
    booth_close(&place);
}

TEST(cues_fire_for_moves_that_begin_for_rousing_and_for_events_from_lua)
{
    booth place;
    booth_open(&place, "cues: {yawn: {moves: [stretch]}, start: {event: rouse, where: {was: calm}},\n"
                       "       noon: {event: chime, where: {hour: 12}}}");
    const cairn_entity hare = booth_spawn(&place, "hare", 3, 0);
    for (int i = 0; i < 2; i++) {
        CAIRN_SEND(booth_host(&place), hare, cairn_perform_event, .move = cairn_name_of("stretch"));
        booth_step(&place);
        assert_cues(&place, i == 0 ? "yawn" : ""); // The second is refused, since the first is playing.
    }
    hurt(&place, hare, 1, NULL, (cairn_entity){0});
    assert_cues(&place, "start");
    const cairn_event_def* chime = cairn_registry_find_event(place.library.registry, cairn_name_of("chime"));
    for (int hour = 11; hour <= 12; hour++) {
        double fields[1] = {0};
        assert_true(cairn_value_set_number(chime->type->fields[0].type, fields, hour));
        cairn_send(booth_host(&place), hare, 0, chime, fields);
        booth_step(&place);
        assert_cues(&place, hour == 12 ? "noon" : "");
    }
    booth_close(&place);
}

TEST(faults_in_cues_and_recipes_are_told_with_their_place)
{
    static const char* const cases[][2] = {
        {"cues: {a: {event: damag}}", "1:19 unknown event 'damag'; did you mean 'damage'?"},
        {"cues: {a: {event: damage, where: {amont: 1}}}", "no field 'amont'; did you mean 'amount'?"},
        {"cues: {a: {event: shot, where: {fire.nois: 1}}}", "no field 'fire.nois'; did you mean 'noise'?"},
        {"cues: {a: {event: damage, where: {type: fier}}}", "did you mean 'fire'?"},
        {"cues: {a: {event: damage, where: {type: {above: 1}}}}", "has no order"},
        {"cues: {a: {event: damage, where: {direction: 1}}}", "has parts"},
        {"cues: {a: {event: damage, where: {amount: {over: 1}}}}", "unknown key 'over'"},
        {"cues: {a: {event: died, presets: [hair]}}", "unknown preset 'hair'"},
        {"cues: {a: {event: died, moves: [stretch]}}", "has no move"},
        {"cues: {a: {event: damage, at: amount}}", "an entity or a point"},
        {"cues: {a: {shake: 1}}", "needs an 'event'"},
        {"sounds: {a: {}}", "needs a 'file'"},
        {"sounds: {a: {layers: {b: {decay: 1}}}}", "needs a 'pitch'"},
        {"sounds: {a: {layers: {b: {wave: pink}}}}", "needs a 'hold' or a 'decay'"},
        {"sounds: {a: {layers: {b: {wave: pink, decay: 1, repeat: 200, every: 9}}}}", "use a file"},
    };
    for (size_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        booth place = {.folder = scratch_create()};
        assert_int_equal(booth_load(&place, cases[i][0]), CAIRN_BAD_INPUT);
        assert_int_equal(place.report.count, 1);
        const cairn_message* told = place.report.messages;
        char line[256];
        (void)snprintf(line, sizeof line, "%u:%u %s", told->place.line, told->place.column, told->text);
        assert_contains(told->place.file, "more.yaml");
        assert_contains(line, cases[i][1]);
        booth_close(&place);
    }
}

static levels hear_death(const booth* place, float east, float south)
{
    hurt(place, booth_spawn(place, "cask", east, south), 9, NULL, (cairn_entity){0});
    return booth_listen(place, 0.1F, false);
}

TEST(a_sound_comes_from_its_side_and_fades_with_distance)
{
    booth place;
    booth_open(&place, BEEP "cues: {a: {event: died, sound: beep}}");
    const levels east = hear_death(&place, 6, 0);
    const levels west = hear_death(&place, -6, 0);
    const levels north = hear_death(&place, 0, -6);
    assert_true(east.right > 2 * east.left && east.left > 0);
    assert_float_equal(west.left, east.right, 0.001);
    assert_float_equal(north.left, north.right, 0.0001);
    assert_true(hear_death(&place, 0, -14).left < north.left / 4);
    assert_true(hear_death(&place, 0, -21).peak == 0);
    booth_close(&place);
}

TEST(a_door_muffles_until_it_is_opened_and_a_wall_muffles_more)
{
    booth place;
    booth_open(&place, BEEP "cues: {a: {event: died, sound: beep}}");
    const float open = hear_death(&place, 6, 0).right;
    const cairn_entity door = booth_spawn(&place, "door", 3, 0);
    booth_spawn(&place, "wall", -3, 0);
    const float shut = hear_death(&place, 6, 0).right;
    const float walled = hear_death(&place, -6, 0).left;
    assert_true(shut < open * 0.8F && walled < shut / 2 && walled > 0);
    CAIRN_SEND(booth_host(&place), door, cairn_operate_event, .verb = cairn_name_of("open"));
    assert_float_equal(hear_death(&place, 6, 0).right, open, 0.001);
    booth_close(&place);
}

TEST(an_emitter_fades_in_and_out_without_a_click)
{
    booth place;
    booth_open(&place, "sounds: {hum: " HUM
                       "}}\npresets: {hive: {systems: {place: , sound: {play: hum, radius: 10}}}}");
    booth_spawn(&place, "hive", 11, 0);
    assert_true(booth_listen(&place, 0.11F, false).peak == 0);
    const cairn_entity near = booth_spawn(&place, "hive", -2, 0);
    const levels rising = booth_listen(&place, 0.11F, false);
    const levels full = booth_listen(&place, 1, false);
    assert_true(rising.left > 0 && rising.left < full.left / 3 && full.left > full.right);
    cairn_destroy(booth_host(&place), near);
    booth_step(&place);
    const levels falling = booth_listen(&place, 3, false);
    const float smooth = 1.05F * 2 * CAIRN_PI * 400 / CAIRN_AUDIO_RATE;
    assert_true(full.steepest < smooth * full.peak && falling.steepest < smooth * falling.peak);
    assert_true(falling.peak > full.peak * 0.9F && booth_listen(&place, 0.11F, false).peak == 0);
    booth_close(&place);
}

static float settle(const booth* place, bool is_paused)
{
    booth_listen(place, 0.5F, is_paused);
    return booth_listen(place, 0.05F, is_paused).left;
}

TEST(a_bed_follows_the_volumes_and_a_pause_and_a_reload)
{
    booth place;
    booth_open(&place, "sounds: {hum: " HUM ", bed_of: [dusk], bus: ambience}}");
    booth_listen(&place, 2, false);
    const float full = settle(&place, false);
    assert_float_equal(full, 0.25, 0.005); // A sine's share of its volume, and one ear's of that.
    assert_float_equal(settle(&place, true), full / 4, 0.002);
    cairn_audio_set_volumes(place.audio, (cairn_audio_volumes){.all = 0.5F, .effects = 0, .ambience = 1});
    assert_float_equal(settle(&place, false), full / 4, 0.002);
    cairn_audio_set_volumes(place.audio, (cairn_audio_volumes){.all = 1, .effects = 1, .ambience = 0});
    assert_float_equal(settle(&place, false), 0, 0.001);
    cairn_audio_set_volumes(place.audio, (cairn_audio_volumes){1, 1, 1});

    scratch_write(&place.folder, "more.yaml", "sounds: {hum: " HUM ", bed_of: [dusk], volume: 1}}");
    assert_int_equal(cairn_game_reload(place.game, &place.library, NULL), CAIRN_OK);
    cairn_audio_use(place.audio, place.library.registry);
    cairn_audio_wait(place.audio);
    booth_listen(&place, 2, false);
    assert_float_equal(settle(&place, false), 2 * full, 0.01);
    booth_close(&place);
}

TEST(a_warning_begins_when_its_gauge_is_low_and_listening_changes_no_hash)
{
    uint64_t hashes[2];
    for (int is_heard = 0; is_heard < 2; is_heard++) {
        booth place;
        booth_open(&place,
                   "sounds: {heart: " HUM ", warns_of: health}}\ncues: {a: {event: damage, shake: 1}}");
        if (!is_heard) {
            cairn_audio_destroy(place.audio);
            place.audio = NULL;
            assert_int_equal(cairn_game_reload(place.game, &place.library, NULL),
                             CAIRN_OK); // It lists no cues now.
        }
        for (int blow = 0; blow < 2; blow++) {
            hurt(&place, cairn_game_player(place.game), 4, NULL, (cairn_entity){0});
            assert_true(!is_heard || (booth_listen(&place, 0.11F, false).peak > 0) == (blow == 1));
        }
        hashes[is_heard] = cairn_world_hash(cairn_game_world(place.game));
        booth_close(&place);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

typedef struct speaker {
    cairn_audio* audio;
    atomic_bool stop;
    atomic_uint loud_buffers;
} speaker;

static void* keep_mixing(void* context)
{
    speaker* own = context;
    while (!atomic_load(&own->stop)) {
        float samples[2 * 64];
        cairn_audio_mix(own->audio, samples, CAIRN_COUNT_OF(samples) / 2);
        atomic_fetch_add(&own->loud_buffers, fabsf(samples[0]) > 0.01F ? 1 : 0);
        sched_yield();
    }
    return NULL;
}

// Three threads meet here: one makes sounds, one mixes them, and this one starts them and frees them.
TEST(sounds_can_be_started_and_replaced_while_another_thread_mixes_them)
{
    booth place;
    booth_open(&place, "sounds: {hum: " HUM ", takes: 3, bed_of: [dusk]}}");
    speaker own = {.audio = place.audio};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, keep_mixing, &own), 0);
    for (uint32_t round = 0; round < 4; round++) {
        cairn_audio_use(place.audio, NULL);
        cairn_audio_use(place.audio, place.library.registry);
        for (const uint32_t before = atomic_load(&own.loud_buffers);
             atomic_load(&own.loud_buffers) < before + 2;) {
            cairn_audio_update(place.audio, &(cairn_audio_moment){.game = place.game, .seconds = 1});
            cairn_audio_take_faults(place.audio, &place.report);
            sched_yield();
        }
    }
    atomic_store(&own.stop, true);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_int_equal(place.report.count, 0);
    booth_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cue_knows_what_died_and_where_though_it_is_gone),
        cmocka_unit_test(a_cue_tests_the_fields_of_its_event),
        cmocka_unit_test(cues_fire_for_moves_that_begin_for_rousing_and_for_events_from_lua),
        cmocka_unit_test(faults_in_cues_and_recipes_are_told_with_their_place),
        cmocka_unit_test(a_sound_comes_from_its_side_and_fades_with_distance),
        cmocka_unit_test(a_door_muffles_until_it_is_opened_and_a_wall_muffles_more),
        cmocka_unit_test(an_emitter_fades_in_and_out_without_a_click),
        cmocka_unit_test(a_bed_follows_the_volumes_and_a_pause_and_a_reload),
        cmocka_unit_test(a_warning_begins_when_its_gauge_is_low_and_listening_changes_no_hash),
        cmocka_unit_test(sounds_can_be_started_and_replaced_while_another_thread_mixes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
