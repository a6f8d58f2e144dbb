// A tile, or one cell of a landmark, made ready to lay: presets looked up, trails cut into pieces, and all in
// metres from the cell's middle, unturned. A landmark turns as a whole, so each of its cells turns like a
// tile.
#ifndef CAIRN_SRC_GAME_FOREST_PLAN_H
#define CAIRN_SRC_GAME_FOREST_PLAN_H

#include "base/arena.h"
#include "base/array.h"
#include "game/forest/claim.h"
#include "game/forest/kinds.h"

typedef struct planned_preset {
    cairn_name name;
    cairn_shape footprint;
    float reach; // Of that, at scale 1; 0 if it is no obstacle.
    cairn_placement_role role;
} planned_preset;

typedef enum planned_facing {
    FACING_TURNS_WITH_CELL,
    FACING_STAYS,
    FACING_AT_RANDOM,
} planned_facing;

typedef struct planned_thing {
    planned_preset preset;
    cairn_name label;
    cairn_vec2 position;
    cairn_vec2 scale; // The least and the greatest.
    float facing;     // Radians.
    planned_facing turning;
    cairn_placed_route route;
} planned_thing;

typedef struct planned_scatter {
    const cairn_scatter* scatter;
    const planned_preset* presets;
    bool has_obstacles;
    uint32_t index; // Among the scatters of the tile or landmark.
    cairn_vec2 at;
    float radius;
    /// The cells of a landmark divide the span from 0 to 1 by how much room for it each has.
    double share_from;
    double share_to;
} planned_scatter;

typedef struct cell_plan {
    CAIRN_ARRAY(planned_thing) things;
    CAIRN_ARRAY(ground_claim) claims;
    CAIRN_ARRAY(planned_scatter) scatters;
    uint32_t most_scattered;
    uint32_t most_obstacles; // Among those.
    float greatest_reach;    // Of anything scattered.
    float greatest_spacing;
} cell_plan;

/// A plan for each cell, row by row, in the arena. Null when out of memory.
const cell_plan* cairn_plan_cells(cairn_arena* arena, const cairn_registry* registry,
                                  const cairn_furnishings* furnishings, float tile_size);

#endif
