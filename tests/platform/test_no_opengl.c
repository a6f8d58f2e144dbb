// A program of its own, since a process keeps the OpenGL library that it first loads.
#include "platform/machine.h"
#include "support/test.h"

#include <stdlib.h>

TEST(a_machine_without_opengl_is_told_what_it_lacks)
{
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "no_such_driver.json", 1);
    cairn_report report = {0};
    cairn_platform* platform = NULL;
    const cairn_platform_def def = {.width = 64, .height = 64};
    assert_int_equal(cairn_platform_create(&def, &platform, &report), CAIRN_UNAVAILABLE);
    assert_null(platform);
    assert_int_equal(report.count, 1);
    assert_contains(report.messages[0].text, "cannot start OpenGL 3.3 off screen");
    cairn_report_free(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_machine_without_opengl_is_told_what_it_lacks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
