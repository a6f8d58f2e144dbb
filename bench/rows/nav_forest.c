#include "rows/nav_forest.h"

#define WELL_CLEAR 1.5F // Metres. Recast's cells and its simplified outlines take up to about a metre.

enum {
    SEED = 5,
    PROBES_PER_TILE = 8,
};

static void plant(uint32_t kind, cairn_nav_shape* shapes)
{
    cairn_random random = {cairn_mix(SEED, kind)};
    for (uint32_t i = 0; i < FOREST_SHAPES; i++) {
        cairn_nav_shape* shape = &shapes[i];
        shape->position.x = cairn_random_between(&random, 0, FOREST_TILE_SIZE);
        shape->position.y = cairn_random_between(&random, 0, FOREST_TILE_SIZE);
        if (i < FOREST_TRUNKS) {
            shape->form = CAIRN_NAV_CIRCLE;
            shape->radius = cairn_random_between(&random, 0.2F, 0.5F);
        } else {
            shape->form = CAIRN_NAV_BOX;
            shape->half_size.x = cairn_random_between(&random, 0.5F, 1.2F);
            shape->half_size.y = cairn_random_between(&random, 0.5F, 1.2F);
            shape->facing = cairn_random_between(&random, 0, CAIRN_PI);
        }
    }
}

bench_forest* bench_forest_make(int32_t side, uint32_t kind_count)
{
    const uint32_t count = (uint32_t)(side * side);
    bench_forest* forest = bench_allocate(1, sizeof *forest + count * sizeof *forest->shapes);
    forest->side = side;
    cairn_random random = {SEED};
    for (uint32_t i = 0; i < count; i++) {
        plant(kind_count >= count ? i : cairn_random_below(&random, kind_count), forest->shapes[i]);
    }
    return forest;
}

cairn_navmesh* bench_forest_mesh(const bench_forest* forest, cairn_allocator allocator)
{
    cairn_navmesh_def def = cairn_navmesh_defaults();
    def.allocator = allocator;
    def.agent_radius = FOREST_AGENT_RADIUS;
    def.tile_size = FOREST_TILE_SIZE;
    cairn_navmesh* mesh = NULL;
    cairn_nav_error error = cairn_navmesh_create(&def, &mesh);
    for (int32_t i = 0; i < forest->side * forest->side && error == CAIRN_NAV_NO_ERROR; i++) {
        const cairn_nav_cell cell = {i % forest->side, i / forest->side};
        error = cairn_navmesh_place_tile(mesh, cell, forest->shapes[i], FOREST_SHAPES);
    }
    error = error != CAIRN_NAV_NO_ERROR ? error : cairn_navmesh_update(mesh);
    if (error != CAIRN_NAV_NO_ERROR) {
        bench_fail(cairn_nav_error_text(error));
    }
    return mesh;
}

static cairn_vec2 corner_of(const bench_forest* forest, int32_t tile)
{
    const int32_t row = tile / forest->side;
    return cairn_vec2_make((float)(tile % forest->side) * FOREST_TILE_SIZE, (float)row * FOREST_TILE_SIZE);
}

static float gap_to(const cairn_nav_shape* shape, cairn_vec2 point)
{
    const cairn_vec2 local =
        cairn_vec2_turn(cairn_vec2_subtract(point, shape->position), cairn_vec2_from_angle(-shape->facing));
    const cairn_vec2 beyond = {cairn_max(fabsf(local.x) - shape->half_size.x, 0),
                               cairn_max(fabsf(local.y) - shape->half_size.y, 0)};
    return cairn_vec2_length(beyond) - shape->radius;
}

float bench_forest_clearance(const bench_forest* forest, cairn_vec2 point)
{
    const float width = (float)forest->side * FOREST_TILE_SIZE;
    float clearance = cairn_min(cairn_min(point.x, width - point.x), cairn_min(point.y, width - point.y));
    for (int32_t i = 0; i < 9; i++) {
        const int32_t x = (int32_t)(point.x / FOREST_TILE_SIZE) + i % 3 - 1;
        const int32_t y = (int32_t)(point.y / FOREST_TILE_SIZE) + i / 3 - 1;
        if (x < 0 || y < 0 || x >= forest->side || y >= forest->side) {
            continue;
        }
        const int32_t tile = y * forest->side + x;
        for (uint32_t j = 0; j < FOREST_SHAPES; j++) {
            clearance = cairn_min(clearance, gap_to(&forest->shapes[tile][j],
                                                    cairn_vec2_subtract(point, corner_of(forest, tile))));
        }
    }
    return clearance;
}

uint64_t bench_forest_check(const bench_forest* forest, bench_mesh_test* contains, const void* mesh)
{
    cairn_random random = {SEED};
    uint64_t tried = 0;
    for (int32_t tile = 0; tile < forest->side * forest->side; tile++) {
        const cairn_vec2 corner = corner_of(forest, tile);
        for (uint32_t i = 0; i < PROBES_PER_TILE; i++) {
            cairn_vec2 point = corner;
            point.x += cairn_random_between(&random, 0, FOREST_TILE_SIZE);
            point.y += cairn_random_between(&random, 0, FOREST_TILE_SIZE);
            const bool clear = bench_forest_clearance(forest, point) > WELL_CLEAR;
            if (clear && !contains(mesh, point)) {
                bench_fail("a navmesh lacks open ground");
            }
            tried += clear;
        }
        for (uint32_t i = FOREST_TRUNKS; i < FOREST_SHAPES; i++, tried++) {
            if (contains(mesh, cairn_vec2_add(corner, forest->shapes[tile][i].position))) {
                bench_fail("a navmesh covers a rock");
            }
        }
    }
    return tried;
}
