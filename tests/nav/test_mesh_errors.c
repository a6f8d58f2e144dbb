// Bad input gives a named error, and changes nothing.
#include "mesh_check.h"

static void assert_refused(cairn_nav_shape shape, cairn_nav_error error)
{
    cairn_navmesh* mesh = mesh_make(0.4F, 16);
    const cairn_nav_shape shapes[] = {mesh_circle(3, 3, 1), shape};
    mesh_fill(mesh, shapes, 1, 1, 2);
    const uint64_t hash = mesh_hash(mesh);
    assert_int_equal(cairn_navmesh_put_shape(mesh, 0, &shape), error);
    assert_int_equal(cairn_navmesh_place_tile(mesh, (cairn_nav_cell){0, 0}, shapes, 2), error);
    assert_int_equal(cairn_navmesh_place_tile(mesh, (cairn_nav_cell){1, 0}, shapes, 2), error);
    assert_done(cairn_navmesh_update(mesh));
    assert_int_equal(mesh_hash(mesh), hash);
    assert_string_not_equal(cairn_nav_error_text(error), cairn_nav_error_text(CAIRN_NAV_NO_ERROR));
    cairn_navmesh_destroy(mesh);
}

static cairn_nav_shape polygon_of(const cairn_vec2* points, uint32_t count)
{
    return (cairn_nav_shape){.form = CAIRN_NAV_POLYGON, .points = points, .point_count = count};
}

static cairn_nav_shape grid_of(uint32_t cell_count, uint32_t width, uint32_t height, float cell_size)
{
    static const uint8_t cells[CAIRN_NAV_MAX_GRID_SIDE + 1];
    return (cairn_nav_shape){.form = CAIRN_NAV_GRID,
                             .grid = {cells, cell_count, width, height, cell_size, false}};
}

TEST(numbers_that_are_not_finite_are_refused)
{
    const float values[] = {NAN, INFINITY, -INFINITY};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(values); i++) {
        const cairn_vec2 points[] = {{0, 0}, {1, 0}, {1, values[i]}};
        assert_refused(mesh_circle(values[i], 0, 1), CAIRN_NAV_ERROR_NOT_FINITE);
        assert_refused(mesh_circle(0, 0, values[i]), CAIRN_NAV_ERROR_NOT_FINITE);
        assert_refused((cairn_nav_shape){.form = CAIRN_NAV_BOX, .facing = values[i]},
                       CAIRN_NAV_ERROR_NOT_FINITE);
        assert_refused((cairn_nav_shape){.form = CAIRN_NAV_BOX, .half_size = {1, values[i]}},
                       CAIRN_NAV_ERROR_NOT_FINITE);
        assert_refused(polygon_of(points, 3), CAIRN_NAV_ERROR_NOT_FINITE);
        assert_refused(grid_of(4, 2, 2, values[i]), CAIRN_NAV_ERROR_NOT_FINITE);
    }
}

TEST(sizes_and_positions_out_of_range_are_refused)
{
    const cairn_vec2 far[] = {{0, 0}, {3e38F, 0}, {0, -3e38F}};
    assert_refused(mesh_circle(0, 0, -1), CAIRN_NAV_ERROR_NEGATIVE_SIZE);
    assert_refused(mesh_box(2, 0, 1, 1), CAIRN_NAV_ERROR_NEGATIVE_SIZE);
    assert_refused(mesh_circle(0, -500001, 0), CAIRN_NAV_ERROR_OUT_OF_RANGE);
    assert_refused(mesh_circle(3e38F, 0, 3e38F), CAIRN_NAV_ERROR_OUT_OF_RANGE);
    assert_refused((cairn_nav_shape){.form = CAIRN_NAV_BOX, .half_size = {3e38F, 1}},
                   CAIRN_NAV_ERROR_OUT_OF_RANGE);
    assert_refused(polygon_of(far, 3), CAIRN_NAV_ERROR_OUT_OF_RANGE);
    assert_refused((cairn_nav_shape){.role = CAIRN_NAV_AREA, .area = CAIRN_NAV_MAX_AREAS},
                   CAIRN_NAV_ERROR_OUT_OF_RANGE);
    cairn_navmesh* mesh = mesh_make(0.4F, 16);
    assert_int_equal(cairn_navmesh_place_tile(mesh, (cairn_nav_cell){INT32_MIN, 0}, NULL, 0),
                     CAIRN_NAV_ERROR_OUT_OF_RANGE);
    assert_int_equal(cairn_navmesh_cover(mesh, (cairn_vec2){0, 0}, (cairn_vec2){1, 1e9F}),
                     CAIRN_NAV_ERROR_OUT_OF_RANGE);
    assert_int_equal(cairn_navmesh_cover(mesh, (cairn_vec2){0, 0}, (cairn_vec2){1, NAN}),
                     CAIRN_NAV_ERROR_NOT_FINITE);
    assert_false(cairn_navmesh_contains(mesh, (cairn_vec2){NAN, 0}));
    cairn_navmesh_destroy(mesh);
}

TEST(a_polygon_that_is_not_simple_is_refused)
{
    const cairn_vec2 bow_tie[] = {{0, 0}, {2, 2}, {2, 0}, {0, 2}};
    const cairn_vec2 through_a_vertex[] = {{0, 0}, {1, 1}, {2, 2}, {2, 0}, {1, 1}, {0, 2}};
    const cairn_vec2 star[] = {{0, 3}, {2, -3}, {-3, 1}, {3, 1}, {-2, -3}};
    assert_refused(polygon_of(bow_tie, 4), CAIRN_NAV_ERROR_SELF_CROSSING);
    assert_refused(polygon_of(through_a_vertex, 6), CAIRN_NAV_ERROR_SELF_CROSSING);
    assert_refused(polygon_of(star, 5), CAIRN_NAV_ERROR_SELF_CROSSING);
    assert_refused(polygon_of(star, 2), CAIRN_NAV_ERROR_TOO_FEW_POINTS);
}

TEST(a_ragged_or_oversized_grid_is_refused)
{
    assert_refused(grid_of(11, 4, 3, 1), CAIRN_NAV_ERROR_RAGGED_GRID);
    assert_refused(grid_of(4097, 4097, 1, 1), CAIRN_NAV_ERROR_GRID_TOO_LARGE);
    assert_refused(grid_of(0, 65536, 65536, 1), CAIRN_NAV_ERROR_GRID_TOO_LARGE);
    assert_refused(grid_of(0, 0, 3, 1), CAIRN_NAV_ERROR_NEGATIVE_SIZE);
    assert_refused(grid_of(4, 2, 2, 0), CAIRN_NAV_ERROR_NEGATIVE_SIZE);
}

TEST(bad_settings_are_refused)
{
    const struct {
        cairn_navmesh_def def;
        cairn_nav_error error;
    } cases[] = {
        {{.agent_radius = NAN, .tile_size = 16, .tolerance = 0.1F}, CAIRN_NAV_ERROR_NOT_FINITE},
        {{.agent_radius = -1, .tile_size = 16, .tolerance = 0.1F}, CAIRN_NAV_ERROR_NEGATIVE_SIZE},
        {{.tolerance = 0.1F}, CAIRN_NAV_ERROR_NEGATIVE_SIZE},
        {{.tile_size = 5000, .tolerance = 0.1F}, CAIRN_NAV_ERROR_OUT_OF_RANGE},
        {{.tile_size = 16, .tolerance = 0.1F, .origin = {1e6F, 0}}, CAIRN_NAV_ERROR_OUT_OF_RANGE},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        cairn_navmesh* mesh = NULL;
        assert_int_equal(cairn_navmesh_create(&cases[i].def, &mesh), cases[i].error);
        assert_null(mesh);
    }
}

TEST(a_tile_that_is_too_dense_is_left_out_until_it_changes)
{
    enum {
        SIDE = 200
    };
    static uint8_t cells[SIDE * SIDE];
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        cells[i] = (i + i / SIDE) % 2;
    }
    const cairn_nav_shape board = {
        .form = CAIRN_NAV_GRID, .position = {1, 1}, .grid = {cells, SIDE * SIDE, SIDE, SIDE, 1, false}};
    cairn_navmesh* mesh = mesh_make(0, 256);
    mesh_fill(mesh, NULL, 0, -1, 1);
    assert_done(cairn_navmesh_put_shape(mesh, 0, &board));
    assert_int_equal(cairn_navmesh_update(mesh), CAIRN_NAV_ERROR_TILE_TOO_DENSE);
    assert_int_equal(cairn_navmesh_counters(mesh).tiles, 3);
    mesh_validate(mesh);
    cairn_navmesh_remove_shape(mesh, 0);
    assert_done(cairn_navmesh_update(mesh));
    assert_int_equal(cairn_navmesh_counters(mesh).tiles, 4);
    cairn_navmesh_destroy(mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_that_are_not_finite_are_refused),
        cmocka_unit_test(sizes_and_positions_out_of_range_are_refused),
        cmocka_unit_test(a_polygon_that_is_not_simple_is_refused),
        cmocka_unit_test(a_ragged_or_oversized_grid_is_refused),
        cmocka_unit_test(bad_settings_are_refused),
        cmocka_unit_test(a_tile_that_is_too_dense_is_left_out_until_it_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
