// Walks a straight line from polygon to polygon. Where the line meets a vertex exactly, it goes on in
// whichever polygon of the fan there lies ahead, so it grazes corners and runs along walls without catching.
#include "nav/path/ray.h"

#include "nav/path/query.h"

typedef struct walk {
    const cairn_nav_filter* filter;
    cairn_spot origin;
    cairn_spot way; // To the end.
    cairn_nav_ref polygon;
    cairn_nav_ref wall; // The edge that stopped it, or none.
    cairn_spot stop;    // Where, as seen from the origin.
} walk;

static cairn_spot along_edge(cairn_nav_ref edge)
{
    return cairn_spot_subtract(cairn_spot_at(edge.tile, cairn_nav_next_edge(edge.tile, edge.index)),
                               cairn_spot_at(edge.tile, edge.index));
}

// How squarely the walk heads out through an edge.
static double thrust_at(const walk* ray, cairn_nav_ref edge)
{
    const cairn_spot along = along_edge(edge);
    return cairn_spot_cross(ray->way, along) / cairn_spot_length(along);
}

// Passes the vertex where an edge starts, or stops at it.
static void pass_vertex(walk* ray, cairn_nav_ref first)
{
    cairn_nav_ref wall = {0};
    for (uint32_t hand = 0; hand < 2; hand++) {
        cairn_nav_ref edge = first;
        cairn_nav_ref last;
        do {
            const cairn_nav_ref previous = {edge.tile, cairn_nav_previous_edge(edge.tile, edge.index)};
            if (cairn_spot_cross(along_edge(edge), ray->way) >= 0 &&
                cairn_spot_cross(along_edge(previous), ray->way) >= 0) {
                ray->polygon = cairn_nav_polygon_of(edge);
                return;
            }
            last = hand == 0 ? previous : edge;
            edge = cairn_nav_swing(edge, hand == 0);
        } while (cairn_nav_allows_beyond(ray->filter, edge) && !cairn_nav_same_ref(edge, first));
        wall = wall.tile == NULL || thrust_at(ray, last) > thrust_at(ray, wall) ? last : wall;
    }
    ray->wall = wall;
    ray->stop = cairn_spot_subtract(cairn_spot_at(first.tile, first.index), ray->origin);
}

static void pass_edge(walk* ray, uint32_t edge, cairn_spot a, cairn_spot along)
{
    const cairn_nav_ref twin = cairn_nav_twin(ray->polygon.tile, edge);
    if (cairn_nav_allows_beyond(ray->filter, twin)) {
        ray->polygon = cairn_nav_polygon_of(twin);
        return;
    }
    const double share = cairn_spot_cross(a, along) / cairn_spot_cross(ray->way, along);
    ray->wall = (cairn_nav_ref){ray->polygon.tile, edge};
    ray->stop = cairn_spot_along((cairn_spot){0, 0}, ray->way, cairn_clamp_double(share, 0, 1));
}

// False if the walk ends in this polygon, at its end or at a wall.
static bool leave_polygon(walk* ray)
{
    const cairn_nav_tile* tile = ray->polygon.tile;
    const cairn_nav_ring ring = cairn_nav_ring_of(ray->polygon);
    uint32_t edge = ring.end - 1;
    cairn_spot a = cairn_spot_subtract(cairn_spot_at(tile, edge), ray->origin);
    double a_side = cairn_spot_cross(ray->way, a);
    for (uint32_t next = ring.first; next < ring.end; edge = next++) {
        const cairn_spot b = cairn_spot_subtract(cairn_spot_at(tile, next), ray->origin);
        const double b_side = cairn_spot_cross(ray->way, b);
        if (a_side <= 0 && b_side >= 0 &&
            cairn_spot_cross(cairn_spot_subtract(b, a), cairn_spot_subtract(ray->way, a)) < 0) {
            if (a_side == 0 || b_side == 0) {
                pass_vertex(ray, (cairn_nav_ref){tile, a_side == 0 ? edge : next});
            } else {
                pass_edge(ray, edge, a, cairn_spot_subtract(b, a));
            }
            return ray->wall.tile == NULL;
        }
        a = b;
        a_side = b_side;
    }
    return false;
}

// A line meets each polygon once. False if it seems not to, because rounding took two directions for one.
static bool walk_on(walk* ray, const cairn_navmesh* mesh, uint64_t* work)
{
    for (uint32_t left = cairn_nav_layout_of(mesh)->polygon_count; left > 0; left--) {
        *work += 1;
        if (!leave_polygon(ray)) {
            return true;
        }
    }
    return false;
}

bool cairn_nav_can_walk(const cairn_navmesh* mesh, const cairn_nav_filter* filter, cairn_nav_footing from,
                        cairn_spot to, uint64_t* work)
{
    walk ray = {.filter = filter,
                .origin = from.at,
                .way = cairn_spot_subtract(to, from.at),
                .polygon = from.polygon};
    return walk_on(&ray, mesh, work) && ray.wall.tile == NULL;
}

// An end beyond the range of any mesh is brought nearer, in the same direction, and is still beyond it.
static cairn_spot way_to(cairn_spot origin, cairn_vec2 to, double* share)
{
    const double limit = 4 * cairn_steps_of(CAIRN_NAV_RANGE);
    const cairn_spot way =
        cairn_spot_subtract((cairn_spot){cairn_steps_of(to.x), cairn_steps_of(to.y)}, origin);
    const double size = fabs(way.x) + fabs(way.y);
    *share = size > limit ? limit / size : 1;
    return size > limit ? cairn_spot_round(cairn_spot_along((cairn_spot){0, 0}, way, *share))
                        : cairn_spot_subtract(cairn_spot_of(to), origin);
}

cairn_nav_ray cairn_nav_walk_ray(cairn_nav_query* query, const cairn_nav_place* from, cairn_vec2 to)
{
    cairn_nav_footing start;
    const cairn_path_status status = cairn_nav_find_footing(from, &start, &query->work);
    if (status != CAIRN_PATH_COMPLETE) {
        return (cairn_nav_ray){.status = status, .point = from->point};
    }
    if (!isfinite(to.x) || !isfinite(to.y)) {
        return (cairn_nav_ray){.status = CAIRN_PATH_OFF_MESH, .point = from->point};
    }
    double share = 1;
    walk ray = {.filter = from->filter,
                .origin = start.at,
                .way = way_to(start.at, to, &share),
                .polygon = start.polygon};
    if (!walk_on(&ray, from->mesh, &query->work)) {
        return (cairn_nav_ray){.status = CAIRN_PATH_PARTIAL, .point = cairn_spot_metres(start.at)};
    }
    if (ray.wall.tile == NULL) {
        return (cairn_nav_ray){.status = CAIRN_PATH_COMPLETE, .point = to, .fraction = 1};
    }
    const cairn_spot stop = cairn_nav_settle(ray.polygon, cairn_spot_along(ray.origin, ray.stop, 1));
    return (cairn_nav_ray){CAIRN_PATH_PARTIAL, cairn_spot_metres(stop),
                           cairn_spot_normal((cairn_spot){0, 0}, along_edge(ray.wall)),
                           (float)(share * cairn_spot_length(ray.stop) / cairn_spot_length(ray.way))};
}
