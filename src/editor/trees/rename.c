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

static bool rename_in_tree(const cairn_renaming* renaming, const cairn_spot* tree, const void* context)
{
    (void)context;
    const cairn_content* content = cairn_editor_content(renaming->editor);
    bool is_done = rename_uses(renaming, tree) && cairn_rename_entry(renaming, CAIRN_KEY(tree, "keys"));
    const cairn_definition* other = NULL;
    for (uint32_t i = 0; is_done && (other = cairn_content_definition_at(content, CAIRN_TREES, i)) != NULL;
         i++) {
        is_done =
            cairn_visit_mentions(renaming, CAIRN_SPOT_OF(CAIRN_TREES, other->id), rename_binding, tree->key);
    }
    return is_done;
}

static bool has_key(const cairn_renaming* renaming, const cairn_spot* owner, const char* key)
{
    return cairn_workspace_written(renaming->editor->workspace, CAIRN_KEY(CAIRN_KEY(owner, "keys"), key)) !=
           NULL;
}

// Once the trees are done. A child that runs another tree inherits the new name too, and is given back the
// old.
static bool rename_given_key(const cairn_renaming* renaming, const cairn_spot* ai)
{
    cairn_workspace* workspace = renaming->editor->workspace;
    const char* tree = cairn_text_under(cairn_workspace_written(workspace, ai), "tree");
    const cairn_spot* declarer = CAIRN_SPOT_OF(CAIRN_TREES, tree);
    const bool takes_old = tree != NULL && has_key(renaming, declarer, renaming->old_name);
    const bool takes_new = tree != NULL && has_key(renaming, declarer, renaming->new_name);
    const cairn_spot* keys = CAIRN_KEY(ai, "keys");
    if (takes_new) {
        return takes_old || cairn_rename_entry(renaming, keys);
    }
    if (!has_key(renaming, ai, renaming->new_name)) {
        return true;
    }
    if (!cairn_rename_entry(renaming, keys)) {
        return false;
    }
    return !takes_old || !has_key(renaming, ai, renaming->new_name) ||
           cairn_workspace_rename(workspace, CAIRN_KEY(keys, renaming->new_name), renaming->old_name);
}

// Parents go first, so that a child is not given a copy of what it is about to inherit.
static bool rename_in_preset(const cairn_renaming* renaming, const cairn_definition* preset, uint32_t depth)
{
    const cairn_spot* ai = CAIRN_KEY(CAIRN_KEY(CAIRN_SPOT_OF("presets", preset->id), "systems"), "ai");
    if (depth > CAIRN_NESTING_LIMIT ||
        (!has_key(renaming, ai, renaming->old_name) && !has_key(renaming, ai, renaming->new_name))) {
        return true;
    }
    for (uint32_t i = 0; i < preset->parent_count; i++) {
        if (!rename_in_preset(renaming, preset->parents[i], depth + 1)) {
            return false;
        }
    }
    return rename_given_key(renaming, ai);
}

bool cairn_tree_rename_key(cairn_tree_model* tree, const char* old_name, const char* new_name)
{
    const cairn_renaming renaming = {tree->editor, &tree->graph, old_name, new_name};
    const cairn_content* content = cairn_editor_content(tree->editor);
    bool is_done = cairn_visit_heirs(&renaming, &tree->definition, rename_in_tree);
    const cairn_definition* preset = NULL;
    for (uint32_t i = 0; is_done && (preset = cairn_content_definition_at(content, "presets", i)) != NULL;
         i++) {
        is_done = rename_in_preset(&renaming, preset, 0);
    }
    return is_done;
}
