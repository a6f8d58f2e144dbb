// Wall kits as content: the pieces that line a room, and the sheet of trims that they are made of.
// docs/kits.md describes the content. A field that names a kit has `.refers_to = "kits"`.
#ifndef CAIRN_SRC_GAME_KIT_H
#define CAIRN_SRC_GAME_KIT_H

#include "game/placement.h"

#include <cairn/core/registry.h>
#include <cairn/rooms/walls.h>

typedef struct cairn_content cairn_content;

/// Adds the kinds "trims" and "kits". Resolving then gives each piece of each kit its model and presets.
CAIRN_MUST_USE cairn_status cairn_kit_add_content(cairn_content* content, cairn_report* report);

/// Appends the walls, columns and floor of one room, in metres. Floors have the role CAIRN_PLACED_GROUND,
/// what blocks the way has CAIRN_PLACED_WALL, and the rest CAIRN_PLACED_SCENERY. Nothing that blocks stands
/// more than CAIRN_MAX_WALL_DEPTH into the room. It works with the list's allocator. After a failure, which
/// is reported, the list is as it was.
CAIRN_MUST_USE cairn_status cairn_kit_furnish(const cairn_registry* registry, cairn_name kit,
                                              const cairn_walled_room* room, uint64_t seed,
                                              cairn_placements* placements, cairn_report* report);

#endif
