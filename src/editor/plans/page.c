// The canvas, and under it the list of plans, the floor and the forms.
#include "editor/plans/page.h"

#include <stdio.h>
#include <string.h>

#define LIST_EMS 14.5F
#define SIDE_EMS 27.0F
#define GRAPH_SHARE 0.47F
#define MOST_FORMS 8U

static const char* type_at(const void* context, uint32_t index, const char** help)
{
    static const char* const helps[] = {
        [CAIRN_PLAN_PATH] = "Goes on from the last room of the node before it.",
        [CAIRN_PLAN_BRANCH] = "Leaves any room of the node before it.",
        [CAIRN_PLAN_LOOP] = "Leaves any room of one node, and leads back to another."};
    const cairn_type* types = context;
    *help = index < CAIRN_COUNT_OF(helps) ? helps[index] : NULL;
    return index < types->choice_count ? types->choices[index] : NULL;
}

static void refresh(cairn_floors* page)
{
    cairn_choose_first(page->editor, &page->browser, CAIRN_PLANS);
    const bool is_another =
        page->definition.key == NULL || strcmp(page->definition.key, page->browser.chosen) != 0;
    if (is_another) {
        cairn_canvas_reset(page->editor, &page->canvas);
    }
    if (is_another || page->revision != cairn_graph_stamp(page->editor)) {
        cairn_plan_build(page);
        cairn_floors_generate(page);
        page->revision = cairn_graph_stamp(page->editor);
    }
    cairn_canvas_go_to(page->editor, &page->canvas, &page->graph, page->sought);
    page->sought = 0;
}

static const char* refuse_name(const void* context, const char* name)
{
    return cairn_plan_node_named(context, name) != CAIRN_NO_NODE ? "Another node has that name." : NULL;
}

static void show_node_buttons(cairn_floors* page, const char* name)
{
    cairn_gui* gui = page->editor->gui;
    if (cairn_gui_button_pressed(gui, "Rename")) {
        cairn_gui_open_popup(gui, "Rename");
    }
    if (cairn_gui_begin_popup(gui, "Rename")) {
        const char* typed =
            cairn_ask_name(gui, &(cairn_question){"The node's name", name, "Rename it", refuse_name, page});
        if (typed != NULL) {
            cairn_floors_finish(page, cairn_plan_rename(page, name, typed), "Rename a node");
        }
        cairn_gui_end_popup(gui);
    }
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Start here")) {
        cairn_floors_finish(page, cairn_write_text(page->editor, CAIRN_KEY(&page->definition, "start"), name),
                            "Set the start");
    }
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Exit here")) {
        cairn_floors_finish(page, cairn_write_text(page->editor, CAIRN_KEY(&page->definition, "exit"), name),
                            "Set the exit");
    }
}

static void show_forms(cairn_floors* page, const cairn_plan* plan, const uint32_t* selected, uint32_t count)
{
    static const char* const plan_hidden[] = {"nodes", NULL};
    static const char* const node_hidden[] = {"canvas", NULL};
    cairn_gui* gui = page->editor->gui;
    if (count == 0) {
        cairn_show_content_form(page->editor, &(cairn_content_form){.spot = &page->definition,
                                                                    .type = CAIRN_TYPE(cairn_plan),
                                                                    .value = plan,
                                                                    .hidden = plan_hidden});
        cairn_gui_paragraph(gui, CAIRN_INK_DIM,
                            "Click a node, or a room of the floor, to change it. Drag from a node's right "
                            "pin to the top left pin of what follows it; to 'key_in' to lock that node, with "
                            "the key in this one; or to a loop's 'to'.");
    }
    for (uint32_t i = 0; i < count && i < MOST_FORMS; i++) {
        const cairn_graph_node* node = &page->graph.nodes.items[selected[i]];
        const cairn_plan_node_map_entry* entry =
            plan != NULL ? cairn_plan_find_node(plan, cairn_name_of(node->title)) : NULL;
        cairn_gui_push_id(gui, node->title);
        if (cairn_gui_heading(gui, node->title, true)) {
            show_node_buttons(page, node->title);
            cairn_show_content_form(page->editor,
                                    &(cairn_content_form){.spot = CAIRN_KEY(&page->nodes, node->title),
                                                          .type = CAIRN_TYPE(cairn_plan_node),
                                                          .value = entry != NULL ? &entry->value : NULL,
                                                          .hidden = node_hidden});
        }
        cairn_gui_pop_id(gui);
    }
}

static void show_list(cairn_floors* page)
{
    cairn_text starter = {.allocator = page->editor->allocator};
    cairn_text_add(&starter, "{start: entrance, exit: way_on, nodes: {entrance: {rooms: ");
    cairn_spell_any_rooms(&starter, page->editor);
    cairn_text_add(&starter, "}, way_on: {after: entrance, rooms: ");
    cairn_spell_any_rooms(&starter, page->editor);
    cairn_text_add(&starter, "}}}");
    cairn_show_browser(
        page->editor, &page->browser,
        &(cairn_browser_def){.kind = CAIRN_PLANS, .starter = starter.failed ? NULL : starter.bytes});
    cairn_text_free(&starter);
}

static void fit_panes(cairn_floors* page)
{
    const cairn_box room = cairn_gui_room(page->editor->gui);
    const float em = cairn_gui_em(page->editor->gui);
    if (page->depth == 0) {
        page->depth = 1;
        page->seed = 1;
        page->list_width = LIST_EMS * em;
        page->page_size.x = page->list_width + SIDE_EMS * em;
    }
    page->floor_width = cairn_max(page->floor_width + room.width - page->page_size.x, LIST_EMS * em);
    page->graph_height += (room.height - page->page_size.y) * GRAPH_SHARE;
    page->page_size = cairn_vec2_make(room.width, room.height);
}

static void show(cairn_editor* editor, void* state)
{
    cairn_floors* page = state;
    cairn_gui* gui = editor->gui;
    page->editor = editor;
    fit_panes(page);
    refresh(page);
    const cairn_definition* plan = page->graph.failed ? NULL
                                                      : cairn_content_find(cairn_editor_content(editor),
                                                                           CAIRN_PLANS, page->definition.key);
    // The forms are of what was selected before any click, so that a field which the click leaves is
    // finished.
    uint32_t selected[MOST_FORMS];
    const uint32_t count = cairn_canvas_selection(&page->canvas, &page->graph, selected, MOST_FORMS);
    cairn_canvas_request request = {0};
    if (cairn_gui_begin_pane(gui, "Canvas", cairn_vec2_make(0, cairn_max(page->graph_height, 1)),
                             CAIRN_GUI_UNSCROLLED)) {
        if (plan != NULL) {
            request = cairn_show_canvas(editor, &page->canvas, &page->graph,
                                        (cairn_palette){type_at, CAIRN_TYPE(cairn_plan_node_type)});
        } else {
            cairn_gui_paragraph(gui, CAIRN_INK_DIM, "Choose a floor plan from the list below, or add one.");
        }
        cairn_gui_end_pane(gui);
    }
    cairn_split_down(gui, "Canvas height", &page->graph_height);
    if (cairn_gui_begin_pane(gui, "List", cairn_vec2_make(page->list_width, 0), CAIRN_GUI_BORDERED)) {
        show_list(page);
        cairn_gui_end_pane(gui);
    }
    if (plan == NULL) {
        return;
    }
    cairn_split_across(gui, "List width", &page->list_width);
    if (cairn_gui_begin_pane(gui, "Preview", cairn_vec2_make(page->floor_width, 0), CAIRN_GUI_BORDERED)) {
        cairn_show_floor(page);
        cairn_gui_end_pane(gui);
    }
    cairn_split_across(gui, "Floor width", &page->floor_width);
    if (cairn_gui_begin_pane(gui, "Settings", cairn_vec2_make(0, 0), CAIRN_GUI_BORDERED)) {
        if (count == 0) {
            cairn_show_lineage(editor, CAIRN_PLANS, plan);
        }
        show_forms(page, plan->value, selected, count);
        cairn_gui_end_pane(gui);
    }
    cairn_floors_fulfil(page, &request);
    editor->is_moving = editor->is_moving || page->revision == 0;
}

static bool reveal(cairn_editor* editor, void* state, const char* kind, const char* id, cairn_place place)
{
    cairn_floors* page = state;
    if (strcmp(kind, CAIRN_PLANS) != 0) {
        return false;
    }
    (void)snprintf(page->browser.chosen, sizeof page->browser.chosen, "%s", id);
    page->sought = place.file != NULL ? cairn_graph_place_key(place) : 0;
    editor->is_moving = true;
    return true;
}

static void free_page(cairn_editor* editor, void* state)
{
    cairn_floors* page = state;
    cairn_browser_free(editor, &page->browser);
    cairn_canvas_reset(editor, &page->canvas);
    cairn_graph_clear(&page->graph, editor->allocator);
    cairn_floor_preview_free(editor, &page->floor);
}

const cairn_editor_page cairn_floors_page = {
    .title = "Floors", .state_size = sizeof(cairn_floors), .show = show, .reveal = reveal, .free = free_page};
