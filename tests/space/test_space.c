#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/space.h>

enum {
    SHAPES = 300
};

static const cairn_filter everything = {.layers = UINT32_MAX};

typedef struct scene {
    cairn_space* space;
    bool present[SHAPES];
    cairn_shape shapes[SHAPES];
    cairn_pose poses[SHAPES];
} scene;

static cairn_entity entity_of(uint32_t index)
{
    return (cairn_entity){index + 1, 1};
}

static cairn_vec2 somewhere(cairn_random* random)
{
    const float x = cairn_random_between(random, -30, 30);
    return cairn_vec2_make(x, cairn_random_between(random, -30, 30));
}

// Shapes are put, moved and removed at random. The first may be long enough to span over a thousand cells.
static void stir(scene* world, cairn_random* random, int changes)
{
    for (int change = 0; change < changes; change++) {
        const uint32_t i = cairn_random_below(random, SHAPES);
        const uint32_t choice = cairn_random_below(random, 4);
        const float size = cairn_random_between(random, 0.1F, 1);
        cairn_pose pose = {somewhere(random), 0, 0.5F + size};
        pose.facing = cairn_random_between(random, -4, 4);
        world->poses[i] = pose;
        if (choice == 0) {
            cairn_space_remove(world->space, entity_of(i), i % 3);
            world->present[i] = false;
        } else if (choice == 1) {
            assert_true(cairn_space_move(world->space, entity_of(i), pose));
        } else {
            world->shapes[i] = i % 2 == 0
                                   ? (cairn_shape){{i == 0 ? 500 : 2 * size, 0.2F}, i % 4 == 0 ? 0 : 0.1F}
                                   : (cairn_shape){.radius = size};
            world->present[i] = cairn_space_put(world->space, entity_of(i), i % 3, world->shapes[i], pose);
        }
    }
}

// By the nearest point of the box, in doubles. Inside the box it gives only that the distance is not
// positive.
static double plain_distance(const scene* world, uint32_t i, cairn_vec2 point)
{
    const cairn_pose pose = world->poses[i];
    const double east = (double)point.x - pose.position.x;
    const double south = (double)point.y - pose.position.y;
    const double facing = pose.facing;
    const double along =
        fabs(east * cos(facing) + south * sin(facing)) - world->shapes[i].half_size.x * pose.scale;
    const double across =
        fabs(south * cos(facing) - east * sin(facing)) - world->shapes[i].half_size.y * pose.scale;
    return hypot(fmax(along, 0), fmax(across, 0)) - world->shapes[i].radius * pose.scale;
}

static double plain_nearest(const scene* world, cairn_vec2 point)
{
    double nearest = INFINITY;
    for (uint32_t i = 0; i < SHAPES; i++) {
        nearest = world->present[i] ? fmin(nearest, plain_distance(world, i, point)) : nearest;
    }
    return nearest;
}

TEST(range_queries_agree_with_measuring_every_shape)
{
    static scene world;
    world.space = cairn_space_create(&(cairn_space_def){.cell_size = 2});
    cairn_random random = {1};
    for (int round = 0; round < 300; round++) {
        stir(&world, &random, 20);
        const cairn_vec2 point = somewhere(&random);
        const float radius = round % 10 == 0 ? 60 : cairn_random_between(&random, 0.1F, 8);
        const cairn_filter filter = {1 + cairn_random_below(&random, 7), entity_of(5)};
        cairn_hit hits[SHAPES];
        const uint32_t count = cairn_space_nearest(world.space, point, radius, filter, hits, SHAPES);
        int times_found[SHAPES] = {0};
        for (uint32_t i = 0; i < count; i++) {
            times_found[hits[i].entity.index - 1]++;
            assert_true(i == 0 || hits[i - 1].distance <= hits[i].distance);
        }
        for (uint32_t i = 0; i < SHAPES; i++) {
            const bool is_seen = world.present[i] && i != 5 && (filter.layers >> (i % 3) & 1U) != 0;
            const double beyond = plain_distance(&world, i, point) - radius;
            assert_true(fabs(beyond) < 1e-3 || times_found[i] == (is_seen && beyond < 0));
        }
        cairn_hit first;
        assert_int_equal(cairn_space_nearest(world.space, point, radius, filter, &first, 1), count > 0);
        assert_true(count == 0 || cairn_entity_equals(first.entity, hits[0].entity));
    }
    cairn_space_destroy(world.space);
}

TEST(rays_agree_with_creeping_along_them)
{
    static scene world;
    world.space = cairn_space_create(&(cairn_space_def){.cell_size = 2});
    cairn_random random = {2};
    stir(&world, &random, 600);
    int hit_count = 0;
    for (int round = 0; round < 150; round++) {
        const cairn_vec2 from = somewhere(&random);
        const cairn_vec2 way =
            cairn_vec2_from_angle(round % 5 == 0 ? 0 : cairn_random_between(&random, -4, 4));
        double crept = 0;
        double gap = 1;
        while (gap > 1e-4 && crept < 5) {
            gap = plain_nearest(&world, cairn_vec2_add(from, cairn_vec2_scale(way, (float)crept)));
            crept += fmax(gap, 0);
        }
        cairn_hit hit;
        const bool found = cairn_space_cast_ray(
            world.space, from, cairn_vec2_add(from, cairn_vec2_scale(way, 5)), everything, &hit);
        assert_int_equal(found, crept < 5);
        assert_true(!found || fabs(hit.distance - crept) < 0.02);
        hit_count += found;
    }
    assert_in_range(hit_count, 30, 120);
    cairn_space_destroy(world.space);
}

TEST(a_circle_that_starts_clear_never_ends_inside_anything)
{
    static scene world;
    world.space = cairn_space_create(&(cairn_space_def){.cell_size = 2});
    cairn_random random = {3};
    stir(&world, &random, 1500);
    double travelled = 0;
    for (int walker = 0; walker < 60; walker++) {
        cairn_vec2 position = somewhere(&random);
        const cairn_vec2 stride =
            cairn_vec2_scale(cairn_vec2_from_angle((float)walker), walker % 4 == 0 ? 3 : 0.1F);
        for (int step = plain_nearest(&world, position) > 0.4 ? 0 : 100; step < 100; step++) {
            const cairn_vec2 next = cairn_space_slide(world.space, position, 0.4F, stride, everything);
            assert_true(plain_nearest(&world, next) > 0.39);
            travelled += cairn_vec2_distance(position, next);
            position = next;
        }
    }
    assert_true(travelled > 200);
    cairn_space_destroy(world.space);
}

static void put(cairn_space* space, uint32_t index, cairn_shape shape, float x, float y)
{
    assert_true(cairn_space_put(space, entity_of(index), 0, shape, (cairn_pose){{x, y}, 0, 1}));
}

TEST(a_circle_slides_along_a_wall_and_cannot_tunnel_or_squeeze)
{
    cairn_space* space = cairn_space_create(&(cairn_space_def){.cell_size = 4});
    put(space, 0, (cairn_shape){.half_size = {50, 0.005F}}, 0, 1);
    const cairn_vec2 slid =
        cairn_space_slide(space, cairn_vec2_make(0, 0), 0.5F, cairn_vec2_make(20, 20), everything);
    assert_float_equal(slid.x, 20, 0.01);
    assert_float_equal(slid.y, 0.495, 0.01);

    put(space, 1, (cairn_shape){.radius = 1}, 5, -8.6F); // The gap between these is 0.8 m.
    put(space, 2, (cairn_shape){.radius = 1}, 5, -11.4F);
    assert_true(
        cairn_space_slide(space, cairn_vec2_make(0, -10.1F), 0.5F, cairn_vec2_make(10, 0), everything).x < 5);
    assert_float_equal(
        cairn_space_slide(space, cairn_vec2_make(0, -10.1F), 0.35F, cairn_vec2_make(10, 0), everything).x, 10,
        0.3);

    put(space, 3, (cairn_shape){.radius = 0.5F}, -20,
        -0.05F); // It overlaps the circle, and presses it to the wall.
    assert_true(
        cairn_space_slide(space, cairn_vec2_make(-20, 0.49F), 0.5F, cairn_vec2_make(0, 0.1F), everything).y <
        1);

    const cairn_vec2 freed =
        cairn_space_slide(space, cairn_vec2_make(5, -8.6F), 0.2F, cairn_vec2_make(0, 0), everything);
    assert_float_equal(cairn_vec2_distance(freed, cairn_vec2_make(5, -8.6F)), 1.2, 0.01);
    assert_true(
        cairn_space_slide(space, cairn_vec2_make(0, 0), 0.5F, cairn_vec2_make(NAN, INFINITY), everything).x ==
        0);
    cairn_space_destroy(space);
}

// With every shape there many times over, a slide cannot keep its neighbors, and searches afresh at each
// look.
TEST(a_slide_that_keeps_its_neighbors_ends_where_one_that_searches_does)
{
    enum {
        COPIES = 20
    };
    static scene world;
    world.space = cairn_space_create(&(cairn_space_def){.cell_size = 2});
    cairn_space* crowded = cairn_space_create(&(cairn_space_def){.cell_size = 2});
    cairn_random random = {7};
    stir(&world, &random, 1000);
    for (uint32_t copy = 0; copy < COPIES * SHAPES; copy++) {
        const uint32_t i = copy % SHAPES;
        assert_true(!world.present[i] ||
                    cairn_space_put(crowded, entity_of(copy), i % 3, world.shapes[i], world.poses[i]));
    }
    int deflected = 0;
    for (int round = 0; round < 500; round++) {
        const cairn_vec2 from = somewhere(&random);
        const cairn_vec2 delta = cairn_vec2_scale(somewhere(&random), 0.1F);
        const cairn_vec2 kept = cairn_space_slide(world.space, from, 0.4F, delta, everything);
        const cairn_vec2 searched = cairn_space_slide(crowded, from, 0.4F, delta, everything);
        assert_true(kept.x == searched.x && kept.y == searched.y);
        deflected += cairn_vec2_distance(kept, cairn_vec2_add(from, delta)) > 0.01F;
    }
    assert_true(deflected > 100);
    cairn_space_destroy(crowded);
    cairn_space_destroy(world.space);
}

TEST(an_entitys_shapes_move_together_and_go_one_by_one)
{
    cairn_space* space = cairn_space_create(&(cairn_space_def){.cell_size = 2});
    const cairn_entity thing = {9, 1};
    const cairn_entity successor = {9, 2};
    cairn_pose pose = {{0, 0}, 0, 1};
    for (uint32_t layer = 0; layer < 3; layer++) {
        assert_true(cairn_space_put(space, thing, layer, (cairn_shape){.radius = 1}, pose));
    }
    cairn_space_remove(space, thing, 1);
    cairn_space_remove(space, successor, 0);
    assert_true(cairn_space_move(space, thing, (cairn_pose){{30, 0}, 0, 2}));
    assert_true(cairn_space_move(space, successor, pose));
    assert_false(cairn_space_pose_of(space, thing, 1, &pose));
    assert_false(cairn_space_pose_of(space, successor, 0, &pose));
    assert_true(cairn_space_pose_of(space, thing, 0, &pose) && pose.position.x == 30 && pose.scale == 2);
    cairn_hit hits[3];
    const cairn_filter all_but_the_successor = {UINT32_MAX, successor};
    assert_int_equal(cairn_space_nearest(space, pose.position, 0.1F, all_but_the_successor, hits, 3), 2);
    cairn_space_destroy(space);
}

TEST(a_shape_that_there_is_no_memory_for_is_left_out_whole)
{
    for (uint64_t failing = 1;; failing++) {
        allocation_counts counts = {.fail_at = failing};
        cairn_space* space =
            cairn_space_create(&(cairn_space_def){.allocator = counting_allocator(&counts), .cell_size = 1});
        for (uint32_t i = 0; i < 20 && space != NULL; i++) {
            const cairn_pose pose = {{(float)i * 10, 0}, 0, 1};
            const bool kept = cairn_space_put(space, entity_of(i), 0, (cairn_shape){.radius = 2}, pose);
            cairn_hit hit;
            assert_int_equal(cairn_space_nearest(space, pose.position, 0.1F, everything, &hit, 1), kept);
        }
        cairn_space_destroy(space);
        assert_int_equal(counts.bytes, 0);
        if (counts.calls < failing) {
            break;
        }
    }
}

static void add_index(void* context, const cairn_hit* hit)
{
    *(uint32_t*)context += hit->entity.index;
}

TEST(a_cast_circle_meets_shapes_in_turn_and_a_visit_meets_each_once)
{
    cairn_space* space = cairn_space_create(&(cairn_space_def){.cell_size = 1});
    const uint64_t empty = cairn_space_revision(space);
    put(space, 0, (cairn_shape){.radius = 1}, 8, 0);
    put(space, 1, (cairn_shape){.half_size = {1, 3}}, 4, 0);
    put(space, 3, (cairn_shape){.radius = 1}, 6, 9);
    assert_true(cairn_space_revision(space) > empty);

    cairn_hit hits[3];
    assert_int_equal(cairn_space_cast_circle(space, cairn_vec2_make(0, 0), cairn_vec2_make(20, 0), 0.5F,
                                             everything, hits, 3),
                     2);
    assert_true(cairn_entity_equals(hits[0].entity, entity_of(1)));
    assert_float_equal(hits[0].distance, 2.5, 0.01);
    assert_float_equal(hits[1].distance, 6.5, 0.01);

    uint32_t sum = 0;
    cairn_space_visit(space, cairn_vec2_make(6, 0), 4, everything, add_index, &sum);
    assert_int_equal(sum, entity_of(0).index + entity_of(1).index);

    cairn_shape shape = {0};
    assert_false(cairn_space_shape_of(space, entity_of(1), 1, &shape));
    assert_true(cairn_space_shape_of(space, entity_of(1), 0, &shape));
    assert_true(shape.half_size.y == 3);
    cairn_space_destroy(space);
}

// They lie where four cells meet, so each is in all four.
TEST(each_of_a_pile_is_found_once_as_the_pile_dwindles)
{
    cairn_space* space = cairn_space_create(&(cairn_space_def){.cell_size = 2});
    const cairn_pose pose = {{0, 0}, 0, 1};
    for (uint32_t i = 0; i < SHAPES; i++) {
        assert_true(cairn_space_put(space, entity_of(i), 0, (cairn_shape){.radius = 0.5F}, pose));
    }
    for (uint32_t gone = 0; gone <= SHAPES; gone++) {
        cairn_hit hits[SHAPES + 1];
        assert_int_equal(cairn_space_nearest(space, pose.position, 1, everything, hits, SHAPES + 1),
                         SHAPES - gone);
        for (uint32_t i = gone; i < SHAPES; i++) {
            assert_true(cairn_entity_equals(hits[i - gone].entity, entity_of(i)));
        }
        cairn_space_remove(space, entity_of(gone), 0);
    }
    cairn_space_destroy(space);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(range_queries_agree_with_measuring_every_shape),
        cmocka_unit_test(each_of_a_pile_is_found_once_as_the_pile_dwindles),
        cmocka_unit_test(rays_agree_with_creeping_along_them),
        cmocka_unit_test(a_circle_that_starts_clear_never_ends_inside_anything),
        cmocka_unit_test(a_circle_slides_along_a_wall_and_cannot_tunnel_or_squeeze),
        cmocka_unit_test(a_slide_that_keeps_its_neighbors_ends_where_one_that_searches_does),
        cmocka_unit_test(an_entitys_shapes_move_together_and_go_one_by_one),
        cmocka_unit_test(a_shape_that_there_is_no_memory_for_is_left_out_whole),
        cmocka_unit_test(a_cast_circle_meets_shapes_in_turn_and_a_visit_meets_each_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
