// The canvas on which any graph is edited. It changes only the view and the selection, and asks its page to
// do the rest.
#ifndef CAIRN_SRC_EDITOR_GRAPH_CANVAS_H
#define CAIRN_SRC_EDITOR_GRAPH_CANVAS_H

#include "editor/graph/graph.h"
#include "editor/view/widget.h"

typedef enum cairn_wish {
    CAIRN_WISH_NOTHING,
    CAIRN_WISH_ADD,    ///< A `choice`, `at` a point. It may be linked `from` a node, or `to` an `input`.
    CAIRN_WISH_LINK,   ///< `from` a node `to` an `input`.
    CAIRN_WISH_UNLINK, ///< Whatever leads `to` an `input`.
    CAIRN_WISH_MOVE,   ///< The selection, `by` so much. It was held by `to`, and may be dropped on `from`.
    CAIRN_WISH_DELETE, ///< The selection, as with the next two.
    CAIRN_WISH_COPY,
    CAIRN_WISH_CUT,
    CAIRN_WISH_PASTE, ///< `at` a point, which may be on the node `from`.
    CAIRN_WISH_OPEN,  ///< `to`, which was clicked twice.
    CAIRN_WISH_ARRANGE,
} cairn_wish;

/// Nodes are indices, or CAIRN_NO_NODE.
typedef struct cairn_canvas_request {
    cairn_wish wish;
    uint32_t from;
    uint32_t to;
    uint32_t input;
    cairn_vec2 at;
    cairn_vec2 by;
    const char* choice;
} cairn_canvas_request;

typedef enum cairn_gesture {
    CAIRN_GESTURE_NONE,
    CAIRN_GESTURE_BOX,
    CAIRN_GESTURE_CARRY,
    CAIRN_GESTURE_FROM_OUTPUT,
    CAIRN_GESTURE_FROM_INPUT,
} cairn_gesture;

/// Zeroed, it is ready, and will fit the graph.
typedef struct cairn_canvas {
    cairn_box box;     ///< Where it was last shown.
    cairn_vec2 center; ///< The point of the graph that is in its middle.
    float zoom;        ///< Pixels to a point of the graph. Set it to 0 to fit the graph again.
    cairn_table selected;
    uint64_t sought; ///< The key of a node to bring into view, or 0.
    // What the left button is doing. Nodes are kept by key, since the graph may be built again meanwhile.
    cairn_gesture gesture;
    uint64_t held;
    uint32_t held_input;
    cairn_vec2 held_at;
    bool is_doubled;
    // What an open search or menu is about.
    cairn_canvas_request pending;
    uint64_t pending_from;
    uint64_t pending_to;
} cairn_canvas;

/// What can be added.
typedef struct cairn_palette {
    cairn_choice_at* choice_at;
    const void* context;
} cairn_palette;

// canvas.c

/// Fills the pane with a row of buttons and the graph.
cairn_canvas_request cairn_show_canvas(cairn_editor* editor, cairn_canvas* canvas, cairn_graph* graph,
                                       cairn_palette palette);

/// Forgets the view and the selection.
void cairn_canvas_reset(const cairn_editor* editor, cairn_canvas* canvas);

void cairn_canvas_select(const cairn_editor* editor, cairn_canvas* canvas, uint64_t key);

/// Selects the node that covers the place with this key, if any does, and brings it into view.
void cairn_canvas_go_to(const cairn_editor* editor, cairn_canvas* canvas, const cairn_graph* graph,
                        uint64_t place);

CAIRN_INLINE bool cairn_canvas_has(const cairn_canvas* canvas, const cairn_graph_node* node)
{
    return cairn_table_get(&canvas->selected, node->key) != CAIRN_ABSENT;
}

/// Lists up to `capacity` selected nodes, and returns how many there are in all.
uint32_t cairn_canvas_selection(const cairn_canvas* canvas, const cairn_graph* graph, uint32_t* nodes,
                                uint32_t capacity);

// view.c

cairn_vec2 cairn_canvas_pixel_of(const cairn_canvas* canvas, cairn_vec2 point);
cairn_vec2 cairn_canvas_point_at(const cairn_canvas* canvas, cairn_vec2 pixel);

/// Fits the graph or seeks a node if that is wanted. Then the wheel zooms, and the other buttons pan.
void cairn_canvas_steer(const cairn_gui* gui, cairn_canvas* canvas, const cairn_graph* graph);

CAIRN_INLINE bool cairn_boxes_meet(cairn_box a, cairn_box b)
{
    return a.left <= b.left + b.width && b.left <= a.left + a.width && a.top <= b.top + b.height &&
           b.top <= a.top + a.height;
}

CAIRN_INLINE cairn_box cairn_box_spanning(cairn_vec2 a, cairn_vec2 b)
{
    return (cairn_box){cairn_min(a.x, b.x), cairn_min(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}

// draw.c

/// Below this zoom, nodes are plain boxes with no pins.
#define CAIRN_PIN_ZOOM 0.3F

/// `pointer` is on the graph, and `hovered` and `held` are nodes or CAIRN_NO_NODE.
void cairn_canvas_draw(cairn_gui* gui, const cairn_canvas* canvas, const cairn_graph* graph,
                       cairn_vec2 pointer, uint32_t hovered, uint32_t held);

/// `a` at 0, `b` at 1.
cairn_color cairn_blend_colors(cairn_color a, cairn_color b, float fraction);

/// Shows a node's problems in a form.
void cairn_show_node_problem(cairn_gui* gui, const cairn_graph_node* node);

#endif
