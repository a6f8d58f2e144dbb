// The models and the sizes of agent that a floor has turned out to need.
#ifndef CAIRN_SRC_GAME_LEVEL_ASSETS_H
#define CAIRN_SRC_GAME_LEVEL_ASSETS_H

#include "base/array.h"
#include "base/table.h"

#include <cairn/core/registry.h>

/// Set the first two members, and leave the rest zeroed.
typedef struct cairn_assets {
    cairn_allocator allocator;
    const cairn_registry* registry;
    CAIRN_ARRAY(cairn_name) models;
    CAIRN_ARRAY(float) agent_radii; // Metres: one for each mesh.
    cairn_table seen;               // Presets, models and radii.
} cairn_assets;

/// Adds what a preset needs, and what the presets that it names do. When memory runs out some are left out,
/// and are then loaded when first used.
void cairn_note_assets(cairn_assets* assets, cairn_name preset);

void cairn_assets_free(cairn_assets* assets);

#endif
