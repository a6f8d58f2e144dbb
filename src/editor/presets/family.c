// What a preset extends, and what extends it.
#include "editor/presets/page.h"
#include "editor/view/widget.h"

#include <stdio.h>
#include <string.h>

static const float card_width = 6.4F; // Ems.
static const float card_picture = 3.4F;
static const float card_height = 5;
static const float card_lettering = 0.85F;
static const float field_width = 16;

typedef struct survey {
    cairn_allocator allocator;
    const cairn_definition* forebear;
    cairn_table answers;
    bool failed;
} survey;

static bool descends(survey* work, const cairn_definition* definition, uint32_t depth)
{
    if (definition == NULL || definition == work->forebear || depth > CAIRN_NESTING_LIMIT) {
        return definition == work->forebear;
    }
    const uint64_t known = cairn_table_get(&work->answers, (uintptr_t)definition);
    if (known != CAIRN_ABSENT) {
        return known != 0;
    }
    // The first answer ends a walk round a cycle.
    work->failed =
        work->failed || !cairn_table_set(work->allocator, &work->answers, (uintptr_t)definition, 0);
    for (uint32_t i = 0; i < definition->parent_count && !work->failed; i++) {
        if (descends(work, definition->parents[i], depth + 1)) {
            work->failed = !cairn_table_set(work->allocator, &work->answers, (uintptr_t)definition, 1);
            return true;
        }
    }
    return false;
}

static bool extends(const cairn_definition* child, const cairn_definition* parent)
{
    for (uint32_t i = 0; i < child->parent_count; i++) {
        if (child->parents[i] == parent) {
            return true;
        }
    }
    return false;
}

static const cairn_node* last_extends(const cairn_content_layer* layer)
{
    const cairn_node* written = NULL;
    do {
        const cairn_pair* pair = layer->body != NULL ? cairn_node_find(layer->body, "extends") : NULL;
        written = pair != NULL ? pair->value : written;
        layer = layer->next;
    } while (layer != NULL);
    return written;
}

// A preset with errors may name a parent that there is none of.
static bool list_parents(cairn_allocator allocator, cairn_family* family, const cairn_definition* preset)
{
    const cairn_node* written =
        preset->value == NULL ? last_extends(&((const cairn_entry*)preset)->own) : NULL;
    const bool is_as_written = written != NULL && written->form != CAIRN_NODE_MAPPING;
    const uint32_t count = is_as_written ? cairn_node_one_or_many(written) : preset->parent_count;
    bool listed = true;
    for (uint32_t i = 0; i < count && listed; i++) {
        const char* id = NULL;
        if (is_as_written && cairn_node_one_of(written, i)->form == CAIRN_NODE_SCALAR) {
            id = cairn_node_one_of(written, i)->text;
        } else if (!is_as_written && preset->parents[i] != NULL) {
            id = preset->parents[i]->id;
        }
        listed = id == NULL || CAIRN_ARRAY_PUSH(allocator, &family->parents, id);
    }
    return listed;
}

bool cairn_family_trace(cairn_editor* editor, cairn_family* family, const cairn_definition* preset)
{
    survey work = {.allocator = editor->allocator, .forebear = preset};
    family->parents.count = family->children.count = family->strangers.count = 0;
    family->heir = NULL;
    bool listed = list_parents(editor->allocator, family, preset);
    const cairn_definition* other = NULL;
    for (uint32_t i = 0;
         listed && (other = cairn_content_definition_at(cairn_editor_content(editor), "presets", i)) != NULL;
         i++) {
        if (!cairn_editor_lists(editor, other)) {
            continue;
        }
        if (!descends(&work, other, 0)) {
            listed = extends(preset, other) || CAIRN_ARRAY_PUSH(editor->allocator, &family->strangers, other);
        } else if (other != preset) {
            family->heir = family->heir == NULL && !other->is_abstract ? other : family->heir;
            listed = !extends(other, preset) || CAIRN_ARRAY_PUSH(editor->allocator, &family->children, other);
        }
    }
    cairn_table_free(editor->allocator, &work.answers);
    return listed && !work.failed;
}

void cairn_family_free(cairn_editor* editor, cairn_family* family)
{
    CAIRN_ARRAY_FREE(editor->allocator, &family->parents);
    CAIRN_ARRAY_FREE(editor->allocator, &family->children);
    CAIRN_ARRAY_FREE(editor->allocator, &family->strangers);
}

// Writes them all, but for the one at `dropped`, and then `added` if it is not null.
static void set_parents(cairn_editor* editor, const cairn_family* family, const cairn_definition* preset,
                        uint32_t dropped, const char* added)
{
    const cairn_spot* spot = CAIRN_KEY(CAIRN_PRESET_SPOT(preset->id), "extends");
    const uint32_t count = added != NULL ? family->parents.count + 1 : family->parents.count - 1;
    cairn_text yaml = {.allocator = editor->allocator};
    cairn_text_add(&yaml, count != 1 ? "[" : "");
    for (uint32_t i = 0, written = 0; written < count; i++) {
        if (i != dropped) {
            cairn_text_add(&yaml, written++ > 0 ? ", " : "");
            cairn_spell_text(&yaml, i < family->parents.count ? family->parents.items[i] : added);
        }
    }
    cairn_text_add(&yaml, count != 1 ? "]" : "");
    const bool is_patched = ((const cairn_entry*)preset)->own.next != NULL;
    if (count == 0 && !is_patched && cairn_workspace_own(editor->workspace, spot) != NULL) {
        cairn_workspace_revert(editor->workspace, spot);
    } else if (!yaml.failed) {
        cairn_workspace_set(editor->workspace, spot, cairn_text_string(&yaml));
    }
    cairn_workspace_end_step(editor->workspace, added != NULL ? "Add a parent" : "Remove a parent");
    cairn_text_free(&yaml);
}

static const char* stranger_at(const void* context, uint32_t index, const char** help)
{
    const cairn_definition_array* strangers = context;
    *help = index < strangers->count && strangers->items[index]->is_abstract ? "abstract" : NULL;
    return index < strangers->count ? strangers->items[index]->id : NULL;
}

static void show_parents(cairn_editor* editor, const cairn_family* family, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    const cairn_box room = cairn_gui_room(gui);
    cairn_gui_label(gui, CAIRN_INK_DIM, "Extends");
    cairn_gui_explain(gui, "It inherits their systems and settings. Where they differ, the later one wins.");
    for (uint32_t i = 0; i < family->parents.count; i++) {
        const char* id = family->parents.items[i];
        char both[CAIRN_CAPTION_SIZE];
        snprintf(both, sizeof both, "%s and x", id);
        cairn_flow_on(gui, room.left + room.width, both);
        cairn_gui_push_number(gui, i);
        if (cairn_content_find(cairn_editor_content(editor), "presets", id) == NULL) {
            cairn_gui_label(gui, CAIRN_INK_ERROR, id);
        } else if (cairn_gui_button_pressed(gui, id)) {
            cairn_editor_reveal(editor, "presets", id, (cairn_place){0});
        }
        const cairn_box chip = cairn_gui_last(gui).box;
        cairn_gui_same_line(gui);
        cairn_gui_move_to(gui, cairn_vec2_make(chip.left + chip.width + 1, cairn_gui_room(gui).top));
        if (cairn_gui_button_pressed(gui, "×")) {
            set_parents(editor, family, preset, i, NULL);
        }
        cairn_gui_explain(gui, "Stop extending it.");
        cairn_gui_pop_id(gui);
    }
    cairn_flow_on(gui, room.left + room.width, "Add a parent");
    if (cairn_gui_button_pressed(gui, "Add a parent")) {
        cairn_gui_open_popup(gui, "parents");
    }
    if (cairn_gui_begin_popup(gui, "parents")) {
        const char* chosen = cairn_pick(gui, stranger_at, &family->strangers);
        if (chosen != NULL) {
            set_parents(editor, family, preset, UINT32_MAX, chosen);
        }
        cairn_gui_end_popup(gui);
    }
}

static void show_card(cairn_editor* editor, const cairn_definition* child, cairn_vec2 corner, float width)
{
    cairn_gui* gui = editor->gui;
    const float em = cairn_gui_em(gui);
    const bool is_clicked =
        cairn_click_area(gui, child->id, (cairn_box){corner.x, corner.y, width, card_height * em});
    const cairn_gui_item card = cairn_gui_last(gui);
    cairn_gui_explain(gui, child->id);
    if (is_clicked) {
        cairn_editor_reveal(editor, "presets", child->id, (cairn_place){0});
    }
    const float side = card_picture * em;
    const float size = card_lettering * em;
    const cairn_box picture = {card.box.left + (width - side) / 2, card.box.top, side, side};
    const float spare = cairn_max(width - cairn_gui_measure(gui, size, child->id).x, 0);
    cairn_draw_thumbnail(editor, picture, child->id);
    cairn_draw_line_of_text(gui,
                            cairn_vec2_make(floorf(card.box.left + spare / 2), picture.top + side + em / 4),
                            size, width, card.is_hovered ? CAIRN_INK_ACCENT : CAIRN_INK_TEXT, child->id);
}

static void show_children(cairn_editor* editor, const cairn_family* family)
{
    cairn_gui* gui = editor->gui;
    const float em = cairn_gui_em(gui);
    const cairn_box room = cairn_gui_room(gui);
    const uint32_t across = (uint32_t)cairn_max(room.width / (card_width * em), 1);
    const float pitch = room.width / (float)across;
    const float height = (card_height + 1.0F / 4) * em;
    const cairn_gui_rows rows =
        cairn_gui_begin_rows(gui, (family->children.count + across - 1) / across, height);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        for (uint32_t column = 0; column < across && row * across + column < family->children.count;
             column++) {
            const cairn_vec2 corner = {room.left + pitch * (float)column, room.top + height * (float)row};
            show_card(editor, family->children.items[row * across + column], corner, pitch - em / 2);
        }
    }
    cairn_gui_end_rows(gui, rows);
}

void cairn_show_family(cairn_editor* editor, const cairn_family* family, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    show_parents(editor, family, preset);
    if (family->children.count == 0) {
        cairn_gui_label(gui, CAIRN_INK_DIM, "Nothing extends it.");
        return;
    }
    char heading[CAIRN_ID_SIZE];
    snprintf(heading, sizeof heading, "Extended by %u preset%s", family->children.count,
             cairn_plural(family->children.count));
    cairn_gui_label(gui, CAIRN_INK_DIM, heading);
    if (cairn_gui_begin_pane(gui, "children", (cairn_vec2){0}, CAIRN_GUI_PLAIN)) {
        show_children(editor, family);
        cairn_gui_end_pane(gui);
    }
}

static void make_child(cairn_editor* editor, const char* id, const cairn_definition* parent)
{
    cairn_text yaml = {.allocator = editor->allocator};
    cairn_text_add(&yaml, "{extends: ");
    cairn_spell_text(&yaml, parent->id);
    cairn_text_add(&yaml, "}");
    if (!yaml.failed &&
        cairn_workspace_define(editor->workspace, "presets", id, cairn_text_string(&yaml), parent->id)) {
        cairn_workspace_end_step(editor->workspace, "Make a child");
        cairn_editor_reveal(editor, "presets", id, (cairn_place){0});
    }
    cairn_text_free(&yaml);
}

void cairn_offer_child(cairn_editor* editor, cairn_family* family, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    if (cairn_gui_button_pressed(gui, "Make a child")) {
        family->child_id[0] = '\0';
        cairn_gui_open_popup(gui, "child");
    }
    cairn_gui_explain(gui, "Makes a preset that extends this one, and differs only where you change it.");
    if (!cairn_gui_begin_popup(gui, "child")) {
        return;
    }
    if (cairn_gui_is_appearing(gui)) {
        cairn_gui_next_takes_keys(gui);
    }
    cairn_gui_next_width(gui, field_width * cairn_gui_em(gui));
    cairn_gui_text_field(gui, "child's id", "The new preset's id", family->child_id, sizeof family->child_id);
    const bool is_taken =
        cairn_content_find(cairn_editor_content(editor), "presets", family->child_id) != NULL;
    const bool is_ready = !is_taken && family->child_id[0] != '\0';
    cairn_gui_same_line(gui);
    cairn_gui_begin_disabled(gui, !is_ready);
    if ((cairn_gui_button_pressed(gui, "Make it") || cairn_gui_key_pressed(gui, CAIRN_GUI_ENTER)) &&
        is_ready) {
        make_child(editor, family->child_id, preset);
        cairn_gui_close_popup(gui);
    }
    cairn_gui_end_disabled(gui);
    if (is_taken) {
        cairn_gui_text(gui, CAIRN_INK_WARNING, "There is already a preset with that id.");
    }
    if (cairn_gui_key_pressed(gui, CAIRN_GUI_ESCAPE)) {
        cairn_gui_close_popup(gui);
    }
    cairn_gui_end_popup(gui);
}
