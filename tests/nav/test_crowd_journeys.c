// An agent and its path: following, arriving, giving up, waiting, and planning again.
#include "crowd_scenes.h"
#include "support/test.h"

static const cairn_vec2 east = {10, 0};

static void place_tiles(cairn_navmesh* mesh, int32_t first_column, int32_t last_column)
{
    for (int32_t x = first_column; x <= last_column; x++) {
        for (int32_t y = -1; y <= 0; y++) {
            assert_int_equal(cairn_navmesh_place_tile(mesh, (cairn_nav_cell){x, y}, NULL, 0),
                             CAIRN_NAV_NO_ERROR);
        }
    }
}

static walker* send_east(yard* place)
{
    walker* who = yard_add_at(place, -10, 0);
    yard_send(place, who, east, YARD_THRESHOLD);
    return who;
}

static void assert_arrives(yard* place, const walker* who, float most_seconds)
{
    assert_true(yard_finish(place, most_seconds) <= most_seconds);
    assert_int_equal(who->agent.status, CAIRN_AGENT_ARRIVED);
    assert_true(cairn_vec2_distance(who->position, who->agent.goal) <=
                cairn_max(who->agent.threshold, 0.01F));
}

static void assert_gives_up(yard* place, const walker* who, cairn_path_status cause)
{
    assert_true(yard_finish(place, 20) <= 20);
    assert_int_equal(who->agent.status, CAIRN_AGENT_GAVE_UP);
    assert_int_equal(who->agent.path_status, cause);
}

static uint32_t count_plans(yard* place, const walker* who, uint32_t frames, void (*stir)(yard*, uint32_t))
{
    uint32_t plans = 0;
    for (uint32_t frame = 0; frame < frames; frame++) {
        const int64_t planned_in = who->agent.way.planned_in;
        stir(place, frame);
        yard_step(place);
        plans += who->agent.way.planned_in != planned_in ? 1 : 0;
    }
    return plans;
}

TEST(it_slows_to_a_stop_on_the_goal_without_overshooting)
{
    for (yard_mover mover = 0; mover < YARD_MOVER_COUNT; mover++) {
        yard* place = yard_create(mover, 0, SCENE_HALF_SIDE);
        walker* who = yard_add_at(place, -10, 0);
        yard_send(place, who, east, 0);
        for (uint32_t frame = 0; frame < 450; frame++) {
            yard_step(place);
            assert_true(who->position.x <= east.x && who->velocity.x >= 0);
        }
        assert_arrives(place, who, YARD_SECONDS);
        assert_true(cairn_vec2_is_zero(who->velocity));
        yard_destroy(place);
    }
}

static void put_slalom(yard* place)
{
    for (int32_t i = -4; i <= 4; i++) {
        const float x = (float)i * 2.5F;
        yard_box(place, x - 0.1F, i % 2 == 0 ? -20 : -1, x + 0.1F, i % 2 == 0 ? 1 : 20);
    }
}

TEST(it_plans_on_through_more_corners_than_it_holds_and_never_stops)
{
    for (yard_mover mover = 0; mover < YARD_MOVER_COUNT; mover++) {
        yard* place = yard_create(mover, 0, SCENE_HALF_SIDE);
        place->has_soft_walls = true;
        put_slalom(place);
        walker* who = yard_add_at(place, -13, 0);
        const cairn_path_request request = {.start = who->position, .goal = {13, 0}};
        cairn_path path;
        assert_int_equal(cairn_nav_find_path(place->query, who->mesh, &request, &path), CAIRN_OK);
        assert_true(path.point_count > 2 * CAIRN_NAV_AGENT_CORNERS);
        yard_send(place, who, request.goal, YARD_THRESHOLD);
        yard_run(place, 0.5F);
        cairn_vec2 corners[CAIRN_NAV_AGENT_CORNERS];
        assert_int_equal(cairn_nav_agent_corners(&who->agent, corners), CAIRN_NAV_AGENT_CORNERS);
        while (who->position.x < 12) {
            yard_step(place);
            assert_true(cairn_vec2_length(who->velocity) > YARD_SPEED / 2);
        }
        assert_arrives(place, who, 2);
        assert_true(who->walked < 1.15F * (float)path.length);
        assert_true(place->worst_intrusion == 0);
        yard_destroy(place);
    }
}

TEST(lone_agents_cross_random_groves_by_nearly_the_shortest_way)
{
    for (uint32_t run = 0; run < 8; run++) {
        yard* place = yard_create((yard_mover)(run % YARD_MOVER_COUNT), run, SCENE_HALF_SIDE);
        place->has_soft_walls = true;
        const cairn_vec2 low = {-14, -14};
        const cairn_vec2 high = {14, 14};
        for (uint32_t i = 0; i < 110; i++) {
            const float radius = cairn_random_between(&place->random, 0.1F, 0.8F);
            yard_pillar(place, yard_free_spot(place, low, high, 0), radius);
        }
        walker* who = yard_add(place, cairn_vec2_make(-15.5F, 0), YARD_RADIUS, 5.5F);
        for (uint32_t trip = 0; trip < 12; trip++) {
            const cairn_path_request request = {
                .start = who->position, .goal = yard_free_spot(place, low, high, YARD_RADIUS), .snap = 0.1F};
            cairn_path path;
            assert_int_equal(cairn_nav_find_path(place->query, who->mesh, &request, &path), CAIRN_OK);
            if (path.status == CAIRN_PATH_COMPLETE) {
                who->walked = 0;
                yard_send(place, who, request.goal, YARD_THRESHOLD);
                assert_arrives(place, who, 1.5F * (float)path.length / who->speed + 2);
                assert_true(who->walked < 1.15F * (float)path.length + 1);
            }
        }
        assert_true(place->worst_intrusion == 0);
        yard_destroy(place);
    }
}

TEST(it_threads_a_gap_barely_wider_than_itself)
{
    for (yard_mover mover = 0; mover < YARD_MOVER_COUNT; mover++) {
        yard* place = yard_create(mover, 0, SCENE_HALF_SIDE);
        yard_door(place, 2 * YARD_RADIUS + 0.02F, 1);
        walker* who = yard_add_at(place, -3, 5);
        yard_send(place, who, cairn_vec2_make(3, 5), YARD_THRESHOLD);
        assert_arrives(place, who, 6);
        yard_destroy(place);
    }
}

TEST(it_finds_its_way_again_after_being_thrown_behind_a_wall_or_into_one)
{
    const cairn_vec2 landings[] = {{1, 3}, {0, 1.2F}, {0, 1.6F}};
    for (uint32_t run = 0; run < YARD_MOVER_COUNT * CAIRN_COUNT_OF(landings); run++) {
        yard* place = yard_create((yard_mover)(run % YARD_MOVER_COUNT), 0, SCENE_HALF_SIDE);
        place->has_soft_walls = true;
        yard_box(place, -3, 1.5F, 3, 2);
        yard_box(place, 2.5F, 1.5F, 3, 6);
        walker* who = send_east(place);
        yard_run(place, 1);
        yard_shove(place, who, landings[run / YARD_MOVER_COUNT]);
        yard_run(place, 0.4F);
        assert_true(cairn_navmesh_contains(who->mesh, who->position));
        assert_arrives(place, who, 5);
        yard_destroy(place);
    }
}

TEST(it_cuts_to_a_later_corner_that_a_push_brings_into_view)
{
    yard* place = yard_create(YARD_GAME, 0, SCENE_HALF_SIDE);
    yard_box(place, -2, -3, -1, 1);
    walker* who = send_east(place);
    yard_run(place, 0.5F);
    const int64_t planned_in = who->agent.way.planned_in;
    assert_true(who->agent.way.count > 1);
    yard_shove(place, who, cairn_vec2_make(-8, 8));
    yard_step(place);
    assert_int_equal(who->agent.way.count, 1);
    assert_int_equal(who->agent.way.planned_in, planned_in);
    yard_destroy(place);
}

static void move_quarry(yard* place, uint32_t frame)
{
    yard_send(place, &place->walkers[0], cairn_vec2_make(10, (float)frame * 0.02F), 1);
}

TEST(a_chase_seldom_plans)
{
    for (uint32_t walls = 0; walls <= 1; walls++) {
        yard* place = yard_create(YARD_GAME, 0, SCENE_HALF_SIDE);
        if (walls > 0) {
            yard_door(place, 2, 0.4F);
        }
        walker* who = yard_add_at(place, -10, -6);
        assert_in_range(count_plans(place, who, 460, move_quarry), 1, 1 + 3 * walls);
        assert_true(cairn_vec2_distance(who->position, who->agent.goal) < 1.2F);
        yard_destroy(place);
    }
}

TEST(it_goes_round_what_is_put_in_its_way)
{
    for (yard_mover mover = 0; mover < YARD_MOVER_COUNT; mover++) {
        yard* place = yard_create(mover, 0, SCENE_HALF_SIDE);
        place->has_soft_walls = true;
        const walker* who = send_east(place);
        yard_run(place, 1);
        yard_box(place, 2, -5, 3, 4);
        yard_run(place, 0.5F);
        assert_true(who->velocity.y > 1);
        assert_arrives(place, who, 6);
        assert_true(place->worst_intrusion == 0);
        yard_destroy(place);
    }
}

TEST(it_takes_a_shortcut_that_opens)
{
    yard* place = yard_create(YARD_CROWD, 0, SCENE_HALF_SIDE);
    const uint32_t wall = yard_box(place, 0, -14, 1, 14);
    const walker* who = send_east(place);
    yard_run(place, 0.5F);
    yard_take_away(place, wall);
    assert_arrives(place, who, 6);
    assert_true(who->walked < 21);
    yard_destroy(place);
}

static void stream_far_tiles(yard* place, uint32_t frame)
{
    if (frame % 10 == 0) {
        place_tiles(place->meshes[0], 1 + (int32_t)frame / 10, 1 + (int32_t)frame / 10);
    }
}

TEST(far_tiles_that_stream_in_cost_no_plan)
{
    for (uint32_t is_sealed = 0; is_sealed <= 1; is_sealed++) {
        yard* place = yard_create(YARD_GAME, 0, SCENE_HALF_SIDE);
        if (is_sealed) {
            yard_room(place, east, 1);
        }
        place_tiles(send_east(place)->mesh, 1, 1);
        assert_int_equal(count_plans(place, &place->walkers[0], 200, stream_far_tiles), 1);
        yard_destroy(place);
    }
}

TEST(a_goal_in_a_sealed_room_is_never_arrived_at_however_near)
{
    for (yard_mover mover = 0; mover < YARD_MOVER_COUNT; mover++) {
        yard* place = yard_create(mover, 0, SCENE_HALF_SIDE);
        yard_room(place, east, 0.6F);
        walker* who = yard_add_at(place, -10, 0);
        yard_send(place, who, east, 3);
        assert_gives_up(place, who, CAIRN_PATH_UNREACHABLE);
        assert_true(cairn_vec2_distance(who->position, east) < 1.3F);
        yard_destroy(place);
    }
}

TEST(a_partial_path_is_mended_when_a_far_wall_falls)
{
    yard* place = yard_create(YARD_GAME, 0, 47);
    const uint32_t far_part = yard_box(place, 0, 40, 1, 60);
    yard_box(place, 0, -60, 1, 41);
    walker* who = send_east(place);
    yard_run(place, 0.5F);
    assert_int_equal(who->agent.path_status, CAIRN_PATH_UNREACHABLE);
    yard_take_away(place, far_part);
    yard_step(place);
    assert_int_equal(who->agent.path_status, CAIRN_PATH_COMPLETE);
    assert_arrives(place, who, 30);
    yard_destroy(place);
}

TEST(a_goal_in_an_obstacle_is_arrived_at_only_if_the_threshold_reaches_out_of_it)
{
    yard* place = yard_create(YARD_CROWD, 0, SCENE_HALF_SIDE);
    yard_pillar(place, east, 1);
    walker* who = send_east(place);
    assert_gives_up(place, who, CAIRN_PATH_OFF_MESH);
    yard_shove(place, who, cairn_vec2_make(0, 0));
    yard_send(place, who, east, 1.6F);
    assert_arrives(place, who, 6);
    const cairn_vec2 nowhere[] = {{NAN, 0}, {0, -INFINITY}, {1e30F, 0}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(nowhere); i++) {
        yard_send(place, who, nowhere[i], 1);
        yard_step(place);
        assert_gives_up(place, who, CAIRN_PATH_OFF_MESH);
    }
    yard_destroy(place);
}

TEST(with_no_mesh_under_it_it_waits_and_then_sets_off_by_itself)
{
    for (yard_mover mover = 0; mover < YARD_MOVER_COUNT; mover++) {
        yard* place = yard_create(mover, 0, 0);
        const walker* who = send_east(place);
        yard_run(place, 30);
        assert_int_equal(who->agent.status, CAIRN_AGENT_WAITING_FOR_MESH);
        assert_true(who->walked == 0);
        place_tiles(who->mesh, -1, 0);
        yard_step(place);
        assert_true(who->walked > 0);
        assert_arrives(place, who, 7);
        yard_destroy(place);
    }
}

TEST(a_party_walks_toward_a_goal_beyond_the_tiles_and_waits_at_each_frontier)
{
    for (yard_mover mover = 0; mover < YARD_MOVER_COUNT; mover++) {
        yard* place = yard_create(mover, 0, SCENE_HALF_SIDE);
        for (uint32_t i = 0; i < 5; i++) {
            yard_send(place, yard_add_at(place, 5, (float)i), cairn_vec2_make(40, 3), 2);
        }
        for (int32_t column = 1; column <= 2; column++) {
            yard_run(place, 9);
            const float walked = yard_walked(place);
            yard_run(place, 1);
            assert_true(yard_walked(place) == walked);
            assert_int_equal(yard_count(place, CAIRN_AGENT_WAITING_FOR_MESH), place->count);
            assert_true(place->walkers[0].position.x > (float)column * 16 - 5);
            place_tiles(place->meshes[0], column, column);
        }
        assert_true(yard_finish(place, 8) <= 8);
        assert_int_equal(yard_count(place, CAIRN_AGENT_ARRIVED), place->count);
        yard_destroy(place);
    }
}

TEST(it_waits_at_a_gap_in_the_tiles_unless_no_more_will_come)
{
    for (uint32_t run = 0; run < 4; run++) {
        yard* place = yard_create(YARD_GAME, 0, SCENE_HALF_SIDE);
        place->is_mesh_final = run % 2 != 0;
        const bool is_goal_placed = run / 2 != 0;
        walker* who = yard_add_at(place, 10, 1);
        if (is_goal_placed) {
            place_tiles(who->mesh, 2, 2);
        }
        yard_send(place, who, cairn_vec2_make(40, 1), 1);
        yard_run(place, 5);
        assert_int_equal(who->agent.status,
                         place->is_mesh_final ? CAIRN_AGENT_GAVE_UP : CAIRN_AGENT_WAITING_FOR_MESH);
        assert_int_equal(who->agent.path_status,
                         is_goal_placed ? CAIRN_PATH_UNREACHABLE : CAIRN_PATH_NOT_READY);
        yard_destroy(place);
    }
}

static bool is_unlocked(void* context, uint64_t gate, float* extra_cost)
{
    *extra_cost = (float)gate;
    return *(const bool*)context;
}

TEST(a_gate_that_is_locked_or_unlocked_on_the_way_is_noticed_on_reaching_it)
{
    for (uint32_t run = 0; run < 2 * YARD_MOVER_COUNT; run++) {
        yard* place = yard_create((yard_mover)(run % YARD_MOVER_COUNT), 0, SCENE_HALF_SIDE);
        bool is_open = run / YARD_MOVER_COUNT != 0;
        place->filter = (cairn_nav_filter){.may_pass = is_unlocked, .context = &is_open};
        yard_door(place, 2, 0.4F);
        yard_put(place,
                 (cairn_nav_shape){.form = CAIRN_NAV_BOX, .role = CAIRN_NAV_GATE, .half_size = {0.2F, 1}});
        const walker* who = send_east(place);
        yard_run(place, 1);
        is_open = !is_open;
        if (is_open) {
            assert_arrives(place, who, 7);
        } else {
            assert_gives_up(place, who, CAIRN_PATH_UNREACHABLE);
            assert_true(who->position.x < 0);
        }
        yard_destroy(place);
    }
}

TEST(it_keeps_to_a_path_round_costly_ground)
{
    yard* place = yard_create(YARD_CROWD, 0, SCENE_HALF_SIDE);
    const float costs[] = {1, 10};
    place->filter = (cairn_nav_filter){.area_costs = costs, .area_count = CAIRN_COUNT_OF(costs)};
    yard_put(place, (cairn_nav_shape){
                        .form = CAIRN_NAV_BOX, .role = CAIRN_NAV_AREA, .area = 1, .half_size = {3, 3}});
    const walker* who = send_east(place);
    for (uint32_t frame = 0; frame < 420; frame++) {
        yard_step(place);
        assert_true(cairn_max(fabsf(who->position.x), fabsf(who->position.y)) > 2.8F);
    }
    assert_arrives(place, who, 1);
    yard_destroy(place);
}

TEST(two_pass_in_a_door_a_hundred_kilometres_out)
{
    for (yard_mover mover = 0; mover < YARD_MOVER_COUNT; mover++) {
        const cairn_vec2 door = {100000, -100000};
        yard* place = yard_create(mover, 0, 0);
        place->low = cairn_vec2_make(door.x - 10, door.y - 10);
        place->high = cairn_vec2_make(door.x + 10, door.y + 10);
        yard_box(place, door.x - 0.25F, door.y - 40, door.x + 0.25F, door.y - 0.625F);
        yard_box(place, door.x - 0.25F, door.y + 0.625F, door.x + 0.25F, door.y + 40);
        for (int32_t side = -1; side <= 1; side += 2) {
            walker* who = yard_add_at(place, door.x + (float)side * 4, door.y + 2);
            yard_send(place, who, cairn_vec2_make(door.x - (float)side * 5, door.y + 3), 0);
        }
        assert_true(yard_finish(place, 10) <= 10);
        assert_int_equal(yard_count(place, CAIRN_AGENT_ARRIVED), 2);
        assert_true(place->worst_intrusion == 0);
        yard_destroy(place);
    }
}

// The budget.

// Each asks again as soon as it is served, and those who are steered first would take everything.
TEST(nobody_starves_on_a_budget_smaller_than_one_search)
{
    yard* place = yard_create(YARD_GAME, 0, SCENE_HALF_SIDE);
    place->work_per_step = 4;
    put_slalom(place);
    enum {
        COUNT = 8
    };
    uint32_t plans[COUNT] = {0};
    for (uint32_t i = 0; i < COUNT; i++) {
        yard_send(place, yard_add(place, cairn_vec2_make(-14, (float)i), YARD_RADIUS, 0),
                  cairn_vec2_make(13, 0), 1);
    }
    yard_step(place);
    assert_int_equal(place->walkers[0].agent.path_status, CAIRN_PATH_COMPLETE);
    assert_true(place->budget.work < 0);
    assert_int_equal(yard_count(place, CAIRN_AGENT_WAITING_FOR_BUDGET), COUNT - 1);
    for (uint32_t frame = 0; frame < 10000 && plans[0] < 5; frame++) {
        yard_step(place);
        for (uint32_t i = 0; i < COUNT; i++) {
            plans[i] += place->walkers[i].agent.way.planned_in == place->budget.frame ? 1 : 0;
            cairn_nav_agent_replan(&place->walkers[i].agent);
        }
    }
    for (uint32_t i = 0; i < COUNT; i++) {
        assert_in_range(plans[i], 2, 6);
    }
    yard_destroy(place);
}

TEST(the_budget_holds_on_average_and_one_who_leaves_the_queue_blocks_nobody)
{
    yard* place = yard_create(YARD_GAME, 0, SCENE_HALF_SIDE);
    put_slalom(place);
    walker* first = yard_add_at(place, -14, 0);
    walker* leaver = yard_add_at(place, -14, 2);
    walker* last = yard_add_at(place, -14, 4);
    place->work_per_step = 10;
    yard_send(place, first, cairn_vec2_make(13, 0), 1);
    yard_send(place, leaver, cairn_vec2_make(13, 0), 1);
    yard_step(place);
    const int64_t frames_owed = -place->budget.work / place->work_per_step;
    assert_true(frames_owed > 2);
    leaver->mesh = NULL;
    yard_send(place, last, cairn_vec2_make(13, 0), 1);
    int64_t frames = 0;
    for (; last->agent.status != CAIRN_AGENT_GOING && frames < 10000; frames++) {
        yard_step(place);
    }
    assert_in_range(frames, frames_owed, frames_owed + 2);
    yard_destroy(place);
}

TEST(a_member_plans_again_only_when_told_and_a_halted_agent_is_idle)
{
    yard* place = yard_create(YARD_CROWD, 0, SCENE_HALF_SIDE);
    yard_pillar(place, cairn_vec2_make(0, 0), 2);
    const walker* who = send_east(place);
    yard_run(place, 0.5F);
    const cairn_nav_agent* agent = cairn_crowd_agent(place->crowd, who->member);
    const int64_t planned_in = agent->way.planned_in;
    yard_run(place, 0.2F);
    assert_int_equal(agent->way.planned_in, planned_in);
    cairn_crowd_replan(place->crowd, who->member);
    yard_run(place, 0.2F);
    assert_true(agent->way.planned_in > planned_in);

    cairn_nav_agent copy = *agent;
    assert_true(cairn_nav_agent_is_busy(&copy));
    cairn_nav_agent_halt(&copy);
    assert_int_equal(copy.status, CAIRN_AGENT_IDLE);
    yard_destroy(place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_slows_to_a_stop_on_the_goal_without_overshooting),
        cmocka_unit_test(it_plans_on_through_more_corners_than_it_holds_and_never_stops),
        cmocka_unit_test(lone_agents_cross_random_groves_by_nearly_the_shortest_way),
        cmocka_unit_test(it_threads_a_gap_barely_wider_than_itself),
        cmocka_unit_test(it_finds_its_way_again_after_being_thrown_behind_a_wall_or_into_one),
        cmocka_unit_test(it_cuts_to_a_later_corner_that_a_push_brings_into_view),
        cmocka_unit_test(a_chase_seldom_plans),
        cmocka_unit_test(it_goes_round_what_is_put_in_its_way),
        cmocka_unit_test(it_takes_a_shortcut_that_opens),
        cmocka_unit_test(far_tiles_that_stream_in_cost_no_plan),
        cmocka_unit_test(a_goal_in_a_sealed_room_is_never_arrived_at_however_near),
        cmocka_unit_test(a_partial_path_is_mended_when_a_far_wall_falls),
        cmocka_unit_test(a_goal_in_an_obstacle_is_arrived_at_only_if_the_threshold_reaches_out_of_it),
        cmocka_unit_test(with_no_mesh_under_it_it_waits_and_then_sets_off_by_itself),
        cmocka_unit_test(a_party_walks_toward_a_goal_beyond_the_tiles_and_waits_at_each_frontier),
        cmocka_unit_test(it_waits_at_a_gap_in_the_tiles_unless_no_more_will_come),
        cmocka_unit_test(a_gate_that_is_locked_or_unlocked_on_the_way_is_noticed_on_reaching_it),
        cmocka_unit_test(it_keeps_to_a_path_round_costly_ground),
        cmocka_unit_test(two_pass_in_a_door_a_hundred_kilometres_out),
        cmocka_unit_test(nobody_starves_on_a_budget_smaller_than_one_search),
        cmocka_unit_test(the_budget_holds_on_average_and_one_who_leaves_the_queue_blocks_nobody),
        cmocka_unit_test(a_member_plans_again_only_when_told_and_a_halted_agent_is_idle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
