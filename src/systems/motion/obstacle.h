// What sight needs to know of an obstacle, beside its shape.
#ifndef CAIRN_SRC_SYSTEMS_MOTION_OBSTACLE_H
#define CAIRN_SRC_SYSTEMS_MOTION_OBSTACLE_H

#include <cairn/core.h>

/// Metres, at scale 1. A shape that some other system has put among the obstacles is infinitely tall.
float cairn_obstacle_height(const cairn_world* world, cairn_entity entity);

#endif
