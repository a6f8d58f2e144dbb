// Counting and finding the set bits of a word.
#ifndef CAIRN_SRC_BASE_BITS_H
#define CAIRN_SRC_BASE_BITS_H

#include <cairn/base/config.h>

CAIRN_INLINE uint32_t cairn_count_bits(uint64_t word)
{
    word -= (word >> 1U) & 0x5555555555555555ULL;
    word = (word & 0x3333333333333333ULL) + ((word >> 2U) & 0x3333333333333333ULL);
    return (uint32_t)((((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56U);
}

/// The word is not 0.
CAIRN_INLINE uint32_t cairn_lowest_bit(uint64_t word)
{
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(word);
#else
    return cairn_count_bits(~word & (word - 1));
#endif
}

/// The word is not 0.
CAIRN_INLINE uint32_t cairn_highest_bit(uint64_t word)
{
#ifdef __GNUC__
    return 63U - (uint32_t)__builtin_clzll(word);
#else
    for (uint32_t shift = 1; shift < 64U; shift *= 2) {
        word |= word >> shift;
    }
    return cairn_count_bits(word) - 1;
#endif
}

#endif
