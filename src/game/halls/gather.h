// Gathers the nodes and the rooms that hold on one floor into a plan for the floor generator.
#ifndef CAIRN_SRC_GAME_HALLS_GATHER_H
#define CAIRN_SRC_GAME_HALLS_GATHER_H

#include "base/arena.h"
#include "game/halls/kinds.h"

#include <cairn/base/random.h>

/// Set the members down to `check`, and leave the rest zeroed. Free the arena afterwards.
typedef struct cairn_gathered_plan {
    cairn_arena arena;
    const cairn_registry* registry;
    const cairn_plan* source;
    uint32_t depth;
    const cairn_check* check; // The plan's own, which gives each node its place. May be null.
    cairn_floor_plan plan;
    cairn_named_value* rooms; // One for each of the plan's templates.
    bool has_faulty_room;
} cairn_gathered_plan;

CAIRN_MUST_USE cairn_status cairn_plan_gather(cairn_gathered_plan* gathered, cairn_report* report);

/// The seed of one floor in a run.
CAIRN_INLINE uint64_t cairn_halls_floor_seed(uint64_t seed, uint32_t depth)
{
    return cairn_mix(seed, depth);
}

#endif
