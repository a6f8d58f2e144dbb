// Paths against a plain search of the visibility graph, on seeded random scenes.
#include "nav/path_scene.h"
#include "support/grid_sight.h"

enum {
    MOST_NODES = 1024,
    MOST_WALLS = 2048,
    ENDS = 10, // The first nodes of a graph. Every pair of them is tried.
    GRID_SIDE = 18,
};

typedef struct graph {
    cairn_vec2 nodes[MOST_NODES];
    uint32_t count;
    bool sees[MOST_NODES][MOST_NODES];
} graph;

typedef bool sight_test(const void* world, cairn_vec2 a, cairn_vec2 b);

static void add_node(graph* all, cairn_vec2 node)
{
    assert_true(all->count < MOST_NODES);
    all->nodes[all->count++] = node;
}

static void join(graph* all, sight_test* is_clear, const void* world)
{
    for (uint32_t i = 0; i < all->count; i++) {
        for (uint32_t k = 0; k <= i; k++) {
            all->sees[i][k] = is_clear(world, all->nodes[i], all->nodes[k]);
            all->sees[k][i] = all->sees[i][k];
        }
    }
}

// Dijkstra's search, which passes through no end but its own.
static void measure_from(const graph* all, uint32_t start, double* lengths)
{
    bool is_done[MOST_NODES] = {false};
    for (uint32_t i = 0; i < MOST_NODES; i++) {
        lengths[i] = i == start ? 0 : INFINITY;
    }
    for (uint32_t at = start; at < all->count;) {
        is_done[at] = true;
        uint32_t next = all->count;
        for (uint32_t i = 0; i < all->count; i++) {
            if (all->sees[at][i]) {
                lengths[i] =
                    fmin(lengths[i], lengths[at] + hypot((double)all->nodes[i].x - all->nodes[at].x,
                                                         (double)all->nodes[i].y - all->nodes[at].y));
            }
            next = i >= ENDS && !is_done[i] && isfinite(lengths[i]) &&
                           (next == all->count || lengths[i] < lengths[next])
                       ? i
                       : next;
        }
        at = next;
    }
}

typedef struct tally {
    uint32_t bent;
    uint32_t unreachable;
} tally;

typedef void path_check(const void* world, const cairn_path* path);

static void compare(path_scene* scene, const graph* all, path_check* check, const void* world, tally* seen)
{
    for (uint32_t start = 0; start < ENDS; start++) {
        double lengths[MOST_NODES];
        measure_from(all, start, lengths);
        for (uint32_t i = 0; i < 2 * ENDS; i++) {
            const double shortest = lengths[i / 2];
            const cairn_path_request request = {all->nodes[start], all->nodes[i / 2], .is_exact = i % 2 == 0};
            const cairn_path path = path_scene_find(scene, request);
            assert_int_equal(path.status, isfinite(shortest) ? CAIRN_PATH_COMPLETE : CAIRN_PATH_UNREACHABLE);
            seen->unreachable += isfinite(shortest) ? 0 : 1;
            seen->bent += path.point_count > 3 ? 1 : 0;
            if (isfinite(shortest)) {
                const double slack = request.is_exact ? 0 : shortest * 0.005;
                assert_close(path.length, shortest + slack, slack + 1e-9);
                assert_memory_equal(&path.points[0], &request.start, sizeof request.start);
                assert_memory_equal(&path.points[path.point_count - 1], &request.goal, sizeof request.goal);
                check(world, &path);
            }
        }
    }
}

// Scattered shapes. The graph is made from the mesh's outline, and clearance is judged by the shapes
// themselves.

typedef struct outline {
    cairn_vec2 walls[MOST_WALLS][2];
    uint32_t count;
} outline;

static void add_wall(void* context, cairn_vec2 from, cairn_vec2 to,
                     CAIRN_MAYBE_UNUSED cairn_nav_border border)
{
    outline* all = context;
    assert_true(all->count < MOST_WALLS);
    all->walls[all->count][0] = from;
    all->walls[all->count++][1] = to;
}

// It is exact for points of the lattice.
static double turn_of(cairn_vec2 a, cairn_vec2 b, double x, double y)
{
    return ((double)b.x - a.x) * (y - a.y) - ((double)b.y - a.y) * (x - a.x);
}

// A segment through a third vertex is refused, since the graph has its two halves. Any other that crosses no
// wall is a wall itself, or is all on the side that its middle is on.
static bool is_clear_of_outline(const void* world, cairn_vec2 a, cairn_vec2 b)
{
    const outline* all = world;
    const double x = ((double)a.x + b.x) / 2;
    const double y = ((double)a.y + b.y) / 2;
    bool is_inside = false;
    bool is_on_wall = false;
    for (uint32_t i = 0; i < all->count; i++) {
        const cairn_vec2 c = all->walls[i][0];
        const cairn_vec2 d = all->walls[i][1];
        const double c_side = turn_of(a, b, c.x, c.y);
        if ((c_side == 0 && cairn_vec2_dot(cairn_vec2_subtract(a, c), cairn_vec2_subtract(b, c)) < 0) ||
            (c_side * turn_of(a, b, d.x, d.y) < 0 && turn_of(c, d, a.x, a.y) * turn_of(c, d, b.x, b.y) < 0)) {
            return false;
        }
        is_on_wall =
            is_on_wall || (turn_of(c, d, x, y) == 0 && (c.x - x) * (d.x - x) + (c.y - y) * (d.y - y) <= 0);
        is_inside ^= (c.y > y) != (d.y > y) && (turn_of(c, d, x, y) > 0) == (d.y > c.y);
    }
    return is_inside || is_on_wall;
}

static void check_clearance(const void* world, const cairn_path* path)
{
    const path_scene* scene = world;
    const double radius = cairn_navmesh_settings(scene->mesh)->agent_radius;
    const double rounding = radius > 0 ? 1e-5 : 2.0 / CAIRN_NAV_STEPS_PER_METER;
    for (uint32_t i = 1; i < path->point_count; i++) {
        assert_close(fmin(path_scene_clearance(scene, path->points[i - 1], path->points[i]), radius), radius,
                     rounding);
    }
}

TEST(paths_among_scattered_shapes_are_shortest_and_keep_clear)
{
    static const float radii[] = {0, 0.4F, 0.15F, 0.9F};
    graph* all = test_malloc(sizeof *all);
    outline* walls = test_malloc(sizeof *walls);
    tally seen = {0};
    for (uint32_t seed = 0; seed < 24; seed++) {
        cairn_random random = {seed};
        path_scene scene = path_scene_create(radii[seed % 4], cairn_vec2_make(-16, -16),
                                             seed % 3 == 0 ? 4 : 16, seed % 3 == 0 ? 8 : 2);
        path_scene_scatter(&scene, &random, 12 + seed);
        walls->count = 0;
        cairn_navmesh_visit_outline(scene.mesh, scene.low, scene.high, add_wall, walls);
        all->count = 0;
        for (uint32_t i = 0; i < ENDS; i++) {
            add_node(all, i % 3 == 0 ? walls->walls[cairn_random_below(&random, walls->count)][0]
                                     : path_scene_open_point(&scene, &random));
        }
        for (uint32_t i = 0; i < walls->count; i++) {
            add_node(all, walls->walls[i][0]);
        }
        join(all, is_clear_of_outline, walls);
        compare(&scene, all, check_clearance, &scene, &seen);
        path_scene_destroy(&scene);
    }
    assert_true(seen.bent > 1000 && seen.unreachable > 100);
    test_free(all);
    test_free(walls);
}

// Grids, where nearly everything is collinear or touches. Nothing here is taken from the mesh.

static bool is_clear_of_cells(const void* world, cairn_vec2 a, cairn_vec2 b)
{
    return grid_is_clear(world, a, b);
}

static void check_cells(const void* world, const cairn_path* path)
{
    for (uint32_t i = 1; i < path->point_count; i++) {
        assert_true(grid_is_clear(world, path->points[i - 1], path->points[i]));
        if (i + 1 < path->point_count) {
            assert_false(grid_is_pinched(world, path->points[i]));
            assert_true(turn_of(path->points[i - 1], path->points[i], path->points[i + 1].x,
                                path->points[i + 1].y) != 0);
        }
    }
}

// On a corner, a side or the middle of an open cell.
static cairn_vec2 pick_end(const sight_grid* grid, cairn_random* random)
{
    for (;;) {
        const int32_t x = (int32_t)cairn_random_below(random, GRID_SIDE);
        const int32_t y = (int32_t)cairn_random_below(random, GRID_SIDE);
        const uint32_t part = cairn_random_below(random, 9);
        const uint32_t row = part / 3;
        const cairn_vec2 end = {(float)x + (float)(part % 3) / 2, (float)y + (float)row / 2};
        if (!grid_is_blocked(grid, x, y) && (part == 0 || !grid_is_pinched(grid, end))) {
            return end;
        }
    }
}

static void list_corners(const sight_grid* grid, graph* all)
{
    for (int32_t y = 1; y < GRID_SIDE; y++) {
        for (int32_t x = 1; x < GRID_SIDE; x++) {
            if (grid_is_blocked(grid, x, y) + grid_is_blocked(grid, x - 1, y) +
                    grid_is_blocked(grid, x, y - 1) + grid_is_blocked(grid, x - 1, y - 1) ==
                1) {
                add_node(all, cairn_vec2_make((float)x, (float)y));
            }
        }
    }
}

TEST(paths_on_grids_are_shortest_from_corners_sides_and_seams)
{
    static const int32_t tile_sizes[] = {1, 3, 6, 9, 18};
    graph* all = test_malloc(sizeof *all);
    tally seen = {0};
    for (uint32_t seed = 0; seed < 100; seed++) {
        cairn_random random = {seed};
        uint8_t cells[GRID_SIDE * GRID_SIDE];
        for (uint32_t i = 0; i < sizeof cells; i++) {
            cells[i] = cairn_random_below(&random, 100) < 5 + seed % 36 ? 1 : 0;
        }
        const sight_grid grid = {cells, GRID_SIDE, GRID_SIDE};
        path_scene scene = path_scene_create(0, cairn_vec2_make(0, 0), (float)tile_sizes[seed % 5],
                                             GRID_SIDE / tile_sizes[seed % 5]);
        path_scene_add(&scene,
                       (cairn_nav_shape){.form = CAIRN_NAV_GRID,
                                         .grid = {cells, sizeof cells, GRID_SIDE, GRID_SIDE, 1, true}});
        all->count = 0;
        for (uint32_t i = 0; i < ENDS; i++) {
            add_node(all, pick_end(&grid, &random));
        }
        list_corners(&grid, all);
        join(all, is_clear_of_cells, &grid);
        compare(&scene, all, check_cells, &grid, &seen);
        for (uint32_t i = 0; i < ENDS * all->count; i++) {
            const cairn_nav_place from = {scene.mesh, .point = all->nodes[i % ENDS]};
            const cairn_vec2 to = all->nodes[i / ENDS];
            if (!grid_is_pinched(&grid, to)) {
                assert_int_equal(cairn_nav_walk_ray(scene.query, &from, to).status,
                                 all->sees[i % ENDS][i / ENDS] ? CAIRN_PATH_COMPLETE : CAIRN_PATH_PARTIAL);
            }
        }
        path_scene_destroy(&scene);
    }
    assert_true(seen.bent > 5000 && seen.unreachable > 500);
    test_free(all);
}

TEST(a_path_100_km_out_is_as_long_as_the_same_one_at_home)
{
    const cairn_vec2 far = {-102400, 102400};
    path_scene home = path_scene_create(0.4F, cairn_vec2_make(0, 0), 16, 2);
    path_scene away = path_scene_create(0.4F, far, 16, 2);
    cairn_random random = {5};
    for (uint32_t i = 0; i < 40; i++) {
        const uint32_t x = cairn_random_below(&random, 128);
        cairn_nav_shape trunk = {.position = {(float)x / 4, (float)cairn_random_below(&random, 128) / 4},
                                 .radius = 0.5F};
        path_scene_add(&home, trunk);
        trunk.position = cairn_vec2_add(trunk.position, far);
        path_scene_add(&away, trunk);
    }
    for (uint32_t i = 0; i < 200; i++) {
        cairn_path_request request = {.start = path_scene_any_point(&away, &random), .is_exact = true};
        request.goal = path_scene_any_point(&away, &random);
        const cairn_path there = path_scene_find(&away, request);
        request.start = cairn_vec2_subtract(request.start, far);
        request.goal = cairn_vec2_subtract(request.goal, far);
        const cairn_path here = path_scene_find(&home, request);
        assert_int_equal(there.status, here.status);
        assert_close(there.length, here.length, 1e-9);

        // Floats are 8 mm apart out there, and a snapped point is one that is on the mesh.
        cairn_nav_place place = {away.mesh, NULL, path_scene_any_point(&away, &random), 2};
        assert_int_equal(cairn_nav_nearest(away.query, &place, &place.point), CAIRN_PATH_COMPLETE);
        assert_true(cairn_navmesh_contains(away.mesh, place.point));
    }
    path_scene_destroy(&home);
    path_scene_destroy(&away);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_among_scattered_shapes_are_shortest_and_keep_clear),
        cmocka_unit_test(paths_on_grids_are_shortest_from_corners_sides_and_seams),
        cmocka_unit_test(a_path_100_km_out_is_as_long_as_the_same_one_at_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
