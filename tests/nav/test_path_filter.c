// Gates and area costs.
#include "nav/path_scene.h"

static const cairn_vec2 origin = {0, 0};

// Each gate's extra cost, by its id. Below 0 it is barred.
static bool by_table(void* context, uint64_t gate, float* extra_cost)
{
    const float* tolls = context;
    *extra_cost = tolls[gate];
    return tolls[gate] >= 0;
}

// A wall down the middle, with gate 0 in a doorway at y = 8 and gate 1 in another at y = 24.
static path_scene create_two_doors(float radius)
{
    path_scene scene = path_scene_create(radius, origin, 16, 2);
    path_scene_add(&scene, mesh_box(15, -1, 17, 7));
    path_scene_add(&scene, mesh_box(15, 9, 17, 23));
    path_scene_add(&scene, mesh_box(15, 25, 17, 33));
    path_scene_add(&scene, path_as_gate(mesh_box(15.5F, 7, 16.5F, 9), 0));
    path_scene_add(&scene, path_as_gate(mesh_box(15.5F, 23, 16.5F, 25), 1));
    return scene;
}

TEST(each_agent_takes_the_door_that_it_may_and_is_told_where_it_enters)
{
    path_scene scene = create_two_doors(0);
    const double round = 2 * hypot(11, 15) + 2;
    struct {
        float tolls[2];
        uint64_t gate;
        double length;
    } agents[] = {{{0, 0}, 0, 24},     {{-1, 0}, 1, round}, {{15, 0}, 0, 24},
                  {{16, 0}, 1, round}, {{20, 5}, 0, 24},    {{INFINITY, 5}, 1, round}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(agents); i++) {
        const cairn_nav_filter filter = {.may_pass = by_table, .context = agents[i].tolls};
        const cairn_path path = path_scene_find(
            &scene, (cairn_path_request){{4, 8}, {28, 8}, i > 0 ? &filter : NULL, .is_exact = true});
        assert_close(path.length, agents[i].length, 1e-6);
        assert_close(path.cost, path.length + agents[i].tolls[agents[i].gate], 1e-6);
        assert_int_equal(path.point_count, agents[i].gate == 0 ? 2 : 4);
        assert_int_equal(path.gate_count, 1);
        assert_int_equal(path.gates[0].gate, agents[i].gate);
        assert_at(path.gates[0].entry, 15.5, agents[i].gate == 0 ? 8 : 23);
        assert_close(path.gates[0].distance, agents[i].length / 2 - 0.5, 1e-4);
    }
    path_scene_destroy(&scene);
}

TEST(barred_gates_make_a_goal_unreachable_at_once)
{
    path_scene scene = create_two_doors(0.4F);
    float tolls[] = {-1, -1};
    const cairn_nav_filter filter = {.may_pass = by_table, .context = tolls};
    cairn_path_request request = {{4, 8}, {28, 8}, &filter, .snap = 0.2F};
    cairn_path path = path_scene_find(&scene, request);
    assert_int_equal(path.status, CAIRN_PATH_UNREACHABLE);
    assert_true(path.work < 5);

    request.allows_partial = true;
    path = path_scene_find(&scene, request);
    assert_int_equal(path.status, CAIRN_PATH_PARTIAL);
    assert_close(path.points[path.point_count - 1].x, 15.1, 0.01);
    assert_int_equal(path.gate_count, 0);

    // One who leans on the door is not let through it, and the doorway itself is out of reach.
    assert_int_equal(
        path_scene_find(&scene, (cairn_path_request){{15.2F, 8}, {28, 8}, &filter, .snap = 0.2F}).status,
        CAIRN_PATH_UNREACHABLE);
    assert_int_equal(
        path_scene_find(&scene, (cairn_path_request){{15.2F, 8}, {4, 8}, &filter, .snap = 0.2F}).status,
        CAIRN_PATH_COMPLETE);
    assert_int_equal(
        path_scene_find(&scene, (cairn_path_request){{4, 8}, {16, 8}, &filter, .snap = 0.2F}).status,
        CAIRN_PATH_UNREACHABLE);

    const cairn_nav_place place = {scene.mesh, &filter, {4, 8}, 0};
    assert_close(cairn_nav_walk_ray(scene.query, &place, request.goal).point.x, 15.1, 0.01);
    tolls[0] = 100;
    assert_int_equal(cairn_nav_walk_ray(scene.query, &place, request.goal).status, CAIRN_PATH_COMPLETE);
    path_scene_destroy(&scene);
}

TEST(overlapping_gates_are_each_paid_once_and_listed_in_order)
{
    path_scene scene = path_scene_create(0, origin, 4, 8);
    path_scene_add(&scene, path_as_gate(mesh_box(1, -1, 3, 33), 2));
    path_scene_add(&scene, path_as_gate(mesh_box(6, -1, 18, 33), 1));
    path_scene_add(&scene, path_as_gate(mesh_box(13, -1, 22, 33), 0));
    float tolls[] = {1, 10, 100};
    const cairn_nav_filter filter = {.may_pass = by_table, .context = tolls};
    const cairn_path path =
        path_scene_find(&scene, (cairn_path_request){{2, 5}, {30, 26}, &filter, .is_exact = true});
    assert_int_equal(path.point_count, 2);
    assert_close(path.cost, 35 + 11, 1e-6);
    assert_int_equal(path.gate_count, 3);
    static const double distances[] = {0, 5, 13.75};
    for (uint32_t i = 0; i < path.gate_count; i++) {
        assert_int_equal(path.gates[i].gate, 2 - i);
        assert_close(path.gates[i].distance, distances[i], 1e-4);
    }
    path_scene_destroy(&scene);
}

enum {
    GATES = 4,
    PAIRS = 30,
};

// Makes obstacles of the gates whose bits are set, and returns the tolls of the others.
static double shut_gates(path_scene* scene, const cairn_nav_shape* gates, const float* tolls, uint32_t shut)
{
    double paid = 0;
    for (uint32_t i = 0; i < GATES; i++) {
        cairn_navmesh_remove_shape(scene->mesh, GATES + i);
        if ((shut >> i & 1U) != 0) {
            assert_int_equal(cairn_navmesh_put_shape(scene->mesh, GATES + i, &gates[i]), CAIRN_NAV_NO_ERROR);
        } else {
            paid += tolls[i] < 0 ? INFINITY : tolls[i];
        }
    }
    assert_int_equal(cairn_navmesh_update(scene->mesh), CAIRN_NAV_NO_ERROR);
    return paid;
}

// With four gates there are sixteen ways to shut some. The best path pays the tolls of one such way.
TEST(paths_among_gates_cost_the_least_of_any_choice_of_gates_made_obstacles)
{
    for (uint32_t seed = 0; seed < 6; seed++) {
        cairn_random random = {seed};
        path_scene gated = path_scene_create(0, origin, 8, 4);
        path_scene plain = path_scene_create(0, origin, 8, 4);
        cairn_nav_shape gates[GATES];
        float tolls[GATES];
        for (uint32_t i = 0; i < GATES; i++) {
            const float north = (float)cairn_random_below(&random, 12);
            gates[i] = mesh_box(4 + 7 * (float)i, north, 5 + 7 * (float)i, north + 20);
            tolls[i] = i == seed % GATES ? -1 : cairn_random_between(&random, 0, 8);
            path_scene_add(&gated, path_as_gate(gates[i], i));
            const cairn_nav_shape block = mesh_box(5 + 7 * (float)i, north + 3, 7 + 7 * (float)i, north + 9);
            path_scene_add(&gated, block);
            path_scene_add(&plain, block);
        }
        double least[PAIRS];
        for (uint32_t shut = 0; shut < 1U << GATES; shut++) {
            const double paid = shut_gates(&plain, gates, tolls, shut);
            for (uint32_t i = 0; i < PAIRS; i++) {
                const cairn_path path = path_scene_find(
                    &plain, (cairn_path_request){{1, (float)i}, {31, (float)(i * 7 % 32)}, .is_exact = true});
                least[i] = fmin(shut > 0 ? least[i] : INFINITY,
                                path.status == CAIRN_PATH_COMPLETE ? path.length + paid : INFINITY);
            }
        }
        const cairn_nav_filter filter = {.may_pass = by_table, .context = tolls};
        for (uint32_t i = 0; i < PAIRS; i++) {
            cairn_path_request request = {
                {1, (float)i}, {31, (float)(i * 7 % 32)}, &filter, .is_exact = true};
            assert_close(path_scene_find(&gated, request).cost, least[i], 1e-6);
            request.is_exact = false;
            assert_close(path_scene_find(&gated, request).cost, least[i], least[i] / 100);
        }
        path_scene_destroy(&gated);
        path_scene_destroy(&plain);
    }
}

TEST(an_island_in_a_barred_area_is_found_out_without_covering_the_mesh)
{
    path_scene scene = path_scene_create(0, origin, 4, 64);
    path_scene_add(&scene, path_as_area(mesh_box(200, 200, 220, 220), 1));
    path_scene_add(&scene, path_as_area(mesh_box(208, 208, 214, 212), 2));
    static const float costs[] = {1, INFINITY};
    const cairn_nav_filter filter = {.area_costs = costs, .area_count = 2};
    const cairn_vec2 island = {209, 210};
    const cairn_vec2 mainland = {150, 210};
    for (uint32_t i = 0; i < 4; i++) {
        const bool is_outward = i % 2 == 0;
        const cairn_path_request request = {is_outward ? island : mainland, is_outward ? mainland : island,
                                            &filter, .allows_partial = i >= 2};
        const cairn_path path = path_scene_find(&scene, request);
        assert_int_equal(path.cause, CAIRN_PATH_UNREACHABLE);
        assert_true(path.work < 300);
        if (request.allows_partial) {
            assert_at(path.points[path.point_count - 1], is_outward ? 208 : 200, 210);
        }
        cairn_path_status status = CAIRN_PATH_COMPLETE;
        assert_int_equal(cairn_nav_reachability(scene.query, scene.mesh, &request, &status), CAIRN_OK);
        assert_int_equal(status, CAIRN_PATH_UNREACHABLE);
    }
    const cairn_path round =
        path_scene_find(&scene, (cairn_path_request){{196, 203}, {224, 203}, &filter, .is_exact = true});
    assert_close(round.length, 30, 1e-6);
    path_scene_destroy(&scene);
}

TEST(a_path_bends_at_the_edge_of_an_area_as_light_does)
{
    path_scene scene = path_scene_create(0, origin, 16, 2);
    path_scene_add(&scene, path_as_area(mesh_box(-1, 10, 33, 33), 1));
    static const float costs[] = {3, 4};
    const cairn_nav_filter filter = {.area_costs = costs, .area_count = 2};

    // The sines are 4/5 and 3/5.
    cairn_path path =
        path_scene_find(&scene, (cairn_path_request){{2.2F, 4}, {22.2F, 26}, &filter, .is_exact = true});
    assert_int_equal(path.point_count, 3);
    assert_close(path.points[1].x, 10.2, 0.25);
    assert_close(path.cost, 3 * 10 + 4 * 20, 0.01);

    // It leaves at the critical angle, skirts the edge, and comes back in.
    path = path_scene_find(&scene, (cairn_path_request){{1, 13}, {31, 13}, &filter, .is_exact = true});
    assert_int_equal(path.point_count, 4);
    assert_close(path.cost, 3 * 30 + 2 * 3 * sqrt(4 * 4 - 3 * 3), 0.02);
    path_scene_destroy(&scene);
}

TEST(weighted_paths_keep_clear_of_obstacles_and_are_found_whenever_plain_ones_are)
{
    static const float costs[] = {1, 3, 0.7F, 1.1F};
    float tolls[] = {0, 2};
    const cairn_nav_filter filter = {costs, CAIRN_COUNT_OF(costs), by_table, tolls};
    for (uint32_t seed = 0; seed < 6; seed++) {
        cairn_random random = {seed};
        path_scene scene = path_scene_create(0.4F, origin, 8, 4);
        path_scene_scatter(&scene, &random, 25);
        for (uint32_t i = 0; i < 10; i++) {
            const cairn_nav_shape patch = {.position = path_scene_any_point(&scene, &random),
                                           .radius = i < 2 ? 1 : 4};
            path_scene_add(&scene, i < 2 ? path_as_gate(patch, i) : path_as_area(patch, 1 + i % 3));
        }
        for (uint32_t i = 0; i < 25; i++) {
            cairn_path_request request = {.start = path_scene_open_point(&scene, &random), .is_exact = true};
            request.goal = path_scene_open_point(&scene, &random);
            const cairn_path plain = path_scene_find(&scene, request);
            request.filter = &filter;
            const cairn_path path = path_scene_find(&scene, request);
            assert_int_equal(path.status, plain.status);
            assert_true(path.length >= plain.length - 1e-9 && path.cost >= 0.7 * path.length - 1e-4);
            for (uint32_t k = 1; k < path.point_count; k++) {
                assert_true(path_scene_clearance(&scene, path.points[k - 1], path.points[k]) >= 0.4);
            }
        }
        path_scene_destroy(&scene);
    }
}

// A fine grid, searched in 80 directions, which is within 0.5% of straight.

enum {
    SIDE = 16,
    FINE = 4, // Nodes to a metre.
    ROW = SIDE * FINE + 1,
    STRIDE = 5,
    AREAS = 4,
};

typedef struct ground {
    cairn_nav_shape boxes[AREAS]; // Box i is area i + 1.
    float costs[AREAS + 1];
} ground;

// The shares of a segment between which it is in a box, widened by a margin.
static void clip(const cairn_nav_shape* box, cairn_vec2 from, cairn_vec2 to, double margin, double* shares)
{
    const cairn_vec2 back = cairn_vec2_from_angle(-box->facing);
    const cairn_vec2 a = cairn_vec2_turn(cairn_vec2_subtract(from, box->position), back);
    const cairn_vec2 way = cairn_vec2_turn(cairn_vec2_subtract(to, from), back);
    const double x[] = {(-box->half_size.x - margin - a.x) / way.x,
                        (box->half_size.x + margin - a.x) / way.x};
    const double y[] = {(-box->half_size.y - margin - a.y) / way.y,
                        (box->half_size.y + margin - a.y) / way.y};
    shares[0] = fmin(1, fmax(0, fmax(fmin(x[0], x[1]), fmin(y[0], y[1]))));
    shares[1] = fmax(0, fmin(1, fmin(fmax(x[0], x[1]), fmax(y[0], y[1]))));
}

static double cost_of(const ground* land, cairn_vec2 from, cairn_vec2 to, const double* margins)
{
    double shares[AREAS][2];
    for (uint32_t i = 0; i < AREAS; i++) {
        clip(&land->boxes[i], from, to, margins[i], shares[i]);
    }
    double cost = 0;
    for (double at = 0; at < 1;) {
        double until = 1;
        uint32_t area = 0;
        for (uint32_t i = 0; i < AREAS; i++) {
            area = shares[i][0] <= at && at < shares[i][1] ? i + 1 : area;
            until = shares[i][0] > at ? fmin(until, shares[i][0]) : until;
            until = shares[i][1] > at ? fmin(until, shares[i][1]) : until;
        }
        cost += land->costs[area] * (until - at);
        at = until;
    }
    return cost * cairn_vec2_distance(from, to);
}

// A path may run along an area's very edge, which the mesh puts a few millimetres out.
static double cost_along(const ground* land, const cairn_path* path)
{
    double cost = 0;
    for (uint32_t i = 1; i < path->point_count; i++) {
        double least = INFINITY;
        for (uint32_t choice = 0; choice < 1U << AREAS; choice++) {
            double margins[AREAS];
            for (uint32_t k = 0; k < AREAS; k++) {
                margins[k] = (choice >> k & 1U) != 0 ? 6e-3 : -6e-3;
            }
            least = fmin(least, cost_of(land, path->points[i - 1], path->points[i], margins));
        }
        cost += least;
    }
    return cost;
}

static cairn_vec2 node_at(int32_t node)
{
    const int32_t row = node / ROW;
    return cairn_vec2_make((float)(node % ROW) / FINE, (float)row / FINE);
}

static void search_fine_grid(const ground* land, int32_t start, double* costs)
{
    static const double no_margins[AREAS] = {0};
    bool is_done[ROW * ROW] = {false};
    for (int32_t i = 0; i < ROW * ROW; i++) {
        costs[i] = i == start ? 0 : INFINITY;
    }
    for (int32_t at = start; at >= 0;) {
        is_done[at] = true;
        for (int32_t i = 0; i < (2 * STRIDE + 1) * (2 * STRIDE + 1); i++) {
            const int32_t x = at % ROW + i % (2 * STRIDE + 1) - STRIDE;
            const int32_t y = at / ROW + i / (2 * STRIDE + 1) - STRIDE;
            if (x >= 0 && y >= 0 && x < ROW && y < ROW && !is_done[y * ROW + x]) {
                costs[y * ROW + x] =
                    fmin(costs[y * ROW + x],
                         costs[at] + cost_of(land, node_at(at), node_at(y * ROW + x), no_margins));
            }
        }
        at = -1;
        for (int32_t i = 0; i < ROW * ROW; i++) {
            at = !is_done[i] && (at < 0 || costs[i] < costs[at]) ? i : at;
        }
    }
}

TEST(weighted_paths_cost_what_they_say_and_about_as_little_as_on_a_fine_grid)
{
    for (uint32_t seed = 0; seed < 5; seed++) {
        cairn_random random = {seed};
        path_scene scene = path_scene_create(0, origin, SIDE / 2.0F, 2);
        ground land = {.costs = {1, 2, 0.5F, 4, 1.5F}};
        for (uint32_t i = 0; i < AREAS; i++) {
            land.boxes[i] = path_as_area(mesh_box(0, 0, 12, cairn_random_between(&random, 1, 6)), i + 1);
            land.boxes[i].position = path_scene_any_point(&scene, &random);
            land.boxes[i].facing = cairn_random_between(&random, 0, CAIRN_PI);
            path_scene_add(&scene, land.boxes[i]);
        }
        static double costs[ROW * ROW];
        const int32_t start = (int32_t)cairn_random_below(&random, ROW * ROW);
        search_fine_grid(&land, start, costs);
        const cairn_nav_filter filter = {.area_costs = land.costs, .area_count = AREAS + 1};
        double ours = 0;
        double theirs = 0;
        for (uint32_t i = 0; i < 60; i++) {
            const int32_t goal = (int32_t)cairn_random_below(&random, ROW * ROW);
            const cairn_path path = path_scene_find(
                &scene, (cairn_path_request){node_at(start), node_at(goal), &filter, .is_exact = true});
            assert_close(path.cost, cost_along(&land, &path), 0.15);
            assert_close(fmax(path.cost, costs[goal]), costs[goal], costs[goal] / 100);
            ours += path.cost;
            theirs += costs[goal];
        }
        assert_true(ours < theirs);
        path_scene_destroy(&scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_agent_takes_the_door_that_it_may_and_is_told_where_it_enters),
        cmocka_unit_test(barred_gates_make_a_goal_unreachable_at_once),
        cmocka_unit_test(overlapping_gates_are_each_paid_once_and_listed_in_order),
        cmocka_unit_test(paths_among_gates_cost_the_least_of_any_choice_of_gates_made_obstacles),
        cmocka_unit_test(an_island_in_a_barred_area_is_found_out_without_covering_the_mesh),
        cmocka_unit_test(a_path_bends_at_the_edge_of_an_area_as_light_does),
        cmocka_unit_test(weighted_paths_keep_clear_of_obstacles_and_are_found_whenever_plain_ones_are),
        cmocka_unit_test(weighted_paths_cost_what_they_say_and_about_as_little_as_on_a_fine_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
