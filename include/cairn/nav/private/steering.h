// Private: no part of the interface, and any release may change it.
//
// What agents keep between steps. It is laid out here so that they can be embedded and saved.
#ifndef CAIRN_NAV_PRIVATE_STEERING_H
#define CAIRN_NAV_PRIVATE_STEERING_H

#include <cairn/base/declare.h>

CAIRN_SHARED_STRUCT(CAIRN_NAV_CROWD_TABLES, cairn_nav_budget,
                    (int64_t, frame, "How often it has been renewed."),
                    (int64_t, work, "What is left to spend. Below zero, what later frames must pay off."),
                    (int64_t, serving, "Those who asked in this frame or before may plan."),
                    (bool, is_behind, "Whether one of those has had to wait in this frame."));

/// A right of way. The earliest `since` has it.
CAIRN_SHARED_STRUCT(CAIRN_NAV_CROWD_TABLES, cairn_nav_claim,
                    (int64_t, since, "The frame in which its holder set out; 0 for no claim."),
                    (int64_t, holder, "The id of the agent whose claim it is."),
                    (uint32_t, hands, "How many agents it has been passed through."),
                    (bool, is_urgent,
                     "Whether its holder is breaking a gridlock, and goes before all who are not."),
                    (bool, is_yielding, "Whether it is borrowed in order to get out of the holder's way."));

/// What an agent tells its neighbors.
CAIRN_SHARED_STRUCT(CAIRN_NAV_CROWD_TABLES, cairn_nav_signal,
                    (cairn_vec2, heading, "The direction of its path; zero at rest."),
                    (cairn_vec2, intent, "How it would go if all who should make way did.", .unit = "m/s"),
                    (cairn_vec2, goal, "Where it is going, or went.", .unit = "m"),
                    (float, range, "How much farther it means to walk.", .unit = "m"),
                    (cairn_nav_claim, claim, "Its right of way."),
                    (bool, is_held_up, "Whether it is getting on much more slowly than it would like."),
                    (bool, is_settled, "Whether it stands at the goal, or as near as others let it."),
                    (bool, is_fixed, "Whether it cannot make way, for want of speed or of a mesh."));

/// Room for CAIRN_NAV_AGENT_CORNERS points. Read them with `cairn_nav_agent_corners`.
CAIRN_SHARED_STRUCT(CAIRN_NAV_CROWD_TABLES, cairn_nav_corners, (cairn_vec2, a, "The next corner."),
                    (cairn_vec2, b, "The second."), (cairn_vec2, c, "The third."),
                    (cairn_vec2, d, "The fourth."), (cairn_vec2, e, "The fifth."),
                    (cairn_vec2, f, "The sixth."), (cairn_vec2, g, "The seventh."),
                    (cairn_vec2, h, "The eighth."), (cairn_vec2, i, "The ninth."),
                    (cairn_vec2, j, "The tenth."), (cairn_vec2, k, "The eleventh."),
                    (cairn_vec2, l, "The twelfth."));

/// The next stretch of an agent's path, and what it was planned from.
CAIRN_SHARED_STRUCT(CAIRN_NAV_CROWD_TABLES, cairn_nav_way, (cairn_nav_corners, corners, "The next corners."),
                    (uint32_t, count, "How many corners there are."),
                    (uint32_t, right_turns, "A bit for each corner, set if the path turns right there."),
                    (float, length, "From the next corner to the path's end.", .unit = "m"),
                    (bool, is_whole, "Whether the last of the corners is the path's end."),
                    (bool, is_stale, "Whether the path should be planned again."),
                    (cairn_vec2, planned_goal, "The goal that the path leads to.", .unit = "m"),
                    (int64_t, planned_in, "The frame of the last search."),
                    (int64_t, asked_in, "The frame since which it has waited for the budget, or 0."),
                    (cairn_vec2, watched_low, "A corner of the box in which changes matter.", .unit = "m"),
                    (cairn_vec2, watched_high, "The opposite corner.", .unit = "m"),
                    (int64_t, watched_signature, "Of the mesh in that box."),
                    (int64_t, mesh_signature, "Of the whole mesh, when last looked at."),
                    (cairn_vec2, clearing, "The center of a circle in which that mesh has no wall.",
                     .unit = "m"),
                    (float, clearing_radius, "Its radius.", .unit = "m"),
                    (cairn_vec2, plug, "Where a body stands that it is making a detour round.", .unit = "m"),
                    (float, plug_radius, "How near to that it can come; 0 with no detour.", .unit = "m"));

/// How an agent is getting on among others.
CAIRN_SHARED_STRUCT(CAIRN_NAV_CROWD_TABLES, cairn_nav_progress,
                    (int64_t, since, "The frame that its own right of way dates from, or 0."),
                    (float, least_left, "The least that it has lately had left to walk.", .unit = "m"),
                    (float, stalled, "How long it has had the right of way and got no nearer.", .unit = "s"),
                    (float, crowded, "How long those who stand at its goal have kept it off.", .unit = "s"),
                    (float, record, "The least that it has ever had left to walk to this goal, or 0.",
                     .unit = "m"),
                    (float, fruitless, "How long it has walked or waited since it set that record.",
                     .unit = "s"),
                    (bool, is_urgent, "Whether it is breaking a gridlock."),
                    (int32_t, side, "Its way round standing bodies: 1 to the right, -1 to the left, or 0."));

#endif
