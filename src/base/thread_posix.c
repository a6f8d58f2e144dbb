#include "base/thread.h"

#ifndef _WIN32

void cairn_lock_start(cairn_lock* lock)
{
    *lock = (cairn_lock){PTHREAD_MUTEX_INITIALIZER};
}

void cairn_lock_stop(cairn_lock* lock)
{
    pthread_mutex_destroy(&lock->native);
}

void cairn_lock_take(cairn_lock* lock)
{
    pthread_mutex_lock(&lock->native);
}

void cairn_lock_release(cairn_lock* lock)
{
    pthread_mutex_unlock(&lock->native);
}

void cairn_wakeup_start(cairn_wakeup* wakeup)
{
    *wakeup = (cairn_wakeup){PTHREAD_COND_INITIALIZER};
}

void cairn_wakeup_stop(cairn_wakeup* wakeup)
{
    pthread_cond_destroy(&wakeup->native);
}

void cairn_wakeup_wait(cairn_wakeup* wakeup, cairn_lock* lock)
{
    pthread_cond_wait(&wakeup->native, &lock->native);
}

void cairn_wakeup_all(cairn_wakeup* wakeup)
{
    pthread_cond_broadcast(&wakeup->native);
}

static void* begin(void* context)
{
    const cairn_thread* thread = context;
    thread->run(thread->context);
    return NULL;
}

bool cairn_thread_start(cairn_thread* thread, void (*run)(void* context), void* context)
{
    *thread = (cairn_thread){.run = run, .context = context};
    return pthread_create(&thread->native, NULL, begin, thread) == 0;
}

void cairn_thread_join(cairn_thread* thread)
{
    pthread_join(thread->native, NULL);
}

#endif
