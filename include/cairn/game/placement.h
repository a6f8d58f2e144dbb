// What a generated level is made of: presets to spawn, and where.
#ifndef CAIRN_GAME_PLACEMENT_H
#define CAIRN_GAME_PLACEMENT_H

#include <cairn/base.h>

/// Why a thing was placed, for maps and reports. Its preset alone decides what it does.
typedef enum cairn_placement_role {
    CAIRN_PLACED_GROUND,
    CAIRN_PLACED_SCENERY,
    CAIRN_PLACED_TREE, ///< Scenery whose preset has the `tree` system.
    CAIRN_PLACED_TRAIL,
    CAIRN_PLACED_SPAWNER,
    CAIRN_PLACED_SOUND,
    CAIRN_PLACED_WALL,
    CAIRN_PLACED_LANDMARK, ///< The marker in a landmark's middle.
    CAIRN_PLACED_DOOR,
    CAIRN_PLACED_KEY,
    CAIRN_PLACED_STAIRS,
} cairn_placement_role;

/// One entity to spawn.
typedef struct cairn_placement {
    cairn_name preset;
    cairn_vec2 position; ///< Metres.
    float facing;        ///< Radians.
    float scale;
    cairn_placement_role role;
    cairn_name label; ///< A marker's landmark, or the id that a key and its lock share. Otherwise empty.
} cairn_placement;

/// A list that grows. Set `allocator` and leave the rest zeroed; set `count` to 0 to use it again.
typedef struct cairn_placements {
    cairn_allocator allocator;
    cairn_placement* items;
    uint32_t count;
    uint32_t capacity;
} cairn_placements;

/// False, with the list unchanged, when out of memory.
CAIRN_API CAIRN_MUST_USE bool cairn_placements_add(cairn_placements* placements, cairn_placement placement);

/// Leaves the list empty, with its allocator.
CAIRN_API void cairn_placements_free(cairn_placements* placements);

#endif
