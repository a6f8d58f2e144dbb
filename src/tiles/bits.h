// Sets of small numbers, as arrays of 64-bit words.
#ifndef CAIRN_SRC_TILES_BITS_H
#define CAIRN_SRC_TILES_BITS_H

#include <cairn/tiles.h>

#define WORD_BITS 64U
#define MAX_WORDS (CAIRN_MAX_ORIENTED_TILES / WORD_BITS)

CAIRN_INLINE uint32_t word_count_ones(uint64_t word)
{
    word -= (word >> 1U) & 0x5555555555555555ULL;
    word = (word & 0x3333333333333333ULL) + ((word >> 2U) & 0x3333333333333333ULL);
    return (uint32_t)((((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56U);
}

/// The least member in a word that is not 0, which is word `index` of its set.
CAIRN_INLINE uint32_t word_first(uint64_t word, uint32_t index)
{
#ifdef __GNUC__
    return index * WORD_BITS + (uint32_t)__builtin_ctzll(word);
#else
    return index * WORD_BITS + word_count_ones(~word & (word - 1));
#endif
}

CAIRN_INLINE void bits_add(uint64_t* bits, uint32_t member)
{
    bits[member / WORD_BITS] |= 1ULL << (member % WORD_BITS);
}

CAIRN_INLINE void bits_remove(uint64_t* bits, uint32_t member)
{
    bits[member / WORD_BITS] &= ~(1ULL << (member % WORD_BITS));
}

CAIRN_INLINE bool bits_has(const uint64_t* bits, uint32_t member)
{
    return ((bits[member / WORD_BITS] >> (member % WORD_BITS)) & 1U) != 0;
}

/// Writes the intersection, and tells whether it has a member.
CAIRN_INLINE bool bits_intersect(uint64_t* result, const uint64_t* a, const uint64_t* b, uint32_t words)
{
    uint64_t any = 0;
    for (uint32_t i = 0; i < words; i++) {
        result[i] = a[i] & b[i];
        any |= result[i];
    }
    return any != 0;
}

#endif
