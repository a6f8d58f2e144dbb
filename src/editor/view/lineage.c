// What a definition extends, and whether it is abstract.
#include "editor/view/widget.h"

#include <string.h>

enum {
    MOST_GENERATIONS = 64,
};

typedef struct child {
    const cairn_editor* editor;
    const cairn_content* content;
    const char* kind;
    const cairn_definition* definition;
} child;

// Extending what descends from it would make a loop. Longer loops are left for the content to report.
static bool is_kin(const cairn_definition* definition, const cairn_definition* other)
{
    for (uint32_t i = 0; i < definition->parent_count; i++) {
        if (definition->parents[i] == other) {
            return true;
        }
    }
    for (uint32_t i = 0; other != NULL && other != definition && i < MOST_GENERATIONS; i++) {
        other = other->parent_count > 0 ? other->parents[0] : NULL;
    }
    return other == definition;
}

static const char* possible_parent_at(const void* context, uint32_t index, const char** help)
{
    const child* of = context;
    const cairn_definition* other = cairn_content_definition_at(of->content, of->kind, index);
    if (other == NULL) {
        return NULL;
    }
    *help = other->is_abstract ? "abstract" : NULL;
    return is_kin(of->definition, other) || !cairn_editor_lists(of->editor, other) ? "" : other->id;
}

// The written names come first, since one that is misspelt is no parent, and must still be seen.
static const char* parent_at(const cairn_definition* definition, const cairn_node* written, uint32_t index)
{
    if (written == NULL || written->form == CAIRN_NODE_MAPPING) {
        return index < definition->parent_count ? definition->parents[index]->id : NULL;
    }
    const cairn_node* name =
        index < cairn_node_one_or_many(written) ? cairn_node_one_of(written, index) : NULL;
    if (name == NULL) {
        return NULL;
    }
    return name->form == CAIRN_NODE_SCALAR ? name->text : "";
}

static void write_parents(cairn_editor* editor, const child* of, const cairn_spot* spot, uint32_t dropped,
                          const char* added)
{
    const cairn_node* written = cairn_workspace_own(editor->workspace, spot);
    cairn_text yaml = {.allocator = editor->allocator};
    cairn_text_add(&yaml, "[");
    uint32_t count = 0;
    for (uint32_t i = 0; i == 0 || parent_at(of->definition, written, i - 1) != NULL; i++) {
        const char* name = parent_at(of->definition, written, i);
        name = name != NULL ? name : added;
        if (name != NULL && i != dropped) {
            cairn_text_add(&yaml, count++ > 0 ? ", " : "");
            cairn_spell_text(&yaml, name);
        }
    }
    cairn_text_add(&yaml, count == 1 ? "" : "]");
    // A patch needs an empty list to undo what its original extends.
    const bool is_needless = count == 0 && written != NULL && written->place.file != NULL &&
                             strcmp(written->place.file, of->definition->place.file) == 0;
    const bool is_done = is_needless ? cairn_workspace_revert(editor->workspace, spot)
                                     : !yaml.failed && cairn_workspace_set(editor->workspace, spot,
                                                                           yaml.bytes + (count == 1 ? 1 : 0));
    if (is_done) {
        cairn_workspace_end_step(editor->workspace, "Change parents");
    }
    editor->is_moving = true;
    cairn_text_free(&yaml);
}

// A button goes beside the last widget if there is room, and else below it.
static void make_way_for(cairn_gui* gui, const char* label)
{
    const cairn_box last = cairn_gui_last(gui).box;
    const cairn_box room = cairn_gui_room(gui);
    const float width = cairn_gui_measure(gui, 0, label).x + 2 * cairn_gui_em(gui);
    if (last.left + last.width + width <= room.left + room.width) {
        cairn_gui_same_line(gui);
    }
}

// Returns the index of the parent that is to be dropped, or UINT32_MAX.
static uint32_t show_parents(cairn_editor* editor, const child* of, const cairn_node* written)
{
    cairn_gui* gui = editor->gui;
    uint32_t dropped = UINT32_MAX;
    const char* name = NULL;
    for (uint32_t i = 0; (name = parent_at(of->definition, written, i)) != NULL; i++) {
        const bool exists = cairn_content_find(of->content, of->kind, name) != NULL;
        make_way_for(gui, name);
        cairn_gui_push_number(gui, i);
        if (cairn_gui_button_pressed(gui, name)) {
            cairn_gui_open_popup(gui, "parent");
        }
        if (!exists) {
            cairn_gui_explain(gui, "There is no such definition.");
            cairn_gui_draw_box(gui, cairn_gui_last(gui).box, CAIRN_INK_ERROR, 2, 1);
        }
        if (cairn_gui_begin_popup(gui, "parent")) {
            if (cairn_gui_menu_item(gui, "Go to it", NULL, exists)) {
                cairn_editor_reveal(editor, of->kind, name, (cairn_place){0});
            }
            dropped = cairn_gui_menu_item(gui, "Stop extending it", NULL, true) ? i : dropped;
            cairn_gui_end_popup(gui);
        }
        cairn_gui_pop_id(gui);
    }
    return dropped;
}

static void show_abstract(cairn_editor* editor, const cairn_spot* spot, bool is_abstract)
{
    if (cairn_gui_checkbox(editor->gui, "abstract", &is_abstract)) {
        const cairn_node* own = cairn_workspace_own(editor->workspace, spot);
        if (own != NULL && !is_abstract
                ? cairn_workspace_revert(editor->workspace, spot)
                : cairn_workspace_set(editor->workspace, spot, is_abstract ? "true" : "false")) {
            cairn_workspace_end_step(editor->workspace, "Set abstract");
        }
    }
    cairn_gui_explain(editor->gui, "An abstract definition can be extended, but not used.");
    cairn_gui_same_line(editor->gui);
    cairn_gui_label(editor->gui, CAIRN_INK_DIM, "Abstract");
}

void cairn_show_lineage(cairn_editor* editor, const char* kind, const cairn_definition* definition)
{
    cairn_gui* gui = editor->gui;
    const cairn_spot* whole = CAIRN_SPOT_OF(kind, definition->id);
    const cairn_node* body = cairn_workspace_written(editor->workspace, whole);
    if (body != NULL && body->form == CAIRN_NODE_SCALAR && !cairn_node_is_null(body)) {
        return; // It is written as one name alone, which has no room for these.
    }
    const cairn_spot* spot = CAIRN_KEY(whole, "extends");
    const child of = {editor, cairn_editor_content(editor), kind, definition};
    show_abstract(editor, CAIRN_KEY(whole, "abstract"), definition->is_abstract);
    cairn_gui_same_line(gui);
    cairn_gui_space(gui, (cairn_vec2){cairn_gui_em(gui), 0});
    cairn_gui_same_line(gui);
    cairn_gui_label(gui, CAIRN_INK_DIM, "Extends");
    const uint32_t dropped = show_parents(editor, &of, cairn_workspace_own(editor->workspace, spot));
    make_way_for(gui, "Add a parent");
    if (cairn_gui_button_pressed(gui, "Add a parent")) {
        cairn_gui_open_popup(gui, "parents");
    }
    const char* added = NULL;
    if (cairn_gui_begin_popup(gui, "parents")) {
        added = cairn_pick(gui, possible_parent_at, &of);
        cairn_gui_end_popup(gui);
    }
    if (added != NULL || dropped != UINT32_MAX) {
        write_parents(editor, &of, spot, dropped, added);
    }
}
