// The bits follow no pattern, so neither way branches on them: each number is written, and then kept or not.
#include "core/sift.h"

#include <cairn/base/config.h>

uint32_t cairn_sift_plainly(uint32_t* kept, const uint32_t* numbers, const uint64_t* masks, uint32_t count,
                            uint32_t bit)
{
    size_t size = 0;
    CAIRN_UNROLL(8)
    for (size_t i = 0; i < count; i++) {
        kept[size] = numbers[i];
        size += masks[i] >> bit & 1U;
    }
    return (uint32_t)size;
}

// On Windows, gcc does not align the stack for wide vectors.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#include <immintrin.h>

enum {
    STEP = 8,
    HALF_STEP = STEP / 2,
};

// AVX-512's instructions, but on 256 bits, which slow no processor's clock. `count` is a multiple of STEP.
__attribute__((target("avx512vl,popcnt"))) static uint32_t
sift_widely(uint32_t* kept, const uint32_t* numbers, const uint64_t* masks, uint32_t count, uint32_t bit)
{
    const __m256i wanted = _mm256_set1_epi64x((long long)(1ULL << bit));
    size_t size = 0;
    for (size_t i = 0; i < count; i += STEP) {
        const uint32_t low = _mm256_test_epi64_mask(_mm256_loadu_si256((const void*)(masks + i)), wanted);
        const uint32_t high =
            _mm256_test_epi64_mask(_mm256_loadu_si256((const void*)(masks + i + HALF_STEP)), wanted);
        const __mmask8 chosen = (__mmask8)(low | high << HALF_STEP);
        const __m256i some = _mm256_loadu_si256((const void*)(numbers + i));
        _mm256_storeu_si256((void*)(kept + size), _mm256_mask_compress_epi32(some, chosen, some));
        size += (size_t)__builtin_popcount(chosen);
    }
    return (uint32_t)size;
}

uint32_t cairn_sift(uint32_t* kept, const uint32_t* numbers, const uint64_t* masks, uint32_t count,
                    uint32_t bit)
{
    const uint32_t wide = __builtin_cpu_supports("avx512vl") ? count - count % STEP : 0;
    const uint32_t size = wide > 0 ? sift_widely(kept, numbers, masks, wide, bit) : 0;
    return size + cairn_sift_plainly(kept + size, numbers + wide, masks + wide, count - wide, bit);
}

#else

uint32_t cairn_sift(uint32_t* kept, const uint32_t* numbers, const uint64_t* masks, uint32_t count,
                    uint32_t bit)
{
    return cairn_sift_plainly(kept, numbers, masks, count, bit);
}

#endif
