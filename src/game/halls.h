// Levels made of authored rooms, one floor at a time. docs/halls.md describes the content.
//
//     cairn_halls_floor floor;
//     if (cairn_halls_generate(allocator, registry, level, seed, depth, &floor, &report) == CAIRN_OK) {
//         // Spawn each of floor.placements, and the player at floor.start.
//         cairn_halls_floor_free(&floor);
//     }
#ifndef CAIRN_SRC_GAME_HALLS_H
#define CAIRN_SRC_GAME_HALLS_H

#include "game/placement.h"

#include <cairn/core/registry.h>
#include <cairn/rooms.h>

typedef struct cairn_content cairn_content;

/// Adds the kinds "rooms", "floor_plans" and "populations".
CAIRN_MUST_USE cairn_status cairn_halls_add_content(cairn_content* content, cairn_report* report);

/// What content calls one of a floor's rooms.
typedef struct cairn_halls_room {
    const char* name; ///< Its template's id, or "passage" if it was made to close a loop.
    const char* kind; ///< Its template's kind, or else its id. A passage is a "corridor".
    const char* node; ///< The node of the plan that it belongs to.
} cairn_halls_room;

/// One floor, as plain data. It owns its arrays. Its texts belong to the registry.
typedef struct cairn_halls_floor {
    cairn_allocator allocator;
    cairn_floor layout;      ///< The rooms' cells, the doors, the keys, and the work that they took.
    cairn_halls_room* rooms; ///< One for each of the layout's rooms.
    const char** keys; ///< The id of each of the layout's keys: the node that it opens. Placements' `label`.
    const char** templates; ///< All that the level can use at this depth, by a room's `template_index`.
    uint32_t template_count;
    const char* stuck_node; ///< The node that ended the most attempts, or null.
    cairn_placements placements;
    cairn_vec2 start;    ///< Metres. It is clear, and in front of the stairs up.
    float start_facing;  ///< Radians, away from those stairs.
    cairn_vec2 exit;     ///< Metres. The same for the stairs down, or what ends the last floor.
    cairn_vec2 low;      ///< The north-west corner of the box around the rooms, in metres.
    cairn_vec2 high;     ///< The south-east corner.
    cairn_name ambience; ///< One of the content's `ambiences`, or empty.
    bool is_last;        ///< No stairs lead down from it.
} cairn_halls_floor;

/// Generates the floor at `depth`, which counts from 1. Past the level's last floor, each depth is another
/// last floor. The same seed and depth give the same floor. The caller frees it. After a failure, which is
/// reported, it holds only `layout.effort` and `stuck_node`, and there is nothing to free.
CAIRN_MUST_USE cairn_status cairn_halls_generate(cairn_allocator allocator, const cairn_registry* registry,
                                                 cairn_name level, uint64_t seed, uint32_t depth,
                                                 cairn_halls_floor* floor, cairn_report* report);

/// Frees the arrays and zeroes the floor. A zeroed floor is ignored.
void cairn_halls_floor_free(cairn_halls_floor* floor);

#endif
