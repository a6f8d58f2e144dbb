// Nearest points, walk-rays, walls and random points.
#include "nav/path_scene.h"

static const cairn_vec2 origin = {0, 0};

// What the outline says of one point and one ray from it, by looking at every wall.
typedef struct survey {
    cairn_vec2 point;
    cairn_vec2 to;
    float distance;
    float fraction;
    cairn_vec2 normal;
} survey;

static void survey_wall(void* context, cairn_vec2 a, cairn_vec2 b, CAIRN_MAYBE_UNUSED cairn_nav_border border)
{
    survey* found = context;
    const cairn_vec2 along = cairn_vec2_subtract(b, a);
    const cairn_vec2 offset = cairn_vec2_subtract(a, found->point);
    const float foot = cairn_clamp(-cairn_vec2_dot(offset, along) / cairn_vec2_dot(along, along), 0, 1);
    found->distance =
        cairn_min(found->distance, cairn_vec2_distance(found->point, cairn_vec2_lerp(a, b, foot)));
    const cairn_vec2 way = cairn_vec2_subtract(found->to, found->point);
    const float slant = cairn_vec2_cross(way, along);
    const float fraction = cairn_vec2_cross(offset, along) / slant;
    const float share = cairn_vec2_cross(offset, way) / slant;
    if (slant > 0 && share >= 0 && share <= 1 && fraction >= 0 && fraction < found->fraction) {
        found->fraction = fraction;
        found->normal = cairn_vec2_normalize(cairn_vec2_make(-along.y, along.x));
    }
}

static survey survey_of(const path_scene* scene, cairn_vec2 point, cairn_vec2 to)
{
    survey found = {point, to, INFINITY, 1, {0, 0}};
    cairn_navmesh_visit_outline(scene->mesh, scene->low, scene->high, survey_wall, &found);
    return found;
}

static void assert_on_mesh(path_scene* scene, cairn_vec2 point)
{
    cairn_vec2 same = {NAN, NAN};
    assert_int_equal(cairn_nav_nearest(scene->query, &(cairn_nav_place){scene->mesh, .point = point}, &same),
                     CAIRN_PATH_COMPLETE);
    assert_close(cairn_vec2_distance(same, point), 0, 1e-8);
}

static void check_off_mesh(path_scene* scene, cairn_vec2 point)
{
    const float distance = survey_of(scene, point, point).distance;
    cairn_nav_place place = {scene->mesh, NULL, point, distance * 0.99F};
    cairn_vec2 nearest;
    assert_int_equal(cairn_nav_nearest(scene->query, &place, &nearest), CAIRN_PATH_OFF_MESH);
    assert_int_equal(cairn_nav_walk_ray(scene->query, &place, origin).status, CAIRN_PATH_OFF_MESH);
    place.snap = point.x > 0 ? INFINITY : distance * 1.01F;
    assert_int_equal(cairn_nav_nearest(scene->query, &place, &nearest), CAIRN_PATH_COMPLETE);
    assert_close(cairn_vec2_distance(point, nearest), distance, 1e-4);
    assert_on_mesh(scene, nearest);
}

static void check_on_mesh(path_scene* scene, cairn_vec2 point, cairn_vec2 to)
{
    const survey found = survey_of(scene, point, to);
    const cairn_nav_place place = {scene->mesh, .point = point};
    const cairn_nav_ray ray = cairn_nav_walk_ray(scene->query, &place, to);
    assert_int_equal(ray.status, found.fraction < 1 ? CAIRN_PATH_PARTIAL : CAIRN_PATH_COMPLETE);
    assert_close(ray.fraction, found.fraction, 1e-3);
    assert_at(ray.normal, found.normal.x, found.normal.y);
    assert_at(ray.point, cairn_lerp(point.x, to.x, found.fraction),
              cairn_lerp(point.y, to.y, found.fraction));
    assert_on_mesh(scene, ray.point);

    cairn_nav_wall walls[64];
    cairn_nav_wall few[2];
    uint32_t count = 0;
    uint32_t few_count = 0;
    assert_int_equal(cairn_nav_walls_near(scene->query, &place, 2, walls, CAIRN_COUNT_OF(walls), &count),
                     CAIRN_OK);
    assert_int_equal(cairn_nav_walls_near(scene->query, &place, 2, few, CAIRN_COUNT_OF(few), &few_count),
                     CAIRN_OK);
    assert_int_equal(count > 0, found.distance <= 2);
    assert_int_equal(few_count, count < 2 ? count : 2);
    assert_memory_equal(few, walls, few_count * sizeof few[0]);
    for (uint32_t i = 0; i < count; i++) {
        assert_true(i > 0 ? walls[i].distance >= walls[i - 1].distance
                          : fabsf(walls[0].distance - found.distance) < 1e-4F);
        assert_true(walls[i].distance <= 2 &&
                    cairn_vec2_dot(walls[i].normal, cairn_vec2_subtract(point, walls[i].from)) >= 0);
    }
}

TEST(nearest_points_rays_and_walls_agree_with_a_look_at_every_wall)
{
    uint32_t off_count = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        cairn_random random = {seed};
        path_scene scene = path_scene_create(0.3F * (float)(seed % 3), cairn_vec2_make(-16, -16),
                                             seed % 2 == 0 ? 2 : 16, seed % 2 == 0 ? 16 : 2);
        path_scene_scatter(&scene, &random, 30);
        for (uint32_t i = 0; i < 300; i++) {
            const cairn_vec2 point = path_scene_any_point(&scene, &random);
            const cairn_vec2 to = cairn_vec2_lerp(
                point, cairn_vec2_scale(path_scene_any_point(&scene, &random), 1.2F), i % 2 == 0 ? 1 : 0.2F);
            if (survey_of(&scene, point, to).distance < 0.01F) {
                continue;
            }
            if (cairn_navmesh_contains(scene.mesh, point)) {
                check_on_mesh(&scene, point, to);
            } else {
                check_off_mesh(&scene, point);
                off_count++;
            }
        }
        path_scene_destroy(&scene);
    }
    assert_in_range(off_count, 500, 2500);
}

TEST(a_ray_that_meets_a_corner_gets_the_normal_of_the_wall_that_it_faces)
{
    path_scene scene = path_scene_create(0, origin, 16, 1);
    path_scene_add(&scene, mesh_box(8, 8, 12, 12));
    cairn_nav_ray ray = cairn_nav_walk_ray(scene.query, &(cairn_nav_place){scene.mesh, .point = {4, 7}},
                                           cairn_vec2_make(12, 9));
    assert_at(ray.point, 8, 8);
    assert_at(ray.normal, -1, 0);
    assert_close(ray.fraction, 0.5, 1e-6);

    const cairn_nav_place on_wall = {scene.mesh, .point = {9, 8}};
    ray = cairn_nav_walk_ray(scene.query, &on_wall, cairn_vec2_make(9, 9));
    assert_close(ray.fraction, 0, 0);
    assert_at(ray.normal, 0, -1);
    ray = cairn_nav_walk_ray(scene.query, &on_wall, cairn_vec2_make(1e30F, 8));
    assert_at(ray.point, 16, 8);
    assert_int_equal(cairn_nav_walk_ray(scene.query, &on_wall, cairn_vec2_make(NAN, 8)).status,
                     CAIRN_PATH_OFF_MESH);
    path_scene_destroy(&scene);
}

static bool is_barred(CAIRN_MAYBE_UNUSED void* context, CAIRN_MAYBE_UNUSED uint64_t gate, float* extra_cost)
{
    *extra_cost = 0;
    return false;
}

TEST(a_barred_gate_is_a_wall_and_hides_those_behind_it)
{
    path_scene scene = path_scene_create(0, origin, 32, 1);
    path_scene_add(&scene, path_as_gate(mesh_box(10, -1, 11, 33), 7));
    path_scene_add(&scene, mesh_box(12, -1, 13, 33));
    const cairn_nav_filter filter = {.may_pass = is_barred};
    for (uint32_t is_shut = 0; is_shut < 2; is_shut++) {
        cairn_nav_wall walls[4];
        uint32_t count = 0;
        const cairn_nav_place place = {scene.mesh, is_shut == 1 ? &filter : NULL, {9, 16}, 0};
        assert_int_equal(cairn_nav_walls_near(scene.query, &place, 5, walls, CAIRN_COUNT_OF(walls), &count),
                         CAIRN_OK);
        assert_int_equal(count, 1);
        assert_close(walls[0].distance, is_shut == 1 ? 1 : 3, 1e-6);
        assert_at(walls[0].normal, -1, 0);
    }
    path_scene_destroy(&scene);
}

TEST(random_points_are_reachable_near_and_even)
{
    enum {
        DRAWS = 4000
    };
    path_scene scene = path_scene_create(0, origin, 16, 2);
    path_scene_add(&scene, mesh_box(-1, 20, 33, 20.25F));
    for (uint32_t i = 0; i < 10; i++) {
        path_scene_add(
            &scene, (cairn_nav_shape){.position = {17 + (float)i / 2, 15 + (float)(i % 4)}, .radius = 0.02F});
    }
    static const float radii[] = {0.5F, 7, INFINITY};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(radii); i++) {
        const cairn_nav_place place = {scene.mesh, .point = {16, 20}};
        cairn_random random = {i};
        uint32_t east_count = 0;
        uint32_t inner_count = 0;
        for (uint32_t draw = 0; draw < DRAWS; draw++) {
            cairn_nav_pick pick;
            assert_int_equal(cairn_nav_random_point(scene.query, &place, radii[i], &random, &pick), CAIRN_OK);
            assert_int_equal(pick.status, CAIRN_PATH_COMPLETE);
            assert_on_mesh(&scene, pick.point);
            const float distance = cairn_vec2_distance(pick.point, place.point);
            assert_true(pick.point.y <= 20 && distance <= radii[i]);
            east_count += pick.point.x > 16 ? 1 : 0;
            inner_count += (isinf(radii[i]) ? pick.point.y < 5 : distance < radii[i] / 2) ? 1 : 0;
        }
        assert_close(east_count, DRAWS / 2.0, 120);
        assert_close(inner_count, DRAWS / 4.0, 100);
    }
    cairn_nav_pick pick;
    assert_int_equal(cairn_nav_random_point(scene.query, &(cairn_nav_place){scene.mesh, .point = {5, 20.1F}},
                                            3, &(cairn_random){0}, &pick),
                     CAIRN_OK);
    assert_int_equal(pick.status, CAIRN_PATH_OFF_MESH);
    path_scene_destroy(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearest_points_rays_and_walls_agree_with_a_look_at_every_wall),
        cmocka_unit_test(a_ray_that_meets_a_corner_gets_the_normal_of_the_wall_that_it_faces),
        cmocka_unit_test(a_barred_gate_is_a_wall_and_hides_those_behind_it),
        cmocka_unit_test(random_points_are_reachable_near_and_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
