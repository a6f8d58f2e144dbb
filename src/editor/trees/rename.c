// A tree's key is named with a $ by its own nodes, and without one by those that run it and by presets.
#include "editor/trees/page.h"

static bool names_tree(const cairn_renaming* renaming, const cairn_spot* settings, const char* tree)
{
    const cairn_node* node =
        cairn_workspace_written(renaming->editor->workspace, CAIRN_KEY(settings, "tree"));
    return node != NULL && cairn_node_is(node, tree);
}

static bool rename_use(const cairn_renaming* renaming, const cairn_spot* spot, const void* context)
{
    (void)context;
    return cairn_rename_value(renaming, spot) && cairn_rename_entry(renaming, spot);
}

static bool rename_binding(const cairn_renaming* renaming, const cairn_spot* spot, const void* tree)
{
    return !cairn_name_equals(cairn_name_of(spot->key), cairn_name_of("subtree")) ||
           !names_tree(renaming, spot, tree) || cairn_rename_entry(renaming, CAIRN_KEY(spot, "with"));
}

static bool rename_uses(const cairn_renaming* renaming, const cairn_spot* tree)
{
    cairn_text old_use = {.allocator = renaming->editor->allocator};
    cairn_text new_use = {.allocator = renaming->editor->allocator};
    cairn_text_format(&old_use, "$%s", renaming->old_name);
    cairn_text_format(&new_use, "$%s", renaming->new_name);
    const cairn_renaming uses = {renaming->editor, renaming->graph, old_use.bytes, new_use.bytes};
    const bool is_done =
        !old_use.failed && !new_use.failed && cairn_visit_mentions(&uses, tree, rename_use, NULL);
    cairn_text_free(&old_use);
    cairn_text_free(&new_use);
    return is_done;
}

// Parents go first, so that a child is not given a copy of what it is about to inherit.
static bool rename_in_preset(const cairn_renaming* renaming, const cairn_definition* preset, const char* tree,
                             uint32_t depth)
{
    const cairn_spot* ai = CAIRN_KEY(CAIRN_KEY(CAIRN_DEFINITION("presets", preset->id), "systems"), "ai");
    bool is_done = true;
    if (depth > CAIRN_NESTING_LIMIT || !names_tree(renaming, ai, tree)) {
        return true;
    }
    for (uint32_t i = 0; i < preset->parent_count && is_done; i++) {
        is_done = rename_in_preset(renaming, preset->parents[i], tree, depth + 1);
    }
    return is_done && cairn_rename_entry(renaming, CAIRN_KEY(ai, "keys"));
}

static bool rename_in_tree(const cairn_renaming* renaming, const cairn_spot* tree, const void* context)
{
    (void)context;
    const cairn_content* content = cairn_editor_content(renaming->editor);
    bool is_done = rename_uses(renaming, tree) && cairn_rename_entry(renaming, CAIRN_KEY(tree, "keys"));
    const cairn_definition* other = NULL;
    for (uint32_t i = 0; is_done && (other = cairn_content_definition_at(content, CAIRN_TREES, i)) != NULL;
         i++) {
        is_done = cairn_visit_mentions(renaming, CAIRN_DEFINITION(CAIRN_TREES, other->id), rename_binding,
                                       tree->key);
    }
    for (uint32_t i = 0; is_done && (other = cairn_content_definition_at(content, "presets", i)) != NULL;
         i++) {
        is_done = rename_in_preset(renaming, other, tree->key, 0);
    }
    return is_done;
}

// A child that runs another tree has just inherited the new name, and must keep the old.
static bool spare_preset(const cairn_renaming* renaming, const cairn_definition* preset, uint32_t depth)
{
    cairn_workspace* workspace = renaming->editor->workspace;
    const cairn_spot* ai = CAIRN_KEY(CAIRN_KEY(CAIRN_DEFINITION("presets", preset->id), "systems"), "ai");
    const cairn_spot* given = CAIRN_KEY(CAIRN_KEY(ai, "keys"), renaming->new_name);
    if (depth > CAIRN_NESTING_LIMIT || cairn_workspace_written(workspace, given) == NULL) {
        return true;
    }
    for (uint32_t i = 0; i < preset->parent_count; i++) {
        if (!spare_preset(renaming, preset->parents[i], depth + 1)) {
            return false;
        }
    }
    const char* tree = cairn_text_under(cairn_workspace_written(workspace, ai), "tree");
    const cairn_spot* declared = CAIRN_KEY(CAIRN_DEFINITION(CAIRN_TREES, tree), "keys");
    if (tree == NULL || cairn_workspace_written(workspace, given) == NULL ||
        cairn_workspace_written(workspace, CAIRN_KEY(declared, renaming->new_name)) != NULL) {
        return true;
    }
    // The tree's name was read from a node, which the edit below outdates.
    const bool needs_old =
        cairn_workspace_written(workspace, CAIRN_KEY(declared, renaming->old_name)) != NULL;
    if (!cairn_rename_entry(renaming, given->parent)) {
        return false;
    }
    if (cairn_workspace_written(workspace, given) == NULL) {
        return true;
    }
    return needs_old ? cairn_workspace_rename(workspace, given, renaming->old_name)
                     : cairn_workspace_remove(workspace, given);
}

bool cairn_tree_rename_key(cairn_tree_model* tree, const char* old_name, const char* new_name)
{
    const cairn_renaming renaming = {tree->editor, &tree->graph, old_name, new_name};
    const cairn_content* content = cairn_editor_content(tree->editor);
    bool is_done = cairn_visit_heirs(&renaming, &tree->definition, rename_in_tree);
    const cairn_definition* preset = NULL;
    for (uint32_t i = 0; is_done && (preset = cairn_content_definition_at(content, "presets", i)) != NULL;
         i++) {
        is_done = spare_preset(&renaming, preset, 0);
    }
    return is_done;
}
