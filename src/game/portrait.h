// How one entity looks, with all that it holds: a part of a scene, or an icon.
#ifndef CAIRN_SRC_GAME_PORTRAIT_H
#define CAIRN_SRC_GAME_PORTRAIT_H

#include <cairn/game/scene.h>

bool cairn_is_item(cairn_world* world, cairn_entity entity);

#define CAIRN_PORTRAIT_FIGURES 64U
#define CAIRN_PORTRAIT_LAMPS 16U

/// An entity, and then all that shows on it.
typedef struct cairn_portrait {
    cairn_figure figures[CAIRN_PORTRAIT_FIGURES];
    uint32_t figure_count;
    cairn_lamp lamps[CAIRN_PORTRAIT_LAMPS]; ///< Of what is held, and of the entity if it is an item.
    uint32_t lamp_count;
} cairn_portrait;

/// Asks an entity and what it holds how they look, at a moment from 0, the frame before, to 1, this one.
/// It has no figure if the entity has no model. What does not fit is left out.
void cairn_portray(cairn_world* world, cairn_entity entity, float blend, cairn_portrait* portrait);

#endif
