// Turns the pointer and the keys into a selection and requests.
#include "editor/graph/canvas.h"

#define PIN_REACH 9.0F // Points.
#define OUTPUT CAIRN_GRAPH_INPUTS
#define NO_PIN UINT32_MAX

static const char search_popup[] = "Add a node";
static const char menu_popup[] = "Node";

typedef struct hit {
    uint32_t node;
    uint32_t pin; // An input, OUTPUT or NO_PIN.
} hit;

// One picture's work.
typedef struct turn {
    cairn_editor* editor;
    cairn_canvas* canvas;
    cairn_graph* graph;
    cairn_gui_input input;
    cairn_vec2 pointer; // On the graph.
    bool is_hovered;
    hit under;
    cairn_canvas_request request;
} turn;

void cairn_canvas_reset(const cairn_editor* editor, cairn_canvas* canvas)
{
    cairn_table_free(editor->allocator, &canvas->selected);
    *canvas = (cairn_canvas){0};
}

void cairn_canvas_select(const cairn_editor* editor, cairn_canvas* canvas, uint64_t key)
{
    if (!cairn_table_set(editor->allocator, &canvas->selected, key, 0)) {
        cairn_table_clear(&canvas->selected); // Rather than act on a part of what was meant.
    }
}

void cairn_canvas_go_to(const cairn_editor* editor, cairn_canvas* canvas, const cairn_graph* graph,
                        uint64_t place)
{
    const uint64_t node = cairn_table_get(&graph->by_place, place);
    if (node != CAIRN_ABSENT) {
        canvas->sought = graph->nodes.items[node].key;
        cairn_table_clear(&canvas->selected);
        cairn_canvas_select(editor, canvas, canvas->sought);
    }
}

uint32_t cairn_canvas_selection(const cairn_canvas* canvas, const cairn_graph* graph, uint32_t* nodes,
                                uint32_t capacity)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        if (cairn_canvas_has(canvas, &graph->nodes.items[i]) && count++ < capacity) {
            nodes[count - 1] = i;
        }
    }
    return count;
}

static uint32_t find(const cairn_graph* graph, uint64_t key)
{
    for (uint32_t i = 0; key != 0 && i < graph->nodes.count; i++) {
        if (graph->nodes.items[i].key == key) {
            return i;
        }
    }
    return CAIRN_NO_NODE;
}

static uint64_t key_at(const cairn_graph* graph, uint32_t node)
{
    return node != CAIRN_NO_NODE ? graph->nodes.items[node].key : 0;
}

static uint32_t pin_under(const turn* now, const cairn_graph_node* node)
{
    for (uint32_t i = 0; i < node->input_count; i++) {
        if (cairn_vec2_distance(cairn_graph_input_at(node, i), now->pointer) <= PIN_REACH) {
            return i;
        }
    }
    return node->has_output && cairn_vec2_distance(cairn_graph_output_at(node), now->pointer) <= PIN_REACH
               ? OUTPUT
               : NO_PIN;
}

static hit look_under(const turn* now)
{
    for (uint32_t i = now->graph->nodes.count; now->is_hovered && i-- > 0;) {
        const cairn_graph_node* node = &now->graph->nodes.items[i];
        const uint32_t pin = now->canvas->zoom >= CAIRN_PIN_ZOOM ? pin_under(now, node) : NO_PIN;
        if (!node->is_carried &&
            (pin != NO_PIN || cairn_boxes_meet(node->box, cairn_box_spanning(now->pointer, now->pointer)))) {
            return (hit){i, pin};
        }
    }
    return (hit){CAIRN_NO_NODE, NO_PIN};
}

// The node under the pointer, if it can be linked from.
static uint32_t source_under(const turn* now)
{
    const uint32_t node = now->under.node;
    return node != CAIRN_NO_NODE && now->graph->nodes.items[node].has_output ? node : CAIRN_NO_NODE;
}

static bool is_linked(const cairn_graph* graph, uint32_t node, uint32_t input)
{
    for (uint32_t i = 0; i < graph->links.count; i++) {
        if (graph->links.items[i].to == node && graph->links.items[i].input == input) {
            return true;
        }
    }
    return false;
}

static void mark_carried(const turn* now)
{
    const bool is_carrying =
        now->canvas->gesture == CAIRN_GESTURE_CARRY && now->input.buttons[CAIRN_GUI_LEFT_BUTTON].has_dragged;
    cairn_graph_node* nodes = now->graph->nodes.items;
    for (uint32_t i = 0; i < now->graph->nodes.count; i++) {
        const bool follows =
            now->graph->carries_children && nodes[i].parent < i && nodes[nodes[i].parent].is_carried;
        nodes[i].is_carried = is_carrying && (follows || cairn_canvas_has(now->canvas, &nodes[i]));
    }
}

static void ask(turn* now, cairn_wish wish, uint32_t from, uint32_t to, uint32_t input)
{
    now->request =
        (cairn_canvas_request){.wish = wish, .from = from, .to = to, .input = input, .at = now->pointer};
}

static void open_popup(const turn* now, const char* popup, uint32_t from, uint32_t to, uint32_t input)
{
    now->canvas->pending = (cairn_canvas_request){.input = input, .at = now->pointer};
    now->canvas->pending_from = key_at(now->graph, from);
    now->canvas->pending_to = key_at(now->graph, to);
    cairn_gui_open_popup(now->editor->gui, popup);
}

static void select_alone(const turn* now, uint32_t node)
{
    cairn_table_clear(&now->canvas->selected);
    cairn_canvas_select(now->editor, now->canvas, key_at(now->graph, node));
}

static void press(turn* now)
{
    cairn_canvas* canvas = now->canvas;
    const bool adds = now->input.shift || now->input.control;
    const uint32_t node = now->under.node;
    canvas->held = key_at(now->graph, node);
    canvas->held_input = now->under.pin;
    canvas->held_at = now->pointer;
    if (node == CAIRN_NO_NODE) {
        canvas->gesture = CAIRN_GESTURE_BOX;
        if (!adds) {
            cairn_table_clear(&canvas->selected);
        }
    } else if (now->under.pin != NO_PIN) {
        canvas->gesture = now->under.pin == OUTPUT ? CAIRN_GESTURE_FROM_OUTPUT : CAIRN_GESTURE_FROM_INPUT;
    } else if (!cairn_canvas_has(canvas, &now->graph->nodes.items[node])) {
        canvas->gesture = CAIRN_GESTURE_CARRY;
        if (!adds) {
            cairn_table_clear(&canvas->selected);
        }
        cairn_canvas_select(now->editor, canvas, canvas->held);
    } else if (adds) {
        cairn_table_remove(&canvas->selected, canvas->held);
    } else {
        canvas->gesture = CAIRN_GESTURE_CARRY;
    }
}

static void sweep(const turn* now)
{
    const cairn_box box = cairn_box_spanning(now->canvas->held_at, now->pointer);
    for (uint32_t i = 0; i < now->graph->nodes.count; i++) {
        if (cairn_boxes_meet(box, now->graph->nodes.items[i].box)) {
            cairn_canvas_select(now->editor, now->canvas, key_at(now->graph, i));
        }
    }
}

static void drop_from_output(turn* now, uint32_t held)
{
    const hit under = now->under;
    if (under.node == CAIRN_NO_NODE) {
        open_popup(now, search_popup, held, CAIRN_NO_NODE, 0);
    } else if (under.node != held && now->graph->nodes.items[under.node].input_count > 0) {
        ask(now, CAIRN_WISH_LINK, held, under.node, under.pin < OUTPUT ? under.pin : 0);
    }
}

static void drop_from_input(turn* now, uint32_t held)
{
    const uint32_t input = now->canvas->held_input;
    if (now->under.node == CAIRN_NO_NODE && is_linked(now->graph, held, input)) {
        ask(now, CAIRN_WISH_UNLINK, CAIRN_NO_NODE, held, input);
    } else if (now->under.node == CAIRN_NO_NODE) {
        open_popup(now, search_popup, CAIRN_NO_NODE, held, input);
    } else if (source_under(now) != CAIRN_NO_NODE && now->under.node != held) {
        ask(now, CAIRN_WISH_LINK, now->under.node, held, input);
    }
}

// A drag that ends outside the canvas does nothing, unless it selects.
static void release(turn* now)
{
    const cairn_gesture gesture = now->canvas->gesture;
    const uint32_t held = find(now->graph, now->canvas->held);
    const bool has_dragged = now->input.buttons[CAIRN_GUI_LEFT_BUTTON].has_dragged;
    if (gesture == CAIRN_GESTURE_BOX && has_dragged) {
        sweep(now);
    }
    if (held == CAIRN_NO_NODE || !now->is_hovered) {
        return;
    }
    if (!has_dragged) {
        if (!now->input.shift && !now->input.control) {
            select_alone(now, held);
        }
    } else if (gesture == CAIRN_GESTURE_CARRY) {
        ask(now, CAIRN_WISH_MOVE, source_under(now), held, 0);
        now->request.by = cairn_vec2_subtract(now->pointer, now->canvas->held_at);
    } else if (gesture == CAIRN_GESTURE_FROM_OUTPUT) {
        drop_from_output(now, held);
    } else if (gesture == CAIRN_GESTURE_FROM_INPUT) {
        drop_from_input(now, held);
    }
}

static void take_buttons(turn* now)
{
    cairn_canvas* canvas = now->canvas;
    const cairn_gui_press left = now->input.buttons[CAIRN_GUI_LEFT_BUTTON];
    const cairn_gui_press right = now->input.buttons[CAIRN_GUI_RIGHT_BUTTON];
    const uint32_t node = now->under.node;
    if (left.went_down && now->is_hovered) {
        press(now);
        canvas->is_doubled = left.is_double;
    } else if (!left.is_down && canvas->gesture != CAIRN_GESTURE_NONE) {
        release(now);
        if (canvas->is_doubled && !left.has_dragged && node != CAIRN_NO_NODE) {
            ask(now, CAIRN_WISH_OPEN, CAIRN_NO_NODE, node, 0);
        }
        canvas->gesture = CAIRN_GESTURE_NONE;
    }
    if (right.went_up && !right.has_dragged && now->is_hovered) {
        if (node != CAIRN_NO_NODE && !cairn_canvas_has(canvas, &now->graph->nodes.items[node])) {
            select_alone(now, node);
        }
        open_popup(now, node != CAIRN_NO_NODE ? menu_popup : search_popup, source_under(now), node, 0);
    }
}

static void take_keys(turn* now)
{
    const cairn_gui* gui = now->editor->gui;
    const bool control = now->input.control;
    if (cairn_gui_key_pressed(gui, CAIRN_GUI_ESCAPE)) {
        now->canvas->gesture = CAIRN_GESTURE_NONE;
    } else if (cairn_gui_key_pressed(gui, CAIRN_GUI_DELETE) ||
               cairn_gui_key_pressed(gui, CAIRN_GUI_BACKSPACE)) {
        ask(now, CAIRN_WISH_DELETE, CAIRN_NO_NODE, CAIRN_NO_NODE, 0);
    } else if (control && cairn_gui_key_pressed(gui, 'c')) {
        ask(now, CAIRN_WISH_COPY, CAIRN_NO_NODE, CAIRN_NO_NODE, 0);
    } else if (control && cairn_gui_key_pressed(gui, 'x')) {
        ask(now, CAIRN_WISH_CUT, CAIRN_NO_NODE, CAIRN_NO_NODE, 0);
    } else if (control && cairn_gui_key_pressed(gui, 'v')) {
        ask(now, CAIRN_WISH_PASTE, source_under(now), CAIRN_NO_NODE, 0);
    } else if (control && cairn_gui_key_pressed(gui, 'a')) {
        for (uint32_t i = 0; i < now->graph->nodes.count; i++) {
            cairn_canvas_select(now->editor, now->canvas, key_at(now->graph, i));
        }
    } else if (!control && cairn_gui_key_pressed(gui, CAIRN_GUI_SPACE)) {
        open_popup(now, search_popup, source_under(now), CAIRN_NO_NODE, 0);
    }
}

static void fulfil(turn* now, cairn_wish wish)
{
    now->request = now->canvas->pending;
    now->request.wish = wish;
    now->request.from = find(now->graph, now->canvas->pending_from);
    now->request.to = find(now->graph, now->canvas->pending_to);
}

// Returns whether to search for a node to add.
static bool show_menu(turn* now)
{
    static const struct {
        const char* label;
        const char* shortcut;
        cairn_wish wish;
    } items[] = {{"Cut", "Ctrl+X", CAIRN_WISH_CUT},
                 {"Copy", "Ctrl+C", CAIRN_WISH_COPY},
                 {"Paste", "Ctrl+V", CAIRN_WISH_PASTE},
                 {"Delete", "Del", CAIRN_WISH_DELETE}};
    cairn_gui* gui = now->editor->gui;
    cairn_canvas* canvas = now->canvas;
    const uint32_t node = find(now->graph, canvas->pending_to);
    const bool has_input = node != CAIRN_NO_NODE && now->graph->nodes.items[node].input_count > 0;
    const bool adds_child = cairn_gui_menu_item(gui, "Add after it...", "Space", canvas->pending_from != 0);
    const bool adds_parent = cairn_gui_menu_item(gui, "Add before it...", NULL, has_input);
    if (cairn_gui_menu_item(gui, "Unlink", NULL, is_linked(now->graph, node, 0))) {
        fulfil(now, CAIRN_WISH_UNLINK);
    }
    cairn_gui_separator(gui);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(items); i++) {
        if (cairn_gui_menu_item(gui, items[i].label, items[i].shortcut, true)) {
            fulfil(now, items[i].wish);
        }
    }
    canvas->pending_to = adds_child ? 0 : canvas->pending_to;
    canvas->pending_from = adds_parent ? 0 : canvas->pending_from;
    return adds_child || adds_parent;
}

static void show_popups(turn* now, cairn_palette palette)
{
    cairn_gui* gui = now->editor->gui;
    if (cairn_gui_begin_popup(gui, menu_popup)) {
        const bool searches = show_menu(now);
        cairn_gui_end_popup(gui);
        if (searches) {
            cairn_gui_open_popup(gui, search_popup);
        }
    }
    if (cairn_gui_begin_popup(gui, search_popup)) {
        const char* choice = cairn_pick(gui, palette.choice_at, palette.context);
        if (choice != NULL) {
            fulfil(now, CAIRN_WISH_ADD);
            now->request.choice = cairn_graph_keep(now->graph, choice);
        }
        cairn_gui_end_popup(gui);
    }
}

static void show_buttons(turn* now, bool has_keys)
{
    cairn_gui* gui = now->editor->gui;
    now->pointer = now->canvas->center;
    if (cairn_gui_button_pressed(gui, "Add node")) {
        uint32_t node = CAIRN_NO_NODE;
        const bool is_from_one = cairn_canvas_selection(now->canvas, now->graph, &node, 1) == 1 &&
                                 now->graph->nodes.items[node].has_output;
        if (is_from_one) {
            now->pointer = cairn_graph_input_at(&now->graph->nodes.items[node], 0);
        }
        open_popup(now, search_popup, is_from_one ? node : CAIRN_NO_NODE, CAIRN_NO_NODE, 0);
    }
    cairn_gui_explain(gui, "Or right click, press Space, or drag from a node's right pin onto empty ground.");
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Fit") ||
        (has_keys && !now->input.control && cairn_gui_key_pressed(gui, 'f'))) {
        now->canvas->zoom = 0;
    }
    cairn_gui_explain(gui, "Shows the whole graph (F). The wheel zooms, and the right button pans.");
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Arrange")) {
        ask(now, CAIRN_WISH_ARRANGE, CAIRN_NO_NODE, CAIRN_NO_NODE, 0);
    }
    cairn_gui_explain(gui, "Lays every node out afresh.");
}

cairn_canvas_request cairn_show_canvas(cairn_editor* editor, cairn_canvas* canvas, cairn_graph* graph,
                                       cairn_palette palette)
{
    cairn_gui* gui = editor->gui;
    turn now = {.editor = editor, .canvas = canvas, .graph = graph, .input = cairn_gui_input_of(gui)};
    const bool is_within =
        cairn_boxes_meet(canvas->box, cairn_box_spanning(now.input.pointer, now.input.pointer));
    const bool has_keys = !now.input.is_typing && (is_within || cairn_gui_pane_has_focus(gui));
    show_buttons(&now, has_keys);
    const cairn_box room = cairn_gui_room(gui);
    cairn_gui_surface(gui, "Graph", cairn_vec2_make(cairn_max(room.width, 1), cairn_max(room.height, 1)));
    cairn_canvas_steer(gui, canvas, graph);
    now.is_hovered = cairn_gui_last(gui).is_hovered;
    now.pointer = now.is_hovered || canvas->gesture != CAIRN_GESTURE_NONE
                      ? cairn_canvas_point_at(canvas, now.input.pointer)
                      : canvas->center;
    mark_carried(&now);
    now.under = look_under(&now);
    const cairn_graph_node* under =
        now.under.node != CAIRN_NO_NODE ? &graph->nodes.items[now.under.node] : NULL;
    if (under != NULL && canvas->gesture == CAIRN_GESTURE_NONE &&
        (under->problem != NULL || under->help != NULL)) {
        cairn_gui_explain(gui, under->problem != NULL ? under->problem : under->help);
    }
    cairn_canvas_draw(gui, canvas, graph, now.pointer, now.under.node, find(graph, canvas->held));
    take_buttons(&now);
    if (has_keys) {
        take_keys(&now);
    }
    show_popups(&now, palette);
    editor->is_moving = editor->is_moving || now.request.wish != CAIRN_WISH_NOTHING;
    return now.request;
}
