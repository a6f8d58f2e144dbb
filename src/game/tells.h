// What a picture shows of a fight, and of how the player fares. All of it comes from asking.
#ifndef CAIRN_SRC_GAME_TELLS_H
#define CAIRN_SRC_GAME_TELLS_H

#include <cairn/game/scene.h>

/// False unless a figure is winding up a blow, or has just dealt one.
bool cairn_find_swing(cairn_world* world, const cairn_figure* figure, cairn_swing* swing);

/// `hurt` is that of the player's figure.
cairn_mood cairn_mood_of(cairn_world* world, cairn_entity player, float hurt);

#endif
