// The two usual ends of a run. Each frees the result.
#ifndef TESTS_CLI_OUTCOMES_H
#define TESTS_CLI_OUTCOMES_H

#include "program.h"

static inline void assert_prints(program_result result, const char* expected)
{
    assert_exit(result, 0);
    assert_string_equal(result.out, expected);
    assert_string_equal(result.err, "");
    program_result_free(&result);
}

static inline void assert_refused(program_result result, int code, const char* cause)
{
    assert_exit(result, code);
    assert_string_equal(result.out, "");
    assert_contains(result.err, cause);
    program_result_free(&result);
}

#endif
