// The search's look ahead.
//
// A step is refused if it leaves some node with fewer porches than it has chains still to come, so that most
// dead ends are met while the room that causes them is the newest. Porches are only a guess at what will fit,
// so a node that keeps refusing asks for less, and then for nothing.
#include "rooms/search.h"

enum {
    AMPLE_WIDTH = 10,
    CHAIN_DEPTH = 16,
    PATH_DEPTH = 24, // All the rest of the floor may have to leave this way.
};

// Whether the newest room of a node has so many porches; or its rooms together, if `anywhere`.
static bool has_porches(const cairn_search* search, uint32_t node, uint32_t wanted, int32_t depth,
                        bool anywhere)
{
    const cairn_site* site = &search->site;
    const uint32_t vetoes = search->nodes[node].vetoes;
    if (vetoes >= VETOES_TO_ASK_NOTHING) {
        return true;
    }
    const cairn_porch porch =
        vetoes < VETOES_TO_ASK_LESS ? (cairn_porch){AMPLE_WIDTH, depth} : site_least_porch(site);
    uint32_t found = 0;
    for (uint32_t room = site->latest[node]; room != NONE && found < wanted;
         room = anywhere ? site->rooms[room].earlier : NONE) {
        found += cairn_site_count_porches(site, room, porch, wanted - found);
    }
    return found == wanted;
}

static bool is_crowded(const cairn_search* search, uint32_t node)
{
    const cairn_node_state* state = &search->nodes[node];
    if (state->steps_left > 0 || state->ends_left == 0) {
        return false;
    }
    return !has_porches(search, node, state->paths_left, PATH_DEPTH, false) ||
           (state->ends_left > state->paths_left &&
            !has_porches(search, node, state->ends_left, CHAIN_DEPTH, true));
}

uint32_t cairn_crowded_node(const cairn_search* search, const cairn_step* step)
{
    if (!step->last && !step->closes && !has_porches(search, step->node, 1, CHAIN_DEPTH, false)) {
        return step->node;
    }
    for (uint32_t node = 0; node < search->site.graph->node_count; node++) {
        if (is_crowded(search, node)) {
            return node;
        }
    }
    return NONE;
}
