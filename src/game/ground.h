// The navigation mesh of a level's things, without a world: for checks, maps and tools.
#ifndef CAIRN_SRC_GAME_GROUND_H
#define CAIRN_SRC_GAME_GROUND_H

#include "game/placement.h"

#include <cairn/systems/navigation.h>

/// Makes the mesh that a world would have for agents of `radius` metres, over the box from `low` to `high`,
/// with the obstacles among these placements, and every door open. The caller owns it. On an error `*mesh`
/// is null.
CAIRN_MUST_USE cairn_nav_error cairn_placements_navmesh(const cairn_registry* registry,
                                                        const cairn_placements* placements, cairn_vec2 low,
                                                        cairn_vec2 high, float radius, cairn_navmesh** mesh);

#endif
