// An allocator that keeps freed blocks for reuse, so that work which repeats stops reaching the host's.
// It is safe to use from several threads, and calls the host's allocator from one at a time.
#ifndef CAIRN_SRC_BASE_RECYCLER_H
#define CAIRN_SRC_BASE_RECYCLER_H

#include "base/arena.h"
#include "base/thread.h"

enum {
    CAIRN_RECYCLER_CLASSES = 13 // 16 bytes, 32, and so on to 64 KiB. Larger blocks go straight to the host.
};

typedef struct cairn_recycler {
    cairn_lock lock;
    cairn_arena arena;
    void* free_blocks[CAIRN_RECYCLER_CLASSES];
} cairn_recycler;

/// Starts a recycler, which must not move afterwards, and returns it as an allocator.
cairn_allocator cairn_recycler_start(cairn_recycler* recycler, cairn_allocator host);

/// Gives its memory back to the host. Free every block first.
void cairn_recycler_stop(cairn_recycler* recycler);

#endif
