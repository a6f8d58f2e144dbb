// A run of a game: its content, its level, the player's input, and what there is to see.
#ifndef CAIRN_GAME_H
#define CAIRN_GAME_H

#include <cairn/game/scene.h>

typedef struct cairn_content cairn_content;

/// Registers every standard system and kind of content. Call it before loading.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_game_add_content(cairn_content* content, cairn_report* report);

#endif
