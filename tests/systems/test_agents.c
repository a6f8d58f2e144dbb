// The agent system, with the standard movement and colliders.
#include "arena.h"
#include "systems/navigation/ground.h"

#include <cairn/nav/mesh.h>

static const char presets[] =
    "presets:\n"
    "  wolf: {systems: {place: , collider: {radius: 0.4}, movement: {speed: 4}, animation: , agent: }}\n"
    "  rat: {extends: wolf, systems: {collider: {radius: 0.15}}}\n"
    "  stroller: {extends: wolf, systems: {wander: {rest: 0}}}\n"
    "  hare: {extends: wolf, systems: {agent: {holds_ground: false}}}\n"
    "  hero: {extends: wolf, systems: {player_controls: }}\n"
    "  cask: {systems: {place: , collider: {radius: 0.5}}}\n"
    "  trunk: {systems: {place: , obstacle: {radius: 0.5}}}\n"
    "  bookcase: {systems: {place: , obstacle: {shape: box, size: [0.5, 3]}}}\n"
    "  long_wall: {systems: {place: , obstacle: {shape: box, size: [0.5, 150]}}}\n";

typedef struct outcome {
    int arrivals;
    int refusals;
    cairn_path_status status;
    int frame;       // Of the last of those.
    cairn_vec2 goal; // Of the last refusal.
} outcome;

static void go_to(const arena* ring, cairn_entity entity, float x, float y)
{
    CAIRN_SEND(ring->host, entity, cairn_go_to_event, .position = {x, y});
}

static void assert_clear_of_obstacles(const arena* ring, cairn_entity entity)
{
    cairn_motion_query motion = {0};
    CAIRN_ASK(ring->host, entity, cairn_motion_query, &motion);
    cairn_hit hit;
    assert_int_equal(cairn_space_nearest(cairn_resource(ring->host, &cairn_space_resource),
                                         position_of(ring, entity), motion.radius - 0.005F,
                                         (cairn_filter){.layers = 1U << CAIRN_LAYER_OBSTACLES}, &hit, 1),
                     0);
}

// Plays frames, in none of which the entity may be in an obstacle.
static outcome watch(const arena* ring, cairn_entity entity, int frames)
{
    outcome seen = {0};
    for (int frame = 1; frame <= frames; frame++) {
        arena_play(ring, (cairn_input){0}, 1);
        assert_clear_of_obstacles(ring, entity);
        for (cairn_event_cursor at = {0};
             cairn_world_next_event(ring->world, CAIRN_EVENT_DEF(cairn_arrive_event), &at);) {
            seen.arrivals += cairn_entity_equals(at.target, entity);
            seen.frame = cairn_entity_equals(at.target, entity) ? frame : seen.frame;
        }
        for (cairn_event_cursor at = {0};
             cairn_world_next_event(ring->world, CAIRN_EVENT_DEF(cairn_give_up_event), &at);) {
            if (cairn_entity_equals(at.target, entity)) {
                const cairn_give_up_event* refusal = at.fields;
                seen = (outcome){seen.arrivals, seen.refusals + 1, refusal->status, frame, refusal->position};
            }
        }
    }
    return seen;
}

static cairn_journey_query journey_of(const arena* ring, cairn_entity entity)
{
    cairn_journey_query journey = {0};
    CAIRN_ASK(ring->host, entity, cairn_journey_query, &journey);
    return journey;
}

// A wall along x = 0 from one end of the open ground to the other, with a gap of this width around y = `at`.
static void build_wall(const arena* ring, float at, float gap)
{
    arena_spawn(ring, "long_wall", 0, at - gap / 2 - 75);
    arena_spawn(ring, "long_wall", 0, at + gap / 2 + 75);
}

TEST(an_agent_walks_round_an_obstacle_by_move_events_and_arrives_once)
{
    arena ring = arena_create(presets);
    const cairn_entity wolf = arena_spawn(&ring, "wolf", -5, 0);
    arena_spawn(&ring, "bookcase", 0, 0);
    go_to(&ring, wolf, 5, 0);
    arena_play(&ring, (cairn_input){0}, 2);
    cairn_event_cursor move = {0};
    assert_true(cairn_world_next_event(ring.world, CAIRN_EVENT_DEF(cairn_move_event), &move));
    assert_true(cairn_entity_equals(move.target, wolf));

    const outcome seen = watch(&ring, wolf, 400);
    assert_true(seen.arrivals == 1 && seen.refusals == 0);
    assert_in_range(seen.frame, 150, 190); // About 10.6 m at 4 m/s.
    assert_true(cairn_vec2_distance(position_of(&ring, wolf), (cairn_vec2){5, 0}) <= 0.3F);
    assert_false(journey_of(&ring, wolf).is_going);

    go_to(&ring, wolf, 5, 0); // It is there already.
    assert_int_equal(watch(&ring, wolf, 10).arrivals, 1);
    arena_destroy(&ring);
}

TEST(a_goal_beyond_any_mesh_is_given_up_at_once_and_named_in_the_outcome)
{
    arena ring = arena_create(presets);
    const cairn_entity wolf = arena_spawn(&ring, "wolf", -5, 0);
    go_to(&ring, wolf, 1e30F, 2);
    const outcome seen = watch(&ring, wolf, 3);
    assert_int_equal(seen.refusals, 1);
    assert_int_equal(seen.status, CAIRN_PATH_OFF_MESH);
    assert_true(seen.goal.x == 1e30F && seen.goal.y == 2);
    arena_destroy(&ring);
}

TEST(a_goal_beyond_ground_that_will_not_grow_is_given_up_at_its_edge)
{
    arena ring = arena_create(presets);
    const cairn_entity wolf = arena_spawn(&ring, "wolf", 130, 0);
    go_to(&ring, wolf, 200, 0);
    const outcome seen = watch(&ring, wolf, 200);
    assert_true(seen.refusals == 1 && seen.status == CAIRN_PATH_NOT_READY);
    assert_true(position_of(&ring, wolf).x > 135);
    arena_destroy(&ring);
}

TEST(an_agent_at_rest_steps_aside_for_the_player_unless_it_holds_its_ground)
{
    for (int holds = 0; holds < 2; holds++) {
        arena ring = arena_create(presets);
        const cairn_entity idler = arena_spawn(&ring, holds ? "wolf" : "hare", 3, 0.1F);
        arena_spawn(&ring, "hero", 0, 0);
        arena_play(&ring, (cairn_input){.walk = {1, 0}}, 30);
        assert_int_equal(position_of(&ring, idler).y == 0.1F, holds);
        arena_destroy(&ring);
    }
}

TEST(an_agent_without_movement_goes_nowhere)
{
    arena ring = arena_create(presets);
    const cairn_entity wolf = arena_spawn(&ring, "wolf", -5, 0);
    cairn_mute(ring.host, wolf, cairn_name_of("movement"));
    go_to(&ring, wolf, 5, 0);
    assert_int_equal(watch(&ring, wolf, 200).arrivals, 0);
    assert_true(position_of(&ring, wolf).x == -5);
    cairn_unmute(ring.host, wolf, cairn_name_of("movement"));
    assert_int_equal(watch(&ring, wolf, 200).arrivals, 1);
    arena_destroy(&ring);
}

TEST(a_goal_in_a_sealed_place_is_given_up_and_a_smaller_agent_gets_through_the_crack)
{
    arena ring = arena_create(presets);
    build_wall(&ring, 2, 0.5F);
    const cairn_entity wolf = arena_spawn(&ring, "wolf", -5, -6);
    const cairn_entity rat = arena_spawn(&ring, "rat", -5, 6);
    go_to(&ring, wolf, 1, -6);
    const outcome seen = watch(&ring, wolf, 300);
    assert_true(seen.arrivals == 0 && seen.refusals == 1);
    assert_int_equal(seen.status, CAIRN_PATH_UNREACHABLE);
    go_to(&ring, rat, 5, 6);
    assert_int_equal(watch(&ring, rat, 400).arrivals, 1);
    arena_destroy(&ring);
}

TEST(a_goal_just_behind_a_wall_is_not_reached_however_wide_the_threshold)
{
    arena ring = arena_create(presets);
    build_wall(&ring, 0, 0);
    const cairn_entity wolf = arena_spawn(&ring, "wolf", -5, 0);
    CAIRN_SEND(ring.host, wolf, cairn_go_to_event, .position = {1, 0}, .threshold = 3);
    const outcome seen = watch(&ring, wolf, 300);
    assert_true(seen.arrivals == 0 && seen.refusals == 1);
    arena_destroy(&ring);
}

TEST(an_agent_sent_off_before_its_tile_has_a_mesh_waits_and_then_starts_by_itself)
{
    arena ring = arena_create(presets);
    cairn_ground* ground = cairn_resource(ring.host, &cairn_ground_resource);
    ground->is_listed = true;
    ground->may_grow = true;
    const cairn_entity wolf = cairn_spawn(ring.host, cairn_name_of("wolf"));
    CAIRN_BRIEF(ring.host, wolf, cairn_teleport_event, .position = {-16, -16});
    CAIRN_BRIEF(ring.host, wolf, cairn_go_to_event, .position = {0, -16});
    const outcome waiting = watch(&ring, wolf, 600);
    assert_true(waiting.arrivals + waiting.refusals == 0 && position_of(&ring, wolf).x == -16);
    assert_true(journey_of(&ring, wolf).is_waiting);

    CAIRN_APPEND(ring.host, &ground->tiles, (cairn_ground_tile){-1, -1});
    arena_play(&ring, (cairn_input){0}, 1);
    assert_true(position_of(&ring, wolf).x > -16);
    const outcome at_the_edge = watch(&ring, wolf, 600);
    assert_true(at_the_edge.arrivals + at_the_edge.refusals == 0);
    assert_true(position_of(&ring, wolf).x > -10 && position_of(&ring, wolf).x <= -7.9F);

    CAIRN_APPEND(ring.host, &ground->tiles, (cairn_ground_tile){0, -1});
    assert_int_equal(watch(&ring, wolf, 200).arrivals, 1);
    arena_destroy(&ring);
}

TEST(agents_go_only_as_far_as_the_ground_that_the_host_sets)
{
    arena ring = arena_create(presets);
    const cairn_entity wolf = arena_spawn(&ring, "wolf", 130, 0);
    go_to(&ring, wolf, 145, 0);
    assert_int_equal(watch(&ring, wolf, 400).refusals, 1);

    assert_true(cairn_world_set_ground(ring.world, cairn_vec2_make(120, -4), cairn_vec2_make(146, 4)));
    go_to(&ring, wolf, 145, 0);
    assert_int_equal(watch(&ring, wolf, 400).arrivals, 1);
    go_to(&ring, wolf, 145, 20);
    assert_int_equal(watch(&ring, wolf, 400).refusals, 1);
    arena_destroy(&ring);
}

TEST(an_agent_plans_again_when_a_bookcase_is_pushed_into_its_way_or_smashed)
{
    arena ring = arena_create(presets);
    arena_spawn(&ring, "long_wall", 0, -76);
    arena_spawn(&ring, "bookcase", 0, 2.5F);
    arena_spawn(&ring, "bookcase", 0, 5.5F);
    arena_spawn(&ring, "long_wall", 0, 84); // This leaves gaps from -1 to 1, and from 7 to 9.
    const cairn_entity plug = arena_spawn(&ring, "bookcase", 30, 0);
    const cairn_entity wolf = arena_spawn(&ring, "wolf", -10, 0);
    go_to(&ring, wolf, 4, 0);
    watch(&ring, wolf, 30);
    CAIRN_SEND(ring.host, plug, cairn_displace_event, .delta = {-30, 0});
    watch(&ring, wolf, 40);
    assert_true(position_of(&ring, wolf).y > 1);
    cairn_destroy(ring.host, plug);
    const outcome seen = watch(&ring, wolf, 400);
    assert_int_equal(seen.arrivals, 1);
    assert_in_range(seen.frame, 100, 190); // The far gap would take 250.
    arena_destroy(&ring);
}

TEST(moving_an_obstacle_rebuilds_only_the_tiles_that_it_touches)
{
    arena ring = arena_create(presets);
    const cairn_entity trunk = arena_spawn(&ring, "trunk", 2, 2);
    const uint64_t before = cairn_navmesh_counters(cairn_world_navmesh(ring.host, 0.4F)).tiles_built;
    assert_false(cairn_navmesh_contains(cairn_world_navmesh(ring.host, 0.4F), (cairn_vec2){2, 2}));
    CAIRN_SEND(ring.host, trunk, cairn_displace_event, .delta = {-4, 0});
    arena_play(&ring, (cairn_input){0}, 5);
    const cairn_navmesh* mesh = cairn_world_navmesh(ring.host, 0.38F);
    assert_int_equal(cairn_navmesh_counters(mesh).tiles_built, before + 1);
    assert_true(cairn_navmesh_contains(mesh, (cairn_vec2){2, 2}) &&
                !cairn_navmesh_contains(mesh, (cairn_vec2){-2, 2}));
    cairn_remove_system(ring.host, trunk, cairn_name_of("place"));
    cairn_world_commit(ring.world);
    assert_true(cairn_navmesh_contains(cairn_world_navmesh(ring.host, 0.4F), (cairn_vec2){-2, 2}));
    arena_destroy(&ring);
}

TEST(two_packs_pass_through_one_doorway_from_either_side)
{
    enum {
        PACK = 8
    };
    const float doorways[] = {1, 1.3F, 2};
    for (uint32_t width = 0; width < CAIRN_COUNT_OF(doorways); width++) {
        arena ring = arena_create(presets);
        build_wall(&ring, 0, doorways[width]);
        cairn_entity wolves[2 * PACK];
        cairn_vec2 goals[2 * PACK];
        for (int i = 0; i < 2 * PACK; i++) {
            const float side = i < PACK ? -1 : 1;
            const int rank = i % PACK / 2;
            const cairn_vec2 from = {side * (float)(4 + i % 2 * 2), (float)(rank * 2 - 3)};
            wolves[i] = arena_spawn(&ring, "wolf", from.x, from.y);
            goals[i] = (cairn_vec2){-2 * from.x, from.y};
            go_to(&ring, wolves[i], goals[i].x, goals[i].y);
        }
        int arrivals = 0;
        for (int frame = 0; frame < 60 * CAIRN_FRAMES_PER_SECOND && arrivals < 2 * PACK; frame++) {
            arena_play(&ring, (cairn_input){0}, 1);
            assert_clear_of_obstacles(&ring, wolves[frame % (2 * PACK)]);
            for (cairn_event_cursor at = {0};
                 cairn_world_next_event(ring.world, CAIRN_EVENT_DEF(cairn_arrive_event), &at);) {
                arrivals++;
            }
        }
        assert_int_equal(arrivals, 2 * PACK);
        arena_destroy(&ring);
    }
}

TEST(an_agent_goes_round_a_cask_and_an_idle_agent_leaves_the_doorway)
{
    arena ring = arena_create(presets);
    build_wall(&ring, 0, 1.2F);
    arena_spawn(&ring, "cask", -4, 0);
    arena_spawn(&ring, "wolf", 0, 0);
    const cairn_entity wolf = arena_spawn(&ring, "wolf", -8, 0);
    go_to(&ring, wolf, 8, 0);
    assert_int_equal(watch(&ring, wolf, 600).arrivals, 1);
    arena_destroy(&ring);
}

TEST(wandering_yields_to_a_journey_and_halt_ends_one_with_no_outcome)
{
    arena ring = arena_create(presets);
    const cairn_entity stroller = arena_spawn(&ring, "stroller", 0, 0);
    CAIRN_SEND(ring.host, stroller, cairn_go_to_event, .position = {20, 0}, .pace = 0.5F);
    watch(&ring, stroller, 300);
    assert_true(cairn_vec2_distance(position_of(&ring, stroller), (cairn_vec2){10, 0}) < 0.2F);
    CAIRN_SEND(ring.host, stroller, cairn_halt_event, .caller = stroller);
    const outcome seen = watch(&ring, stroller, 300);
    assert_true(seen.arrivals + seen.refusals == 0 && !journey_of(&ring, stroller).is_going);
    arena_destroy(&ring);
}

TEST(an_agent_does_not_steer_the_players_body)
{
    arena ring = arena_create(presets);
    const cairn_entity hero = arena_spawn(&ring, "hero", 0, 0);
    go_to(&ring, hero, 20, 0);
    arena_play(&ring, (cairn_input){.walk = {0, 1}}, 60);
    assert_true(position_of(&ring, hero).x == 0 && position_of(&ring, hero).y > 3);
    arena_destroy(&ring);
}

TEST(with_a_small_budget_agents_set_out_in_turn_and_none_is_left_behind)
{
    enum {
        COUNT = 40
    };
    arena ring = arena_create(presets);
    cairn_world_set_path_budget(ring.world, 5);
    cairn_entity wolves[COUNT];
    for (int i = 0; i < COUNT; i++) {
        arena_spawn(&ring, "trunk", 0, (float)(i * 5 - 100));
        wolves[i] = arena_spawn(&ring, "wolf", -30, (float)(i * 5 - 100));
        go_to(&ring, wolves[i], 30, (float)(i * 5 - 100));
    }
    int waiting[2] = {0, 0};
    for (int look = 0; look < 2; look++) {
        arena_play(&ring, (cairn_input){0}, look == 0 ? 3 : 800);
        for (int i = 0; i < COUNT; i++) {
            waiting[look] += position_of(&ring, wolves[i]).x == -30;
        }
    }
    assert_in_range(waiting[0], COUNT / 2, COUNT - 1);
    assert_int_equal(waiting[1], 0);
    arena_destroy(&ring);
}

TEST(the_worlds_query_finds_a_path_on_the_worlds_mesh)
{
    arena ring = arena_create(presets);
    arena_spawn(&ring, "bookcase", 0, 0);
    const cairn_navmesh* mesh = cairn_world_navmesh(ring.host, 0.4F);
    const cairn_path_request request = {.start = {-5, 0}, .goal = {5, 0}};
    cairn_path path;
    assert_int_equal(cairn_nav_find_path(cairn_world_nav_query(ring.host), mesh, &request, &path), CAIRN_OK);
    assert_int_equal(path.status, CAIRN_PATH_COMPLETE);
    assert_true(path.point_count > 2); // It bends round the bookcase.
    arena_destroy(&ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_walks_round_an_obstacle_by_move_events_and_arrives_once),
        cmocka_unit_test(a_goal_beyond_any_mesh_is_given_up_at_once_and_named_in_the_outcome),
        cmocka_unit_test(a_goal_beyond_ground_that_will_not_grow_is_given_up_at_its_edge),
        cmocka_unit_test(an_agent_at_rest_steps_aside_for_the_player_unless_it_holds_its_ground),
        cmocka_unit_test(an_agent_without_movement_goes_nowhere),
        cmocka_unit_test(a_goal_in_a_sealed_place_is_given_up_and_a_smaller_agent_gets_through_the_crack),
        cmocka_unit_test(a_goal_just_behind_a_wall_is_not_reached_however_wide_the_threshold),
        cmocka_unit_test(an_agent_sent_off_before_its_tile_has_a_mesh_waits_and_then_starts_by_itself),
        cmocka_unit_test(agents_go_only_as_far_as_the_ground_that_the_host_sets),
        cmocka_unit_test(an_agent_plans_again_when_a_bookcase_is_pushed_into_its_way_or_smashed),
        cmocka_unit_test(moving_an_obstacle_rebuilds_only_the_tiles_that_it_touches),
        cmocka_unit_test(two_packs_pass_through_one_doorway_from_either_side),
        cmocka_unit_test(an_agent_goes_round_a_cask_and_an_idle_agent_leaves_the_doorway),
        cmocka_unit_test(wandering_yields_to_a_journey_and_halt_ends_one_with_no_outcome),
        cmocka_unit_test(an_agent_does_not_steer_the_players_body),
        cmocka_unit_test(with_a_small_budget_agents_set_out_in_turn_and_none_is_left_behind),
        cmocka_unit_test(the_worlds_query_finds_a_path_on_the_worlds_mesh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
