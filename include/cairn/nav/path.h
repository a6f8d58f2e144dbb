// Questions about a navigation mesh: shortest paths at any angle, nearest points, walk-rays and walls.
//
//     cairn_nav_query* query = cairn_nav_query_create(NULL);
//     const cairn_path_request request = {.start = here, .goal = there, .snap = 0.5F};
//     cairn_path path;
//     if (cairn_nav_find_path(query, mesh, &request, &path) == CAIRN_OK &&
//         path.status == CAIRN_PATH_COMPLETE) {
//         walk_along(path.points, path.point_count);
//     }
//
// The mesh must be up to date. Every answer, and its count of work, depends only on the mesh's content and on
// the question. Lengths are in metres. A point that is not finite is off the mesh.
//
// Threads: nothing here changes a mesh, so any number may share one, each with its own query.
#ifndef CAIRN_NAV_PATH_H
#define CAIRN_NAV_PATH_H

#include <cairn/base/declare.h>
#include <cairn/base/random.h>
#include <cairn/base/report.h>
#include <cairn/nav/mesh.h>

/// NOT_READY: the start or the goal lies in a tile that is not placed.
/// COMPLETE: the path ends at the goal.
/// PARTIAL: the path ends short of the goal. Only a request that allows it gets this.
/// UNREACHABLE: both ends are on the mesh, but no way joins them that the filter allows.
/// OFF_MESH: the start or the goal is farther from the mesh than the request's `snap`.
CAIRN_SHARED_ENUM(CAIRN_NAV_PATH_TABLES, cairn_path_status, (CAIRN_PATH_NOT_READY, "not_ready"),
                  (CAIRN_PATH_COMPLETE, "complete"), (CAIRN_PATH_PARTIAL, "partial"),
                  (CAIRN_PATH_UNREACHABLE, "unreachable"), (CAIRN_PATH_OFF_MESH, "off_mesh"));

/// "complete", "off_mesh" and so on. The text is static.
CAIRN_API const char* cairn_path_status_text(cairn_path_status status);

/// Where one agent may go, and what it costs. A null or zeroed filter allows everything, at 1 a metre.
typedef struct cairn_nav_filter {
    /// The cost of a metre in each area, by its number: above 0, or INFINITY to keep out. Open ground is area
    /// 0. Areas from `area_count` on cost 1. The caller owns the array.
    const float* area_costs;
    uint32_t area_count;
    /// Whether the agent may enter a gate. It may raise `*extra_cost` from 0: that is paid on each entry, and
    /// counts as so many metres. It must give the same answer throughout one search. Null opens every gate.
    bool (*may_pass)(void* context, uint64_t gate, float* extra_cost);
    void* context;
} cairn_nav_filter;

/// Working memory, for any mesh. It grows to fit the largest question so far, and then allocates no more.
typedef struct cairn_nav_query cairn_nav_query;

typedef struct cairn_nav_query_def {
    cairn_allocator allocator;
} cairn_nav_query_def;

/// The caller owns the query. `def` may be null. Returns null when out of memory.
CAIRN_API CAIRN_MUST_USE cairn_nav_query* cairn_nav_query_create(const cairn_nav_query_def* def);

/// Null is ignored.
CAIRN_API void cairn_nav_query_destroy(cairn_nav_query* query);

/// All the work that the query has done. A unit is about one polygon looked at. The difference between two
/// readings is the work of the calls between them, of whatever kind.
CAIRN_API uint64_t cairn_nav_query_work(const cairn_nav_query* query);

// Paths.

typedef struct cairn_path_request {
    cairn_vec2 start;
    cairn_vec2 goal;
    const cairn_nav_filter* filter; ///< May be null.
    float snap;                     ///< How far each end may be moved to bring it onto the mesh.
    bool is_exact;                  ///< The very shortest path. Otherwise at most 1% longer, and quicker.
    /// If the goal is off the mesh, not ready or unreachable, go to the nearest point that can be reached.
    bool allows_partial;
} cairn_path_request;

/// A gate on a path.
typedef struct cairn_path_gate {
    uint64_t gate;
    cairn_vec2 entry;
    float distance; ///< Along the path to `entry`; 0 if it starts in the gate.
} cairn_path_gate;

/// The arrays belong to the query, and last until its next search begins.
typedef struct cairn_path {
    cairn_path_status status;
    /// For a partial path, the status that it would have had: UNREACHABLE, OFF_MESH or NOT_READY; or PARTIAL
    /// if the search was cut short. For any other path, the same as `status`.
    cairn_path_status cause;
    bool is_provisional; ///< The goal is unreachable, but tiles that are not placed may yet open a way.
    /// The snapped start, each corner, and the snapped end: at least two if complete or partial, else none.
    const cairn_vec2* points;
    uint32_t point_count;
    const cairn_path_gate* gates; ///< In the order entered.
    uint32_t gate_count;
    double length;
    double cost;   ///< The length weighted by area, plus the gates' extra costs.
    uint64_t work; ///< Of the whole search.
} cairn_path;

/// Finds a path, however much work it takes. It fails only for want of memory, and then the path is empty.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_nav_find_path(cairn_nav_query* query, const cairn_navmesh* mesh,
                                                          const cairn_path_request* request,
                                                          cairn_path* path);

// The same search in slices, which give the same path and the same work however they are cut. A query holds
// one search at a time, and answers the other questions on this page meanwhile.

/// Starts a search, and drops any other. It copies the request and the filter. The mesh, and what the filter
/// points to, must last until the search is finished.
CAIRN_API void cairn_nav_begin_path(cairn_nav_query* query, const cairn_navmesh* mesh,
                                    const cairn_path_request* request);

/// Searches until `budget` units of work are spent, finishing the step that it is in. True when the search
/// has ended. If the mesh has changed since the last slice, the search starts over.
CAIRN_API bool cairn_nav_continue_path(cairn_nav_query* query, uint64_t budget);

/// Gives the path. A search that has not ended gives the most promising way so far if the request allows a
/// partial path, and otherwise NOT_READY; it may still be continued. It fails only for want of memory.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_nav_finish_path(cairn_nav_query* query, cairn_path* path);

/// The status that `cairn_nav_find_path` would give without `allows_partial`. It is known at once, unless the
/// filter keeps out of an area. This counts as a search, and drops any other.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_nav_reachability(cairn_nav_query* query,
                                                             const cairn_navmesh* mesh,
                                                             const cairn_path_request* request,
                                                             cairn_path_status* status);

// Questions about one place.

/// A place to ask from. Each question first moves `point` to the nearest ground that the filter allows.
typedef struct cairn_nav_place {
    const cairn_navmesh* mesh;
    const cairn_nav_filter* filter; ///< May be null.
    cairn_vec2 point;
    float snap; ///< How far the point may be moved.
} cairn_nav_place;

/// The nearest point within `snap`, which is the point itself if that is on the mesh. Returns COMPLETE,
/// OFF_MESH or NOT_READY, and writes `nearest` only for the first. It never allocates.
CAIRN_API cairn_path_status cairn_nav_nearest(cairn_nav_query* query, const cairn_nav_place* place,
                                              cairn_vec2* nearest);

typedef struct cairn_nav_ray {
    /// COMPLETE if it got there, PARTIAL if a wall stopped it, or OFF_MESH or NOT_READY for its start.
    cairn_path_status status;
    cairn_vec2 point;  ///< Where it ended, on the mesh. The place's own point if it could not start.
    cairn_vec2 normal; ///< Of the wall that stopped it, with length 1 and toward the walker; else zero.
    float fraction;    ///< How much of the way it went, from 0 to 1.
} cairn_nav_ray;

/// Walks straight toward `to`. It may graze walls and corners. What the filter bars, and the edge of the
/// placed tiles, are walls too. It never allocates.
CAIRN_API cairn_nav_ray cairn_nav_walk_ray(cairn_nav_query* query, const cairn_nav_place* from,
                                           cairn_vec2 to);

/// An edge of the ground that the filter allows.
typedef struct cairn_nav_wall {
    cairn_vec2 from;
    cairn_vec2 to;
    cairn_vec2 normal; ///< Length 1, toward the open side.
    float distance;    ///< From the snapped point.
} cairn_nav_wall;

/// Writes the nearest walls within `radius` that face the place and can be walked to without leaving that
/// circle: up to `capacity` of them, nearest first. There are none off the mesh. It fails only for want of
/// memory.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_nav_walls_near(cairn_nav_query* query,
                                                           const cairn_nav_place* place, float radius,
                                                           cairn_nav_wall* walls, uint32_t capacity,
                                                           uint32_t* count);

typedef struct cairn_nav_pick {
    cairn_path_status status; ///< COMPLETE, or OFF_MESH or NOT_READY for the place.
    cairn_vec2 point;
} cairn_nav_pick;

/// Picks evenly among the points within `radius` that can be walked to from the place, by polygons that reach
/// into that circle. It fails only for want of memory.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_nav_random_point(cairn_nav_query* query,
                                                             const cairn_nav_place* place, float radius,
                                                             cairn_random* random, cairn_nav_pick* picked);

#endif
