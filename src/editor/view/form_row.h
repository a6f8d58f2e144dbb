// A form is a tree of rows, laid out as it is walked. Content and values in memory share the walk: a row
// reads its value as text and is given a new one as text, and only form_edit.c knows where that goes.
#ifndef CAIRN_SRC_EDITOR_VIEW_FORM_ROW_H
#define CAIRN_SRC_EDITOR_VIEW_FORM_ROW_H

#include "base/arena.h"
#include "base/array.h"
#include "content/tools.h"
#include "editor/view/widget.h"

typedef enum cairn_form_verb {
    CAIRN_VERB_SET,
    CAIRN_VERB_OVERRIDE,
    CAIRN_VERB_REVERT,
    CAIRN_VERB_REMOVE,
    CAIRN_VERB_INSERT,
    CAIRN_VERB_MOVE,
    CAIRN_VERB_RENAME,
    CAIRN_VERB_FINISH, ///< Only ends the step, as when a drag is let go.
    CAIRN_VERB_CANCEL,
} cairn_form_verb;

/// An edit waits until the form is laid out, since it ends the life of the nodes that rows are reading.
typedef struct cairn_form_edit {
    cairn_form_verb verb;
    const cairn_spot* spot;
    const char* text;
    uint32_t to;       ///< Where an item moves.
    const char* title; ///< Null if the step goes on.
} cairn_form_edit;

/// One form, for one picture.
typedef struct cairn_sheet {
    cairn_gui* gui;
    cairn_widget_memory* memory;
    const cairn_registry* registry;
    cairn_editor* editor;               ///< Null for a value in memory.
    const cairn_value_form* live;       ///< Null for content.
    const cairn_definition* definition; ///< Null unless the rows' values lie in its own.
    const char* kind;
    const char* id;
    const char* const* hidden;
    cairn_place sought;
    cairn_arena arena;
    CAIRN_ARRAY(cairn_form_edit) edits;
    bool has_changed;
    bool is_read_only;
    float em;
    float left;
    float width;
    float top; ///< Of the next row.
    float pitch;
    cairn_box view;
} cairn_sheet;

typedef enum cairn_row_role {
    CAIRN_ROW_FIELD,
    CAIRN_ROW_ITEM,
    CAIRN_ROW_ENTRY,
} cairn_row_role;

typedef struct cairn_row {
    cairn_row_role role;
    const struct cairn_row* owner; ///< Null for the form's own struct, which has no row on the screen.
    const cairn_spot* spot;
    const char* name; ///< A field's name, an entry's key, or a list's name and a number.
    const cairn_field* field;
    const cairn_type* type;
    const void* value; ///< Null to read what is written.
    uint32_t depth;
    // Set as it begins.
    uint32_t id;
    const cairn_node* written;
    const cairn_node* key; ///< Where its key is written, if that is known.
    bool is_own;
    const cairn_origin* origin;
    cairn_box label;
    cairn_box room; ///< What is left for its widget.
} cairn_row;

/// Room for any value that has no list, up to a vector.
typedef union cairn_scalar {
    double number;
    uint64_t bits;
    float axes[4];
} cairn_scalar;

// form.c

/// Text that lasts for the picture; "" when out of memory.
CAIRN_PRINTF(2, 3) const char* cairn_sheet_format(cairn_sheet* sheet, const char* format, ...);
cairn_text cairn_sheet_text(cairn_sheet* sheet);

/// Finds what is written for a row, and gives it its place. Its id must have been pushed.
void cairn_row_begin(cairn_sheet* sheet, cairn_row* row);

/// Lays out the rest of a row that has begun, and the rows within it.
void cairn_row_show(cairn_sheet* sheet, cairn_row* row);

/// A button at the right of the row's room, which it takes. It is known as the verb and the row's name.
/// With no verb it leaves a gap.
bool cairn_row_button(cairn_sheet* sheet, cairn_row* row, cairn_glyph glyph, const char* verb,
                      const char* help);

/// Says under a row why what was entered was refused or changed.
void cairn_row_note(cairn_sheet* sheet, const cairn_row* row, const char* text);

bool cairn_type_unfolds(const cairn_type* type);

// form_list.c

uint32_t cairn_row_count(const cairn_row* row);
bool cairn_show_adder(cairn_sheet* sheet, cairn_row* row); ///< True if it added something.
void cairn_show_items(cairn_sheet* sheet, const cairn_row* list);
void cairn_show_entries(cairn_sheet* sheet, const cairn_row* map);

// form_leaf.c

/// A value without parts, as it would be typed.
const char* cairn_scalar_text(cairn_sheet* sheet, const cairn_type* type, const void* value);
const char* cairn_row_text(cairn_sheet* sheet, const cairn_row* row);

/// What is written there has a shape that the row's widget cannot show.
bool cairn_row_is_misshapen(const cairn_row* row);

/// Returns the height that it takes beyond one row's.
float cairn_show_leaf(cairn_sheet* sheet, cairn_row* row);
float cairn_show_yaml(cairn_sheet* sheet, const cairn_row* row);

/// The inside of a popup that chooses among what a field refers to, if `cairn_sheet_can_pick`.
bool cairn_sheet_can_pick(const cairn_sheet* sheet, const char* kind);
const char* cairn_sheet_pick(cairn_sheet* sheet, const char* kind);

// form_number.c

const char* cairn_number_as_text(cairn_sheet* sheet, const cairn_type* type, const void* value);
const char* cairn_describe_range(cairn_sheet* sheet, const cairn_field* field);
void cairn_show_number(cairn_sheet* sheet, const cairn_row* row);
void cairn_show_vector(cairn_sheet* sheet, const cairn_row* row);

// form_origin.c

/// Where the value came from, with Override or Revert, at the right of the row's room.
void cairn_show_origin(cairn_sheet* sheet, cairn_row* row);

/// Whether a place is that of the row itself; or of anything that is written within it.
bool cairn_row_is_at(const cairn_row* row, cairn_place place);
bool cairn_row_holds(const cairn_row* row, cairn_place place);

/// The next problem from `*index` on that is at the row, or within it; or null.
const cairn_message* cairn_row_problem(const cairn_sheet* sheet, const cairn_row* row, bool looks_within,
                                       uint32_t* index);

// form_edit.c

/// Writes typed text into a value without parts. False if it is not one of that type.
bool cairn_store_text(const cairn_sheet* sheet, const cairn_type* type, void* value, const char* text);

/// Gives a row without parts a new value. Unless it `is_final`, the step goes on.
void cairn_row_set(cairn_sheet* sheet, const cairn_row* row, const char* text, bool is_final);

/// Asks for an edit of content. The texts are copied.
void cairn_sheet_ask(cairn_sheet* sheet, cairn_form_edit edit);
const char* cairn_step_title(cairn_sheet* sheet, const char* verb, const cairn_row* row);

/// The YAML of what a new item or entry begins as, or of a field's default.
const char* cairn_spell_fresh(cairn_sheet* sheet, const cairn_type* type, const cairn_field* field);

/// What that is as a value. The type has no parts, or is a vector.
cairn_scalar cairn_fresh_scalar(const cairn_type* type, const cairn_field* field);

void cairn_sheet_apply(cairn_sheet* sheet);

#endif
