// Writes a setting of a node, spelling out first whatever shorthand is in the way.
#include "editor/trees/page.h"

#include <string.h>

// Sets a spot to "{key: text}", or with no text to "{key: {}}".
static bool write_pair(const cairn_editor* editor, const cairn_spot* spot, const char* key, const char* text)
{
    cairn_text yaml = {.allocator = editor->allocator};
    cairn_text_add(&yaml, "{");
    cairn_spell_text(&yaml, key);
    cairn_text_add(&yaml, text != NULL ? ": " : ": {}");
    if (text != NULL) {
        cairn_spell_text(&yaml, text);
    }
    cairn_text_add(&yaml, "}");
    const bool is_set = !yaml.failed && cairn_workspace_set(editor->workspace, spot, yaml.bytes);
    cairn_text_free(&yaml);
    return is_set;
}

// Makes what follows the colon a mapping.
static bool spell_out(const cairn_editor* editor, const cairn_twig* twig, const cairn_spot* spot)
{
    const cairn_node* body = cairn_workspace_written(editor->workspace, spot);
    if (body != NULL && body->form == CAIRN_NODE_MAPPING) {
        return true;
    }
    if (body != NULL && body->form == CAIRN_NODE_SEQUENCE && twig->kind.family == CAIRN_FAMILY_MANY) {
        return cairn_workspace_rename(editor->workspace, spot, "do") &&
               cairn_workspace_set(editor->workspace, spot, "{}");
    }
    if (body != NULL && body->form == CAIRN_NODE_SCALAR && !cairn_node_is_null(body) &&
        twig->kind.leaf == NULL) {
        return write_pair(editor, spot, twig->kind.verb != NULL ? twig->kind.verb->subject : "tree",
                          body->text);
    }
    return cairn_workspace_set(editor->workspace, spot, "{}");
}

static bool write_setting(const cairn_editor* editor, const cairn_node_edit* edit)
{
    cairn_workspace* workspace = editor->workspace;
    const cairn_twig* twig = edit->twig;
    const cairn_spot* body = CAIRN_KEY(&twig->spot, twig->word);
    const cairn_spot* first = CAIRN_KEY(body, edit->path[0]);
    const cairn_spot* second = CAIRN_KEY(first, edit->path[1]);
    const cairn_spot* setting = edit->path[1] != NULL ? second : first;
    if (edit->value == NULL || edit->value[0] == '\0') {
        const cairn_node* clause = edit->path[1] != NULL ? cairn_workspace_written(workspace, first) : NULL;
        return edit->path[0] != NULL && cairn_workspace_written(workspace, setting) != NULL &&
               cairn_workspace_remove(workspace, clause != NULL && clause->count == 1 ? first : setting);
    }
    const cairn_node* node = cairn_workspace_written(workspace, &twig->spot);
    if (node == NULL ||
        (node->form == CAIRN_NODE_SCALAR && !write_pair(editor, &twig->spot, twig->word, NULL))) {
        return false;
    }
    return edit->path[0] == NULL
               ? cairn_workspace_set(workspace, body, edit->value)
               : spell_out(editor, twig, body) && cairn_workspace_set(workspace, setting, edit->value);
}

// Branches that were placed by the old id follow it.
static bool write_id(cairn_trees* page, const cairn_twig* twig, const char* id)
{
    const cairn_tree_model* tree = &page->tree;
    if (cairn_table_get(&tree->ids, cairn_name_of(id).hash) != CAIRN_ABSENT) {
        cairn_editor_say(tree->editor, CAIRN_WARNING, "Another node of this tree has that id.");
        return false;
    }
    if (twig->graft != NULL && id[0] == '\0') {
        cairn_editor_say(tree->editor, CAIRN_WARNING, "This node is a branch, and so needs an id.");
        return false;
    }
    bool is_done = true;
    for (uint32_t i = 0; i < tree->graft_count && is_done && twig->id != NULL && id[0] != '\0'; i++) {
        const cairn_graft* graft = &tree->grafts[i];
        if (graft->target != NULL && strcmp(graft->target, twig->id) == 0) {
            is_done = cairn_write_text(tree->editor,
                                       CAIRN_KEY(&graft->spot, cairn_anchor_words[graft->anchor]), id);
        }
    }
    if (twig->graft == NULL) {
        return is_done && cairn_twig_set_id(tree, twig, id[0] != '\0' ? id : NULL);
    }
    cairn_canvas_select(tree->editor, &page->canvas,
                        cairn_twig_key(CAIRN_KEY(CAIRN_KEY(&tree->branches, id), "node")));
    return is_done && cairn_workspace_rename(tree->editor->workspace, &twig->graft->spot, id);
}

void cairn_apply_node_edit(cairn_trees* page, const cairn_node_edit* edit)
{
    const cairn_editor* editor = page->tree.editor;
    if (edit->id != NULL) {
        cairn_trees_finish(page, write_id(page, edit->twig, edit->id), "Name a node");
        return;
    }
    const bool is_declared =
        edit->new_key == NULL ||
        cairn_workspace_set(editor->workspace, CAIRN_KEY(&page->tree.keys, edit->new_key),
                            CAIRN_TYPE(cairn_behavior_type)->choices[edit->new_type]);
    if (is_declared && !page->tree.graph.failed && write_setting(editor, edit)) {
        page->is_adjusting = true;
        page->revision = 0;
    } else {
        cairn_trees_finish(page, false, NULL);
    }
}
