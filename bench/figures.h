// For rows that are held against a budget, or that measure memory.
#ifndef BENCH_FIGURES_H
#define BENCH_FIGURES_H

#include "bench.h"

/// A peer whose figure is its parameter, in the row's unit. Its checksum is 0.
CAIRN_API const bench_contestant bench_budget;

typedef struct bench_usage {
    size_t bytes;
    size_t peak_bytes;
} bench_usage;

/// The C library's allocator, keeping count in `usage`.
CAIRN_API cairn_allocator bench_counting_allocator(bench_usage* usage);

#endif
