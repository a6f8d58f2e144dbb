// Brings points onto the mesh.
#ifndef CAIRN_SRC_NAV_PATH_LOCATE_H
#define CAIRN_SRC_NAV_PATH_LOCATE_H

#include "nav/path/filter.h"

/// A spot, with a polygon that has it inside or on its outline.
typedef struct cairn_nav_footing {
    cairn_spot at;
    cairn_nav_ref polygon;
} cairn_nav_footing;

/// Whether a point is finite, and within the range of a mesh.
bool cairn_nav_is_in_range(cairn_vec2 point);

/// The outline counts.
bool cairn_nav_polygon_has(cairn_nav_ref polygon, cairn_spot spot);

/// Moves a point of a polygon, as arithmetic has rounded it, to a spot that is truly in it. Where it can,
/// that is one that a cairn_vec2 holds exactly, so that a caller who hands it back is on the mesh.
cairn_spot cairn_nav_settle(cairn_nav_ref polygon, cairn_spot near);

/// Which polygons a search for the nearest point may choose.
typedef struct cairn_nav_choice {
    const cairn_navmesh* mesh;
    const cairn_nav_filter* filter;
    /// Null accepts all. The order of calls depends on history.
    bool (*accepts)(void* context, cairn_nav_ref polygon);
    /// False if `accepts` is known to refuse the whole tile. It is null if that is.
    bool (*may_accept_in)(void* context, const cairn_nav_tile* tile);
    void* context;
} cairn_nav_choice;

/// The nearest point within `reach` steps, which may be infinite. With none, the polygon is none.
cairn_nav_footing cairn_nav_find_nearest(const cairn_nav_choice* choice, cairn_spot target, double reach,
                                         uint64_t* work);

/// Gives COMPLETE and a footing, or OFF_MESH or NOT_READY.
cairn_path_status cairn_nav_find_footing(const cairn_nav_place* place, cairn_nav_footing* footing,
                                         uint64_t* work);

#endif
