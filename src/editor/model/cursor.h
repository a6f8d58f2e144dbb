// A spot in a file as it is written, and the changes that can be made there. Each is part of the current
// edit, and returns false, with a notice, if it fails.
#ifndef CAIRN_SRC_EDITOR_MODEL_CURSOR_H
#define CAIRN_SRC_EDITOR_MODEL_CURSOR_H

#include "editor/model/trail.h"

typedef struct cairn_work_cursor {
    cairn_workspace* workspace;
    cairn_work_file* file;
    uint32_t document;
    const cairn_spot* spot; // It lasts until the next settling. Null for the whole document.
} cairn_work_cursor;

cairn_work_cursor cairn_work_down(cairn_work_cursor cursor, cairn_spot step);
cairn_work_cursor cairn_work_at_key(cairn_work_cursor cursor, const char* key);
cairn_work_cursor cairn_work_at_item(cairn_work_cursor cursor, uint32_t index);
cairn_work_cursor cairn_work_up(cairn_work_cursor cursor);

/// What is there now, or null.
const cairn_node* cairn_work_read(cairn_work_cursor cursor);

/// Whether what is there is nothing, {} or [].
bool cairn_work_is_hollow(cairn_work_cursor cursor);

/// A null value is one that there was no memory for.
bool cairn_work_write(cairn_work_cursor cursor, const char* value);
bool cairn_work_write_after(cairn_work_cursor cursor, const char* after, const char* value);
bool cairn_work_write_node(cairn_work_cursor cursor, const cairn_node* node);
bool cairn_work_insert(cairn_work_cursor item, const char* value);
bool cairn_work_move(cairn_work_cursor from, cairn_work_cursor to);
bool cairn_work_rename(cairn_work_cursor cursor, const char* key);

/// With nothing there, it does nothing.
bool cairn_work_erase(cairn_work_cursor cursor);

/// Adds to one name or a list of them, which may be absent; and takes from one, which goes when it is empty.
bool cairn_work_add_name(cairn_work_cursor names, const char* name);
bool cairn_work_drop_name(cairn_work_cursor names, const char* name);

/// Whether a file may be changed, with a notice if not.
bool cairn_work_may_change(cairn_workspace* workspace, const cairn_work_file* file);

// These last until the next settling, and are null when out of memory.

const char* cairn_work_spell(cairn_workspace* workspace, const cairn_node* node);
const char* cairn_work_in_brackets(cairn_workspace* workspace, const char* item);

/// Also null if it is not YAML.
const cairn_node* cairn_work_parse(cairn_workspace* workspace, const char* value);

#endif
