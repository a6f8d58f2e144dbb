// For tools that try things out: a bare level that any game has, things dropped in, and content that changes.
#ifndef CAIRN_SRC_GAME_ARENA_H
#define CAIRN_SRC_GAME_ARENA_H

#include <cairn/game.h>

/// Metres from the arena's middle, which is the origin, to each side of the ground that agents can walk.
#define CAIRN_ARENA_REACH 20.0F

/// Starts a game on open, fully lit ground, with the ambience of the game's first level. The arena is the
/// level with the empty name. It has the game's player, if game.yaml names one. The caller owns the game.
/// It can be carried over to new content, but cairn_game_load refuses a save of it.
CAIRN_MUST_USE cairn_status cairn_game_create_arena(const cairn_world_def* def, cairn_game** game,
                                                    cairn_report* report);

/// Spawns a preset at once, as a level places things. Null, with a fault, if there is no such preset.
cairn_entity cairn_game_drop(cairn_game* game, cairn_name preset, cairn_vec2 position, float facing);

/// While there is no player, scenes are of this place, and the level is loaded around it.
void cairn_game_look_at(cairn_game* game, cairn_vec2 position);

/// As `cairn_game_reload`, but between two libraries that stay the caller's. The game is made from `old`, and
/// after a success from `fresh`, with a new world.
CAIRN_MUST_USE cairn_status cairn_game_carry_over(cairn_game* game, const cairn_library* old,
                                                  const cairn_library* fresh, cairn_report* report);

#endif
