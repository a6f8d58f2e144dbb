// Which layer of a definition an edit goes to, and what lies beneath that layer.
#ifndef CAIRN_SRC_EDITOR_MODEL_TARGET_H
#define CAIRN_SRC_EDITOR_MODEL_TARGET_H

#include "editor/model/cursor.h"
#include "editor/model/view.h"

typedef struct cairn_work_target {
    cairn_workspace* workspace;
    cairn_work_trail trail;
    cairn_work_lineage lineage;
    cairn_work_lineage beneath;
    cairn_work_cursor root; // The layer's body. Its file is null while this package has no layer.
    bool is_patch;
} cairn_work_target;

// target.c

/// Finds the layer, if there is one. False if the spot lies in no definition.
bool cairn_work_aim(cairn_workspace* workspace, const cairn_spot* spot, cairn_work_target* target);

/// The same, with a notice for a failure.
bool cairn_work_aim_edit(cairn_workspace* workspace, const cairn_spot* spot, cairn_work_target* target);

/// Makes ready to write: starts a patch or a copy of the engine's definition, and lists the mods it needs.
bool cairn_work_claim(cairn_work_target* target);

/// The layer after `depth` steps, at most the trail's `merged_count`.
cairn_work_cursor cairn_work_cursor_at(const cairn_work_target* target, uint32_t depth);

/// What would show after those steps if the layer had no value there; or null.
const cairn_node* cairn_work_inherited(const cairn_work_target* target, uint32_t depth);

/// Takes out what has come to say nothing, from the end of the trail up to the file itself.
bool cairn_work_prune(const cairn_work_target* target);

/// Where this package keeps things under a key at the top of a file: in the file with the most of them, or
/// else in a new one. Its file is null after a failure.
cairn_work_cursor cairn_work_shelf(cairn_workspace* workspace, const char* top);

/// Erases a definition or a patch, and the key above it and the file if they are then empty.
bool cairn_work_erase_layer(cairn_work_cursor root);

// reach.c

typedef enum cairn_work_intent {
    CAIRN_WORK_CHANGE,
    CAIRN_WORK_INSERT,
} cairn_work_intent;

/// Finds where the end of the trail is written in a claimed layer, copying in what must be there first.
bool cairn_work_reach(const cairn_work_target* target, cairn_work_intent intent, cairn_work_cursor* cursor);

/// Takes out an inherited item with `remove`, if that is exact. False if the item is still there.
bool cairn_work_remove_inherited(const cairn_work_target* target);

/// A list as an `append`, if it only adds to what is inherited; or else as it is.
const char* cairn_work_as_append(const cairn_work_target* target, const char* value);

// carry.c

/// A value as it must be written in a claimed layer's file. It is the same node if nothing has to change.
const cairn_node* cairn_work_carry(const cairn_work_target* target, cairn_work_shape shape,
                                   const cairn_node* node);

// needs.c

/// Lists another mod in this one's `needs`, unless that is done or cannot be.
bool cairn_work_need(cairn_workspace* workspace, const cairn_work_file* file);

/// Lists the mods whose definitions a value names. The node may be null.
bool cairn_work_need_named(cairn_workspace* workspace, const cairn_work_trail* trail,
                           const cairn_node* value);

#endif
