// The layers of gizmos that the game draws itself.
#ifndef CAIRN_SRC_GAME_OVERLAYS_H
#define CAIRN_SRC_GAME_OVERLAYS_H

#include "game/run.h"

/// Draws "mesh" and "paths", if they show. `context` is the game.
void cairn_draw_overlays(void* context, const cairn_gizmos_query* view);

#endif
