// What a row of the benchmark is made of. To add one, write rows/<name>.c and list it in rows.c.
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <cairn/base.h>

/// One way of doing a row's work.
typedef struct bench_contestant {
    /// Sets up, untimed. What `parameter` means is the row's business.
    void* (*start)(uint32_t parameter);
    /// Does one round of the work, which is timed.
    void (*round)(void* state);
    /// In place of `round`, for a row that measures something other than time. Less is better, and NaN
    /// means that this machine cannot run the row.
    double (*figure)(void* state);
    /// Sums up the results of every round so far. All of a row's contestants must give the same.
    uint64_t (*checksum)(void* state);
    void (*stop)(void* state);
} bench_contestant;

typedef struct bench_entry {
    const char* name;
    const bench_contestant* contestant; ///< Null if its library is missing.
    uint32_t parameter;
    uint32_t operations; ///< What a round's time is divided by.
} bench_entry;

typedef struct bench_unit {
    const char* name;
    double per_second;
} bench_unit;

// clang-format off
#define BENCH_MILLISECONDS {"ms", 1e3}
#define BENCH_MICROSECONDS {"us", 1e6}
#define BENCH_NANOSECONDS {"ns", 1e9}
#define BENCH_BYTES {"bytes", 0}
// clang-format on

enum {
    BENCH_MAX_ENTRIES = 6
};

typedef struct bench_row {
    const char* name;
    bench_unit unit;
    uint32_t rounds;                        ///< In each timed sample: enough to take a millisecond or more.
    bench_entry entries[BENCH_MAX_ENTRIES]; ///< Cairn first, then its peers. A null name ends them.
} bench_row;

#ifdef BENCH_HAS_ENTT
#define BENCH_ENTT(contestant) (&(contestant))
#else
#define BENCH_ENTT(contestant) NULL
#endif

#ifdef BENCH_HAS_RECAST
#define BENCH_RECAST(contestant) (&(contestant))
#else
#define BENCH_RECAST(contestant) NULL
#endif

#ifdef BENCH_HAS_LIBTCOD
#define BENCH_LIBTCOD(contestant) (&(contestant))
#else
#define BENCH_LIBTCOD(contestant) NULL
#endif

/// Rows in the order they run. An index past the end gives null.
CAIRN_API const bench_row* bench_row_at(uint32_t index);

/// The same for `--growth`. Each has two entries, both Cairn's: at a size, and at about ten times that. An
/// entry's name says its size, and its `operations` are the units of work in a round.
CAIRN_API const bench_row* bench_growth_at(uint32_t index);

/// Says what went wrong, and exits with status 1.
CAIRN_API __attribute__((noreturn)) void bench_fail(const char* cause);

/// A clock that only goes forward.
CAIRN_API double bench_seconds(void);

/// Zeroed memory, for `free`. Exits when there is none.
CAIRN_API __attribute__((returns_nonnull)) void* bench_allocate(size_t count, size_t size);

/// The numbers below `count` in an order that depends on the seed, for `free`.
CAIRN_API uint32_t* bench_shuffled(uint32_t count, uint64_t seed);

#endif
