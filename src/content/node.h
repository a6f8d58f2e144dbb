// YAML as a tree. Scalars stay text until a field's type says how to read them. An alias is the very node
// that it names, and `<<` has been replaced by the pairs that it brings.
#ifndef CAIRN_SRC_CONTENT_NODE_H
#define CAIRN_SRC_CONTENT_NODE_H

#include "content/fault.h"

typedef enum cairn_node_form {
    CAIRN_NODE_SCALAR,
    CAIRN_NODE_SEQUENCE,
    CAIRN_NODE_MAPPING,
} cairn_node_form;

typedef struct cairn_pair {
    const cairn_node* key; // A scalar.
    const cairn_node* value;
    const cairn_node* repeats; // An earlier key of the mapping that is the same, or null.
    bool may_be_cut_off;       // It may be the end of the value before it, as `c` is in {a: b, c}.
} cairn_pair;

/// What to say of a pair that `may_be_cut_off`.
#define CAIRN_QUOTE_COMMAS "within { }, text with a comma needs quotation marks"

struct cairn_node {
    cairn_place place;
    union {
        const char* text; // Holds no zero byte.
        const cairn_node** items;
        cairn_pair* pairs;
    };
    uint32_t count; // Bytes, items or pairs.
    cairn_node_form form;
    bool is_plain;             // A scalar with no quotation marks.
    bool is_after_tight_comma; // Digits that only a comma parts from the digits before them, as in [1,5].
};

/// Whether a node is this scalar.
bool cairn_node_is(const cairn_node* node, const char* text);

/// Whether it is nothing, ~ or null.
bool cairn_node_is_null(const cairn_node* node);

CAIRN_INLINE cairn_name cairn_node_name(const cairn_node* scalar)
{
    return cairn_name_of_bytes(scalar->text, scalar->count);
}

/// The first pair with this key; null if there is none, or the node is not a mapping.
const cairn_pair* cairn_node_find(const cairn_node* node, const char* key);

/// Where one thing or a list of them can be written: how many there are, and each of them.
uint32_t cairn_node_one_or_many(const cairn_node* node);
const cairn_node* cairn_node_one_of(const cairn_node* node, uint32_t index);

/// For messages: "a list", "a mapping", "nothing" or the quoted text.
cairn_quoted cairn_node_describe(const cairn_node* node);

/// How many pairs a mapping has; nothing counts as an empty one. Anything else is a fault of `owner`.
uint32_t cairn_expect_pairs(cairn_content* content, const cairn_node* node, const char* owner);

/// Reports a pair whose key repeats an earlier one.
void cairn_expect_new_key(cairn_content* content, const cairn_pair* pair);

/// Makes a mapping of keys and values in turn. Returns false once the content has halted.
bool cairn_node_set_pairs(cairn_content* content, cairn_node* mapping, const cairn_node* const* nodes,
                          uint32_t node_count);

/// Adds a file's documents to the content. `file` must live as long as the content does.
void cairn_read_yaml(cairn_content* content, const char* file, cairn_file_role role, const char* bytes,
                     size_t size);

#endif
