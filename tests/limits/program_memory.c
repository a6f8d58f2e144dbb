// Runs one command of the `cairn` program, and fails each call of malloc in turn: Cairn's, the C library's
// and those of outside libraries. It needs glibc, and a command that starts no thread.
//
//     limits_program_memory COMMAND...
//
// The command runs once. At each call it forks twice, and the call fails in the children: alone in one, and
// with all that follow it in the other. A child must either give the usual output, or exit with 1 and blame
// memory. It must hold no more blocks at its end than the usual run does.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): for dladdr.

#include <cairn/program.h>

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_OUTPUT = 65536,
    MOST_FILES = 16,
    PATIENCE_SECONDS = 60,
    MOST_TOLD = 100,
    MOST_CALLERS = 10,
};

typedef struct ending {
    int status;
    long blocks;
    char out[MOST_OUTPUT];
    char err[MOST_OUTPUT];
} ending;

// malloc has no context.
static struct {
    bool is_forking;
    bool keeps_failing;
    long calls;
    long blocks;
    long* blocks_at_end; // Shared with the children.
    long mistakes;
    int terminal;
    ending usual;
} sweep;

static void read_back(int file, char text[MOST_OUTPUT])
{
    const ssize_t count = pread(file, text, MOST_OUTPUT - 1, 0);
    text[count > 0 ? count : 0] = '\0';
}

// Returns true in the child. The parent gets its ending, and has its files back as they were.
static bool fork_and_watch(ending* end)
{
    off_t offsets[MOST_FILES];
    for (int file = 0; file < MOST_FILES; file++) {
        offsets[file] = lseek(file, 0, SEEK_CUR);
    }
    *sweep.blocks_at_end = 0; // For a child that quits.
    const pid_t child = fork();
    if (child == 0) {
        alarm(PATIENCE_SECONDS);
        return true;
    }
    if (child < 0 || waitpid(child, &end->status, 0) != child) {
        abort();
    }
    end->blocks = *sweep.blocks_at_end;
    read_back(STDOUT_FILENO, end->out);
    read_back(STDERR_FILENO, end->err);
    for (int file = 0; file < MOST_FILES; file++) {
        lseek(file, offsets[file], SEEK_SET);
    }
    if (ftruncate(STDOUT_FILENO, offsets[STDOUT_FILENO]) != 0 ||
        ftruncate(STDERR_FILENO, offsets[STDERR_FILENO]) != 0) {
        abort();
    }
    return false;
}

// Null if there is none.
static const char* mistake_of(const ending* end)
{
    if (!WIFEXITED(end->status)) {
        return WTERMSIG(end->status) == SIGALRM ? "a hang" : "a crash";
    }
    if (WEXITSTATUS(end->status) == 0 && strcmp(end->out, sweep.usual.out) != 0) {
        return "a wrong result";
    }
    if (WEXITSTATUS(end->status) != 0 &&
        (WEXITSTATUS(end->status) != 1 || strstr(end->err, "memory") == NULL)) {
        return "a wrong cause";
    }
    return end->blocks > sweep.usual.blocks ? "a leak" : NULL;
}

// Assimp is C++, and does not survive a failure of `new` everywhere.
static bool is_spared(const Dl_info* caller)
{
    return strstr(caller->dli_fname, "libstdc++") != NULL || strstr(caller->dli_fname, "libassimp") != NULL;
}

// addr2line turns the callers into places.
static void tell(const char* mistake, bool is_onward, const ending* end)
{
    void* callers[MOST_CALLERS];
    dprintf(sweep.terminal, "call %ld%s gives %s: %.200s\n", sweep.calls, is_onward ? " onward" : "", mistake,
            end->err);
    backtrace_symbols_fd(callers, backtrace(callers, MOST_CALLERS), sweep.terminal);
}

static bool must_fail(const void* return_address)
{
    static ending end;
    Dl_info caller;
    if (!(sweep.keeps_failing || sweep.is_forking) || dladdr(return_address, &caller) == 0 ||
        is_spared(&caller)) {
        return false;
    }
    sweep.is_forking = false;
    sweep.calls++;
    for (int pass = 0; pass < 2 && !sweep.keeps_failing; pass++) {
        if (fork_and_watch(&end)) {
            sweep.keeps_failing = pass == 1;
            errno = ENOMEM;
            return true;
        }
        const char* mistake = mistake_of(&end);
        if (mistake != NULL && sweep.mistakes++ < MOST_TOLD) {
            tell(mistake, pass == 1, &end);
        }
    }
    sweep.is_forking = !sweep.keeps_failing;
    errno = sweep.keeps_failing ? ENOMEM : errno;
    return sweep.keeps_failing;
}

static void* count_block(void* block)
{
    sweep.blocks += block != NULL ? 1 : 0;
    return block;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name):
// glibc chooses these names.
void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* block, size_t size);
void __libc_free(void* block);

// A child could not unlock a recursive mutex that its parent had locked, and one thread needs none.
int __wrap_pthread_mutex_lock(void* mutex);
int __wrap_pthread_mutex_unlock(void* mutex);

int __wrap_pthread_mutex_lock(void* mutex)
{
    (void)mutex;
    return 0;
}

int __wrap_pthread_mutex_unlock(void* mutex)
{
    (void)mutex;
    return 0;
}

#pragma GCC visibility push(default)
void* malloc(size_t size)
{
    return must_fail(__builtin_return_address(0)) ? NULL : count_block(__libc_malloc(size));
}

void* calloc(size_t count, size_t size)
{
    return must_fail(__builtin_return_address(0)) ? NULL : count_block(__libc_calloc(count, size));
}

void* realloc(void* block, size_t size)
{
    if (must_fail(__builtin_return_address(0))) {
        return NULL;
    }
    return block == NULL ? count_block(__libc_malloc(size)) : __libc_realloc(block, size);
}

void free(void* block)
{
    sweep.blocks -= block != NULL ? 1 : 0;
    __libc_free(block);
}
#pragma GCC visibility pop
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

// Returns only in the process that forks.
static void run(int count, char** words)
{
    const int code = cairn_program_run(&(cairn_program_def){0}, count, words);
    (void)fflush(NULL);
    if (!sweep.is_forking) {
        *sweep.blocks_at_end = sweep.blocks;
        _exit(code);
    }
    sweep.is_forking = false;
}

int main(int count, char** words)
{
    static char buffer[BUFSIZ];
    sweep.blocks_at_end = mmap(NULL, sizeof(long), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    sweep.terminal = dup2(STDOUT_FILENO, MOST_FILES);
    if (count < 2 || sweep.blocks_at_end == MAP_FAILED || dup2(memfd_create("out", 0), STDOUT_FILENO) < 0 ||
        dup2(memfd_create("err", 0), STDERR_FILENO) < 0 ||
        setvbuf(stdout, buffer, _IOFBF, sizeof buffer) != 0) {
        return EXIT_FAILURE;
    }
    backtrace(&(void*){0}, 1); // Its first call allocates.
    if (fork_and_watch(&sweep.usual)) {
        run(count, words);
    }
    if (sweep.usual.status != 0) {
        dprintf(sweep.terminal, "the command fails as it is: %s\n", sweep.usual.err);
        return EXIT_FAILURE;
    }
    sweep.is_forking = true;
    run(count, words);
    dprintf(sweep.terminal, "%s: %ld calls, %ld mistakes\n", words[1], sweep.calls, sweep.mistakes);
    return sweep.mistakes == 0 && sweep.calls > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
