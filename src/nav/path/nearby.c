// Questions about the ground round one place.
#include "nav/path/query.h"

#include "base/check.h"

enum {
    MOST_DRAWS = 64
};

cairn_path_status cairn_nav_nearest(cairn_nav_query* query, const cairn_nav_place* place, cairn_vec2* nearest)
{
    cairn_nav_footing footing;
    const cairn_path_status status = cairn_nav_find_footing(place, &footing, &query->work);
    if (status == CAIRN_PATH_COMPLETE) {
        *nearest = cairn_spot_metres(footing.at);
    }
    return status;
}

// Leaves the flood empty for a place that has no footing.
static cairn_path_status flood_round(cairn_nav_query* query, const cairn_nav_place* place, float radius)
{
    CAIRN_ASSERT(radius >= 0);
    cairn_nav_footing footing = {.at = {0, 0}};
    const cairn_path_status status = cairn_nav_find_footing(place, &footing, &query->work);
    cairn_nav_flood_start(&query->near_flood, place->filter, footing.at, cairn_steps_of(radius));
    if (status == CAIRN_PATH_COMPLETE) {
        cairn_nav_flood_add(&query->near_flood, footing.polygon);
    }
    while (cairn_nav_flood_spread(&query->near_flood)) {
        query->work++;
    }
    return status;
}

// Walls.

typedef struct wall_list {
    cairn_nav_wall* walls;
    uint32_t capacity;
    uint32_t count;
} wall_list;

static void insert_wall(wall_list* list, cairn_spot a, cairn_spot b, float distance)
{
    uint32_t at = list->count;
    for (; at > 0 && list->walls[at - 1].distance > distance; at--) {
        if (at < list->capacity) {
            list->walls[at] = list->walls[at - 1];
        }
    }
    if (at < list->capacity) {
        list->walls[at] =
            (cairn_nav_wall){cairn_spot_metres(a), cairn_spot_metres(b), cairn_spot_normal(a, b), distance};
        list->count += list->count < list->capacity ? 1 : 0;
    }
}

static void list_shore(const cairn_nav_flood* flood, const cairn_nav_shore* shore, wall_list* list)
{
    const double facing = cairn_spot_cross(cairn_spot_subtract(shore->from, flood->center),
                                           cairn_spot_subtract(shore->to, flood->center));
    const double distance = sqrt(shore->squared_distance);
    if (facing >= 0 && distance <= flood->reach) {
        insert_wall(list, shore->from, shore->to, (float)(distance / CAIRN_NAV_STEPS_PER_METER));
    }
}

cairn_status cairn_nav_walls_near(cairn_nav_query* query, const cairn_nav_place* place, float radius,
                                  cairn_nav_wall* walls, uint32_t capacity, uint32_t* count)
{
    const cairn_nav_flood* flood = &query->near_flood;
    flood_round(query, place, radius);
    wall_list list = {walls, capacity, 0};
    for (uint32_t i = 0; i < flood->shores.count && !flood->has_failed; i++) {
        list_shore(flood, &flood->shores.items[i], &list);
    }
    *count = list.count;
    return flood->has_failed ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
}

// Random points.
//
// A draw is made evenly over the polygons, and thrown away if it is outside the circle. A polygon that is
// larger than the circle's square is drawn for in the square instead, so that few draws are thrown away.

static double twice_area_to(cairn_nav_ref polygon, uint32_t first, uint32_t edge)
{
    const cairn_spot apex = cairn_spot_at(polygon.tile, first);
    return cairn_spot_cross(cairn_spot_subtract(cairn_spot_at(polygon.tile, edge), apex),
                            cairn_spot_subtract(cairn_spot_at(polygon.tile, edge + 1), apex));
}

static double area_of(cairn_nav_ref polygon)
{
    const cairn_nav_ring ring = cairn_nav_ring_of(polygon);
    double twice = 0;
    for (uint32_t edge = ring.first + 1; edge + 1 < ring.end; edge++) {
        twice += twice_area_to(polygon, ring.first, edge);
    }
    return twice / 2;
}

static double square_of(const cairn_nav_flood* flood)
{
    return 4 * flood->reach * flood->reach;
}

static double draw_fraction(cairn_random* random)
{
    return (double)cairn_random_fraction(random);
}

static cairn_spot draw_in(const cairn_nav_flood* flood, cairn_nav_ref polygon, cairn_random* random)
{
    double u = draw_fraction(random);
    double v = draw_fraction(random);
    const double area = area_of(polygon);
    if (area > square_of(flood)) {
        return cairn_spot_along(flood->center, (cairn_spot){2 * u - 1, 2 * v - 1}, flood->reach);
    }
    const cairn_nav_ring ring = cairn_nav_ring_of(polygon);
    uint32_t edge = ring.first + 1;
    for (double rest = 2 * area * draw_fraction(random); edge + 2 < ring.end; edge++) {
        rest -= twice_area_to(polygon, ring.first, edge);
        if (rest < 0) {
            break;
        }
    }
    if (u + v > 1) {
        u = 1 - u;
        v = 1 - v;
    }
    const cairn_spot apex = cairn_spot_at(polygon.tile, ring.first);
    const cairn_spot part =
        cairn_spot_along(apex, cairn_spot_subtract(cairn_spot_at(polygon.tile, edge), apex), u);
    return cairn_spot_along(part, cairn_spot_subtract(cairn_spot_at(polygon.tile, edge + 1), apex), v);
}

// `sums` are the running totals of the weights.
static uint32_t draw_index(const double* sums, uint32_t count, cairn_random* random)
{
    const double drawn = sums[count - 1] * draw_fraction(random);
    uint32_t low = 0;
    for (uint32_t high = count - 1; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (sums[middle] > drawn) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

cairn_status cairn_nav_random_point(cairn_nav_query* query, const cairn_nav_place* place, float radius,
                                    cairn_random* random, cairn_nav_pick* picked)
{
    const cairn_nav_flood* flood = &query->near_flood;
    *picked = (cairn_nav_pick){flood_round(query, place, radius), place->point};
    const uint32_t count = flood->polygons.count;
    if (flood->has_failed || !CAIRN_ARRAY_RESERVE(query->allocator, &query->weights, count)) {
        picked->status = CAIRN_PATH_NOT_READY;
        return CAIRN_OUT_OF_MEMORY;
    }
    if (count == 0) {
        return CAIRN_OK;
    }
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        sum += cairn_clamp_double(area_of(flood->polygons.items[i]), 0, square_of(flood));
        query->weights.items[i] = sum;
    }
    picked->point = cairn_spot_metres(flood->center);
    for (uint32_t draw = 0; draw < MOST_DRAWS; draw++) {
        query->work++;
        const cairn_nav_ref polygon = flood->polygons.items[draw_index(query->weights.items, count, random)];
        const cairn_vec2 point = cairn_spot_metres(draw_in(flood, polygon, random));
        if (cairn_nav_polygon_has(polygon, cairn_spot_of(point)) &&
            cairn_spot_distance(cairn_spot_of(point), flood->center) <= flood->reach) {
            picked->point = point;
            break;
        }
    }
    return CAIRN_OK;
}
