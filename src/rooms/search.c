// Runs a floor's steps, and goes back when one fails.
//
// An attempt first builds the chains that the plan requires. A failed step takes up a random number of the
// latest ones, more each time that the search fails to get farther, and enough such setbacks end the attempt.
// Chains beyond each node's least come last, and one that does not fit is simply left out.
#include "rooms/search.h"

enum {
    REQUIRED_PATIENCE = 16, // Setbacks in a row.
    OPTIONAL_PATIENCE = 5,
    MOST_TRIALS = 4000000, // After so many, any failed step ends the search.
    MOST_ATTEMPTS = 2000,
    MOST_PLANNING = 200000, // Attempts times the rooms and nodes that each must schedule.
};

bool cairn_search_make(cairn_arena* arena, const cairn_graph* graph, cairn_search* search)
{
    *search = (cairn_search){0};
    search->nodes = cairn_arena_allocate(arena, graph->node_count * sizeof *search->nodes);
    search->order = cairn_arena_allocate(arena, graph->node_count * sizeof *search->order);
    search->steps = cairn_arena_allocate(arena, graph->most_rooms * sizeof *search->steps);
    return search->nodes != NULL && search->order != NULL && search->steps != NULL &&
           cairn_floor_site_make(arena, graph, &search->site);
}

// Takes every step from `first` on and returns NONE; or takes none, and returns the node that it stuck at.
static uint32_t take_steps(cairn_search* search, uint32_t first, uint32_t patience)
{
    uint32_t farthest = first;
    search->setbacks = 0;
    for (uint32_t next = first; next < search->step_count;) {
        cairn_step* step = &search->steps[next];
        const cairn_snag snag = cairn_step_take(search, step);
        if (snag == CAIRN_SNAG_NONE) {
            next++;
            search->setbacks = next > farthest ? 0 : search->setbacks;
            farthest = next > farthest ? next : farthest;
            continue;
        }
        search->nodes[step->node].snags[snag]++;
        const bool gives_up = ++search->setbacks > patience || search->site.trials >= MOST_TRIALS;
        for (uint32_t back = gives_up ? next : 1 + site_draw(&search->site, search->setbacks);
             back > 0 && next > first; back--) {
            cairn_step_undo(search, &search->steps[--next]);
            search->effort.backtracks += gives_up ? 0 : 1;
        }
        if (gives_up) {
            return search->steps[farthest].node;
        }
    }
    return NONE;
}

static void add_optional_chains(cairn_search* search)
{
    const cairn_graph* graph = search->site.graph;
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const uint32_t node = search->order[i];
        for (uint32_t chain = search->nodes[node].required; chain < search->nodes[node].wanted; chain++) {
            search->step_count = 0;
            cairn_schedule_chain(search, node, false);
            if (take_steps(search, 0, OPTIONAL_PATIENCE) != NONE) {
                break;
            }
        }
    }
}

bool cairn_floor_search_run(cairn_search* search, uint64_t seed)
{
    cairn_site* site = &search->site;
    cairn_site_rewind(site, 0, 0);
    site->random = (cairn_random){cairn_scramble(seed)};
    site->trials = 0;
    for (uint32_t i = 0; i < site->graph->node_count; i++) {
        const cairn_floor_range count = site->graph->nodes[i].count;
        search->nodes[i] =
            (cairn_node_state){.wanted = count.least + site_draw(site, count.most - count.least + 1)};
    }
    cairn_floor_effort* effort = &search->effort;
    *effort = (cairn_floor_effort){.stuck_node = NONE};
    const int32_t most_attempts =
        lesser(MOST_ATTEMPTS, MOST_PLANNING / (int32_t)(site->graph->most_rooms + site->graph->node_count));
    bool built = false;
    while (!built && effort->attempts < (uint32_t)most_attempts && site->trials < MOST_TRIALS) {
        effort->attempts++;
        uint32_t stuck = cairn_schedule_required(search);
        if (stuck != NONE) {
            search->nodes[stuck].snags[CAIRN_SNAG_USED_UP]++;
        } else {
            stuck = take_steps(search, 0, REQUIRED_PATIENCE);
        }
        built = stuck == NONE;
        if (built) {
            add_optional_chains(search);
        } else if (++search->nodes[stuck].defeats >
                   (effort->stuck_node != NONE ? search->nodes[effort->stuck_node].defeats : 0)) {
            effort->stuck_node = stuck;
        }
    }
    effort->trials = site->trials;
    return built;
}
