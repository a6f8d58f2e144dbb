// Compiler differences, in one place.
#ifndef CAIRN_BASE_CONFIG_H
#define CAIRN_BASE_CONFIG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A shared library exports what is marked CAIRN_API, and nothing else.
#if defined(__GNUC__) && !defined(_WIN32)
#define CAIRN_VISIBLE __attribute__((visibility("default")))
#else
#define CAIRN_VISIBLE
#endif

#ifdef __cplusplus
#define CAIRN_API extern "C" CAIRN_VISIBLE
#else
#define CAIRN_API extern CAIRN_VISIBLE
#endif

#ifdef __GNUC__
#define CAIRN_INLINE static inline __attribute__((always_inline, unused))
#define CAIRN_MAYBE_UNUSED __attribute__((unused))
#define CAIRN_MUST_USE __attribute__((warn_unused_result))
#if defined(__MINGW32__) && !defined(__clang__) // There, plain `printf` means Microsoft's old dialect.
#define CAIRN_PRINTF(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#else
#define CAIRN_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#endif
#define CAIRN_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define CAIRN_PRAGMA(words) _Pragma(#words)
#define CAIRN_UNROLL(times) CAIRN_PRAGMA(GCC unroll times)
#else
#define CAIRN_INLINE static inline
#define CAIRN_MAYBE_UNUSED
#define CAIRN_MUST_USE
#define CAIRN_PRINTF(pattern, first)
#define CAIRN_UNLIKELY(condition) (condition)
#define CAIRN_UNROLL(times)
#endif

/// The number of items in an array whose size the compiler knows.
#define CAIRN_COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

#endif
