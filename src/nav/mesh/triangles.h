// A constrained Delaunay triangulation of one tile, in whole steps from its corner.
//
// Half-edges come in pairs, `edge` and `edge ^ 1`, and keep their numbers through flips. Each has its
// triangle on its positive side; those outside the tile's border have none. Edge 0 runs east from the tile's
// corner.
#ifndef CAIRN_SRC_NAV_MESH_TRIANGLES_H
#define CAIRN_SRC_NAV_MESH_TRIANGLES_H

#include "nav/mesh/outline.h"

#define CAIRN_NAV_NONE UINT32_MAX
#define CAIRN_NAV_EVEN_BITS 0x5555555555555555ULL

enum {
    CAIRN_NAV_MAX_TRIANGLE_VERTICES = 1 << 20,
    CAIRN_NAV_RUN = 64, // Labels are padded to a multiple of this.

    // Labels. Lower ones are zones.
    CAIRN_NAV_BLOCKED = 0xFFFF,
    CAIRN_NAV_UNSEEN = 0xFFFE,
};

typedef struct cairn_nav_half {
    uint32_t origin;
    uint32_t next; // None outside the border.
} cairn_nav_half;

/// What both halves of an edge know of its fence.
typedef struct cairn_nav_tag {
    unsigned line : 31;  // One more than the index of the segment that it is part of; 0 if it is its own.
    unsigned marked : 1; // An area or a gate ends here.
} cairn_nav_tag;

/// What holds an edge in place, as one half sees it. With neither a winding nor a mark, nothing does.
typedef struct cairn_nav_fence {
    int32_t winding; // How many more obstacles cover this half's side than the other.
    cairn_nav_tag tag;
} cairn_nav_fence;

typedef struct cairn_nav_pending {
    uint32_t from;
    uint32_t to;
    cairn_nav_fence fence;
} cairn_nav_pending;

typedef CAIRN_ARRAY(uint32_t) cairn_nav_indices;

typedef struct cairn_nav_triangles {
    cairn_allocator allocator;
    int32_t size;
    cairn_nav_error error; // Once set, nothing more is done, and only a reset mends it.
    uint32_t vertex_count;
    uint32_t half_count;
    uint32_t capacity; // Vertices. There is room for six half-edges to each.
    cairn_nav_point* points;
    uint32_t* leaving; // An edge from each vertex: on the border, the one along it.
    cairn_nav_half* halves;
    int32_t* windings;     // For each half-edge.
    cairn_nav_tag* tags;   // For each pair.
    uint16_t* labels;      // For each half-edge, after `cairn_nav_triangles_label`.
    int32_t first_winding; // Of edge 0's triangle.
    uint32_t last_vertex;  // Where a search starts.
    cairn_nav_indices stack;
    cairn_nav_indices queue;
    CAIRN_ARRAY(cairn_nav_pending) pending;
} cairn_nav_triangles;

/// A bit for each of `CAIRN_NAV_RUN` labels: 1 if it is open.
uint64_t cairn_nav_triangles_open_bits(const uint16_t* labels);

/// Of those, the ones whose twins are not open.
CAIRN_INLINE uint64_t cairn_nav_wall_bits(uint64_t open)
{
    return open & ~((open >> 1U & CAIRN_NAV_EVEN_BITS) | (open & CAIRN_NAV_EVEN_BITS) << 1U);
}

/// `cairn_nav_side_of` within a tile, where differences fit in 32 bits.
CAIRN_INLINE int64_t cairn_nav_local_side(cairn_nav_point a, cairn_nav_point b, cairn_nav_point c)
{
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

CAIRN_INLINE uint32_t cairn_nav_half_end(const cairn_nav_triangles* mesh, uint32_t edge)
{
    return mesh->halves[edge ^ 1U].origin;
}

CAIRN_INLINE cairn_nav_point cairn_nav_half_start(const cairn_nav_triangles* mesh, uint32_t edge)
{
    return mesh->points[mesh->halves[edge].origin];
}

CAIRN_INLINE bool cairn_nav_half_is_outside(const cairn_nav_triangles* mesh, uint32_t edge)
{
    return mesh->halves[edge].next == CAIRN_NAV_NONE;
}

CAIRN_INLINE bool cairn_nav_half_is_fenced(const cairn_nav_triangles* mesh, uint32_t edge)
{
    return ((uint32_t)mesh->windings[edge] | mesh->tags[edge / 2].marked) != 0;
}

CAIRN_INLINE cairn_nav_fence cairn_nav_half_fence(const cairn_nav_triangles* mesh, uint32_t edge)
{
    return (cairn_nav_fence){mesh->windings[edge], mesh->tags[edge / 2]};
}

CAIRN_INLINE void cairn_nav_half_set_fence(cairn_nav_triangles* mesh, uint32_t edge, cairn_nav_fence fence)
{
    mesh->windings[edge] = fence.winding;
    mesh->windings[edge ^ 1U] = -fence.winding;
    mesh->tags[edge / 2] = fence.tag;
}

/// Notes a failure in the triangulation.
CAIRN_INLINE void cairn_nav_push_index(cairn_nav_triangles* mesh, cairn_nav_indices* list, uint32_t index)
{
    if (!CAIRN_ARRAY_PUSH(mesh->allocator, list, index)) {
        mesh->error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
}

/// Makes room for that many vertices in all, or notes why not.
bool cairn_nav_triangles_reserve(cairn_nav_triangles* mesh, uint32_t vertex_count);

/// Leaves two open triangles.
void cairn_nav_triangles_reset(cairn_nav_triangles* mesh);
void cairn_nav_triangles_free(cairn_nav_triangles* mesh);

/// Makes the next search start near a point that may be far from the last.
void cairn_nav_triangles_approach(cairn_nav_triangles* mesh, cairn_nav_point point);

/// The vertex at a point of the tile, added if there is none.
uint32_t cairn_nav_triangles_add(cairn_nav_triangles* mesh, cairn_nav_point point);

/// Swaps an edge for the other diagonal of the convex quadrilateral round it.
void cairn_nav_triangles_flip(cairn_nav_triangles* mesh, uint32_t edge);

/// Flips the edges on the stack, and those round them in turn, until each is Delaunay or fenced.
void cairn_nav_triangles_relax(cairn_nav_triangles* mesh);

/// Fences every segment. Those before `first_mark` bound obstacles. More may be appended to the list.
void cairn_nav_triangles_fence(cairn_nav_triangles* mesh, cairn_nav_segments* segments, uint32_t first_mark);

/// Labels each half-edge as blocked or 0, by the winding of its triangle. Those outside are blocked.
void cairn_nav_triangles_label(cairn_nav_triangles* mesh);

/// Starts again from the outline of what is blocked, if many vertices are not corners of it. It has been
/// labeled, and is again afterwards. `segments` is room to work.
void cairn_nav_triangles_tidy(cairn_nav_triangles* mesh, cairn_nav_segments* segments);

/// Forgets all but the points, the half-edges and their labels, and works the rest out from those. No
/// winding is then over 1, and the cache can keep all that is left.
void cairn_nav_triangles_settle(cairn_nav_triangles* mesh);

#endif
