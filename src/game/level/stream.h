// Keeping the cells around the player loaded.
#ifndef CAIRN_SRC_GAME_LEVEL_STREAM_H
#define CAIRN_SRC_GAME_LEVEL_STREAM_H

#include "game/level/ledger.h"

typedef struct cairn_focus {
    cairn_entity player;
    cairn_vec2 position;
    float radius; // Metres within which every cell is loaded.
} cairn_focus;

/// Does this frame's share of the work.
void cairn_stream(cairn_land land, cairn_focus focus);

/// Loads all that `cairn_stream` would in time.
void cairn_stream_in(cairn_land land, cairn_focus focus);

/// Unloads every cell, so that only the player and what stands nowhere are left.
void cairn_stream_out(cairn_land land, cairn_entity player);

#endif
