// What part of a graph a canvas shows.
#include "editor/graph/canvas.h"

#include "base/box.h"

#define LEAST_ZOOM 0.005F
#define MOST_ZOOM 2.5F // Of the zoom at which its text is as large as the editor's.
#define ZOOM_STEP 1.2F
#define LEGIBLE_ZOOM 0.8F
#define FITTING_MARGIN 40.0F

cairn_vec2 cairn_canvas_pixel_of(const cairn_canvas* canvas, cairn_vec2 point)
{
    return cairn_vec2_add(cairn_middle_of(canvas->box),
                          cairn_vec2_scale(cairn_vec2_subtract(point, canvas->center), canvas->zoom));
}

cairn_vec2 cairn_canvas_point_at(const cairn_canvas* canvas, cairn_vec2 pixel)
{
    return cairn_vec2_add(
        canvas->center,
        cairn_vec2_scale(cairn_vec2_subtract(pixel, cairn_middle_of(canvas->box)), 1 / canvas->zoom));
}

static void fit(cairn_canvas* canvas, const cairn_graph* graph, float usual)
{
    cairn_vec2 low = {0};
    cairn_vec2 high = {0};
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const cairn_box box = graph->nodes.items[i].box;
        const cairn_vec2 far = cairn_vec2_make(box.left + box.width, box.top + box.height);
        low = i > 0 ? cairn_vec2_make(cairn_min(low.x, box.left), cairn_min(low.y, box.top))
                    : cairn_vec2_make(box.left, box.top);
        high = i > 0 ? cairn_vec2_make(cairn_max(high.x, far.x), cairn_max(high.y, far.y)) : far;
    }
    canvas->center = cairn_vec2_lerp(low, high, 0.5F);
    canvas->zoom = cairn_clamp(cairn_min((canvas->box.width - FITTING_MARGIN) / (high.x - low.x + 1),
                                         (canvas->box.height - FITTING_MARGIN) / (high.y - low.y + 1)),
                               LEAST_ZOOM, usual);
}

void cairn_canvas_steer(const cairn_gui* gui, cairn_canvas* canvas, const cairn_graph* graph)
{
    const cairn_gui_item surface = cairn_gui_last(gui);
    const cairn_gui_input input = cairn_gui_input_of(gui);
    const float usual = cairn_gui_em(gui) / CAIRN_GRAPH_TEXT;
    canvas->box = surface.box;
    if (canvas->zoom == 0) {
        fit(canvas, graph, usual);
    }
    for (uint32_t i = 0; canvas->sought != 0 && i < graph->nodes.count; i++) {
        if (graph->nodes.items[i].key == canvas->sought) {
            canvas->center = cairn_middle_of(graph->nodes.items[i].box);
            canvas->zoom = cairn_max(canvas->zoom, LEGIBLE_ZOOM * usual);
        }
    }
    canvas->sought = 0;
    if (surface.is_hovered && input.wheel != 0) {
        const cairn_vec2 pinned = cairn_canvas_point_at(canvas, input.pointer);
        canvas->zoom =
            cairn_clamp(canvas->zoom * powf(ZOOM_STEP, input.wheel), LEAST_ZOOM, MOST_ZOOM * usual);
        canvas->center = cairn_vec2_add(
            canvas->center, cairn_vec2_subtract(pinned, cairn_canvas_point_at(canvas, input.pointer)));
    }
    const cairn_gui_press right = input.buttons[CAIRN_GUI_RIGHT_BUTTON];
    const cairn_gui_press middle = input.buttons[CAIRN_GUI_MIDDLE_BUTTON];
    if (surface.is_held && ((right.is_down && !right.went_down) || (middle.is_down && !middle.went_down))) {
        canvas->center = cairn_vec2_subtract(canvas->center, cairn_vec2_scale(input.moved, 1 / canvas->zoom));
    }
}
