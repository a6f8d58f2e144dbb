// Forms made from reflection: a row for each field, with its help, unit and range.
#ifndef CAIRN_SRC_EDITOR_VIEW_FORM_H
#define CAIRN_SRC_EDITOR_VIEW_FORM_H

#include "editor/editor.h"

/// A struct in the content. Each row shows where its value came from and any problem with it, and can be
/// overridden and reverted. Edits go to the workspace, as steps.
typedef struct cairn_content_form {
    const cairn_spot* spot;
    const cairn_type* type;
    /// Within the definition's resolved value. If null, as for one with errors or a leaf's settings, the rows
    /// are read from what is written.
    const void* value;
    const char* const* hidden; ///< Names of fields to leave out, ended by null. May be null.
    cairn_place sought;        ///< If it has a file, the row written there is unfolded and scrolled to.
} cairn_content_form;

void cairn_show_content_form(cairn_editor* editor, const cairn_content_form* form);

/// A struct in memory, such as a system's state, which is changed in place.
typedef struct cairn_value_form {
    const cairn_registry* registry;
    cairn_world* world;        ///< For naming entities. May be null.
    cairn_allocator allocator; ///< That of its lists.
    const cairn_type* type;
    void* value;
    bool is_read_only;
    cairn_entity* followed; ///< Gets an entity that is clicked. May be null.
} cairn_value_form;

/// True if it was changed.
bool cairn_show_value_form(cairn_gui* gui, const cairn_value_form* form);

// lineage.c

/// A line that shows and changes what a definition extends, and whether it is abstract.
void cairn_show_lineage(cairn_editor* editor, const char* kind, const cairn_definition* definition);

// listing.c

/// Whether lists and pickers offer it. Null, as for what the engine derives, is offered.
bool cairn_editor_lists(const cairn_editor* editor, const cairn_definition* definition);

// picker.c

/// Gives a choice's name, and a line of help or null. Returns null past the end, and "" to leave one out.
typedef const char* cairn_choice_at(const void* context, uint32_t index, const char** help);

/// The inside of a popup: a search field that has the keys, over the choices that match, sorted by name.
/// Returns the one that is chosen, and closes the popup; or null.
const char* cairn_pick(cairn_gui* gui, cairn_choice_at* choice_at, const void* context);

/// The same, but the first `leading` choices stay at the top, in their own order.
const char* cairn_pick_after(cairn_gui* gui, cairn_choice_at* choice_at, const void* context,
                             uint32_t leading);

/// The same, among the definitions of a kind that can be used.
const char* cairn_pick_definition(cairn_editor* editor, const char* kind);

/// The kind with this key, or null.
const cairn_kind_def* cairn_find_kind(const cairn_editor* editor, const char* key);

typedef struct cairn_question {
    const char* prompt;
    const char* initial; ///< May be null.
    const char* verb;    ///< On its button.
    /// Says why a name will not do, or returns null.
    const char* (*refuse)(const void* context, const char* name);
    const void* context;
} cairn_question;

/// The inside of a popup that asks for a name. Returns it, for this picture, and closes the popup; or null.
const char* cairn_ask_name(cairn_gui* gui, const cairn_question* question);

/// The same, for the id of a new definition, which must be well formed and free.
const char* cairn_ask_id(cairn_editor* editor, const char* kind, const char* initial);

// browser.c

/// A list of a kind's definitions, with a search field and a way to add one. Zeroed, it is ready.
typedef struct cairn_browser {
    char chosen[CAIRN_ID_SIZE]; ///< Empty for none. It may be set at any time.
    struct cairn_browser_index* index;
} cairn_browser;

typedef struct cairn_browser_def {
    const char* kind;
    const char* starter; ///< What a new one is written as. Null if none can be added here.
    /// Draws a row's thumbnail. May be null.
    void (*draw)(cairn_editor* editor, cairn_box box, const char* id);
} cairn_browser_def;

/// Fills the pane. Rows can be dragged, as names of that kind. True if another was chosen.
bool cairn_show_browser(cairn_editor* editor, cairn_browser* browser, const cairn_browser_def* def);
void cairn_browser_free(cairn_editor* editor, cairn_browser* browser);

// splitter.c

/// A bar to drag between two panes, side by side or one over the other. `size` is that of the one before it.
void cairn_split_across(cairn_gui* gui, const char* id, float* size);
void cairn_split_down(cairn_gui* gui, const char* id, float* size);

#endif
