// What those who keep, check and draw routes share.
#ifndef CAIRN_SRC_SYSTEMS_CONTROL_ROUTES_H
#define CAIRN_SRC_SYSTEMS_CONTROL_ROUTES_H

#include <cairn/content.h>
#include <cairn/systems/gizmos.h>
#include <cairn/systems/routes.h>

/// Replaces a route in the running system's state with a copy of another. When memory runs out, it is a fault
/// and the copy has no waypoints.
void cairn_keep_route(cairn_self* self, cairn_route* kept, const cairn_route* route);

/// Whether a route has neither too few waypoints nor too many.
bool cairn_route_is_sound(const cairn_route* route);

/// Reports a route that is not sound. It is a part of the value being checked.
void cairn_check_route(const cairn_check* check, const cairn_route* route);

/// The index of the waypoint that is nearest in a straight line; of equals, the first. 0 if there are none.
uint32_t cairn_nearest_waypoint(const cairn_route* route, cairn_vec2 point);

/// Draws its legs, and each waypoint's threshold, number and wait.
void cairn_draw_route(cairn_pen pen, const cairn_route* route);

#endif
