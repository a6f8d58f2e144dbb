// Nodes as YAML, for copying and pasting.
#include "editor/trees/tree.h"

// All of a node but its children. Returns whether that is just a word, and has no bracket to close.
static bool open_node(cairn_text* yaml, const cairn_node_parts* parts, const char* id, bool has_children)
{
    const bool holds_itself = parts->holder[0] != '\0' &&
                              cairn_name_equals(cairn_name_of(parts->holder), cairn_name_of(parts->word));
    if (id == NULL && parts->body == NULL && !has_children && !holds_itself) {
        cairn_spell_text(yaml, parts->word);
        return true;
    }
    cairn_text_add(yaml, "{");
    if (id != NULL) {
        cairn_text_add(yaml, "id: ");
        cairn_spell_text(yaml, id);
        cairn_text_add(yaml, ", ");
    }
    cairn_spell_text(yaml, parts->word);
    cairn_text_add(yaml, ": ");
    if (holds_itself) {
        cairn_text_add(yaml, has_children ? "" : "[]");
        return false;
    }
    if (parts->body != NULL) {
        cairn_spell_node(yaml, parts->body);
    } else {
        cairn_text_add(yaml, "{}");
    }
    cairn_text_add(yaml, has_children ? ", do: " : "");
    return false;
}

void cairn_spell_twig(cairn_text* yaml, const cairn_tree_model* tree, uint32_t index)
{
    const cairn_twig* twig = tree->twigs.items[index];
    const cairn_node_parts parts = cairn_node_parts_of(
        cairn_editor_registry(tree->editor), cairn_workspace_written(tree->editor->workspace, &twig->spot));
    // Its descendants are the twigs that follow it, up to one whose parent comes before it.
    uint32_t count = 0;
    uint32_t end = index + 1;
    for (; end < tree->twigs.count; end++) {
        const uint32_t parent = tree->graph.nodes.items[end].parent;
        if (parent == CAIRN_NO_NODE || parent < index) {
            break;
        }
        count += parent == index ? 1 : 0;
    }
    if (open_node(yaml, &parts, twig->id, count > 0)) {
        return;
    }
    const bool is_list = count > 1 || (count == 1 && twig->kind.family == CAIRN_FAMILY_MANY);
    cairn_text_add(yaml, is_list ? "[" : "");
    for (uint32_t i = index + 1; i < end; i++) {
        if (tree->graph.nodes.items[i].parent == index) {
            cairn_text_add(yaml, i > index + 1 ? ", " : "");
            cairn_spell_twig(yaml, tree, i);
        }
    }
    cairn_text_add(yaml, is_list ? "]}" : "}");
}

void cairn_spell_fresh_node(cairn_text* yaml, cairn_tree_model* tree, const cairn_node* node, bool has_id)
{
    const cairn_node_parts parts = cairn_node_parts_of(cairn_editor_registry(tree->editor), node);
    const char* id =
        has_id && parts.id != NULL ? cairn_graph_claim(&tree->graph, &tree->ids, parts.id) : NULL;
    const uint32_t count = parts.children != NULL ? cairn_node_one_or_many(parts.children) : 0;
    if (open_node(yaml, &parts, id, count > 0)) {
        return;
    }
    const bool is_list = count > 0 && parts.children->form == CAIRN_NODE_SEQUENCE;
    cairn_text_add(yaml, is_list ? "[" : "");
    for (uint32_t i = 0; i < count; i++) {
        cairn_text_add(yaml, i > 0 ? ", " : "");
        cairn_spell_fresh_node(yaml, tree, cairn_node_one_of(parts.children, i), true);
    }
    cairn_text_add(yaml, is_list ? "]}" : "}");
}
