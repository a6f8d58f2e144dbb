// The steps of `cairn_forest_map_generate`, for the checks.
#ifndef CAIRN_SRC_GAME_FOREST_MAP_H
#define CAIRN_SRC_GAME_FOREST_MAP_H

#include "game/forest/kinds.h"

/// Begins a map with a level's tiles, edges and set, and no tiler. Free it even after a failure.
CAIRN_MUST_USE cairn_status cairn_forest_map_gather(cairn_allocator allocator, const cairn_registry* registry,
                                                    const cairn_forest_settings* level,
                                                    cairn_forest_map* map);

CAIRN_INLINE const cairn_named_value* cairn_forest_map_tile(const cairn_forest_map* map, uint32_t definition)
{
    return (const cairn_named_value*)map->tiles.items + definition;
}

#endif
