// Threads, locks and conditions. thread_posix.c and thread_windows.c each supply them.
#ifndef CAIRN_SRC_BASE_THREAD_H
#define CAIRN_SRC_BASE_THREAD_H

#include <cairn/base/config.h>

#ifdef _WIN32
// Each is one pointer wide, so that windows.h and its macros stay out of other files.
typedef void* cairn_native_lock;
typedef void* cairn_native_condition;
typedef void* cairn_native_thread;
#else
#include <pthread.h>
typedef pthread_mutex_t cairn_native_lock;
typedef pthread_cond_t cairn_native_condition;
typedef pthread_t cairn_native_thread;
#endif

/// Held by one thread at a time, which must not take it again. It must not move between start and stop.
typedef struct cairn_lock {
    cairn_native_lock native;
} cairn_lock;

void cairn_lock_start(cairn_lock* lock);
void cairn_lock_stop(cairn_lock* lock);
void cairn_lock_take(cairn_lock* lock);
void cairn_lock_release(cairn_lock* lock);

/// Where threads wait for a change to what a lock guards. It must not move between start and stop.
typedef struct cairn_wakeup {
    cairn_native_condition native;
} cairn_wakeup;

void cairn_wakeup_start(cairn_wakeup* wakeup);
void cairn_wakeup_stop(cairn_wakeup* wakeup);

/// Lets go of a held lock, sleeps, and takes it again. It may return with nothing changed.
void cairn_wakeup_wait(cairn_wakeup* wakeup, cairn_lock* lock);
void cairn_wakeup_all(cairn_wakeup* wakeup);

/// It must not move between start and join.
typedef struct cairn_thread {
    cairn_native_thread native;
    void (*run)(void* context);
    void* context;
} cairn_thread;

/// Calls `run(context)` on a new thread. False if the system has none to give.
CAIRN_MUST_USE bool cairn_thread_start(cairn_thread* thread, void (*run)(void* context), void* context);

/// Waits for `run` to return.
void cairn_thread_join(cairn_thread* thread);

#endif
