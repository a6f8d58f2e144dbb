// A built mesh, as searches read it.
//
// Points are whole steps of one lattice for the whole world, under 2^30 in size, so `cairn_nav_side_of` is
// exact for any three of them. A polygon is convex, has area, and may have straight corners. Its edges lie
// together in order, with the inside on their positive side (clockwise as seen from above).
//
// There are no T-junctions: stitching splits an edge on a seam at each of the neighbor's vertices. So every
// edge is a wall, a frontier, or has exactly one twin with the same two ends. A vertex on a seam has a copy
// in each tile. Two polygons that share only a vertex are not joined there, which is what keeps a path from
// squeezing between obstacles that touch.
//
// Indices within a tile depend only on content. `slot`, the `first_` numbers, and the numbers of islands and
// districts depend on history: use them to index scratch or to test equality, never to order anything.
// Every pointer and number here holds until the next update.
#ifndef CAIRN_SRC_NAV_MESH_TILE_H
#define CAIRN_SRC_NAV_MESH_TILE_H

#include <cairn/nav/mesh.h>

typedef struct cairn_nav_point {
    int32_t x;
    int32_t y;
} cairn_nav_point;

/// Twice the area of a, b, c: positive when `c` is on the inner side of an edge from `a` to `b`.
CAIRN_INLINE int64_t cairn_nav_side_of(cairn_nav_point a, cairn_nav_point b, cairn_nav_point c)
{
    return ((int64_t)b.x - a.x) * ((int64_t)c.y - a.y) - ((int64_t)b.y - a.y) * ((int64_t)c.x - a.x);
}

CAIRN_INLINE bool cairn_nav_same_point(cairn_nav_point a, cairn_nav_point b)
{
    return (((uint32_t)a.x ^ (uint32_t)b.x) | ((uint32_t)a.y ^ (uint32_t)b.y)) == 0; // One branch, not two.
}

CAIRN_INLINE cairn_vec2 cairn_nav_to_metres(cairn_nav_point point)
{
    return cairn_vec2_make((float)point.x / CAIRN_NAV_STEPS_PER_METER,
                           (float)point.y / CAIRN_NAV_STEPS_PER_METER);
}

/// The nearest point of the lattice. False for a position that is out of range or not a number.
bool cairn_nav_to_point(cairn_vec2 position, cairn_nav_point* point);

enum {
    CAIRN_NAV_WALL = 0xFFFF,     // As a twin: an obstacle is beyond.
    CAIRN_NAV_FRONTIER = 0xFFFE, // As a seam's twin: the tile beyond is not ready.

    CAIRN_NAV_POLYGON_MASK = 0x3FFF,

    // These two describe the fan of polygons, joined by edges, round an edge's first vertex, across seams
    // too.
    CAIRN_NAV_CORNER = 0x8000, // It ends at walls or frontiers and spans over 180 degrees: a path may turn.
    CAIRN_NAV_ZONED = 0x4000,  // Some polygon in it has an area or a gate, so a filter may make it a corner.
};

typedef struct cairn_nav_edge {
    uint16_t vertex; // Where it starts. It ends where the polygon's next edge starts.
    uint16_t twin;   // Below `edge_count`, an edge of this tile; or a wall; or `edge_count` plus a seam.
    uint16_t owner;  // Its own polygon under CAIRN_NAV_POLYGON_MASK, with the flags above.
} cairn_nav_edge;

typedef struct cairn_nav_polygon {
    uint16_t first_edge; // Its edges end at the next polygon's first; one more polygon ends the list.
    uint16_t zone;       // 0 is plain ground.
    uint16_t piece;
} cairn_nav_polygon;

typedef enum cairn_nav_side {
    CAIRN_NAV_NORTH,
    CAIRN_NAV_EAST,
    CAIRN_NAV_SOUTH,
    CAIRN_NAV_WEST,
    CAIRN_NAV_SIDES,
} cairn_nav_side;

/// An edge on the border of its tile.
typedef struct cairn_nav_seam {
    uint16_t edge;
    uint16_t twin; // An edge of the neighbor on that side, a wall or a frontier.
    uint8_t side;
    bool stale; // While stitching: the flags round the edge's first vertex have yet to be set.
} cairn_nav_seam;

/// What lies over a polygon. Where gates overlap an agent must pass them all:
/// `for (zone = &zones[polygon.zone]; zone->gated; zone = &zones[zone->rest])` meets each once.
typedef struct cairn_nav_zone {
    uint64_t gate;
    uint16_t rest;
    uint8_t area;
    bool gated;
} cairn_nav_zone;

/// Polygons of one tile that are joined, and under the same gates.
typedef struct cairn_nav_piece {
    uint32_t district; // Shared by the pieces joined to it that are under the same gates, or under none.
    uint32_t island;   // Shared by all that can be reached from it with every gate open.
} cairn_nav_piece;

typedef struct cairn_nav_tile {
    cairn_nav_point* vertices;
    cairn_nav_edge* edges;
    cairn_nav_polygon* polygons;
    cairn_nav_seam* seams; // Side by side, each from west to east or from north to south.
    cairn_nav_zone* zones;
    cairn_nav_piece* pieces;
    uint32_t* bounds;                                  // For each polygon: see `cairn_nav_bounds_touch`.
    struct cairn_nav_tile* neighbors[CAIRN_NAV_SIDES]; // Null where not ready.
    uint16_t vertex_count;
    uint16_t own_vertex_count; // Those after these only split seams for the neighbors.
    uint16_t edge_count;
    uint16_t polygon_count; // 0 in a tile that is all obstacle.
    uint16_t zone_count;    // 1 in a tile of plain ground.
    uint16_t piece_count;
    uint16_t first_seam[CAIRN_NAV_SIDES + 1];
    cairn_nav_cell cell;
    cairn_nav_point low;   // Its north-west corner.
    int32_t size;          // Steps.
    uint32_t slot;         // Its index among the ready tiles.
    uint32_t first_vertex; // These number the vertices, edges and polygons of the whole mesh from 0.
    uint32_t first_edge;
    uint32_t first_polygon;
    uint64_t signature;
} cairn_nav_tile;

/// The ready tiles. It is the first member of a mesh.
typedef struct cairn_nav_layout {
    cairn_nav_tile** tiles; // By slot.
    uint32_t tile_count;
    uint32_t vertex_count;
    uint32_t edge_count;
    uint32_t polygon_count;
    uint32_t district_count;
    uint32_t island_count;
    uint32_t area_mask; // A bit for each area that some tile has.
    bool has_gates;
    cairn_nav_point origin;
    int32_t tile_size; // Steps.
} cairn_nav_layout;

CAIRN_INLINE const cairn_nav_layout* cairn_nav_layout_of(const cairn_navmesh* mesh)
{
    return (const cairn_nav_layout*)(const void*)mesh;
}

/// A polygon or an edge of the mesh. With a null tile it is none.
typedef struct cairn_nav_ref {
    const cairn_nav_tile* tile;
    uint32_t index;
} cairn_nav_ref;

CAIRN_INLINE uint32_t cairn_nav_owner(const cairn_nav_tile* tile, uint32_t edge)
{
    return tile->edges[edge].owner & (uint32_t)CAIRN_NAV_POLYGON_MASK;
}

CAIRN_INLINE cairn_nav_point cairn_nav_edge_start(const cairn_nav_tile* tile, uint32_t edge)
{
    return tile->vertices[tile->edges[edge].vertex];
}

CAIRN_INLINE uint32_t cairn_nav_next_edge(const cairn_nav_tile* tile, uint32_t edge)
{
    const cairn_nav_polygon* polygon = &tile->polygons[cairn_nav_owner(tile, edge)];
    return edge + 1 == polygon[1].first_edge ? polygon->first_edge : edge + 1;
}

CAIRN_INLINE uint32_t cairn_nav_previous_edge(const cairn_nav_tile* tile, uint32_t edge)
{
    const cairn_nav_polygon* polygon = &tile->polygons[cairn_nav_owner(tile, edge)];
    return (edge == polygon->first_edge ? polygon[1].first_edge : edge) - 1;
}

/// The same edge in the polygon beyond. With none, the index is CAIRN_NAV_WALL or CAIRN_NAV_FRONTIER.
CAIRN_INLINE cairn_nav_ref cairn_nav_twin(const cairn_nav_tile* tile, uint32_t edge)
{
    const uint32_t twin = tile->edges[edge].twin;
    if (twin < tile->edge_count) {
        return (cairn_nav_ref){tile, twin};
    }
    if (twin == CAIRN_NAV_WALL) {
        return (cairn_nav_ref){NULL, twin};
    }
    const cairn_nav_seam seam = tile->seams[twin - tile->edge_count];
    return (cairn_nav_ref){seam.twin < CAIRN_NAV_FRONTIER ? tile->neighbors[seam.side] : NULL, seam.twin};
}

/// The tile of a point. One on a seam belongs to the tile to its south-east.
cairn_nav_cell cairn_nav_cell_of(const cairn_navmesh* mesh, cairn_nav_point point);

/// Null unless it is ready.
const cairn_nav_tile* cairn_nav_tile_at(const cairn_navmesh* mesh, cairn_nav_cell cell);

/// A box, clamped to the tile, in the form that `cairn_nav_bounds_touch` takes.
uint32_t cairn_nav_bounds_probe(const cairn_nav_tile* tile, cairn_nav_point low, cairn_nav_point high);

/// False only if the polygon with those bounds is clear of the box. It compares four sides, each in a byte
/// and to about a 128th of the tile, in one subtraction.
CAIRN_INLINE bool cairn_nav_bounds_touch(uint32_t bounds, uint32_t probe)
{
    return ((probe - bounds) & 0x80808080U) == 0x80808080U;
}

/// The polygon that has a point inside it or on its outline, or none. Of several it prefers the one that goes
/// on to the south-east of the point.
cairn_nav_ref cairn_nav_locate(const cairn_navmesh* mesh, cairn_nav_point point);

/// The island of a polygon.
CAIRN_INLINE uint32_t cairn_nav_island_of(cairn_nav_ref polygon)
{
    return polygon.tile->pieces[polygon.tile->polygons[polygon.index].piece].island;
}

typedef enum cairn_nav_joining {
    CAIRN_NAV_JOINED,
    CAIRN_NAV_SEALED,       // One of the two is shut in, whatever tiles may come.
    CAIRN_NAV_MAYBE_BEYOND, // There is no way over the ready tiles, but both reach a frontier.
} cairn_nav_joining;

typedef bool cairn_nav_gate_test(void* context, uint64_t gate);

/// Whether there is a way between two polygons through the gates that `may_pass` allows; null allows all. The
/// gates over `from` itself are not asked about, so that an agent may leave one that has shut on it. Which
/// gates are asked about, and in what order, depends on history. `scratch` has room for two numbers for each
/// district, and may be null if `may_pass` is, or if the mesh has no gates.
cairn_nav_joining cairn_nav_joining_of(const cairn_navmesh* mesh, cairn_nav_ref from, cairn_nav_ref to,
                                       cairn_nav_gate_test* may_pass, void* context, uint32_t* scratch);

#endif
