// What a filter makes of the polygons. Each function takes a null filter too.
#ifndef CAIRN_SRC_NAV_PATH_FILTER_H
#define CAIRN_SRC_NAV_PATH_FILTER_H

#include "nav/path/spot.h"

#include <cairn/nav/path.h>

CAIRN_INLINE const cairn_nav_zone* cairn_nav_zone_of(cairn_nav_ref polygon)
{
    return &polygon.tile->zones[polygon.tile->polygons[polygon.index].zone];
}

/// The cost of a metre; INFINITY to keep out.
double cairn_nav_area_rate(const cairn_nav_filter* filter, uint32_t area);

/// The extra cost of entering, in steps; INFINITY to keep out.
double cairn_nav_gate_toll(const cairn_nav_filter* filter, uint64_t gate);

/// The sum of that for the gates over a polygon.
double cairn_nav_polygon_toll(const cairn_nav_filter* filter, cairn_nav_ref polygon);

CAIRN_INLINE double cairn_nav_polygon_rate(const cairn_nav_filter* filter, cairn_nav_ref polygon)
{
    return cairn_nav_area_rate(filter, cairn_nav_zone_of(polygon)->area);
}

CAIRN_INLINE bool cairn_nav_allows(const cairn_nav_filter* filter, cairn_nav_ref polygon)
{
    return filter == NULL ||
           isfinite(cairn_nav_polygon_rate(filter, polygon) + cairn_nav_polygon_toll(filter, polygon));
}

/// The same for the polygon of an edge, which may be none.
CAIRN_INLINE bool cairn_nav_allows_beyond(const cairn_nav_filter* filter, cairn_nav_ref edge)
{
    return edge.tile != NULL && cairn_nav_allows(filter, cairn_nav_polygon_of(edge));
}

#endif
