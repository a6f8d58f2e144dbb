// Journeys that bodies block. Every test runs with both movers.
#include "crowd_scenes.h"
#include "support/test.h"

/// Metres.
#define TOLERANCE 0.002F
#define CRATE_RADIUS 0.5F

static const cairn_vec2 still = {0, 0};

static yard* open_yard(uint32_t run)
{
    yard* place = yard_create((yard_mover)(run % YARD_MOVER_COUNT), run, SCENE_HALF_SIDE);
    place->is_mesh_final = true;
    return place;
}

static void send_pack(yard* place, uint32_t count, cairn_vec2 goal)
{
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 spot =
            yard_free_spot(place, cairn_vec2_make(-7, -1), cairn_vec2_make(-4, 1), YARD_RADIUS);
        yard_send(place, yard_add_at(place, spot.x, spot.y), goal, 1.5F);
    }
}

TEST(a_pack_goes_round_the_far_side_of_what_a_crate_stands_against)
{
    for (uint32_t run = 0; run < 16; run++) {
        yard* place = open_yard(run);
        const float gap = cairn_random_between(&place->random, 0, 0.6F);
        yard_box(place, -1, -3.5F, 1, -CRATE_RADIUS - gap);
        yard_box(place, -0.5F, CRATE_RADIUS + gap, 0.5F, 4);
        yard_add_body(place, still, CRATE_RADIUS, still);
        send_pack(place, 3, cairn_vec2_make(6, 0));
        assert_true(yard_finish(place, 14) <= 14);
        assert_int_equal(yard_count(place, CAIRN_AGENT_ARRIVED), 3);
        assert_true(place->worst_overlap <= TOLERANCE && place->worst_intrusion <= TOLERANCE);
        yard_destroy(place);
    }
}

TEST(the_one_free_door_of_three_is_found)
{
    for (uint32_t run = 0; run < 8; run++) {
        yard* place = open_yard(run);
        yard_box(place, -0.2F, -40, 0.2F, -2.6F);
        yard_box(place, -0.2F, -1.4F, 0.2F, -0.6F);
        yard_box(place, -0.2F, 0.6F, 0.2F, 8);
        yard_box(place, -0.2F, 9.2F, 0.2F, 40);
        yard_add_body(place, still, CRATE_RADIUS, still);
        yard_add_body(place, cairn_vec2_make(0, -2), CRATE_RADIUS, still);
        send_pack(place, 1, cairn_vec2_make(6, 0));
        assert_true(yard_finish(place, 12) <= 12);
        assert_int_equal(yard_count(place, CAIRN_AGENT_ARRIVED), 1);
        yard_destroy(place);
    }
}

TEST(a_queue_gives_up_at_a_door_that_stays_plugged_and_gets_through_once_it_is_not)
{
    for (uint32_t run = 0; run < 4; run++) {
        yard* place = open_yard(run);
        scene_plugged_door(place);
        yard_run(place, 20);
        assert_true(yard_count(place, CAIRN_AGENT_GAVE_UP) > 0);
        assert_true(yard_finish(place, 50) <= 50);
        assert_int_equal(yard_count(place, CAIRN_AGENT_GAVE_UP), place->count - 1);
        yard_shove(place, &place->walkers[0], cairn_vec2_make(12, 12));
        walker* who = &place->walkers[1];
        assert_int_equal(who->agent.path_status, CAIRN_PATH_COMPLETE);
        yard_send(place, who, who->agent.goal, YARD_THRESHOLD);
        assert_true(yard_finish(place, 12) <= 12);
        assert_int_equal(who->agent.status, CAIRN_AGENT_ARRIVED);
        yard_destroy(place);
    }
}

// Nothing that it can see is to blame.
TEST(one_on_a_treadmill_gives_up_after_a_minute)
{
    for (uint32_t run = 0; run < YARD_MOVER_COUNT; run++) {
        yard* place = open_yard(run);
        walker* who = yard_add_at(place, -8, 0);
        yard_send(place, who, cairn_vec2_make(8, 0), YARD_THRESHOLD);
        uint32_t frames = 0;
        for (; frames < 100 * 60 && cairn_nav_agent_is_busy(&who->agent); frames++) {
            yard_shove(place, who, cairn_vec2_make(-8, 0));
            yard_step(place);
        }
        assert_in_range(frames, 60 * 60 - 5, 60 * 60 + 5);
        assert_int_equal(who->agent.status, CAIRN_AGENT_GAVE_UP);
        yard_destroy(place);
    }
}

TEST(a_long_chase_and_a_long_way_round_are_not_given_up)
{
    yard* place = open_yard(0);
    walker* chaser = yard_add(place, cairn_vec2_make(12, 0), YARD_RADIUS, 1);
    for (uint32_t frame = 0; frame < 70 * 60; frame++) {
        const cairn_vec2 hare = cairn_vec2_from_angle(0.3F + (float)frame * YARD_SECONDS / 8);
        yard_send(place, chaser, cairn_vec2_scale(hare, 12), YARD_THRESHOLD);
        yard_step(place);
        assert_int_equal(chaser->agent.status, CAIRN_AGENT_GOING);
    }
    yard_destroy(place);

    place = open_yard(0);
    walker* snail = yard_add(place, cairn_vec2_make(-1, 0), YARD_RADIUS, 0.3F);
    yard_send(place, snail, cairn_vec2_make(1, 0), YARD_THRESHOLD);
    yard_run(place, 0.5F);
    yard_box(place, -0.1F, -12, 0.1F, 12);
    assert_true(yard_finish(place, 100) > 70);
    assert_int_equal(snail->agent.status, CAIRN_AGENT_ARRIVED);
    yard_destroy(place);
}

TEST(every_journey_among_strewn_crates_ends_and_nearly_all_arrive)
{
    uint32_t sent = 0;
    uint32_t arrived = 0;
    for (uint32_t run = 0; run < 40; run++) {
        yard* place = open_yard(run);
        const cairn_vec2 low = {-7, -7};
        const cairn_vec2 high = {7, 7};
        for (uint32_t i = 0; i < 10; i++) {
            const cairn_vec2 at = yard_free_spot(place, low, high, 1.5F);
            yard_box(place, at.x - 1, at.y - 0.5F, at.x + 1, at.y + 0.5F);
        }
        for (uint32_t i = 0; i < 14; i++) {
            yard_add_body(place, yard_free_spot(place, low, high, CRATE_RADIUS), CRATE_RADIUS, still);
        }
        for (uint32_t i = 0; i < 6; i++, sent++) {
            walker* who = yard_add(place, yard_free_spot(place, low, high, YARD_RADIUS), YARD_RADIUS, 2.5F);
            yard_send(place, who, yard_free_spot(place, low, high, YARD_RADIUS), 2 * YARD_THRESHOLD);
        }
        assert_true(yard_finish(place, 90) <= 90);
        assert_true(place->worst_overlap <= TOLERANCE && place->worst_intrusion <= TOLERANCE);
        arrived += yard_count(place, CAIRN_AGENT_ARRIVED);
        yard_destroy(place);
    }
    assert_true(arrived >= sent * 94 / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_goes_round_the_far_side_of_what_a_crate_stands_against),
        cmocka_unit_test(the_one_free_door_of_three_is_found),
        cmocka_unit_test(a_queue_gives_up_at_a_door_that_stays_plugged_and_gets_through_once_it_is_not),
        cmocka_unit_test(one_on_a_treadmill_gives_up_after_a_minute),
        cmocka_unit_test(a_long_chase_and_a_long_way_round_are_not_given_up),
        cmocka_unit_test(every_journey_among_strewn_crates_ends_and_nearly_all_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
