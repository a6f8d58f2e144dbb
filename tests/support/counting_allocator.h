// An allocator that counts, checks the sizes it is told, and fails on demand.
#ifndef TESTS_SUPPORT_COUNTING_ALLOCATOR_H
#define TESTS_SUPPORT_COUNTING_ALLOCATOR_H

#include <cairn/base/memory.h>

typedef struct allocation_counts {
    uint64_t calls;     // Allocations and resizes, failed ones included.
    uint64_t fail_at;   // The call that fails, counting from 1; 0 for none.
    bool keeps_failing; // So does every call after that one.
    size_t bytes;       // Held now.
    size_t peak_bytes;
} allocation_counts;

cairn_allocator counting_allocator(allocation_counts* counts);

/// Whether a call has been refused.
bool has_run_out(const allocation_counts* counts);

/// Drives a sweep: each call fails in turn, alone and then with all that follow it, until a pass needs no
/// call that fails. Each pass must give back all its memory.
///
///     for (allocation_counts counts = {0}; next_failure(&counts);) {
bool next_failure(allocation_counts* counts);

#endif
