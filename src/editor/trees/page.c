// The list of trees, the canvas, and the forms beside it.
#include "editor/trees/page.h"

#include <stdio.h>
#include <string.h>

#define LIST_EMS 14.5F
#define SIDE_EMS 21.0F
#define MOST_FORMS 8U

static bool is_open(const cairn_trees* page, const char* id)
{
    return page->tree.definition.key != NULL && strcmp(page->tree.definition.key, id) == 0;
}

static void refresh(cairn_editor* editor, cairn_trees* page)
{
    const uint64_t revision = cairn_graph_stamp(editor);
    const bool is_another = !is_open(page, page->browser.chosen);
    if (is_another) {
        cairn_canvas_reset(editor, &page->canvas);
        cairn_table_clear(&page->perches);
    }
    if (is_another || page->revision != revision) {
        cairn_tree_build(editor, &page->tree, page->browser.chosen);
        cairn_trees_perch(page);
        page->revision = revision;
    }
    cairn_canvas_go_to(editor, &page->canvas, &page->tree.graph, page->sought);
    page->sought = 0;
}

static void show_list(cairn_editor* editor, cairn_trees* page)
{
    static const cairn_browser_def def = {.kind = CAIRN_TREES, .starter = "{root: {sequence: [{wait: 1}]}}"};
    if (page->next[0] != '\0') {
        const bool is_back = strcmp(page->next, page->way_back) == 0;
        (void)snprintf(page->way_back, sizeof page->way_back, "%s", is_back ? "" : page->browser.chosen);
        memcpy(page->browser.chosen, page->next, sizeof page->next);
        page->next[0] = '\0';
    }
    cairn_choose_first(editor, &page->browser, CAIRN_TREES);
    if (cairn_gui_begin_pane(editor->gui, "List", cairn_vec2_make(page->list_width, 0), CAIRN_GUI_BORDERED)) {
        if (cairn_show_browser(editor, &page->browser, &def)) {
            page->way_back[0] = '\0';
        }
        cairn_gui_end_pane(editor->gui);
    }
    cairn_split_across(editor->gui, "List width", &page->list_width);
}

static cairn_canvas_request show_graph(cairn_editor* editor, cairn_trees* page)
{
    cairn_gui* gui = editor->gui;
    cairn_canvas_request request = {0};
    if (!cairn_gui_begin_pane(gui, "Canvas", cairn_vec2_make(page->canvas_width, 0), CAIRN_GUI_UNSCROLLED)) {
        return request;
    }
    if (page->way_back[0] != '\0') {
        char label[sizeof "Back to " + CAIRN_ID_SIZE];
        (void)snprintf(label, sizeof label, "Back to %s", page->way_back);
        if (cairn_gui_button_pressed(gui, label)) {
            memcpy(page->next, page->way_back, sizeof page->next);
        }
        cairn_gui_same_line(gui);
    }
    cairn_trees_light(page);
    request = cairn_show_canvas(editor, &page->canvas, &page->tree.graph,
                                (cairn_palette){cairn_node_kind_at, cairn_editor_registry(editor)});
    cairn_gui_end_pane(gui);
    return request;
}

static void show_side(cairn_trees* page, const uint32_t* selected, uint32_t count)
{
    cairn_gui* gui = page->tree.editor->gui;
    cairn_node_edit edit = {0};
    if (count == 0) {
        cairn_gui_paragraph(gui, CAIRN_INK_DIM,
                            "Click a node to change its settings. Children run from top to bottom: drag one "
                            "up or down to reorder it, or onto another node to move it there.");
    }
    for (uint32_t i = 0; i < count && i < MOST_FORMS; i++) {
        cairn_gui_push_number(gui, (uint32_t)page->tree.graph.nodes.items[selected[i]].key);
        cairn_show_node_form(page, selected[i], &edit);
        cairn_gui_pop_id(gui);
    }
    if (count > MOST_FORMS) {
        cairn_gui_paragraph(gui, CAIRN_INK_DIM, "More nodes are selected than are shown here.");
    }
    if (edit.twig != NULL) {
        cairn_apply_node_edit(page, &edit);
    }
    cairn_gui_space(gui, cairn_vec2_make(0, cairn_gui_em(gui) / 2));
    cairn_show_live_tree(page);
    cairn_show_tree_keys(page);
    cairn_show_tree_branches(page);
}

static void fit_panes(const cairn_gui* gui, cairn_trees* page)
{
    const float width = cairn_gui_room(gui).width;
    const float em = cairn_gui_em(gui);
    if (page->page_width == 0) {
        page->list_width = LIST_EMS * em;
        page->page_width = page->list_width + SIDE_EMS * em;
    }
    page->canvas_width = cairn_max(page->canvas_width + width - page->page_width, LIST_EMS * em);
    page->page_width = width;
}

static void show(cairn_editor* editor, void* state)
{
    cairn_trees* page = state;
    cairn_gui* gui = editor->gui;
    fit_panes(gui, page);
    const float list_width = page->list_width;
    show_list(editor, page);
    page->canvas_width -= page->list_width - list_width;
    refresh(editor, page);
    if (page->tree.graph.failed || page->tree.graph.nodes.count == 0) {
        cairn_gui_paragraph(gui, CAIRN_INK_DIM,
                            page->tree.graph.failed ? "There is no memory to show this tree."
                                                    : "Choose a behavior tree from the list, or add one.");
        return;
    }
    // The forms are of what was selected before any click, so that a field which the click leaves is
    // finished.
    uint32_t selected[MOST_FORMS];
    const uint32_t count = cairn_canvas_selection(&page->canvas, &page->tree.graph, selected, MOST_FORMS);
    const cairn_canvas_request request = show_graph(editor, page);
    cairn_split_across(gui, "Canvas width", &page->canvas_width);
    if (cairn_gui_begin_pane(gui, "Settings", cairn_vec2_make(0, 0), CAIRN_GUI_BORDERED)) {
        show_side(page, selected, count);
        cairn_gui_end_pane(gui);
    }
    if (page->is_adjusting && !cairn_gui_input_of(gui).buttons[CAIRN_GUI_LEFT_BUTTON].is_down &&
        !cairn_gui_input_of(gui).is_typing) {
        page->is_adjusting = false;
        cairn_trees_finish(page, true, "Change a setting");
    }
    cairn_trees_fulfil(page, &request);
}

static bool reveal(cairn_editor* editor, void* state, const char* kind, const char* id, cairn_place place)
{
    cairn_trees* page = state;
    if (strcmp(kind, CAIRN_TREES) != 0) {
        return false;
    }
    (void)snprintf(page->browser.chosen, sizeof page->browser.chosen, "%s", id);
    page->way_back[0] = '\0';
    page->sought = place.file != NULL ? cairn_graph_place_key(place) : 0;
    editor->is_moving = true;
    return true;
}

static void free_page(cairn_editor* editor, void* state)
{
    cairn_trees* page = state;
    cairn_browser_free(editor, &page->browser);
    cairn_canvas_reset(editor, &page->canvas);
    cairn_graph_clear(&page->tree.graph, editor->allocator);
    cairn_table_free(editor->allocator, &page->perches);
}

const cairn_editor_page cairn_trees_page = {
    .title = "Trees", .state_size = sizeof(cairn_trees), .show = show, .reveal = reveal, .free = free_page};
