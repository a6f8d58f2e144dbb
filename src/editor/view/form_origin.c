// Where a row's value came from, and which problems are about it.
#include "editor/view/form_row.h"

#include "base/number.h"
#include "content/verbatim.h"

#include <string.h>

// Lengths are in ems.
static const float source_share = 0.15F;
static const float widest_source = 9;
static const float roomy = 36;
static const float gap = 0.4F;
static const float marker_width = 2; // Pixels.

// Places.

static bool is_same_place(cairn_place a, cairn_place b)
{
    return a.line == b.line && a.column == b.column && a.file != NULL && b.file != NULL &&
           strcmp(a.file, b.file) == 0;
}

// Aliases and inheritance bring parts from all over, so a node has no one span of lines.
static bool node_holds(const cairn_node* node, cairn_place place)
{
    bool holds = is_same_place(node->place, place);
    for (uint32_t i = 0; !holds && node->form == CAIRN_NODE_SEQUENCE && i < node->count; i++) {
        holds = node_holds(node->items[i], place);
    }
    for (uint32_t i = 0; !holds && node->form == CAIRN_NODE_MAPPING && i < node->count; i++) {
        holds = is_same_place(node->pairs[i].key->place, place) || node_holds(node->pairs[i].value, place);
    }
    return holds;
}

bool cairn_row_is_at(const cairn_row* row, cairn_place place)
{
    if ((row->key != NULL && is_same_place(row->key->place, place)) ||
        (row->origin != NULL && is_same_place(row->origin->place, place))) {
        return true;
    }
    if (row->written == NULL) {
        return false;
    }
    if (!cairn_type_unfolds(row->type) || cairn_row_is_misshapen(row)) {
        return node_holds(row->written, place);
    }
    // A block mapping begins where its first key does, so that place is the key's unless nothing else names
    // it.
    return row->key == NULL && is_same_place(row->written->place, place);
}

bool cairn_row_holds(const cairn_row* row, cairn_place place)
{
    return cairn_row_is_at(row, place) || (row->written != NULL && node_holds(row->written, place));
}

const cairn_message* cairn_row_problem(const cairn_sheet* sheet, const cairn_row* row, bool looks_within,
                                       uint32_t* index)
{
    const cairn_report* problems =
        sheet->editor != NULL ? cairn_workspace_problems(sheet->editor->workspace) : NULL;
    while (problems != NULL && *index < problems->count) {
        const cairn_message* message = &problems->messages[(*index)++];
        if (looks_within ? cairn_row_holds(row, message->place) : cairn_row_is_at(row, message->place)) {
            return message;
        }
    }
    return NULL;
}

// Origins.

static void tell_step(cairn_text* text, const cairn_origin* origin, const cairn_row* row)
{
    static const char* const verbs[] = {
        [CAIRN_EDIT_SET] = "Set",   [CAIRN_EDIT_MERGE] = "Changed",      [CAIRN_EDIT_TIMES] = "Times",
        [CAIRN_EDIT_PLUS] = "Plus", [CAIRN_EDIT_APPEND] = "Appended to", [CAIRN_EDIT_REMOVE] = "Removed from",
    };
    const bool is_arithmetic = origin->edit == CAIRN_EDIT_TIMES || origin->edit == CAIRN_EDIT_PLUS;
    if (origin->earlier != NULL) {
        tell_step(text, origin->earlier, row);
    } else if (is_arithmetic) {
        cairn_text_add(text, "\nThe default");
    }
    cairn_text_format(text, "\n%s", verbs[origin->edit]);
    if (is_arithmetic || (origin->edit == CAIRN_EDIT_SET && cairn_type_is_number(row->type))) {
        cairn_text_format(text, "%s %s", is_arithmetic ? "" : " to",
                          cairn_format_double(origin->number).text);
    }
    cairn_text_format(text, " in %s", origin->definition);
    if (*origin->mod != '\0') {
        cairn_text_format(text, ", by %s", origin->mod);
    }
    if (origin->place.file != NULL) {
        cairn_text_format(text, " (%s:%u)", origin->place.file, origin->place.line);
    }
}

// The step that a click goes to: the last that was not written here.
static cairn_origin source_of(const cairn_sheet* sheet, const cairn_row* row)
{
    for (const cairn_origin* step = row->origin; step != NULL; step = step->earlier) {
        const bool is_here = row->is_own && strcmp(step->definition, sheet->id) == 0 &&
                             strcmp(step->mod, row->origin->mod) == 0;
        if (!is_here) {
            return *step;
        }
    }
    cairn_origin origin = {.mod = ""};
    if (!row->is_own && row->written != NULL && sheet->definition == NULL) {
        const char* kind = NULL;
        origin.place = row->written->place;
        if (!cairn_workspace_locate(sheet->editor->workspace, origin.place, &kind, &origin.definition)) {
            origin.definition = sheet->id;
        }
    }
    return origin;
}

static const char* name_source(cairn_sheet* sheet, const cairn_row* row, const cairn_origin* source)
{
    if (row->is_own) {
        const cairn_edit edit = row->origin != NULL ? row->origin->edit : CAIRN_EDIT_SET;
        if (edit != CAIRN_EDIT_TIMES && edit != CAIRN_EDIT_PLUS) {
            return "here";
        }
        return cairn_sheet_format(sheet, "%s %s", edit == CAIRN_EDIT_TIMES ? "times" : "plus",
                                  cairn_format_double(row->origin->number).text);
    }
    if (source->definition == NULL) {
        return row->field->required && row->role == CAIRN_ROW_FIELD ? "missing" : "default";
    }
    if (strcmp(source->definition, sheet->id) != 0) {
        return source->definition;
    }
    // In the game, only a standard definition has values that are its own and yet not written here.
    if (*source->mod != '\0' && sheet->editor->mod != NULL) {
        return source->mod;
    }
    return row->origin != NULL ? "standard" : "inherited";
}

static void explain_source(cairn_sheet* sheet, const cairn_row* row, const cairn_origin* source)
{
    cairn_text text = cairn_sheet_text(sheet);
    if (row->is_own) {
        cairn_text_add(&text, "Written here.");
    } else {
        cairn_text_add(&text, source->definition != NULL ? "Inherited." : "The default: nothing sets it.");
    }
    if (row->origin != NULL) {
        tell_step(&text, row->origin, row);
    } else if (row->written != NULL && row->written->place.file != NULL &&
               (row->is_own || source->definition != NULL)) {
        cairn_text_format(&text, "\n%s:%u", row->written->place.file, row->written->place.line);
    }
    if (source->definition != NULL) {
        cairn_text_format(&text, "\nClick to go to %s.", source->definition);
    }
    cairn_gui_explain(sheet->gui, cairn_text_string(&text));
}

// Whether the words that it was written in are the whole of its value.
static bool is_written_whole(const cairn_row* row)
{
    return row->written != NULL && (row->written->form != CAIRN_NODE_MAPPING || row->value == NULL ||
                                    row->type == CAIRN_TYPE(cairn_verbatim));
}

static const char* spell_present(cairn_sheet* sheet, const cairn_row* row)
{
    if (row->value == NULL) {
        return cairn_spell_fresh(sheet, row->type, row->field);
    }
    if (cairn_type_is_number(row->type)) {
        return cairn_number_as_text(sheet, row->type, row->value);
    }
    cairn_text yaml = cairn_sheet_text(sheet);
    cairn_spell_value(&yaml, row->type, row->value, cairn_registry_names(sheet->registry));
    return cairn_text_string(&yaml);
}

// In words if there is room. With no verb it leaves a gap.
static bool show_button(cairn_sheet* sheet, cairn_row* row, const char* verb, const char* help)
{
    if (sheet->width < roomy * sheet->em) {
        return cairn_row_button(sheet, row, row->is_own ? CAIRN_GLYPH_REVERT : CAIRN_GLYPH_WRITE, verb, help);
    }
    const float margin = floorf(gap * sheet->em);
    const float width = ceilf(cairn_gui_measure(sheet->gui, 0, "Override").x) + 2 * margin;
    row->room.width -= width;
    if (verb == NULL) {
        return false;
    }
    const cairn_box box = {row->room.left + row->room.width, row->room.top, width, row->room.height};
    const bool is_clicked = cairn_click_area(sheet->gui, cairn_step_title(sheet, verb, row), box);
    const bool is_hovered = cairn_gui_last(sheet->gui).is_hovered;
    cairn_gui_explain(sheet->gui, help);
    if (is_hovered || row->is_own) {
        cairn_gui_draw_box(sheet->gui, box, CAIRN_INK_HOVER, margin / 2, 0);
    }
    const float start = box.left + (width - cairn_gui_measure(sheet->gui, 0, verb).x) / 2;
    cairn_draw_fitted(sheet->gui, (cairn_box){start, box.top, width, box.height},
                      is_hovered ? CAIRN_INK_TEXT : CAIRN_INK_DIM, verb);
    return is_clicked;
}

// Structs and maps are overridden part by part, and a relative value cannot be worked out while there are
// errors.
static bool can_override(const cairn_row* row)
{
    if (row->type == CAIRN_TYPE(cairn_verbatim)) {
        return row->written != NULL;
    }
    return (!cairn_type_unfolds(row->type) || row->type->form == CAIRN_FORM_LIST) &&
           row->type->form != CAIRN_FORM_ENTITY && !cairn_row_is_misshapen(row);
}

static void show_action(cairn_sheet* sheet, cairn_row* row, bool is_default)
{
    if (row->is_own) {
        if (show_button(sheet, row, "Revert", "Revert: take out what is written here")) {
            cairn_sheet_ask(sheet, (cairn_form_edit){.verb = CAIRN_VERB_REVERT,
                                                     .spot = row->spot,
                                                     .title = cairn_step_title(sheet, "Revert", row)});
        }
    } else if (show_button(sheet, row, can_override(row) ? "Override" : NULL,
                           "Override: write this value here")) {
        const bool is_copied = !is_default && is_written_whole(row);
        cairn_sheet_ask(sheet, (cairn_form_edit){.verb = is_copied ? CAIRN_VERB_OVERRIDE : CAIRN_VERB_SET,
                                                 .spot = row->spot,
                                                 .text = is_copied ? NULL : spell_present(sheet, row),
                                                 .title = cairn_step_title(sheet, "Override", row)});
    }
}

void cairn_show_origin(cairn_sheet* sheet, cairn_row* row)
{
    if (sheet->editor == NULL) {
        return;
    }
    cairn_gui* gui = sheet->gui;
    const cairn_origin source = source_of(sheet, row);
    show_action(sheet, row, source.definition == NULL);
    const float width = floorf(cairn_min(sheet->width * source_share, widest_source * sheet->em));
    const float margin = floorf(gap * sheet->em);
    row->room.width -= width + margin;
    const cairn_box box = {row->room.left + row->room.width + margin, row->room.top, width, row->room.height};
    const char* name = name_source(sheet, row, &source);
    if (cairn_click_area(gui, cairn_sheet_format(sheet, "%s: %s", row->name, name), box) &&
        source.definition != NULL) {
        cairn_editor_reveal(sheet->editor, sheet->kind, source.definition, source.place);
    }
    if (cairn_gui_last(gui).is_hovered) {
        explain_source(sheet, row, &source);
    }
    const cairn_color faint = {CAIRN_INK_DIM.red, CAIRN_INK_DIM.green, CAIRN_INK_DIM.blue, UINT8_MAX * 2 / 3};
    const cairn_color elsewhere = source.definition != NULL ? CAIRN_INK_LINK : faint;
    cairn_draw_fitted(gui, box, row->is_own ? CAIRN_INK_ACCENT : elsewhere, name);
    if (row->is_own) {
        const cairn_box marker = {row->room.left - 2 * marker_width, box.top + 2, marker_width,
                                  box.height - 4};
        cairn_gui_draw_box(gui, marker, CAIRN_INK_ACCENT, 0, 0);
    }
}
