// A run of a game: its content, its level, the player's input, and what there is to see.
//
//     while (cairn_game_outcome(game) == CAIRN_OUTCOME_RUNNING) {
//         cairn_game_step(game, cairn_game_autopilot(game));
//     }
//
// Threads: one thread at a time uses a game. Games on different threads may share a library, if their
// allocators are their own or are safe on several.
#ifndef CAIRN_GAME_H
#define CAIRN_GAME_H

#include <cairn/content.h>
#include <cairn/game/cues.h>
#include <cairn/game/feel.h>
#include <cairn/game/fog.h>
#include <cairn/game/library.h>
#include <cairn/game/scene.h>
#include <cairn/systems.h>

CAIRN_SHARED_STRUCT(CAIRN_GAME_TABLES, cairn_game_settings, (cairn_name, title, "The name that players see."),
                    (cairn_name, level, "Where a run begins.", .refers_to = "levels"),
                    (cairn_name, player, "What the player begins as. It needs the player_controls system.",
                     .refers_to = "presets"),
                    (float, loaded_radius, "How far around the player a level of tiles is always loaded.",
                     .initial = 40, .unit = "m", CAIRN_RANGE(1, 256)));

/// Registers every standard system and kind of content. Call it before loading; `cairn_library_load` does.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_game_add_content(cairn_content* content, cairn_report* report);

/// The top level of game.yaml, from a registry that content has been loaded into. It belongs to the registry.
CAIRN_API const cairn_game_settings* cairn_game_settings_of(const cairn_registry* registry);

/// Spawns the player in the first level, which the def's seed generates. Its registry is a library's, and
/// must outlive the game. The caller owns the game, which is null after a failure.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_game_create(const cairn_world_def* def, cairn_game** game,
                                                        cairn_report* report);

/// Carries on from the bytes of a save, which `cairn_save_to_file` makes of a game's world. The caller owns
/// the game.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_game_load(const cairn_world_def* def,
                                                      const cairn_save_options* options, const void* bytes,
                                                      size_t size, cairn_game** game, cairn_report* report);

/// Reads the library's files again, and carries the game over to them with its state. The game then has a new
/// world, and the library a new registry, so no other game may be using it. What no longer exists is dropped
/// with a warning. After a failure both are as they were.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_game_reload(cairn_game* game, cairn_library* library,
                                                        cairn_report* report);

/// Null is ignored.
CAIRN_API void cairn_game_destroy(cairn_game* game);

/// It belongs to the game. Step it only through `cairn_game_step`.
CAIRN_API cairn_world* cairn_game_world(const cairn_game* game);

/// Plays one frame, and then loads and unloads the level around the player. A direction that is not finite
/// counts as zero.
CAIRN_API void cairn_game_step(cairn_game* game, cairn_input input);

/// Takes the player, and all that they hold, to a floor of a level, as a `travel` event does. Floors count
/// from 1. After a failure, which is reported, nothing has changed.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_game_travel(cairn_game* game, cairn_name level, uint32_t depth,
                                                        cairn_report* report);

/// The level and the floor that the player is on.
CAIRN_API cairn_name cairn_game_level(const cairn_game* game);
CAIRN_API uint32_t cairn_game_depth(const cairn_game* game);

/// Whichever entity has live Player Controls now, or null.
CAIRN_API cairn_entity cairn_game_player(const cairn_game* game);

typedef enum cairn_outcome {
    CAIRN_OUTCOME_RUNNING,
    CAIRN_OUTCOME_WON,
    CAIRN_OUTCOME_DIED,
} cairn_outcome;

CAIRN_API cairn_outcome cairn_game_outcome(const cairn_game* game);

/// "running", "won" or "died". The text is static.
CAIRN_API const char* cairn_outcome_text(cairn_outcome outcome);

CAIRN_SHARED_STRUCT(CAIRN_GAME_TABLES, cairn_tally,
                    (double, distance, "How far the player has gone.", .unit = "m"),
                    (uint32_t, dodges, "How many dodges the player has made."),
                    (uint32_t, attacks, "How many attacks."),
                    (uint32_t, kills, "How many things the player has destroyed."));

/// What the player has done so far.
CAIRN_API cairn_tally cairn_game_tally(const cairn_game* game);

/// What the autopilot would press in the next frame, going by what a player would know. Its memory is saved
/// with the world, but changes neither the hash nor the play. Asked twice for a frame, it answers alike.
CAIRN_API cairn_input cairn_game_autopilot(cairn_game* game);

typedef struct cairn_scene_options {
    float blend;  ///< The moment to show, from 0, the frame before, to 1, this one.
    float radius; ///< Metres around the player. At 0 only the ambience, the focus and the like are of use.
    bool without_fog; ///< Shows everything as it is, whether the player sees it or not.
} cairn_scene_options;

/// Describes what the player sees and remembers. The scene's arrays belong to the game, until the next call,
/// step or reload. It changes nothing in the world, and fails only for want of memory.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_game_scene(cairn_game* game, const cairn_scene_options* options,
                                                       cairn_scene* scene);

#endif
