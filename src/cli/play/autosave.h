// The one save of a run that began at the title. A thread writes it, so that a slow disk is not felt.
#ifndef CAIRN_SRC_CLI_PLAY_AUTOSAVE_H
#define CAIRN_SRC_CLI_PLAY_AUTOSAVE_H

#include "cli/play/user_files.h"
#include "cli/session.h"
#include "ui/menus/menus.h"

#include <pthread.h>
#include <stdatomic.h>

/// Zeroed, it keeps nothing.
typedef struct cli_autosave {
    cli_user_file file;
    bool has_lock; ///< On `lock`, a descriptor of the folder, which keeps other copies of the game out.
    int lock;
    bool is_locked_out; ///< Another copy had the lock at the last look, so nothing is read or written.
    bool has_failed;    ///< The last attempt did, and that has been reported.
    uint64_t frame;     // Where the run was at the last attempt.
    cairn_name level;
    uint32_t depth;

    bool is_writing; // The rest is the thread's, until it is done.
    pthread_t writer;
    atomic_bool is_done;
    cairn_save_data data;
    cairn_status status;
    cairn_report report;
} cli_autosave;

/// Finds out who waits in the save; nobody, if there is none. One that cannot be loaded is set aside, and the
/// one before it is tried. From the first look that finds the save free, it is this program's alone.
void cli_autosave_look(cli_autosave* autosave, cli_session* session, cairn_likeness* saved);

/// Whether there is a place to write to.
bool cli_autosave_is_ours(const cli_autosave* autosave);

/// Makes way for a new run. Only a save that the player was shown is erased; any other is set aside.
void cli_autosave_clear(cli_autosave* autosave, cli_session* session, bool was_shown);

/// Starts to write the session's game.
void cli_autosave_write(cli_autosave* autosave, cli_session* session);

/// Does so if the run has come to another floor, or gone on for a minute. Call it between frames.
void cli_autosave_keep_up(cli_autosave* autosave, cli_session* session);

/// Waits for what is being written, and reports a failure.
void cli_autosave_wait(cli_autosave* autosave, cli_session* session);

/// Removes the save, and the one before it.
void cli_autosave_erase(cli_autosave* autosave, cli_session* session);

/// Lets another copy of the game have the save.
void cli_autosave_close(cli_autosave* autosave);

#endif
