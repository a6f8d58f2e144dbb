// How a tool watches the walk that checks a tile's, a landmark's or a room's routes.
#ifndef CAIRN_SRC_GAME_ROUTES_TRACER_H
#define CAIRN_SRC_GAME_ROUTES_TRACER_H

#include <cairn/base.h>
#include <cairn/nav/mesh.h>

/// The way to one waypoint from the last that was reached. It lasts for the call.
typedef struct cairn_traced_leg {
    cairn_name route;
    uint32_t waypoint;
    cairn_vec2 goal;
    const cairn_vec2* points;
    uint32_t point_count; ///< 0 if there is no ground near its start.
    bool arrives;
} cairn_traced_leg;

typedef struct cairn_route_tracer {
    cairn_allocator allocator;
    float radius;     ///< Metres: the walker of a route that nothing walks.
    cairn_name route; ///< The one whose mesh is wanted. By default, the first.
    void (*on_leg)(void* context, const cairn_traced_leg* leg);
    void (*on_mesh)(void* context, const cairn_navmesh* mesh, float radius); ///< May be null.
    void* context;
} cairn_route_tracer;

#endif
