// Running work on several threads: the host's task system, or the built-in pool.
//
// Threads: one at a time may run work on a pool, and a task may not run more on it.
#ifndef CAIRN_BASE_TASKS_H
#define CAIRN_BASE_TASKS_H

#include <cairn/base/memory.h>

#define CAIRN_MAX_THREADS 64U

typedef void cairn_task(void* data, uint32_t index);

/// A task system. Zeroed, it means none.
typedef struct cairn_tasks {
    /// Calls `task(data, i)` once for each i below `count`, in any order on any threads, and returns when
    /// all have finished.
    void (*run)(void* context, cairn_task* task, void* data, uint32_t count);
    void* context;
    uint32_t thread_count; ///< How many tasks can run at once.
} cairn_tasks;

typedef struct cairn_thread_pool cairn_thread_pool;

typedef struct cairn_thread_pool_def {
    cairn_allocator allocator;
    uint32_t thread_count; ///< With the caller's own: from 1 to CAIRN_MAX_THREADS.
} cairn_thread_pool_def;

/// The caller owns the pool. Returns null if memory or threads run out.
CAIRN_API CAIRN_MUST_USE cairn_thread_pool* cairn_thread_pool_create(const cairn_thread_pool_def* def);

/// Waits for its threads to end. Null is ignored.
CAIRN_API void cairn_thread_pool_destroy(cairn_thread_pool* pool);

/// The pool as a task system, which lasts as long as the pool.
CAIRN_API cairn_tasks cairn_thread_pool_tasks(cairn_thread_pool* pool);

#endif
