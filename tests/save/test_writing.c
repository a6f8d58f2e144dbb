// Saves on disk.
#include "base/file.h"
#include "realm.h"
#include "support/scratch_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_CALLS = 10, // That one save makes.
    OTHER_CALLS = 5, // Than writes, with hard links: the link, two flushes and two renames.
    KILLS = 200,
    MOST_PIECES = 8, // In which a save that is to be killed reaches the disk.
};

typedef enum locking {
    LOCAL_LOCKS,
    NFS_LOCKS, // Only a file that is open for writing can have one to itself.
    NO_LOCKS,
} locking;

// The linker sends locks, and the calls that can find a disk full, through here.
static struct {
    locking locks;
    int calls;
    int fail_at;
    bool has_no_links;
    int moments; // Each call has two: before it and after it.
    int kill_at;
    size_t most_bytes; // That one write takes, or 0.
} disk;

static ssize_t pass_moment(ssize_t result)
{
    if (++disk.moments == disk.kill_at) {
        kill(getpid(), SIGKILL);
    }
    return result;
}

static bool disk_fails(void)
{
    pass_moment(0);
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
int __real_flock(int file, int operation);

ssize_t __wrap_write(int file, const void* bytes, size_t size)
{
    const size_t taken = disk.most_bytes != 0 && disk.most_bytes < size ? disk.most_bytes : size;
    return disk_fails() ? -1 : pass_moment(__real_write(file, bytes, taken));
}

int __wrap_fsync(int file)
{
    return disk_fails() ? -1 : (int)pass_moment(__real_fsync(file));
}

int __wrap_rename(const char* from, const char* to)
{
    return disk_fails() ? -1 : (int)pass_moment(__real_rename(from, to));
}

int __wrap_link(const char* from, const char* to)
{
    return disk.has_no_links || disk_fails() ? -1 : (int)pass_moment(__real_link(from, to));
}

int __wrap_flock(int file, int operation)
{
    const bool is_read_only = (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY;
    if (disk.locks == NO_LOCKS || (disk.locks == NFS_LOCKS && is_read_only)) {
        errno = disk.locks == NO_LOCKS ? ENOLCK : EBADF;
        return -1;
    }
    return __real_flock(file, operation);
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

static int count_files(const desk* at, const char* part_of_name)
{
    DIR* folder = opendir(at->folder.text);
    assert_non_null(folder);
    int count = 0;
    for (const struct dirent* entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        count += entry->d_name[0] != '.' && strstr(entry->d_name, part_of_name) != NULL;
    }
    closedir(folder);
    return count;
}

// Checks how many files are left, so that no draft is among them.
static void desk_close(desk* at, int file_count)
{
    assert_int_equal(count_files(at, ""), file_count);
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
    assert_int_equal(frame_in(&at, "été 1.save" CAIRN_SAVE_PREVIOUS_SUFFIX), 4);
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
        assert_int_equal(frame_in(&at, "a" CAIRN_SAVE_PREVIOUS_SUFFIX), 3);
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
        assert_int_equal(frame_in(&at, "a" CAIRN_SAVE_PREVIOUS_SUFFIX), previous);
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

typedef cairn_status save_writer(const cairn_save_data* data, const char* path, cairn_report* report);

// What a kill must be able to spoil.
static cairn_status write_in_place(const cairn_save_data* data, const char* path, cairn_report* report)
{
    (void)report;
    const int file = open(path, O_WRONLY | O_TRUNC | O_CLOEXEC);
    ssize_t count = 1;
    for (size_t done = 0; done < data->size && count > 0; done += (size_t)count) {
        count = write(file, data->bytes + done, data->size - done);
    }
    return close(file) == 0 && count > 0 ? CAIRN_OK : CAIRN_FILE_ERROR;
}

// Saves the next frame in a child, which is killed at a random moment of the write.
static void kill_a_save(desk* at, save_writer* writer, cairn_random* random)
{
    const scratch_path path = scratch_path_of(&at->folder, "a");
    rig_step(&at->game.bench, 1);
    cairn_save_data data;
    assert_int_equal(cairn_save_to_memory(at->game.bench.world, &at->game.options, &data, NULL), CAIRN_OK);
    const uint32_t pieces = 1 + cairn_random_below(random, MOST_PIECES);
    const uint32_t calls = pieces + (writer == write_in_place ? 0 : OTHER_CALLS);
    const int moment = 1 + (int)cairn_random_below(random, 2 * calls);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        disk.most_bytes = (data.size + pieces - 1) / pieces;
        disk.kill_at = disk.moments + moment;
        _exit(writer(&data, path.text, NULL) == CAIRN_OK ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    cairn_save_data_free(&data);
}

TEST(a_whole_save_remains_after_each_of_200_kills_and_drafts_do_not_pile_up)
{
    desk at = desk_open();
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    cairn_random random = {1};
    uint64_t old = frame_in(&at, "a");
    int renewed = 0;
    int drafts = 0;
    for (int i = 0; i < KILLS; i++) {
        kill_a_save(&at, cairn_save_data_write, &random);
        const uint64_t found = frame_in(&at, "a");
        assert_true(found == old || found == cairn_world_frame(at.game.bench.world));
        assert_in_range(frame_in(&at, "a" CAIRN_SAVE_PREVIOUS_SUFFIX), 1, old);
        assert_in_range(count_files(&at, ""), 2, 4);
        drafts += count_files(&at, ".part");
        renewed += found != old;
        old = found;
    }
    print_message("%d kills: %d left a draft, and %d the new save\n", KILLS, drafts, renewed);
    assert_in_range(drafts, KILLS / 2, KILLS);
    assert_in_range(renewed, KILLS / 10, KILLS / 2);
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    desk_close(&at, 2);
}

TEST(the_same_kills_spoil_a_save_that_is_written_in_place)
{
    desk at = desk_open();
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    cairn_random random = {1};
    int spoiled = 0;
    for (int i = 0; i < KILLS / 10; i++) {
        kill_a_save(&at, write_in_place, &random);
        spoiled += frame_in(&at, "a") == 0;
    }
    assert_in_range(spoiled, KILLS / 20, KILLS / 10);
    desk_close(&at, 1);
}

static bool write_meanwhile(void* context)
{
    desk* at = context;
    assert_int_equal(step_and_save(at, "a"), CAIRN_OK);
    return frame_in(at, "a") == 3 && count_files(at, ".part") == 1;
}

static void write_twice_at_once(locking locks)
{
    desk at = desk_open();
    disk.locks = locks;
    const cairn_write_options options = {.may_replace = write_meanwhile, .context = &at};
    assert_int_equal(cairn_file_write_with(scratch_path_of(&at.folder, "a").text, "last", 4, options, NULL),
                     CAIRN_OK);
    char* text = scratch_read(&at.folder, "a", NULL);
    assert_string_equal(text, "last");
    free(text);
    disk.locks = LOCAL_LOCKS;
    desk_close(&at, 1);
}

TEST(a_draft_that_is_still_being_written_is_left_alone_however_the_disk_locks)
{
    write_twice_at_once(LOCAL_LOCKS);
    write_twice_at_once(NFS_LOCKS);
    write_twice_at_once(NO_LOCKS);
}

static bool die(CAIRN_MAYBE_UNUSED void* context)
{
    return kill(getpid(), SIGKILL) != 0;
}

static void leave_a_draft_and_write_again(locking locks, mode_t mode)
{
    desk at = desk_open();
    const scratch_path path = scratch_path_of(&at.folder, "a");
    scratch_write(&at.folder, "a", "old");
    assert_int_equal(chmod(path.text, mode), 0);
    disk.locks = locks;
    const pid_t child = fork();
    if (child == 0) {
        _exit(cairn_file_write_with(path.text, "lost", 4, (cairn_write_options){.may_replace = die}, NULL));
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_int_equal(count_files(&at, ".part"), 1);
    assert_int_equal(cairn_file_write(path.text, "new", 3, NULL), CAIRN_OK);
    disk.locks = LOCAL_LOCKS;
    desk_close(&at, 1);
}

TEST(an_abandoned_draft_is_removed_over_nfs_and_when_it_is_read_only)
{
    leave_a_draft_and_write_again(NFS_LOCKS, S_IRUSR | S_IWUSR);
    leave_a_draft_and_write_again(LOCAL_LOCKS, S_IRUSR);
}

TEST(a_save_that_cannot_be_kept_is_not_replaced)
{
    desk at = desk_open();
    assert_int_equal(step_and_save(&at, "a"), CAIRN_OK);
    scratch_write(&at.folder, "a" CAIRN_SAVE_PREVIOUS_SUFFIX "/in the way", "");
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
    assert_int_equal(frame_in(&at, "a" CAIRN_SAVE_PREVIOUS_SUFFIX), 3);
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
        cmocka_unit_test(a_whole_save_remains_after_each_of_200_kills_and_drafts_do_not_pile_up),
        cmocka_unit_test(the_same_kills_spoil_a_save_that_is_written_in_place),
        cmocka_unit_test(a_draft_that_is_still_being_written_is_left_alone_however_the_disk_locks),
        cmocka_unit_test(an_abandoned_draft_is_removed_over_nfs_and_when_it_is_read_only),
        cmocka_unit_test(a_save_that_cannot_be_kept_is_not_replaced),
        cmocka_unit_test(a_link_keeps_pointing_at_the_save),
        cmocka_unit_test(a_wrong_path_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
