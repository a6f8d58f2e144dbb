// The walk over a form's rows, and what every row has: its label, its help and its problems.
#include "editor/view/form_row.h"

#include "base/value.h"

#include <stdio.h>

// Lengths are in ems.
static const float indent = 0.8F;
static const float fold_width = 1.0F;
static const float button_width = 1.35F;
static const float gap = 0.3F;
static const float label_share = 0.34F;
static const float widest_label = 15;
static const float widest_form = 56;

enum {
    MOST_OPEN_AT_FIRST = 8, // Items of a list.
};

cairn_text cairn_sheet_text(cairn_sheet* sheet)
{
    return (cairn_text){.allocator = cairn_arena_allocator(&sheet->arena)};
}

const char* cairn_sheet_format(cairn_sheet* sheet, const char* format, ...)
{
    cairn_text text = cairn_sheet_text(sheet);
    va_list arguments;
    va_start(arguments, format);
    cairn_text_format_list(&text, format, arguments);
    va_end(arguments);
    return cairn_text_string(&text);
}

bool cairn_type_unfolds(const cairn_type* type)
{
    return type->item != NULL || (type->form == CAIRN_FORM_STRUCT && !type->is_vector);
}

static uint64_t revision_of(const cairn_sheet* sheet)
{
    return sheet->editor != NULL ? cairn_workspace_revision(sheet->editor->workspace) : 0;
}

void cairn_row_note(cairn_sheet* sheet, const cairn_row* row, const char* text)
{
    sheet->memory->note.row = row->id;
    sheet->memory->note.revision = revision_of(sheet) + 1;
    (void)snprintf(sheet->memory->note.text, sizeof sheet->memory->note.text, "%s", text);
}

static void find_written(const cairn_sheet* sheet, cairn_row* row)
{
    cairn_workspace* workspace = sheet->editor->workspace;
    const cairn_node* own = cairn_workspace_own(workspace, row->spot);
    row->is_own = own != NULL;
    const cairn_node* last = cairn_workspace_written(workspace, row->spot);
    row->written = last != NULL ? last : own;
    if (sheet->definition != NULL && row->value != NULL) {
        row->origin = cairn_definition_origin(sheet->definition, row->type, row->value);
    }
    if (row->owner != NULL && row->owner->written != NULL && row->spot != row->owner->spot &&
        row->spot->key != NULL) {
        const cairn_pair* pair = cairn_node_find(row->owner->written, row->spot->key);
        row->key = pair != NULL ? pair->key : NULL;
    }
}

void cairn_row_begin(cairn_sheet* sheet, cairn_row* row)
{
    row->id = cairn_gui_id(sheet->gui, "row");
    if (sheet->editor != NULL) {
        find_written(sheet, row);
    }
    const float height = sheet->pitch - floorf(gap * sheet->em);
    const float middle =
        sheet->left + floorf(cairn_min(sheet->width * label_share, widest_label * sheet->em));
    const float left = sheet->left + (float)row->depth * indent * sheet->em;
    row->label = (cairn_box){left, sheet->top, middle - left, height};
    row->room = (cairn_box){middle, sheet->top, sheet->left + sheet->width - middle, height};
}

bool cairn_row_button(cairn_sheet* sheet, cairn_row* row, cairn_glyph glyph, const char* verb,
                      const char* help)
{
    const float width = floorf(button_width * sheet->em);
    row->room.width -= width;
    if (verb == NULL) {
        return false;
    }
    const cairn_box box = {row->room.left + row->room.width, row->room.top, width, row->room.height};
    const bool is_clicked =
        cairn_click_area(sheet->gui, cairn_sheet_format(sheet, "%s %s", verb, row->name), box);
    const bool is_hovered = cairn_gui_last(sheet->gui).is_hovered;
    cairn_gui_explain(sheet->gui, help);
    if (is_hovered) {
        cairn_gui_draw_box(sheet->gui, box, CAIRN_INK_HOVER, gap * sheet->em, 0);
    }
    const cairn_color ink = glyph == CAIRN_GLYPH_REVERT ? CAIRN_INK_ACCENT : CAIRN_INK_DIM;
    cairn_draw_glyph(sheet->gui, glyph, box, is_hovered ? CAIRN_INK_TEXT : ink);
    return is_clicked;
}

// Labels.

static const char* caption_of(cairn_sheet* sheet, const cairn_row* row)
{
    if (row->role != CAIRN_ROW_FIELD) {
        return row->role == CAIRN_ROW_ITEM ? cairn_sheet_format(sheet, "%u", row->spot->index + 1)
                                           : row->name;
    }
    char words[CAIRN_ID_SIZE];
    cairn_write_as_words(words, sizeof words, row->name);
    return cairn_sheet_format(sheet, "%s", words);
}

static void explain(cairn_sheet* sheet, const cairn_row* row)
{
    const cairn_field* field = row->field;
    cairn_text help = cairn_sheet_text(sheet);
    cairn_text_format(&help, "%s\n%s", row->name, field->help != NULL ? field->help : "");
    if (field->range.bounded) {
        cairn_text_format(&help, "\nIt must be %s.", cairn_describe_range(sheet, field));
    }
    if (field->required) {
        cairn_text_add(&help, "\nIt must be given.");
    } else if (row->role == CAIRN_ROW_FIELD && !cairn_type_unfolds(row->type) && sheet->editor != NULL) {
        cairn_text_format(&help, "\nThe default is %s.", cairn_spell_fresh(sheet, row->type, field));
    }
    cairn_gui_explain(sheet->gui, cairn_text_string(&help));
}

// True if it was clicked.
static bool show_label(cairn_sheet* sheet, const cairn_row* row, const char* id, const cairn_message* problem)
{
    const bool is_clicked = cairn_click_area(sheet->gui, id, row->label);
    if (cairn_gui_last(sheet->gui).is_hovered) {
        explain(sheet, row);
    }
    const bool is_default = sheet->editor != NULL && row->written == NULL && row->origin == NULL;
    const cairn_color usual = is_default ? CAIRN_INK_DIM : CAIRN_INK_TEXT;
    cairn_box words = row->label;
    words.left += fold_width * sheet->em;
    words.width -= (fold_width + gap) * sheet->em;
    cairn_draw_fitted(sheet->gui, words, problem != NULL ? cairn_problem_ink(problem->severity) : usual,
                      caption_of(sheet, row));
    if (sheet->sought.file != NULL && cairn_row_is_at(row, sheet->sought)) {
        cairn_gui_scroll_here(sheet->gui);
    }
    return is_clicked;
}

static void show_remark(cairn_sheet* sheet, const cairn_row* row, cairn_color ink, const char* text)
{
    cairn_gui_move_to(sheet->gui, (cairn_vec2){row->label.left + fold_width * sheet->em, sheet->top});
    cairn_gui_paragraph(sheet->gui, ink, text);
    sheet->top = cairn_gui_room(sheet->gui).top;
}

static void end_row(cairn_sheet* sheet, const cairn_row* row, float more_height)
{
    sheet->top += sheet->pitch + more_height;
    if (sheet->memory->note.row == row->id && revision_of(sheet) <= sheet->memory->note.revision) {
        show_remark(sheet, row, CAIRN_INK_WARNING, sheet->memory->note.text);
    }
    uint32_t index = 0;
    for (const cairn_message* problem = cairn_row_problem(sheet, row, false, &index); problem != NULL;
         problem = cairn_row_problem(sheet, row, false, &index)) {
        show_remark(sheet, row, cairn_problem_ink(problem->severity), problem->text);
    }
}

// Structs.

static bool is_hidden(const cairn_sheet* sheet, const cairn_row* owner, const char* name)
{
    for (const char* const* at = sheet->hidden; owner->owner == NULL && at != NULL && *at != NULL; at++) {
        if (strcmp(*at, name) == 0) {
            return true;
        }
    }
    return false;
}

static const char* field_at(const void* context, uint32_t index, const char** help)
{
    const cairn_type* type = context;
    *help = index < type->field_count ? type->fields[index].help : NULL;
    return index < type->field_count ? type->fields[index].name : NULL;
}

static void show_stray(cairn_sheet* sheet, cairn_row* row, const cairn_message* problem)
{
    show_label(sheet, row, cairn_sheet_format(sheet, "About %s", row->name), problem);
    if (cairn_row_button(sheet, row, CAIRN_GLYPH_REMOVE, "Remove", "Remove this key")) {
        cairn_sheet_ask(sheet, (cairn_form_edit){.verb = row->is_own ? CAIRN_VERB_REVERT : CAIRN_VERB_REMOVE,
                                                 .spot = row->spot,
                                                 .title = cairn_step_title(sheet, "Remove", row)});
    }
    if (cairn_row_button(sheet, row, CAIRN_GLYPH_RENAME, "Rename", "Choose the field that was meant")) {
        cairn_gui_open_popup(sheet->gui, "meant");
    }
    if (cairn_gui_begin_popup(sheet->gui, "meant")) {
        const char* meant = cairn_pick(sheet->gui, field_at, row->owner->type);
        if (meant != NULL) {
            cairn_sheet_ask(sheet, (cairn_form_edit){.verb = CAIRN_VERB_RENAME,
                                                     .spot = row->spot,
                                                     .text = meant,
                                                     .title = cairn_step_title(sheet, "Rename", row)});
        }
        cairn_gui_end_popup(sheet->gui);
    }
    end_row(sheet, row, cairn_show_yaml(sheet, row));
}

// Keys that are no field may be the caller's, such as `extends`, so only those with a problem are shown.
static void show_strays(cairn_sheet* sheet, const cairn_row* owner)
{
    static const cairn_field unknown = {.name = "", .help = "No field has this name.", .required = true};
    const cairn_node* mapping = owner->written;
    for (uint32_t i = 0; mapping != NULL && mapping->form == CAIRN_NODE_MAPPING && i < mapping->count; i++) {
        const cairn_pair* pair = &mapping->pairs[i];
        cairn_row row = {.owner = owner,
                         .spot = CAIRN_KEY(owner->spot, pair->key->text),
                         .name = pair->key->text,
                         .field = &unknown,
                         .type = CAIRN_TYPE(cairn_name),
                         .depth = owner->owner != NULL ? owner->depth + 1 : 0,
                         .written = pair->value,
                         .key = pair->key};
        uint32_t index = 0;
        const cairn_message* problem =
            cairn_row_problem(sheet, &row, strcmp(row.name, "without") == 0, &index);
        if (problem != NULL && cairn_type_find_field(owner->type, row.name) == NULL &&
            !is_hidden(sheet, owner, row.name)) {
            cairn_gui_push_id(sheet->gui, row.name);
            cairn_row_begin(sheet, &row);
            show_stray(sheet, &row, problem);
            cairn_gui_pop_id(sheet->gui);
        }
    }
}

// A definition that is nothing but one name may be written as that alone.
static bool is_written_alone(const cairn_row* row)
{
    return row->owner == NULL && row->type->field_count == 1 &&
           row->type->fields[0].type->form == CAIRN_FORM_NAME && row->written != NULL &&
           row->written->form == CAIRN_NODE_SCALAR && !cairn_node_is_null(row->written);
}

static void show_fields(cairn_sheet* sheet, const cairn_row* owner)
{
    show_strays(sheet, owner);
    for (uint32_t i = 0; i < owner->type->field_count; i++) {
        const cairn_field* field = &owner->type->fields[i];
        if (is_hidden(sheet, owner, field->name)) {
            continue;
        }
        const cairn_spot spot = {.parent = owner->spot, .key = field->name};
        cairn_row row = {.owner = owner,
                         .spot = is_written_alone(owner) ? owner->spot : &spot,
                         .name = field->name,
                         .field = field,
                         .type = field->type,
                         .value = owner->value != NULL ? cairn_field_in(field, owner->value) : NULL,
                         .depth = owner->owner != NULL ? owner->depth + 1 : 0};
        cairn_gui_push_id(sheet->gui, field->name);
        cairn_row_begin(sheet, &row);
        cairn_show_origin(sheet, &row);
        cairn_row_show(sheet, &row);
        cairn_gui_pop_id(sheet->gui);
    }
}

// What unfolds.

static const char* summarize(cairn_sheet* sheet, const cairn_row* row, bool is_open)
{
    const uint32_t count = row->type->item != NULL ? cairn_row_count(row) : 1;
    if (count == 0) {
        return "none";
    }
    if (row->type->form == CAIRN_FORM_LIST &&
        (is_open || cairn_type_unfolds(row->type->item) || count > MOST_OPEN_AT_FIRST)) {
        return cairn_sheet_format(sheet, "%u item%s", count, cairn_plural(count));
    }
    if (row->type->form == CAIRN_FORM_MAP) {
        return cairn_sheet_format(sheet, "%u %s", count, count == 1 ? "entry" : "entries");
    }
    cairn_text text = cairn_sheet_text(sheet);
    if (!is_open && row->written != NULL) {
        cairn_spell_node(&text, row->written);
    } else if (!is_open && row->value != NULL && (sheet->live != NULL || row->origin != NULL)) {
        cairn_text_add_value(&text, row->type, row->value, cairn_registry_names(sheet->registry));
    }
    return cairn_text_string(&text);
}

static bool starts_open(const cairn_row* row)
{
    if (row->role != CAIRN_ROW_FIELD) {
        return cairn_row_count(row->owner) == 1;
    }
    return row->type->item != NULL ? cairn_row_count(row) <= MOST_OPEN_AT_FIRST : row->is_own;
}

static void show_branch(cairn_sheet* sheet, cairn_row* row)
{
    cairn_gui* gui = sheet->gui;
    uint32_t index = 0;
    const cairn_message* problem = cairn_row_problem(sheet, row, true, &index);
    bool is_open = cairn_gui_recall(gui, "open", starts_open(row) || problem != NULL);
    is_open = is_open != show_label(sheet, row, row->name, problem);
    if (row->type->item != NULL && !sheet->is_read_only) {
        is_open = cairn_show_adder(sheet, row) || is_open;
    }
    is_open = is_open != cairn_click_area(gui, "unfold", row->room);
    is_open = is_open || (sheet->sought.file != NULL && cairn_row_holds(row, sheet->sought));
    cairn_gui_remember(gui, "open", is_open);
    if (row->type->item == NULL || cairn_row_count(row) > 0) {
        const cairn_box fold = {row->label.left, row->label.top, fold_width * sheet->em, row->label.height};
        cairn_draw_glyph(gui, is_open ? CAIRN_GLYPH_DOWN : CAIRN_GLYPH_CLOSED, fold, CAIRN_INK_DIM);
    }
    const float inset = floorf(fold_width * sheet->em / 2);
    const cairn_box summary = {row->room.left + inset, row->room.top, row->room.width - inset,
                               row->room.height};
    cairn_draw_fitted(gui, summary, CAIRN_INK_DIM, summarize(sheet, row, is_open));
    end_row(sheet, row, 0);
    if (!is_open) {
        return;
    }
    const cairn_vec2 from = {floorf(row->label.left + fold_width * sheet->em / 2), sheet->top};
    if (row->type->form == CAIRN_FORM_LIST) {
        cairn_show_items(sheet, row);
    } else if (row->type->form == CAIRN_FORM_MAP) {
        cairn_show_entries(sheet, row);
    } else {
        show_fields(sheet, row);
    }
    if (sheet->top > from.y) {
        cairn_gui_draw_line(gui, from, (cairn_vec2){from.x, sheet->top - gap * sheet->em}, CAIRN_INK_HOVER,
                            1);
    }
}

void cairn_row_show(cairn_sheet* sheet, cairn_row* row)
{
    const bool is_misshapen = cairn_row_is_misshapen(row);
    if (cairn_type_unfolds(row->type) && !is_misshapen) {
        show_branch(sheet, row);
        return;
    }
    uint32_t index = 0;
    show_label(sheet, row, cairn_sheet_format(sheet, "About %s", row->name),
               cairn_row_problem(sheet, row, false, &index));
    end_row(sheet, row, is_misshapen ? cairn_show_yaml(sheet, row) : cairn_show_leaf(sheet, row));
}

// Whole forms.

static void show_sheet(cairn_sheet* sheet, cairn_row* root)
{
    cairn_gui* gui = sheet->gui;
    sheet->memory = cairn_widget_memory_of(gui);
    if (sheet->memory == NULL || root->type == NULL) {
        return;
    }
    const cairn_box room = cairn_gui_room(gui);
    sheet->em = cairn_gui_em(gui);
    sheet->left = room.left;
    sheet->width = cairn_min(room.width, widest_form * sheet->em);
    sheet->top = room.top;
    sheet->pitch = cairn_gui_row_height(gui);
    sheet->view = cairn_gui_view(gui);
    cairn_row_begin(sheet, root);
    const bool is_name = root->type->field_count == 1 && is_written_alone(root);
    if (root->type->form == CAIRN_FORM_STRUCT && (is_name || !cairn_row_is_misshapen(root))) {
        show_fields(sheet, root);
    } else {
        cairn_row_show(sheet, root);
    }
    cairn_gui_move_to(gui, (cairn_vec2){sheet->left, sheet->top - floorf(gap * sheet->em)});
    cairn_gui_space(gui, (cairn_vec2){0, 0});
    cairn_sheet_apply(sheet);
    cairn_arena_free(&sheet->arena);
}

static const cairn_field whole = {.name = "value", .required = true};

void cairn_show_content_form(cairn_editor* editor, const cairn_content_form* form)
{
    cairn_sheet sheet = {.gui = editor->gui,
                         .registry = cairn_editor_registry(editor),
                         .editor = editor,
                         .kind = "",
                         .id = "",
                         .hidden = form->hidden,
                         .sought = form->sought,
                         .arena = {.allocator = editor->allocator}};
    uint32_t depth = 0;
    for (const cairn_spot* at = form->spot; at != NULL; at = at->parent, depth++) {
        sheet.id = sheet.kind;
        sheet.kind = at->key != NULL ? at->key : "";
        if (at->key != NULL) {
            cairn_gui_push_id(editor->gui, at->key);
        } else {
            cairn_gui_push_number(editor->gui, at->index);
        }
    }
    const cairn_definition* definition =
        cairn_content_find(cairn_editor_content(editor), sheet.kind, sheet.id);
    sheet.definition =
        definition != NULL && definition->value != NULL && form->value != NULL ? definition : NULL;
    cairn_row root = {
        .spot = form->spot, .name = whole.name, .field = &whole, .type = form->type, .value = form->value};
    show_sheet(&sheet, &root);
    for (; depth > 0; depth--) {
        cairn_gui_pop_id(editor->gui);
    }
}

bool cairn_show_value_form(cairn_gui* gui, const cairn_value_form* form)
{
    cairn_sheet sheet = {.gui = gui,
                         .registry = form->registry,
                         .live = form,
                         .is_read_only = form->is_read_only,
                         .arena = {.allocator = form->allocator}};
    cairn_row root = {.spot = CAIRN_ROOT(whole.name),
                      .name = whole.name,
                      .field = &whole,
                      .type = form->value != NULL ? form->type : NULL,
                      .value = form->value};
    show_sheet(&sheet, &root);
    return sheet.has_changed;
}
