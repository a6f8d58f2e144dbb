// The sizes of nodes, and the automatic layout, in which each subtree has a band of its own.
#include "editor/graph/graph.h"

#define GAP_ACROSS 40.0F
#define GAP_DOWN 10.0F
#define GAP_BETWEEN_ROOTS 40.0F
#define BOTTOM_MARGIN 6.0F

static float width_of(const cairn_gui* gui, const char* text)
{
    return text != NULL ? cairn_gui_measure(gui, CAIRN_GRAPH_TEXT, text).x : 0;
}

void cairn_graph_measure(cairn_graph* graph, const cairn_gui* gui, float narrowest, float widest)
{
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        cairn_graph_node* node = &graph->nodes.items[i];
        float width = cairn_max(width_of(gui, node->title), width_of(gui, node->name));
        for (uint32_t k = 0; k < node->line_count; k++) {
            width = cairn_max(width, width_of(gui, node->lines[k]));
        }
        const uint32_t rows = (node->input_count > 1 ? node->input_count - 1 : 0) +
                              (node->name != NULL ? 1U : 0U) + node->line_count;
        node->box.width = cairn_clamp(width + 2.5F * CAIRN_GRAPH_MARGIN, narrowest, widest);
        node->box.height =
            CAIRN_GRAPH_TITLE_HEIGHT + (rows > 0 ? (float)rows * CAIRN_GRAPH_LINE_HEIGHT + BOTTOM_MARGIN : 0);
    }
}

cairn_vec2 cairn_graph_input_at(const cairn_graph_node* node, uint32_t input)
{
    const float rows = (float)(node->line_count + (node->name != NULL ? 1U : 0U) + input);
    const float down = input == 0 ? CAIRN_GRAPH_TITLE_HEIGHT / 2
                                  : CAIRN_GRAPH_TITLE_HEIGHT + (rows - 0.5F) * CAIRN_GRAPH_LINE_HEIGHT + 2;
    return cairn_vec2_make(node->box.left, node->box.top + down);
}

cairn_vec2 cairn_graph_output_at(const cairn_graph_node* node)
{
    return cairn_vec2_make(node->box.left + node->box.width, node->box.top + CAIRN_GRAPH_TITLE_HEIGHT / 2);
}

typedef struct family {
    uint32_t first_child;
    uint32_t next_sibling;
    bool is_placed;
} family;

// Returns the bottom of its band.
static float place(cairn_graph* graph, family* families, uint32_t index, cairn_vec2 corner)
{
    cairn_box* box = &graph->nodes.items[index].box;
    families[index].is_placed = true;
    cairn_vec2 next = cairn_vec2_make(corner.x + box->width + GAP_ACROSS, corner.y);
    float first = corner.y;
    float last = corner.y;
    for (uint32_t child = families[index].first_child; child != CAIRN_NO_NODE;
         child = families[child].next_sibling) {
        if (!families[child].is_placed) {
            const bool is_first = next.y == corner.y;
            next.y = place(graph, families, child, next) + GAP_DOWN;
            last = graph->nodes.items[child].box.top;
            first = is_first ? last : first;
        }
    }
    box->left = corner.x;
    box->top = roundf((first + last) / 2);
    const float strip = graph->nodes.items[index].problem != NULL ? CAIRN_GRAPH_LINE_HEIGHT : 0;
    return cairn_max(next.y - GAP_DOWN, box->top + box->height + strip);
}

void cairn_graph_arrange(cairn_graph* graph)
{
    const uint32_t count = graph->nodes.count;
    family* families = cairn_graph_allocate(graph, (count + 1ULL) * sizeof *families);
    if (families == NULL) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        families[i] = (family){CAIRN_NO_NODE, CAIRN_NO_NODE, false};
    }
    uint32_t origin = 0;
    for (uint32_t i = count; i-- > 0;) {
        const uint32_t parent = graph->nodes.items[i].parent;
        if (parent != CAIRN_NO_NODE) {
            families[i].next_sibling = families[parent].first_child;
            families[parent].first_child = i;
        } else {
            origin = i;
        }
    }
    // The second round is for nodes that follow one another in a ring.
    float top = 0;
    for (uint32_t i = 0; i < 2 * count; i++) {
        if (!families[i % count].is_placed && (i >= count || graph->nodes.items[i].parent == CAIRN_NO_NODE)) {
            top = place(graph, families, i % count, cairn_vec2_make(0, top)) + GAP_BETWEEN_ROOTS;
        }
    }
    const float shift = count > 0 ? graph->nodes.items[origin].box.top : 0;
    for (uint32_t i = 0; i < count; i++) {
        graph->nodes.items[i].box.top -= shift;
    }
}
