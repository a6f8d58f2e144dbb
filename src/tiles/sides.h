// Arithmetic on cells, their sides and areas of them.
#ifndef CAIRN_SRC_TILES_SIDES_H
#define CAIRN_SRC_TILES_SIDES_H

#include <cairn/tiles.h>

#define ORIENTATION_COUNT 8U

CAIRN_INLINE cairn_orientation orientation_of_bit(uint32_t bit)
{
    return (cairn_orientation){(uint8_t)(bit % CAIRN_SIDE_COUNT), bit >= CAIRN_SIDE_COUNT};
}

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

/// Rounds down, below 0 too. The divisor is positive.
CAIRN_INLINE int32_t floor_divide(int32_t value, int32_t divisor)
{
    return value / divisor - (int32_t)(value % divisor < 0);
}

CAIRN_INLINE int32_t floor_modulo(int32_t value, int32_t divisor)
{
    return value - floor_divide(value, divisor) * divisor;
}

CAIRN_INLINE cairn_tile_area area_grown(cairn_tile_area area, int32_t margin)
{
    return (cairn_tile_area){area.x - margin, area.y - margin, area.width + 2 * margin,
                             area.height + 2 * margin};
}

CAIRN_INLINE cairn_tile_area area_moved(cairn_tile_area area, int32_t east, int32_t south)
{
    return (cairn_tile_area){area.x + east, area.y + south, area.width, area.height};
}

/// The cells that are in both, of which there is at least one.
CAIRN_INLINE cairn_tile_area area_shared(cairn_tile_area a, cairn_tile_area b)
{
    const int32_t left = greater(a.x, b.x);
    const int32_t top = greater(a.y, b.y);
    return (cairn_tile_area){left, top, lesser(a.x + a.width, b.x + b.width) - left,
                             lesser(a.y + a.height, b.y + b.height) - top};
}

CAIRN_INLINE bool area_contains(cairn_tile_area outer, cairn_tile_area inner)
{
    return inner.x >= outer.x && inner.x <= outer.x + outer.width - inner.width && inner.y >= outer.y &&
           inner.y <= outer.y + outer.height - inner.height;
}

CAIRN_INLINE cairn_tile_area area_of_cell(int32_t x, int32_t y)
{
    return (cairn_tile_area){x, y, 1, 1};
}

#endif
