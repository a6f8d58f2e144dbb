// Routes, and the events of the `patrol` system that walks them. docs/patrols.md describes both.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_ROUTES_H
#define CAIRN_SYSTEMS_ROUTES_H

#include <cairn/systems/navigation.h>

#define CAIRN_MAX_WAYPOINTS 64U ///< In a route.

/// Patrols come last before agents steer, so they hear every other system's `go_to` and `halt`.
#define CAIRN_ORDER_PATROL (CAIRN_ORDER_STEER - 1)

// clang-format off
CAIRN_SHARED_ENUM(CAIRN_ROUTE_TABLES, cairn_route_mode,
    (CAIRN_ROUTE_LOOP, "loop"), (CAIRN_ROUTE_BACK_AND_FORTH, "back_and_forth"), (CAIRN_ROUTE_ONCE, "once"));

CAIRN_SHARED_STRUCT(CAIRN_ROUTE_TABLES, cairn_waypoint,
    (cairn_vec2, at, "Where it is.", .unit = "m", .required = true),
    (float, wait, "How long to stay here, on top of the route's `wait`.", .unit = "s", CAIRN_RANGE(0, 3600)),
    (cairn_vec2, face, "The direction to turn to while waiting, or zero."),
    (cairn_name, idle, "A move to play as the wait begins.", .refers_to = "moves"));
CAIRN_SHARED_LIST(CAIRN_ROUTE_TABLES, cairn_waypoint_list, cairn_waypoint);

CAIRN_SHARED_STRUCT(CAIRN_ROUTE_TABLES, cairn_route,
    (cairn_waypoint_list, waypoints, "The places to visit, in order."),
    (cairn_route_mode, mode, "What follows the last waypoint: the first, the one before it, or nothing."),
    (float, threshold, "A waypoint is reached from this near.", .initial = 0.5, .unit = "m", CAIRN_RANGE(0.1, 64)),
    (float, wait, "How long to stay at each waypoint.", .unit = "s", CAIRN_RANGE(0, 3600)),
    (float, pace, "The share of its full speed at which a creature walks it.", .initial = 0.4,
     CAIRN_RANGE(0.01, 1)));
CAIRN_SHARED_MAP(CAIRN_ROUTE_TABLES, cairn_route_map, cairn_name, cairn_route);

CAIRN_SHARED_STRUCT(CAIRN_ROUTE_TABLES, cairn_patrol_event,
    (cairn_route, route, "What to walk, in the world's coordinates. With no waypoints, the patrol ends."),
    (uint32_t, first, "The waypoint to make for first, from 0."));
CAIRN_SHARED_EVENT(CAIRN_ROUTE_TABLES, cairn_patrol_event, "patrol",
    "The entity should walk a route, or hand it on to what it spawns. It may be a briefing.",
    .opens = CAIRN_ORDER_DECIDE, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_ROUTE_TABLES, cairn_resume_patrol_event,
    (bool, from_nearest, "Go to the nearest waypoint, and not to the one that it had in hand."));
CAIRN_SHARED_EVENT(CAIRN_ROUTE_TABLES, cairn_resume_patrol_event, "resume_patrol",
    "The entity should go back to the route that a `go_to` or a `halt` took it from.",
    .opens = CAIRN_ORDER_PATROL);
// clang-format on

#endif
