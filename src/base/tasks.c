#include <cairn/base/tasks.h>

#include "base/check.h"

#include <pthread.h>

struct cairn_thread_pool {
    cairn_allocator allocator;
    pthread_t helpers[CAIRN_MAX_THREADS];
    uint32_t helper_count;

    // The lock guards everything below it.
    pthread_mutex_t lock;
    pthread_cond_t work_arrived;
    pthread_cond_t work_finished;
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
        pthread_mutex_unlock(&pool->lock);
        task(data, index);
        pthread_mutex_lock(&pool->lock);
        if (++pool->finished == pool->count) {
            pthread_cond_signal(&pool->work_finished);
        }
    }
}

static void* help(void* context)
{
    cairn_thread_pool* pool = context;
    pthread_mutex_lock(&pool->lock);
    for (work(pool); !pool->closing; work(pool)) {
        pthread_cond_wait(&pool->work_arrived, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void run(void* context, cairn_task* task, void* data, uint32_t count)
{
    cairn_thread_pool* pool = context;
    pthread_mutex_lock(&pool->lock);
    CAIRN_ASSERT(pool->finished == pool->count && "a pool takes one caller at a time");
    pool->task = task;
    pool->data = data;
    pool->count = count;
    pool->started = 0;
    pool->finished = 0;
    pthread_cond_broadcast(&pool->work_arrived);
    work(pool);
    while (pool->finished < pool->count) {
        pthread_cond_wait(&pool->work_finished, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

cairn_thread_pool* cairn_thread_pool_create(cairn_allocator allocator, uint32_t thread_count)
{
    CAIRN_ASSERT(thread_count >= 1 && thread_count <= CAIRN_MAX_THREADS);
    cairn_thread_pool* pool = cairn_allocate(allocator, sizeof *pool);
    if (pool == NULL) {
        return NULL;
    }
    *pool = (cairn_thread_pool){
        .allocator = allocator,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .work_arrived = PTHREAD_COND_INITIALIZER,
        .work_finished = PTHREAD_COND_INITIALIZER,
    };
    for (; pool->helper_count < thread_count - 1; pool->helper_count++) {
        if (pthread_create(&pool->helpers[pool->helper_count], NULL, help, pool) != 0) {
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
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->work_arrived);
    pthread_mutex_unlock(&pool->lock);
    for (uint32_t i = 0; i < pool->helper_count; i++) {
        pthread_join(pool->helpers[i], NULL);
    }
    pthread_cond_destroy(&pool->work_arrived);
    pthread_cond_destroy(&pool->work_finished);
    pthread_mutex_destroy(&pool->lock);
    cairn_free(pool->allocator, pool, sizeof *pool);
}

cairn_tasks cairn_thread_pool_tasks(cairn_thread_pool* pool)
{
    return (cairn_tasks){run, pool, pool->helper_count + 1};
}
