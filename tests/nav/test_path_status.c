// Statuses, snapping, partial paths, slices and memory.
#include "nav/path_scene.h"
#include "support/counting_allocator.h"

static const cairn_vec2 origin = {0, 0};

// Two trunks to a tile.
static path_scene create_wood(int32_t tiles, bool backwards)
{
    path_scene scene = path_scene_create(0.4F, origin, 16, 1);
    scene.high = cairn_vec2_make(16.0F * (float)tiles, 16.0F * (float)tiles);
    for (int32_t i = 0; i < tiles * tiles; i++) {
        const int32_t at = backwards ? tiles * tiles - 1 - i : i;
        cairn_random random = {(uint64_t)at};
        cairn_nav_shape trunks[2] = {{.radius = 1.5F}, {.radius = 0.5F}};
        for (uint32_t k = 0; k < CAIRN_COUNT_OF(trunks); k++) {
            trunks[k].position.x = cairn_random_between(&random, 4, 12);
            trunks[k].position.y = cairn_random_between(&random, 4, 12);
        }
        assert_int_equal(
            cairn_navmesh_place_tile(scene.mesh, (cairn_nav_cell){at % tiles, at / tiles}, trunks, 2),
            CAIRN_NAV_NO_ERROR);
    }
    assert_int_equal(cairn_navmesh_update(scene.mesh), CAIRN_NAV_NO_ERROR);
    return scene;
}

static cairn_vec2 end_of(cairn_path path)
{
    return path.points[path.point_count - 1];
}

static void assert_status(path_scene* scene, cairn_path_request request, cairn_path_status expected)
{
    const cairn_path path = path_scene_find(scene, request);
    assert_int_equal(path.status, expected);
    assert_int_equal(path.cause, expected);
    cairn_path_status known = CAIRN_PATH_PARTIAL;
    assert_int_equal(cairn_nav_reachability(scene->query, scene->mesh, &request, &known), CAIRN_OK);
    assert_int_equal(known, expected);
}

TEST(each_kind_of_failure_has_its_own_status)
{
    path_scene scene = path_scene_create(0, origin, 16, 2);
    path_scene_add_room(&scene, cairn_vec2_make(20, 20), cairn_vec2_make(24, 24), NAN);
    const cairn_vec2 open = {2, 2};
    const struct {
        cairn_vec2 point;
        cairn_path_status status;
        const char* text;
    } cases[] = {
        {{30, 30}, CAIRN_PATH_COMPLETE, "complete"},       {{32, 32}, CAIRN_PATH_COMPLETE, "complete"},
        {{2, 2}, CAIRN_PATH_COMPLETE, "complete"},         {{22, 22}, CAIRN_PATH_UNREACHABLE, "unreachable"},
        {{19.75F, 22}, CAIRN_PATH_OFF_MESH, "off_mesh"},   {{NAN, 2}, CAIRN_PATH_OFF_MESH, "off_mesh"},
        {{2, -INFINITY}, CAIRN_PATH_OFF_MESH, "off_mesh"}, {{1e30F, 2}, CAIRN_PATH_OFF_MESH, "off_mesh"},
        {{-0.01F, 2}, CAIRN_PATH_NOT_READY, "not_ready"},  {{5000, 2}, CAIRN_PATH_NOT_READY, "not_ready"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        assert_status(&scene, (cairn_path_request){open, cases[i].point, .snap = 0.1F}, cases[i].status);
        assert_status(&scene, (cairn_path_request){cases[i].point, open, .snap = 0.1F}, cases[i].status);
        assert_string_equal(cairn_path_status_text(cases[i].status), cases[i].text);
    }
    path_scene_destroy(&scene);
}

TEST(a_goal_in_a_sealed_room_is_known_at_once_and_never_complete)
{
    path_scene scene = create_wood(16, false);
    path_scene_add_room(&scene, cairn_vec2_make(222, 222), cairn_vec2_make(226, 226), NAN);
    cairn_path_request request = {{1, 1}, {222.1F, 224}, .snap = 5};
    cairn_path path = path_scene_find(&scene, request);
    assert_int_equal(path.status, CAIRN_PATH_UNREACHABLE);
    assert_false(path.is_provisional);
    assert_true(path.work < 50);

    request.allows_partial = true;
    path = path_scene_find(&scene, request);
    assert_int_equal(path.status, CAIRN_PATH_PARTIAL);
    assert_int_equal(path.cause, CAIRN_PATH_UNREACHABLE);
    assert_close(end_of(path).x, 221.1, 0.01);
    assert_close(end_of(path).y, 224, 0.01);
    assert_true(path.work < cairn_navmesh_counters(scene.mesh).polygons / 4);

    path = path_scene_find(&scene, (cairn_path_request){{224, 224}, {224, 1}, .allows_partial = true});
    assert_int_equal(path.status, CAIRN_PATH_PARTIAL);
    assert_close(end_of(path).y, 222.4, 0.01);
    assert_true(path.work < 300);
    path_scene_destroy(&scene);
}

TEST(a_partial_path_goes_to_the_edge_of_the_placed_tiles)
{
    path_scene scene = create_wood(16, false);
    static const float distances[] = {257, 400, 9000, 1e30F};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(distances); i++) {
        const cairn_path path = path_scene_find(
            &scene, (cairn_path_request){{1, 1}, {distances[i], 100}, .allows_partial = true});
        assert_int_equal(path.status, CAIRN_PATH_PARTIAL);
        assert_int_equal(path.cause, i < 3 ? CAIRN_PATH_NOT_READY : CAIRN_PATH_OFF_MESH);
        assert_at(end_of(path), 256, 100);
        assert_true(path.work < cairn_navmesh_counters(scene.mesh).polygons / 4);
    }
    assert_status(&scene, (cairn_path_request){{1, 1}, {NAN, 1}, .allows_partial = true},
                  CAIRN_PATH_OFF_MESH);
    assert_status(&scene, (cairn_path_request){{-1, 1}, {1, 1}, .allows_partial = true},
                  CAIRN_PATH_NOT_READY);

    path_scene_add(&scene, mesh_box(31, -5, 33, 300));
    assert_true(path_scene_find(&scene, (cairn_path_request){{1, 1}, {49, 1}, .snap = 0}).is_provisional);
    path_scene_destroy(&scene);
}

TEST(a_partial_path_ends_as_near_as_any_point_that_can_be_reached)
{
    uint32_t partial_count = 0;
    for (uint32_t seed = 0; seed < 10; seed++) {
        cairn_random random = {seed};
        path_scene scene = path_scene_create(0.8F, cairn_vec2_make(-16, -16), 4, 8);
        path_scene_scatter(&scene, &random, 45);
        for (uint32_t i = 0; i < 20; i++) {
            cairn_path_request request = {.start = path_scene_open_point(&scene, &random),
                                          .allows_partial = true};
            const cairn_vec2 goal = cairn_vec2_scale(path_scene_any_point(&scene, &random), 1.5F);
            request.goal = goal;
            const cairn_path path = path_scene_find(&scene, request);
            const float shortfall = cairn_vec2_distance(end_of(path), goal);
            partial_count += path.status == CAIRN_PATH_PARTIAL ? 1 : 0;
            request = (cairn_path_request){.start = request.start, .goal = end_of(path)};
            assert_status(&scene, request, CAIRN_PATH_COMPLETE);
            for (uint32_t k = 0; k < 200; k++) {
                request.goal = path_scene_any_point(&scene, &random);
                if (cairn_vec2_distance(request.goal, goal) < shortfall - 1e-4F) {
                    assert_int_not_equal(path_scene_find(&scene, request).status, CAIRN_PATH_COMPLETE);
                }
            }
        }
        path_scene_destroy(&scene);
    }
    assert_true(partial_count > 100);
}

TEST(snapping_stays_on_the_near_side_of_a_thin_wall)
{
    path_scene scene = path_scene_create(0.4F, origin, 16, 2);
    path_scene_add(&scene, mesh_box(15.99F, -1, 16.01F, 28));
    cairn_path_request request = {{15.95F, 2}, {18, 2}, .snap = 0.3F};
    assert_status(&scene, request, CAIRN_PATH_OFF_MESH);
    request.snap = 3;
    const cairn_path path = path_scene_find(&scene, request);
    assert_int_equal(path.status, CAIRN_PATH_COMPLETE);
    assert_close(path.points[0].x, 15.59, 0.01);
    assert_true(path.length > 52);
    path_scene_destroy(&scene);
}

static uint64_t hash_of(cairn_path path)
{
    uint64_t hash = cairn_mix(cairn_mix(path.status, path.cause), path.work);
    for (uint32_t i = 0; i < path.point_count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &path.points[i], sizeof bits);
        hash = cairn_mix(hash, bits);
    }
    return hash;
}

static bool is_odd(CAIRN_MAYBE_UNUSED void* context, uint64_t gate, float* extra_cost)
{
    *extra_cost = 3;
    return gate % 2 == 1;
}

// A wood with some of everything that a search treats in its own way.
static path_scene create_park(bool backwards)
{
    path_scene scene = create_wood(4, backwards);
    path_scene_add_room(&scene, cairn_vec2_make(44, 44), cairn_vec2_make(60, 60), 48);
    path_scene_add(&scene, path_as_gate(mesh_box(43.5F, 47, 44, 49), 2));
    path_scene_add(&scene, path_as_gate(mesh_box(30, 0, 31, 30), 1));
    path_scene_add(&scene, path_as_area(mesh_box(10, 30, 18, 36), 1));
    path_scene_add(&scene, path_as_area(mesh_box(-1, 50, 20, 52), 2));
    path_scene_add(&scene, path_as_area(mesh_box(18, 50, 20, 65), 2));
    return scene;
}

static const float park_costs[] = {1, 2, INFINITY};
static const cairn_nav_filter park_filter = {park_costs, CAIRN_COUNT_OF(park_costs), is_odd, NULL};

static cairn_path_request park_request(const path_scene* scene, uint32_t seed)
{
    cairn_random random = {seed};
    cairn_path_request request = {.filter = seed % 2 == 0 ? &park_filter : NULL,
                                  .snap = 0.5F,
                                  .is_exact = seed % 3 == 0,
                                  .allows_partial = seed % 5 != 0};
    request.start = path_scene_any_point(scene, &random);
    request.goal = cairn_vec2_scale(path_scene_any_point(scene, &random), seed % 7 == 0 ? 10 : 1);
    return request;
}

TEST(slices_and_history_change_neither_a_path_nor_its_work)
{
    path_scene whole = create_park(false);
    path_scene sliced = create_park(true);
    uint32_t slice_count = 0;
    for (uint32_t seed = 0; seed < 300; seed++) {
        const cairn_path_request request = park_request(&whole, seed);
        const uint64_t work_before = cairn_nav_query_work(whole.query);
        const cairn_path expected = path_scene_find(&whole, request);
        assert_int_equal(cairn_nav_query_work(whole.query) - work_before, expected.work);
        cairn_path path;
        cairn_nav_begin_path(sliced.query, sliced.mesh, &request);
        while (!cairn_nav_continue_path(sliced.query, 1 + seed % 40)) {
            cairn_nav_wall wall;
            uint32_t count = 0;
            const cairn_nav_place place = {sliced.mesh, .point = request.start};
            assert_int_equal(cairn_nav_walls_near(sliced.query, &place, 2, &wall, 1, &count), CAIRN_OK);
            assert_int_equal(cairn_nav_finish_path(sliced.query, &path), CAIRN_OK);
            assert_int_equal(path.status, request.allows_partial ? CAIRN_PATH_PARTIAL : CAIRN_PATH_NOT_READY);
            slice_count++;
        }
        assert_int_equal(cairn_nav_finish_path(sliced.query, &path), CAIRN_OK);
        assert_int_equal(hash_of(path), hash_of(expected));
    }
    assert_true(slice_count > 1000);
    path_scene_destroy(&whole);
    path_scene_destroy(&sliced);
}

TEST(a_slice_keeps_to_its_budget_and_a_search_cut_short_makes_headway)
{
    path_scene scene = create_wood(16, false);
    const cairn_path_request request = {{1, 1}, {255, 230}, .allows_partial = true};
    cairn_nav_begin_path(scene.query, scene.mesh, &request);
    const float whole = cairn_vec2_distance(request.start, request.goal);
    for (uint32_t slice = 0; slice < 3; slice++) {
        const uint64_t work_before = cairn_nav_query_work(scene.query);
        assert_false(cairn_nav_continue_path(scene.query, 25));
        assert_in_range(cairn_nav_query_work(scene.query) - work_before, 25, 30);
        cairn_path path;
        assert_int_equal(cairn_nav_finish_path(scene.query, &path), CAIRN_OK);
        assert_int_equal(path.cause, CAIRN_PATH_PARTIAL);
        assert_true(cairn_vec2_distance(end_of(path), request.goal) < whole - 15 * (float)(slice + 1));
        const cairn_nav_place end = {scene.mesh, .point = end_of(path)};
        assert_int_equal(cairn_nav_walk_ray(scene.query, &end, end.point).status, CAIRN_PATH_COMPLETE);
    }
    path_scene_destroy(&scene);
}

TEST(a_search_starts_over_when_its_mesh_changes)
{
    path_scene scene = create_wood(4, false);
    const cairn_path_request request = {{1, 1}, {63, 63}, .is_exact = true};
    for (uint32_t undoes = 0; undoes < 2; undoes++) {
        cairn_nav_begin_path(scene.query, scene.mesh, &request);
        assert_false(cairn_nav_continue_path(scene.query, 10));
        path_scene_add(&scene, mesh_box(15 + 16 * (float)undoes, -1, 17 + 16 * (float)undoes, 60));
        if (undoes == 1) {
            cairn_navmesh_remove_shape(scene.mesh, 1);
            assert_int_equal(cairn_navmesh_update(scene.mesh), CAIRN_NAV_NO_ERROR);
        }
        assert_true(cairn_nav_continue_path(scene.query, UINT64_MAX));
        cairn_path path;
        assert_int_equal(cairn_nav_finish_path(scene.query, &path), CAIRN_OK);
        assert_true(path.length > 105);
        assert_close(path.length, path_scene_find(&scene, request).length, 0);
    }
    path_scene_destroy(&scene);
}

TEST(a_path_of_thousands_of_corners_is_whole)
{
    enum {
        WIDTH = 4001,
        HEIGHT = 3,
        WALLS = WIDTH / 2,
    };
    static uint8_t cells[HEIGHT][WIDTH];
    for (uint32_t wall = 0; wall < WALLS; wall++) {
        cells[1][2 * wall + 1] = 1;
        cells[wall % 2 == 0 ? 0 : 2][2 * wall + 1] = 1;
    }
    path_scene scene = path_scene_create(0, origin, 64, 1);
    assert_int_equal(cairn_navmesh_cover(scene.mesh, origin, cairn_vec2_make(WIDTH, HEIGHT)),
                     CAIRN_NAV_NO_ERROR);
    path_scene_add(&scene, (cairn_nav_shape){.form = CAIRN_NAV_GRID,
                                             .grid = {cells[0], sizeof cells, WIDTH, HEIGHT, 1, true}});
    const cairn_path path = path_scene_find(&scene, (cairn_path_request){{0, 1}, {WIDTH, 2}, .snap = 0});
    assert_int_equal(path.point_count, 2 * WALLS + 2);
    assert_close(path.length, WALLS + (WALLS + 1) * sqrt(2), 1e-8);
    path_scene_destroy(&scene);
}

static cairn_status ask_everything(cairn_nav_query* query, const path_scene* scene, uint64_t* hash)
{
    cairn_status status = CAIRN_OK;
    for (uint32_t seed = 0; seed < 40 && status == CAIRN_OK; seed++) {
        const cairn_path_request request = park_request(scene, seed);
        const cairn_nav_place place = {scene->mesh, request.filter, request.start, 1};
        cairn_random random = {seed};
        cairn_path path;
        cairn_nav_pick pick;
        cairn_nav_wall walls[4];
        uint32_t count = 0;
        status = cairn_nav_find_path(query, scene->mesh, &request, &path);
        assert_true(status == CAIRN_OK || path.point_count == 0);
        *hash = cairn_mix(*hash, hash_of(path));
        status = status == CAIRN_OK
                     ? cairn_nav_walls_near(query, &place, 10, walls, CAIRN_COUNT_OF(walls), &count)
                     : status;
        status = status == CAIRN_OK ? cairn_nav_random_point(query, &place, 20, &random, &pick) : status;
    }
    return status;
}

TEST(any_allocation_may_fail_and_a_warm_query_makes_none)
{
    path_scene scene = create_park(false);
    uint64_t expected = 0;
    assert_int_equal(ask_everything(scene.query, &scene, &expected), CAIRN_OK);
    assert_null(cairn_nav_query_create(
        &(cairn_nav_query_def){.allocator = counting_allocator(&(allocation_counts){.fail_at = 1})}));
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    for (uint64_t fail_at = 2; status != CAIRN_OK; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        cairn_nav_query* query =
            cairn_nav_query_create(&(cairn_nav_query_def){.allocator = counting_allocator(&counts)});
        uint64_t hash = 0;
        status = ask_everything(query, &scene, &hash);
        const uint64_t calls = counts.calls;
        assert_int_equal(status, calls < fail_at ? CAIRN_OK : CAIRN_OUT_OF_MEMORY);
        hash = 0;
        assert_int_equal(ask_everything(query, &scene, &hash), CAIRN_OK);
        assert_int_equal(hash, expected);
        assert_true(status != CAIRN_OK || counts.calls == calls);
        cairn_nav_query_destroy(query);
        assert_int_equal(counts.bytes, 0);
    }
    path_scene_destroy(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_failure_has_its_own_status),
        cmocka_unit_test(a_goal_in_a_sealed_room_is_known_at_once_and_never_complete),
        cmocka_unit_test(a_partial_path_goes_to_the_edge_of_the_placed_tiles),
        cmocka_unit_test(a_partial_path_ends_as_near_as_any_point_that_can_be_reached),
        cmocka_unit_test(snapping_stays_on_the_near_side_of_a_thin_wall),
        cmocka_unit_test(slices_and_history_change_neither_a_path_nor_its_work),
        cmocka_unit_test(a_slice_keeps_to_its_budget_and_a_search_cut_short_makes_headway),
        cmocka_unit_test(a_search_starts_over_when_its_mesh_changes),
        cmocka_unit_test(a_path_of_thousands_of_corners_is_whole),
        cmocka_unit_test(any_allocation_may_fail_and_a_warm_query_makes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
