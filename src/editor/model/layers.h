// Who says what of each definition, going by the files as they are now, with or without errors.
#ifndef CAIRN_SRC_EDITOR_MODEL_LAYERS_H
#define CAIRN_SRC_EDITOR_MODEL_LAYERS_H

#include "editor/model/state.h"

/// A definition as it is written, or a patch of it.
typedef struct cairn_work_layer {
    cairn_work_file* file; // Null for the engine's.
    uint32_t document;
    const char* top; // The key at the top of the file, and the one under it. Null for the game's settings.
    const char* key;
    const cairn_node* body;
    bool is_patch;
    bool is_conditional; // It has `only_with`.
    struct cairn_work_layer* next;
} cairn_work_layer;

typedef struct cairn_work_definition {
    cairn_work_layer* first; // Its patches follow, in load order.
    cairn_work_layer* last;
    const cairn_node* replaced; // The engine's definition, if the game's takes its place.
    uint64_t visit;
} cairn_work_definition;

/// It lasts until a file changes and another is asked for. Null if there is none.
cairn_work_definition* cairn_work_find_definition(cairn_workspace* workspace, const char* kind,
                                                  const char* id);

CAIRN_INLINE bool cairn_work_is_own(const cairn_workspace* workspace, const cairn_work_layer* layer)
{
    return layer->file != NULL && layer->file->folder == workspace->home;
}

/// Whether a folder's package always loads after the one that is worked in.
bool cairn_work_is_later(const cairn_workspace* workspace, const cairn_work_folder* folder);

/// What a patch of a definition is called. Null when out of memory.
const char* cairn_work_patch_key(cairn_workspace* workspace, const char* kind, const char* id);

#endif
