// The host's allocator. Every byte that Cairn holds comes through one.
//
// Threads: an allocator is called by whichever thread uses the object that it was given to, and by a
// world's own threads, one at a time. One that serves objects on several threads must be thread-safe.
#ifndef CAIRN_BASE_MEMORY_H
#define CAIRN_BASE_MEMORY_H

#include <cairn/base/config.h>

/// Passed by value. A zeroed allocator is the C library's.
typedef struct cairn_allocator {
    /// Allocates (`block` is null), resizes, or frees (`new_size` is 0). Sizes are in bytes, and blocks are
    /// aligned as malloc's are. Returns null when it cannot, and then leaves `block` as it was.
    void* (*reallocate)(void* context, void* block, size_t old_size, size_t new_size);
    void* context;
} cairn_allocator;

/// Returns `size` zeroed bytes that the caller owns, or null.
CAIRN_API CAIRN_MUST_USE void* cairn_allocate(cairn_allocator allocator, size_t size);

/// Resizes a block, or allocates if it is null. New bytes are not zeroed. Null means that nothing changed.
CAIRN_API CAIRN_MUST_USE void* cairn_reallocate(cairn_allocator allocator, void* block, size_t old_size,
                                                size_t new_size);

/// Frees a block of `size` bytes. A null block is ignored.
CAIRN_API void cairn_free(cairn_allocator allocator, void* block, size_t size);

#endif
