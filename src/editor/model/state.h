// The workspace's state. Its parts, a file to each:
//
//     files, disk          each file's bytes in memory and on disk; reloading, conflicts and saving
//     history, recovery    steps to undo, and unsaved edits kept against a crash
//     editions, problems   the libraries that the files resolve to, and what is wrong with them
//     layers, trail, view  who says what of a definition, what a spot leads through, and what it all comes to
//     cursor, target       where in which file an edit is written
//     reach, carry, needs  what must be written with it
//     edits                the edits themselves
#ifndef CAIRN_SRC_EDITOR_MODEL_STATE_H
#define CAIRN_SRC_EDITOR_MODEL_STATE_H

#include "content/source.h"
#include "editor/model/workspace.h"

/// The folder of the game or of a mod.
typedef struct cairn_work_folder {
    const char* path;
    const char* prefix; // What the paths of its files start with.
    uint64_t stamp;
} cairn_work_folder;

/// A version of a file to go back to.
typedef struct cairn_work_mark {
    bool is_set;
    cairn_source_file* version;
} cairn_work_mark;

/// A null version means that there is no such file. Records last as long as the workspace.
typedef struct cairn_work_file {
    const char* path;
    const cairn_work_folder* folder;
    cairn_source_file* version;
    cairn_source_file* on_disk; // As last read or saved.
    uint64_t base;              // The hash of the version on disk that its edits started from.
    cairn_work_mark before_edit;
    cairn_work_mark before_step;
    cairn_found found; // What the folder's listing last said of it. With no path, it was not there.
    bool is_unreadable;
} cairn_work_file;

typedef struct cairn_work_edition cairn_work_edition;
typedef struct cairn_work_step cairn_work_step;

typedef struct cairn_work_history {
    CAIRN_ARRAY(cairn_work_step*) steps;
    uint32_t done_count; // The rest can be redone.
    size_t size;         // Bytes.
} cairn_work_history;

typedef struct cairn_work_recovery {
    const char* path; // Null if nothing is kept.
    int lock;
    bool is_hasty;   // What was last written may not have reached the disk.
    bool has_failed; // And the user has been told.
} cairn_work_recovery;

struct cairn_workspace {
    cairn_allocator allocator;
    cairn_arena arena;
    cairn_library_def def;
    cairn_report notices;

    cairn_work_folder* folders; // The game's is the first.
    uint32_t folder_count;
    const cairn_work_folder* home;       // Where edits go.
    CAIRN_ARRAY(cairn_work_file*) files; // In the byte order of their paths.
    double polled_at;

    cairn_work_history history;
    cairn_work_recovery recovery;

    CAIRN_ARRAY(cairn_work_edition*) editions;
    cairn_work_edition* newest;
    cairn_work_edition* sound;  // The newest with no error so far.
    cairn_work_edition* proven; // The newest with no error after every check.
    uint64_t revision;
    bool is_changed; // Since the newest was loaded.
    double loaded_at;
    // How many problems there were when trials last added any; or 0. Until there are fewer, trials are not
    // put off, so that their problems do not come and go.
    uint32_t failed_trial_count;

    cairn_report problems;
    cairn_report findings; // The part of them that is found after loading. It stands until the next pause.
    uint64_t faultless_tiles;
    cairn_status (*check_files)(const cairn_library* library, cairn_report* report);

    cairn_table definitions; // See layers.h.
    cairn_arena layers;
    bool is_indexed;
    uint64_t visit; // Tells one walk over ancestors from another.

    // These last until the next settling, so that nodes which were handed out do.
    cairn_arena scratch;
    CAIRN_ARRAY(cairn_source_file*) retired;
    bool lacks_memory;

    cairn_outline* outline;      // Kept from one edit to the next.
    cairn_source_file* outlined; // What it holds.
};

// files.c

/// Fails the current edit, with a notice.
void cairn_work_run_out_of_memory(cairn_workspace* workspace);

/// Returns `succeeded`, and runs out of memory if it is false.
CAIRN_INLINE bool cairn_work_has_memory(cairn_workspace* workspace, bool succeeded)
{
    if (!succeeded) {
        cairn_work_run_out_of_memory(workspace);
    }
    return succeeded;
}

/// Zeroed memory that lasts until the next settling, or null.
void* cairn_work_scratch(cairn_workspace* workspace, size_t size);

/// Adds an error to the notices, and returns false.
CAIRN_PRINTF(3, 4)
bool cairn_work_refuse(cairn_workspace* workspace, const char* path, const char* format, ...);

cairn_work_file* cairn_work_find_file(const cairn_workspace* workspace, const char* path);

/// The record of a path within a folder, which is added if there is none. Null when out of memory.
cairn_work_file* cairn_work_file_in(cairn_workspace* workspace, const cairn_work_folder* folder,
                                    const char* name);

/// A file's path within its folder.
const char* cairn_work_name(const cairn_work_file* file);

/// Whether a name could be that of a file in a folder's listing.
bool cairn_work_is_plain_name(const char* name);

/// Null for a file that is absent, is no YAML, or is no part of the library.
const cairn_source_file* cairn_work_yaml(cairn_workspace* workspace, const cairn_work_file* file);

bool cairn_work_is_manifest(const cairn_workspace* workspace, const cairn_work_file* file);
bool cairn_work_is_same(const cairn_source_file* a, const cairn_source_file* b);
bool cairn_work_is_unsaved(const cairn_work_file* file);
bool cairn_work_is_in_conflict(const cairn_work_file* file);

CAIRN_INLINE uint64_t cairn_work_hash(const cairn_source_file* version)
{
    return version != NULL ? version->hash : 0;
}

/// Makes a version the file's, outside history.
void cairn_work_show(cairn_workspace* workspace, cairn_work_file* file, cairn_source_file* version);

/// The same, as part of the current edit.
void cairn_work_put(cairn_workspace* workspace, cairn_work_file* file, cairn_source_file* version);
bool cairn_work_put_bytes(cairn_workspace* workspace, cairn_work_file* file, const char* bytes, size_t size);

/// Ends the current edit: it joins the open step, or is taken back. Returns which.
bool cairn_work_end_edit(cairn_workspace* workspace, bool succeeded);

void cairn_work_clear_mark(cairn_work_mark* mark);

/// Lets edits be tried again after memory ran out.
void cairn_work_forgive(cairn_workspace* workspace);

/// Frees what lasts until a settling.
void cairn_work_sweep(cairn_workspace* workspace);
void cairn_work_free_files(cairn_workspace* workspace);

// disk.c

/// Reads what has changed on disk.
void cairn_work_poll(cairn_workspace* workspace);

// history.c

/// Ends the open step under a general title.
void cairn_work_close_step(cairn_workspace* workspace);

/// Changes one file in a step of its own, whose title is a verb and the file's name.
void cairn_work_step_to(cairn_workspace* workspace, cairn_work_file* file, cairn_source_file* version,
                        const char* verb);

/// Gives a file with no unsaved edits the version that is now on disk.
void cairn_work_follow_disk(cairn_workspace* workspace, cairn_work_file* file);
void cairn_work_forget_history(cairn_workspace* workspace);

// recovery.c

/// Takes a place in the folder, and the edits that an earlier editor left there.
void cairn_work_recover(cairn_workspace* workspace, const char* folder);

/// Writes down the unsaved edits. Unless it is hasty, it waits for the disk.
void cairn_work_keep_edits(cairn_workspace* workspace, bool is_hasty);
void cairn_work_end_recovery(cairn_workspace* workspace);

// editions.c

/// Makes the newest library. False when out of memory.
bool cairn_work_load(cairn_workspace* workspace, bool with_trials);

/// Runs the next of the checks that were put off. True if that changed the problems.
bool cairn_work_try(cairn_workspace* workspace);

/// The package that was loaded from a folder, or null.
const cairn_package* cairn_work_package(const cairn_workspace* workspace, const cairn_work_folder* folder);
void cairn_work_free_editions(cairn_workspace* workspace);

// problems.c

/// Makes the findings afresh. True if they differ from the last.
bool cairn_work_inspect(cairn_workspace* workspace, const cairn_library* library, bool is_sound);

void cairn_work_list_problems(cairn_workspace* workspace, const cairn_report* of_loading);

#endif
