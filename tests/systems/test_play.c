#include "arena.h"

static const char cast[] =
    "moves:\n"
    "  tumble: {duration: 1, unskippable: 0.5, distance: 4}\n"
    "  yawn: {priority: idle, duration: 2, unskippable: 2}\n"
    "presets:\n"
    "  thing: {systems: {place: , collider: , movement: {speed: 6}, animation: , health: {max: 12}, flinch: "
    "}}\n"
    "  clumsy: {extends: thing, systems: {player_controls: {swap_range: 3}, attack: }}\n"
    "  hero: {extends: clumsy, systems: {dodge: {move: tumble}}}\n"
    "  acrobat: {extends: hero, systems: {acrobatic: }}\n"
    "  showoff: {extends: acrobat, without: [dodge]}\n"
    "  brute: {extends: hero, systems: {dodge: {move: stagger}}}\n"
    "  beast: {extends: thing, systems: {wander: {rest: 0}, dodge: }}\n"
    "  trunk: {systems: {place: , obstacle: {radius: 0.5}}}\n"
    "  wall: {systems: {place: , obstacle: {shape: box, size: [0.1, 40]}}}\n"
    "  den: {systems: {place: , spawner: {preset: thing, count: 5, radius: 4}}}\n";

static const cairn_vec2 east = {1, 0};
static const cairn_input no_input = {0};

static void assert_dodge(const char* preset, const char* move, float distance)
{
    arena ring = arena_create(cast);
    const cairn_entity player = arena_spawn(&ring, preset, 0, 0);
    arena_play(&ring, (cairn_input){.dodge = true}, 1);
    assert_string_equal(move_of(&ring, player), move);
    arena_play(&ring, no_input, 70);
    assert_string_equal(move_of(&ring, player), "");
    assert_float_equal(position_of(&ring, player).x, distance, 0.001);
    arena_destroy(&ring);
}

TEST(dodge_fills_in_the_move_and_without_it_nothing_happens)
{
    assert_dodge("hero", "tumble", 4);
    assert_dodge("clumsy", "", 0);
}

TEST(acrobatic_replaces_the_move_only_if_one_was_set)
{
    assert_dodge("acrobat", "cartwheel", 5);
    assert_dodge("showoff", "", 0);
}

TEST(a_dodge_goes_where_the_player_points_and_walking_waits_for_it)
{
    arena ring = arena_create(cast);
    const cairn_entity player = arena_spawn(&ring, "hero", 0, 0);
    arena_play(&ring, (cairn_input){.walk = {0, -1}, .dodge = true}, 1);
    arena_play(&ring, (cairn_input){.walk = east}, 29);
    assert_float_equal(position_of(&ring, player).x, 0, 0.001);
    assert_float_equal(position_of(&ring, player).y, -4, 0.001);
    arena_play(&ring, (cairn_input){.walk = east}, 1);
    assert_string_equal(move_of(&ring, player), "");
    assert_true(position_of(&ring, player).x > 0);
    arena_destroy(&ring);
}

TEST(an_attack_pressed_during_a_dodge_starts_as_its_unskippable_part_ends)
{
    for (int pressed_after = 0; pressed_after < 30; pressed_after += 7) {
        arena ring = arena_create(cast);
        const cairn_entity player = arena_spawn(&ring, "hero", 0, 0);
        arena_play(&ring, (cairn_input){.dodge = true}, pressed_after);
        arena_play(&ring, (cairn_input){.dodge = pressed_after == 0, .attack = true}, 30 - pressed_after);
        assert_string_equal(move_of(&ring, player), "tumble");
        arena_play(&ring, no_input, 1);
        assert_string_equal(move_of(&ring, player), "swing");
        arena_play(&ring, no_input, 31);
        assert_string_equal(move_of(&ring, player), "");
        arena_destroy(&ring);
    }
}

static const char* move_after(const char* first, const char* second)
{
    static char move[32];
    arena ring = arena_create(cast);
    const cairn_entity thing = arena_spawn(&ring, "thing", 0, 0);
    CAIRN_SEND(ring.host, thing, cairn_perform_event, .move = cairn_name_of(first));
    CAIRN_DEFER(ring.host, thing, 5, cairn_perform_event, .move = cairn_name_of(second));
    arena_play(&ring, no_input, 5);
    strncpy(move, move_of(&ring, thing), sizeof move - 1);
    arena_destroy(&ring);
    return move;
}

TEST(an_idle_interrupts_nothing_and_a_stagger_interrupts_an_action)
{
    assert_string_equal(move_after("", "yawn"), "yawn");
    assert_string_equal(move_after("roll", "yawn"), "roll");
    assert_string_equal(move_after("stagger", "yawn"), "stagger");
    assert_string_equal(move_after("yawn", "roll"), "roll");
    assert_string_equal(move_after("roll", "swing"), "roll");
    assert_string_equal(move_after("roll", "stagger"), "stagger");
    assert_string_equal(move_after("stagger", "roll"), "stagger");
}

TEST(player_controls_alone_makes_an_entity_the_player)
{
    arena ring = arena_create(cast);
    const cairn_entity hero = arena_spawn(&ring, "hero", 0, 0);
    const cairn_entity beast = arena_spawn(&ring, "beast", 0, 2);
    arena_play(&ring, (cairn_input){.swap = true}, 10);
    assert_true(cairn_world_has_system(ring.world, beast, cairn_name_of("player_controls")));
    const cairn_vec2 start = position_of(&ring, beast);
    arena_play(&ring, no_input, 200); // It does not wander while it is played.
    assert_true(cairn_vec2_distance(position_of(&ring, beast), start) == 0);

    arena_play(&ring, (cairn_input){.walk = east, .dodge = true}, 1);
    assert_string_equal(move_of(&ring, beast), "roll");
    assert_true(cairn_vec2_is_zero(position_of(&ring, hero)));

    cairn_move_system(ring.host, beast, hero, cairn_name_of("player_controls"));
    arena_play(&ring, (cairn_input){.walk = {0, -1}}, 60);
    assert_true(position_of(&ring, hero).y < -5);
    arena_destroy(&ring);
}

TEST(walking_reaches_full_speed_and_stops_within_an_eighth_of_a_second)
{
    arena ring = arena_create(cast);
    const cairn_entity player = arena_spawn(&ring, "hero", 0, 0);
    arena_play(&ring, (cairn_input){.walk = {5, 5}}, 7);
    const cairn_vec2 before = position_of(&ring, player);
    arena_play(&ring, (cairn_input){.walk = {5, 5}}, 60);
    assert_float_equal(cairn_vec2_distance(before, position_of(&ring, player)), 6, 0.001);
    arena_play(&ring, no_input, 7);
    const cairn_vec2 stopped = position_of(&ring, player);
    arena_play(&ring, no_input, 10);
    assert_true(cairn_vec2_distance(stopped, position_of(&ring, player)) == 0);
    arena_destroy(&ring);
}

TEST(the_player_slides_round_a_trunk_and_cannot_dodge_through_a_wall)
{
    arena ring = arena_create(cast);
    const cairn_entity player = arena_spawn(&ring, "hero", 0, 0.2F);
    const cairn_entity trunk = arena_spawn(&ring, "trunk", 2, 0);
    arena_spawn(&ring, "wall", 6, 0);
    for (int frame = 0; frame < 200; frame++) {
        arena_play(&ring, (cairn_input){.walk = east, .dodge = frame == 100}, 1);
        assert_true(cairn_vec2_distance(position_of(&ring, player), position_of(&ring, trunk)) > 0.84F);
    }
    assert_float_equal(position_of(&ring, player).x, 5.6, 0.01);
    arena_destroy(&ring);
}

TEST(an_attack_hurts_what_is_in_front_staggers_it_and_at_last_kills_it)
{
    arena ring = arena_create(cast);
    const cairn_entity player = arena_spawn(&ring, "hero", 0, 0);
    const cairn_entity ahead = arena_spawn(&ring, "thing", 1.5F, 0);
    const cairn_entity behind = arena_spawn(&ring, "thing", -1, 0);
    arena_play(&ring, (cairn_input){.aim = east, .attack = true}, 11);
    assert_true(health_of(&ring, ahead) == 12);
    arena_play(&ring, no_input, 2);
    assert_true(health_of(&ring, ahead) == 7);
    assert_string_equal(move_of(&ring, ahead), "stagger");
    for (int blow = 0; blow < 2; blow++) {
        arena_play(&ring, (cairn_input){.walk = east}, 40);
        arena_play(&ring, (cairn_input){.attack = true}, 20);
    }
    assert_false(cairn_world_is_alive(ring.world, ahead));
    assert_true(health_of(&ring, behind) == 12 && health_of(&ring, player) == 12);
    arena_destroy(&ring);
}

TEST(the_picture_blends_between_the_last_two_frames)
{
    arena ring = arena_create(cast);
    const cairn_entity player = arena_spawn(&ring, "hero", 0, 0);
    arena_play(&ring, (cairn_input){.walk = east}, 20);
    const float before = position_of(&ring, player).x;
    arena_play(&ring, (cairn_input){.walk = east}, 1);
    cairn_appearance_query looks = {.blend = 0.25F};
    CAIRN_ASK(ring.host, player, cairn_appearance_query, &looks);
    assert_float_equal(looks.position.x, before + 0.025F, 1e-5);

    CAIRN_SEND(ring.host, player, cairn_teleport_event, .position = {50, 0});
    arena_play(&ring, no_input, 1);
    CAIRN_ASK(ring.host, player, cairn_appearance_query, &looks);
    assert_float_equal(looks.position.x, 50, 0.1);
    arena_destroy(&ring);
}

TEST(a_spawner_makes_its_entities_once_and_clear_of_obstacles)
{
    arena ring = arena_create(cast);
    const cairn_entity den = arena_spawn(&ring, "den", 0, 0);
    arena_spawn(&ring, "wall", 0, 0);
    CAIRN_DEFER(ring.host, den, 5, cairn_wake_event, .waker = den);
    arena_play(&ring, no_input, 10);
    cairn_entity made[8];
    assert_int_equal(cairn_world_instances(ring.world, cairn_name_of("collider"), made, 8), 5);
    for (int i = 0; i < 5; i++) {
        assert_true(cairn_vec2_distance(position_of(&ring, made[i]), position_of(&ring, made[(i + 1) % 5])) >
                    1.39F);
        assert_true(fabsf(position_of(&ring, made[i]).x) > 0.7F &&
                    cairn_vec2_length(position_of(&ring, made[i])) <= 4);
    }
    arena_destroy(&ring);
}

TEST(moves_and_spawners_that_cannot_work_are_refused_at_their_line)
{
    assert_contains(arena_refusal("moves:\n  a:\n    unskippable: 2\n"), "3: the unskippable part is longer");
    assert_contains(arena_refusal("moves:\n  a:\n    strike: 2\n"), "3: the strike comes after");
    assert_contains(arena_refusal("moves:\n  a:\n    distance: 2\n"),
                    "3: a move travels during its unskippable part");
    assert_contains(arena_refusal("presets:\n  a: {systems: {dodge: {move: rol}}}\n"),
                    "did you mean 'roll'?");
    assert_contains(
        arena_refusal(
            "presets:\n  a: {systems: {spawner: {preset: b}}}\n  b: {systems: {spawner: {preset: a}}}\n"),
        "2: this spawner makes spawners that go on without end");
    assert_contains(arena_refusal("presets:\n  a: {systems: {spawner: {preset: b, count: 500}}}\n  b: "
                                  "{systems: {spawner: {preset: c, count: 500}}}\n  c:\n"),
                    "more than the limit of 10000");
}

TEST(a_dodge_pressed_as_a_stagger_begins_is_kept_until_it_ends)
{
    for (int delay = 0; delay < 3; delay++) {
        arena ring = arena_create(cast);
        const cairn_entity player = arena_spawn(&ring, "hero", 0, 0);
        CAIRN_SEND(ring.host, player, cairn_damage_event, .amount = 1);
        arena_play(&ring, no_input, 1 + delay);
        arena_play(&ring, (cairn_input){.dodge = true}, 25);
        assert_string_equal(move_of(&ring, player), "tumble");
        arena_destroy(&ring);
    }
}

TEST(health_is_whole_before_any_hook_runs_so_a_briefing_can_wound)
{
    arena ring = arena_create(cast);
    const cairn_entity thing = cairn_spawn(ring.host, cairn_name_of("thing"));
    CAIRN_BRIEF(ring.host, thing, cairn_damage_event, .amount = 4);
    cairn_world_commit(ring.world);
    assert_true(health_of(&ring, thing) == 8);
    arena_destroy(&ring);
}

TEST(a_press_whose_move_outranks_the_one_playing_begins_at_once_and_only_once)
{
    arena ring = arena_create(cast);
    const cairn_entity player = arena_spawn(&ring, "brute", 0, 0);
    arena_play(&ring, (cairn_input){.attack = true}, 3);
    arena_play(&ring, (cairn_input){.dodge = true}, 1);
    assert_string_equal(move_of(&ring, player), "stagger");
    arena_play(&ring, no_input, 28);
    assert_string_equal(move_of(&ring, player), "");
    arena_destroy(&ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dodge_fills_in_the_move_and_without_it_nothing_happens),
        cmocka_unit_test(acrobatic_replaces_the_move_only_if_one_was_set),
        cmocka_unit_test(a_dodge_goes_where_the_player_points_and_walking_waits_for_it),
        cmocka_unit_test(an_attack_pressed_during_a_dodge_starts_as_its_unskippable_part_ends),
        cmocka_unit_test(an_idle_interrupts_nothing_and_a_stagger_interrupts_an_action),
        cmocka_unit_test(player_controls_alone_makes_an_entity_the_player),
        cmocka_unit_test(walking_reaches_full_speed_and_stops_within_an_eighth_of_a_second),
        cmocka_unit_test(the_player_slides_round_a_trunk_and_cannot_dodge_through_a_wall),
        cmocka_unit_test(an_attack_hurts_what_is_in_front_staggers_it_and_at_last_kills_it),
        cmocka_unit_test(the_picture_blends_between_the_last_two_frames),
        cmocka_unit_test(a_spawner_makes_its_entities_once_and_clear_of_obstacles),
        cmocka_unit_test(moves_and_spawners_that_cannot_work_are_refused_at_their_line),
        cmocka_unit_test(a_dodge_pressed_as_a_stagger_begins_is_kept_until_it_ends),
        cmocka_unit_test(health_is_whole_before_any_hook_runs_so_a_briefing_can_wound),
        cmocka_unit_test(a_press_whose_move_outranks_the_one_playing_begins_at_once_and_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
