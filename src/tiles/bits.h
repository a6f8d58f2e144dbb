// Sets of small numbers, as arrays of 64-bit words.
#ifndef CAIRN_SRC_TILES_BITS_H
#define CAIRN_SRC_TILES_BITS_H

#include "base/bits.h"

#include <cairn/tiles.h>

#define WORD_BITS 64U
#define MAX_WORDS (CAIRN_MAX_ORIENTED_TILES / WORD_BITS)

/// The least member in a word that is not 0, which is word `index` of its set.
CAIRN_INLINE uint32_t word_first(uint64_t word, uint32_t index)
{
    return index * WORD_BITS + cairn_lowest_bit(word);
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
