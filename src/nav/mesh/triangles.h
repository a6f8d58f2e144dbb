// A constrained Delaunay triangulation of one tile, in whole steps from its corner.
//
// Half-edges come in pairs, `edge` and `edge ^ 1`, and keep their numbers through flips. Each has its
// triangle on its positive side; those outside the tile's border have none. Edge 0 runs east from the tile's
// corner.
#ifndef CAIRN_SRC_NAV_MESH_TRIANGLES_H
#define CAIRN_SRC_NAV_MESH_TRIANGLES_H

#include "nav/mesh/outline.h"

#define CAIRN_NAV_NONE UINT32_MAX

enum {
    CAIRN_NAV_MAX_TRIANGLE_VERTICES = 1 << 20,

    // Labels. Lower ones are zones.
    CAIRN_NAV_BLOCKED = 0xFFFF,
    CAIRN_NAV_UNSEEN = 0xFFFE,
};

typedef struct cairn_nav_half {
    uint32_t origin;
    uint32_t next; // None outside the border.
} cairn_nav_half;

/// What holds a pair of half-edges in place. With neither a winding nor a mark, nothing does.
typedef struct cairn_nav_fence {
    int32_t winding;     // How many more obstacles cover the even half's side than the other.
    unsigned line : 31;  // One more than the index of the segment that it is part of; 0 if it is its own.
    unsigned marked : 1; // An area or a gate ends here.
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
    cairn_nav_fence* fences;
    uint16_t* labels;      // For each half-edge, after `cairn_nav_triangles_label`.
    int32_t first_winding; // Of edge 0's triangle.
    uint32_t last_vertex;  // Where a search starts.
    cairn_nav_indices stack;
    cairn_nav_indices queue;
    CAIRN_ARRAY(cairn_nav_pending) pending;
} cairn_nav_triangles;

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
    return mesh->fences[edge / 2].winding != 0 || mesh->fences[edge / 2].marked;
}

/// The winding on an edge's own side, less that on the other.
CAIRN_INLINE int32_t cairn_nav_half_winding(const cairn_nav_triangles* mesh, uint32_t edge)
{
    return mesh->fences[edge / 2].winding * (1 - 2 * (int32_t)(edge % 2));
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

/// Forgets all but the points, the half-edges and their labels, and works the rest out from those. So a
/// triangulation that was just built behaves exactly as its copy from the cache does.
void cairn_nav_triangles_settle(cairn_nav_triangles* mesh);

#endif
