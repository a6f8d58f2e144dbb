// Runs the real `cairn` program, and captures what it does.
//
//     program_result result = RUN_CAIRN("show", "wolf", "--json");
//     assert_exit(result, 0);
//     program_result_free(&result);
#ifndef TESTS_CLI_PROGRAM_H
#define TESTS_CLI_PROGRAM_H

#include "support/scratch_folder.h"
#include "support/test.h"

#include <jansson.h>

typedef struct program_result {
    int exit_code; ///< 128 plus the signal, if one ended it.
    char* out;
    char* err;
} program_result;

/// Zeroed, it runs in an empty folder, with nothing on stdin.
typedef struct program_setting {
    const char* folder;             ///< The current folder.
    const char* stdout_path;        ///< A file to take stdout, in place of `out`.
    const char* const* environment; ///< Names and values in turn, ended by a null. A null value unsets.
} program_setting;

/// `arguments` ends with a null. A run that takes a minute is ended by SIGALRM.
program_result run_program(program_setting setting, const char* const* arguments);
void program_result_free(program_result* result);

#define RUN_CAIRN(...) RUN_CAIRN_WITH((program_setting){0}, __VA_ARGS__)
#define RUN_CAIRN_WITH(setting, ...) run_program(setting, (const char* const[]){__VA_ARGS__, NULL})

/// Parses stdout, or fails the test. The caller releases the value.
json_t* program_json(const program_result* result);

/// Shows stderr if the exit code is another.
#define assert_exit(result, code) assert_exit_at(&(result), code, __FILE__, __LINE__)
void assert_exit_at(const program_result* result, int code, const char* file, int line);

#endif
