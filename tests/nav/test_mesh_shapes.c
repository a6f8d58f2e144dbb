// The mesh against the plain distance to each shape.
#include "mesh_check.h"
#include "nav/mesh/tile.h"

#define ROUNDING 0.005 // Metres, beyond the tolerance.

enum {
    MAX_SHAPES = 40,
    SAMPLES = 300,
};

typedef struct scene {
    cairn_nav_shape shapes[MAX_SHAPES];
    mesh_shape_room rooms[MAX_SHAPES];
    uint32_t count;
    cairn_navmesh* mesh;
    double radius;
    double slack; // How far a point of the mesh may be inside that.
} scene;

static double gap_to(const scene* world, cairn_vec2 point)
{
    double gap = INFINITY;
    for (uint32_t i = 0; i < world->count; i++) {
        gap = fmin(gap, mesh_shape_gap(&world->shapes[i], point));
    }
    return gap;
}

// A crack or a pinhole has walls inside an obstacle, and a lost sliver of ground has walls far from any.
static void check_wall(void* context, cairn_vec2 from, cairn_vec2 to, cairn_nav_border border)
{
    const scene* world = context;
    const double most = world->radius + cairn_navmesh_settings(world->mesh)->tolerance + ROUNDING;
    for (uint32_t i = 0; i < 4; i++) {
        const double gap = gap_to(world, cairn_vec2_lerp(from, to, (float)i / 4));
        if (gap < world->radius - world->slack || (border == CAIRN_NAV_BORDER_WALL && gap > most)) {
            fail_msg("the edge from (%f, %f) is %f from an obstacle, with radius %f", from.x, from.y, gap,
                     world->radius);
        }
    }
}

static void check_scene(scene* world, cairn_random* random, float extent)
{
    const double tolerance = cairn_navmesh_settings(world->mesh)->tolerance;
    mesh_validate(world->mesh);
    cairn_navmesh_visit_outline(world->mesh, (cairn_vec2){-extent, -extent}, (cairn_vec2){extent, extent},
                                check_wall, world);
    for (uint32_t i = 0; i < SAMPLES; i++) {
        cairn_vec2 point = {0};
        point.x = floorf(cairn_random_between(random, -extent, extent) * 1024) / 1024;
        point.y = floorf(cairn_random_between(random, -extent, extent) * 1024) / 1024;
        const double gap = gap_to(world, point);
        if (cairn_navmesh_contains(world->mesh, point)) {
            assert_true(gap >= world->radius - world->slack);
        } else {
            assert_true(gap <= world->radius + tolerance + ROUNDING);
        }
    }
}

static void check_random_scenes(bool nasty, uint32_t count)
{
    static const float radii[] = {0.4F, 0, 0.25F, 0.01F, 1.0F};
    static const float tile_sizes[] = {8, 3, 16};
    static scene world;
    for (uint32_t seed = 0; seed < count; seed++) {
        cairn_random random = {seed};
        const float radius = radii[seed % CAIRN_COUNT_OF(radii)];
        const float spread = seed % 7 == 0 ? 2 : 8;
        world.count = 1 + cairn_random_below(&random, MAX_SHAPES);
        world.radius = radius;
        world.slack = radius == 0 ? 0.001 : 0; // Exact shapes have no margin for where they cross.
        for (uint32_t i = 0; i < world.count; i++) {
            world.shapes[i] = mesh_random_shape(&random, -spread, spread, nasty, &world.rooms[i]);
        }
        world.mesh = mesh_make(radius, tile_sizes[seed % CAIRN_COUNT_OF(tile_sizes)]);
        mesh_fill(world.mesh, world.shapes, world.count, -7.9F, 7.9F);
        check_scene(&world, &random, 7.9F);
        cairn_navmesh_destroy(world.mesh);
    }
}

TEST(random_shapes_are_grown_by_the_radius_and_little_more)
{
    check_random_scenes(false, 60);
}

TEST(shapes_that_touch_coincide_or_have_no_width_are_too)
{
    check_random_scenes(true, 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_shapes_are_grown_by_the_radius_and_little_more),
        cmocka_unit_test(shapes_that_touch_coincide_or_have_no_width_are_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
