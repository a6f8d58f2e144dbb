#include "base/file.h"
#include "support/counting_allocator.h"
#include "support/scratch_folder.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/resource.h>
#endif

enum {
    LONGEST_NAME = 255
};

static int enter_new_folder(void** state)
{
    static scratch_path folder;
    folder = scratch_create();
    *state = folder.text;
    return chdir(folder.text);
}

static int remove_folder(void** state)
{
    return chdir("..") == 0 ? rmdir(*state) : -1;
}

#ifdef _WIN32
// The C library would take the path to be in the system's code page, and no longer than MAX_PATH.
static bool remove_file(const char* path)
{
    wchar_t wide[1024] = L"\\\\?\\";
    GetCurrentDirectoryW(MAX_PATH, wide + wcslen(wide));
    wcscat(wide, L"\\");
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide + wcslen(wide), 2 * LONGEST_NAME);
    for (wchar_t* slash; (slash = wcschr(wide, L'/')) != NULL;) {
        *slash = L'\\';
    }
    return DeleteFileW(wide);
}
#else
static bool remove_file(const char* path)
{
    return unlink(path) == 0;
}
#endif

static void write_text(const char* path, const char* text)
{
    assert_int_equal(cairn_file_write(path, text, strlen(text), NULL), CAIRN_OK);
}

static void assert_holds_and_remove(const char* path, const char* expected)
{
    cairn_text contents = {0};
    assert_int_equal(cairn_file_read(path, CAIRN_MEBIBYTE, &contents, NULL), CAIRN_OK);
    assert_string_equal(cairn_text_string(&contents), expected);
    cairn_text_free(&contents);
    assert_true(remove_file(path));
}

static void assert_reported(cairn_report* report, const char* path, const char* cause)
{
    assert_int_equal(report->count, 1);
    assert_string_equal(report->messages[0].place.file, path);
    assert_contains(report->messages[0].text, cause);
    cairn_report_free(report);
}

static void assert_unreadable(const char* path, cairn_status status, const char* cause)
{
    cairn_text contents = {0};
    cairn_report report = {0};
    assert_int_equal(cairn_file_read(path, CAIRN_MEBIBYTE, &contents, &report), status);
    assert_reported(&report, path, cause);
    cairn_text_free(&contents);
}

static void assert_unwritable(const char* path, const char* cause)
{
    cairn_report report = {0};
    assert_int_equal(cairn_file_write(path, "new", 3, &report), CAIRN_FILE_ERROR);
    assert_reported(&report, path, cause);
}

TEST(any_bytes_are_read_back_after_what_the_text_held)
{
    assert_int_equal(cairn_file_write("forêt 森", "a\0\r\n\xff", 5, NULL), CAIRN_OK);
    cairn_text contents = {0};
    cairn_text_add(&contents, ">");
    assert_int_equal(cairn_file_read("forêt 森", CAIRN_MEBIBYTE, &contents, NULL), CAIRN_OK);
    assert_int_equal(contents.length, 6);
    assert_memory_equal(contents.bytes, ">a\0\r\n\xff", 7);
    cairn_text_free(&contents);
    write_text("forêt 森", "");
    assert_holds_and_remove("forêt 森", "");
}

TEST(a_file_may_reach_the_limit_but_not_pass_it)
{
    write_text("large", "");
    assert_int_equal(truncate("large", CAIRN_MEBIBYTE), 0);
    cairn_text contents = {0};
    assert_int_equal(cairn_file_read("large", CAIRN_MEBIBYTE, &contents, NULL), CAIRN_OK);
    assert_int_equal(contents.length, CAIRN_MEBIBYTE);
    cairn_text_free(&contents);
    assert_int_equal(truncate("large", CAIRN_MEBIBYTE + 1), 0);
    assert_unreadable("large", CAIRN_OVER_LIMIT, "limit of 1 MiB");
    unlink("large");
}

TEST(a_failure_names_the_file_and_the_cause)
{
    assert_unreadable("absent", CAIRN_FILE_ERROR, "cannot read this file: there is no such file");
    assert_unreadable(".", CAIRN_FILE_ERROR, "it is a folder");
    assert_unwritable("absent/file", "cannot write this file: there is no such file or folder");
    assert_unwritable(".", "it is a folder");
}

TEST(running_out_of_memory_is_reported)
{
    write_text("small", "text");
    allocation_counts counts = {.fail_at = 1};
    cairn_text contents = {.allocator = counting_allocator(&counts)};
    cairn_report report = {0};
    assert_int_equal(cairn_file_read("small", CAIRN_MEBIBYTE, &contents, &report), CAIRN_OUT_OF_MEMORY);
    assert_reported(&report, "small", "out of memory");
    unlink("small");
}

static bool refuse(CAIRN_MAYBE_UNUSED void* context)
{
    return false;
}

TEST(a_write_that_is_called_off_leaves_the_old_file_and_nothing_else)
{
    cairn_file_make_folders("saves/old/slot");
    write_text("saves/old/slot", "older");
    write_text("saves/old/slot", "old");
    const cairn_write_options options = {.may_replace = refuse};
    assert_int_equal(cairn_file_write_with("saves/old/slot", "new", 3, options, NULL), CAIRN_FILE_ERROR);
    assert_holds_and_remove("saves/old/slot", "old");
    assert_true(rmdir("saves/old") == 0 && rmdir("saves") == 0);
}

static bool write_meanwhile(void* path)
{
    write_text(path, "sooner, and longer");
    return true;
}

TEST(two_writers_of_one_file_do_not_share_a_draft)
{
    char path[] = "contested";
    const cairn_write_options options = {.may_replace = write_meanwhile, .context = path};
    assert_int_equal(cairn_file_write_with(path, "later", 5, options, NULL), CAIRN_OK);
    assert_holds_and_remove(path, "later");
}

#ifdef _WIN32

// Windows has no /dev/full, /dev/zero or mode bits, and it takes a privilege to make a link.
TEST(a_full_disk_is_reported)
{
    skip();
}

TEST(an_endless_device_is_over_the_limit)
{
    skip();
}

TEST(replacing_a_file_keeps_its_permissions_and_the_link_to_it)
{
    skip();
}

// A reader that shares writing but not deletion lets the draft be written, and stops it from being moved.
TEST(a_write_that_fails_midway_leaves_the_old_file_and_nothing_else)
{
    cairn_file_make_folders("saves/slot");
    write_text("saves/slot", "old");
    FILE* reader = fopen("saves/slot", "rb");
    assert_non_null(reader);
    assert_int_equal(cairn_file_write("saves/slot", "new", 3, NULL), CAIRN_FILE_ERROR);
    assert_int_equal(fclose(reader), 0);
    assert_holds_and_remove("saves/slot", "old");
    assert_int_equal(rmdir("saves"), 0);
}

#else

TEST(an_endless_device_is_over_the_limit)
{
    assert_unreadable("/dev/zero", CAIRN_OVER_LIMIT, "limit of 1 MiB");
}

TEST(a_full_disk_is_reported)
{
    struct stat facts;
    if (stat("/dev/full", &facts) != 0 || !S_ISCHR(facts.st_mode)) {
        skip();
    }
    assert_unwritable("/dev/full", "the disk is full");
}

TEST(a_write_that_fails_midway_leaves_the_old_file_and_nothing_else)
{
    cairn_file_make_folders("saves/slot");
    write_text("saves/slot", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, usual.rlim_max});
    const cairn_status status = cairn_file_write("saves/slot", "new", 3, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(status, CAIRN_FILE_ERROR);
    assert_holds_and_remove("saves/slot", "old");
    assert_int_equal(rmdir("saves"), 0);
}

TEST(replacing_a_file_keeps_its_permissions_and_the_link_to_it)
{
    write_text("private", "old");
    assert_int_equal(chmod("private", S_IRUSR | S_IWUSR), 0);
    assert_int_equal(symlink("private", "link"), 0);
    write_text("link", "new");
    struct stat facts;
    assert_true(stat("private", &facts) == 0 && (facts.st_mode & 0777U) == (S_IRUSR | S_IWUSR));
    assert_holds_and_remove("private", "new");
    unlink("link");
}

#endif

TEST(the_longest_name_that_the_system_allows_can_be_written)
{
    char name[LONGEST_NAME + 2] = {0};
    memset(name, 'n', LONGEST_NAME);
    write_text(name, "fits");
    assert_holds_and_remove(name, "fits");
    name[LONGEST_NAME] = 'n';
    assert_unwritable(name, "too long");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_are_read_back_after_what_the_text_held),
        cmocka_unit_test(a_file_may_reach_the_limit_but_not_pass_it),
        cmocka_unit_test(a_failure_names_the_file_and_the_cause),
        cmocka_unit_test(running_out_of_memory_is_reported),
        cmocka_unit_test(a_write_that_is_called_off_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(two_writers_of_one_file_do_not_share_a_draft),
        cmocka_unit_test(an_endless_device_is_over_the_limit),
        cmocka_unit_test(a_full_disk_is_reported),
        cmocka_unit_test(a_write_that_fails_midway_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(replacing_a_file_keeps_its_permissions_and_the_link_to_it),
        cmocka_unit_test(the_longest_name_that_the_system_allows_can_be_written),
    };
    return cmocka_run_group_tests(tests, enter_new_folder, remove_folder);
}
