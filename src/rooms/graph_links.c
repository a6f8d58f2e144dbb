// Checks the links between a plan's nodes.
//
// `after` makes a tree, and a lock guards the whole subtree below it. A loop may only join two nodes behind
// the same locks, so the tree alone says what can be reached with which keys. A plan that passes here can
// therefore be finished however its rooms come to lie.
#include "base/check.h"
#include "rooms/graph.h"

#include <string.h>

static bool is_range(const cairn_floor_node* node, const char* what, cairn_floor_range range,
                     cairn_report* report)
{
    if (range.least > range.most) {
        cairn_report_error(report, node->place, "node '%s': its %s runs backward, from %u to %u", node->name,
                           what, range.least, range.most);
    }
    return range.least <= range.most;
}

static bool is_link(const cairn_floor_plan* plan, const cairn_floor_node* node, const char* what,
                    uint32_t link, cairn_report* report)
{
    if (link >= plan->node_count) {
        cairn_report_error(report, node->place, "node '%s': `%s` is not a node", node->name, what);
    }
    return link < plan->node_count;
}

static const char* fault_in_settings(const cairn_floor_plan* plan, uint32_t index)
{
    const cairn_floor_node* node = &plan->nodes[index];
    for (uint32_t earlier = 0; earlier < index; earlier++) {
        if (plan->nodes[earlier].name != NULL && strcmp(plan->nodes[earlier].name, node->name) == 0) {
            return "has the name of an earlier one";
        }
    }
    if (index == plan->start && node->type != CAIRN_NODE_PATH) {
        return "is the start, so it must be a path";
    }
    if (index == plan->start && node->locked) {
        return "is the start, so it has no way in to lock";
    }
    if (node->type == CAIRN_NODE_LOOP) {
        return node->locked ? "is a loop, whose other end would bypass its lock" : NULL;
    }
    return node->length.least == 0 ? "needs a length of at least 1; only a loop may have no rooms" : NULL;
}

static bool check_node(const cairn_floor_plan* plan, uint32_t index, cairn_report* report)
{
    const cairn_floor_node* node = &plan->nodes[index];
    CAIRN_ASSERT(node->type <= CAIRN_NODE_LOOP);
    if (node->name == NULL || node->name[0] == '\0') {
        cairn_report_error(report, node->place, "the node at index %u has no name", index);
        return false;
    }
    const char* fault = fault_in_settings(plan, index);
    if (fault != NULL) {
        cairn_report_error(report, node->place, "node '%s' %s", node->name, fault);
        return false;
    }
    return is_range(node, "length", node->length, report) &&
           (node->type == CAIRN_NODE_PATH || is_range(node, "count", node->count, report)) &&
           (index == plan->start || is_link(plan, node, "after", node->after, report)) &&
           (node->type != CAIRN_NODE_LOOP || is_link(plan, node, "to", node->to, report)) &&
           (!node->locked || is_link(plan, node, "key_in", node->key_in, report));
}

static bool copy_node(cairn_arena* arena, const cairn_floor_plan* plan, uint32_t index, cairn_graph* graph)
{
    const cairn_floor_node* from = &plan->nodes[index];
    cairn_graph_node* node = &graph->nodes[index];
    *node = (cairn_graph_node){
        .name = cairn_arena_copy_text(arena, from->name, strlen(from->name)),
        .place = from->place,
        .type = from->type,
        .after = index == plan->start ? NONE : from->after,
        .to = from->type == CAIRN_NODE_LOOP ? from->to : NONE,
        .count = from->type == CAIRN_NODE_PATH ? (cairn_floor_range){1, 1} : from->count,
        .length = from->length,
        .lock = from->locked ? graph->key_count++ : NONE,
        .key_in = from->locked ? from->key_in : NONE,
    };
    if (from->place.file != NULL) {
        node->place.file = cairn_arena_copy_text(arena, from->place.file, strlen(from->place.file));
    }
    return node->name != NULL && (from->place.file == NULL || node->place.file != NULL);
}

static cairn_status count_rooms(cairn_graph* graph, cairn_report* report)
{
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const cairn_graph_node* node = &graph->nodes[i];
        const uint64_t corridors = node->type == CAIRN_NODE_LOOP ? 1 : 0;
        const uint64_t rooms = node->count.most * (node->length.most + corridors);
        if (rooms > CAIRN_MAX_FLOOR_ROOMS - graph->most_rooms) {
            cairn_report_error(report, node->place, "node '%s' may take the floor past the limit of %u rooms",
                               node->name, CAIRN_MAX_FLOOR_ROOMS);
            return CAIRN_OVER_LIMIT;
        }
        graph->most_rooms += (uint32_t)rooms;
        graph->most_loops += (uint32_t)corridors * node->count.most;
    }
    return CAIRN_OK;
}

// A node waits on the one that it follows, and on one other.
typedef uint32_t other_link(const cairn_graph_node* node);

static uint32_t loop_end(const cairn_graph_node* node)
{
    return node->to;
}

static uint32_t key_holder(const cairn_graph_node* node)
{
    return node->key_in;
}

static uint32_t awaited(const cairn_graph* graph, other_link* other, const bool* done, uint32_t index)
{
    const cairn_graph_node* node = &graph->nodes[index];
    if (node->after != NONE && !done[node->after]) {
        return node->after;
    }
    return other(node) != NONE && !done[other(node)] ? other(node) : NONE;
}

// Writes a ring of nodes of which each waits on the next, and returns its length; 0 if there is none.
static uint32_t find_ring(const cairn_graph* graph, other_link* other, uint32_t ring[CAIRN_MAX_FLOOR_NODES])
{
    bool done[CAIRN_MAX_FLOOR_NODES] = {false};
    uint32_t waiting = NONE;
    for (bool progress = true; progress;) {
        progress = false;
        waiting = NONE;
        for (uint32_t i = 0; i < graph->node_count; i++) {
            const bool ready = awaited(graph, other, done, i) == NONE;
            progress = progress || (ready && !done[i]);
            done[i] = ready;
            waiting = ready ? waiting : i;
        }
    }
    if (waiting == NONE) {
        return 0;
    }
    for (uint32_t i = 0; i < graph->node_count; i++) {
        waiting = awaited(graph, other, done, waiting);
    }
    uint32_t length = 0;
    for (uint32_t node = waiting; length == 0 || node != waiting; node = awaited(graph, other, done, node)) {
        ring[length++] = node;
    }
    return length;
}

static cairn_status check_order(const cairn_graph* graph, cairn_report* report)
{
    uint32_t ring[CAIRN_MAX_FLOOR_NODES];
    const uint32_t length = find_ring(graph, loop_end, ring);
    if (length == 0) {
        return CAIRN_OK;
    }
    const cairn_graph_node* node = &graph->nodes[ring[0]];
    if (length == 1) {
        return cairn_report_error(report, node->place, "node '%s' is linked to itself", node->name);
    }
    return cairn_report_error(report, node->place,
                              "node '%s' cannot be placed: it needs '%s' first, which in turn needs it",
                              node->name, graph->nodes[ring[1]].name);
}

static cairn_status check_keys(const cairn_graph* graph, cairn_report* report)
{
    uint32_t ring[CAIRN_MAX_FLOOR_NODES];
    const uint32_t length = find_ring(graph, key_holder, ring);
    const cairn_graph_node* locks[2] = {NULL, NULL};
    for (uint32_t i = 0; i < length && locks[1] == NULL; i++) {
        const cairn_graph_node* node = &graph->nodes[ring[i]];
        if (node->key_in == ring[(i + 1) % length] && node->key_in != node->after) {
            locks[locks[0] == NULL ? 0 : 1] = node;
        }
    }
    if (locks[0] == NULL) {
        return CAIRN_OK;
    }
    const char* holder = graph->nodes[locks[0]->key_in].name;
    if (locks[1] == NULL) {
        return cairn_report_error(report, locks[0]->place,
                                  "node '%s': its key lies in '%s', behind its own lock", locks[0]->name,
                                  holder);
    }
    return cairn_report_error(
        report, locks[0]->place,
        "node '%s': its key lies in '%s', behind the lock of '%s', and the two locks wait "
        "on each other",
        locks[0]->name, holder, locks[1]->name);
}

bool cairn_graph_leads_through(const cairn_graph* graph, uint32_t node, uint32_t ancestor)
{
    while (node != NONE && node != ancestor) {
        node = graph->nodes[node].after;
    }
    return node != NONE;
}

static void find_zones_and_ends(cairn_graph* graph)
{
    for (uint32_t i = 0; i < graph->node_count; i++) {
        cairn_graph_node* node = &graph->nodes[i];
        node->zone = i;
        while (node->zone != NONE && graph->nodes[node->zone].lock == NONE) {
            node->zone = graph->nodes[node->zone].after;
        }
        if (node->after != NONE) {
            graph->nodes[node->after].ends += node->count.least;
            graph->nodes[node->after].paths += node->type == CAIRN_NODE_PATH ? 1 : 0;
            graph->nodes[node->after].has_branches |= node->type == CAIRN_NODE_BRANCH;
        }
        if (node->to != NONE) {
            graph->nodes[node->to].ends += node->count.least;
        }
    }
}

static cairn_status check_loop(const cairn_graph* graph, const cairn_graph_node* loop, cairn_report* report)
{
    const cairn_graph_node* from = &graph->nodes[loop->after];
    const cairn_graph_node* to = &graph->nodes[loop->to];
    if (from->zone != to->zone) {
        const bool leaves = from->zone != NONE && !cairn_graph_leads_through(graph, loop->to, from->zone);
        return cairn_report_error(
            report, loop->place, "node '%s': a loop from '%s' to '%s' would bypass the lock of '%s'",
            loop->name, from->name, to->name, graph->nodes[leaves ? from->zone : to->zone].name);
    }
    if (from == to && from->count.least * from->length.least == 1 && loop->length.least < 2) {
        return cairn_report_error(
            report, loop->place,
            "node '%s': '%s' may have only one room, so a loop back to it needs a length "
            "of at least 2",
            loop->name, from->name);
    }
    const uint32_t sources = from->count.least * from->length.most;
    const uint32_t pairs =
        from == to ? sources * (sources - 1) / 2 : sources * to->count.least * to->length.most;
    if (loop->length.most == 0 && loop->count.least > pairs) {
        return cairn_report_error(report, loop->place,
                                  "node '%s': %u loops with no rooms need as many different pairs of rooms "
                                  "to join, and its ends have %u",
                                  loop->name, loop->count.least, pairs);
    }
    return CAIRN_OK;
}

static bool may_be_empty(const cairn_graph_node* node)
{
    return node->count.least == 0 || node->length.least == 0;
}

static cairn_status check_needs(const cairn_graph* graph, const cairn_graph_node* node, cairn_report* report)
{
    const uint32_t needed[] = {node->after, node->to, node->key_in};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(needed); i++) {
        if (needed[i] != NONE && may_be_empty(&graph->nodes[needed[i]])) {
            return cairn_report_error(report, node->place,
                                      "node '%s' needs a room of '%s', whose count or length may be 0",
                                      node->name, graph->nodes[needed[i]].name);
        }
    }
    return node->to != NONE ? check_loop(graph, node, report) : CAIRN_OK;
}

static cairn_status check_links(cairn_graph* graph, cairn_report* report)
{
    if (check_order(graph, report) != CAIRN_OK) {
        return CAIRN_BAD_INPUT;
    }
    find_zones_and_ends(graph);
    cairn_status status = check_keys(graph, report);
    for (uint32_t i = 0; i < graph->node_count; i++) {
        if (check_needs(graph, &graph->nodes[i], report) != CAIRN_OK) {
            status = CAIRN_BAD_INPUT;
        }
    }
    const cairn_graph_node* last = &graph->nodes[graph->exit];
    if (may_be_empty(last)) {
        return cairn_report_error(report, last->place,
                                  "node '%s' holds the exit, but its count or length may be 0", last->name);
    }
    return status;
}

cairn_status cairn_graph_link(cairn_arena* arena, const cairn_floor_plan* plan, cairn_graph* graph,
                              cairn_report* report)
{
    if (plan->start >= plan->node_count || plan->exit >= plan->node_count) {
        return cairn_report_error(report, plan->place, "the plan's %s is not a node",
                                  plan->start >= plan->node_count ? "start" : "exit");
    }
    bool sound = true;
    for (uint32_t i = 0; i < plan->node_count; i++) {
        sound = check_node(plan, i, report) && sound;
    }
    if (!sound) {
        return CAIRN_BAD_INPUT;
    }
    graph->nodes = cairn_arena_allocate(arena, plan->node_count * sizeof *graph->nodes);
    graph->node_count = plan->node_count;
    graph->start = plan->start;
    graph->exit = plan->exit;
    for (uint32_t i = 0; i < plan->node_count; i++) {
        if (graph->nodes == NULL || !copy_node(arena, plan, i, graph)) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    const cairn_status status = count_rooms(graph, report);
    return status != CAIRN_OK ? status : check_links(graph, report);
}
