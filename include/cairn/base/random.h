// Random numbers as a pure function of a key and a count, so that no draw depends on any other.
//
// Threads: one at a time may draw from a stream.
#ifndef CAIRN_BASE_RANDOM_H
#define CAIRN_BASE_RANDOM_H

#include <cairn/base/config.h>

/// A stream of numbers. Any state is a valid seed: `cairn_random random = {seed};`
typedef struct cairn_random {
    uint64_t state;
} cairn_random;

/// Scrambles 64 bits, one to one. This is the SplitMix64 finalizer.
CAIRN_INLINE uint64_t cairn_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

/// Folds a value into a key or a hash. Order matters.
CAIRN_INLINE uint64_t cairn_mix(uint64_t key, uint64_t value)
{
    return cairn_scramble(key * 0xd1342543de82ef95ULL + 0x9e3779b97f4a7c15ULL + value);
}

/// The next 64 bits.
CAIRN_INLINE uint64_t cairn_random_bits(cairn_random* random)
{
    random->state += 0x9e3779b97f4a7c15ULL;
    return cairn_scramble(random->state);
}

/// A whole number from 0 to `bound` - 1; 0 if `bound` is 0.
CAIRN_INLINE uint32_t cairn_random_below(cairn_random* random, uint32_t bound)
{
    return (uint32_t)(((cairn_random_bits(random) >> 32U) * bound) >> 32U);
}

/// A number from 0 up to, but never, 1.
CAIRN_INLINE float cairn_random_fraction(cairn_random* random)
{
    return (float)(cairn_random_bits(random) >> 40U) / 16777216.0F;
}

/// A number from `low` to `high`.
CAIRN_INLINE float cairn_random_between(cairn_random* random, float low, float high)
{
    return low + (high - low) * cairn_random_fraction(random);
}

#endif
