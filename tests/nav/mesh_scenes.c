#include "mesh_check.h"

static double box_gap(double x, double y, double half_x, double half_y)
{
    const double out_x = fabs(x) - half_x;
    const double out_y = fabs(y) - half_y;
    return hypot(fmax(out_x, 0), fmax(out_y, 0)) + fmin(fmax(out_x, out_y), 0);
}

static double polygon_gap(const cairn_nav_shape* shape, double x, double y)
{
    double gap = INFINITY;
    bool inside = false;
    for (uint32_t i = 0; i < shape->point_count; i++) {
        const cairn_vec2 a = shape->points[i];
        const cairn_vec2 b = shape->points[(i + 1) % shape->point_count];
        const double along_x = (double)b.x - a.x;
        const double along_y = (double)b.y - a.y;
        const double squared = along_x * along_x + along_y * along_y;
        const double share =
            squared > 0 ? fmin(fmax(((x - a.x) * along_x + (y - a.y) * along_y) / squared, 0), 1) : 0;
        gap = fmin(gap, hypot(a.x + along_x * share - x, a.y + along_y * share - y));
        inside ^= (a.y > y) != (b.y > y) && x < a.x + along_x * (y - a.y) / along_y;
    }
    return inside ? -gap : gap;
}

static double grid_gap(const cairn_nav_grid* grid, double x, double y)
{
    const double half = grid->cell_size / 2;
    double gap = grid->walled ? -box_gap(x - half * grid->width, y - half * grid->height, half * grid->width,
                                         half * grid->height)
                              : INFINITY;
    for (uint32_t row = 0; row < grid->height; row++) {
        for (uint32_t column = 0; column < grid->width; column++) {
            if (grid->cells[row * grid->width + column] != 0) {
                gap = fmin(gap, box_gap(x - half * (2 * column + 1), y - half * (2 * row + 1), half, half));
            }
        }
    }
    return gap;
}

double mesh_shape_gap(const cairn_nav_shape* shape, cairn_vec2 point)
{
    const double east = (double)point.x - shape->position.x;
    const double south = (double)point.y - shape->position.y;
    const double facing = shape->facing;
    const double x = east * cos(facing) + south * sin(facing);
    const double y = south * cos(facing) - east * sin(facing);
    switch (shape->form) {
    case CAIRN_NAV_BOX:
        return box_gap(x, y, shape->half_size.x, shape->half_size.y) - shape->radius;
    case CAIRN_NAV_POLYGON:
        return polygon_gap(shape, x, y) - shape->radius;
    case CAIRN_NAV_GRID:
        return grid_gap(&shape->grid, east, south);
    default:
        return hypot(east, south) - shape->radius;
    }
}

cairn_navmesh* mesh_make(float agent_radius, float tile_size)
{
    cairn_navmesh_def def = cairn_navmesh_defaults();
    def.agent_radius = agent_radius;
    def.tile_size = tile_size;
    cairn_navmesh* mesh = NULL;
    assert_done(cairn_navmesh_create(&def, &mesh));
    return mesh;
}

cairn_nav_shape mesh_circle(float x, float y, float radius)
{
    return (cairn_nav_shape){.form = CAIRN_NAV_CIRCLE, .position = {x, y}, .radius = radius};
}

cairn_nav_shape mesh_box(float west, float north, float east, float south)
{
    return (cairn_nav_shape){.form = CAIRN_NAV_BOX,
                             .position = {(west + east) / 2, (north + south) / 2},
                             .half_size = {(east - west) / 2, (south - north) / 2}};
}

void mesh_fill(cairn_navmesh* mesh, const cairn_nav_shape* shapes, uint32_t count, float low, float high)
{
    for (uint32_t i = 0; i < count; i++) {
        assert_done(cairn_navmesh_put_shape(mesh, i, &shapes[i]));
    }
    assert_done(cairn_navmesh_cover(mesh, (cairn_vec2){low, low}, (cairn_vec2){high, high}));
    assert_done(cairn_navmesh_update(mesh));
}

static float pick(cairn_random* random, float low, float high, bool nasty)
{
    const float value = cairn_random_between(random, low, high);
    if (!nasty) {
        return value;
    }
    const float hair =
        cairn_random_below(random, 4) == 0 ? (float)cairn_random_below(random, 6) / 4096 : 0.0F;
    return floorf(value * 2) / 2 + hair;
}

// A star is simple however its points are pulled in and out. Any three points are too, even in a line.
static uint32_t pick_points(cairn_random* random, bool nasty, cairn_vec2* points)
{
    const uint32_t count = nasty ? 3 : 4 + cairn_random_below(random, MESH_MAX_POINTS - 3);
    const float turn = cairn_random_below(random, 2) == 0 ? 2 * CAIRN_PI : -2 * CAIRN_PI;
    for (uint32_t i = 0; i < count; i++) {
        if (nasty) {
            points[i].x = pick(random, -3, 3, true);
            points[i].y = pick(random, -0.5F, 1, true);
        } else {
            points[i] = cairn_vec2_scale(cairn_vec2_from_angle(turn * (float)i / (float)count),
                                         pick(random, 0.05F, 2.5F, false));
        }
    }
    return count;
}

cairn_nav_shape mesh_random_shape(cairn_random* random, float low, float high, bool nasty,
                                  mesh_shape_room* room)
{
    cairn_nav_shape shape = {.form = (cairn_nav_form)(cairn_random_below(random, 10) / 3)};
    shape.position.x = pick(random, low, high, nasty);
    shape.position.y = pick(random, low, high, nasty);
    shape.facing = nasty ? (float)cairn_random_below(random, 4) * CAIRN_PI / 4 + pick(random, 0, 0, true)
                         : pick(random, -4, 4, false);
    shape.radius = shape.form == CAIRN_NAV_CIRCLE || cairn_random_below(random, 8) == 0
                       ? pick(random, 0, 1.2F, nasty)
                       : 0;
    if (shape.form == CAIRN_NAV_BOX) {
        shape.half_size.x = pick(random, 0, 3, nasty);
        shape.half_size.y = pick(random, 0, 1, nasty);
    } else if (shape.form == CAIRN_NAV_POLYGON) {
        shape.points = room->points;
        shape.point_count = pick_points(random, nasty, room->points);
    } else if (shape.form == CAIRN_NAV_GRID) {
        for (uint32_t i = 0; i < sizeof room->cells; i++) {
            room->cells[i] = cairn_random_below(random, 3) == 0;
        }
        shape.grid = (cairn_nav_grid){room->cells,
                                      sizeof room->cells,
                                      MESH_GRID_SIDE,
                                      MESH_GRID_SIDE,
                                      pick(random, nasty ? 0.5F : 0.1F, 1.2F, nasty),
                                      false};
    }
    return shape;
}
