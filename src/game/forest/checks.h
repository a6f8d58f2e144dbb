// The rules for tiles, landmarks and levels that their fields cannot state.
#ifndef CAIRN_SRC_GAME_FOREST_CHECKS_H
#define CAIRN_SRC_GAME_FOREST_CHECKS_H

#include "game/forest/kinds.h"

#include <cairn/content.h>

cairn_status cairn_check_tile(const cairn_check* check);
cairn_status cairn_check_landmark(const cairn_check* check);

/// Walk the routes of the definition in `check`, report what cannot be reached, and derive its lanes.
cairn_status cairn_walk_tile_routes(const cairn_check* check);
cairn_status cairn_walk_landmark_routes(const cairn_check* check);

/// Whether a side lists one edge for each of its cells, or one for all.
bool cairn_landmark_side_is_sound(const cairn_landmark* landmark, cairn_side side);

/// Whether that is so for every side of each landmark that a level lists.
bool cairn_level_has_sound_landmarks(const cairn_registry* registry, const cairn_forest_settings* level);

/// `level` points into the value being checked.
cairn_status cairn_forest_check_level(const cairn_check* check, const cairn_forest_settings* level);

/// Reports a point that lies outside a "tile" or a "landmark" whose south-east corner is `corner`. True if it
/// is inside.
bool cairn_check_inside(const cairn_check* check, const cairn_vec2* point, const char* noun,
                        cairn_vec2 corner);

/// Reports a preset that lacks the system which its use needs.
void cairn_check_preset_has(const cairn_check* check, const cairn_name* preset, const char* system);

#endif
