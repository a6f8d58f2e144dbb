// Each run is a child process, which writes its result into memory that the parent shares. Results wait in a
// ring for those before them, so the output does not depend on the number of jobs.
#define _DEFAULT_SOURCE // For MAP_ANONYMOUS.
#include "cli/soak/crew.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    RING_SIZE = 4 * SOAK_MOST_JOBS
};

typedef enum errand_stage {
    STAGE_PLAYING,
    STAGE_RECORDING,
    STAGE_DONE,
} errand_stage;

typedef struct errand {
    cli_soak_result result;
    pid_t process;
    errand_stage stage;
    bool has_replay;
} errand;

typedef struct crew {
    const cli_soak_plan* plan;
    errand* ring;
    uint64_t begun;
    uint64_t told;
    uint32_t busy;
    bool has_failed;
} crew;

static cairn_text replay_path(const crew* all, const errand* task)
{
    cairn_text path = {0};
    cairn_text_format(&path, "%s/soak-%" PRIu64 ".replay", all->plan->replay_folder, task->result.seed);
    return path;
}

static bool do_errand(const crew* all, errand* task)
{
    if (task->stage == STAGE_PLAYING) {
        cli_soak_play(all->plan, &task->result);
        return true;
    }
    cairn_text path = replay_path(all, task);
    const bool is_written =
        !path.failed && cli_soak_record(all->plan, &task->result, cairn_text_string(&path));
    cairn_text_free(&path);
    return is_written;
}

static void set_to_work(crew* all, errand* task, errand_stage stage)
{
    task->stage = stage;
    fflush(NULL);
    const pid_t process = fork();
    if (process == 0) {
        // Not _exit: a sanitizer looks for leaks on the way out.
        exit(do_errand(all, task) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    if (process < 0) {
        cli_error("cannot start a process: %s", strerror(errno));
        all->has_failed = true;
        return;
    }
    task->process = process;
    all->busy++;
}

static void note_crash(cli_soak_result* result, int status)
{
    result->ending = SOAK_FAULT;
    if (!WIFSIGNALED(status)) {
        snprintf(result->fault, sizeof result->fault, "it exited with status %d", WEXITSTATUS(status));
    } else if (WTERMSIG(status) == SIGALRM) {
        snprintf(result->fault, sizeof result->fault, "it hung");
    } else {
        snprintf(result->fault, sizeof result->fault, "it crashed: %s", strsignal(WTERMSIG(status)));
    }
}

static void take_back(crew* all, errand* task, int status)
{
    const bool succeeded = WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS;
    all->busy--;
    task->process = 0;
    if (task->stage == STAGE_PLAYING && !succeeded) {
        note_crash(&task->result, status);
    }
    const bool is_worth_a_replay = task->result.ending == SOAK_FAULT || task->result.ending == SOAK_STUCK;
    if (task->stage == STAGE_PLAYING && is_worth_a_replay && task->result.frames > 0) {
        set_to_work(all, task, STAGE_RECORDING);
    } else {
        task->has_replay = task->stage == STAGE_RECORDING && succeeded;
        task->stage = STAGE_DONE;
    }
}

static void wait_for_one(crew* all)
{
    int status = 0;
    const pid_t process = wait(&status);
    if (process < 0 && errno != EINTR) {
        cli_error("cannot wait for a process: %s", strerror(errno));
        all->has_failed = true;
        all->busy = 0;
    }
    for (uint64_t i = all->told; process > 0 && i < all->begun; i++) {
        if (all->ring[i % RING_SIZE].process == process) {
            take_back(all, &all->ring[i % RING_SIZE], status);
            return;
        }
    }
}

static void tell_results(crew* all, cli_soak_listener* listen, void* context)
{
    for (; all->told < all->begun && all->ring[all->told % RING_SIZE].stage == STAGE_DONE; all->told++) {
        const errand* task = &all->ring[all->told % RING_SIZE];
        cairn_text path = replay_path(all, task);
        listen(context, &task->result, task->has_replay ? cairn_text_string(&path) : NULL);
        cairn_text_free(&path);
    }
}

bool cli_soak_play_all(const cli_soak_plan* plan, uint64_t first, uint64_t count, uint32_t jobs,
                       cli_soak_listener* listen, void* context)
{
    const size_t size = RING_SIZE * sizeof(errand);
    crew all = {plan, .ring = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    if (all.ring == MAP_FAILED) {
        cli_error("cannot share memory between processes: %s", strerror(errno));
        return false;
    }
    while (all.busy > 0 || (all.told < count && !all.has_failed)) {
        if (!all.has_failed && all.begun < count && all.busy < jobs && all.begun - all.told < RING_SIZE) {
            errand* task = &all.ring[all.begun % RING_SIZE];
            *task = (errand){.result = {.seed = first + all.begun++}};
            set_to_work(&all, task, STAGE_PLAYING);
        } else {
            wait_for_one(&all);
            tell_results(&all, listen, context);
        }
    }
    munmap(all.ring, size);
    return !all.has_failed;
}
