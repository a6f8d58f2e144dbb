// The standard systems, which every game has. docs/systems.md describes them.
//
// Threads: register before the registry is shared. Any thread may then read it.
#ifndef CAIRN_SYSTEMS_H
#define CAIRN_SYSTEMS_H

#include <cairn/content.h>
#include <cairn/space.h>
#include <cairn/systems/ai.h>
#include <cairn/systems/appraisal.h>
#include <cairn/systems/boss.h>
#include <cairn/systems/characters.h>
#include <cairn/systems/chronicle.h>
#include <cairn/systems/combat.h>
#include <cairn/systems/conversation.h>
#include <cairn/systems/effects.h>
#include <cairn/systems/events.h>
#include <cairn/systems/fixtures.h>
#include <cairn/systems/gizmos.h>
#include <cairn/systems/hearing.h>
#include <cairn/systems/input.h>
#include <cairn/systems/items.h>
#include <cairn/systems/looks.h>
#include <cairn/systems/minds.h>
#include <cairn/systems/moves.h>
#include <cairn/systems/navigation.h>
#include <cairn/systems/particles.h>
#include <cairn/systems/rigs.h>
#include <cairn/systems/routes.h>
#include <cairn/systems/senses.h>
#include <cairn/systems/shooting.h>
#include <cairn/systems/sight.h>
#include <cairn/systems/sound.h>
#include <cairn/systems/story.h>
#include <cairn/systems/words.h>

/// The layers of the world's space.
typedef enum cairn_layer {
    CAIRN_LAYER_OBSTACLES,
    CAIRN_LAYER_COLLIDERS,
    CAIRN_LAYER_BODIES, ///< A point for each thing that is drawn.
    CAIRN_LAYER_LIGHTS,
    CAIRN_LAYER_ITEMS, ///< A point for each item that lies loose.
    CAIRN_LAYER_TERRAIN,
    CAIRN_LAYER_FIXTURES,  ///< What can be worked where it stands.
    CAIRN_LAYER_LISTENERS, ///< A point for each thing that hears.
    CAIRN_LAYER_GATES,     ///< Where paths ask `passage`. Its entity's obstacle is not cut out of the meshes.
} cairn_layer;

/// What blocks movement, as a cairn_filter's layers.
#define CAIRN_SOLID_LAYERS (1U << CAIRN_LAYER_OBSTACLES | 1U << CAIRN_LAYER_COLLIDERS)

/// A cache: the world's cairn_space.
CAIRN_API const cairn_resource_def cairn_space_resource;

/// This frame's cairn_input. `cairn_game_step` writes it, or a host that steps a world by itself.
CAIRN_API const cairn_resource_def cairn_input_resource;

/// The player's cairn_whereabouts. Player Controls writes it in each frame.
CAIRN_API const cairn_resource_def cairn_player_resource;

/// The footprint that a preset's `obstacle` has at scale 1. It is zeroed if there is no such preset or
/// system.
CAIRN_API cairn_shape cairn_preset_footprint(const cairn_registry* registry, cairn_name preset);

/// Registers the standard systems, events and resources.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_systems_register(cairn_registry* registry, cairn_report* report);

/// The same, and the kinds of content that they use, with their checks and the standard moves.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_systems_add_content(cairn_content* content, cairn_report* report);

#endif
