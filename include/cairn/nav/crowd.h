// Agents that follow paths, keep off walls and make way for each other.
//
// There are two ways in. A `cairn_crowd` keeps agents, finds their neighbors and moves them:
//
//     cairn_crowd_go_to(crowd, wolf, den, 0.5F);
//     if (cairn_crowd_step(crowd, 1.0F / 60) == CAIRN_OK) {
//         draw_wolf(cairn_crowd_position(crowd, wolf));
//     }
//
// A game that moves things itself embeds a `cairn_nav_agent` in each, and asks `cairn_nav_agent_steer` for a
// velocity in every frame. Meshes must be up to date. Lengths are in metres and times in seconds.
//
// Threads: one at a time may use a crowd, or steer the agents that share a budget or a query. Any number
// may share a mesh.
#ifndef CAIRN_NAV_CROWD_H
#define CAIRN_NAV_CROWD_H

#include <cairn/nav/path.h>
#include <cairn/nav/private/steering.h>

// The budget for planning.

/// Shares the work of planning among agents, first come first served, and counts the frames by which they
/// settle who goes first. It is plain data, to be saved with its agents. Zeroed, it is ready to be renewed.
typedef struct cairn_nav_budget cairn_nav_budget;

/// Call once a frame, before steering. `work` is above 0, in the units of `cairn_nav_query_work`. A search is
/// never cut short: one that costs more than is left is paid for by the frames that follow.
CAIRN_API void cairn_nav_budget_renew(cairn_nav_budget* budget, uint32_t work);

// One agent.

/// IDLE: it has no goal.
/// WAITING_FOR_MESH: there is no mesh under it, or it has come to the edge of the placed tiles.
/// WAITING_FOR_BUDGET: it has no path yet, and others are planning first.
/// GOING: it is on its way, even if held up.
/// ARRIVED: it came within its threshold of the goal.
/// GAVE_UP: it went as far as it could. Its `path_status` says why that was not far enough: UNREACHABLE,
/// OFF_MESH, NOT_READY, or COMPLETE if there is a way but others stand on the spot or keep it blocked.
CAIRN_SHARED_ENUM(CAIRN_NAV_CROWD_TABLES, cairn_agent_status, (CAIRN_AGENT_IDLE, "idle"),
                  (CAIRN_AGENT_WAITING_FOR_MESH, "waiting_for_mesh"),
                  (CAIRN_AGENT_WAITING_FOR_BUDGET, "waiting_for_budget"), (CAIRN_AGENT_GOING, "going"),
                  (CAIRN_AGENT_ARRIVED, "arrived"), (CAIRN_AGENT_GAVE_UP, "gave_up"));

/// What an agent tells its neighbors. Copy it whole.
typedef struct cairn_nav_signal cairn_nav_signal;

enum {
    CAIRN_NAV_AGENT_CORNERS = 12 ///< The most that an agent holds of its path.
};

/// Plain data, which may be copied and saved. Zeroed, it is idle. Change it only through the functions below.
/// `way` and `progress` are private.
CAIRN_SHARED_STRUCT(CAIRN_NAV_CROWD_TABLES, cairn_nav_agent,
                    (cairn_agent_status, status, "What it is doing."),
                    (cairn_path_status, path_status, "Complete, or why its path ends short of the goal."),
                    (cairn_vec2, goal, "Where it was sent.", .unit = "m"),
                    (float, threshold, "How near to the goal is near enough.", .unit = "m"),
                    (cairn_nav_signal, signal, "What it tells its neighbors."),
                    (cairn_nav_way, way, "Its path."),
                    (cairn_nav_progress, progress, "How it is getting on."));

/// Sends an agent to within `threshold` of a goal, by the way that it would walk. To chase, call this in
/// every frame: a goal that has moved a little keeps the path. A goal that is not finite is off the mesh.
CAIRN_API void cairn_nav_agent_go_to(cairn_nav_agent* agent, cairn_vec2 goal, float threshold);

/// Makes it idle.
CAIRN_API void cairn_nav_agent_halt(cairn_nav_agent* agent);

/// Has it plan again, for a reason that the mesh does not show: its filter has changed, or it was teleported.
CAIRN_API void cairn_nav_agent_replan(cairn_nav_agent* agent);

/// True while it is going or waiting.
CAIRN_API bool cairn_nav_agent_is_busy(const cairn_nav_agent* agent);

/// Copies its next corners, up to CAIRN_NAV_AGENT_CORNERS, and returns how many.
CAIRN_API uint32_t cairn_nav_agent_corners(const cairn_nav_agent* agent, cairn_vec2* corners);

/// Another agent, or any round body.
typedef struct cairn_nav_neighbor {
    cairn_vec2 position;
    cairn_vec2 velocity; ///< m/s.
    float radius;
    uint64_t id;             ///< Unique, and the same in every frame.
    bool steers;             ///< It is an agent that is steered in every frame, even at rest.
    cairn_nav_signal signal; ///< That agent's `signal`. Unused if it does not steer.
} cairn_nav_neighbor;

/// All that one step of one agent depends on. The caller owns everything that it points to.
typedef struct cairn_nav_step {
    const cairn_navmesh* mesh; ///< For this agent's radius or a larger one. Null is a mesh with no tiles.
    cairn_nav_query* query;
    const cairn_nav_filter* filter; ///< May be null.
    cairn_nav_budget* budget;
    float seconds; ///< The length of the step, above 0.

    uint64_t id;         ///< As its neighbors know it.
    cairn_vec2 position; ///< Where it really is.
    cairn_vec2 velocity; ///< How it really moved in the last step, in m/s.
    float radius;
    float speed;        ///< The most that it may ask for, in m/s.
    float acceleration; ///< How quickly its mover changes velocity, in m/s². 0 means at once.

    /// Those whose edge is within `cairn_nav_sight` of its own, in any order. It heeds the nearest.
    const cairn_nav_neighbor* neighbors;
    uint32_t neighbor_count;

    bool holds_ground;  ///< At rest it makes way only for agents, and not for other moving bodies.
    bool is_mesh_final; ///< No more tiles will come, so it gives up instead of waiting for them.
    /// The caller has it replan when a gate near its path shuts, so it need not look for walls in every step.
    bool replans_for_gates;
} cairn_nav_step;

/// How wide a gap may lie between an agent of this speed and a neighbor that matters to it.
CAIRN_API float cairn_nav_sight(float speed);

/// Steers for one step, and gives the velocity that the agent wants, in m/s. Steer agents at rest too, so
/// that they make way: with no neighbors that costs next to nothing. It fails only for want of memory. Then
/// the velocity is zero, and the agent carries on at the next call.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_nav_agent_steer(cairn_nav_agent* agent,
                                                            const cairn_nav_step* step, cairn_vec2* velocity);

// A crowd.

typedef struct cairn_crowd cairn_crowd;

/// A handle to an agent or a body in a crowd. Zeroed, it is null. Only `cairn_crowd_has` and
/// `cairn_crowd_remove` take one that is null or removed.
typedef struct cairn_crowd_member {
    uint32_t index;
    uint32_t generation;
} cairn_crowd_member;

typedef struct cairn_crowd_def {
    cairn_allocator allocator;
    uint32_t work_per_step; ///< For planning; see `cairn_nav_budget_renew`. 0 means no limit.
    bool is_mesh_final;     ///< No more tiles will come, so agents give up instead of waiting for them.
} cairn_crowd_def;

typedef struct cairn_crowd_member_def {
    /// The mesh for an agent of this radius. It must outlast the member, as must the filter. With none, the
    /// member is a body that agents avoid and that moves only as `cairn_crowd_place` says.
    const cairn_navmesh* mesh;
    const cairn_nav_filter* filter; ///< May be null.
    cairn_vec2 position;
    float radius;
    float speed;        ///< m/s.
    float acceleration; ///< m/s²; 0 means no limit. It is exceeded only to keep out of a wall or a neighbor.
} cairn_crowd_member_def;

/// The caller owns the crowd. `def` may be null. Returns null when out of memory.
CAIRN_API CAIRN_MUST_USE cairn_crowd* cairn_crowd_create(const cairn_crowd_def* def);

/// Null is ignored.
CAIRN_API void cairn_crowd_destroy(cairn_crowd* crowd);

/// Adds an idle agent or a body. A number that is not finite, or a negative radius, speed or acceleration, is
/// bad input.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_crowd_add(cairn_crowd* crowd, const cairn_crowd_member_def* def,
                                                      cairn_crowd_member* member, cairn_report* report);

/// Its storage goes to the next that is added.
CAIRN_API void cairn_crowd_remove(cairn_crowd* crowd, cairn_crowd_member member);

/// False once the member is removed.
CAIRN_API bool cairn_crowd_has(const cairn_crowd* crowd, cairn_crowd_member member);

/// As `cairn_nav_agent_go_to`. The member is not a body.
CAIRN_API void cairn_crowd_go_to(cairn_crowd* crowd, cairn_crowd_member member, cairn_vec2 goal,
                                 float threshold);

/// As `cairn_nav_agent_halt`.
CAIRN_API void cairn_crowd_halt(cairn_crowd* crowd, cairn_crowd_member member);

/// As `cairn_nav_agent_replan`.
CAIRN_API void cairn_crowd_replan(cairn_crowd* crowd, cairn_crowd_member member);

/// Changes an agent's top speed, in m/s. One that is negative or not finite is bad input.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_crowd_set_speed(cairn_crowd* crowd, cairn_crowd_member member,
                                                            float speed);

/// Puts a member somewhere. A body keeps this velocity, in m/s, until it is placed again. A number that is
/// not finite is bad input.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_crowd_place(cairn_crowd* crowd, cairn_crowd_member member,
                                                        cairn_vec2 position, cairn_vec2 velocity);

/// Steers and moves every member. `seconds` is finite and not negative. It fails only for want of memory, and
/// then some agents have stood still.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_crowd_step(cairn_crowd* crowd, float seconds);

/// In metres.
CAIRN_API cairn_vec2 cairn_crowd_position(const cairn_crowd* crowd, cairn_crowd_member member);

/// In m/s.
CAIRN_API cairn_vec2 cairn_crowd_velocity(const cairn_crowd* crowd, cairn_crowd_member member);

/// A member's status, goal and path. It belongs to the crowd, and lasts until a member is added.
CAIRN_API const cairn_nav_agent* cairn_crowd_agent(const cairn_crowd* crowd, cairn_crowd_member member);

#endif
