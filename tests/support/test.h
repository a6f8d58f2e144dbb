// cmocka, with the headers that it needs first.
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <string.h>

#define TEST(name) static void name(__attribute__((unused)) void** unused_state)

#define assert_contains(text, part) assert_contains_at(text, part, __FILE__, __LINE__)

static inline void assert_contains_at(const char* text, const char* part, const char* file, int line)
{
    if (text == NULL || strstr(text, part) == NULL) {
        print_error("expected \"%s\" in:\n%s\n", part, text != NULL ? text : "(null)");
        _fail(file, line);
    }
}

#endif
