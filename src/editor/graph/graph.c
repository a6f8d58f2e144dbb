// Building a graph, and finding the node that a place in a file belongs to.
#include "editor/graph/graph.h"

#include <cairn/base/random.h>

#include <string.h>

#define MORE "..."

void cairn_graph_clear(cairn_graph* graph, cairn_allocator allocator)
{
    CAIRN_ARRAY_FREE(allocator, &graph->nodes);
    CAIRN_ARRAY_FREE(allocator, &graph->links);
    cairn_table_free(allocator, &graph->by_place);
    cairn_arena_free(&graph->arena);
    *graph = (cairn_graph){.arena = {.allocator = allocator}};
}

void* cairn_graph_allocate(cairn_graph* graph, size_t size)
{
    void* block = cairn_arena_allocate(&graph->arena, size);
    graph->failed = graph->failed || block == NULL;
    return block;
}

const char* cairn_graph_keep(cairn_graph* graph, const char* text)
{
    const char* copy = cairn_arena_copy_text(&graph->arena, text, strlen(text));
    graph->failed = graph->failed || copy == NULL;
    return copy != NULL ? copy : "";
}

uint32_t cairn_graph_add(cairn_graph* graph, const cairn_graph_node* node)
{
    if (!CAIRN_ARRAY_PUSH(graph->arena.allocator, &graph->nodes, *node)) {
        graph->failed = true;
        return CAIRN_NO_NODE;
    }
    graph->nodes.items[graph->nodes.count - 1].parent = CAIRN_NO_NODE;
    return graph->nodes.count - 1;
}

void cairn_graph_join(cairn_graph* graph, cairn_graph_link link)
{
    if (!CAIRN_ARRAY_PUSH(graph->arena.allocator, &graph->links, link)) {
        graph->failed = true;
    } else if (link.input == 0) {
        graph->nodes.items[link.to].parent = link.from;
    }
}

// As YAML without its brackets: "health below 5".
static void add_gist(cairn_text* text, const cairn_node* value)
{
    if (value->form == CAIRN_NODE_SCALAR) {
        cairn_text_add_printable(text, value->text);
        return;
    }
    for (uint32_t i = 0; i < value->count && text->length < CAIRN_ID_SIZE; i++) {
        cairn_text_add(text, i > 0 ? ", " : "");
        if (value->form == CAIRN_NODE_MAPPING) {
            add_gist(text, value->pairs[i].key);
            cairn_text_add(text, " ");
        }
        add_gist(text, value->form == CAIRN_NODE_MAPPING ? value->pairs[i].value : value->items[i]);
    }
}

void cairn_graph_add_line(cairn_graph* graph, uint32_t node, const char* label, const cairn_node* value)
{
    cairn_graph_node* owner = &graph->nodes.items[node];
    if (owner->line_count == CAIRN_GRAPH_LINES) {
        owner->lines[CAIRN_GRAPH_LINES - 1] = MORE;
        return;
    }
    cairn_text text = {.allocator = graph->arena.allocator};
    cairn_text_add_printable(&text, label != NULL ? label : "");
    if (value != NULL) {
        cairn_text_add(&text, label != NULL ? ": " : "");
        add_gist(&text, value);
    }
    owner->lines[owner->line_count++] = cairn_graph_keep(graph, cairn_text_string(&text));
    cairn_text_free(&text);
}

uint64_t cairn_graph_place_key(cairn_place place)
{
    return cairn_mix(cairn_name_of(place.file).hash, (uint64_t)place.line << 32U | place.column);
}

void cairn_graph_cover(cairn_graph* graph, uint32_t node, const cairn_node* yaml, const cairn_node* except)
{
    if (yaml == NULL) {
        return;
    }
    if (!cairn_table_set(graph->arena.allocator, &graph->by_place, cairn_graph_place_key(yaml->place),
                         node)) {
        graph->failed = true;
    }
    for (uint32_t i = 0; yaml != except && yaml->form != CAIRN_NODE_SCALAR && i < yaml->count; i++) {
        const bool is_mapping = yaml->form == CAIRN_NODE_MAPPING;
        cairn_graph_cover(graph, node, is_mapping ? yaml->pairs[i].key : NULL, except);
        cairn_graph_cover(graph, node, is_mapping ? yaml->pairs[i].value : yaml->items[i], except);
    }
}

uint32_t cairn_graph_node_at(const cairn_graph* graph, cairn_place place)
{
    const uint64_t found = cairn_table_get(&graph->by_place, cairn_graph_place_key(place));
    return found != CAIRN_ABSENT ? (uint32_t)found : CAIRN_NO_NODE;
}

void cairn_graph_blame(cairn_graph* graph, uint32_t node, const cairn_message* problem)
{
    cairn_graph_node* owner = &graph->nodes.items[node];
    cairn_text text = {.allocator = graph->arena.allocator};
    if (owner->problem != NULL) {
        cairn_text_format(&text, "%s\n", owner->problem);
    }
    if (owner->problem == NULL || problem->severity < owner->severity) {
        owner->severity = problem->severity;
    }
    cairn_text_add_printable(&text, problem->text);
    owner->problem = cairn_graph_keep(graph, cairn_text_string(&text));
    cairn_text_free(&text);
}

static bool lies_in(cairn_workspace* workspace, cairn_place place, const cairn_spot* definition)
{
    const char* kind = NULL;
    const char* id = NULL;
    return cairn_workspace_locate(workspace, place, &kind, &id) &&
           strcmp(kind, definition->parent->key) == 0 && strcmp(id, definition->key) == 0;
}

void cairn_graph_take_problems(cairn_graph* graph, cairn_workspace* workspace, const cairn_spot* definition,
                               uint32_t rest)
{
    const cairn_report* problems = cairn_workspace_problems(workspace);
    for (uint32_t i = 0; i < problems->count; i++) {
        const cairn_message* problem = &problems->messages[i];
        uint32_t node = cairn_graph_node_at(graph, problem->place);
        if (node == CAIRN_NO_NODE && lies_in(workspace, problem->place, definition)) {
            node = rest;
        }
        if (node != CAIRN_NO_NODE && problem->severity != CAIRN_NOTE) {
            cairn_graph_blame(graph, node, problem);
        }
    }
}
