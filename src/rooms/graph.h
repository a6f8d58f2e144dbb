// A plan once it has been checked: what the search reads and never changes.
#ifndef CAIRN_ROOMS_GRAPH_H
#define CAIRN_ROOMS_GRAPH_H

#include "rooms/shape.h"

#define NONE CAIRN_FLOOR_NONE

typedef struct cairn_pool_entry {
    uint32_t form;
    float weight;
} cairn_pool_entry;

/// The templates that a room may be drawn from, in the order of the plan's.
typedef struct cairn_pool {
    const cairn_pool_entry* entries;
    uint32_t count;
    uint32_t most_doors; ///< Of any of them.
    uint32_t supply;     ///< How many rooms they can give to one floor; UINT32_MAX for no limit.
} cairn_pool;

typedef struct cairn_graph_node {
    const char* name;
    cairn_place place;
    cairn_floor_node_type type;
    uint32_t after;          ///< NONE at the start.
    uint32_t to;             ///< NONE but in a loop.
    cairn_floor_range count; ///< 1 in a path.
    cairn_floor_range length;
    cairn_pool rooms;
    cairn_pool last;
    uint32_t lock;   ///< The id of its key, or NONE.
    uint32_t key_in; ///< NONE unless it is locked.
    uint32_t zone;   ///< The nearest locked node on the way from the start, itself included, or NONE.
    uint32_t paths;  ///< Paths that go on from its last room.
    uint32_t ends;   ///< Ends of the chains that must join it, those paths included.
    bool has_branches;
} cairn_graph_node;

typedef struct cairn_graph {
    cairn_room_form* forms; ///< One for each template.
    uint32_t form_count;
    cairn_graph_node* nodes;
    uint32_t node_count;
    uint32_t start;
    uint32_t exit;
    uint32_t key_count;
    uint32_t most_rooms; ///< Made corridors included.
    uint32_t most_loops;
} cairn_graph;

/// Fills in the nodes but for their pools, and checks how they are linked and locked.
CAIRN_MUST_USE cairn_status cairn_graph_link(cairn_arena* arena, const cairn_floor_plan* plan,
                                             cairn_graph* graph, cairn_report* report);

/// Fills in the pools of linked nodes from the forms, and checks that they have rooms and doors enough.
CAIRN_MUST_USE cairn_status cairn_graph_stock(cairn_arena* arena, const cairn_floor_plan* plan,
                                              cairn_graph* graph, cairn_report* report);

/// Whether the way from the start to `node` passes through `ancestor`, or ends there.
bool cairn_graph_leads_through(const cairn_graph* graph, uint32_t node, uint32_t ancestor);

#endif
