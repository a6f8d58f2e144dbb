// A child preset that is given another tree still inherits the keys that were meant for its parent's.
#include "editor/presets/page.h"
#include "systems/ai/trees.h"

#include <stdio.h>

// The name of the first key that the tree does not declare, which lasts until the next edit; or null.
static const char* first_stray(cairn_workspace* workspace, const cairn_spot* ai)
{
    const cairn_node* tree = cairn_workspace_written(workspace, CAIRN_KEY(ai, "tree"));
    const cairn_node* keys = cairn_workspace_written(workspace, CAIRN_KEY(ai, "keys"));
    if (tree == NULL || tree->form != CAIRN_NODE_SCALAR || keys == NULL || keys->form != CAIRN_NODE_MAPPING ||
        cairn_content_find(cairn_workspace_library(workspace)->content, "trees", tree->text) == NULL) {
        return NULL;
    }
    const cairn_spot* declared = CAIRN_KEY(CAIRN_KEY(CAIRN_ROOT("trees"), tree->text), "keys");
    for (uint32_t i = 0; i < keys->count; i++) {
        const char* name = keys->pairs[i].key->text;
        if (cairn_workspace_written(workspace, CAIRN_KEY(declared, name)) == NULL) {
            return name;
        }
    }
    return NULL;
}

static void drop_strays(cairn_workspace* workspace, const cairn_spot* ai)
{
    const cairn_node* keys = cairn_workspace_written(workspace, CAIRN_KEY(ai, "keys"));
    for (uint32_t left = keys->count; left > 0 && first_stray(workspace, ai) != NULL; left--) {
        char name[CAIRN_ID_SIZE];
        snprintf(name, sizeof name, "%s", first_stray(workspace, ai));
        if (!cairn_workspace_remove(workspace, CAIRN_KEY(CAIRN_KEY(ai, "keys"), name))) {
            cairn_workspace_cancel_step(workspace);
            return;
        }
    }
    cairn_workspace_end_step(workspace, "Drop keys");
}

void cairn_offer_to_drop_keys(cairn_editor* editor, const cairn_stack_row* row,
                              const cairn_definition* preset)
{
    const cairn_spot* ai = CAIRN_SYSTEM_SPOT(preset->id, row->name);
    if (row->system != &cairn_ai_system || first_stray(editor->workspace, ai) == NULL) {
        return;
    }
    if (cairn_gui_button_pressed(editor->gui, "Drop the keys that its tree lacks")) {
        drop_strays(editor->workspace, ai);
        editor->is_moving = true;
    }
    cairn_gui_explain(editor->gui, "Takes them out of this preset. Its parents keep theirs.");
}
