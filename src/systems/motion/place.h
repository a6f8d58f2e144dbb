// What others may know of an entity's place without asking it.
#ifndef CAIRN_SRC_SYSTEMS_MOTION_PLACE_H
#define CAIRN_SRC_SYSTEMS_MOTION_PLACE_H

#include <cairn/systems.h>

/// Whether a level placed an entity, and nothing has moved it since.
bool cairn_stands_as_placed(const cairn_world* world, cairn_entity entity);

#endif
