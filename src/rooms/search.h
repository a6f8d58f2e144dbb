// The search for a floor, shared by the files that plan its steps, take them, and undo them.
#ifndef CAIRN_ROOMS_SEARCH_H
#define CAIRN_ROOMS_SEARCH_H

#include "rooms/site.h"

enum {
    VETOES_TO_ASK_LESS = 8,
    VETOES_TO_ASK_NOTHING = 2 * VETOES_TO_ASK_LESS,
};

typedef enum cairn_snag {
    CAIRN_SNAG_NONE,
    CAIRN_SNAG_USED_UP,    ///< Each template of the pool is at its limit.
    CAIRN_SNAG_NO_OPENING, ///< The rooms to build onto have no free socket.
    CAIRN_SNAG_NO_FIT,
    CAIRN_SNAG_TOO_FAR,  ///< The floor has grown to the edge of the site.
    CAIRN_SNAG_CROWDING, ///< It fits only where it would wall in a room that needs more doors.
    CAIRN_SNAG_NO_WAY,   ///< Neither a door nor a corridor closes the loop.
    CAIRN_SNAG_COUNT,
} cairn_snag;

/// Adds a room to a chain, or closes a loop.
typedef struct cairn_step {
    uint32_t node;
    bool required; ///< The attempt fails without it.
    bool first;    ///< Of its chain.
    bool last;     ///< Its chain's last room.
    bool closes;
    uint32_t claim; ///< A template that is kept back for it, or NONE.
    uint32_t rooms_before;
    uint32_t doors_before;
} cairn_step;

typedef struct cairn_node_state {
    // For one attempt.
    uint32_t required;   ///< Chains.
    uint32_t steps_left; ///< Of its required chains.
    uint32_t ends_left;  ///< Chains that are yet to join it.
    uint32_t paths_left;
    uint32_t vetoes;    ///< Steps that failed for its sake. It asks for less as they mount.
    uint32_t heads_for; ///< A node that it should stay near, for a loop to come, or NONE.
    // For one floor.
    uint32_t wanted;  ///< Chains, drawn from its count.
    uint32_t defeats; ///< Attempts that ended here.
    uint32_t snags[CAIRN_SNAG_COUNT];
} cairn_node_state;

typedef struct cairn_search {
    cairn_site site;
    cairn_node_state* nodes;
    uint32_t* order; ///< The nodes, as this attempt places them.
    cairn_step* steps;
    uint32_t step_count;
    uint32_t setbacks; ///< Since the search last got farther than before.
    cairn_floor_effort effort;
} cairn_search;

/// False when out of memory.
CAIRN_MUST_USE bool cairn_search_make(cairn_arena* arena, const cairn_graph* graph, cairn_search* search);

/// True with a floor on the site, or false at the bound on work.
bool cairn_floor_search_run(cairn_search* search, uint64_t seed);

/// Orders the nodes and lists the steps of their required chains. Returns NONE, or a node for which no
/// template is left.
uint32_t cairn_schedule_required(cairn_search* search);

/// Appends the steps of one chain.
void cairn_schedule_chain(cairn_search* search, uint32_t node, bool required);

/// Changes nothing on the site unless it returns CAIRN_SNAG_NONE.
cairn_snag cairn_step_take(cairn_search* search, cairn_step* step);

/// The node that a step, just built, has walled in; or NONE.
uint32_t cairn_crowded_node(const cairn_search* search, const cairn_step* step);

/// The step is the latest that was taken.
void cairn_step_undo(cairn_search* search, const cairn_step* step);

CAIRN_INLINE const cairn_pool* step_pool(const cairn_graph* graph, const cairn_step* step)
{
    return step->last ? &graph->nodes[step->node].last : &graph->nodes[step->node].rooms;
}

/// Draws by weight among the templates that have rooms to spare and take so many doors. NONE if none does.
uint32_t cairn_draw_form(cairn_site* site, const cairn_pool* pool, uint32_t doors);

/// The fewest doors that a step's room must take.
uint32_t cairn_step_doors(const cairn_search* search, const cairn_step* step);

#endif
