// Decides, for one attempt, the order of the nodes and the length of each chain.
//
// Whatever is hardest to add to a full floor goes first: a loop as soon as both its ends stand, then what
// leads to the second end of a loop, then the branches of what stands, the longest first, and only then the
// way onward, which the steps keep open meanwhile. A node that ended earlier attempts moves ahead of those
// that did not.
#include "rooms/search.h"

#include <string.h>

enum {
    PATH_RANK,
    BRANCH_RANK, // And those up to the next, by length.
    TOWARD_LOOP_RANK = BRANCH_RANK + 4,
    LOOP_RANK,
    DEFEAT_RANKS = 2,
    HOPEFUL_ATTEMPTS = 2,
    STRICT_ATTEMPTS = 8,
    FAIR_ATTEMPTS = 16,
};

// Once one end of a loop stands, the nodes on the way to its other end stay near it.
static void aim_nodes(cairn_search* search, const bool* ordered)
{
    const cairn_graph* graph = search->site.graph;
    for (uint32_t i = 0; i < graph->node_count; i++) {
        search->nodes[i].heads_for = ordered[i] ? search->nodes[i].heads_for : NONE;
    }
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const cairn_graph_node* loop = &graph->nodes[i];
        if (loop->to == NONE || search->nodes[i].wanted == 0 || ordered[loop->after] == ordered[loop->to]) {
            continue;
        }
        const uint32_t standing = ordered[loop->to] ? loop->to : loop->after;
        uint32_t node = ordered[loop->to] ? loop->after : loop->to;
        for (; !ordered[node]; node = graph->nodes[node].after) {
            search->nodes[node].heads_for = standing;
        }
    }
}

static uint32_t rank_of(const cairn_search* search, uint32_t node)
{
    const cairn_graph_node* settings = &search->site.graph->nodes[node];
    uint32_t rank = PATH_RANK;
    if (settings->type == CAIRN_NODE_LOOP) {
        rank = LOOP_RANK;
    } else if (search->nodes[node].heads_for != NONE) {
        rank = TOWARD_LOOP_RANK;
    } else if (settings->type == CAIRN_NODE_BRANCH) {
        rank = (uint32_t)lesser(BRANCH_RANK + (int32_t)settings->length.most, TOWARD_LOOP_RANK) - 1;
    }
    return rank + DEFEAT_RANKS * search->nodes[node].defeats;
}

static void order_nodes(cairn_search* search)
{
    const cairn_graph* graph = search->site.graph;
    bool ordered[CAIRN_MAX_FLOOR_NODES] = {false};
    for (uint32_t count = 0; count < graph->node_count; count++) {
        aim_nodes(search, ordered);
        uint32_t next = graph->start;
        for (uint32_t i = 0; count > 0 && i < graph->node_count; i++) {
            const cairn_graph_node* node = &graph->nodes[i];
            if (!ordered[i] && ordered[node->after] && (node->to == NONE || ordered[node->to]) &&
                (next == graph->start || rank_of(search, i) > rank_of(search, next))) {
                next = i;
            }
        }
        search->order[count] = next;
        ordered[next] = true;
    }
}

static uint32_t draw_length(cairn_search* search, cairn_floor_range range)
{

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
}

static void require_chain(cairn_search* search, uint32_t node)
{
    const cairn_graph_node* settings = &search->site.graph->nodes[node];
    const uint32_t first = search->step_count;
    cairn_schedule_chain(search, node, true);
    search->nodes[node].steps_left += search->step_count - first;
    if (settings->after != NONE) {
        search->nodes[settings->after].ends_left++;
    }
    if (settings->to != NONE) {
        search->nodes[settings->to].ends_left++;
    }
}

static bool is_eligible(const cairn_site* site, uint32_t form, uint32_t doors)
{
    const cairn_room_form* limits = &site->graph->forms[form];
    return limits->most_doors >= doors && site->used[form] + site->claimed[form] < limits->most_per_floor;
}

uint32_t cairn_draw_form(cairn_site* site, const cairn_pool* pool, uint32_t doors)
{
    double total = 0;
    for (uint32_t i = 0; i < pool->count; i++) {
        total += is_eligible(site, pool->entries[i].form, doors) ? (double)pool->entries[i].weight : 0;
    }
    double left = total * (double)cairn_random_fraction(&site->random);
    uint32_t drawn = NONE;
    for (uint32_t i = 0; i < pool->count && left >= 0; i++) {
        if (is_eligible(site, pool->entries[i].form, doors)) {
            drawn = pool->entries[i].form;
            left -= (double)pool->entries[i].weight;
        }
    }
    return drawn;
}

uint32_t cairn_step_doors(const cairn_search* search, const cairn_step* step)
{
    const cairn_graph_node* node = &search->site.graph->nodes[step->node];
    const uint32_t ways_in = step->first && node->after == NONE ? 0 : 1;
    if (!step->last) {
        return ways_in + 1;
    }
    const uint32_t onward = step->first && node->type == CAIRN_NODE_PATH ? node->ends : node->paths;
    return ways_in + (node->type == CAIRN_NODE_LOOP ? 1 : 0) +
           (step->required && search->nodes[step->node].required == 1 ? onward : 0);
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
        const cairn_graph_node* settings = &graph->nodes[node];
        cairn_node_state* state = &search->nodes[node];
        state->steps_left = 0;
        state->ends_left = 0;
        state->paths_left = settings->paths;
        // Porches may ask for more than a tight plan can give, so later attempts take turns at asking less.
        state->vetoes =
            search->effort.attempts > STRICT_ATTEMPTS ? search->effort.attempts % 3 * VETOES_TO_ASK_LESS : 0;
        // A loop of rooms seldom fits a full floor, so the first attempts require all that are wanted.
        const bool hopeful = settings->type == CAIRN_NODE_LOOP && settings->length.most > 0 &&
                             search->effort.attempts <= HOPEFUL_ATTEMPTS && state->defeats == 0;
        state->required = hopeful ? state->wanted : settings->count.least;
        for (uint32_t chain = 0; chain < state->required; chain++) {
            require_chain(search, node);
        }
    }
    return claim_scarce_forms(search);
}
