#include "figures.h"

#include <stdlib.h>

static void* keep_budget(uint32_t parameter)
{
    double* budget = bench_allocate(1, sizeof *budget);
    *budget = parameter;
    return budget;
}

static double tell_budget(void* state)
{
    return *(const double*)state;
}

static uint64_t no_checksum(CAIRN_MAYBE_UNUSED void* state)
{
    return 0;
}

const bench_contestant bench_budget = {
    .start = keep_budget, .figure = tell_budget, .checksum = no_checksum, .stop = free};

static void* count_bytes(void* context, void* block, size_t old_size, size_t new_size)
{
    bench_usage* usage = context;
    usage->bytes += new_size - old_size;
    if (usage->bytes > usage->peak_bytes) {
        usage->peak_bytes = usage->bytes;
    }
    return new_size > 0 ? realloc(block, new_size) : (free(block), NULL);
}

cairn_allocator bench_counting_allocator(bench_usage* usage)
{
    return (cairn_allocator){count_bytes, usage};
}
