// Arithmetic on the sides of a cell.
#ifndef CAIRN_SRC_TILES_SIDES_H
#define CAIRN_SRC_TILES_SIDES_H

#include <cairn/tiles.h>

/// The next side clockwise.
CAIRN_INLINE cairn_side side_after(cairn_side side)
{
    return (cairn_side)((side + 1U) % CAIRN_SIDE_COUNT);
}

CAIRN_INLINE cairn_side side_opposite(cairn_side side)
{
    return (cairn_side)((side + 2U) % CAIRN_SIDE_COUNT);
}

/// Corner `side` ends that side, going clockwise, and corner `side_before(side)` starts it.
CAIRN_INLINE cairn_side side_before(cairn_side side)
{
    return (cairn_side)((side + 3U) % CAIRN_SIDE_COUNT);
}

/// The step to the neighbor on a side.
CAIRN_INLINE int32_t side_x(cairn_side side)
{
    return (int32_t)(side == CAIRN_EAST) - (int32_t)(side == CAIRN_WEST);
}

CAIRN_INLINE int32_t side_y(cairn_side side)
{
    return (int32_t)(side == CAIRN_SOUTH) - (int32_t)(side == CAIRN_NORTH);
}

CAIRN_INLINE int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

CAIRN_INLINE int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

#endif
