// Saves on disk.
#include "realm.h"
#include "support/scratch_folder.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_CALLS = 10 // That one save makes.
};

// The linker sends the calls that can find a disk full through here.
static struct {
    int calls;
    int fail_at;
    bool has_no_links;
} disk;

static bool disk_fails(void)
{
    if (++disk.calls != disk.fail_at) {
        return false;
    }
    errno = ENOSPC;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses these names.
ssize_t __real_write(int file, const void* bytes, size_t size);
int __real_fsync(int file);
int __real_rename(const char* from, const char* to);
int __real_link(const char* from, const char* to);

ssize_t __wrap_write(int file, const void* bytes, size_t size)
{
    return disk_fails() ? -1 : __real_write(file, bytes, size);
}

int __wrap_fsync(int file)
{
    return disk_fails() ? -1 : __real_fsync(file);
}

int __wrap_rename(const char* from, const char* to)
{
    return disk_fails() ? -1 : __real_rename(from, to);
}

int __wrap_link(const char* from, const char* to)
{
    return disk.has_no_links || disk_fails() ? -1 : __real_link(from, to);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

typedef struct desk {
    realm game;
    scratch_path folder;
} desk;

static desk desk_open(void)
{
    desk at = {realm_open((realm_def){0}), scratch_create()};
    realm_populate(&at.game);
    return at;
}

// Checks how many files are left, so that no draft is among them.
static void desk_close(desk* at, int file_count)
{
    DIR* folder = opendir(at->folder.text);
    assert_non_null(folder);
    int count = 0;
    while (readdir(folder) != NULL) {
        count++;
    }
    closedir(folder);
    assert_int_equal(count - 2, file_count);
    scratch_remove(&at->folder);
    realm_close(&at->game);
}

static cairn_status step_and_save(desk* at, const char* name)
{
    rig_step(&at->game.bench, 1);
    cairn_report report = {0};
    const cairn_status status = cairn_save_to_file(at->game.bench.world, &at->game.options,
                                                   scratch_path_of(&at->folder, name).text, &report);
    realm_take_messages(&at->game, &report);
    return status;
}

// 0 if it does not load.
static uint64_t frame_in(desk* at, const char* name)
{
    cairn_world* world = NULL;
    cairn_report report = {0};
    const cairn_status status = cairn_load_from_file(
        &at->game.bench.def, &at->game.options, scratch_path_of(&at->folder, name).text, &world, &report);
    const uint64_t frame = status == CAIRN_OK ? cairn_world_frame(world) : 0;
    realm_take_messages(&at->game, &report);
    cairn_world_destroy(world);
    return frame;
}

TEST(the_previous_save_is_kept_beside_the_new_one)
{
    desk at = desk_open();
    for (int i = 0; i < 3; i++) {
        assert_int_equal(step_and_save(&at, "été 1.save"), CAIRN_OK);
    }
    assert_int_equal(frame_in(&at, "été 1.save"), 5);
    assert_int_equal(frame_in(&at, "été 1.save" CAIRN_PREVIOUS_SUFFIX), 4);
    desk_close(&at, 2);
}

TEST(a_write_that_stops_part_way_leaves_both_as_they_were)
{
    desk at = desk_open();
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    for (rlim_t room = 0; room < 1000; room += 333) {
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max}), 0);
        const cairn_status status = step_and_save(&at, "a");
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
        assert_int_equal(status, CAIRN_FILE_ERROR);
        assert_contains(at.game.messages, "/a:0: error: cannot write this file");
        assert_int_equal(frame_in(&at, "a"), 4);
        assert_int_equal(frame_in(&at, "a" CAIRN_PREVIOUS_SUFFIX), 3);
    }
    desk_close(&at, 2);
}

static void fill_the_disk_at_each_step(bool has_no_links, int expected_failures)
{
    desk at = desk_open();
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    uint64_t current = 4;
    uint64_t previous = 3;
    int failures = 0;
    disk.has_no_links = has_no_links;
    for (disk.fail_at = 1; disk.fail_at <= MOST_CALLS; disk.fail_at++) {
        disk.calls = 0;
        if (step_and_save(&at, "a") == CAIRN_OK) {
            previous = current;
            current = cairn_world_frame(at.game.bench.world);
        } else {
            assert_contains(at.game.messages, "the disk is full");
            failures++;
        }
        assert_int_equal(frame_in(&at, "a"), current);
        assert_int_equal(frame_in(&at, "a" CAIRN_PREVIOUS_SUFFIX), previous);
    }
    disk.fail_at = 0;
    disk.has_no_links = false;
    assert_int_equal(failures, expected_failures);
    desk_close(&at, 2);
}

TEST(a_full_disk_at_any_step_leaves_both_as_they_were_with_or_without_hard_links)
{
    fill_the_disk_at_each_step(false, 4);
    fill_the_disk_at_each_step(true, 7);
}

TEST(a_save_that_cannot_be_kept_is_not_replaced)
{
    desk at = desk_open();
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    scratch_write(&at.folder, "a" CAIRN_PREVIOUS_SUFFIX "/in the way", "");
    assert_int_equal(step_and_save(&at, "a"), CAIRN_FILE_ERROR);
    assert_contains(at.game.messages, "cannot be kept under '.previous'");
    assert_int_equal(frame_in(&at, "a"), 3);
    desk_close(&at, 2);
}

TEST(a_link_keeps_pointing_at_the_save)
{
    desk at = desk_open();
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    assert_int_equal(symlink("a", scratch_path_of(&at.folder, "link").text), 0);
    assert_int_equal(step_and_save(&at, "link"), CAIRN_OK);
    assert_int_equal(frame_in(&at, "a"), 4);
    assert_int_equal(frame_in(&at, "a" CAIRN_PREVIOUS_SUFFIX), 3);
    desk_close(&at, 3);
}

TEST(a_wrong_path_is_named_with_its_cause)
{
    desk at = desk_open();
    assert_int_equal(step_and_save(&at, "nowhere/a"), CAIRN_FILE_ERROR);
    assert_contains(at.game.messages,
                    "nowhere/a:0: error: cannot write this file: there is no such file or folder");
    assert_int_equal(frame_in(&at, "."), 0);
    assert_contains(at.game.messages, "it is a folder");
    scratch_write(&at.folder, "empty", "");
    assert_int_equal(frame_in(&at, "empty"), 0);
    assert_contains(at.game.messages, "/empty:0: error: this is not a save: it is empty");
    desk_close(&at, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_previous_save_is_kept_beside_the_new_one),
        cmocka_unit_test(a_write_that_stops_part_way_leaves_both_as_they_were),
        cmocka_unit_test(a_full_disk_at_any_step_leaves_both_as_they_were_with_or_without_hard_links),
        cmocka_unit_test(a_save_that_cannot_be_kept_is_not_replaced),
        cmocka_unit_test(a_link_keeps_pointing_at_the_save),
        cmocka_unit_test(a_wrong_path_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
