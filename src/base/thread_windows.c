// Windows' own threads, so that a program needs no pthreads DLL beside it.
#include "base/thread.h"

#ifdef _WIN32

#include <process.h>
#include <windows.h>

_Static_assert(sizeof(SRWLOCK) == sizeof(cairn_lock), "a lock holds an SRWLOCK");
_Static_assert(sizeof(CONDITION_VARIABLE) == sizeof(cairn_wakeup), "a wakeup holds a CONDITION_VARIABLE");

void cairn_lock_start(cairn_lock* lock)
{
    InitializeSRWLock((SRWLOCK*)lock);
}

void cairn_lock_stop(CAIRN_MAYBE_UNUSED cairn_lock* lock)
{
}

void cairn_lock_take(cairn_lock* lock)
{
    AcquireSRWLockExclusive((SRWLOCK*)lock);
}

void cairn_lock_release(cairn_lock* lock)
{
    ReleaseSRWLockExclusive((SRWLOCK*)lock);
}

void cairn_wakeup_start(cairn_wakeup* wakeup)
{
    InitializeConditionVariable((CONDITION_VARIABLE*)wakeup);
}

void cairn_wakeup_stop(CAIRN_MAYBE_UNUSED cairn_wakeup* wakeup)
{
}

void cairn_wakeup_wait(cairn_wakeup* wakeup, cairn_lock* lock)
{
    SleepConditionVariableSRW((CONDITION_VARIABLE*)wakeup, (SRWLOCK*)lock, INFINITE, 0);
}

void cairn_wakeup_all(cairn_wakeup* wakeup)
{
    WakeAllConditionVariable((CONDITION_VARIABLE*)wakeup);
}

static unsigned __stdcall begin(void* context)
{
    const cairn_thread* thread = context;
    thread->run(thread->context);
    return 0;
}

bool cairn_thread_start(cairn_thread* thread, void (*run)(void* context), void* context)
{
    *thread = (cairn_thread){.run = run, .context = context};
    const uintptr_t handle = _beginthreadex(NULL, 0, begin, thread, 0, NULL);
    thread->native = (HANDLE)handle;
    return handle != 0;
}

void cairn_thread_join(cairn_thread* thread)
{
    WaitForSingleObject(thread->native, INFINITE);
    CloseHandle(thread->native);
}

#endif
