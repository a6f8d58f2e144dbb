// Spreads from polygon to polygon, breadth first, over the ground that a filter allows.
#ifndef CAIRN_SRC_NAV_PATH_FLOOD_H
#define CAIRN_SRC_NAV_PATH_FLOOD_H

#include "base/array.h"
#include "nav/path/filter.h"
#include "nav/path/marks.h"

/// An edge that a flood came to, and could not cross.
typedef struct cairn_nav_shore {
    cairn_spot from;
    cairn_spot to;
    double squared_distance; ///< From the center. Rounding may leave it just beyond the reach.
} cairn_nav_shore;

/// Set `allocator`, and `keeps_shores` if they are wanted, and leave the rest zeroed. A failure to grow is
/// remembered until the next start.
typedef struct cairn_nav_flood {
    cairn_allocator allocator;
    const cairn_nav_filter* filter;
    cairn_spot center;
    double reach; ///< Steps. It crosses only edges that come this near to the center.
    CAIRN_ARRAY(cairn_nav_ref) polygons;
    uint32_t spread_count; ///< How many of those it has spread from.
    CAIRN_ARRAY(cairn_nav_shore) shores;
    bool keeps_shores;
    cairn_nav_marks marks;
    bool has_failed;
} cairn_nav_flood;

/// Empties it. The filter must outlive its use.
void cairn_nav_flood_start(cairn_nav_flood* flood, const cairn_nav_filter* filter, cairn_spot center,
                           double reach);

/// Adds a polygon to spread from, unless it has it.
void cairn_nav_flood_add(cairn_nav_flood* flood, cairn_nav_ref polygon);

/// Spreads from one more polygon. False if there was none left.
bool cairn_nav_flood_spread(cairn_nav_flood* flood);

bool cairn_nav_flood_has(const cairn_nav_flood* flood, cairn_nav_ref polygon);

/// Whether it has any polygon of a tile.
bool cairn_nav_flood_has_tile(const cairn_nav_flood* flood, const cairn_nav_tile* tile);

void cairn_nav_flood_free(cairn_nav_flood* flood);

#endif
