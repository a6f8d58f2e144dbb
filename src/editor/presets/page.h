// The parts of the page "Presets". Each keeps pointers into the content, and is refreshed whenever the
// content or the chosen preset changes.
#ifndef CAIRN_SRC_EDITOR_PRESETS_PAGE_H
#define CAIRN_SRC_EDITOR_PRESETS_PAGE_H

#include "editor/presets/stack.h"
#include "editor/view/viewport.h"
#include "game/portrait.h"
#include "systems/looks/parts.h"

/// Room for an id and a few words.
#define CAIRN_CAPTION_SIZE (2 * CAIRN_ID_SIZE)

// turntable.c

/// Zeroed, it is ready.
typedef struct cairn_turntable {
    cairn_viewport viewport;
    const cairn_library* library; ///< It is held. Null if the content has never been sound.
    cairn_name sitter;
    cairn_portrait portrait;
    uint64_t look;       ///< Of the portrait that `bounds` was measured from.
    cairn_extent bounds; ///< As it faces east.
    uint64_t rerolls;
    char move[CAIRN_ID_SIZE]; ///< Empty for idle.
    double clock;             ///< Seconds into it.
    float turn;               ///< These three are added to the usual view. Degrees.
    float tilt;
    float zoom;      ///< Clicks of the wheel.
    double rests_at; ///< The editor's time at which it stops, unless it is attended to.
    uint64_t shown;  ///< The revision in the last picture.
    bool is_paused;
    bool is_still; ///< It does not turn by itself.
} cairn_turntable;

/// Puts a preset on it, as the newest sound content has it. Null for none.
void cairn_turntable_seat(cairn_editor* editor, cairn_turntable* table, const char* preset);

/// The picture, with a remark in its corner that may be null, and the controls below it.
void cairn_show_turntable(cairn_editor* editor, cairn_turntable* table, float height, const char* remark);
void cairn_turntable_free(cairn_editor* editor, cairn_turntable* table);

// family.c

typedef CAIRN_ARRAY(const cairn_definition*) cairn_definition_array;

typedef struct cairn_family {
    CAIRN_ARRAY(const char*) parents; ///< With those that are misspelt.
    cairn_definition_array children;
    cairn_definition_array strangers; ///< Those that it could extend.
    const cairn_definition* heir;     ///< The first descendant that can be spawned, or null.
    char child_id[CAIRN_ID_SIZE];     ///< As it is being typed.
} cairn_family;

/// False when out of memory.
CAIRN_MUST_USE bool cairn_family_trace(cairn_editor* editor, cairn_family* family,
                                       const cairn_definition* preset);

/// Fills the pane.
void cairn_show_family(cairn_editor* editor, const cairn_family* family, const cairn_definition* preset);

/// A button, and the popup that it opens.
void cairn_offer_child(cairn_editor* editor, cairn_family* family, const cairn_definition* preset);
void cairn_family_free(cairn_editor* editor, cairn_family* family);

// stray_keys.c

/// Below the form of `ai`: a button that drops the keys which its tree lacks, if there are any.
void cairn_offer_to_drop_keys(cairn_editor* editor, const cairn_stack_row* row,
                              const cairn_definition* preset);

// systems.c

typedef struct cairn_stack_panel {
    cairn_stack stack;
    cairn_table unfolded;                        ///< By the systems' names.
    cairn_name sought;                           ///< The system to scroll to.
    CAIRN_ARRAY(uint32_t) problems;              ///< Those of the workspace's that lie in this preset.
    CAIRN_ARRAY(const cairn_system_def*) absent; ///< What can be added.
    char filter[CAIRN_ID_SIZE];
} cairn_stack_panel;

/// False when out of memory.
CAIRN_MUST_USE bool cairn_stack_panel_refresh(cairn_editor* editor, cairn_stack_panel* panel,
                                              const cairn_definition* preset, bool is_another);

/// Unfolds a system, and scrolls to it.
void cairn_stack_panel_seek(cairn_editor* editor, cairn_stack_panel* panel, const char* system);

/// Fills the pane.
void cairn_show_stack(cairn_editor* editor, cairn_stack_panel* panel, const cairn_definition* preset);
void cairn_stack_panel_free(cairn_editor* editor, cairn_stack_panel* panel);

#endif
