// The sizes of agent that a world has meshes for. Each mesh costs time and memory, so near radii share one.
#ifndef CAIRN_SRC_SYSTEMS_NAVIGATION_SIZES_H
#define CAIRN_SRC_SYSTEMS_NAVIGATION_SIZES_H

#include <cairn/systems/navigation.h>

enum {
    CAIRN_AGENT_SIZE_COUNT = 24
};

/// The smallest size that holds a radius, or else the largest.
uint32_t cairn_agent_size_of(float radius);

#endif
