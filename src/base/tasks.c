#include <cairn/base/tasks.h>

#include "base/check.h"
#include "base/thread.h"

struct cairn_thread_pool {
    cairn_allocator allocator;
    cairn_thread helpers[CAIRN_MAX_THREADS];
    uint32_t helper_count;

    // The lock guards everything below it.
    cairn_lock lock;
    cairn_wakeup work_arrived;
    cairn_wakeup work_finished;
    cairn_task* task;
    void* data;
    uint32_t count;
    uint32_t started;
    uint32_t finished;
    bool closing;
};

// Runs tasks until none is left to start. The lock is held on entry and on return.
static void work(cairn_thread_pool* pool)
{
    while (pool->started < pool->count) {
        const uint32_t index = pool->started++;
        cairn_task* task = pool->task;
        void* data = pool->data;
        cairn_lock_release(&pool->lock);
        task(data, index);
        cairn_lock_take(&pool->lock);
        if (++pool->finished == pool->count) {
            cairn_wakeup_all(&pool->work_finished);
        }
    }
}

static void help(void* context)
{
    cairn_thread_pool* pool = context;
    cairn_lock_take(&pool->lock);
    for (work(pool); !pool->closing; work(pool)) {
        cairn_wakeup_wait(&pool->work_arrived, &pool->lock);
    }
    cairn_lock_release(&pool->lock);
}

static void run(void* context, cairn_task* task, void* data, uint32_t count)
{
    cairn_thread_pool* pool = context;
    cairn_lock_take(&pool->lock);
    CAIRN_ASSERT(pool->finished == pool->count && "a pool takes one caller at a time");
    pool->task = task;
    pool->data = data;
    pool->count = count;
    pool->started = 0;
    pool->finished = 0;
    cairn_wakeup_all(&pool->work_arrived);
    work(pool);
    while (pool->finished < pool->count) {
        cairn_wakeup_wait(&pool->work_finished, &pool->lock);
    }
    cairn_lock_release(&pool->lock);
}

cairn_thread_pool* cairn_thread_pool_create(const cairn_thread_pool_def* def)
{
    const cairn_allocator allocator = def->allocator;
    const uint32_t thread_count = def->thread_count;
    CAIRN_ASSERT(thread_count >= 1 && thread_count <= CAIRN_MAX_THREADS);
    cairn_thread_pool* pool = cairn_allocate(allocator, sizeof *pool);
    if (pool == NULL) {
        return NULL;
    }
    pool->allocator = allocator;
    cairn_lock_start(&pool->lock);
    cairn_wakeup_start(&pool->work_arrived);
    cairn_wakeup_start(&pool->work_finished);
    for (; pool->helper_count < thread_count - 1; pool->helper_count++) {
        if (!cairn_thread_start(&pool->helpers[pool->helper_count], help, pool)) {
            cairn_thread_pool_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

void cairn_thread_pool_destroy(cairn_thread_pool* pool)
{
    if (pool == NULL) {
        return;
    }
    cairn_lock_take(&pool->lock);
    pool->closing = true;
    cairn_wakeup_all(&pool->work_arrived);
    cairn_lock_release(&pool->lock);
    for (uint32_t i = 0; i < pool->helper_count; i++) {
        cairn_thread_join(&pool->helpers[i]);
    }
    cairn_wakeup_stop(&pool->work_arrived);
    cairn_wakeup_stop(&pool->work_finished);
    cairn_lock_stop(&pool->lock);
    cairn_free(pool->allocator, pool, sizeof *pool);
}

cairn_tasks cairn_thread_pool_tasks(cairn_thread_pool* pool)
{
    return (cairn_tasks){run, pool, pool->helper_count + 1};
}
