// How each built-in kind of node is written, for the reader and the schema.
#ifndef CAIRN_SRC_SYSTEMS_AI_FORMS_H
#define CAIRN_SRC_SYSTEMS_AI_FORMS_H

#include <stdbool.h>

/// What follows a kind's colon.
typedef enum cairn_node_takes {
    CAIRN_TAKES_NODES,
    CAIRN_TAKES_NODE,
    CAIRN_TAKES_PARALLEL, // Nodes, or rules with the nodes under `do`.
    CAIRN_TAKES_TIMES,
    CAIRN_TAKES_SECONDS,
    CAIRN_TAKES_CHANCE,
    CAIRN_TAKES_TEST,
    CAIRN_TAKES_ASSIGNMENT,
    CAIRN_TAKES_TREE,
} cairn_node_takes;

typedef struct cairn_tree_form {
    const char* word;
    cairn_node_takes takes;
    bool has_do;
    const char* help;
} cairn_tree_form;

/// Ended by a null word.
extern const cairn_tree_form cairn_tree_forms[];

#endif
