// What a fight leaves for the eye, from its events to its triangles. None of this needs OpenGL.
#include "render/sprites.h"
#include "support/scratch_folder.h"
#include "support/test.h"

#include <cairn/game.h>
#include <cairn/game/feel.h>
#include <cairn/systems/combat.h>

static const char content[] =
    "id: ring\nlevel: park\nplayer: hero\n"
    "presets:\n"
    "  hero: {systems: {place: , movement: , animation: , dodge: , health: {max: 100}, sanity: , "
    "player_controls: }}\n"
    "ambiences: {dusk: }\n"
    "edges: {grass: }\n"
    "tile_groups: {park: }\n"
    "tiles: {lawn: {group: park, edges: {north: grass, east: grass, south: grass, west: grass}}}\n"
    "levels: {park: {ambience: dusk, tiles: {groups: [park]}}}\n"
    "cues:\n"
    "  light: {event: damage, shake: 0.2, pause: 0.05, particles: chips}\n"
    "  heavy: {event: damage, where: {amount: {above: 5}}, shake: 0.8, pause: 0.1, flash: '#ff000080'}\n"
    "particles:\n"
    "  chips:\n"
    "    sprays: {a: {count: 9, life: 1, vary: 0, size: 0.01, speed: 4, spread: 20, gravity: 20}}\n";

static struct {
    scratch_path folder;
    cairn_library library;
    cairn_game* game;
    cairn_feel feel;
    cairn_sprites sprites;
    cairn_view view;
} ring;

static void step(int frames)
{
    for (int i = 0; i < frames; i++) {
        cairn_game_step(ring.game, (cairn_input){0});
        cairn_feel_follow(&ring.feel, ring.game);
    }
}

static int open_ring(__attribute__((unused)) void** state)
{
    ring.folder = scratch_create();
    scratch_write(&ring.folder, "game.yaml", content);
    assert_int_equal(
        cairn_library_load(&(cairn_library_def){.folder = ring.folder.text}, &ring.library, NULL), CAIRN_OK);
    const cairn_world_def def = cairn_world_defaults(ring.library.registry);
    assert_int_equal(cairn_game_create(&def, &ring.game, NULL), CAIRN_OK);
    assert_true(CAIRN_ARRAY_RESERVE(ring.sprites.allocator, &ring.sprites.corners, CAIRN_MAX_SPRITE_CORNERS));
    cairn_view_frame(&ring.view, &(cairn_scene){.registry = ring.library.registry}, NULL, NULL, 16, 9);
    ring.feel = (cairn_feel){0};
    step(1);
    return 0;
}

static int close_ring(__attribute__((unused)) void** state)
{
    cairn_sprites_free(&ring.sprites);
    cairn_game_destroy(ring.game);
    cairn_library_free(&ring.library);
    scratch_remove(&ring.folder);
    return 0;
}

static void hurt(float amount, const char* type)
{
    CAIRN_SEND(cairn_host(cairn_game_world(ring.game)), cairn_game_player(ring.game), cairn_damage_event,
               .amount = amount, .type = cairn_name_of(type));
    step(1);
}

static cairn_scene shown(float shake)
{
    cairn_scene scene;
    assert_int_equal(cairn_game_scene(ring.game, &(cairn_scene_options){.blend = 1, .radius = 10}, &scene),
                     CAIRN_OK);
    cairn_feel_show(&ring.feel, shake, &scene);
    return scene;
}

TEST(the_longest_pause_holds_the_clock_once)
{
    assert_float_equal(cairn_feel_pass_time(&ring.feel, 0.25), 0.25, 1e-6);
    hurt(6, NULL);
    assert_float_equal(cairn_feel_pass_time(&ring.feel, 0.06), 0, 1e-6);
    assert_float_equal(cairn_feel_pass_time(&ring.feel, 0.06), 0.02, 1e-6);
    assert_float_equal(cairn_feel_pass_time(&ring.feel, 0.06), 0.06, 1e-6);
}

TEST(a_shake_obeys_the_setting_and_dies_away_as_a_flash_does)
{
    hurt(6, NULL);
    const float full = cairn_vec2_length(shown(1).mood.shake);
    assert_true(full > 0.002F);
    assert_float_equal(cairn_vec2_length(shown(0.5F).mood.shake), full / 2, 1e-6);
    assert_true(cairn_vec2_is_zero(shown(0).mood.shake));
    assert_in_range(shown(0).mood.flash.alpha, 0x60, 0x80);
    step(4);
    assert_in_range(shown(1).mood.flash.alpha, 1, 0x40);
    step(20);
    assert_true(cairn_vec2_is_zero(shown(1).mood.shake));
    assert_int_equal(shown(1).mood.flash.alpha, 0);
}

TEST(only_the_latest_bursts_are_kept_and_none_after_a_jump_in_time)
{
    hurt(0.1F, NULL);
    assert_int_equal(shown(1).burst_count, 1);
    const double first = shown(1).bursts[0].time;
    for (uint32_t i = 0; i < CAIRN_MAX_BURSTS; i++) {
        hurt(0.1F, NULL);
    }
    const cairn_scene scene = shown(1);
    assert_int_equal(scene.burst_count, CAIRN_MAX_BURSTS);
    for (uint32_t i = 0; i < scene.burst_count; i++) {
        assert_true(scene.bursts[i].time > first);
    }
    cairn_game_step(ring.game, (cairn_input){0});
    step(1);
    assert_int_equal(shown(1).burst_count, 0);
}

TEST(low_health_reddens_and_low_sanity_reels_unless_shake_is_off)
{
    assert_true(shown(1).mood.hurt == 0 && shown(1).mood.dread == 0);
    hurt(80, NULL);
    step(60);
    assert_float_equal(shown(1).mood.hurt, 0.375, 0.01);
    assert_true(shown(1).mood.dread == 0);
    hurt(80, "mind");
    assert_true(shown(1).mood.dread > 0.5F && shown(1).mood.reel > 0.5F);
    assert_true(shown(0).mood.dread > 0.5F && shown(0).mood.reel == 0);
}

// The box that holds every sprite, which are then cleared away.
static cairn_extent take_sprites(void)
{
    cairn_extent extent = CAIRN_EMPTY_EXTENT;
    for (uint32_t i = 0; i < ring.sprites.corners.count; i++) {
        cairn_extent_take_in(&extent, ring.sprites.corners.items[i].position);
    }
    ring.sprites.corners.count = 0;
    return extent;
}

static uint32_t emit(double time, bool is_steady)
{
    const cairn_fount source = {.particles = cairn_name_of("chips"),
                                .direction = {1, 0},
                                .time = time,
                                .is_steady = is_steady,
                                .opacity = 1};
    const uint32_t before = ring.sprites.corners.count;
    cairn_sprites_emit(&ring.sprites, ring.library.registry, &ring.view, &source);
    return (ring.sprites.corners.count - before) / 6;
}

TEST(a_burst_flies_its_way_falls_to_the_ground_and_ends)
{
    assert_int_equal(emit(-0.1, false), 0);
    assert_int_equal(emit(0.1, false), 9);
    assert_float_equal(take_sprites().low.y, 0.9, 0.03);
    assert_int_equal(emit(0.5, false), 9);
    const cairn_extent late = take_sprites();
    assert_true(late.low.x > 1.9F && late.high.x < 2.05F);
    assert_true(late.low.z > -0.4F && late.high.z < 0.4F && late.high.z > late.low.z + 0.1F);
    assert_true(late.low.y > 0 && late.high.y < 0.1F);
    assert_int_equal(emit(1.01, false), 0);
}

TEST(a_steady_source_keeps_its_count_until_the_picture_is_full)
{
    assert_int_equal(emit(0, true), 9);
    assert_int_equal(emit(86400.3, true), 9);
    for (uint32_t i = 0; i < CAIRN_MAX_SPRITE_CORNERS / (6 * 9); i++) {
        emit(1, true);
    }
    assert_int_equal(ring.sprites.corners.count, CAIRN_MAX_SPRITE_CORNERS);
}

TEST(a_foes_wind_up_marks_just_the_ground_that_it_will_strike)
{
    cairn_swing swing = {.position = {3, 0}, .reach = 2, .arc = CAIRN_PI / 3, .strike = 0.5F, .age = 0.2F};
    cairn_sprites_sweep(&ring.sprites, &ring.view, &swing);
    assert_int_equal(ring.sprites.corners.count, 0);
    cairn_sprites_warn(&ring.sprites, &ring.view, &swing);
    const cairn_extent mark = take_sprites();
    assert_float_equal(mark.low.x, 3, 0.01);
    assert_float_equal(mark.high.x, 5, 0.1);
    assert_float_equal(mark.high.z, 1, 0.1);
    assert_float_equal(mark.low.z, -1, 0.1);

    swing.is_players = true;
    cairn_sprites_warn(&ring.sprites, &ring.view, &swing);
    assert_int_equal(ring.sprites.corners.count, 0);
    swing.age = 0.55F;
    cairn_sprites_sweep(&ring.sprites, &ring.view, &swing);
    assert_float_equal(take_sprites().high.x, 5, 0.01);
}

#define IN_THE_RING(test) cmocka_unit_test_setup_teardown(test, open_ring, close_ring)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THE_RING(the_longest_pause_holds_the_clock_once),
        IN_THE_RING(a_shake_obeys_the_setting_and_dies_away_as_a_flash_does),
        IN_THE_RING(only_the_latest_bursts_are_kept_and_none_after_a_jump_in_time),
        IN_THE_RING(low_health_reddens_and_low_sanity_reels_unless_shake_is_off),
        IN_THE_RING(a_burst_flies_its_way_falls_to_the_ground_and_ends),
        IN_THE_RING(a_steady_source_keeps_its_count_until_the_picture_is_full),
        IN_THE_RING(a_foes_wind_up_marks_just_the_ground_that_it_will_strike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
