// Getting about in a world: the events of the `agent` system, and the world's navigation meshes.
// docs/agents.md describes both.
//
// Threads: call these with the `self` of the running callback, or as the host between frames, but not from a
// parallel tick.
#ifndef CAIRN_SYSTEMS_NAVIGATION_H
#define CAIRN_SYSTEMS_NAVIGATION_H

#include <cairn/nav/mesh.h>
#include <cairn/nav/path.h>
#include <cairn/space.h>
#include <cairn/systems/events.h>

/// Agents steer at this order, so a system that decides where to go comes before it.
#define CAIRN_ORDER_STEER (CAIRN_ORDER_DECIDE + 80)

CAIRN_SHARED_STRUCT(CAIRN_NAVIGATION_TABLES, cairn_go_to_event,
                    (cairn_vec2, position, "Where to.", .unit = "m"),
                    (float, threshold, "How near counts as there; 0 for the agent's own.", .unit = "m"),
                    (float, pace, "The share of its full speed at which to go; 0 for all of it."));
CAIRN_SHARED_EVENT(CAIRN_NAVIGATION_TABLES, cairn_go_to_event, "go_to",
                   "The entity should find its way to a point, in place of wherever it was going.",
                   .opens = CAIRN_ORDER_STEER);

CAIRN_SHARED_STRUCT(CAIRN_NAVIGATION_TABLES, cairn_halt_event,
                    (cairn_entity, caller, "Who says so, if anyone."));
CAIRN_SHARED_EVENT(CAIRN_NAVIGATION_TABLES, cairn_halt_event, "halt",
                   "The entity should stop going anywhere.", .opens = CAIRN_ORDER_STEER);

CAIRN_SHARED_STRUCT(CAIRN_NAVIGATION_TABLES, cairn_arrive_event,
                    (cairn_vec2, position, "The goal that it was given.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_NAVIGATION_TABLES, cairn_arrive_event, "arrive",
                   "The entity has come within the threshold of its goal.", .opens = CAIRN_ORDER_DECIDE,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_NAVIGATION_TABLES, cairn_give_up_event,
                    (cairn_vec2, position, "The goal that it was given.", .unit = "m"),
                    (cairn_path_status, status, "Why it is not there."));
CAIRN_SHARED_EVENT(CAIRN_NAVIGATION_TABLES, cairn_give_up_event, "give_up",
                   "The entity has gone as far as it can toward its goal, and is not there.",
                   .opens = CAIRN_ORDER_DECIDE, .optional = true);

CAIRN_SHARED_LIST(CAIRN_NAVIGATION_TABLES, cairn_corner_list, cairn_vec2);
CAIRN_SHARED_STRUCT(CAIRN_NAVIGATION_TABLES, cairn_journey_query,
                    (bool, wants_corners, "Given: whether to fill in `corners`."),
                    (bool, is_going, "It has a goal that it has neither reached nor given up."),
                    (bool, is_waiting, "It is going, but has no path yet."),
                    (cairn_vec2, goal, "Where it is going, or last went.", .unit = "m"),
                    (cairn_path_status, status, "Of its last path."),
                    (cairn_corner_list, corners, "The next corners of that path.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_NAVIGATION_TABLES, cairn_journey_query, "journey",
                   "Asked: where is this entity going?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_NAVIGATION_TABLES, cairn_motion_query,
                    (cairn_vec2, velocity, "How it is going.", .unit = "m/s"),
                    (float, top_speed, "How fast it can walk.", .unit = "m/s"),
                    (float, acceleration, "How quickly it can change that.", .unit = "m/s²"),
                    (float, radius, "Of its collider, at scale 1; 0 if it has none.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_NAVIGATION_TABLES, cairn_motion_query, "motion", "Asked: how does this entity move?",
                   .askable = true);

/// The widest agent that a world has a mesh for, in metres of radius.
#define CAIRN_MAX_AGENT_RADIUS 8.0F

/// The mesh of the world's ground and obstacles for agents of a radius, brought up to date. It belongs to the
/// world, and is valid until an obstacle or the ground next changes. Null, with a fault, when out of memory.
CAIRN_API const cairn_navmesh* cairn_world_navmesh(cairn_self* self, float radius);

/// The world's working memory for questions about its meshes. It keeps nothing from one callback to the next.
CAIRN_API cairn_nav_query* cairn_world_nav_query(cairn_self* self);

/// For the host of a world with no level: makes the meshes cover a box, in metres, rounded out to tiles of 16
/// m. At first they reach 136 m to each side of the origin. False, with nothing changed, when out of memory.
CAIRN_API CAIRN_MUST_USE bool cairn_world_set_ground(cairn_world* world, cairn_vec2 low, cairn_vec2 high);

/// For the host: about how many polygons all agents together may search in a frame, from 1 up. It is 4,000 at
/// first. Like the ground, it is saved with the world.
CAIRN_API void cairn_world_set_path_budget(cairn_world* world, uint32_t polygons);

#endif
