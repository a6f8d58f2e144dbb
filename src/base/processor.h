// Instructions that are chosen at run time. A function is written once, inline, and called from two: a plain
// one, and one marked CAIRN_FOR_AVX2, which may be called only if `cairn_has_avx2` says so. Neither fuses or
// reorders arithmetic, so they give the same bits.
#ifndef CAIRN_SRC_BASE_PROCESSOR_H
#define CAIRN_SRC_BASE_PROCESSOR_H

#include <cairn/base/config.h>

// GCC on Windows does not align the stack for 32-byte vectors.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)

#define CAIRN_FOR_AVX2 __attribute__((target("avx2,bmi,bmi2")))

CAIRN_INLINE bool cairn_has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
}

#else

#define CAIRN_FOR_AVX2

CAIRN_INLINE bool cairn_has_avx2(void)
{
    return false;
}

#endif

#endif
