// Steps across and along the four walls of a cell.
//
// Points and sizes are pairs indexed by axis, 0 for x and 1 for y, so that one piece of code serves every
// wall.
#ifndef CAIRN_ROOMS_SIDES_H
#define CAIRN_ROOMS_SIDES_H

#include <cairn/base/orientation.h>

CAIRN_INLINE cairn_side opposite(cairn_side side)
{
    return (cairn_side)((uint32_t)side ^ 2U);
}

/// The axis that a wall runs along.
CAIRN_INLINE uint32_t along(cairn_side side)
{
    return (uint32_t)side & 1U;
}

CAIRN_INLINE uint32_t across(cairn_side side)
{
    return along(side) ^ 1U;
}

/// The step across a wall that leaves its room.
CAIRN_INLINE int32_t outward(cairn_side side)
{
    return side == CAIRN_EAST || side == CAIRN_SOUTH ? 1 : -1;
}

#endif
