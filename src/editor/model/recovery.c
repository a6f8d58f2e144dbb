// Keeps unsaved edits against a crash: after every edit, the whole of each unsaved file.
//
// The recovery folder has numbered places for each folder that is worked in. An editor holds the lock of one
// for as long as it runs, so edits in a place that can be locked were left by an editor that is gone.
//
// The file is a heading, a record for each unsaved file, and the hash of all that. A record is its head, the
// file's name and its bytes.
#include "base/file.h"
#include "editor/model/state.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    PLACE_COUNT = 64,
    LOCK_MODE = 0600,
};

#define RECOVERY_LIMIT (1024 * CAIRN_MEBIBYTE)

static const char heading[] = "Cairn unsaved edits 1\n";

typedef struct record_head {
    uint64_t base;
    uint64_t has_file;
    uint64_t name_size; // With its terminator.
    uint64_t size;
} record_head;

typedef struct record {
    record_head head;
    const char* name;
    const char* bytes;
} record;

// Writing.

static void add_record(cairn_text* text, const cairn_work_file* file)
{
    const char* name = cairn_work_name(file);
    const cairn_text* bytes = file->version != NULL ? &file->version->bytes : &(cairn_text){0};
    const record_head head = {file->base, file->version != NULL, strlen(name) + 1, bytes->length};
    cairn_text_add_bytes(text, &head, sizeof head);
    cairn_text_add_bytes(text, name, head.name_size);
    cairn_text_add_bytes(text, cairn_text_string(bytes), bytes->length);
}

static bool write_records(cairn_workspace* workspace, bool is_hasty)
{
    cairn_text text = {.allocator = workspace->allocator};
    cairn_text_add(&text, heading);
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        if (cairn_work_is_unsaved(workspace->files.items[i])) {
            add_record(&text, workspace->files.items[i]);
        }
    }
    const cairn_name hash = cairn_name_of_bytes(cairn_text_string(&text), text.length);
    cairn_text_add_bytes(&text, &hash, sizeof hash);
    const bool is_written =
        !text.failed && cairn_file_write_with(workspace->recovery.path, text.bytes, text.length,
                                              (cairn_write_options){.is_hasty = is_hasty}, NULL) == CAIRN_OK;
    cairn_text_free(&text);
    return is_written;
}

static void warn_of_no_recovery(cairn_workspace* workspace, const char* path)
{
    cairn_report_add(&workspace->notices, CAIRN_WARNING, (cairn_place){.file = path},
                     "cannot write here, so unsaved edits would not survive a crash; save often");
}

void cairn_work_keep_edits(cairn_workspace* workspace, bool is_hasty)
{
    cairn_work_recovery* recovery = &workspace->recovery;
    if (recovery->path == NULL) {
        return;
    }
    recovery->is_hasty = is_hasty;
    if (cairn_workspace_unsaved_at(workspace, 0) == NULL) {
        unlink(recovery->path);
        return;
    }
    const bool has_failed = !write_records(workspace, is_hasty);
    if (has_failed && !recovery->has_failed) {
        warn_of_no_recovery(workspace, recovery->path);
    }
    recovery->has_failed = has_failed;
}

// Reading.

// False if what is at `at` is no record.
static bool read_record(const char** at, const char* end, record* read)
{
    if ((size_t)(end - *at) < sizeof read->head) {
        return false;
    }
    memcpy(&read->head, *at, sizeof read->head);
    read->name = *at + sizeof read->head;
    const size_t left = (size_t)(end - read->name);
    if (read->head.name_size > left || read->head.size > left - read->head.name_size ||
        strnlen(read->name, read->head.name_size) + 1 != read->head.name_size) {
        return false;
    }
    read->bytes = read->name + read->head.name_size;
    *at = read->bytes + read->head.size;
    return cairn_work_is_plain_name(read->name);
}

static bool is_whole(const cairn_text* text)
{
    cairn_name hash;
    if (text->length < strlen(heading) + sizeof hash || memcmp(text->bytes, heading, strlen(heading)) != 0) {
        return false;
    }
    const char* end = text->bytes + text->length - sizeof hash;
    memcpy(&hash, end, sizeof hash);
    bool is_sound = cairn_name_equals(hash, cairn_name_of_bytes(text->bytes, text->length - sizeof hash));
    for (const char* at = text->bytes + strlen(heading); is_sound && at < end;) {
        is_sound = read_record(&at, end, &(record){0});
    }
    return is_sound;
}

static bool restore(cairn_workspace* workspace, const record* kept)
{
    cairn_work_file* file = cairn_work_file_in(workspace, workspace->home, kept->name);
    if (file == NULL) {
        return false;
    }
    if (kept->head.has_file == 0) {
        cairn_work_put(workspace, file, NULL);
    } else if (!cairn_work_put_bytes(workspace, file, kept->bytes, kept->head.size)) {
        return false;
    }
    if (cairn_work_is_unsaved(file)) {
        file->base = kept->head.base;
        cairn_report_add(&workspace->notices, cairn_work_is_in_conflict(file) ? CAIRN_WARNING : CAIRN_NOTE,
                         (cairn_place){.file = file->path}, "unsaved edits to this file were recovered%s",
                         cairn_work_is_in_conflict(file) ? ", but it has changed on disk since" : "");
    }
    return true;
}

static bool restore_all(cairn_workspace* workspace, const cairn_text* text)
{
    const char* end = text->bytes + text->length - sizeof(cairn_name);
    bool is_restored = true;
    for (const char* at = text->bytes + strlen(heading); is_restored && at < end;) {
        record kept;
        is_restored = read_record(&at, end, &kept) && restore(workspace, &kept);
    }
    is_restored = cairn_work_end_edit(workspace, is_restored);
    cairn_workspace_end_step(workspace, "Recover edits");
    return is_restored;
}

// Under a name that is not taken, so that none which was set aside before is lost.
static bool set_aside(cairn_workspace* workspace, const char* path)
{
    char aside[PATH_MAX];
    for (uint32_t i = 1; snprintf(aside, sizeof aside, "%s.damaged-%u", path, i) < (int)sizeof aside; i++) {
        if (access(aside, F_OK) != 0) {
            cairn_report_add(&workspace->notices, CAIRN_WARNING, (cairn_place){.file = aside},
                             "the unsaved edits of an earlier run are damaged, or from a newer Cairn, and "
                             "were set aside here");
            return rename(path, aside) == 0;
        }
    }
    return false;
}

// False if the file must be left as it is.
static bool take_edits(cairn_workspace* workspace, const char* path)
{
    cairn_text text = {.allocator = workspace->allocator};
    const cairn_status status = cairn_file_read(path, RECOVERY_LIMIT, &text, NULL);
    const bool is_taken =
        status != CAIRN_OUT_OF_MEMORY &&
        (status == CAIRN_OK && is_whole(&text) ? restore_all(workspace, &text) : set_aside(workspace, path));
    cairn_text_free(&text);
    return is_taken;
}

// Places.

typedef struct berth {
    char edits[PATH_MAX];
    char lock[PATH_MAX];
} berth;

static bool name_berth(berth* named, const char* folder, cairn_name home, uint32_t number)
{
    return snprintf(named->edits, PATH_MAX, "%s/%016" PRIx64 "-%u.edits", folder, home.hash, number) <
               PATH_MAX &&
           snprintf(named->lock, PATH_MAX, "%s/%016" PRIx64 "-%u.lock", folder, home.hash, number) < PATH_MAX;
}

// An open file, or -1.
static int take_lock(const berth* place)
{
    const int lock = open(place->lock, O_RDWR | O_CREAT | O_CLOEXEC, LOCK_MODE);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return -1;
    }
    return lock;
}

// One editor's edits are recovered at a time, since two may have changed the same file.
static void visit(cairn_workspace* workspace, const berth* place)
{
    cairn_work_recovery* recovery = &workspace->recovery;
    const int lock = take_lock(place);
    if (lock < 0) {
        return;
    }
    if (recovery->path != NULL) {
        cairn_report_add(&workspace->notices, CAIRN_WARNING, (cairn_place){.file = place->edits},
                         "another editor left unsaved edits too; save or discard these, and open the editor "
                         "again for those");
    } else if (access(place->edits, F_OK) != 0 || take_edits(workspace, place->edits)) {
        recovery->path = cairn_arena_copy_text(&workspace->arena, place->edits, strlen(place->edits));
        recovery->lock = lock;
        if (recovery->path != NULL) {
            return;
        }
    }
    close(lock);
}

void cairn_work_recover(cairn_workspace* workspace, const char* folder)
{
    char real[PATH_MAX];
    const cairn_name home =
        cairn_name_of(realpath(workspace->home->path, real) != NULL ? real : workspace->home->path);
    berth place;
    if (name_berth(&place, folder, home, 0)) {
        cairn_file_make_folders(place.lock);
    }
    for (uint32_t i = 0; i < PLACE_COUNT && name_berth(&place, folder, home, i); i++) {
        if (access(place.edits, F_OK) == 0) {
            visit(workspace, &place);
        }
        if (cairn_workspace_unsaved_at(workspace, 0) == NULL) {
            cairn_work_keep_edits(workspace, true);
            cairn_work_end_recovery(workspace);
        }
    }
    for (uint32_t i = 0;
         i < PLACE_COUNT && workspace->recovery.path == NULL && name_berth(&place, folder, home, i); i++) {
        visit(workspace, &place);
    }
    if (workspace->recovery.path == NULL) {
        warn_of_no_recovery(workspace, folder);
    }
}

void cairn_work_end_recovery(cairn_workspace* workspace)
{
    if (workspace->recovery.path != NULL) {
        close(workspace->recovery.lock);
        workspace->recovery = (cairn_work_recovery){0};
    }
}
