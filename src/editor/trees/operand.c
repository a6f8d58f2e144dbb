// The widgets for one setting of a node, which may come from a key of the blackboard.
#include "base/number.h"
#include "base/value.h"
#include "editor/trees/page.h"
#include "systems/ai/reader.h"

#include <stdio.h>
#include <string.h>

#define LABEL_SHARE 0.38F
#define NUMBER_SPEED 0.02F
#define WHOLE_SPEED 0.1F

bool cairn_begin_settings(cairn_gui* gui, const char* id)
{
    const cairn_gui_column columns[] = {{NULL, -LABEL_SHARE}, {NULL, LABEL_SHARE - 1}};
    return cairn_gui_begin_table(gui, id, columns, CAIRN_COUNT_OF(columns));
}

void cairn_begin_setting(cairn_gui* gui, const char* label, const char* help, bool is_written)
{
    cairn_gui_push_id(gui, label);
    cairn_gui_next_cell(gui);
    cairn_gui_label(gui, is_written ? CAIRN_INK_TEXT : CAIRN_INK_DIM, label);
    cairn_gui_explain(gui, help != NULL ? help : label);
    cairn_gui_next_cell(gui);
    cairn_gui_next_width(gui, cairn_gui_room(gui).width);
}

cairn_field cairn_field_for_key(const char* name, cairn_behavior_type type)
{
    return cairn_field_of_key(&(cairn_behavior_key_def){.name = name, .type = type});
}

static const char* list_keys(cairn_trees* page, cairn_behavior_type wanted)
{
    cairn_tree_model* tree = &page->tree;
    const char* chosen = NULL;
    for (uint32_t i = 0; i <= tree->key_names.count; i++) {
        char label[CAIRN_ID_SIZE];
        (void)snprintf(label, sizeof label, "$%s",
                       i < tree->key_names.count ? tree->key_names.items[i] : CAIRN_SELF_KEY);
        const cairn_behavior_type type = cairn_tree_key_type(tree->editor->workspace, &tree->keys, label);
        if ((wanted == CAIRN_BEHAVIOR_UNSET || type == wanted) &&
            cairn_gui_choice(tree->editor->gui, label, false)) {
            chosen = cairn_graph_keep(&tree->graph, label);
        }
    }
    return chosen;
}

const char* cairn_choose_key(cairn_trees* page, const char* shown, cairn_behavior_type type)
{
    const char* chosen = NULL;
    if (cairn_gui_begin_combo(page->tree.editor->gui, "key", shown)) {
        chosen = list_keys(page, type);
        cairn_gui_end_popup(page->tree.editor->gui);
    }
    return chosen;
}

static const char* spell(cairn_trees* page, const char* text)
{
    cairn_text yaml = {.allocator = page->tree.editor->allocator};
    cairn_spell_text(&yaml, text);
    const char* kept = yaml.failed ? NULL : cairn_graph_keep(&page->tree.graph, cairn_text_string(&yaml));
    cairn_text_free(&yaml);
    return kept;
}

const char* cairn_plain_value(cairn_trees* page, const cairn_field* field)
{
    const cairn_type* type = field->type;
    if (type->form == CAIRN_FORM_BOOL) {
        return field->initial != 0 ? "true" : "false";
    }
    if (cairn_type_is_number(type)) {
        return cairn_graph_keep(&page->tree.graph, cairn_format_double(field->initial).text);
    }
    if (type->form == CAIRN_FORM_ENUM || type->form == CAIRN_FORM_NAME) {
        const char* first = type->form == CAIRN_FORM_ENUM ? type->choices[0] : "";
        return spell(page, field->initial_text != NULL ? field->initial_text : first);
    }
    return type->is_vector ? "[0, 0]" : "$" CAIRN_SELF_KEY;
}

static bool show_number(cairn_gui* gui, const char* id, const cairn_field* field, const cairn_node* written,
                        double* number)
{
    const bool is_whole = cairn_type_is_number(field->type) && field->type->form < CAIRN_FORM_FLOAT;
    if (written == NULL || written->form != CAIRN_NODE_SCALAR || !cairn_parse_double(written->text, number)) {
        *number = field->initial;
    }
    const cairn_gui_number_style style = {.low = field->range.low,
                                          .high = fmin(field->range.high, INT32_MAX),
                                          .speed = is_whole ? WHOLE_SPEED : NUMBER_SPEED,
                                          .is_whole = is_whole};
    return cairn_gui_number(gui, id, number, style);
}

static const char* show_point(cairn_trees* page, const cairn_operand_row* row, float width)
{
    cairn_gui* gui = page->tree.editor->gui;
    const bool is_pair =
        row->written != NULL && row->written->form == CAIRN_NODE_SEQUENCE && row->written->count == 2;
    double parts[2];
    bool is_changed = false;
    for (uint32_t i = 0; i < 2; i++) {
        if (i > 0) {
            cairn_gui_same_line(gui);
        }
        cairn_gui_next_width(gui, (width - cairn_gui_em(gui) / 2) / 2);
        is_changed = show_number(gui, i == 0 ? "x" : "y", row->field, is_pair ? row->written->items[i] : NULL,
                                 &parts[i]) ||
                     is_changed;
    }
    char text[CAIRN_ID_SIZE];
    (void)snprintf(text, sizeof text, "[%s, %s]", cairn_format_float((float)parts[0]).text,
                   cairn_format_float((float)parts[1]).text);
    return is_changed ? cairn_graph_keep(&page->tree.graph, text) : NULL;
}

static const char* show_word(cairn_trees* page, const cairn_field* field, const char* text, float width)
{
    cairn_gui* gui = page->tree.editor->gui;
    const cairn_type* type = field->type;
    const char* fallback = field->initial_text != NULL ? field->initial_text : "";
    const char* chosen = NULL;
    if (type->form == CAIRN_FORM_NAME && field->refers_to == NULL) {
        chosen = cairn_enter_text(gui, field->name, text != NULL ? text : fallback, width, 0);
        return chosen != NULL ? spell(page, chosen) : NULL;
    }
    fallback = fallback[0] == '\0' && type->form == CAIRN_FORM_ENUM ? type->choices[0] : fallback;
    if (cairn_gui_begin_combo(gui, field->name, text != NULL ? text : fallback)) {
        chosen =
            type->form == CAIRN_FORM_NAME ? cairn_pick_definition(page->tree.editor, field->refers_to) : NULL;
        for (uint32_t i = 0; i < type->choice_count; i++) {
            chosen = cairn_gui_choice(gui, type->choices[i], false) ? type->choices[i] : chosen;
        }
        cairn_gui_end_popup(gui);
    }
    return chosen != NULL ? spell(page, chosen) : NULL;
}

// Lists and structs are typed as YAML.
static const char* show_yaml(cairn_trees* page, const cairn_operand_row* row, float width)
{
    cairn_text yaml = {.allocator = page->tree.editor->allocator};
    if (row->written != NULL) {
        cairn_spell_node(&yaml, row->written);
    }
    const char* typed =
        cairn_enter_text(page->tree.editor->gui, row->field->name, cairn_text_string(&yaml), width, 0);
    cairn_text_free(&yaml);
    return typed != NULL ? cairn_graph_keep(&page->tree.graph, typed) : NULL;
}

// Returns the new value, or null.
static const char* show_value(cairn_trees* page, const cairn_operand_row* row, float width)
{
    cairn_gui* gui = page->tree.editor->gui;
    const cairn_field* field = row->field;
    const cairn_type* type = field->type;
    const char* text =
        row->written != NULL && row->written->form == CAIRN_NODE_SCALAR ? row->written->text : NULL;
    if (type->form == CAIRN_FORM_BOOL) {
        bool truth = text != NULL ? strcmp(text, "true") == 0 : field->initial != 0;
        const bool is_changed = cairn_gui_checkbox(gui, field->name, &truth);
        const char* word = truth ? "true" : "false";
        return is_changed ? word : NULL;
    }
    if (type->is_vector && type->field_count == 2) {
        return show_point(page, row, width);
    }
    cairn_gui_next_width(gui, width);
    if (cairn_type_is_number(type)) {
        double number = 0;
        if (!show_number(gui, field->name, field, row->written, &number)) {
            return NULL;
        }
        const cairn_number_text spelt =
            type->form == CAIRN_FORM_FLOAT ? cairn_format_float((float)number) : cairn_format_double(number);
        return cairn_graph_keep(&page->tree.graph, spelt.text);
    }
    return type->form == CAIRN_FORM_ENUM || type->form == CAIRN_FORM_NAME
               ? show_word(page, field, text, width)
               : show_yaml(page, row, width);
}

// The inside of a popup.
static bool show_sources(cairn_trees* page, const cairn_operand_row* row, bool is_key, cairn_node_edit* edit)
{
    cairn_gui* gui = page->tree.editor->gui;
    const cairn_behavior_type type =
        row->takes_key ? cairn_key_type_for(row->field->type) : CAIRN_BEHAVIOR_UNSET;
    char label[CAIRN_ID_SIZE];
    edit->value = type != CAIRN_BEHAVIOR_UNSET ? list_keys(page, type) : NULL;
    (void)snprintf(label, sizeof label, "New key $%s", row->field->name);
    const bool is_free = cairn_tree_key_type(page->tree.editor->workspace, &page->tree.keys,
                                             row->field->name) == CAIRN_BEHAVIOR_UNSET;
    if (type != CAIRN_BEHAVIOR_UNSET && is_free && cairn_gui_choice(gui, label, false)) {
        edit->value = cairn_graph_keep(&page->tree.graph, strchr(label, '$'));
        edit->new_key = edit->value[0] != '\0' ? edit->value + 1 : NULL;
        edit->new_type = type;
    }
    if (is_key && row->takes_value && row->field->type->form != CAIRN_FORM_ENTITY &&
        cairn_gui_choice(gui, "A plain value", false)) {
        edit->value = cairn_plain_value(page, row->field);
    }
    return (row->is_optional && cairn_gui_menu_item(gui, "Leave it out", NULL, row->written != NULL)) ||
           edit->value != NULL;
}

bool cairn_show_operand(cairn_trees* page, const cairn_operand_row* row, cairn_node_edit* edit)
{
    cairn_gui* gui = page->tree.editor->gui;
    const bool is_key = row->written != NULL && cairn_key_in(row->written) != NULL;
    const cairn_box room = cairn_gui_room(gui);
    const bool has_menu = row->takes_key || row->is_optional;
    const float menu_width = has_menu ? 2 * cairn_gui_em(gui) : 0;
    cairn_node_edit made = {0};
    bool is_used = false;
    if (is_key || !row->takes_value || row->field->type->form == CAIRN_FORM_ENTITY) {
        cairn_gui_next_width(gui, room.width);
        if (cairn_gui_begin_combo(gui, row->field->name, is_key ? row->written->text : "")) {
            is_used = show_sources(page, row, is_key, &made);
            cairn_gui_end_popup(gui);
        }
    } else {
        made.value = show_value(page, row, room.width - menu_width);
        is_used = made.value != NULL;
        if (has_menu) {
            cairn_gui_same_line(gui);
            if (cairn_gui_button_pressed(gui, row->takes_key ? "$" : "x")) {
                cairn_gui_open_popup(gui, "sources");
            }
            cairn_gui_explain(gui, row->takes_key ? "Take it from a key of the blackboard, or leave it out."
                                                  : "Leave it out.");
        }
        if (cairn_gui_begin_popup(gui, "sources")) {
            is_used = show_sources(page, row, false, &made);
            cairn_gui_end_popup(gui);
        }
    }
    if (is_used) {
        *edit = made;
    }
    return is_used;
}
