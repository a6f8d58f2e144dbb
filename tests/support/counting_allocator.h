// An allocator that counts, checks the sizes it is told, and fails on demand.
#ifndef TESTS_SUPPORT_COUNTING_ALLOCATOR_H
#define TESTS_SUPPORT_COUNTING_ALLOCATOR_H

#include <cairn/base/memory.h>

typedef struct allocation_counts {
    uint64_t calls;   // Allocations and resizes, failed ones included.
    uint64_t fail_at; // The call that fails, counting from 1; 0 for none.
    size_t bytes;     // Held now.
    size_t peak_bytes;
} allocation_counts;

cairn_allocator counting_allocator(allocation_counts* counts);

#endif
