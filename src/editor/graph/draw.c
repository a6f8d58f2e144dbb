// Draws what shows of a graph, in less detail the further out it is zoomed.
#include "editor/graph/canvas.h"

#include <stdio.h>
#include <string.h>

#define SMALLEST_TEXT 5.5F // Pixels.
#define GRID_STEP 40.0F
#define FINEST_GRID 24.0F // Pixels.
#define CORNER_RADIUS 5.0F
#define PIN_RADIUS 4.5F
#define LEAST_BEND 24.0F
#define MOST_BEND 120.0F
#define FAINTNESS 0.55F
#define PROBLEM_WIDTH 240.0F

#define INK_GRID ((cairn_color){28, 30, 36, 255})
#define INK_BODY ((cairn_color){40, 42, 51, 255})
#define INK_SUMMARY ((cairn_color){184, 186, 192, 255})
#define INK_WIRE ((cairn_color){116, 120, 134, 255})
#define INK_SWEEP ((cairn_color){232, 176, 92, 28})

typedef struct painter {
    cairn_gui* gui;
    const cairn_canvas* canvas;
    const cairn_graph* graph;
    cairn_vec2 carried_by;
    float zoom;
} painter;

cairn_color cairn_blend_colors(cairn_color a, cairn_color b, float fraction)
{
    return (cairn_color){(uint8_t)cairn_lerp(a.red, b.red, fraction),
                         (uint8_t)cairn_lerp(a.green, b.green, fraction),
                         (uint8_t)cairn_lerp(a.blue, b.blue, fraction), a.alpha};
}

static cairn_color ink_of_problem(const cairn_graph_node* node)
{
    return cairn_problem_ink(node->severity);
}

void cairn_show_node_problem(cairn_gui* gui, const cairn_graph_node* node)
{
    if (node->problem != NULL) {
        cairn_gui_paragraph(gui, ink_of_problem(node), node->problem);
    }
}

static cairn_color ink_of_input(uint32_t input)
{
    const cairn_color inks[CAIRN_GRAPH_INPUTS] = {INK_WIRE, CAIRN_INK_WARNING, CAIRN_INK_LINK};
    return inks[input];
}

static cairn_color faded(const cairn_graph_node* node, cairn_color color)
{
    return node->is_faint ? cairn_blend_colors(color, CAIRN_INK_WELL, FAINTNESS) : color;
}

static cairn_vec2 pixel_of(const painter* paint, const cairn_graph_node* node, cairn_vec2 point)
{
    return cairn_canvas_pixel_of(paint->canvas,
                                 node->is_carried ? cairn_vec2_add(point, paint->carried_by) : point);
}

static void draw_grid(const painter* paint)
{
    const cairn_box box = paint->canvas->box;
    float step = GRID_STEP * paint->zoom;
    while (step < FINEST_GRID) {
        step *= 4;
    }
    const cairn_vec2 origin = cairn_canvas_pixel_of(paint->canvas, cairn_vec2_make(0, 0));
    cairn_gui_draw_box(paint->gui, box, CAIRN_INK_WELL, 0, 0);
    for (uint32_t i = 0; (float)i * step < cairn_max(box.width, box.height) + step; i++) {
        const float x = floorf(box.left + fmodf(origin.x - box.left, step) + (float)i * step);
        const float y = floorf(box.top + fmodf(origin.y - box.top, step) + (float)i * step);
        cairn_gui_draw_box(paint->gui, (cairn_box){x, box.top, 1, box.height}, INK_GRID, 0, 0);
        cairn_gui_draw_box(paint->gui, (cairn_box){box.left, y, box.width, 1}, INK_GRID, 0, 0);
    }
}

static void draw_wire(const painter* paint, cairn_vec2 from, cairn_vec2 to, cairn_color color, float width)
{
    const float bend =
        cairn_clamp(fabsf(to.x - from.x) / 2, LEAST_BEND * paint->zoom, MOST_BEND * paint->zoom);
    cairn_box reach = cairn_box_spanning(from, to);
    reach.left -= bend;
    reach.width += 2 * bend;
    if (!cairn_boxes_meet(reach, paint->canvas->box)) {
        return;
    }
    if (paint->zoom < CAIRN_PIN_ZOOM) {
        cairn_gui_draw_line(paint->gui, from, to, color, 1);
        return;
    }
    const cairn_vec2 points[4] = {from, {from.x + bend, from.y}, {to.x - bend, to.y}, to};
    cairn_gui_draw_curve(paint->gui, points, color, cairn_max(width * paint->zoom, 1));
}

static void draw_links(const painter* paint, bool are_lit)
{
    for (uint32_t i = 0; i < paint->graph->links.count; i++) {
        const cairn_graph_link link = paint->graph->links.items[i];
        const cairn_graph_node* from = &paint->graph->nodes.items[link.from];
        const cairn_graph_node* to = &paint->graph->nodes.items[link.to];
        if (to->is_lit == are_lit) {
            draw_wire(paint, pixel_of(paint, from, cairn_graph_output_at(from)),
                      pixel_of(paint, to, cairn_graph_input_at(to, link.input)),
                      are_lit ? CAIRN_INK_LIVE : faded(to, ink_of_input(link.input)), are_lit ? 3 : 1.6F);
        }
    }
}

// One line, with an ellipsis if it is wider than `width` pixels.
static void draw_words(const painter* paint, cairn_vec2 corner, float width, cairn_color color,
                       const char* text)
{
    const float size = CAIRN_GRAPH_TEXT * paint->zoom;
    char shown[CAIRN_ID_SIZE];
    size_t length = strcspn(text, "\n");
    bool is_cut = text[length] != '\0' || length > sizeof shown - sizeof "...";
    length = length < sizeof shown - sizeof "..." ? length : sizeof shown - sizeof "...";
    for (;; is_cut = true) {
        while (length > 0 && ((uint8_t)text[length] & 0xc0U) == 0x80U) {
            length--; // To the start of a character.
        }
        (void)snprintf(shown, sizeof shown, "%.*s%s", (int)length, text, is_cut ? "..." : "");
        const float needed = cairn_gui_measure(paint->gui, size, shown).x;
        if (needed <= width || length == 0) {
            break;
        }
        length = (size_t)cairn_min((float)length * width / needed, (float)length - 1);
    }
    cairn_gui_draw_text(paint->gui, corner, size, color, shown);
}

static void draw_texts(const painter* paint, const cairn_graph_node* node, cairn_box box)
{
    const float zoom = paint->zoom;
    const float width = box.width - 1.5F * CAIRN_GRAPH_MARGIN * zoom;
    cairn_vec2 at = cairn_vec2_make(box.left + CAIRN_GRAPH_MARGIN * zoom,
                                    box.top + (CAIRN_GRAPH_TITLE_HEIGHT - CAIRN_GRAPH_TEXT) / 2 * zoom);
    draw_words(paint, at, width, faded(node, (cairn_color){255, 255, 255, 255}), node->title);
    at.y = box.top + (CAIRN_GRAPH_TITLE_HEIGHT + 3) * zoom;
    if (node->name != NULL) {
        draw_words(paint, at, width, faded(node, CAIRN_INK_ACCENT), node->name);
        at.y += CAIRN_GRAPH_LINE_HEIGHT * zoom;
    }
    for (uint32_t i = 0; i < node->line_count; i++) {
        draw_words(paint, at, width, faded(node, INK_SUMMARY), node->lines[i]);
        at.y += CAIRN_GRAPH_LINE_HEIGHT * zoom;
    }
    for (uint32_t i = 1; i < node->input_count; i++) {
        draw_words(paint, at, width, faded(node, ink_of_input(i)), node->inputs[i]);
        at.y += CAIRN_GRAPH_LINE_HEIGHT * zoom;
    }
}

static void draw_dot(const painter* paint, const cairn_graph_node* node, cairn_vec2 point, const char* name,
                     cairn_color color)
{
    const cairn_vec2 at = pixel_of(paint, node, point);
    const float radius = PIN_RADIUS * paint->zoom;
    cairn_gui_draw_circle(paint->gui, at, radius,
                          faded(node, cairn_blend_colors(color, CAIRN_INK_TEXT, 0.2F)), 0);
    char label[CAIRN_ID_SIZE];
    (void)snprintf(label, sizeof label, "%s %s", node->name != NULL ? node->name : node->title, name);
    cairn_gui_announce(paint->gui, label, (cairn_box){at.x - radius, at.y - radius, 2 * radius, 2 * radius});
}

static void draw_rim(const painter* paint, cairn_box box, float gap, cairn_color color)
{
    cairn_gui_draw_box(paint->gui,
                       (cairn_box){box.left - gap, box.top - gap, box.width + 2 * gap, box.height + 2 * gap},
                       color, CORNER_RADIUS * paint->zoom + gap, cairn_clamp(2 * paint->zoom, 1.5F, 3));
}

static void draw_details(const painter* paint, const cairn_graph_node* node, cairn_box box, cairn_color color)
{
    const float zoom = paint->zoom;
    cairn_gui_draw_box(paint->gui, box, faded(node, INK_BODY), CORNER_RADIUS * zoom, 0);
    cairn_gui_draw_box(paint->gui, (cairn_box){box.left, box.top, box.width, CAIRN_GRAPH_TITLE_HEIGHT * zoom},
                       color, CORNER_RADIUS * zoom, 0);
    if (CAIRN_GRAPH_TEXT * zoom >= SMALLEST_TEXT) {
        draw_texts(paint, node, box);
    }
}

static void draw_trimmings(const painter* paint, const cairn_graph_node* node)
{
    for (uint32_t i = 0; i < node->input_count; i++) {
        draw_dot(paint, node, cairn_graph_input_at(node, i), node->inputs[i], ink_of_input(i));
    }
    if (node->has_output) {
        draw_dot(paint, node, cairn_graph_output_at(node), "out", INK_WIRE);
    }
    if (node->state != NULL) {
        const cairn_vec2 at =
            cairn_vec2_make(node->box.left + node->box.width - CAIRN_GRAPH_MARGIN, node->box.top);
        cairn_gui_draw_circle(paint->gui, pixel_of(paint, node, at), (PIN_RADIUS + 2) * paint->zoom,
                              CAIRN_INK_WELL, 0);
        draw_dot(paint, node, at, node->state, node->state_color);
    }
}

static cairn_box pixels_of(const painter* paint, const cairn_graph_node* node)
{
    const cairn_vec2 corner = pixel_of(paint, node, cairn_vec2_make(node->box.left, node->box.top));
    return (cairn_box){corner.x, corner.y, node->box.width * paint->zoom,
                       cairn_max(node->box.height * paint->zoom, 1)};
}

static void draw_node(const painter* paint, const cairn_graph_node* node, bool is_hovered)
{
    const cairn_box box = pixels_of(paint, node);
    if (!cairn_boxes_meet(box, paint->canvas->box)) {
        return;
    }
    const bool is_near = paint->zoom >= CAIRN_PIN_ZOOM;
    const cairn_color color =
        faded(node, cairn_blend_colors(node->color, CAIRN_INK_TEXT, is_hovered ? 0.15F : 0));
    cairn_gui_announce(paint->gui, node->name != NULL ? node->name : node->title, box);
    if (is_near) {
        draw_details(paint, node, box, color);
    } else {
        cairn_gui_draw_box(paint->gui, box, color, 0, 0);
    }
    const bool is_marked = node->problem != NULL || node->is_lit;
    if (is_marked) {
        draw_rim(paint, box, 1, node->problem != NULL ? ink_of_problem(node) : CAIRN_INK_LIVE);
    }
    if (cairn_canvas_has(paint->canvas, node)) {
        draw_rim(paint, box, is_marked ? 4 : 1, CAIRN_INK_ACCENT);
    }
    if (is_near) {
        draw_trimmings(paint, node);
    }
}

// A strip under the node, over whatever is there.
static void draw_problem(const painter* paint, const cairn_graph_node* node)
{
    const cairn_box box = pixels_of(paint, node);
    const float zoom = paint->zoom;
    const float margin = CAIRN_GRAPH_MARGIN / 2 * zoom;
    const float needed = cairn_gui_measure(paint->gui, CAIRN_GRAPH_TEXT * zoom, node->problem).x + 3 * margin;
    const cairn_box strip = {box.left, box.top + box.height + 3, cairn_min(needed, PROBLEM_WIDTH * zoom),
                             CAIRN_GRAPH_LINE_HEIGHT * zoom};
    if (cairn_boxes_meet(strip, paint->canvas->box)) {
        cairn_gui_draw_box(paint->gui, strip, cairn_blend_colors(ink_of_problem(node), CAIRN_INK_WELL, 0.8F),
                           CORNER_RADIUS * zoom, 0);
        draw_words(paint, cairn_vec2_make(strip.left + margin, strip.top + zoom), strip.width - 2 * margin,
                   ink_of_problem(node), node->problem);
        cairn_gui_announce(paint->gui, node->problem, strip);
    }
}

static void draw_gesture(const painter* paint, cairn_vec2 pointer, const cairn_graph_node* held)
{
    const cairn_canvas* canvas = paint->canvas;
    const cairn_vec2 end = cairn_canvas_pixel_of(canvas, pointer);
    if (canvas->gesture == CAIRN_GESTURE_BOX) {
        const cairn_box box = cairn_box_spanning(cairn_canvas_pixel_of(canvas, canvas->held_at), end);
        cairn_gui_draw_box(paint->gui, box, INK_SWEEP, 0, 0);
        cairn_gui_draw_box(paint->gui, box, CAIRN_INK_ACCENT, 0, 1);
    } else if (held != NULL && canvas->gesture == CAIRN_GESTURE_FROM_OUTPUT) {
        draw_wire(paint, pixel_of(paint, held, cairn_graph_output_at(held)), end, CAIRN_INK_ACCENT, 2);
    } else if (held != NULL && canvas->gesture == CAIRN_GESTURE_FROM_INPUT) {
        draw_wire(paint, end, pixel_of(paint, held, cairn_graph_input_at(held, canvas->held_input)),
                  CAIRN_INK_ACCENT, 2);
    }
}

void cairn_canvas_draw(cairn_gui* gui, const cairn_canvas* canvas, const cairn_graph* graph,
                       cairn_vec2 pointer, uint32_t hovered, uint32_t held)
{
    const painter paint = {gui, canvas, graph, cairn_vec2_subtract(pointer, canvas->held_at), canvas->zoom};
    const cairn_graph_node* nodes = graph->nodes.items;
    cairn_gui_begin_clip(gui, canvas->box);
    draw_grid(&paint);
    draw_links(&paint, false);
    draw_links(&paint, true);
    for (uint32_t layer = 0; layer < 2; layer++) {
        for (uint32_t i = 0; i < graph->nodes.count; i++) {
            if (nodes[i].is_carried == (layer == 1)) {
                draw_node(&paint, &nodes[i], i == hovered);
            }
        }
    }
    for (uint32_t i = 0; i < graph->nodes.count && CAIRN_GRAPH_TEXT * canvas->zoom >= SMALLEST_TEXT; i++) {
        if (nodes[i].problem != NULL) {
            draw_problem(&paint, &nodes[i]);
        }
    }
    draw_gesture(&paint, pointer, held != CAIRN_NO_NODE ? &nodes[held] : NULL);
    cairn_gui_end_clip(gui);
}
