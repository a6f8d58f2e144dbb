// The mesh against the plain distance to each shape.
#include "mesh_check.h"

#define FLOAT_ERROR 1e-5
#define ROUNDING 0.005 // Metres, beyond the tolerance.

enum {
    MAX_SHAPES = 40,
    SAMPLES = 300,
    NOISE_SIDE = 40,
};

typedef struct scene {
    cairn_nav_shape shapes[MAX_SHAPES];
    mesh_shape_room rooms[MAX_SHAPES];
    uint32_t count;
    cairn_navmesh* mesh;
    double radius;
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
        if (gap < world->radius - FLOAT_ERROR || (border == CAIRN_NAV_BORDER_WALL && gap > most)) {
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
            assert_true(gap >= world->radius - FLOAT_ERROR);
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

TEST(needles_that_cross_an_obstacle_leave_no_crack_in_it)
{
    static scene world = {.count = 30};
    for (uint32_t seed = 0; seed < 10; seed++) {
        cairn_random random = {seed};
        world.shapes[0] = mesh_box(-4, -4, 4, 4);
        for (uint32_t i = 1; i < world.count; i++) {
            cairn_vec2* points = world.rooms[i].points;
            for (uint32_t end = 0; end < 2; end++) {
                points[end].x = floorf(cairn_random_between(&random, -8, 8));
                points[end].y = floorf(cairn_random_between(&random, -8, 8));
            }
            points[2] = cairn_vec2_make(points[1].x + 1.0F / CAIRN_NAV_STEPS_PER_METER, points[1].y);
            world.shapes[i] =
                (cairn_nav_shape){.form = CAIRN_NAV_POLYGON, .points = points, .point_count = 3};
        }
        world.mesh = mesh_make(0, 8);
        mesh_fill(world.mesh, world.shapes, world.count, -7.9F, 7.9F);
        check_scene(&world, &random, 7.9F);
        cairn_navmesh_destroy(world.mesh);
    }
}

TEST(boxes_in_rows_and_blocks_are_grown_as_each_would_be)
{
    static scene world = {.count = MAX_SHAPES};
    for (uint32_t seed = 0; seed < 24; seed++) {
        cairn_random random = {seed};
        const float side = seed % 2 == 0 ? 1 : 0.7F;
        for (uint32_t i = 0; i < world.count; i++) {
            const float x = side * ((float)cairn_random_below(&random, 9) - 5);
            const float y = side * ((float)cairn_random_below(&random, 9) - 5);
            world.shapes[i] = mesh_box(x, y, x + side * (i % 8 == 0 ? 2.5F : 1), y + side);
        }
        world.radius = (float)(seed % 3) / 5;
        world.mesh = mesh_make((float)world.radius, 8);
        mesh_fill(world.mesh, world.shapes, world.count, -7.9F, 7.9F);
        check_scene(&world, &random, 7.9F);
        cairn_navmesh_destroy(world.mesh);
    }
}

// Fills the open cells that are joined to one by their sides, and counts them.
static uint32_t fill_from(uint8_t* cells, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= NOISE_SIDE || y >= NOISE_SIDE || cells[y * NOISE_SIDE + x] != 0) {
        return 0;
    }
    cells[y * NOISE_SIDE + x] = 1;
    return 1 + fill_from(cells, x + 1, y) + fill_from(cells, x - 1, y) + fill_from(cells, x, y + 1) +
           fill_from(cells, x, y - 1);
}

TEST(with_no_radius_a_grid_is_exact_and_cells_that_meet_at_a_corner_leave_no_way)
{
    static const float tile_sizes[] = {8, 64, 5.5F};
    for (uint32_t seed = 0; seed < 9; seed++) {
        cairn_random random = {seed};
        uint8_t cells[NOISE_SIDE * NOISE_SIDE];
        for (uint32_t i = 0; i < sizeof cells; i++) {
            cells[i] = cairn_random_below(&random, 10) <= seed / 3 * 2;
        }
        const cairn_nav_shape grid = {.form = CAIRN_NAV_GRID,
                                      .grid = {cells, sizeof cells, NOISE_SIDE, NOISE_SIDE, 1, true}};
        cairn_navmesh* mesh = mesh_make(0, tile_sizes[seed % 3]);
        mesh_fill(mesh, &grid, 1, 0, NOISE_SIDE);
        for (int32_t y = 0; y < NOISE_SIDE; y++) {
            for (int32_t x = 0; x < NOISE_SIDE; x++) {
                const bool open = cells[y * NOISE_SIDE + x] == 0;
                const cairn_vec2 corner = {(float)x, (float)y};
                const cairn_vec2 middle = {corner.x + 0.5F, corner.y + 0.5F};
                assert_int_equal(cairn_navmesh_contains(mesh, middle), open);
                assert_true(!open || mesh_joins(mesh, corner, middle)); // A corner is its south-east cell's.
            }
        }
        uint32_t groups = 0;
        uint32_t area = 0;
        for (int32_t i = 0; i < NOISE_SIDE * NOISE_SIDE; i++) {
            const uint32_t filled = fill_from(cells, i % NOISE_SIDE, i / NOISE_SIDE);
            groups += filled > 0;
            area += filled;
        }
        assert_true(mesh_validate(mesh) == area);
        assert_int_equal(cairn_navmesh_counters(mesh).islands, groups);
        cairn_navmesh_destroy(mesh);
    }
}

TEST(a_walled_grid_is_grown_from_its_outside_too)
{
    static scene world = {.count = 1};
    for (uint32_t seed = 0; seed < 12; seed++) {
        cairn_random random = {seed};
        uint8_t* cells = world.rooms[0].cells;
        for (uint32_t i = 0; i < MESH_GRID_SIDE * MESH_GRID_SIDE; i++) {
            cells[i] = cairn_random_below(&random, 6) == 0;
        }
        world.shapes[0] = (cairn_nav_shape){
            .form = CAIRN_NAV_GRID,
            .position = {-3.3F, -3.3F},
            .grid = {cells, MESH_GRID_SIDE * MESH_GRID_SIDE, MESH_GRID_SIDE, MESH_GRID_SIDE, 1.1F, true}};
        world.radius = (float)(seed + 1) / 10;
        world.mesh = mesh_make((float)world.radius, seed % 2 == 0 ? 4 : 50);
        mesh_fill(world.mesh, world.shapes, 1, -3.3F, 3.3F);
        check_scene(&world, &random, 3.9F);
        cairn_navmesh_destroy(world.mesh);
    }
}

// Two shapes face each other over a gap, at some angle, each with a wall behind it to the edge of the mesh.
static bool gap_is_open(float gap, float radius, float angle, bool boxes)
{
    cairn_nav_shape shapes[4];
    for (uint32_t i = 0; i < 2; i++) {
        const cairn_vec2 away = cairn_vec2_from_angle(angle + (float)i * CAIRN_PI);
        const cairn_vec2 center = cairn_vec2_scale(away, gap / 2 + radius);
        const float half = radius * sqrtf(0.5F);
        shapes[i] = boxes ? (cairn_nav_shape){.form = CAIRN_NAV_BOX,
                                              .position = center,
                                              .facing = angle + CAIRN_PI / 4,
                                              .half_size = {half, half}}
                          : mesh_circle(center.x, center.y, radius);
        shapes[2 + i] = (cairn_nav_shape){.form = CAIRN_NAV_BOX,
                                          .position = cairn_vec2_scale(away, gap / 2 + radius + 30),
                                          .facing = angle,
                                          .half_size = {30, 0}};
    }
    cairn_navmesh* mesh = mesh_make(0.4F, 16);
    mesh_fill(mesh, shapes, 4, -15, 15);
    const cairn_vec2 aside = cairn_vec2_scale(cairn_vec2_from_angle(angle + CAIRN_PI / 2), 15);
    const bool open = mesh_joins(mesh, aside, cairn_vec2_scale(aside, -1));
    cairn_navmesh_destroy(mesh);
    return open;
}

TEST(a_gap_a_little_wider_than_the_agent_is_open_and_a_narrower_one_is_not)
{
    const float spare = 2 * (cairn_navmesh_defaults().tolerance + (float)ROUNDING);
    const float radii[] = {0.1F, 1, 12, 300};
    for (uint32_t i = 0; i < 64; i++) {
        assert_true(gap_is_open(0.8F + spare, radii[i / 2 % 4], (float)i * 0.37F, i % 2 == 0));
        assert_false(gap_is_open(0.799F, radii[i / 2 % 4], (float)i * 0.37F, i % 2 == 0));
    }
}

TEST(a_wall_of_many_boxes_is_as_plain_as_one_box)
{
    cairn_nav_shape bricks[28];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(bricks); i++) {
        bricks[i] = mesh_box(1 + (float)i / 2, 7.85F, 1.5F + (float)i / 2, 8.15F);
        bricks[i].facing = (float)(i % 2) * CAIRN_PI;
        bricks[i].radius = 0.125F; // Which keeps them from being fused before they are drawn.
    }
    cairn_nav_shape wall = mesh_box(1, 7.85F, 15, 8.15F);
    wall.radius = 0.125F;
    cairn_navmesh* of_bricks = mesh_make(0.4F, 16);
    cairn_navmesh* of_one = mesh_make(0.4F, 16);
    mesh_fill(of_bricks, bricks, CAIRN_COUNT_OF(bricks), 1, 2);
    mesh_fill(of_one, &wall, 1, 1, 2);
    assert_true(mesh_validate(of_bricks) == mesh_validate(of_one));
    assert_int_equal(cairn_navmesh_counters(of_bricks).vertices, cairn_navmesh_counters(of_one).vertices);
    cairn_navmesh_destroy(of_bricks);
    cairn_navmesh_destroy(of_one);
}

static void add_area(void* context, const cairn_nav_face* face)
{
    for (uint32_t i = 0; i < face->corner_count; i++) {
        *(float*)context +=
            cairn_vec2_cross(cairn_nav_face_corner(face, i), cairn_nav_face_corner(face, i + 1)) / 2;
        assert_int_equal(cairn_nav_face_border(face, i), CAIRN_NAV_BORDER_FRONTIER);
    }
}

TEST(a_lone_empty_tile_is_a_clockwise_face_with_frontiers_all_round)
{
    const cairn_navmesh_def def = cairn_navmesh_defaults();
    cairn_navmesh* mesh = NULL;
    assert_int_equal(cairn_navmesh_create(&def, &mesh), CAIRN_NAV_NO_ERROR);
    assert_int_equal(cairn_navmesh_place_tile(mesh, (cairn_nav_cell){0, 0}, NULL, 0), CAIRN_NAV_NO_ERROR);
    assert_int_equal(cairn_navmesh_update(mesh), CAIRN_NAV_NO_ERROR);
    float area = 0;
    cairn_navmesh_visit(mesh, cairn_vec2_make(1, 1), cairn_vec2_make(2, 2), add_area, &area);
    assert_float_equal(area, def.tile_size * def.tile_size, 0);
    cairn_navmesh_destroy(mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_shapes_are_grown_by_the_radius_and_little_more),
        cmocka_unit_test(shapes_that_touch_coincide_or_have_no_width_are_too),
        cmocka_unit_test(needles_that_cross_an_obstacle_leave_no_crack_in_it),
        cmocka_unit_test(boxes_in_rows_and_blocks_are_grown_as_each_would_be),
        cmocka_unit_test(with_no_radius_a_grid_is_exact_and_cells_that_meet_at_a_corner_leave_no_way),
        cmocka_unit_test(a_walled_grid_is_grown_from_its_outside_too),
        cmocka_unit_test(a_gap_a_little_wider_than_the_agent_is_open_and_a_narrower_one_is_not),
        cmocka_unit_test(a_wall_of_many_boxes_is_as_plain_as_one_box),
        cmocka_unit_test(a_lone_empty_tile_is_a_clockwise_face_with_frontiers_all_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
