// YAML as a tree that is changed in place, with no text and nothing shared.
#ifndef TESTS_CONTENT_PLAIN_TREE_H
#define TESTS_CONTENT_PLAIN_TREE_H

#include "content/outline.h"

typedef struct plain {
    cairn_node_form form;
    const char* key;
    const char* text; // Null for null.
    struct plain* first;
    struct plain* next;
} plain;

/// A copy of a node, or null for none.
plain* plain_of(cairn_arena* arena, const cairn_node* node);

uint32_t plain_count(const plain* owner);
bool plain_is_null(const plain* value);

/// The order of keys does not count.
bool plain_agrees(const plain* model, const cairn_node* node);

/// The link that leads to a spot, or would. What is missing on the way is made.
plain** plain_link(cairn_arena* arena, plain** root, const cairn_spot* spot);

/// Copies a value into `room`, and links that before or in place of what is there.
void plain_place(plain** link, const plain* value, const char* key, plain* room, bool inserts);

void plain_remove(plain* owner, const plain* gone);

#endif
