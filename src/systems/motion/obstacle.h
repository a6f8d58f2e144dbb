// What sight and doors need to know of an obstacle.
#ifndef CAIRN_SRC_SYSTEMS_MOTION_OBSTACLE_H
#define CAIRN_SRC_SYSTEMS_MOTION_OBSTACLE_H

#include "base/internal.h"

#include <cairn/systems.h>

CAIRN_INTERNAL_STRUCT(CAIRN_OBSTACLE_TABLES, cairn_footprint_query,
                      (cairn_vec2, half_size, "Of a box, at scale 1.", .unit = "m"),
                      (float, radius, "Of a circle, at scale 1.", .unit = "m"),
                      (bool, is_aside, "It is out of the way for now, as an open door is."));
CAIRN_INTERNAL_EVENT(CAIRN_OBSTACLE_TABLES, cairn_footprint_query, "footprint",
                     "Asked: what ground does this entity block?", .askable = true);

/// Metres, at scale 1. A shape that some other system has put among the obstacles is infinitely tall.
float cairn_obstacle_height(const cairn_world* world, cairn_entity entity);

#endif
