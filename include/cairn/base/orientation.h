// The four sides of a cell, and the eight ways that a shape can lie on a grid.
//
// Threads: every function is pure.
#ifndef CAIRN_BASE_ORIENTATION_H
#define CAIRN_BASE_ORIENTATION_H

#include <cairn/base/math.h>

typedef enum cairn_side {
    CAIRN_NORTH,
    CAIRN_EAST,
    CAIRN_SOUTH,
    CAIRN_WEST,
    CAIRN_SIDE_COUNT,
} cairn_side;

/// "north", "east", "south" or "west". The text is static.
CAIRN_API const char* cairn_side_text(cairn_side side);

/// How a tile or a room lies: first mirrored left to right if `flipped`, then turned.
typedef struct cairn_orientation {
    uint8_t turns; ///< Quarter turns clockwise, 0 to 3.
    bool flipped;
} cairn_orientation;

/// A point or a direction of the shape, as it lies.
CAIRN_INLINE cairn_vec2 cairn_orient(cairn_orientation orientation, cairn_vec2 vector)
{
    vector.x = orientation.flipped ? -vector.x : vector.x;
    for (uint32_t i = 0; i < orientation.turns; i++) {
        vector = cairn_vec2_make(-vector.y, vector.x);
    }
    return vector;
}

/// Masks of orientations. Bit `turns + 4 * flipped` stands for each.
#define CAIRN_UNTURNED 0x01U
#define CAIRN_ANY_TURN 0x0FU
#define CAIRN_ANY_TURN_OR_FLIP 0xFFU

CAIRN_INLINE uint8_t cairn_orientation_bit(cairn_orientation orientation)
{
    return (uint8_t)(1U << (orientation.turns + (orientation.flipped ? 4U : 0U)));
}

/// The mask for something that may be turned by quarters, mirrored, both or neither.
CAIRN_INLINE uint8_t cairn_orientations(bool may_turn, bool may_flip)
{
    const uint32_t turns = may_turn ? CAIRN_ANY_TURN : CAIRN_UNTURNED;
    return (uint8_t)(may_flip ? turns | turns << 4U : turns);
}

#endif
