// The description of behavior trees, and the immutable tree that is compiled from it.
//
// Threads: any number may share a library, or a compiled tree.
#ifndef CAIRN_BEHAVIOR_TREE_H
#define CAIRN_BEHAVIOR_TREE_H

#include <cairn/behavior/state.h>

enum {
    CAIRN_BEHAVIOR_MAX_DEPTH = 64,       ///< Nodes within nodes, through subtrees.
    CAIRN_BEHAVIOR_MAX_NODES = 4096,     ///< In a tree, with each use of a subtree counted in full.
    CAIRN_BEHAVIOR_MAX_KEYS = 256,       ///< Declared by one tree.
    CAIRN_BEHAVIOR_MAX_PARALLEL = 32,    ///< Children of one parallel.
    CAIRN_BEHAVIOR_MAX_LEAF_STATE = 256, ///< Bytes.
};

/// No node, or no key.
#define CAIRN_BEHAVIOR_NONE UINT32_MAX

typedef struct cairn_behavior_call cairn_behavior_call;

/// A value that a leaf reads or writes. Each node binds it to a key.
typedef struct cairn_behavior_port {
    const char* name;
    cairn_behavior_type type;
    bool optional; ///< Left unbound, it reads as unset.
} cairn_behavior_port;

/// A kind of node that the host supplies. It must outlive the trees that are compiled with it.
typedef struct cairn_behavior_leaf {
    const char* name;
    const cairn_type* settings; ///< A struct, or null.
    const cairn_type* state;    ///< A struct of bools, numbers, names, entities and vec2s, or null.
    const cairn_behavior_port* ports;
    uint32_t port_count;
    /// A condition, or a deed that is done at once. It has only `tick`, and interrupts no running node.
    /// Any result but success is failure.
    bool instant;
    /// Optional. The state has its defaults, and `tick` follows at once.
    void (*start)(const cairn_behavior_call* call);
    cairn_behavior_result (*tick)(const cairn_behavior_call* call);
    /// Optional. Called once if the leaf is stopped while it runs, and never after it has ended by itself.
    void (*abort)(const cairn_behavior_call* call);
    const void* data; ///< The host's, such as which function of a script to call.
} cairn_behavior_leaf;

/// All but IS_UNSET fail when either side is unset. The last four need integers or numbers.
typedef enum cairn_behavior_test {
    CAIRN_BEHAVIOR_IS_SET,
    CAIRN_BEHAVIOR_IS_UNSET,
    CAIRN_BEHAVIOR_EQUAL,
    CAIRN_BEHAVIOR_NOT_EQUAL,
    CAIRN_BEHAVIOR_LESS,
    CAIRN_BEHAVIOR_AT_MOST,
    CAIRN_BEHAVIOR_GREATER,
    CAIRN_BEHAVIOR_AT_LEAST,
} cairn_behavior_test;

/// Joins a leaf's port, or a subtree's key, to a key of the tree that the node is in.
typedef struct cairn_behavior_binding {
    const char* name;
    const char* key;
} cairn_behavior_binding;

/// Each kind reads only the members that are marked with it. docs/behavior.md says what the kinds do.
typedef struct cairn_behavior_node_def {
    const char* kind; ///< "sequence" or another built-in word, or a leaf's name.
    const char* id;   ///< Unique within its tree; null to have one derived.
    cairn_place place;
    const struct cairn_behavior_node_def* children;
    uint32_t child_count;
    uint32_t frames;                        ///< wait, cooldown, time_limit
    uint32_t times;                         ///< repeat, retry; 0 for no end
    float chance;                           ///< chance: from 0 to 1
    bool succeed_on_any;                    ///< parallel: one success is enough, rather than all
    bool fail_on_all;                       ///< parallel: it takes every child to fail it, rather than one
    cairn_behavior_test test;               ///< compare, guard
    const char* key;                        ///< set, compare, guard
    const char* other_key;                  ///< set, compare, guard: in place of `value`
    cairn_behavior_value value;             ///< set, compare, guard. An integer will do for a number.
    const char* tree;                       ///< subtree
    const cairn_behavior_binding* bindings; ///< subtree, leaves
    uint32_t binding_count;
    const void* settings; ///< Leaves: a value of the leaf's type; null for its defaults.
} cairn_behavior_node_def;

typedef struct cairn_behavior_key_def {
    const char* name;
    cairn_behavior_type type;
    cairn_behavior_value initial; ///< May be unset.
    cairn_place place;
} cairn_behavior_key_def;

typedef struct cairn_behavior_tree_def {
    const char* name;
    const cairn_behavior_node_def* root;
    const cairn_behavior_key_def* keys;
    uint32_t key_count;
    cairn_place place;
} cairn_behavior_tree_def;

/// All that a tree may name.
typedef struct cairn_behavior_library {
    const cairn_behavior_tree_def* trees;
    uint32_t tree_count;
    const cairn_behavior_leaf* leaves;
    uint32_t leaf_count;
} cairn_behavior_library;

/// It never changes, so any number of creatures may share it.
typedef struct cairn_behavior_tree cairn_behavior_tree;

typedef struct cairn_behavior_def {
    cairn_allocator allocator;
    const cairn_behavior_library* library;
    const char* name; ///< Of one of the library's trees.
} cairn_behavior_def;

/// Compiles a tree, with its subtrees written out in it. The caller owns it. It copies all that it needs but
/// the leaves. On failure `*tree` is null, and the report has every error in the trees that were reached.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_behavior_compile(const cairn_behavior_def* def,
                                                             cairn_behavior_tree** tree,
                                                             cairn_report* report);

/// Null is ignored.
CAIRN_API void cairn_behavior_tree_destroy(cairn_behavior_tree* tree);

/// A node of a compiled tree. The root has index 0, and a node's first child comes straight after it.
typedef struct cairn_behavior_node {
    cairn_name id;
    const char* kind;
    const char* given_id; ///< Null if the id was derived.
    const char* tree;     ///< The tree or subtree in which it was written.
    cairn_place place;
    uint32_t parent; ///< CAIRN_BEHAVIOR_NONE for the root.
    uint32_t end;    ///< The index after its last descendant: that of its next sibling, if it has one.
} cairn_behavior_node;

/// The node lives as long as the tree. An index past the end gives null.
CAIRN_API const cairn_behavior_node* cairn_behavior_node_at(const cairn_behavior_tree* tree, uint32_t index);

/// The index of the node with this id, or CAIRN_BEHAVIOR_NONE.
CAIRN_API uint32_t cairn_behavior_find_node(const cairn_behavior_tree* tree, cairn_name id);

/// The index of a key on the blackboard, or CAIRN_BEHAVIOR_NONE. It holds only for this tree.
CAIRN_API uint32_t cairn_behavior_find_key(const cairn_behavior_tree* tree, cairn_name name);

#endif
