// Steps across and along the four walls of a cell.
#ifndef CAIRN_ROOMS_SIDES_H
#define CAIRN_ROOMS_SIDES_H

#include <cairn/base/orientation.h>

CAIRN_INLINE cairn_side opposite(cairn_side side)
{
    return (cairn_side)((uint32_t)side ^ 2U);
}

CAIRN_INLINE int32_t outward_x(cairn_side side)
{
    return (int32_t)(side == CAIRN_EAST) - (int32_t)(side == CAIRN_WEST);
}

CAIRN_INLINE int32_t outward_y(cairn_side side)
{
    return (int32_t)(side == CAIRN_SOUTH) - (int32_t)(side == CAIRN_NORTH);
}

/// A wall is measured eastward or southward.
CAIRN_INLINE int32_t along_y(cairn_side side)
{
    return (int32_t)((uint32_t)side & 1U);
}

CAIRN_INLINE int32_t along_x(cairn_side side)
{
    return 1 - along_y(side);
}

#endif
