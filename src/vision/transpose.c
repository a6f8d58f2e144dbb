#include "vision/sheet.h"

// Exchanges the north-east and south-west quarters of every square that is twice `side` across.
CAIRN_INLINE void swap_quarters(uint64_t* square, size_t side, uint64_t western)
{
    for (size_t top = 0; top < WORD_BITS; top += 2 * side) {
        for (size_t i = 0; i < side; i++) {
            const uint64_t differing = ((square[top + i] >> side) ^ square[top + i + side]) & western;
            square[top + i] ^= differing << side;
            square[top + i + side] ^= differing;
        }
    }
}

static void add_square(const uint64_t* from, uint64_t* to)
{
    uint64_t square[WORD_BITS];
    uint64_t any = 0;
    for (size_t i = 0; i < WORD_BITS; i++) {
        square[i] = from[i];
        any |= from[i];
    }
    if (any == 0) {
        return;
    }
    swap_quarters(square, 32, 0x00000000FFFFFFFFULL);
    swap_quarters(square, 16, 0x0000FFFF0000FFFFULL);
    swap_quarters(square, 8, 0x00FF00FF00FF00FFULL);
    swap_quarters(square, 4, 0x0F0F0F0F0F0F0F0FULL);
    swap_quarters(square, 2, 0x3333333333333333ULL);
    swap_quarters(square, 1, 0x5555555555555555ULL);
    for (size_t i = 0; i < WORD_BITS; i++) {
        to[i] |= square[i];
    }
}

void cairn_vision_add_transposed(vision_sheet from, vision_sheet to)
{
    for (size_t x = 0; x < from.strip_count; x++) {
        for (size_t y = 0; y < to.strip_count; y++) {
            add_square(from.words + x * from.row_count + y * WORD_BITS,
                       to.words + y * to.row_count + x * WORD_BITS);
        }
    }
}
