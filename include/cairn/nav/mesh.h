// Where the center of an agent may be: square tiles of convex polygons, built from the footprints of things.
//
// A mesh is a pure function of the tiles and shapes that it has now. The order in which they came, and what
// came before, leave no trace. Changes show at the next `cairn_navmesh_update`.
//
// Threads: any number may call the functions that take a const mesh, while none is changing it.
#ifndef CAIRN_NAV_MESH_H
#define CAIRN_NAV_MESH_H

#include <cairn/base/math.h>
#include <cairn/base/memory.h>

/// Vertices lie on a lattice with this many steps to a metre.
#define CAIRN_NAV_STEPS_PER_METER 2048

/// Metres from (0, 0), along each axis, within which every tile and shape must lie.
#define CAIRN_NAV_RANGE 500000.0F

#define CAIRN_NAV_MAX_AREAS 16U
#define CAIRN_NAV_MAX_GRID_SIDE 4096U

/// Why a mesh refused something.
typedef enum cairn_nav_error {
    CAIRN_NAV_NO_ERROR,
    CAIRN_NAV_ERROR_OUT_OF_MEMORY,
    CAIRN_NAV_ERROR_NOT_FINITE,     ///< A number is NaN or infinite.
    CAIRN_NAV_ERROR_NEGATIVE_SIZE,  ///< Or a size is 0 where it cannot be.
    CAIRN_NAV_ERROR_OUT_OF_RANGE,   ///< A position, size, setting or area is beyond its limit.
    CAIRN_NAV_ERROR_TOO_FEW_POINTS, ///< A polygon has fewer than three.
    CAIRN_NAV_ERROR_SELF_CROSSING,  ///< A polygon's outline crosses or touches itself.
    CAIRN_NAV_ERROR_RAGGED_GRID,    ///< A grid's cells are not its width times its height.
    CAIRN_NAV_ERROR_GRID_TOO_LARGE, ///< A side is over CAIRN_NAV_MAX_GRID_SIDE.
    CAIRN_NAV_ERROR_TILE_TOO_DENSE, ///< One tile would need more than about 16,000 polygons.
} cairn_nav_error;

/// A few words for an error. The text is static.
CAIRN_API const char* cairn_nav_error_text(cairn_nav_error error);

typedef enum cairn_nav_form {
    CAIRN_NAV_CIRCLE,  ///< Uses `position` and `radius`.
    CAIRN_NAV_BOX,     ///< Uses `position`, `facing`, `half_size` and `radius`.
    CAIRN_NAV_POLYGON, ///< Uses `position`, `facing`, `points` and `radius`.
    CAIRN_NAV_GRID,    ///< Uses `position` and `grid`.
} cairn_nav_form;

typedef enum cairn_nav_role {
    CAIRN_NAV_OBSTACLE, ///< Grown by the agent's radius, and cut out of the mesh.
    CAIRN_NAV_AREA,     ///< Not grown. Labels the polygons under it; of several, the highest number wins.
    CAIRN_NAV_GATE,     ///< Grown like an obstacle. Only agents that may pass it enter the polygons under it.
} cairn_nav_role;

typedef struct cairn_nav_grid {
    const uint8_t* cells; ///< Rows from the north. A cell that is not 0 is part of the shape.
    uint32_t cell_count;
    uint32_t width;
    uint32_t height;
    float cell_size; ///< Metres.
    bool walled;     ///< What is outside the grid is part of the shape too, in each tile that it touches.
} cairn_nav_grid;

/// A footprint. The mesh copies it, with its points and cells.
typedef struct cairn_nav_shape {
    cairn_nav_form form;
    cairn_nav_role role;
    cairn_vec2 position;      ///< Metres: the center, a polygon's origin, or a grid's north-west corner.
    float facing;             ///< Radians.
    float radius;             ///< Metres. It widens a box or a polygon all round, and rounds its corners.
    cairn_vec2 half_size;     ///< Metres along the facing, and across it.
    const cairn_vec2* points; ///< Metres from `position`, in either winding, convex or not.
    uint32_t point_count;
    cairn_nav_grid grid;
    uint32_t area; ///< For an area: below CAIRN_NAV_MAX_AREAS. Plain ground is 0.
    uint64_t gate; ///< For a gate: the caller's id, which a query's filter is asked about.
} cairn_nav_shape;

typedef struct cairn_navmesh_def {
    cairn_allocator allocator;
    float agent_radius; ///< Metres, from 0 to 64.
    float tile_size;    ///< Metres, from 1 to 4096.
    cairn_vec2 origin;  ///< Metres: the north-west corner of tile (0, 0).
    float tolerance;    ///< Metres, at least 0.005: how far the corners of a curve may stand out from it.
    size_t cache_bytes; ///< The most to keep of built kinds of tile. It never changes a result.
} cairn_navmesh_def;

/// A radius of 0.4 m, tiles of 16 m from (0, 0), a tolerance of 0.035 m, and a cache of 512 KiB. Always start
/// from this.
CAIRN_API cairn_navmesh_def cairn_navmesh_defaults(void);

typedef struct cairn_navmesh cairn_navmesh;

/// Makes a mesh with no tiles, which the caller owns. On an error `*mesh` is null.
CAIRN_API CAIRN_MUST_USE cairn_nav_error cairn_navmesh_create(const cairn_navmesh_def* def,
                                                              cairn_navmesh** mesh);

/// Null is ignored.
CAIRN_API void cairn_navmesh_destroy(cairn_navmesh* mesh);

/// The settings that it was made with. They belong to the mesh.
CAIRN_API const cairn_navmesh_def* cairn_navmesh_settings(const cairn_navmesh* mesh);

/// A tile's column and row.
typedef struct cairn_nav_cell {
    int32_t x;
    int32_t y;
} cairn_nav_cell;

/// The tile that a point is in. A point on a seam belongs to the tile to its south-east.
CAIRN_API cairn_nav_cell cairn_navmesh_cell_at(const cairn_navmesh* mesh, cairn_vec2 point);

// A call that returns an error has changed nothing, unless it says otherwise.

/// Places a tile, in place of any that was there. Its shapes, of which there may be none, are in metres from
/// its north-west corner, and may reach into other tiles. Tiles with the same shapes are built once.
CAIRN_API CAIRN_MUST_USE cairn_nav_error cairn_navmesh_place_tile(cairn_navmesh* mesh, cairn_nav_cell cell,
                                                                  const cairn_nav_shape* shapes,
                                                                  uint32_t shape_count);

/// Places a tile with no shapes wherever there is none within or touching a box, given in metres. When memory
/// runs out, some may have been placed.
CAIRN_API CAIRN_MUST_USE cairn_nav_error cairn_navmesh_cover(cairn_navmesh* mesh, cairn_vec2 low,
                                                             cairn_vec2 high);

/// Takes away a tile and its own shapes, if it is there.
CAIRN_API void cairn_navmesh_remove_tile(cairn_navmesh* mesh, cairn_nav_cell cell);

/// Whether a tile is placed and built.
CAIRN_API bool cairn_navmesh_is_ready(const cairn_navmesh* mesh, cairn_nav_cell cell);

/// Puts a loose shape in the world, in place of any with that id. It counts in every tile that it reaches,
/// now or when that tile is placed. Putting it again as it is costs no rebuilding.
CAIRN_API CAIRN_MUST_USE cairn_nav_error cairn_navmesh_put_shape(cairn_navmesh* mesh, uint64_t id,
                                                                 const cairn_nav_shape* shape);

/// Takes away a loose shape, if it is there.
CAIRN_API void cairn_navmesh_remove_shape(cairn_navmesh* mesh, uint64_t id);

/// Rebuilds the tiles that changes have touched; with none it returns at once. After an error the mesh is
/// still sound, but tiles may be missing or not joined. What lacked memory is tried again by the next call.
CAIRN_API CAIRN_MUST_USE cairn_nav_error cairn_navmesh_update(cairn_navmesh* mesh);

/// A hash of all the built tiles. It changes when they do, and is the same for the same content.
CAIRN_API uint64_t cairn_navmesh_signature(const cairn_navmesh* mesh);

/// The same for the tiles that a box touches, given in metres.
CAIRN_API uint64_t cairn_navmesh_signature_in(const cairn_navmesh* mesh, cairn_vec2 low, cairn_vec2 high);

/// Whether a point is on the mesh, its outline included.
CAIRN_API bool cairn_navmesh_contains(const cairn_navmesh* mesh, cairn_vec2 point);

typedef enum cairn_nav_border {
    CAIRN_NAV_BORDER_NONE,     ///< Another polygon is beyond.
    CAIRN_NAV_BORDER_WALL,     ///< An obstacle is beyond.
    CAIRN_NAV_BORDER_FRONTIER, ///< A tile that is not ready is beyond.
} cairn_nav_border;

/// A convex polygon of the mesh, to be read during a visit only.
typedef struct cairn_nav_face {
    cairn_nav_cell cell;
    uint32_t corner_count;
    uint32_t area;
    bool gated;
    uint64_t gate; ///< One of the gates over it, if it is gated.
    const struct cairn_nav_tile* private_tile;
    uint32_t private_polygon;
} cairn_nav_face;

/// A corner in metres. They run clockwise as seen from above, and `index` may be `corner_count` to wrap.
CAIRN_API cairn_vec2 cairn_nav_face_corner(const cairn_nav_face* face, uint32_t index);

/// What lies beyond the edge from that corner to the next.
CAIRN_API cairn_nav_border cairn_nav_face_border(const cairn_nav_face* face, uint32_t index);

typedef void cairn_nav_face_visitor(void* context, const cairn_nav_face* face);

/// Visits every polygon that touches a box, given in metres, and some near it. Tiles come row by row.
CAIRN_API void cairn_navmesh_visit(const cairn_navmesh* mesh, cairn_vec2 low, cairn_vec2 high,
                                   cairn_nav_face_visitor* visit, void* context);

/// The mesh is on the right of the way from `from` to `to`, as seen from above.
typedef void cairn_nav_outline_visitor(void* context, cairn_vec2 from, cairn_vec2 to,
                                       cairn_nav_border border);

/// Visits the walls and frontiers of those same polygons.
CAIRN_API void cairn_navmesh_visit_outline(const cairn_navmesh* mesh, cairn_vec2 low, cairn_vec2 high,
                                           cairn_nav_outline_visitor* visit, void* context);

/// For display and tests. The last four depend on history, so let nothing in play depend on them.
typedef struct cairn_nav_counters {
    uint32_t tiles; ///< That are ready.
    uint32_t polygons;
    uint32_t vertices;
    uint32_t islands;
    uint64_t tiles_built; ///< Since the mesh was made, from the cache or not.
    uint64_t cache_hits;
    uint64_t cache_misses;
    size_t bytes; ///< All that the mesh holds: tiles, shapes, cache, and room to work.
} cairn_nav_counters;

CAIRN_API cairn_nav_counters cairn_navmesh_counters(const cairn_navmesh* mesh);

#endif
