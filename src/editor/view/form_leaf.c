// The widgets of values that do not unfold, numbers aside.
#include "editor/view/form_row.h"

#include "base/value.h"
#include "content/verbatim.h"

#include <cairn/content/files.h>
#include <cairn/core/world.h>

#include <strings.h>

enum {
    LONGEST_YAML_LINE = 56,
    MOST_LINES = 14,
};

const char* cairn_scalar_text(cairn_sheet* sheet, const cairn_type* type, const void* value)
{
    if (cairn_type_is_number(type)) {
        return cairn_number_as_text(sheet, type, value);
    }
    cairn_names* names = cairn_registry_names(sheet->registry);
    const char* known =
        type->form == CAIRN_FORM_NAME ? cairn_names_find(names, *(const cairn_name*)value) : NULL;
    if (known != NULL) {
        return known;
    }
    cairn_text text = cairn_sheet_text(sheet);
    cairn_text_add_value(&text, type, value, names);
    return cairn_text_string(&text);
}

static bool is_file(const cairn_row* row)
{
    return row->field->refers_to != NULL && strcmp(row->field->refers_to, CAIRN_FILES) == 0;
}

const char* cairn_row_text(cairn_sheet* sheet, const cairn_row* row)
{
    // A file's value is its name in the whole game, which is not the path that is written.
    const bool is_scalar = row->written != NULL && row->written->form == CAIRN_NODE_SCALAR;
    if (is_scalar && (row->value == NULL || is_file(row))) {
        return row->field->refers_to != NULL && cairn_node_is_null(row->written) ? "" : row->written->text;
    }
    if (row->value != NULL) {
        return cairn_scalar_text(sheet, row->type, row->value);
    }
    const cairn_scalar fresh = cairn_fresh_scalar(row->type, row->field);
    return cairn_scalar_text(sheet, row->type, &fresh);
}

bool cairn_row_is_misshapen(const cairn_row* row)
{
    const cairn_node* node = row->written;
    if (row->value != NULL || node == NULL) {
        return false;
    }
    if (row->type->is_vector) {
        bool is_flat = node->form == CAIRN_NODE_SEQUENCE && node->count == row->type->field_count;
        for (uint32_t i = 0; is_flat && i < node->count; i++) {
            is_flat = node->items[i]->form == CAIRN_NODE_SCALAR;
        }
        return !is_flat;
    }
    if (row->type->form == CAIRN_FORM_LIST) {
        return node->form != CAIRN_NODE_SEQUENCE;
    }
    if (cairn_type_unfolds(row->type)) {
        return node->form != CAIRN_NODE_MAPPING && !cairn_node_is_null(node);
    }
    return node->form != CAIRN_NODE_SCALAR;
}

// Text.

// 0 for one line.
static float height_of(const cairn_sheet* sheet, const char* text)
{
    uint32_t breaks = 0;
    for (const char* at = strchr(text, '\n'); at != NULL && breaks < MOST_LINES; at = strchr(at + 1, '\n')) {
        breaks++;
    }
    return breaks > 0 ? (float)(breaks + 2) * sheet->em : 0;
}

static float show_text(cairn_sheet* sheet, const cairn_row* row)
{
    const char* text = cairn_row_text(sheet, row);
    const float height = height_of(sheet, text);
    if (height > 0) { // Its lines may be a drawing, such as a room's shape.
        cairn_gui_begin_mono(sheet->gui);
    }
    const char* typed = cairn_enter_text(sheet->gui, row->name, text, row->room.width, height);
    if (height > 0) {
        cairn_gui_end_mono(sheet->gui);
    }
    const cairn_gui_item field = cairn_gui_last(sheet->gui);
    if (field.is_hovered && !field.is_held && is_file(row)) {
        cairn_gui_explain(sheet->gui, "A path, from the folder of the file that it is written in.");
    } else if (field.is_hovered && !field.is_held &&
               cairn_gui_measure(sheet->gui, 0, text).x > row->room.width) {
        cairn_gui_explain(sheet->gui, text);
    }
    if (typed != NULL) {
        cairn_row_set(sheet, row, typed, true);
    }
    return cairn_max(height - row->room.height, 0);
}

// Flow style, with what is too long for a line broken over several.
static void spell_in_lines(cairn_text* text, const cairn_node* node, uint32_t depth)
{
    const size_t start = text->length;
    cairn_spell_node(text, node);
    if (node->form == CAIRN_NODE_SCALAR || text->length - start <= LONGEST_YAML_LINE) {
        return;
    }
    const bool is_mapping = node->form == CAIRN_NODE_MAPPING;
    cairn_text_truncate(text, start);
    cairn_text_add(text, is_mapping ? "{" : "[");
    for (uint32_t i = 0; i < node->count; i++) {
        cairn_text_add(text, i > 0 ? "," : "");
        if (!is_mapping || node->count > 1) {
            cairn_text_format(text, "\n%*s", (int)(2 * (depth + 1)), "");
        }
        if (is_mapping) {
            cairn_spell_node(text, node->pairs[i].key);
            cairn_text_add(text, ": ");
        }
        spell_in_lines(text, is_mapping ? node->pairs[i].value : node->items[i],
                       is_mapping && node->count == 1 ? depth : depth + 1);
    }
    cairn_text_add(text, is_mapping ? "}" : "]");
}

// Any YAML as one line of flow style; or null if it is not YAML.
static const char* reflow(cairn_sheet* sheet, const char* typed)
{
    cairn_outline* outline = cairn_outline_create(sheet->editor->allocator, "typed", typed, strlen(typed));
    const cairn_node* node = outline != NULL && cairn_outline_document_count(outline) == 1
                                 ? cairn_outline_find(outline, 0, NULL)
                                 : NULL;
    cairn_text yaml = cairn_sheet_text(sheet);
    if (node != NULL) {
        cairn_spell_node(&yaml, node);
    }
    cairn_outline_destroy(outline);
    return yaml.length > 0 && !yaml.failed ? yaml.bytes : NULL;
}

float cairn_show_yaml(cairn_sheet* sheet, const cairn_row* row)
{
    cairn_text text = cairn_sheet_text(sheet);
    if (row->written != NULL) {
        spell_in_lines(&text, row->written, 0);
    }
    const float height = height_of(sheet, cairn_text_string(&text));
    cairn_gui_move_to(sheet->gui, (cairn_vec2){row->room.left, row->room.top});
    cairn_gui_begin_mono(sheet->gui);
    const char* typed =
        cairn_enter_text(sheet->gui, row->name, cairn_text_string(&text), row->room.width, height);
    cairn_gui_end_mono(sheet->gui);
    const char* yaml = typed != NULL ? reflow(sheet, typed) : NULL;
    if (yaml != NULL) {
        cairn_sheet_ask(
            sheet,
            (cairn_form_edit){.spot = row->spot, .text = yaml, .title = cairn_step_title(sheet, "Set", row)});
    } else if (typed != NULL) {
        cairn_keep_draft(sheet->gui, row->name, typed);
        cairn_row_note(sheet, row,
                       "This is not YAML, so it has not been entered. Check its brackets and commas.");
    }
    return cairn_max(height - row->room.height, 0);
}

// References.

static const char* preset_at(const void* context, uint32_t index, const char** help)
{
    const cairn_preset* preset = cairn_registry_preset_at(context, index);
    *help = NULL;
    return preset != NULL ? preset->name : NULL;
}

bool cairn_sheet_can_pick(const cairn_sheet* sheet, const char* kind)
{
    if (kind == NULL || sheet->editor == NULL) {
        return kind != NULL && strcmp(kind, "presets") == 0;
    }
    return cairn_find_kind(sheet->editor, kind) != NULL;
}

const char* cairn_sheet_pick(cairn_sheet* sheet, const char* kind)
{
    return sheet->editor != NULL ? cairn_pick_definition(sheet->editor, kind)
                                 : cairn_pick(sheet->gui, preset_at, sheet->registry);
}

static void show_reference(cairn_sheet* sheet, cairn_row* row)
{
    cairn_gui* gui = sheet->gui;
    const char* kind = row->field->refers_to;
    const char* id = cairn_row_text(sheet, row);
    if (sheet->editor != NULL && cairn_content_find(cairn_editor_content(sheet->editor), kind, id) != NULL &&
        cairn_row_button(sheet, row, CAIRN_GLYPH_GO, "Go to", "Go to its definition")) {
        cairn_editor_reveal(sheet->editor, kind, id, (cairn_place){0});
    }
    cairn_gui_move_to(gui, (cairn_vec2){row->room.left, row->room.top});
    cairn_gui_next_width(gui, row->room.width);
    const char* chosen = NULL;
    if (cairn_gui_begin_combo(gui, row->name, *id != '\0' ? id : "none")) {
        chosen = cairn_sheet_pick(sheet, kind);
        if (!row->field->required && row->role != CAIRN_ROW_ITEM && cairn_gui_button_pressed(gui, "None")) {
            chosen = "";
            cairn_gui_close_popup(gui);
        }
        cairn_gui_end_popup(gui);
    } else {
        chosen = cairn_gui_accept(gui, kind);
    }
    if (chosen != NULL && strcmp(chosen, id) != 0) {
        cairn_row_set(sheet, row, chosen, true);
    }
}

static void show_entity(cairn_sheet* sheet, const cairn_row* row)
{
    if (sheet->live == NULL) {
        cairn_draw_fitted(sheet->gui, row->room, CAIRN_INK_DIM, "only in play");
        return;
    }
    const cairn_entity entity = *(const cairn_entity*)row->value;
    const cairn_world* world = sheet->live->world;
    const bool is_alive = world != NULL && cairn_world_is_alive(world, entity);
    const char* text = cairn_row_text(sheet, row);
    if (is_alive) {
        const char* preset = cairn_registry_spell(sheet->registry, cairn_world_preset_of(world, entity));
        text = cairn_sheet_format(sheet, "%s %s", preset, text);
    } else if (world != NULL && !cairn_entity_is_null(entity)) {
        text = cairn_sheet_format(sheet, "%s, gone", text);
    }
    const bool is_link = is_alive && sheet->live->followed != NULL;
    if (cairn_click_area(sheet->gui, row->name, row->room) && is_link) {
        *sheet->live->followed = entity;
    }
    cairn_gui_announce(sheet->gui, text, row->room);
    cairn_draw_fitted(sheet->gui, row->room, is_link ? CAIRN_INK_LINK : CAIRN_INK_DIM, text);
}

// The rest.

static void show_truth(cairn_sheet* sheet, const cairn_row* row)
{
    static const char* const yeses[] = {"true", "yes", "on", "y"};
    const char* text = cairn_row_text(sheet, row);
    bool is_true = false;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(yeses); i++) {
        is_true = is_true || strcasecmp(text, yeses[i]) == 0;
    }
    if (cairn_gui_checkbox(sheet->gui, row->name, &is_true)) {
        cairn_row_set(sheet, row, is_true ? "true" : "false", true);
    }
}

static void show_choice(cairn_sheet* sheet, const cairn_row* row)
{
    const char* word = cairn_row_text(sheet, row);
    cairn_gui_next_width(sheet->gui, row->room.width);
    if (!cairn_gui_begin_combo(sheet->gui, row->name, word)) {
        return;
    }
    for (uint32_t i = 0; i < row->type->choice_count; i++) {
        const bool is_chosen = strcmp(word, row->type->choices[i]) == 0;
        if (cairn_gui_choice(sheet->gui, row->type->choices[i], is_chosen) && !is_chosen) {
            cairn_row_set(sheet, row, row->type->choices[i], true);
        }
    }
    cairn_gui_end_popup(sheet->gui);
}

static void show_color(cairn_sheet* sheet, const cairn_row* row)
{
    cairn_gui* gui = sheet->gui;
    const char* text = cairn_row_text(sheet, row);
    cairn_color color = {0, 0, 0, UINT8_MAX};
    (void)cairn_color_parse(text, &color);
    const char* swatch = cairn_sheet_format(sheet, "Pick %s", row->name);
    if (cairn_gui_swatch(gui, swatch, &color)) {
        sheet->memory->drag.field = row->id;
        cairn_row_set(sheet, row, cairn_scalar_text(sheet, row->type, &color), false);
    }
    if (sheet->memory->drag.field == row->id &&
        !cairn_gui_input_of(gui).buttons[CAIRN_GUI_LEFT_BUTTON].is_down) {
        sheet->memory->drag.field = 0;
        cairn_sheet_ask(sheet, (cairn_form_edit){.verb = CAIRN_VERB_FINISH,
                                                 .title = cairn_step_title(sheet, "Set", row)});
    }
    cairn_gui_move_to(gui, (cairn_vec2){row->room.left + sheet->pitch, row->room.top});
    const char* typed = cairn_enter_text(gui, row->name, text, row->room.width - sheet->pitch, 0);
    if (typed != NULL && cairn_color_parse(typed, &color)) {
        cairn_row_set(sheet, row, cairn_scalar_text(sheet, row->type, &color), true);
    } else if (typed != NULL) {
        cairn_row_note(sheet, row, "A color is written as #ffb45e, so that was not entered.");
    }
}

float cairn_show_leaf(cairn_sheet* sheet, cairn_row* row)
{
    const cairn_form form = row->type->form;
    if (form == CAIRN_FORM_ENTITY) {
        show_entity(sheet, row);
        return 0;
    }
    if (row->type == CAIRN_TYPE(cairn_verbatim) && sheet->editor != NULL) {
        return cairn_show_yaml(sheet, row);
    }
    float more_height = 0;
    cairn_gui_move_to(sheet->gui, (cairn_vec2){row->room.left, row->room.top});
    cairn_gui_begin_disabled(sheet->gui, sheet->is_read_only);
    if (form == CAIRN_FORM_BOOL) {
        show_truth(sheet, row);
    } else if (form == CAIRN_FORM_ENUM) {
        show_choice(sheet, row);
    } else if (form == CAIRN_FORM_COLOR) {
        show_color(sheet, row);
    } else if (row->type->is_vector) {
        cairn_show_vector(sheet, row);
    } else if (form != CAIRN_FORM_NAME) {
        cairn_show_number(sheet, row);
    } else if (cairn_sheet_can_pick(sheet, row->field->refers_to)) {
        show_reference(sheet, row);
    } else {
        more_height = show_text(sheet, row);
    }
    cairn_gui_end_disabled(sheet->gui);
    return more_height;
}
