// Trees from content, compiled for cairn::behavior.
//
// A leaf's ports there are those that it declares, and then one for each of its settings, so that any setting
// can come from a key. `raise`, `ask` and `received` are a leaf for each event that they are used with.
//
// All of it lies in the registry's arena, and so needs no freeing.
#ifndef CAIRN_SRC_SYSTEMS_AI_TREES_H
#define CAIRN_SRC_SYSTEMS_AI_TREES_H

#include "base/internal.h"
#include "behavior/tree.h"
#include "content/verbatim.h"

#include <cairn/systems/ai.h>

/// The key that every tree has, and the tree of a creature that is given none.
#define CAIRN_SELF_KEY "self"
#define CAIRN_SELF_INDEX 0U
#define CAIRN_IDLE_TREE "idle"

/// What the trace says raised the events of a leaf that is dropped.
#define CAIRN_LOST_NODE "a node that its tree no longer has"

CAIRN_INTERNAL_MAP(CAIRN_TREE_TABLES, cairn_key_map, cairn_name, cairn_verbatim);

CAIRN_INTERNAL_STRUCT(CAIRN_TREE_TABLES, cairn_branch,
                      (cairn_name, before, "The id of the node that it comes before."),
                      (cairn_name, after, "Or of the one that it comes after."),
                      (cairn_name, instead_of, "Or of the one that it replaces."),
                      (cairn_verbatim, node, "What to put there. Its id is the branch's name.",
                       .refers_to = CAIRN_VERBATIM_NODE));
CAIRN_INTERNAL_MAP(CAIRN_TREE_TABLES, cairn_branch_map, cairn_name, cairn_branch);

CAIRN_INTERNAL_STRUCT(CAIRN_TREE_TABLES, cairn_tree_source,
                      (cairn_key_map, keys, "Its blackboard: each key's type, or {type: first value}.",
                       .refers_to = CAIRN_VERBATIM_KEY),
                      (cairn_verbatim, root, "Its first node, with all the others in it.",
                       .refers_to = CAIRN_VERBATIM_NODE, .required = true),
                      (cairn_branch_map, branches,
                       "Nodes to add, replace or take out, for a child or a patch."),
                      (cairn_key_map, spare,
                       "Nodes that are kept for later, by any names. They are not checked or run."));

CAIRN_INTERNAL_STRUCT(CAIRN_TREE_TABLES, cairn_ai_settings,
                      (cairn_name, tree, "What it runs.", .initial_text = CAIRN_IDLE_TREE,
                       .refers_to = "trees"),
                      (cairn_key_map, keys, "Values that keys start with, in place of the tree's."),
                      (float, every, "The time from one thought to the next; 0 to think in every frame.",
                       .unit = "s", CAIRN_RANGE(0, 60)));

CAIRN_INTERNAL_MAP(CAIRN_TREE_TABLES, cairn_key_marks, cairn_name, uint32_t);

CAIRN_INTERNAL_STRUCT(CAIRN_TREE_TABLES, cairn_ai_state,
                      (cairn_behavior_state, behavior, "Its blackboard, and the nodes that are running."),
                      (cairn_key_marks, started_from, "A hash of the first value of each key that has one."));

typedef CAIRN_ARRAY(const cairn_event_def*) cairn_event_list;

CAIRN_INLINE bool cairn_is_awaited(const cairn_event_list* list, const cairn_event_def* event)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i] == event) {
            return true;
        }
    }
    return false;
}

typedef struct cairn_compiled_tree {
    const cairn_behavior_tree* tree;
    const cairn_name* notes;  // For each leaf, by node: what the trace says raised its events.
    cairn_event_list awaited; // What its `received` leaves name.
} cairn_compiled_tree;

typedef enum cairn_verb {
    CAIRN_VERB_RAISE,
    CAIRN_VERB_ASK,
    CAIRN_VERB_RECEIVED,
    CAIRN_VERB_COUNT,
} cairn_verb;

/// The `data` of a leaf.
typedef struct cairn_leaf_data {
    const cairn_leaf_def* def;    // Null for a verb.
    const cairn_event_def* event; // Only for a verb.
    cairn_type written;           // The settings or the event, with nothing required: a key may give it.
    uint32_t first_setting;       // Among the ports.
    bool is_plain;                // The event has no lists.
} cairn_leaf_data;

/// A verb's ports are its target, and then each of these groups in turn, with one for each of the event's
/// fields.
typedef enum cairn_clause {
    CAIRN_CLAUSE_WITH,
    CAIRN_CLAUSE_INTO,
    CAIRN_CLAUSE_EXPECT,
    CAIRN_CLAUSE_COUNT,
} cairn_clause;

extern const char* const cairn_verb_words[CAIRN_VERB_COUNT];
extern const char* const cairn_clause_words[CAIRN_CLAUSE_COUNT];

CAIRN_INTERNAL_STRUCT(CAIRN_TREE_TABLES, cairn_expectation, (uint32_t, field, "Its index in the event."),
                      (uint32_t, test, "A cairn_behavior_test."),
                      (cairn_behavior_value, value,
                       "What to compare with; unset for the key that is bound."));
CAIRN_INTERNAL_LIST(CAIRN_TREE_TABLES, cairn_expectations, cairn_expectation);

/// The settings of a verb. They end with the event's fields, and so may be shorter than this.
typedef struct cairn_verb_settings {
    cairn_expectations expect;
    _Alignas(int64_t) uint8_t with[CAIRN_MAX_LEAF_SETTINGS];
} cairn_verb_settings;

/// What a registry's trees share.
typedef struct cairn_orchard {
    cairn_registry* registry;
    cairn_behavior_leaf* leaves; // It has room for every verb with every event, so it never moves.
    uint32_t leaf_count;
    CAIRN_ARRAY(cairn_behavior_tree_def) drafts; // They point into the content, and last as long as it does.
    cairn_event_list awaited;                    // By any tree.
    cairn_table first_values;                    // What presets give keys, by `cairn_first_value_key`.
    bool has_unsound_keys; // A fault has been told, which compiling would only tell again.
} cairn_orchard;

CAIRN_INLINE uint64_t cairn_first_value_key(cairn_verbatim written, cairn_behavior_type type)
{
    return cairn_mix(written.hash, type);
}

/// The `context` of a tree's host.
typedef struct cairn_thinker {
    cairn_self* self;
    const cairn_compiled_tree* compiled;
    const struct cairn_tiding* tidings; // Of all creatures.
    uint32_t first_tiding;              // This one's, from 1; 0 for none.
} cairn_thinker;

/// An event that a creature got in this frame.
typedef struct cairn_tiding {
    const cairn_event_def* event;
    const void* fields;
    uint32_t next; // From 1; 0 for none.
} cairn_tiding;

/// Room for any leaf's settings, or any verb's event.
typedef struct cairn_leaf_room {
    _Alignas(max_align_t) uint8_t bytes[CAIRN_MAX_LEAF_SETTINGS];
} cairn_leaf_room;

// trees.c

cairn_status cairn_trees_add_content(cairn_content* content, cairn_report* report);

/// Null in a registry with no trees.
const cairn_orchard* cairn_orchard_of(const cairn_registry* registry);

/// The tree that these settings run. Null in a registry with no trees.
const cairn_compiled_tree* cairn_tree_for(const cairn_registry* registry, const cairn_ai_settings* settings);

// ai.c

/// For a tool that shows one creature: how each node of its tree last ended, as 1 more than a
/// cairn_behavior_result, or 0 if that is not known. They are kept from the first call with this creature and
/// tree, and belong to the world, whose state is no different for it.
const uint8_t* cairn_watch_endings(cairn_world* world, cairn_entity entity, const cairn_behavior_tree* tree);

// leaves.c

/// Lists the registry's leaves in an orchard. False when out of memory.
bool cairn_gather_leaves(cairn_orchard* orchard);

/// The leaf for a verb and an event, made when it is first wanted. Null when out of memory.
const cairn_behavior_leaf* cairn_leaf_of_verb(cairn_orchard* orchard, cairn_verb verb,
                                              const cairn_event_def* event);

/// The host's `drop`.
void cairn_drop_leaf(void* context, const cairn_behavior_dropped* dropped);

// fields.c

/// The type of key that can hold a field; unset if none can.
cairn_behavior_type cairn_key_type_for(const cairn_type* type);

/// A field as a key's value. An entity that is nobody is unset.
cairn_behavior_value cairn_value_of_field(const cairn_field* field, const void* owner);

/// Sets each field whose port, counted from `first`, is bound, and keeps it in its range. Returns false if
/// one of those keys is unset or names none of its field's choices, and the field is then left as it was.
bool cairn_fill_from_keys(const cairn_behavior_call* call, uint32_t first, const cairn_type* type,
                          void* value);

CAIRN_INLINE bool cairn_is_bound(const cairn_behavior_call* call, uint32_t port)
{
    return call->tree->nodes[call->node].port_keys[port] != CAIRN_BEHAVIOR_NONE;
}

// verbs.c

cairn_behavior_result cairn_tick_raise(const cairn_behavior_call* call);
cairn_behavior_result cairn_tick_ask(const cairn_behavior_call* call);
cairn_behavior_result cairn_tick_received(const cairn_behavior_call* call);

// thoughts.c

void cairn_tell_thoughts(cairn_self* self, cairn_thoughts_query* event);
void cairn_draw_thoughts(cairn_self* self);

extern const cairn_system_def cairn_ai_system;
extern const cairn_resource_def cairn_minds_resource;
extern const cairn_leaf_def cairn_go_to_leaf;
extern const cairn_leaf_def cairn_pause_leaf;

#endif
