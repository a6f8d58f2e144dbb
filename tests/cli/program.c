#include "cli/program.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ARGUMENT_LIMIT = 64,
    PATIENCE_SECONDS = 240, // The bundled scenarios take a minute under the sanitizers.
    COULD_NOT_START = 127,
    SIGNAL_BASE = 128,
};

static void redirect(int stream, const char* path, int flags)
{
    const int file = open(path, flags | O_CLOEXEC);
    if (file < 0 || dup2(file, stream) < 0) {
        _exit(COULD_NOT_START);
    }
}

static void become_program(program_setting setting, const scratch_path* folder, const char* const* words)
{
    const scratch_path out = scratch_path_of(folder, "out");
    const scratch_path err = scratch_path_of(folder, "err");
    redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
    redirect(STDOUT_FILENO, setting.stdout_path != NULL ? setting.stdout_path : out.text, O_WRONLY);
    redirect(STDERR_FILENO, err.text, O_WRONLY);
    for (const char* const* pair = setting.environment; pair != NULL && *pair != NULL; pair += 2) {
        (void)(pair[1] != NULL ? setenv(pair[0], pair[1], 1) : unsetenv(pair[0]));
    }
    if (chdir(setting.folder != NULL ? setting.folder : folder->text) == 0) {
        alarm(PATIENCE_SECONDS);
        execv(CAIRN_PROGRAM, (char* const*)words);
    }
    _exit(COULD_NOT_START);
}

program_result run_program(program_setting setting, const char* const* arguments)
{
    const char* words[ARGUMENT_LIMIT + 2] = {"cairn"};
    for (int i = 0; arguments[i] != NULL; i++) {
        assert_true(i < ARGUMENT_LIMIT);
        words[i + 1] = arguments[i];
    }
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "out", "");
    scratch_write(&folder, "err", "");

    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        become_program(setting, &folder, words);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);

    const program_result result = {
        .exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_BASE + WTERMSIG(status),
        .out = scratch_read(&folder, "out", NULL),
        .err = scratch_read(&folder, "err", NULL),
    };
    scratch_remove(&folder);
    return result;
}

void program_result_free(program_result* result)
{
    free(result->out);
    free(result->err);
    *result = (program_result){0};
}

json_t* program_json(const program_result* result)
{
    json_error_t error;
    json_t* value = json_loads(result->out, JSON_REJECT_DUPLICATES, &error);
    if (value == NULL) {
        fail_msg("stdout is not JSON (%s):\n%s\n%s", error.text, result->out, result->err);
    }
    return value;
}

void assert_exit_at(const program_result* result, int code, const char* file, int line)
{
    if (result->exit_code != code) {
        print_error("expected exit %d, not %d, with:\n%s\n", code, result->exit_code, result->err);
        _fail(file, line);
    }
}
