// What a generated level is made of: presets to spawn, and where.
#ifndef CAIRN_SRC_GAME_PLACEMENT_H
#define CAIRN_SRC_GAME_PLACEMENT_H

#include <cairn/base.h>
#include <cairn/base/orientation.h>
#include <cairn/systems/routes.h>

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

/// The route that a thing walks, or hands on to its brood. Zeroed, it is none. It lies relative to the thing,
/// so it follows any change to the thing's position; `cairn_placement_waypoint` gives its points.
typedef struct cairn_placed_route {
    /// As its tile, landmark or room has it, with 1 to CAIRN_MAX_WAYPOINTS waypoints. The registry owns it.
    const cairn_route* written;
    cairn_name name;
    cairn_vec2 origin; ///< Metres from the thing to the point that the route calls [0, 0].
    cairn_orientation orientation;
    uint32_t first; ///< The waypoint to make for first.
} cairn_placed_route;

/// One entity to spawn.
typedef struct cairn_placement {
    cairn_name preset;
    cairn_vec2 position; ///< Metres.
    float facing;        ///< Radians.
    float scale;
    cairn_placement_role role;
    cairn_name label; ///< A marker's landmark, or the id that a key and its lock share. Otherwise empty.
    cairn_placed_route route;
} cairn_placement;

/// How many waypoints a thing's route has; 0 if it has none.
uint32_t cairn_placement_waypoint_count(const cairn_placement* placement);

/// One of them, turned and flipped as it lies, in the coordinates of the thing's `position`. A landmark's may
/// lie outside the thing's cell.
cairn_waypoint cairn_placement_waypoint(const cairn_placement* placement, uint32_t index);

/// A list that grows. Set `allocator` and leave the rest zeroed; set `count` to 0 to use it again.
typedef struct cairn_placements {
    cairn_allocator allocator;
    cairn_placement* items;
    uint32_t count;
    uint32_t capacity;
} cairn_placements;

/// False, with the list unchanged, when out of memory.
CAIRN_MUST_USE bool cairn_placements_add(cairn_placements* placements, cairn_placement placement);

/// Leaves the list empty, with its allocator.
void cairn_placements_free(cairn_placements* placements);

#endif
