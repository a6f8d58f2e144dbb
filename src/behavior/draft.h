// The first half of compiling: each tree that is reached is flattened, checked and given ids, once, however
// often it is used. compile.c then writes the subtrees out, and can fail only for want of memory.
#ifndef CAIRN_SRC_BEHAVIOR_DRAFT_H
#define CAIRN_SRC_BEHAVIOR_DRAFT_H

#include "behavior/tree.h"

#include <string.h>

typedef struct draft_node {
    const cairn_behavior_node_def* def;
    const cairn_behavior_leaf* leaf;
    node_kind kind;
    uint32_t subtree; // An index into the library, or CAIRN_BEHAVIOR_NONE.
    uint32_t parent;
    uint32_t end;
    uint32_t depth;     // 1 for the root.
    uint64_t signature; // Of what it does, and of what its first child does.
    uint64_t id;        // Within its own tree.
} draft_node;

typedef struct draft_tree {
    const cairn_behavior_tree_def* def; // Null until it is reached.
    CAIRN_ARRAY(draft_node) nodes;
    bool open;       // It is in the chain of trees being read.
    bool too_large;  // It, or a subtree, is over a limit, and that has been reported.
    uint32_t size;   // Nodes, with the subtrees written out.
    uint32_t height; // Likewise.
} draft_tree;

typedef struct drafter {
    cairn_arena scratch;
    const cairn_behavior_library* library;
    cairn_report* report;
    cairn_status status;
    draft_tree* trees; // By index in the library.
    uint32_t chain[CAIRN_BEHAVIOR_MAX_DEPTH];
    uint32_t chain_length;
} drafter;

CAIRN_INLINE bool same_word(const char* a, const char* b)
{
    return a != NULL && b != NULL && strcmp(a, b) == 0;
}

/// The index of a key among those that a tree declares, or CAIRN_BEHAVIOR_NONE.
CAIRN_INLINE uint32_t declared_key(const cairn_behavior_tree_def* tree, const char* name)
{
    for (uint32_t i = 0; i < tree->key_count; i++) {
        if (same_word(tree->keys[i].name, name)) {
            return i;
        }
    }
    return CAIRN_BEHAVIOR_NONE;
}

/// The key that a node binds to this port or subtree's key, or null.
CAIRN_INLINE const char* bound_key(const cairn_behavior_node_def* node, const char* name)
{
    for (uint32_t i = 0; i < node->binding_count; i++) {
        if (same_word(node->bindings[i].name, name)) {
            return node->bindings[i].key;
        }
    }
    return NULL;
}

/// Whether a node reads `value` or `other_key`.
CAIRN_INLINE bool has_operand(const draft_node* node)
{
    return node->kind == NODE_SET || ((node->kind == NODE_COMPARE || node->kind == NODE_GUARD) &&
                                      node->def->test > CAIRN_BEHAVIOR_IS_UNSET);
}

/// Reports an error. The first one's status stands, unless memory runs out.
CAIRN_PRINTF(4, 5)
void cairn_behavior_refuse(drafter* work, cairn_status status, cairn_place place, const char* format, ...);

/// The index of the library's tree of this name. Reports an error if there is not exactly one.
uint32_t cairn_behavior_find_tree(drafter* work, const char* name, cairn_place place);

void cairn_behavior_check_leaves(drafter* work);
void cairn_behavior_check_keys(drafter* work, const cairn_behavior_tree_def* tree);

/// Checks one node by itself, and fills in its kind, leaf and subtree.
void cairn_behavior_check_node(drafter* work, const cairn_behavior_tree_def* tree, draft_node* node);

void cairn_behavior_assign_ids(drafter* work, draft_tree* tree);

/// Reads a tree and all that it includes.
void cairn_behavior_draft(drafter* work, uint32_t index);

#endif
