// A yard of obstacles and walkers, moved either by a cairn_crowd or as a game would move them. It watches for
// what must never happen, by the obstacles' true shapes and not by the mesh.
#ifndef TESTS_NAV_CROWD_YARD_H
#define TESTS_NAV_CROWD_YARD_H

#include <cairn/nav/crowd.h>
#include <cairn/nav/mesh.h>

#define YARD_SECONDS (1.0F / 60)
#define YARD_RADIUS 0.4F
#define YARD_SPEED 3.5F
#define YARD_THRESHOLD 0.2F

enum {
    YARD_MOST_WALKERS = 96,
    YARD_MOST_SHAPES = 128,
    YARD_MOST_MESHES = 4,
};

typedef enum yard_mover {
    YARD_CROWD,
    YARD_GAME, ///< Limited acceleration, and solid circles that slide and never push.
    YARD_MOVER_COUNT,
} yard_mover;

typedef struct walker {
    cairn_navmesh* mesh; ///< Null for a body that does not steer.
    cairn_crowd_member member;
    cairn_nav_agent agent;
    cairn_vec2 position;
    cairn_vec2 velocity;
    cairn_vec2 momentum; ///< The game's own velocity, which a collision does not take away.
    float radius;
    float speed;
    float walked;
} walker;

typedef struct yard {
    yard_mover mover;
    cairn_random random;
    cairn_vec2 low; ///< The placed tiles cover this box.
    cairn_vec2 high;
    cairn_nav_filter filter;
    cairn_crowd* crowd;
    cairn_nav_query* query;
    cairn_nav_budget budget;
    uint32_t work_per_step;
    bool has_soft_walls; ///< The game's mover lets walkers into obstacles, as it would into a pit.
    bool is_mesh_final;
    cairn_navmesh* meshes[YARD_MOST_MESHES];
    uint32_t mesh_count;
    cairn_nav_shape shapes[YARD_MOST_SHAPES];
    uint32_t shape_count;
    walker walkers[YARD_MOST_WALKERS];
    uint32_t count;
    float worst_overlap;   ///< Of two walkers.
    float worst_intrusion; ///< Of a walker into an obstacle.
} yard;

/// A square of tiles that reaches at least `half_side` from the origin. The caller owns the yard.
yard* yard_create(yard_mover mover, uint64_t seed, float half_side);
void yard_destroy(yard* place);

/// Each gives the shape's id. Meshes are brought up to date by the next step.
uint32_t yard_put(yard* place, cairn_nav_shape shape);
uint32_t yard_box(yard* place, float west, float north, float east, float south);
uint32_t yard_pillar(yard* place, cairn_vec2 center, float radius);
void yard_take_away(yard* place, uint32_t id);

/// A wall from north to south through the origin, with an opening there.
void yard_door(yard* place, float width, float thickness);

/// Four walls round a square, and the id of the west one.
uint32_t yard_room(yard* place, cairn_vec2 center, float half_side);

/// A mesh of the yard as it is now, which the caller owns.
cairn_navmesh* yard_build_mesh(const yard* place, float radius);

walker* yard_add(yard* place, cairn_vec2 position, float radius, float speed);

/// An agent of the usual size and speed.
walker* yard_add_at(yard* place, float x, float y);
walker* yard_add_body(yard* place, cairn_vec2 position, float radius, cairn_vec2 velocity);

/// A random spot in a box where a walker of this radius touches nothing.
cairn_vec2 yard_free_spot(yard* place, cairn_vec2 low, cairn_vec2 high, float radius);

void yard_send(yard* place, walker* who, cairn_vec2 goal, float threshold);
void yard_shove(yard* place, walker* who, cairn_vec2 position);

void yard_step(yard* place);
void yard_run(yard* place, float seconds);

/// Steps until nobody is busy, and returns the seconds that took; INFINITY after `most_seconds`.
float yard_finish(yard* place, float most_seconds);

uint32_t yard_count(const yard* place, cairn_agent_status status);

/// By all the walkers together, in metres.
float yard_walked(const yard* place);

#endif
