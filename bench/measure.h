// Runs one row.
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "bench.h"

/// By entry. A missing contestant's are zero.
typedef struct bench_results {
    double figures[BENCH_MAX_ENTRIES]; ///< Medians, in the row's unit.
    uint64_t checksums[BENCH_MAX_ENTRIES];
} bench_results;

enum {
    BENCH_MAX_SAMPLES = 1001
};

/// Takes from 1 to BENCH_MAX_SAMPLES samples of each contestant.
bench_results bench_measure(const bench_row* row, uint32_t sample_count);

#endif
