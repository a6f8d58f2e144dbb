// What describing a scene shares with describing one entity.
#ifndef CAIRN_SRC_GAME_PORTRAIT_H
#define CAIRN_SRC_GAME_PORTRAIT_H

#include <cairn/game/scene.h>

bool cairn_is_item(cairn_world* world, cairn_entity entity);

#endif
