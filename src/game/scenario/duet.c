// An ordinary pool makes a poor test: with so little to do, its caller has finished every share, in order,
// before the other thread wakes. Here the two threads wait for each other, and take the shares by turns from
// the last to the first. In odd frames they also wait for their turns, so that a tick which depends on its
// thread or on its order fails on every run, and not only when a race goes badly.
#include "game/scenario/play.h"

#include <sched.h>
#include <stdatomic.h>

enum {
    THREADS = 2,
};

struct cairn_duet {
    cairn_allocator allocator;
    cairn_thread_pool* pool;
    bool takes_turns;
};

typedef struct piece {
    cairn_task* task;
    void* data;
    uint32_t count;
    bool takes_turns;
    atomic_uint arrived;
    atomic_uint finished;
} piece;

static void play_part(void* data, uint32_t thread)
{
    piece* shared = data;
    atomic_fetch_add(&shared->arrived, 1);
    while (atomic_load(&shared->arrived) < THREADS) {
        sched_yield();
    }
    for (uint32_t turn = thread; turn < shared->count; turn += THREADS) {
        while (shared->takes_turns && atomic_load(&shared->finished) < turn) {
            sched_yield();
        }
        shared->task(shared->data, shared->count - 1 - turn);
        atomic_fetch_add(&shared->finished, 1);
    }
}

static void run(void* context, cairn_task* task, void* data, uint32_t count)
{
    const cairn_duet* duet = context;
    piece shared = {.task = task, .data = data, .count = count, .takes_turns = duet->takes_turns};
    const cairn_tasks pool = cairn_thread_pool_tasks(duet->pool);
    pool.run(pool.context, play_part, &shared, THREADS);
}

cairn_duet* cairn_duet_create(cairn_allocator allocator)
{
    cairn_duet* duet = cairn_allocate(allocator, sizeof *duet);
    if (duet == NULL) {
        return NULL;
    }
    *duet = (cairn_duet){.allocator = allocator,
                         .pool = cairn_thread_pool_create(
                             &(cairn_thread_pool_def){.allocator = allocator, .thread_count = THREADS})};
    if (duet->pool == NULL) {
        cairn_duet_destroy(duet);
        return NULL;
    }
    return duet;
}

void cairn_duet_destroy(cairn_duet* duet)
{
    if (duet != NULL) {
        cairn_thread_pool_destroy(duet->pool);
        cairn_free(duet->allocator, duet, sizeof *duet);
    }
}

cairn_tasks cairn_duet_tasks(cairn_duet* duet)
{
    return (cairn_tasks){run, duet, THREADS};
}

void cairn_duet_begin_frame(cairn_duet* duet, uint32_t frame)
{
    duet->takes_turns = frame % 2 == 1;
}
