// Points and directions as the searches hold them: in steps of the mesh's lattice, but not always whole ones.
//
// A spot is a multiple of a grain, a 65,536th of a step, so the difference of two is exact. The cross product
// of two differences then never has the wrong sign, since rounding keeps the order of its two terms, and is 0
// for all that is collinear. Between vertices less than 32 km apart it is exact.
#ifndef CAIRN_SRC_NAV_PATH_SPOT_H
#define CAIRN_SRC_NAV_PATH_SPOT_H

#include "nav/mesh/tile.h"

#define CAIRN_GRAINS_PER_STEP 65536.0

typedef struct cairn_spot {
    double x;
    double y;
} cairn_spot;

CAIRN_INLINE cairn_spot cairn_spot_subtract(cairn_spot a, cairn_spot b)
{
    return (cairn_spot){a.x - b.x, a.y - b.y};
}

/// `from` plus `times` of `way`. It may fall between grains.
CAIRN_INLINE cairn_spot cairn_spot_along(cairn_spot from, cairn_spot way, double times)
{
    return (cairn_spot){from.x + way.x * times, from.y + way.y * times};
}

/// Positive when `b` is on the inner side of `a`, which these files call its left.
CAIRN_INLINE double cairn_spot_cross(cairn_spot a, cairn_spot b)
{
    return a.x * b.y - a.y * b.x;
}

CAIRN_INLINE double cairn_spot_dot(cairn_spot a, cairn_spot b)
{
    return a.x * b.x + a.y * b.y;
}

CAIRN_INLINE double cairn_spot_length(cairn_spot way)
{
    return sqrt(cairn_spot_dot(way, way));
}

CAIRN_INLINE double cairn_spot_distance(cairn_spot a, cairn_spot b)
{
    return cairn_spot_length(cairn_spot_subtract(a, b));
}

CAIRN_INLINE bool cairn_spot_equals(cairn_spot a, cairn_spot b)
{
    return a.x == b.x && a.y == b.y;
}

CAIRN_INLINE double cairn_clamp_double(double value, double low, double high)
{
    const double raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/// The point from `a` to `b` that is nearest to `target`. It may fall between grains.
CAIRN_INLINE cairn_spot cairn_spot_on_segment(cairn_spot a, cairn_spot b, cairn_spot target)
{
    const cairn_spot way = cairn_spot_subtract(b, a);
    const double ahead = cairn_spot_dot(cairn_spot_subtract(target, a), way);
    if (ahead <= 0) {
        return a;
    }
    const double whole = cairn_spot_dot(way, way);
    return ahead >= whole ? b : cairn_spot_along(a, way, ahead / whole);
}

/// The square of the distance to that point, for ends that are vertices. They are whole, so a share of 0 or 1
/// gives them exactly, and there is no branch to foresee.
CAIRN_INLINE double cairn_spot_squared_to_edge(cairn_spot a, cairn_spot b, cairn_spot target)
{
    const cairn_spot way = cairn_spot_subtract(b, a);
    const double ahead = cairn_spot_dot(cairn_spot_subtract(target, a), way);
    const double share = cairn_clamp_double(ahead / cairn_spot_dot(way, way), 0, 1);
    const cairn_spot gap = cairn_spot_subtract(cairn_spot_along(a, way, share), target);
    return cairn_spot_dot(gap, gap);
}

/// The nearest whole number of grains, for a spot within the mesh's range.
CAIRN_INLINE cairn_spot cairn_spot_round(cairn_spot spot)
{
    const double shift =
        0x1.8p52 / CAIRN_GRAINS_PER_STEP; // A sum this large has no bits for less than a grain.
    return (cairn_spot){(spot.x + shift) - shift, (spot.y + shift) - shift};
}

CAIRN_INLINE double cairn_steps_of(float metres)
{
    return (double)metres * CAIRN_NAV_STEPS_PER_METER;
}

CAIRN_INLINE cairn_spot cairn_spot_of(cairn_vec2 point)
{
    return cairn_spot_round((cairn_spot){cairn_steps_of(point.x), cairn_steps_of(point.y)});
}

CAIRN_INLINE cairn_vec2 cairn_spot_metres(cairn_spot spot)
{
    return cairn_vec2_make((float)(spot.x / CAIRN_NAV_STEPS_PER_METER),
                           (float)(spot.y / CAIRN_NAV_STEPS_PER_METER));
}

/// Where an edge starts.
CAIRN_INLINE cairn_spot cairn_spot_at(const cairn_nav_tile* tile, uint32_t edge)
{
    const cairn_nav_point point = cairn_nav_edge_start(tile, edge);
    return (cairn_spot){point.x, point.y};
}

/// The direction into the polygon from its edge from `a` to `b`, with length 1.
CAIRN_INLINE cairn_vec2 cairn_spot_normal(cairn_spot a, cairn_spot b)
{
    const double length = cairn_spot_distance(a, b);
    return cairn_vec2_make((float)((a.y - b.y) / length), (float)((b.x - a.x) / length));
}

/// The edges of one polygon.
typedef struct cairn_nav_ring {
    uint32_t first;
    uint32_t end;
} cairn_nav_ring;

CAIRN_INLINE cairn_nav_ring cairn_nav_ring_of(cairn_nav_ref polygon)
{
    const cairn_nav_polygon* listed = &polygon.tile->polygons[polygon.index];
    return (cairn_nav_ring){listed[0].first_edge, listed[1].first_edge};
}

CAIRN_INLINE uint32_t cairn_nav_ring_next(cairn_nav_ring ring, uint32_t edge)
{
    return edge + 1 == ring.end ? ring.first : edge + 1;
}

CAIRN_INLINE cairn_nav_ref cairn_nav_polygon_of(cairn_nav_ref edge)
{
    return (cairn_nav_ref){edge.tile, cairn_nav_owner(edge.tile, edge.index)};
}

CAIRN_INLINE bool cairn_nav_same_ref(cairn_nav_ref a, cairn_nav_ref b)
{
    return a.index == b.index && a.tile == b.tile;
}

/// Steps round the vertex where an edge starts: gives the edge that starts there in the next polygon on that
/// hand, or none.
CAIRN_INLINE cairn_nav_ref cairn_nav_swing(cairn_nav_ref edge, bool to_left)
{
    if (to_left) {
        return cairn_nav_twin(edge.tile, cairn_nav_previous_edge(edge.tile, edge.index));
    }
    const cairn_nav_ref twin = cairn_nav_twin(edge.tile, edge.index);
    return twin.tile != NULL ? (cairn_nav_ref){twin.tile, cairn_nav_next_edge(twin.tile, twin.index)} : twin;
}

#endif
