// How far colliders have moved, so that a sweep knows how far around it to look for them.
#ifndef CAIRN_SRC_SYSTEMS_MOTION_STRIDES_H
#define CAIRN_SRC_SYSTEMS_MOTION_STRIDES_H

#include <cairn/systems.h>

extern const cairn_resource_def cairn_strides_resource;

/// No collider's `trail` is longer than this many metres.
float cairn_longest_trail(const cairn_self* self);

#endif
