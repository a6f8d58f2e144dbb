// A tile while it is written: room to spare in each list, until it is copied into a block of its exact size.
#ifndef CAIRN_SRC_NAV_MESH_DRAFT_H
#define CAIRN_SRC_NAV_MESH_DRAFT_H

#include "base/array.h"
#include "nav/mesh/store.h"
#include "nav/mesh/tile.h"

enum {
    CAIRN_NAV_MAX_OWN_EDGES = 52000, // The rest of 16 bits is for seams, and for the neighbors' vertices.
    CAIRN_NAV_MAX_POLYGONS = CAIRN_NAV_POLYGON_MASK + 1,
    CAIRN_NAV_MAX_TWINS = 0xFFF0, // Edges and seams together.
};

typedef struct cairn_nav_draft {
    cairn_nav_tile tile;
    CAIRN_ARRAY(uint64_t) room;
} cairn_nav_draft;

/// Empties the draft, with room for that many edges and for as much of everything else as can go with them.
/// The zones are left to the caller, and there is no room for pieces.
CAIRN_MUST_USE bool cairn_nav_draft_start(cairn_allocator allocator, cairn_nav_draft* draft,
                                          uint32_t edge_count, uint32_t vertex_count, uint32_t polygon_count);

/// Notes an edge on the border, as a frontier.
CAIRN_INLINE void cairn_nav_draft_add_seam(cairn_nav_tile* tile, uint32_t edge, uint32_t side)
{
    tile->seams[tile->first_seam[CAIRN_NAV_SIDES]++] =
        (cairn_nav_seam){.edge = (uint16_t)edge, .twin = CAIRN_NAV_FRONTIER, .side = (uint8_t)side};
}

/// Puts the seams in order, and makes each its edge's twin. False if they do not fit in 16 bits.
CAIRN_MUST_USE bool cairn_nav_draft_list_seams(cairn_nav_draft* draft);

/// Gives `tile` a copy of the draft's lists in place of its own. False, with nothing changed, when out of
/// memory.
CAIRN_MUST_USE bool cairn_nav_draft_commit(const cairn_nav_draft* draft, cairn_nav_store* store,
                                           cairn_nav_tile* tile);

/// Gives back a tile's lists.
void cairn_nav_tile_clear(cairn_nav_store* store, cairn_nav_tile* tile);

/// How far along a side a point on it is.
CAIRN_INLINE int32_t cairn_nav_along(cairn_nav_point point, uint32_t side)
{
    return side % 2 == 0 ? point.x : point.y;
}

/// The vertex at the west or north end of a seam (0), or at its other end (1).
CAIRN_INLINE uint32_t cairn_nav_seam_vertex(const cairn_nav_tile* tile, cairn_nav_seam seam, uint32_t end)
{
    const bool forward = seam.side < CAIRN_NAV_SOUTH;
    return tile->edges[forward == (end == 0) ? seam.edge : cairn_nav_next_edge(tile, seam.edge)].vertex;
}

CAIRN_INLINE int32_t cairn_nav_seam_end(const cairn_nav_tile* tile, cairn_nav_seam seam, uint32_t end)
{
    return cairn_nav_along(tile->vertices[cairn_nav_seam_vertex(tile, seam, end)], seam.side);
}

/// Sets the flags of every edge in the fan round an edge's first vertex, in other tiles too. The seams
/// among them are no longer stale.
void cairn_nav_flag_fan(cairn_nav_tile* tile, uint32_t edge);

/// Whether two zones, perhaps of different tiles, are under the same gates.
bool cairn_nav_same_gates(const cairn_nav_zone* a_zones, uint32_t a, const cairn_nav_zone* b_zones,
                          uint32_t b);

/// Points are shifted right by this for `bounds`, so that they fit in seven bits.
uint32_t cairn_nav_bounds_shift(int32_t tile_size);

#endif
