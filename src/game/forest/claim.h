// Claims on the ground, which decide where scatter has room.
#ifndef CAIRN_SRC_GAME_FOREST_CLAIM_H
#define CAIRN_SRC_GAME_FOREST_CLAIM_H

#include <cairn/base/math.h>

typedef enum claim_kind {
    CLAIM_OBSTACLE, // Everything scattered keeps its spacing from it.
    CLAIM_CLEARING, // No obstacle is scattered in it.
    CLAIM_TRAIL,    // Nothing is scattered in it.
} claim_kind;

/// A circle of ground that scatter must respect, in its own cell and the eight around it.
typedef struct ground_claim {
    cairn_vec2 position;
    float radius;
    float spacing; // The gap that an obstacle wants to other obstacles.
    claim_kind kind;
} ground_claim;

CAIRN_INLINE bool cairn_nearer_than(cairn_vec2 a, cairn_vec2 b, float distance)
{
    const cairn_vec2 between = cairn_vec2_subtract(a, b);
    return cairn_vec2_dot(between, between) < distance * distance;
}

/// How far from a claim's middle a scattered thing must stay. The thing is an obstacle if it has a radius.
CAIRN_INLINE float cairn_distance_owed(const ground_claim* claim, const ground_claim* thing)
{
    const bool is_obstacle = thing->radius > 0.0F;
    if (claim->kind == CLAIM_OBSTACLE) {
        return claim->radius + thing->radius + cairn_max(thing->spacing, is_obstacle ? claim->spacing : 0.0F);
    }
    return is_obstacle || claim->kind == CLAIM_TRAIL ? claim->radius + thing->radius : 0.0F;
}

CAIRN_INLINE bool cairn_claims_allow(const ground_claim* claims, uint32_t count, const ground_claim* thing)
{
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_nearer_than(claims[i].position, thing->position, cairn_distance_owed(&claims[i], thing))) {
            return false;
        }
    }
    return true;
}

#endif
