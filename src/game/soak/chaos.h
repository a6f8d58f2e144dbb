// Random acts on a running game.
#ifndef CAIRN_SRC_GAME_SOAK_CHAOS_H
#define CAIRN_SRC_GAME_SOAK_CHAOS_H

#include "game/run.h"

/// Does this frame's acts, as the host, and commits them.
void cairn_stir(cairn_game* game);

#endif
