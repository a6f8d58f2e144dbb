// The lists of a tree's keys and of its branches.
#include "editor/trees/page.h"

#include <stdio.h>

static const char* word_for(cairn_behavior_type type)
{
    return CAIRN_TYPE(cairn_behavior_type)->choices[type];
}

static void show_type(cairn_trees* page, const cairn_spot* key, cairn_behavior_type type)
{
    cairn_gui* gui = page->tree.editor->gui;
    cairn_workspace* workspace = page->tree.editor->workspace;
    if (!cairn_gui_begin_combo(gui, "type", word_for(type))) {
        return;
    }
    for (uint32_t i = CAIRN_BEHAVIOR_BOOL; i <= CAIRN_BEHAVIOR_VEC2; i++) {
        if (cairn_gui_choice(gui, word_for((cairn_behavior_type)i), i == type) && i != type) {
            cairn_trees_finish(page, cairn_workspace_set(workspace, key, word_for((cairn_behavior_type)i)),
                               "Change a key's type");
        }
    }
    cairn_gui_separator(gui);
    if (cairn_gui_choice(gui, "Remove the key", false)) {
        cairn_trees_finish(page, cairn_workspace_remove(workspace, key), "Remove a key");
    }
    cairn_gui_end_popup(gui);
}

static void show_first_value(cairn_trees* page, const cairn_spot* key, cairn_behavior_type type)
{
    const cairn_editor* editor = page->tree.editor;
    const cairn_node* written = cairn_workspace_written(editor->workspace, key);
    const cairn_field field = cairn_field_for_key(key->key, type);
    cairn_node_edit edit = {0};
    if (written == NULL || field.type == NULL || type == CAIRN_BEHAVIOR_ENTITY) {
        return;
    }
    if (written->form == CAIRN_NODE_MAPPING && written->count == 1) {
        if (!cairn_show_operand(
                page, &(cairn_operand_row){&field, written->pairs[0].value, true, false, true}, &edit)) {
            return;
        }
    } else {
        const bool is_pressed = cairn_gui_button_pressed(editor->gui, "Starts unset");
        cairn_gui_explain(editor->gui, "Click to give it a first value.");
        if (!is_pressed) {
            return;
        }
        edit.value = cairn_plain_value(page, &field);
    }
    cairn_text yaml = {.allocator = editor->allocator};
    cairn_text_format(&yaml, "{%s: %s}", word_for(type), edit.value != NULL ? edit.value : "");
    page->is_adjusting =
        !yaml.failed &&
        cairn_workspace_set(editor->workspace, key, edit.value != NULL ? yaml.bytes : word_for(type));
    cairn_text_free(&yaml);
}

static const char* refuse_key(const void* context, const char* name)
{
    const cairn_tree_model* tree = context;
    if (name[0] == '$') {
        return "Leave out the $ where a key is declared.";
    }
    return cairn_tree_key_type(tree->editor->workspace, &tree->keys, name) != CAIRN_BEHAVIOR_UNSET
               ? "The tree has that key already."
               : NULL;
}

static void show_new_key(cairn_trees* page)
{
    const cairn_editor* editor = page->tree.editor;
    if (cairn_gui_button_pressed(editor->gui, "Add key")) {
        cairn_gui_open_popup(editor->gui, "New key");
    }
    if (!cairn_gui_begin_popup(editor->gui, "New key")) {
        return;
    }
    const char* name = cairn_ask_name(
        editor->gui, &(cairn_question){"The key's name", NULL, "Add", refuse_key, &page->tree});
    if (name != NULL) {
        cairn_trees_finish(page,
                           cairn_workspace_set(editor->workspace, CAIRN_KEY(&page->tree.keys, name),
                                               word_for(CAIRN_BEHAVIOR_NUMBER)),
                           "Add a key");
    }
    cairn_gui_end_popup(editor->gui);
}

static void show_name(cairn_trees* page, const cairn_spot* key)
{
    const cairn_editor* editor = page->tree.editor;
    cairn_gui* gui = editor->gui;
    const bool is_own = cairn_workspace_own(editor->workspace, key) != NULL;
    cairn_gui_label(gui, is_own ? CAIRN_INK_ACCENT : CAIRN_INK_DIM, key->key);
    if (cairn_gui_last(gui).is_hovered && cairn_gui_input_of(gui).buttons[CAIRN_GUI_LEFT_BUTTON].went_up) {
        cairn_gui_open_popup(gui, "Rename key");
    }
    char help[2 * CAIRN_ID_SIZE];
    (void)snprintf(help, sizeof help, "Click to rename %s, wherever it is used.", key->key);
    cairn_gui_explain(gui, help);
    if (!cairn_gui_begin_popup(gui, "Rename key")) {
        return;
    }
    const char* name = cairn_ask_name(
        gui, &(cairn_question){"The key's name", key->key, "Rename it", refuse_key, &page->tree});
    if (name != NULL) {
        cairn_trees_finish(page, cairn_tree_rename_key(&page->tree, key->key, name), "Rename a key");
    }
    cairn_gui_end_popup(gui);
}

void cairn_show_tree_keys(cairn_trees* page)
{
    static const cairn_gui_column columns[] = {{NULL, -0.26F}, {NULL, -0.34F}, {NULL, -0.4F}};
    const cairn_tree_model* tree = &page->tree;
    cairn_gui* gui = tree->editor->gui;
    if (!cairn_gui_heading(gui, "Keys", true)) {
        return;
    }
    if (tree->key_names.count > 0 && cairn_gui_begin_table(gui, "keys", columns, CAIRN_COUNT_OF(columns))) {
        for (uint32_t i = 0; i < tree->key_names.count; i++) {
            const cairn_spot* key = CAIRN_KEY(&tree->keys, tree->key_names.items[i]);
            const cairn_behavior_type type =
                cairn_tree_key_type(tree->editor->workspace, &tree->keys, key->key);
            cairn_gui_push_id(gui, key->key);
            cairn_gui_next_cell(gui);
            show_name(page, key);
            cairn_gui_next_cell(gui);
            cairn_gui_next_width(gui, cairn_gui_room(gui).width);
            show_type(page, key, type);
            cairn_gui_next_cell(gui);
            show_first_value(page, key, type);
            cairn_gui_pop_id(gui);
        }
        cairn_gui_end_table(gui);
    }
    show_new_key(page);
}

void cairn_show_tree_branches(cairn_trees* page)
{
    const cairn_tree_model* tree = &page->tree;
    cairn_gui* gui = tree->editor->gui;
    if (tree->graft_count == 0 || !cairn_gui_heading(gui, "Branches", true)) {
        return;
    }
    for (uint32_t i = 0; i < tree->graft_count; i++) {
        const cairn_graft* graft = &tree->grafts[i];
        const char* const phrases[CAIRN_ANCHOR_COUNT] = {
            "before", graft->has_node ? "instead of" : "takes out", "after"};
        char line[2 * CAIRN_ID_SIZE];
        (void)snprintf(line, sizeof line, "%s: %s %s", graft->spot.key, phrases[graft->anchor],
                       graft->target != NULL ? graft->target : "?");
        cairn_gui_push_id(gui, graft->spot.key);
        if (cairn_gui_button_pressed(gui, "Remove")) {
            cairn_trees_finish(page, cairn_workspace_remove(tree->editor->workspace, &graft->spot),
                               "Remove a branch");
        }
        cairn_gui_explain(gui, "Removes the branch, and brings back whatever it replaced.");
        cairn_gui_same_line(gui);
        cairn_gui_paragraph(gui, graft->is_placed ? CAIRN_INK_TEXT : CAIRN_INK_DIM, line);
        cairn_gui_pop_id(gui);
    }
}
