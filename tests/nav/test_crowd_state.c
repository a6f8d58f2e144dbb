// What agents and crowds hold: plain state, handles, memory, and the index of who is near whom.
#include "crowd_scenes.h"
#include "nav/crowd/proximity.h"
#include "nav/crowd/solver.h"
#include "support/counting_allocator.h"
#include "support/test.h"

static uint64_t hash_of(const yard* place)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < place->count; i++) {
        hash = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &place->walkers[i].position, hash);
        hash = cairn_value_hash(CAIRN_TYPE(cairn_nav_agent), &place->walkers[i].agent, hash);
    }
    return hash;
}

TEST(a_circle_swap_has_the_same_outcome_on_every_compiler)
{
    yard* place = yard_create(YARD_CROWD, 1, SCENE_HALF_SIDE);
    scene_circle(place);
    yard_run(place, 5);
    // Positions alone, on open ground, so that the mesh may change its outlines and its signatures.
    uint64_t hash = 0;
    for (uint32_t i = 0; i < place->count; i++) {
        hash = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &place->walkers[i].position, hash);
    }
    assert_int_equal(hash, 0x466c81e5e8176272ULL);
    yard_destroy(place);
}

TEST(agents_copied_onto_freshly_built_meshes_go_on_identically)
{
    assert_true(cairn_type_is_plain(CAIRN_TYPE(cairn_nav_agent)));
    yard* place = yard_create(YARD_GAME, 2, SCENE_HALF_SIDE);
    place->work_per_step = 30;
    scene_grove(place);
    yard_run(place, 0.2F);
    yard_take_away(place, 14);
    yard_run(place, 0.2F);
    assert_true(yard_count(place, CAIRN_AGENT_WAITING_FOR_BUDGET) > 0);

    yard* copy = yard_create(YARD_GAME, 0, SCENE_HALF_SIDE);
    memcpy(copy->shapes, place->shapes, sizeof copy->shapes);
    copy->shape_count = place->shape_count;
    copy->budget = place->budget;
    copy->work_per_step = place->work_per_step;
    for (const walker* who = place->walkers; who < place->walkers + place->count; who++) {
        walker* twin = yard_add(copy, who->position, who->radius, who->speed);
        cairn_navmesh* mesh = twin->mesh;
        memcpy(twin, who, sizeof *twin);
        twin->mesh = mesh;
    }
    for (uint32_t frame = 0; frame < 300; frame++) {
        yard_step(place);
        yard_step(copy);
    }
    assert_int_equal(hash_of(copy), hash_of(place));
    assert_int_equal(copy->budget.work, place->budget.work);
    yard_destroy(copy);
    yard_destroy(place);
}

TEST(the_order_of_neighbors_does_not_matter)
{
    enum {
        COUNT = 40
    };
    yard* place = yard_create(YARD_GAME, 3, SCENE_HALF_SIDE);
    scene_busy_door(place);
    yard_run(place, 3);
    cairn_nav_neighbor neighbors[2][COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        const walker* who = &place->walkers[i];
        neighbors[0][i] =
            (cairn_nav_neighbor){who->position, who->velocity, who->radius, i, true, who->agent.signal};
        neighbors[1][COUNT - 1 - i] = neighbors[0][i];
    }
    for (uint32_t i = 0; i < COUNT; i++) {
        const walker* who = &place->walkers[i];
        uint64_t hashes[2];
        for (uint32_t order = 0; order < 2; order++) {
            cairn_nav_agent agent = who->agent;
            cairn_nav_budget budget = place->budget;
            const cairn_nav_step step = {.mesh = who->mesh,
                                         .query = place->query,
                                         .budget = &budget,
                                         .seconds = YARD_SECONDS,
                                         .id = i,
                                         .position = who->position,
                                         .velocity = who->velocity,
                                         .radius = who->radius,
                                         .speed = 10,
                                         .neighbors = neighbors[order],
                                         .neighbor_count = COUNT};
            cairn_vec2 velocity;
            assert_int_equal(cairn_nav_agent_steer(&agent, &step, &velocity), CAIRN_OK);
            hashes[order] = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &velocity,
                                             cairn_value_hash(CAIRN_TYPE(cairn_nav_agent), &agent, 0));
        }
        assert_int_equal(hashes[0], hashes[1]);
    }
    yard_destroy(place);
}

TEST(one_that_holds_its_ground_does_not_dodge_a_body)
{
    yard* place = yard_create(YARD_GAME, 0, SCENE_HALF_SIDE);
    walker* who = yard_add_at(place, 0, 0);
    const cairn_nav_neighbor body = {
        .position = {1.5F, 0}, .velocity = {-3, 0}, .radius = YARD_RADIUS, .id = 1};
    cairn_nav_step step = {.mesh = who->mesh,
                           .query = place->query,
                           .budget = &place->budget,
                           .seconds = YARD_SECONDS,
                           .radius = YARD_RADIUS,
                           .speed = YARD_SPEED,
                           .neighbors = &body,
                           .neighbor_count = 1};
    for (uint32_t holds = 0; holds <= 1; holds++) {
        step.holds_ground = holds != 0;
        cairn_vec2 velocity;
        assert_int_equal(cairn_nav_agent_steer(&who->agent, &step, &velocity), CAIRN_OK);
        assert_int_equal(cairn_vec2_is_zero(velocity), holds);
    }
    yard_destroy(place);
}

enum {
    PARTY = 12
};

static cairn_navmesh* build_door(void)
{
    yard* place = yard_create(YARD_CROWD, 0, SCENE_HALF_SIDE);
    yard_door(place, 2, 0.4F);
    cairn_navmesh* mesh = yard_build_mesh(place, YARD_RADIUS);
    yard_destroy(place);
    return mesh;
}

static cairn_crowd_member_def member_at(const cairn_navmesh* mesh, float x, float y)
{
    return (cairn_crowd_member_def){
        .mesh = mesh, .position = {x, y}, .radius = YARD_RADIUS, .speed = YARD_SPEED};
}

// Sends a party through the door, and tries again whatever fails. Returns how many things did.
static uint32_t send_party(cairn_crowd* crowd, const cairn_navmesh* mesh)
{
    uint32_t failures = 0;
    cairn_crowd_member party[PARTY];
    for (uint32_t i = 0; i < PARTY; i++) {
        const cairn_crowd_member_def def = member_at(mesh, -4, (float)i - 6);
        while (cairn_crowd_add(crowd, &def, &party[i], NULL) != CAIRN_OK) {
            assert_false(cairn_crowd_has(crowd, party[i]));
            failures++;
        }
        cairn_crowd_go_to(crowd, party[i], cairn_vec2_make(4, (float)i - 6), YARD_THRESHOLD);
    }
    for (uint32_t step = 0; step < 240; step++) {
        failures += cairn_crowd_step(crowd, 3 * YARD_SECONDS) == CAIRN_OUT_OF_MEMORY ? 1 : 0;
    }
    for (uint32_t i = PARTY; i-- > 0;) {
        assert_int_equal(cairn_crowd_agent(crowd, party[i])->status, CAIRN_AGENT_ARRIVED);
        cairn_crowd_remove(crowd, party[i]);
    }
    return failures;
}

TEST(nothing_is_allocated_in_a_steady_state)
{
    cairn_navmesh* mesh = build_door();
    allocation_counts counts = {0};
    cairn_crowd* crowd = cairn_crowd_create(&(cairn_crowd_def){.allocator = counting_allocator(&counts)});
    send_party(crowd, mesh);
    const uint64_t calls = counts.calls;
    send_party(crowd, mesh);
    assert_int_equal(counts.calls, calls);
    cairn_crowd_destroy(crowd);
    cairn_navmesh_destroy(mesh);
}

TEST(any_allocation_may_fail_and_the_crowd_carries_on)
{
    cairn_navmesh* mesh = build_door();
    for (uint64_t fail_at = 1;; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        cairn_crowd* crowd = cairn_crowd_create(&(cairn_crowd_def){.allocator = counting_allocator(&counts)});
        const uint32_t failures = crowd == NULL ? 1 : send_party(crowd, mesh);
        cairn_crowd_destroy(crowd);
        assert_int_equal(counts.bytes, 0);
        assert_int_equal(failures, counts.calls >= fail_at);
        if (failures == 0) {
            break;
        }
    }
    cairn_navmesh_destroy(mesh);
}

TEST(a_removed_member_is_gone_even_when_its_slot_is_used_again)
{
    cairn_navmesh* mesh = build_door();
    cairn_crowd* crowd = cairn_crowd_create(&(cairn_crowd_def){0});
    const cairn_crowd_member_def def = member_at(mesh, -4, 0);
    cairn_crowd_member first;
    cairn_crowd_member second;
    assert_int_equal(cairn_crowd_add(crowd, &def, &first, NULL), CAIRN_OK);
    assert_false(cairn_crowd_has(crowd, (cairn_crowd_member){0, 0}));
    cairn_crowd_go_to(crowd, first, cairn_vec2_make(4, 0), 1);
    cairn_crowd_remove(crowd, first);
    assert_int_equal(cairn_crowd_add(crowd, &def, &second, NULL), CAIRN_OK);
    cairn_crowd_remove(crowd, first);
    assert_int_equal(second.index, first.index);
    assert_false(cairn_crowd_has(crowd, first));
    assert_int_equal(cairn_crowd_agent(crowd, second)->status, CAIRN_AGENT_IDLE);

    cairn_crowd_go_to(crowd, second, cairn_vec2_make(4, 0), 1);
    assert_int_equal(cairn_crowd_set_speed(crowd, second, 2), CAIRN_OK);
    assert_int_equal(cairn_crowd_step(crowd, 0.5F), CAIRN_OK);
    cairn_crowd_halt(crowd, second);
    assert_int_equal(cairn_crowd_step(crowd, 0.5F), CAIRN_OK);
    assert_float_equal(cairn_crowd_position(crowd, second).x, -3, 1e-5F);
    cairn_crowd_destroy(crowd);
    cairn_navmesh_destroy(mesh);
}

TEST(numbers_that_make_no_sense_are_refused_by_name)
{
    cairn_crowd* crowd = cairn_crowd_create(&(cairn_crowd_def){0});
    const struct {
        cairn_crowd_member_def def;
        const char* name;
    } faults[] = {{{.position = {NAN, 0}}, "position"},
                  {{.radius = -1}, "radius"},
                  {{.speed = INFINITY}, "speed"},
                  {{.acceleration = NAN}, "acceleration"}};
    cairn_crowd_member member;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(faults); i++) {
        cairn_report report = {0};
        assert_int_equal(cairn_crowd_add(crowd, &faults[i].def, &member, &report), CAIRN_BAD_INPUT);
        assert_contains(report.messages[0].text, faults[i].name);
        cairn_report_free(&report);
    }
    assert_int_equal(cairn_crowd_add(crowd, &(cairn_crowd_member_def){.radius = 1}, &member, NULL), CAIRN_OK);
    assert_int_equal(cairn_crowd_set_speed(crowd, member, -1), CAIRN_BAD_INPUT);
    assert_int_equal(cairn_crowd_place(crowd, member, cairn_vec2_make(1, 1), cairn_vec2_make(0, NAN)),
                     CAIRN_BAD_INPUT);
    assert_true(cairn_vec2_is_zero(cairn_crowd_position(crowd, member)));
    cairn_crowd_destroy(crowd);
}

static cairn_vec2 random_point(cairn_random* random, float extent)
{
    const float x = cairn_random_between(random, -extent, extent);
    return cairn_vec2_make(x, cairn_random_between(random, -extent, extent));
}

TEST(the_proximity_grid_finds_what_a_plain_search_does)
{
    enum {
        MOST = 200
    };
    cairn_random random = {5};
    cairn_nav_proximity proximity = {0};
    assert_true(cairn_nav_proximity_reserve(&proximity, (cairn_allocator){0}, MOST));
    for (uint32_t round = 0; round < 60; round++) {
        const uint32_t count = 1 + cairn_random_below(&random, MOST);
        const float extent = cairn_random_between(&random, 1, 100);
        cairn_nav_circle* circles = proximity.circles.items;
        for (uint32_t i = 0; i < count; i++) {
            const cairn_vec2 center = random_point(&random, extent);
            circles[i] =
                (cairn_nav_circle){center, cairn_random_between(&random, 0, i % 20 == 0 ? 30 : 1), i};
        }
        proximity.circles.count = count;
        cairn_nav_proximity_build(&proximity, cairn_random_between(&random, 0.5F, 5));
        for (uint32_t search = 0; search < 20; search++) {
            const cairn_vec2 point = random_point(&random, extent);
            const float reach = cairn_random_between(&random, 0, search == 0 ? 300 : 8);
            uint32_t found[MOST];
            uint32_t times[MOST] = {0};
            for (uint32_t i = cairn_nav_proximity_find(&proximity, point, reach, found); i-- > 0;) {
                times[found[i]]++;
            }
            for (uint32_t i = 0; i < count; i++) {
                assert_int_equal(times[i],
                                 cairn_vec2_distance(circles[i].center, point) <= reach + circles[i].radius);
            }
        }
    }
    cairn_nav_proximity_free(&proximity, (cairn_allocator){0});
}

static bool meets_all(const cairn_nav_plane* planes, uint32_t count, cairn_vec2 velocity, float slack)
{
    bool meets = cairn_vec2_length(velocity) <= 1 + slack;
    for (uint32_t i = 0; i < count; i++) {
        meets &= cairn_vec2_dot(planes[i].normal, velocity) <= planes[i].limit + slack;
    }
    return meets;
}

TEST(no_sampled_velocity_beats_the_solver_and_required_planes_always_hold)
{
    enum {
        REQUIRED = 3,
        COUNT = 6
    };
    cairn_random random = {6};
    for (uint32_t round = 0; round < 500; round++) {
        cairn_nav_plane planes[COUNT];
        cairn_nav_solver solver;
        cairn_nav_solver_start(&solver, random_point(&random, 1.2F), 1);
        for (uint32_t i = 0; i < COUNT; i++) {
            planes[i].normal = cairn_vec2_normalize(random_point(&random, 1));
            planes[i].limit = cairn_max(cairn_random_between(&random, -0.5F, 1), i < REQUIRED ? 0 : -1);
            if (i < REQUIRED) {
                cairn_nav_solver_require(&solver, planes[i]);
            } else {
                cairn_nav_solver_prefer(&solver, planes[i]);
            }
        }
        assert_true(meets_all(planes, REQUIRED, solver.best, 1e-4F));
        for (uint32_t sample = 0; sample < 500; sample++) {
            const cairn_vec2 rival = random_point(&random, 1);
            if (meets_all(planes, COUNT, rival, 0)) {
                assert_true(meets_all(planes, COUNT, solver.best, 1e-4F));
                assert_true(cairn_vec2_distance(solver.best, solver.target) <=
                            cairn_vec2_distance(rival, solver.target) + 1e-4F);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_swap_has_the_same_outcome_on_every_compiler),
        cmocka_unit_test(agents_copied_onto_freshly_built_meshes_go_on_identically),
        cmocka_unit_test(the_order_of_neighbors_does_not_matter),
        cmocka_unit_test(one_that_holds_its_ground_does_not_dodge_a_body),
        cmocka_unit_test(nothing_is_allocated_in_a_steady_state),
        cmocka_unit_test(any_allocation_may_fail_and_the_crowd_carries_on),
        cmocka_unit_test(a_removed_member_is_gone_even_when_its_slot_is_used_again),
        cmocka_unit_test(numbers_that_make_no_sense_are_refused_by_name),
        cmocka_unit_test(the_proximity_grid_finds_what_a_plain_search_does),
        cmocka_unit_test(no_sampled_velocity_beats_the_solver_and_required_planes_always_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
