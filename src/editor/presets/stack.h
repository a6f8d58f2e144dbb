// A preset's systems and where each came from. It is worked out from what is written, so a preset with errors
// has one too. Nothing here needs a window.
#ifndef CAIRN_SRC_EDITOR_PRESETS_STACK_H
#define CAIRN_SRC_EDITOR_PRESETS_STACK_H

#include "editor/model/workspace.h"

#define CAIRN_PRESET_SPOT(id) CAIRN_KEY(CAIRN_ROOT("presets"), (id))
#define CAIRN_SYSTEM_SPOT(id, system) CAIRN_KEY(CAIRN_KEY(CAIRN_PRESET_SPOT(id), "systems"), (system))

typedef struct cairn_stack_row {
    const char* name;
    const cairn_system_def* system;     ///< Null if there is no such system.
    const void* settings;               ///< Null if the preset has errors.
    const cairn_definition* added_by;   ///< The preset, or an ancestor.
    const cairn_definition* dropped_by; ///< Null while it is in the stack.
    const cairn_pair* written;          ///< What the preset itself last says of it, or null.
} cairn_stack_row;

/// In the order that they run, and then those that were dropped. It points into the content.
typedef CAIRN_ARRAY(cairn_stack_row) cairn_stack;

/// False when out of memory.
CAIRN_MUST_USE bool cairn_stack_trace(cairn_allocator allocator, const cairn_content* content,
                                      const cairn_definition* preset, cairn_stack* stack);

/// Null if there is none.
cairn_stack_row* cairn_stack_find(const cairn_stack* stack, const char* system);

/// The row whose settings, as the preset itself writes them, hold a place; or null.
const cairn_stack_row* cairn_stack_row_at(const cairn_stack* stack, cairn_place place);

/// One that the preset drops by `without` comes back as it is inherited, and any other from its defaults.
bool cairn_stack_add(cairn_workspace* workspace, const char* preset, const char* system);

#endif
