// How far a noise must go to reach each of some points.
#ifndef CAIRN_SRC_SYSTEMS_HEARING_ECHO_H
#define CAIRN_SRC_SYSTEMS_HEARING_ECHO_H

#include "nav/path/open_list.h"
#include "space/shape.h"
#include "systems/hearing/hearing.h"

/// Lengths are summed in whole millimetres, so that the order in which walls are found never shows.
typedef int32_t cairn_millimetres;

typedef struct cairn_echo_goal {
    cairn_entity entity; // Its own shape is never in the way. May be null.
    cairn_vec2 position;
    float keenness; // Multiplies the distance at which it hears.
    float strength; // The result: from 0, unheard, to 1.

    // The working.
    cairn_millimetres range;
    cairn_millimetres length;
    bool is_screened;
} cairn_echo_goal;

typedef struct cairn_echo_wall {
    cairn_placed_shape shape; // In metres from the noise.
    cairn_vec2 extent;
    cairn_entity entity;
    cairn_millimetres toll; // What passing through it adds to the way.
} cairn_echo_wall;

typedef struct cairn_echo_node {
    cairn_millimetres length; // Of the best way here; until there is one, the least that would be of no use.
    uint32_t first_link;      // Plus one.
    bool is_reached;
} cairn_echo_node;

/// One of the walls near a node.
typedef struct cairn_echo_link {
    uint32_t wall;
    uint32_t next; // Plus one.
} cairn_echo_link;

/// Room to work in, which tells nothing from one noise to the next. Zeroed, it is empty.
typedef struct cairn_echo {
    cairn_allocator allocator;
    CAIRN_ARRAY(cairn_echo_wall) walls;
    CAIRN_ARRAY(cairn_echo_node) nodes;
    CAIRN_ARRAY(cairn_echo_link) links;
    cairn_open_list open;
} cairn_echo;

void cairn_echo_free(cairn_echo* echo);

/// Fills in each goal's strength, which does not depend on what other goals there are. When memory runs out
/// it is a fault, and nothing is heard.
void cairn_echo_spread(cairn_self* self, cairn_echo* echo, const cairn_noise_event* noise,
                       cairn_echo_goal* goals, uint32_t count);

#endif
