// Reads a floor plan into a graph, as it is written, whatever errors it has.
#include "base/number.h"
#include "editor/plans/page.h"

#include <stdio.h>
#include <string.h>

#define NODE_WIDTH 160.0F
#define CLEARANCE 20.0F
#define FARTHEST 1e6

const char* const cairn_plan_links[CAIRN_GRAPH_INPUTS] = {"after", "key_in", "to"};

// Neighbors in the list differ in hue, and white text reads on all of them.
static const cairn_color inks[] = {
    {62, 110, 170, 255}, {168, 104, 52, 255}, {66, 132, 84, 255},  {150, 76, 132, 255}, {44, 130, 140, 255},
    {164, 74, 74, 255},  {108, 92, 176, 255}, {132, 128, 48, 255}, {92, 116, 136, 255}, {176, 92, 108, 255},
    {48, 112, 104, 255}, {128, 92, 72, 255},  {76, 84, 148, 255},  {104, 136, 60, 255}, {124, 72, 156, 255},
    {172, 132, 56, 255}, {60, 140, 180, 255}, {132, 56, 80, 255},  {112, 112, 112, 255}};

uint32_t cairn_plan_node_named(const cairn_floors* page, const char* name)
{
    const uint64_t key = cairn_name_of(name).hash;
    for (uint32_t i = 0; key != 0 && i < page->graph.nodes.count; i++) {
        if (page->graph.nodes.items[i].key == key) {
            return i;
        }
    }
    return CAIRN_NO_NODE;
}

static const cairn_node* written_in(const cairn_floors* page, const char* node, const char* field)
{
    const cairn_node* value =
        cairn_workspace_written(page->editor->workspace, CAIRN_KEY(CAIRN_KEY(&page->nodes, node), field));
    return value != NULL && !cairn_node_is_null(value) ? value : NULL;
}

// The text of a node's field, or null. It lasts as long as the graph.
static const char* field_of_node(cairn_floors* page, const char* node, const char* field)
{
    const cairn_node* value = written_in(page, node, field);
    return value != NULL && value->form == CAIRN_NODE_SCALAR && value->count > 0
               ? cairn_graph_keep(&page->graph, value->text)
               : NULL;
}

static double number_or(const cairn_node* node, double otherwise)
{
    double number = 0;
    return node != NULL && node->form == CAIRN_NODE_SCALAR && cairn_parse_double(node->text, &number) &&
                   fabs(number) <= FARTHEST
               ? number
               : otherwise;
}

cairn_vec2 cairn_plan_pair(const cairn_node* node, float otherwise)
{
    const bool is_pair = node != NULL && node->form == CAIRN_NODE_SEQUENCE && node->count == 2;
    return cairn_vec2_make((float)number_or(is_pair ? node->items[0] : NULL, otherwise),
                           (float)number_or(is_pair ? node->items[1] : NULL, otherwise));
}

static void add_span(cairn_text* text, const char* before, cairn_vec2 span)
{
    cairn_text_format(text, "%s%s", before, cairn_format_float(span.x).text);
    if (span.y != span.x) {
        cairn_text_format(text, "-%s", cairn_format_float(span.y).text);
    }
}

// "branch of 2-3, x2"
static void summarize(cairn_floors* page, uint32_t index, const char* type)
{
    const char* name = page->graph.nodes.items[index].title;
    const cairn_node* plan = cairn_workspace_written(page->editor->workspace, &page->definition);
    const cairn_vec2 count = cairn_plan_pair(written_in(page, name, "count"), 1);
    cairn_text text = {.allocator = page->editor->allocator};
    cairn_text_add(&text, type != NULL ? type : "path");
    add_span(&text, " of ", cairn_plan_pair(written_in(page, name, "length"), 1));
    if (count.x != 1 || count.y != 1) {
        add_span(&text, ", x", count);
    }
    const char* const ends[] = {"start", "exit"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(ends); i++) {
        const char* end = cairn_text_under(plan, ends[i]);
        if (end != NULL && strcmp(end, name) == 0) {
            cairn_text_format(&text, ", the %s", ends[i]);
        }
    }
    cairn_graph_add_line(&page->graph, index, cairn_text_string(&text), NULL);
    cairn_graph_add_line(&page->graph, index, NULL, written_in(page, name, "rooms"));
    cairn_text_free(&text);
}

static void add_node(cairn_floors* page, const cairn_pair* pair)
{
    const char* name = cairn_graph_keep(&page->graph, pair->key->text);
    const char* type = field_of_node(page, name, "type");
    const bool leads_back =
        (type != NULL && strcmp(type, "loop") == 0) || written_in(page, name, "to") != NULL;
    const bool is_here = number_or(written_in(page, name, "from_depth"), 1) <= page->depth &&
                         page->depth <= number_or(written_in(page, name, "to_depth"), CAIRN_MAX_LEVEL_DEPTH);
    const uint32_t index = cairn_graph_add(
        &page->graph,
        &(cairn_graph_node){.key = cairn_name_of(name).hash,
                            .title = name,
                            .help = is_here ? NULL : "It is not on a floor of this depth.",
                            .inputs = {cairn_plan_links[0], cairn_plan_links[1], cairn_plan_links[2]},
                            .input_count = CAIRN_GRAPH_INPUTS - (leads_back ? 0 : 1),
                            .has_output = true,
                            .is_faint = !is_here,
                            .color = inks[page->graph.nodes.count % CAIRN_COUNT_OF(inks)]});
    if (index != CAIRN_NO_NODE) {
        cairn_graph_cover(&page->graph, index, pair->key, NULL);
        cairn_graph_cover(&page->graph, index, pair->value, NULL);
        summarize(page, index, type);
    }
}

static bool is_crowded(const cairn_graph* graph, uint32_t index)
{
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        if (i != index && cairn_boxes_meet(graph->nodes.items[i].box, graph->nodes.items[index].box)) {
            return true;
        }
    }
    return false;
}

// One with no `canvas` is where the automatic layout puts it, or below whatever is there.
static void place_nodes(cairn_floors* page)
{
    cairn_graph* graph = &page->graph;
    cairn_graph_measure(graph, page->editor->gui, NODE_WIDTH, NODE_WIDTH);
    cairn_graph_arrange(graph);
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const cairn_node* canvas = written_in(page, graph->nodes.items[i].title, "canvas");
        if (canvas != NULL) {
            graph->nodes.items[i].box.left = cairn_plan_pair(canvas, 0).x;
            graph->nodes.items[i].box.top = cairn_plan_pair(canvas, 0).y;
        }
    }
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const bool is_free = written_in(page, graph->nodes.items[i].title, "canvas") == NULL;
        while (is_free && is_crowded(graph, i)) {
            graph->nodes.items[i].box.top += CLEARANCE;
        }
    }
}

void cairn_plan_build(cairn_floors* page)
{
    cairn_graph* graph = &page->graph;
    cairn_graph_clear(graph, page->editor->allocator);
    page->kind = *CAIRN_ROOT(CAIRN_PLANS);
    page->definition = *CAIRN_KEY(&page->kind, cairn_graph_keep(graph, page->browser.chosen));
    page->nodes = *CAIRN_KEY(&page->definition, "nodes");
    const cairn_node* nodes = cairn_workspace_written(page->editor->workspace, &page->nodes);
    for (uint32_t i = 0; nodes != NULL && nodes->form == CAIRN_NODE_MAPPING && i < nodes->count; i++) {
        if (nodes->pairs[i].repeats == NULL) {
            add_node(page, &nodes->pairs[i]);
        }
    }
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        for (uint32_t input = 0; input < graph->nodes.items[i].input_count; input++) {
            const uint32_t from = cairn_plan_node_named(
                page, field_of_node(page, graph->nodes.items[i].title, cairn_plan_links[input]));
            if (from != CAIRN_NO_NODE) {
                cairn_graph_join(graph, (cairn_graph_link){from, i, input});
            }
        }
    }
    const char* start =
        cairn_text_under(cairn_workspace_written(page->editor->workspace, &page->definition), "start");
    const uint32_t first = cairn_plan_node_named(page, start);
    cairn_graph_take_problems(graph, page->editor->workspace, &page->definition,
                              first == CAIRN_NO_NODE && graph->nodes.count > 0 ? 0 : first);
    place_nodes(page);
}
