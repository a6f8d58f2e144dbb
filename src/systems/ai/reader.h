// Reading the YAML of one tree into a def for cairn::behavior, which makes the checks that need no YAML.
//
// Faults go to the content. What is made lies in its memory.
#ifndef CAIRN_SRC_SYSTEMS_AI_READER_H
#define CAIRN_SRC_SYSTEMS_AI_READER_H

#include "base/text.h"
#include "content/change.h"
#include "systems/ai/trees.h"

typedef struct cairn_tree_reader {
    const cairn_check* check;
    cairn_content* content;
    cairn_orchard* orchard;
    cairn_behavior_tree_def tree;
    bool* is_grafted; // For each branch.
    uint32_t node_count;
    uint32_t depth;
    CAIRN_ARRAY(cairn_behavior_binding) bindings; // Of the node being read.
} cairn_tree_reader;

/// Appends to an array in the content's memory, or halts.
#define CAIRN_READER_PUSH(reader, array, ...) \
    cairn_content_has_memory(                 \
        (reader)->content,                    \
        CAIRN_ARRAY_PUSH(cairn_arena_allocator(&(reader)->content->arena), array, __VA_ARGS__))

/// One side of a test or a `set`: a value, or else a key.
typedef struct cairn_operand {
    cairn_behavior_value value;
    const char* key;
} cairn_operand;

// read_nodes.c

/// Reads the root, with the branches in it. Null after some faults.
const cairn_behavior_node_def* cairn_read_root(cairn_tree_reader* reader);

// read_leaves.c

/// Reads a leaf or a verb, with what follows its colon. Returns false, and reports nothing, if `word` is
/// neither.
bool cairn_read_leaf(cairn_tree_reader* reader, const cairn_node* word, const cairn_node* body,
                     cairn_behavior_node_def* node);

// read_values.c

void cairn_read_keys(cairn_tree_reader* reader);

/// The name after the $, or null if a node is no such word.
const char* cairn_key_in(const cairn_node* node);

/// The key of a name, with or without its $. Null, with a fault, if the tree has none.
const cairn_behavior_key_def* cairn_need_key(cairn_content* content, const cairn_behavior_tree_def* tree,
                                             const char* name, cairn_place place);

/// Binds a port of the node being read to the key that `node` must name.
void cairn_read_binding(cairn_tree_reader* reader, const char* port, const cairn_node* node);

/// Reads a value of a field's type into the content's memory. Null after a fault.
const void* cairn_read_literal(cairn_content* content, const cairn_field* field, const cairn_node* node);

/// A field that stands for a key.
cairn_field cairn_field_of_key(const cairn_behavior_key_def* key);

/// Reads a value for a key, or for a field that a key could hold. It is unset for ~, and after a fault.
cairn_behavior_value cairn_read_key_value(cairn_content* content, const cairn_field* field,
                                          const cairn_node* node);

cairn_operand cairn_read_operand(cairn_tree_reader* reader, const cairn_field* field, const cairn_node* node);

/// Reads `5`, `$key` or `{below: 5}`.
cairn_behavior_test cairn_read_test(cairn_tree_reader* reader, const cairn_field* field,
                                    const cairn_node* node, cairn_operand* operand);

/// Reports each key of a mapping that is not among `words`, which a null ends. Returns how many pairs it has.
uint32_t cairn_expect_words(cairn_content* content, const cairn_node* mapping, const char* owner,
                            const char* const* words);

#endif
