// What tiles, landmarks and rooms share about routes: who walks them, and the rules that need no mesh.
#ifndef CAIRN_SRC_GAME_ROUTES_ROUTES_H
#define CAIRN_SRC_GAME_ROUTES_ROUTES_H

#include "game/placement.h"

#include <cairn/content.h>

/// In one tile, landmark or room.
#define CAIRN_MAX_ROUTES 16U

/// What walks a route that is given to a preset: the thing itself, or else the last of its spawners' brood.
typedef struct cairn_walker {
    cairn_name preset;
    const char* lacks; // A system that it needs and has not; null if it can walk.
    float radius;      // Metres.
    float spread;      // Metres from the thing within which it appears.
} cairn_walker;

/// `scale` is the thing's own, which a brood does not inherit.
cairn_walker cairn_walker_of(const cairn_registry* registry, cairn_name preset, float scale);

/// Null if there is none of that name.
const cairn_route* cairn_find_route(const cairn_route_map* routes, cairn_name name);

/// A route for a thing that stands `at` a point, in the route's own coordinates. None if there is no such
/// route, or it has too few or too many waypoints.
cairn_placed_route cairn_give_route(const cairn_route_map* routes, cairn_name name, cairn_vec2 at);

/// The same route, for the same thing turned about the route's origin.
cairn_placed_route cairn_orient_route(cairn_placed_route route, cairn_orientation orientation);

// The checks report what they find.

/// How many routes there are, and how many waypoints each has.
void cairn_check_routes(const cairn_check* check, const cairn_route_map* routes);

/// That `preset` can walk the route that `name`, a part of the value being checked, gives it.
void cairn_check_walker(const cairn_check* check, const cairn_name* name, cairn_name preset);

/// Both that and that the route is one of these. The empty name is no route, and passes.
void cairn_check_route_given(const cairn_check* check, const cairn_route_map* routes, const cairn_name* name,
                             cairn_name preset);

#endif
