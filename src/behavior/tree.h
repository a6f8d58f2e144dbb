// A compiled tree.
//
// Each node has a fixed slot in a creature's state, which it shares with the nodes that can never run beside
// it: a child takes the slot after its parent's, and only a parallel's children are spread out. A node is
// running when its slot holds its id. The fields of leaves are shared out likewise. So a state is as small
// as the most that can run at once, never grows, and holds no index that an edit could make wrong.
#ifndef CAIRN_SRC_BEHAVIOR_TREE_H
#define CAIRN_SRC_BEHAVIOR_TREE_H

#include "base/arena.h"
#include "base/array.h"
#include "base/table.h"

#include <cairn/behavior.h>

// Those with many children, then those with one, then those with none.
typedef enum node_kind {
    NODE_SEQUENCE,
    NODE_SELECTOR,
    NODE_REACTIVE_SEQUENCE,
    NODE_REACTIVE_SELECTOR,
    NODE_PARALLEL,
    NODE_INVERT,
    NODE_FORCE_SUCCESS,
    NODE_FORCE_FAILURE,
    NODE_REPEAT,
    NODE_RETRY,
    NODE_COOLDOWN,
    NODE_TIME_LIMIT,
    NODE_CHANCE,
    NODE_GUARD,
    NODE_SUBTREE, // It has none as written, and one once compiled.
    NODE_WAIT,
    NODE_SET,
    NODE_COMPARE,
    NODE_LEAF,
    NODE_UNKNOWN,
} node_kind;

typedef struct tree_node {
    cairn_name id;
    cairn_name kind_name;
    node_kind kind;
    uint32_t end;
    uint32_t slot;
    uint32_t store;  // A leaf's first field, or a cooldown's index.
    uint32_t amount; // Frames or times.
    float chance;
    bool succeed_on_any;
    bool fail_on_all;
    cairn_behavior_test test;
    uint32_t key;
    uint32_t other_key; // CAIRN_BEHAVIOR_NONE for `value`.
    cairn_behavior_value value;
    const cairn_behavior_leaf* leaf;
    const void* settings;
    const uint32_t* port_keys;
    const cairn_name* field_names;
} tree_node;

typedef struct tree_key {
    cairn_name name;
    cairn_behavior_type type;
    cairn_behavior_value initial;
} tree_key;

struct cairn_behavior_tree {
    cairn_arena arena;
    int64_t layout;
    tree_node* nodes;
    cairn_behavior_node* descriptions; // What a tick does not need, by the same index.
    uint32_t node_count;
    uint32_t slot_count;
    uint32_t field_count;
    uint32_t cooldown_count;
    CAIRN_ARRAY(tree_key) keys;
    cairn_table node_by_id;
    cairn_table key_by_name;
    const cairn_behavior_leaf* leaves;
    uint32_t leaf_count;
};

/// Room for the state of any leaf.
typedef struct leaf_state {
    _Alignas(max_align_t) unsigned char bytes[CAIRN_BEHAVIOR_MAX_LEAF_STATE];
} leaf_state;

CAIRN_INLINE bool state_fits(const cairn_behavior_tree* tree, const cairn_behavior_state* state)
{
    return state->layout == tree->layout && state->slots.count == tree->slot_count &&
           state->board.count == tree->keys.count && state->fields.count == tree->field_count &&
           state->cooldowns.count == tree->cooldown_count;
}

CAIRN_INLINE bool node_is_running(const tree_node* node, const cairn_behavior_state* state)
{
    const cairn_behavior_slot* slot = &state->slots.items[node->slot];
    return cairn_name_equals(slot->node, node->id) && slot->result == CAIRN_BEHAVIOR_RUNNING;
}

/// The count that a node starts with.
CAIRN_INLINE int64_t first_count(const tree_node* node, int64_t frame)
{
    return node->kind == NODE_WAIT || node->kind == NODE_TIME_LIMIT ? frame : 0;
}

CAIRN_INLINE uint32_t leaf_field_count(const cairn_behavior_leaf* leaf)
{
    return leaf != NULL && leaf->state != NULL ? leaf->state->field_count : 0;
}

/// Writes `value` as a key of that type would hold it. False, with nothing written, if it could not.
bool cairn_behavior_convert(cairn_behavior_type type, const cairn_behavior_value* value,
                            cairn_behavior_value* converted);

/// Whether this is the name of a built-in kind that has children.
bool cairn_behavior_has_children(cairn_name kind);

/// Whether a test passes for two values of one type.
bool cairn_behavior_holds(cairn_behavior_test test, const cairn_behavior_value* left,
                          const cairn_behavior_value* right);

/// Whether the test of a compare or a guard passes.
bool cairn_behavior_passes(const tree_node* node, const cairn_behavior_entry* board);

/// The type of value that holds a field of a leaf's state; unset if none can.
cairn_behavior_type cairn_behavior_type_for(const cairn_type* type);

/// A field of a leaf's state, as a value.
cairn_behavior_value cairn_behavior_pack(const cairn_field* field, const void* state);

/// The reverse. A value that the field cannot hold leaves it as it was.
void cairn_behavior_unpack(const cairn_field* field, void* state, const cairn_behavior_value* value);

#endif
