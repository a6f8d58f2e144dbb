// A plain, slow interpreter of tree descriptions, for the puppet's leaves and integer keys. Every node is an
// object with its own state, and a node that begins to run searches the tree for whatever it displaces.
#ifndef TESTS_BEHAVIOR_MODEL_H
#define TESTS_BEHAVIOR_MODEL_H

#include "puppet.h"

enum {
    MODEL_KEYS = 2, // `alarm` and `score`.
    MODEL_MAX_CHILDREN = 4,
    MODEL_MAX_NODES = 1024,
};

typedef struct model_node {
    const node_def* def;
    struct model_node* parent;
    struct model_node* children[MODEL_MAX_CHILDREN];
    uint32_t child_count;
    cairn_behavior_value* keys[MODEL_KEYS];
    cairn_behavior_value own_keys[MODEL_KEYS]; // Of the tree that this node is the root of.
    bool running;
    cairn_behavior_result outcome; // As a child of a parallel.
    uint32_t position;
    int32_t count;
    int64_t began;
    int64_t ready;
} model_node;

typedef struct model {
    model_node nodes[MODEL_MAX_NODES];
    uint32_t node_count;
    cairn_random random;
    int64_t frame;
    uint64_t seen; // A hash of each node's index and result, in order.
    char log[4096];
} model;

/// The model must be zeroed. A subtree's name is one digit: its index.
void model_build(model* self, const cairn_behavior_tree_def* trees);
cairn_behavior_result model_tick(model* self);
void model_halt(model* self);

#endif
