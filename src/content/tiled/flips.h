// Tiled tells how a tile lies by three flips, applied in the order diagonal, horizontal, vertical.
#ifndef CAIRN_SRC_CONTENT_TILED_FLIPS_H
#define CAIRN_SRC_CONTENT_TILED_FLIPS_H

#include <cairn/tiles.h>

// Their bits in a map's cell.
#define FLIP_HORIZONTAL 0x80000000U
#define FLIP_VERTICAL 0x40000000U
#define FLIP_DIAGONAL 0x20000000U

#define MAX_TILE_ID 0x0FFFFFFE // The cell holds the id plus one, below the flags.
#define ORIENTATION_COUNT 8U

/// The orientation that has bit `index` in a mask.
CAIRN_INLINE cairn_orientation orientation_at(uint32_t index)
{
    return (cairn_orientation){(uint8_t)(index % CAIRN_SIDE_COUNT), index >= CAIRN_SIDE_COUNT};
}

CAIRN_INLINE uint32_t flips_of(cairn_orientation orientation)
{
    static const uint32_t flips[2][CAIRN_SIDE_COUNT] = {
        {0, FLIP_DIAGONAL | FLIP_HORIZONTAL, FLIP_HORIZONTAL | FLIP_VERTICAL, FLIP_DIAGONAL | FLIP_VERTICAL},
        {FLIP_HORIZONTAL, FLIP_DIAGONAL | FLIP_HORIZONTAL | FLIP_VERTICAL, FLIP_VERTICAL, FLIP_DIAGONAL},
    };
    return flips[orientation.flipped ? 1 : 0][orientation.turns];
}

/// The orientation that these flips make.
CAIRN_INLINE cairn_orientation orientation_of(uint32_t flips)
{
    uint32_t index = 0;
    while (index + 1 < ORIENTATION_COUNT && flips_of(orientation_at(index)) != flips) {
        index++;
    }
    return orientation_at(index);
}

#endif
