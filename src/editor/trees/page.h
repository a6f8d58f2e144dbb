// The page "Trees". docs/editor-graphs.md describes it.
#ifndef CAIRN_SRC_EDITOR_TREES_PAGE_H
#define CAIRN_SRC_EDITOR_TREES_PAGE_H

#include "editor/trees/tree.h"

extern const cairn_editor_page cairn_trees_page;

/// An edit that a form asks for. It is made once the forms are laid out, since it outdates what they read.
typedef struct cairn_node_edit {
    const cairn_twig* twig; ///< Null for none.
    const char* path[2];    ///< Keys under the node's kind. With none, it is to all that follows the colon.
    const char* value;      ///< Null to take the setting out.
    const char* new_key;    ///< A key to declare first. May be null.
    cairn_behavior_type new_type;
    const char* id; ///< In place of all that, a new id, which may be empty.
} cairn_node_edit;

typedef struct cairn_trees {
    cairn_browser browser;
    cairn_canvas canvas;
    cairn_tree_model tree;
    uint64_t revision;   ///< The graph's stamp when the tree was built; 0 after an edit.
    cairn_table perches; ///< Where spare nodes were put, by their keys. It is not saved.
    uint64_t sought;     ///< The key of a place to go to, or 0.
    float list_width;
    float canvas_width;
    float page_width;

    char way_back[CAIRN_ID_SIZE]; ///< The tree from which this one was opened.
    char next[CAIRN_ID_SIZE];     ///< One to open in the next picture.
    bool is_adjusting;            ///< A step has begun, and ends when the button is let go.
} cairn_trees;

// requests.c

void cairn_trees_fulfil(cairn_trees* page, const cairn_canvas_request* request);

/// Moves spare nodes to where they were put.
void cairn_trees_perch(cairn_trees* page);

/// Ends the step, or takes it back after a failure.
void cairn_trees_finish(cairn_trees* page, bool is_done, const char* title);

// node_form.c

void cairn_show_node_form(cairn_trees* page, uint32_t index, cairn_node_edit* edit);

// node_edit.c

void cairn_apply_node_edit(cairn_trees* page, const cairn_node_edit* edit);

// operand.c

/// A setting that is a value, a key, or left out.
typedef struct cairn_operand_row {
    const cairn_field* field;
    const cairn_node* written; ///< May be null.
    bool takes_value;
    bool takes_key;
    bool is_optional;
} cairn_operand_row;

/// Lays out its widgets on one line. If they were used it returns true, and sets the edit's value and new
/// key.
bool cairn_show_operand(cairn_trees* page, const cairn_operand_row* row, cairn_node_edit* edit);

/// A combo of the tree's keys of a type, or of all if that is unset. Returns one with its $, or null.
const char* cairn_choose_key(cairn_trees* page, const char* shown, cairn_behavior_type type);

/// A field's default as YAML, to begin with.
const char* cairn_plain_value(cairn_trees* page, const cairn_field* field);

/// A field that holds what a key of this type does. Its type is null for an unset one.
cairn_field cairn_field_for_key(const char* name, cairn_behavior_type type);

/// A table of labels and widgets. End it with `cairn_gui_end_table`, and each row with `cairn_gui_pop_id`.
bool cairn_begin_settings(cairn_gui* gui, const char* id);
void cairn_begin_setting(cairn_gui* gui, const char* label, const char* help, bool is_written);

// keys.c

/// The tree's keys and branches. These edit the workspace at once.
void cairn_show_tree_keys(cairn_trees* page);
void cairn_show_tree_branches(cairn_trees* page);

// rename.c

/// Renames a key, in the tree and those that extend it, where it is a subtree, and in presets.
bool cairn_tree_rename_key(cairn_tree_model* tree, const char* old_name, const char* new_name);

// live.c

/// Lights the nodes that the selected creature is running, and marks how the others last ended.
void cairn_trees_light(cairn_trees* page);

/// The creatures that run the tree, and the selected one's blackboard.
void cairn_show_live_tree(cairn_trees* page);

#endif
