// A game's content while it is edited: its files in memory, what they resolve to, and the way back.
//
//     cairn_workspace_set(workspace, CAIRN_KEY(CAIRN_SPOT_OF("moves", "roll"), "distance"), "4");
//     cairn_workspace_end_step(workspace, "Set distance");
//     cairn_workspace_settle(workspace, now);
//
// The files' bytes are the only truth. An edit changes them at once, and the library follows at the next
// settling, so whatever was read from it stays good for a whole picture. Nothing here needs a window.
#ifndef CAIRN_SRC_EDITOR_MODEL_WORKSPACE_H
#define CAIRN_SRC_EDITOR_MODEL_WORKSPACE_H

#include "content/outline.h"

#include <cairn/game/library.h>

/// Spots name a definition as its own file would, wherever the edit is then written. The game's settings
/// are the definition "settings" of the kind "game".
#define CAIRN_SPOT_OF(kind, id) CAIRN_KEY(CAIRN_ROOT(kind), (id))

typedef struct cairn_workspace cairn_workspace;

typedef struct cairn_workspace_def {
    cairn_library_def library;
    /// The folder of the mod, among the library's, that takes every edit; or null for the game. Edits to what
    /// another package defines are written as patches.
    const char* work_in;
    const char* recovery_folder; ///< Where unsaved edits are kept against a crash. May be null.
    /// Adds to the problems those that show when models and sounds are opened. May be null.
    cairn_status (*check_files)(const cairn_library* library, cairn_report* report);
} cairn_workspace_def;

/// Content with errors opens too. It fails only if there is no such game or mod. The caller owns it.
CAIRN_MUST_USE cairn_status cairn_workspace_open(const cairn_workspace_def* def, cairn_workspace** workspace,
                                                 cairn_report* report);

/// Unsaved edits stay in the recovery folder, unless they were discarded. Null is ignored.
void cairn_workspace_close(cairn_workspace* workspace);

/// Call it before each picture, with a clock's seconds. It notices changes on disk, resolves the content if
/// anything has changed, and keeps unsaved edits for recovery. True if the revision has risen.
bool cairn_workspace_settle(cairn_workspace* workspace, double now);

/// False until the library has every edit, and the problems include those of the slow checks, which wait for
/// edits to pause. Keep settling until then.
bool cairn_workspace_is_settled(const cairn_workspace* workspace);

// Reading.

/// As of the last settling. With errors, it holds the definitions that are sound.
const cairn_library* cairn_workspace_library(const cairn_workspace* workspace);

/// From 1, it rises with each new library, and when the slow checks change the problems.
uint64_t cairn_workspace_revision(const cairn_workspace* workspace);

/// The newest library that had no error, for making worlds; or null. It lasts until it is released, which
/// must be before the workspace closes.
const cairn_library* cairn_workspace_hold(cairn_workspace* workspace);
void cairn_workspace_release(cairn_workspace* workspace, const cairn_library* library);

/// What `cairn check` would say of the files as they are in memory, once the workspace is settled.
const cairn_report* cairn_workspace_problems(const cairn_workspace* workspace);

/// The definition that a place lies in. False if there is none. The texts last until the next edit.
bool cairn_workspace_locate(cairn_workspace* workspace, cairn_place place, const char** kind,
                            const char** id);

/// What is written at a spot by the package being worked in, and so can be reverted; or null. Nodes last
/// until the next edit or settling.
const cairn_node* cairn_workspace_own(cairn_workspace* workspace, const cairn_spot* spot);

/// What is written there by whoever wrote it last: this package, another, an ancestor or the engine; or null.
/// Edits show at once, and a definition with errors can be read too. Its places are those that problems give.
/// A list or a mapping comes merged, with `append`, `remove` and `without` applied; `times` and `plus` stay.
const cairn_node* cairn_workspace_written(cairn_workspace* workspace, const cairn_spot* spot);

/// A file's bytes in memory, by its path as places give it; or null.
const cairn_text* cairn_workspace_text(cairn_workspace* workspace, const char* path);

// Editing. Values are YAML in flow style. What is replaced whole when it is inherited, such as a list or a
// tree's root, is first copied in. An edit that fails changes nothing, returns false and adds a notice.

bool cairn_workspace_set(cairn_workspace* workspace, const cairn_spot* spot, const char* value);

/// Writes what is inherited there, with its paths changed so that they name the same files.
bool cairn_workspace_override(cairn_workspace* workspace, const cairn_spot* spot);

/// Takes out what this package wrote there, so that the inherited value shows again.
bool cairn_workspace_revert(cairn_workspace* workspace, const cairn_spot* spot);

/// Makes an item, an entry, a system or a definition be gone, with `without` if it is inherited.
bool cairn_workspace_remove(cairn_workspace* workspace, const cairn_spot* spot);

bool cairn_workspace_insert(cairn_workspace* workspace, const cairn_spot* item, const char* value);

/// Within one definition. `to` is as things stand before the move.
bool cairn_workspace_move(cairn_workspace* workspace, const cairn_spot* from, const cairn_spot* to);

bool cairn_workspace_rename(cairn_workspace* workspace, const cairn_spot* spot, const char* key);

/// After an inherited entry has been renamed, does the same to this package's override or `without` of it.
bool cairn_workspace_follow_rename(cairn_workspace* workspace, const cairn_spot* spot, const char* key);

/// Adds a definition, after the one called `beside` if this package has it, and else in a file for its kind.
bool cairn_workspace_define(cairn_workspace* workspace, const char* kind, const char* id, const char* value,
                            const char* beside);

/// Replaces a file's bytes, such as to mend its syntax.
bool cairn_workspace_rewrite(cairn_workspace* workspace, const char* path, const char* bytes, size_t size);

// History.

/// Makes one step of all the edits since the last, such as those of a drag. With none it does nothing.
void cairn_workspace_end_step(cairn_workspace* workspace, const char* title);

/// Takes back the edits since the last step.
void cairn_workspace_cancel_step(cairn_workspace* workspace);

/// The title of the step that would be undone or redone, or null.
const char* cairn_workspace_undo_title(const cairn_workspace* workspace);
const char* cairn_workspace_redo_title(const cairn_workspace* workspace);

bool cairn_workspace_undo(cairn_workspace* workspace);
bool cairn_workspace_redo(cairn_workspace* workspace);

// The disk.

/// The paths of the files that differ from what was last read or saved. Null past the end.
const char* cairn_workspace_unsaved_at(const cairn_workspace* workspace, uint32_t index);

/// Writes each of those atomically. False, with a notice, if any is left unsaved, as one in conflict is.
bool cairn_workspace_save(cairn_workspace* workspace);

/// Goes back to the files on disk, and forgets what was kept for recovery.
void cairn_workspace_discard(cairn_workspace* workspace);

/// A file that has changed on disk while it had unsaved edits, or null.
const char* cairn_workspace_conflict(const cairn_workspace* workspace);

typedef enum cairn_conflict_side {
    CAIRN_KEEP_MINE,
    CAIRN_TAKE_THEIRS,
} cairn_conflict_side;

/// Ends that conflict. It is a step, so undoing it brings back the side that lost.
void cairn_workspace_decide(cairn_workspace* workspace, cairn_conflict_side side);

/// What the user should be told: failed edits and saves, reloads, and edits recovered on opening. The caller
/// clears it.
cairn_report* cairn_workspace_notices(cairn_workspace* workspace);

#endif
