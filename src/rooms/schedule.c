// Decides, for one attempt, the order of the nodes and the length of each chain.
//
// Whatever is hardest to add to a full floor goes first: a loop as soon as both its ends stand, then what a
// loop waits for, then paths, then branches. A node that ended earlier attempts moves ahead of those that did
// not.
#include "rooms/search.h"

#include <string.h>

enum {
    BRANCH_RANK,
    PATH_RANK,
    BEFORE_LOOP_RANK,
    LOOP_RANK,
    RANK_COUNT,
};

static void rank_nodes(const cairn_search* search, uint32_t ranks[CAIRN_MAX_FLOOR_NODES])
{
    const cairn_graph* graph = search->site.graph;
    for (uint32_t i = 0; i < graph->node_count; i++) {
        ranks[i] = graph->nodes[i].type == CAIRN_NODE_PATH ? PATH_RANK : BRANCH_RANK;
    }
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const uint32_t ends[] = {graph->nodes[i].after, graph->nodes[i].to};
        for (uint32_t end = 0; end < CAIRN_COUNT_OF(ends) && graph->nodes[i].to != NONE; end++) {
            for (uint32_t node = ends[end]; node != NONE; node = graph->nodes[node].after) {
                ranks[node] = BEFORE_LOOP_RANK;
            }
        }
    }
    for (uint32_t i = 0; i < graph->node_count; i++) {
        ranks[i] = (graph->nodes[i].to != NONE ? LOOP_RANK : ranks[i]) + search->nodes[i].defeats;
    }
}

// Once one end of a loop stands, the nodes on the way to its other end stay near it.
static uint32_t node_to_stay_near(const cairn_graph* graph, const bool* ordered, uint32_t node)
{
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const cairn_graph_node* loop = &graph->nodes[i];
        if (loop->to != NONE && loop->count.least > 0 && ordered[loop->after] != ordered[loop->to] &&
            cairn_graph_leads_through(graph, ordered[loop->to] ? loop->after : loop->to, node)) {
            return ordered[loop->to] ? loop->to : loop->after;
        }
    }
    return NONE;
}

static void order_nodes(cairn_search* search)
{
    const cairn_graph* graph = search->site.graph;
    uint32_t ranks[CAIRN_MAX_FLOOR_NODES];
    rank_nodes(search, ranks);
    bool ordered[CAIRN_MAX_FLOOR_NODES] = {false};
    for (uint32_t count = 0; count < graph->node_count; count++) {
        uint32_t next = graph->start;
        for (uint32_t i = 0; count > 0 && i < graph->node_count; i++) {
            const cairn_graph_node* node = &graph->nodes[i];
            if (!ordered[i] && ordered[node->after] && (node->to == NONE || ordered[node->to]) &&
                (next == graph->start || ranks[i] > ranks[next])) {
                next = i;
            }
        }
        search->nodes[next].heads_for = node_to_stay_near(graph, ordered, next);
        search->order[count] = next;
        ordered[next] = true;
    }
}

static uint32_t draw_length(cairn_search* search, cairn_floor_range range)
{
    enum {
        FAIR_ATTEMPTS = 16
    };
    const uint32_t drawn = range.least + site_draw(&search->site, range.most - range.least + 1);
    // A tight plan may hold only its shortest chains, or only its longest, which fair draws would never find.
    if (search->effort.attempts > FAIR_ATTEMPTS && search->effort.attempts % 2 == 0) {
        return search->effort.attempts % 4 == 0 ? range.most : range.least;
    }
    return drawn;
}

void cairn_schedule_chain(cairn_search* search, uint32_t node, bool required)
{
    const cairn_graph_node* settings = &search->site.graph->nodes[node];
    const uint32_t length = draw_length(search, settings->length);
    const uint32_t count = length + (settings->type == CAIRN_NODE_LOOP ? 1 : 0);
    for (uint32_t i = 0; i < count; i++) {
        search->steps[search->step_count++] = (cairn_step){.node = node,
                                                           .required = required,
                                                           .first = i == 0,
                                                           .last = i + 1 == length,
                                                           .closes = i == length,
                                                           .claim = NONE};
    }
    search->nodes[node].steps_left += required ? count : 0;
}

// A room whose pool can run out has a template kept back for it, the scarcest pools choosing first.
static uint32_t claim_scarce_forms(cairn_search* search)
{
    cairn_site* site = &search->site;
    memset(site->claimed, 0, site->graph->form_count * sizeof *site->claimed);
    for (;;) {
        cairn_step* scarcest = NULL;
        uint32_t supply = CAIRN_MAX_FLOOR_ROOMS;
        for (uint32_t i = 0; i < search->step_count; i++) {
            cairn_step* step = &search->steps[i];
            if (!step->closes && step->claim == NONE && step_pool(site->graph, step)->supply < supply) {
                scarcest = step;
                supply = step_pool(site->graph, step)->supply;
            }
        }
        if (scarcest == NULL) {
            return NONE;
        }
        scarcest->claim =
            cairn_draw_form(site, step_pool(site->graph, scarcest), cairn_step_doors(search, scarcest));
        if (scarcest->claim == NONE) {
            return scarcest->node;
        }
        site->claimed[scarcest->claim]++;
    }
}

uint32_t cairn_schedule_required(cairn_search* search)
{
    const cairn_graph* graph = search->site.graph;
    order_nodes(search);
    search->step_count = 0;
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const uint32_t node = search->order[i];
        cairn_node_state* state = &search->nodes[node];
        state->steps_left = 0;
        state->ends_left = graph->nodes[node].ends;
        state->paths_left = graph->nodes[node].paths;
        state->vetoes = 0;
        for (uint32_t chain = 0; chain < graph->nodes[node].count.least; chain++) {
            cairn_schedule_chain(search, node, true);
        }
    }
    return claim_scarce_forms(search);
}
