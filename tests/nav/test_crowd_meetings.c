// Agents among agents. Every test runs with both movers.
#include "crowd_scenes.h"
#include "support/test.h"

/// Metres.
#define TOLERANCE 0.002F

enum {
    FEW_SEEDS = 4,
    MANY_SEEDS = 20,
};

typedef void verdict(yard* place);

static void assert_all_at_rest(yard* place)
{
    yard_run(place, 1.5F);
    const float walked = yard_walked(place);
    yard_run(place, 0.5F);
    assert_true(yard_walked(place) == walked);
}

static void play(scene* set_up, uint32_t seeds, float most_seconds, verdict* judge)
{
    for (uint32_t run = 0; run < seeds * YARD_MOVER_COUNT; run++) {
        yard* place = yard_create((yard_mover)(run % YARD_MOVER_COUNT), run, SCENE_HALF_SIDE);
        set_up(place);
        if (yard_finish(place, most_seconds) > most_seconds) {
            fail_msg("run %u has jammed", run);
        }
        assert_all_at_rest(place);
        assert_true(place->worst_overlap <= TOLERANCE);
        assert_true(place->worst_intrusion <= TOLERANCE);
        judge(place);
        yard_destroy(place);
    }
}

static void all_arrive(yard* place)
{
    assert_true(yard_count(place, CAIRN_AGENT_ARRIVED) > 0);
    assert_int_equal(yard_count(place, CAIRN_AGENT_GAVE_UP), 0);
}

// Two goals may happen to lie on one spot.
static void all_arrive_or_are_crowded_out(yard* place)
{
    assert_true(yard_count(place, CAIRN_AGENT_GAVE_UP) <= place->count / 10);
    for (uint32_t i = 0; i < place->count; i++) {
        const cairn_nav_agent* agent = &place->walkers[i].agent;
        assert_true(agent->status == CAIRN_AGENT_IDLE || agent->path_status == CAIRN_PATH_COMPLETE);
    }
}

static void all_stand_round_the_origin(yard* place)
{
    assert_true(yard_count(place, CAIRN_AGENT_ARRIVED) >= 1);
    // Packed as tightly as can be, thirty would reach 2 m all round, or 3 m on one side.
    for (uint32_t i = 0; i < place->count; i++) {
        assert_true(cairn_vec2_length(place->walkers[i].position) < 5);
        assert_int_equal(place->walkers[i].agent.path_status, CAIRN_PATH_COMPLETE);
    }
    assert_true(yard_walked(place) / (float)place->count < 14);
}

TEST(two_pass_in_a_door_for_one)
{
    play(scene_mirrored_door, MANY_SEEDS, 8, all_arrive);
    play(scene_narrow_door, MANY_SEEDS, 8, all_arrive);
}

TEST(one_backs_out_of_a_corridor_for_one)
{
    play(scene_corridor, MANY_SEEDS, 12, all_arrive);
}

TEST(a_whole_file_backs_out_of_a_corridor)
{
    play(scene_files_in_corridor, 2 * FEW_SEEDS, 40, all_arrive_or_are_crowded_out);
}

TEST(one_with_the_right_of_way_lets_another_out_of_a_dead_end)
{
    play(scene_dead_end, MANY_SEEDS, 20, all_arrive);
}

TEST(twenty_pass_twenty_in_one_door)
{
    play(scene_busy_door, 2 * FEW_SEEDS, 30, all_arrive_or_are_crowded_out);
    play(scene_busy_narrow_door, FEW_SEEDS, 50, all_arrive_or_are_crowded_out);
}

TEST(agents_of_three_sizes_and_many_speeds_share_a_door)
{
    play(scene_mixed_door, FEW_SEEDS, 60, all_arrive_or_are_crowded_out);
}

TEST(idle_agents_step_out_of_a_door_and_a_corridor)
{
    play(scene_idler_in_door, MANY_SEEDS, 6, all_arrive);
    play(scene_idlers_in_corridor, MANY_SEEDS, 10, all_arrive);
}

TEST(a_circle_swaps_sides)
{
    play(scene_circle, FEW_SEEDS, 20, all_arrive);
}

TEST(many_sent_to_one_spot_settle_round_it)
{
    play(scene_gathering, FEW_SEEDS, 12, all_stand_round_the_origin);
    play(scene_gathering_from_one_side, FEW_SEEDS, 15, all_stand_round_the_origin);
}

TEST(a_row_of_bodies_is_passed_at_its_open_end)
{
    play(scene_row_of_bodies, MANY_SEEDS, 8, all_arrive);
}

static void scene_grove_of_pits(yard* place)
{
    place->has_soft_walls = true;
    scene_grove(place);
}

TEST(a_crowd_keeps_out_of_obstacles_that_would_not_stop_it)
{
    play(scene_grove_of_pits, FEW_SEEDS, 30, all_arrive_or_are_crowded_out);
}

TEST(a_throng_crosses_small_rooms)
{
    play(scene_rooms, 2 * FEW_SEEDS, 40, all_arrive_or_are_crowded_out);
}

TEST(a_queue_stands_still_while_a_body_plugs_its_door)
{
    for (uint32_t run = 0; run < 4 * FEW_SEEDS; run++) {
        yard* place = yard_create((yard_mover)(run % YARD_MOVER_COUNT), run, SCENE_HALF_SIDE);
        scene_plugged_door(place);
        yard_run(place, 10);
        const float walked = yard_walked(place);
        yard_run(place, 4);
        assert_true(yard_walked(place) - walked < 0.5F);
        assert_int_equal(yard_count(place, CAIRN_AGENT_GOING), place->count - 1);
        yard_shove(place, &place->walkers[0], cairn_vec2_make(12, 12));
        assert_true(yard_finish(place, 12) <= 12);
        yard_destroy(place);
    }
}

// The first wants to cut the corner in which the second stands, and would squeeze it against the walls.
static void scene_cornered_idler(yard* place)
{
    yard_box(place, -5, 0, 5, 0.4F);
    yard_box(place, 0, -1.2F, 0.4F, 0.4F);
    yard_add_at(place, -0.405F, -0.405F);
    yard_add_at(place, -1.49F, -1.75F);
    yard_send(place, yard_add_at(place, -1, -1.03F), cairn_vec2_make(3, -1), YARD_THRESHOLD);
}

TEST(an_idle_agent_that_is_cornered_is_gone_round)
{
    play(scene_cornered_idler, 1, 6, all_arrive);
}

static void scene_wide_goal(yard* place)
{
    for (uint32_t i = 0; i < 8; i++) {
        const cairn_vec2 spot =
            yard_free_spot(place, cairn_vec2_make(-14, -1), cairn_vec2_make(-5, 1), YARD_RADIUS);
        yard_send(place, yard_add_at(place, spot.x, spot.y), cairn_vec2_make(0, 0), 2.5F);
    }
}

TEST(the_first_to_arrive_make_room_within_a_wide_threshold)
{
    play(scene_wide_goal, FEW_SEEDS, 10, all_arrive);
}

static void scene_one_spawn_point(yard* place)
{
    for (uint32_t i = 0; i < 6; i++) {
        yard_add_at(place, 1, 1);
    }
    yard_run(place, 2);
    place->worst_overlap = 0;
}

static void all_stand_apart(yard* place)
{
    for (uint32_t i = 0; i < place->count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            assert_true(cairn_vec2_distance(place->walkers[i].position, place->walkers[j].position) >
                        1.9F * YARD_RADIUS);
        }
    }
}

TEST(agents_put_on_one_spot_come_apart)
{
    play(scene_one_spawn_point, 1, 1, all_stand_apart);
}

static void scene_rolling_boulder(yard* place)
{
    yard_add_body(place, cairn_vec2_make(8, cairn_random_between(&place->random, -0.5F, 0.5F)), 1,
                  cairn_vec2_make(-2, 0));
    yard_send(place, yard_add_at(place, -6, 0), cairn_vec2_make(9, 0), YARD_THRESHOLD);
    yard_add_at(place, 4, 0.1F);
}

TEST(a_moving_body_is_dodged_by_those_who_walk_and_those_who_stand)
{
    play(scene_rolling_boulder, MANY_SEEDS, 7, all_arrive);
}

static void scene_visit(yard* place)
{
    yard_add_at(place, 3, 0);
    yard_send(place, yard_add_at(place, -6, 0), cairn_vec2_make(3, 0), 1.5F);
}

static void host_has_not_moved(yard* place)
{
    all_arrive(place);
    assert_true(place->walkers[0].walked == 0);
}

TEST(an_agent_does_not_dodge_one_who_walks_up_to_it)
{
    play(scene_visit, 1, 4, host_has_not_moved);
}

static void scene_behind_a_wall(yard* place)
{
    yard_box(place, -6, -0.1F, 6, 0.1F);
    yard_add_at(place, 0, 0.55F);
    yard_send(place, yard_add_at(place, -5, -3), cairn_vec2_make(0, -0.55F), 0);
}

TEST(an_agent_does_not_dodge_one_behind_a_wall)
{
    play(scene_behind_a_wall, 1, 4, host_has_not_moved);
}

static void scene_overtaking(yard* place)
{
    yard_send(place, yard_add(place, cairn_vec2_make(-10, 0), YARD_RADIUS, 1), cairn_vec2_make(0, 0),
              YARD_THRESHOLD);
    walker* runner = yard_add(place, cairn_vec2_make(-13, 0), YARD_RADIUS, 5);
    yard_send(place, runner, cairn_vec2_make(12, 0), YARD_THRESHOLD);
    yard_run(place, 7);
    assert_int_equal(runner->agent.status, CAIRN_AGENT_ARRIVED);
}

TEST(a_runner_overtakes_a_walker)
{
    play(scene_overtaking, 1, 5, all_arrive);
}

TEST(a_pack_rings_its_quarry_and_stands_still_though_ordered_in_every_frame)
{
    for (uint32_t mover = 0; mover < YARD_MOVER_COUNT; mover++) {
        yard* place = yard_create((yard_mover)mover, 0, SCENE_HALF_SIDE);
        scene_gathering(place);
        const uint32_t pack_size = place->count;
        const cairn_vec2 spot =
            yard_free_spot(place, cairn_vec2_make(-2, -2), cairn_vec2_make(2, 2), YARD_RADIUS);
        yard_add_body(place, spot, YARD_RADIUS, cairn_vec2_make(0, 0));
        float walked = 0;
        for (uint32_t frame = 0; frame < 720; frame++) {
            for (uint32_t i = 0; i < pack_size; i++) {
                yard_send(place, &place->walkers[i], spot, 1);
            }
            yard_step(place);
            walked = frame <= 660 ? yard_walked(place) : walked;
        }
        assert_true(yard_count(place, CAIRN_AGENT_ARRIVED) >= 4);
        assert_true(yard_walked(place) == walked);
        yard_destroy(place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_pass_in_a_door_for_one),
        cmocka_unit_test(one_backs_out_of_a_corridor_for_one),
        cmocka_unit_test(a_whole_file_backs_out_of_a_corridor),
        cmocka_unit_test(one_with_the_right_of_way_lets_another_out_of_a_dead_end),
        cmocka_unit_test(twenty_pass_twenty_in_one_door),
        cmocka_unit_test(agents_of_three_sizes_and_many_speeds_share_a_door),
        cmocka_unit_test(idle_agents_step_out_of_a_door_and_a_corridor),
        cmocka_unit_test(a_circle_swaps_sides),
        cmocka_unit_test(many_sent_to_one_spot_settle_round_it),
        cmocka_unit_test(a_row_of_bodies_is_passed_at_its_open_end),
        cmocka_unit_test(a_crowd_keeps_out_of_obstacles_that_would_not_stop_it),
        cmocka_unit_test(a_throng_crosses_small_rooms),
        cmocka_unit_test(a_queue_stands_still_while_a_body_plugs_its_door),
        cmocka_unit_test(an_idle_agent_that_is_cornered_is_gone_round),
        cmocka_unit_test(the_first_to_arrive_make_room_within_a_wide_threshold),
        cmocka_unit_test(agents_put_on_one_spot_come_apart),
        cmocka_unit_test(a_moving_body_is_dodged_by_those_who_walk_and_those_who_stand),
        cmocka_unit_test(an_agent_does_not_dodge_one_who_walks_up_to_it),
        cmocka_unit_test(an_agent_does_not_dodge_one_behind_a_wall),
        cmocka_unit_test(a_runner_overtakes_a_walker),
        cmocka_unit_test(a_pack_rings_its_quarry_and_stands_still_though_ordered_in_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
