// Contestants take turns, a sample each, so that a busy spell on the machine slows them all alike. A sample
// begins with an untimed round, which wins back the caches from the contestant before.
#include "measure.h"

#include <stdlib.h>

static double take_sample(const bench_row* row, const bench_entry* entry, void* state)
{
    const bench_contestant* contestant = entry->contestant;
    if (contestant->figure != NULL) {
        return contestant->figure(state) / entry->operations;
    }
    contestant->round(state);
    const double start = bench_seconds();
    for (uint32_t i = 0; i < row->rounds; i++) {
        contestant->round(state);
    }
    return (bench_seconds() - start) * row->unit.per_second / row->rounds / entry->operations;
}

static int compare_doubles(const void* first, const void* second)
{
    const double a = *(const double*)first;
    const double b = *(const double*)second;
    return (a > b) - (a < b);
}

static double median(double* samples, uint32_t count)
{
    qsort(samples, count, sizeof *samples, compare_doubles);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}

typedef struct runner {
    const bench_entry* entry;
    void* state;
    double samples[BENCH_MAX_SAMPLES];
} runner;

bench_results bench_measure(const bench_row* row, uint32_t sample_count)
{
    runner runners[BENCH_MAX_ENTRIES];
    uint32_t count = 0;
    for (const bench_entry* entry = row->entries; entry < row->entries + BENCH_MAX_ENTRIES; entry++) {
        if (entry->contestant != NULL) {
            runners[count++] = (runner){.entry = entry, .state = entry->contestant->start(entry->parameter)};
        }
    }
    for (uint32_t sample = 0; sample < sample_count; sample++) {
        for (uint32_t i = 0; i < count; i++) {
            runners[i].samples[sample] = take_sample(row, runners[i].entry, runners[i].state);
        }
    }
    bench_results results = {0};
    for (uint32_t i = 0; i < count; i++) {
        const bench_entry* entry = runners[i].entry;
        results.figures[entry - row->entries] = median(runners[i].samples, sample_count);
        results.checksums[entry - row->entries] = entry->contestant->checksum(runners[i].state);
        entry->contestant->stop(runners[i].state);
    }
    return results;
}
