#include "support/test.h"

#include <cairn/base.h>

#include <stdio.h>

TEST(the_headers_and_the_library_have_the_projects_version)
{
    const cairn_version linked = cairn_linked_version();
    char text[40];
    (void)snprintf(text, sizeof text, "%u.%u.%u", linked.major, linked.minor, linked.patch);
    assert_string_equal(text, PROJECT_VERSION);
    assert_int_equal(linked.major, CAIRN_VERSION_MAJOR);
    assert_int_equal(linked.minor, CAIRN_VERSION_MINOR);
    assert_int_equal(linked.patch, CAIRN_VERSION_PATCH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_headers_and_the_library_have_the_projects_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
