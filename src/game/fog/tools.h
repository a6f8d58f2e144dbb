// The fog, for the game that keeps it and for its tools.
#ifndef CAIRN_SRC_GAME_FOG_TOOLS_H
#define CAIRN_SRC_GAME_FOG_TOOLS_H

#include <cairn/game.h>
#include <cairn/game/fog.h>

/// Reads one of the landmarks that the player has come to on this floor, and where it is in metres. Returns
/// false for an index past the end.
bool cairn_player_found(const cairn_self* self, uint32_t index, cairn_name* landmark, cairn_vec2* position);

/// Lets a viewer look, as the player, and marks the fog. `cairn_game_step` does this after each frame, so it
/// is for a host that steps a world by itself. A viewer that is nowhere looks from where the last one was.
void cairn_look_around(cairn_world* world, cairn_entity viewer);

/// Makes only a scene's `fog`, around any point, for a radius of up to 128 metres. It has no cells if the
/// game has no fog. Its arrays last until the next scene or map.
CAIRN_MUST_USE cairn_status cairn_game_map_fog(cairn_game* game, cairn_vec2 focus, float radius,
                                               cairn_fog_map* map);

#endif
