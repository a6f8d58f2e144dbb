// A behavior tree as the page edits it: its root with its branches grafted on, and its spare nodes.
//
// Each twig has the spot where its node is written, whose parent is in its own parent's twig. Edits keep
// those true, so that several can be made before the tree is built again.
#ifndef CAIRN_SRC_EDITOR_TREES_TREE_H
#define CAIRN_SRC_EDITOR_TREES_TREE_H

#include "editor/graph/canvas.h"
#include "systems/ai/forms.h"
#include "systems/ai/trees.h"

#define CAIRN_TREES "trees"

/// The first twig stands for the tree itself, and has the root as its child.
#define CAIRN_HEAD 0U

typedef enum cairn_family {
    CAIRN_FAMILY_NONE,
    CAIRN_FAMILY_ONE,
    CAIRN_FAMILY_MANY,
} cairn_family;

/// What a word means as a kind of node. At most one of the pointers is set, and none for an unknown word.
typedef struct cairn_node_kind {
    const cairn_tree_form* form;
    const cairn_leaf_def* leaf;
    const struct cairn_verb_form* verb;
    const char* help;
    cairn_family family;
    cairn_color color;
} cairn_node_kind;

typedef struct cairn_verb_form {
    const char* subject; ///< "event" or "query".
    const char* target;  ///< May be null.
    const char* help;
    bool has_clause[CAIRN_CLAUSE_COUNT];
} cairn_verb_form;

typedef enum cairn_anchor {
    CAIRN_ANCHOR_BEFORE,
    CAIRN_ANCHOR_INSTEAD,
    CAIRN_ANCHOR_AFTER,
    CAIRN_ANCHOR_COUNT,
} cairn_anchor;

extern const char* const cairn_anchor_words[CAIRN_ANCHOR_COUNT];

/// One of the tree's `branches`.
typedef struct cairn_graft {
    cairn_spot spot; ///< Its key is the branch's name.
    cairn_anchor anchor;
    const char* target; ///< Null if it has no anchor.
    bool has_node;
    bool is_placed;
} cairn_graft;

typedef struct cairn_twig {
    cairn_spot spot;
    cairn_spot holder; ///< Where its children are written: under its kind, or under `do`.
    const char* word;  ///< Its kind. Empty if it has none.
    const char* id;    ///< May be null.
    cairn_node_kind kind;
    cairn_graft* graft; ///< The branch whose node it is, or null.
    struct cairn_twig* parent;
    uint32_t slot; ///< How many written items of its parent come before it.
    bool is_spare; ///< It, or what it hangs from.
} cairn_twig;

/// Zeroed, it is empty.
typedef struct cairn_tree_model {
    cairn_editor* editor;
    cairn_graph graph;
    CAIRN_ARRAY(cairn_twig*) twigs; ///< One for each node of the graph, parents first.
    cairn_spot kind;
    cairn_spot definition;
    cairn_spot branches;
    cairn_spot spare;
    cairn_spot keys;
    cairn_graft* grafts;
    uint32_t graft_count;
    cairn_entry_names key_names;
    cairn_table ids; ///< The name of each id and branch, be it in the tree or not.
    cairn_table spare_names;
} cairn_tree_model;

// kinds.c

cairn_node_kind cairn_node_kind_of(const cairn_registry* registry, const char* word);

/// A cairn_choice_at, whose context is a registry.
const char* cairn_node_kind_at(const void* context, uint32_t index, const char** help);

/// What a new node of a kind is written as.
void cairn_spell_new_node(cairn_text* yaml, const cairn_tree_model* tree, const char* word);

/// The parts of a node's YAML. Any may be null.
typedef struct cairn_node_parts {
    const char* word;
    const char* id;
    const cairn_node* body; ///< What follows the kind's colon.
    const char* holder;
    const cairn_node* children;
} cairn_node_parts;

cairn_node_parts cairn_node_parts_of(const cairn_registry* registry, const cairn_node* yaml);

/// The tree that the body of a `subtree` names, or null.
const char* cairn_subtree_named(const cairn_node* body);

/// The type of one of a tree's keys, which may be named with its $. Unset if it has no such key.
cairn_behavior_type cairn_tree_key_type(cairn_workspace* workspace, const cairn_spot* keys, const char* name);

// build.c

/// Frees what it held. The model must not move afterwards.
void cairn_tree_build(cairn_editor* editor, cairn_tree_model* tree, const char* id);

/// The key of the node that is written at a spot.
uint64_t cairn_twig_key(const cairn_spot* spot);

// surgery.c

/// A place for a node: between two children of a parent, either of which may be null. With no parent, it is
/// among the spare nodes.
typedef struct cairn_gap {
    cairn_twig* parent;
    cairn_twig* previous;
    cairn_twig* next;
} cairn_gap;

// These return null or false after a failure, and the step should then be cancelled. The gap is left after
// the node.

cairn_twig* cairn_twig_add(cairn_tree_model* tree, cairn_gap* gap, const cairn_node* yaml);
bool cairn_twig_move(cairn_tree_model* tree, cairn_gap* gap, cairn_twig* twig);
bool cairn_twig_delete(cairn_tree_model* tree, cairn_twig* twig);

/// Puts a new node in a twig's place, with that twig as its child.
cairn_twig* cairn_twig_wrap(cairn_tree_model* tree, cairn_twig* twig, const cairn_node* yaml);

/// A null id takes its id away. It is not for a branch's node, whose id is the branch's name.
bool cairn_twig_set_id(const cairn_tree_model* tree, const cairn_twig* twig, const char* id);

/// Whether the package being worked in wrote it in this tree, as against its being inherited.
bool cairn_twig_is_own(const cairn_tree_model* tree, const cairn_twig* twig);

// clipboard.c

/// A twig and all that hangs from it, branches too, as plain nodes.
void cairn_spell_twig(cairn_text* yaml, const cairn_tree_model* tree, uint32_t index);

/// A node, with each id changed that the tree has already. Its own id is left out unless `has_id`.
void cairn_spell_fresh_node(cairn_text* yaml, cairn_tree_model* tree, const cairn_node* node, bool has_id);

#endif
