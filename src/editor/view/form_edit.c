// Where a form's changes go: into a value in memory at once, or to the workspace once the form is laid out.
#include "editor/view/form_row.h"

#include "base/number.h"
#include "base/value.h"

bool cairn_store_text(const cairn_sheet* sheet, const cairn_type* type, void* value, const char* text)
{
    double number = 0;
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        return cairn_value_set_number(type, value, strcmp(text, "true") == 0 ? 1 : 0);
    case CAIRN_FORM_NAME:
        return cairn_names_add(cairn_registry_names(sheet->registry), text, strlen(text), value) == CAIRN_OK;
    case CAIRN_FORM_COLOR:
        return cairn_color_parse(text, value);
    case CAIRN_FORM_ENUM:
        return cairn_value_set_number(type, value, cairn_type_find_choice(type, text));
    default:
        if (type->form == CAIRN_FORM_INT64 && cairn_parse_int64(text, value)) {
            return true;
        }
        return cairn_type_is_number(type) && cairn_parse_double(text, &number) &&
               cairn_value_set_number(type, value, number);
    }
}

static const char* copy_text(cairn_sheet* sheet, const char* text, bool* is_whole)
{
    const char* copy = text != NULL ? cairn_arena_copy_text(&sheet->arena, text, strlen(text)) : NULL;
    *is_whole = *is_whole && (text == NULL || copy != NULL);
    return copy;
}

static const cairn_spot* copy_spot(cairn_sheet* sheet, const cairn_spot* spot, bool* is_whole)
{
    cairn_spot* copy = spot != NULL ? cairn_arena_allocate(&sheet->arena, sizeof *copy) : NULL;
    if (copy != NULL) {
        copy->parent = copy_spot(sheet, spot->parent, is_whole);
        copy->key = copy_text(sheet, spot->key, is_whole);
        copy->index = spot->index;
    }
    *is_whole = *is_whole && (spot == NULL || copy != NULL);
    return copy;
}

void cairn_sheet_ask(cairn_sheet* sheet, cairn_form_edit edit)
{
    if (sheet->editor == NULL) {
        return;
    }
    bool is_whole = edit.text == NULL || *edit.text != '\0';
    edit.spot = copy_spot(sheet, edit.spot, &is_whole);
    edit.text = copy_text(sheet, edit.text, &is_whole);
    if (!is_whole || !CAIRN_ARRAY_PUSH(cairn_arena_allocator(&sheet->arena), &sheet->edits, edit)) {
        cairn_editor_say(sheet->editor, CAIRN_ERROR, "There is no memory for that edit.");
    }
}

const char* cairn_step_title(cairn_sheet* sheet, const char* verb, const cairn_row* row)
{
    return cairn_sheet_format(sheet, "%s %s", verb, row->name);
}

static const char* spell_scalar(cairn_sheet* sheet, const cairn_type* type, const char* text)
{
    if (type->form == CAIRN_FORM_BOOL || cairn_type_is_number(type)) {
        return text;
    }
    cairn_text yaml = cairn_sheet_text(sheet);
    cairn_spell_text(&yaml, text);
    return yaml.failed ? "" : cairn_text_string(&yaml);
}

void cairn_row_set(cairn_sheet* sheet, const cairn_row* row, const char* text, bool is_final)
{
    if (sheet->live != NULL) {
        sheet->has_changed =
            cairn_store_text(sheet, row->type, (void*)row->value, text) || sheet->has_changed;
        return;
    }
    cairn_sheet_ask(sheet, (cairn_form_edit){.spot = row->spot,
                                             .text = spell_scalar(sheet, row->type, text),
                                             .title = is_final ? cairn_step_title(sheet, "Set", row) : NULL});
}

cairn_scalar cairn_fresh_scalar(const cairn_type* type, const cairn_field* field)
{
    cairn_scalar value = {.axes = {0}};
    cairn_field like = *field;
    like.type = type;
    if (field->range.bounded) {
        like.initial = fmin(fmax(field->initial, field->range.low), field->range.high);
    }
    if (type->size <= sizeof value && (like.initial != 0 || like.initial_text != NULL)) {
        cairn_field_set_default(&like, &value);
    }
    return value;
}

const char* cairn_spell_fresh(cairn_sheet* sheet, const cairn_type* type, const cairn_field* field)
{
    if (cairn_type_unfolds(type)) {
        return type->form == CAIRN_FORM_LIST ? "[]" : "{}";
    }
    const cairn_scalar value = cairn_fresh_scalar(type, field);
    if (!type->is_vector) {
        return spell_scalar(sheet, type, cairn_scalar_text(sheet, type, &value));
    }
    cairn_text yaml = cairn_sheet_text(sheet);
    cairn_spell_value(&yaml, type, &value, cairn_registry_names(sheet->registry));
    return cairn_text_string(&yaml);
}

static bool apply(cairn_workspace* workspace, const cairn_form_edit* edit)
{
    switch (edit->verb) {
    case CAIRN_VERB_SET:
        return cairn_workspace_set(workspace, edit->spot, edit->text);
    case CAIRN_VERB_OVERRIDE:
        return cairn_workspace_override(workspace, edit->spot);
    case CAIRN_VERB_REVERT:
        return cairn_workspace_revert(workspace, edit->spot);
    case CAIRN_VERB_REMOVE:
        return cairn_workspace_remove(workspace, edit->spot);
    case CAIRN_VERB_INSERT:
        return cairn_workspace_insert(workspace, edit->spot, edit->text);
    case CAIRN_VERB_MOVE:
        return cairn_workspace_move(workspace, edit->spot, CAIRN_ITEM(edit->spot->parent, edit->to));
    case CAIRN_VERB_RENAME:
        return cairn_workspace_rename(workspace, edit->spot, edit->text);
    case CAIRN_VERB_CANCEL:
        cairn_workspace_cancel_step(workspace);
        return true;
    case CAIRN_VERB_FINISH:
        return true;
    }
    return false;
}

void cairn_sheet_apply(cairn_sheet* sheet)
{
    for (uint32_t i = 0; i < sheet->edits.count; i++) {
        const cairn_form_edit* edit = &sheet->edits.items[i];
        if (apply(sheet->editor->workspace, edit) && edit->title != NULL) {
            cairn_workspace_end_step(sheet->editor->workspace, edit->title);
        }
        sheet->editor->is_moving = true;
    }
}
