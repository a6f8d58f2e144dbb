#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void bench_fail(const char* cause)
{
    fprintf(stderr, "cairn-bench: error: %s\n", cause);
    exit(EXIT_FAILURE);
}

void* bench_allocate(size_t count, size_t size)
{
    void* block = calloc(count, size);
    if (block == NULL) {
        bench_fail("out of memory");
    }
    return block;
}

uint32_t* bench_shuffled(uint32_t count, uint64_t seed)
{
    cairn_random random = {seed};
    uint32_t* order = bench_allocate(count, sizeof *order);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t other = cairn_random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

double bench_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
