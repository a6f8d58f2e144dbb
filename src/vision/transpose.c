// A square of bits is transposed by exchanging the north-east and south-west quarters of every square within
// it, at each of six sizes. Three sizes involve only eight rows at a time, and those stay in registers.
#include "vision/sheet.h"

enum {
    GROUP = 8
};

CAIRN_INLINE void swap_quarters(uint64_t* north, uint64_t* south, uint32_t side, uint64_t western)
{
    const uint64_t differing = ((*north >> side) ^ *south) & western;
    *north ^= differing << side;
    *south ^= differing;
}

// Does the sizes of 4, 2 and 1 times `side`, on eight rows that lie `side` apart.
CAIRN_INLINE void swap_group(uint64_t* rows, size_t side, uint64_t large, uint64_t medium, uint64_t small)
{
    for (size_t i = 0; i < GROUP / 2; i++) {
        swap_quarters(&rows[i * side], &rows[(i + 4) * side], 4 * (uint32_t)side, large);
    }
    for (size_t i = 0; i < GROUP / 2; i++) {
        const size_t north = i / 2 * 4 + i % 2;
        swap_quarters(&rows[north * side], &rows[(north + 2) * side], 2 * (uint32_t)side, medium);
    }
    for (size_t i = 0; i < GROUP; i += 2) {
        swap_quarters(&rows[i * side], &rows[(i + 1) * side], (uint32_t)side, small);
    }
}

CAIRN_INLINE void add_square(const uint64_t* restrict from, uint64_t* restrict to)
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
    for (size_t i = 0; i < GROUP; i++) {
        swap_group(square + i, GROUP, 0x00000000FFFFFFFFULL, 0x0000FFFF0000FFFFULL, 0x00FF00FF00FF00FFULL);
    }
    for (size_t top = 0; top < WORD_BITS; top += GROUP) {
        swap_group(square + top, 1, 0x0F0F0F0F0F0F0F0FULL, 0x3333333333333333ULL, 0x5555555555555555ULL);
        for (size_t i = top; i < top + GROUP; i++) {
            to[i] |= square[i];
        }
    }
}

CAIRN_INLINE void add_squares(vision_sheet from, vision_sheet to)
{
    for (size_t x = 0; x < from.strip_count; x++) {
        for (size_t y = 0; y < to.strip_count; y++) {
            add_square(from.words + x * from.row_count + y * WORD_BITS,
                       to.words + y * to.row_count + x * WORD_BITS);
        }
    }
}

CAIRN_FOR_AVX2 static void add_squares_with_avx2(vision_sheet from, vision_sheet to)
{
    add_squares(from, to);
}

void cairn_vision_add_transposed(vision_sheet from, vision_sheet to, bool uses_avx2)
{
    if (uses_avx2) {
        add_squares_with_avx2(from, to);
    } else {
        add_squares(from, to);
    }
}
