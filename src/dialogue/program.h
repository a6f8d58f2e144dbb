// A compiled program.
//
// Statements form a tree, stored in the order written, and the runner walks that tree: where to go on follows
// from the statement alone, so a place in a conversation is one statement and the detours that led to it.
// Expressions are postfix code, so that a long one needs no recursion.
#ifndef CAIRN_SRC_DIALOGUE_PROGRAM_H
#define CAIRN_SRC_DIALOGUE_PROGRAM_H

#include "base/arena.h"
#include "base/array.h"
#include "base/suggest.h"
#include "base/table.h"

#include <cairn/dialogue/run.h>

#define YARN_NONE UINT32_MAX

typedef enum yarn_opcode {
    OP_CONSTANT,
    OP_CASE, // Of an enum. Checking turns it into a constant.
    OP_VARIABLE,
    OP_HOST_CALL,
    OP_BUILT_IN_CALL,
    OP_UNKNOWN_CALL, // Only in a program that has faults.
    OP_NEGATE,
    OP_NOT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_SUBTRACT,
    OP_ADD,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AND,
    OP_OR,
    OP_XOR,
} yarn_opcode;

CAIRN_INLINE bool yarn_is_call(yarn_opcode code)
{
    return code == OP_HOST_CALL || code == OP_BUILT_IN_CALL || code == OP_UNKNOWN_CALL;
}

CAIRN_INLINE bool yarn_joins_bools(yarn_opcode code)
{
    return code == OP_AND || code == OP_OR || code == OP_XOR;
}

/// Of an operator.
CAIRN_INLINE bool yarn_gives_bool(yarn_opcode code)
{
    return code == OP_NOT || (code >= OP_LESS && code <= OP_UNEQUAL) || yarn_joins_bools(code);
}

typedef struct yarn_op {
    yarn_opcode code;
    uint32_t index; // Of a variable or a function.
    uint32_t operand_count;
    cairn_dialogue_value value; // For anything but a constant, `text` is how it was spelt.
    cairn_place place;
} yarn_op;

/// A run of ops, which leaves one value on the stack for each expression in it.
typedef struct yarn_code {
    uint32_t first;
    uint32_t count;
} yarn_code;

typedef enum yarn_kind {
    YARN_NODE,
    YARN_LINE,
    YARN_COMMAND,
    YARN_SET,
    YARN_CALL,
    YARN_JUMP,
    YARN_DETOUR,
    YARN_RETURN,
    YARN_STOP,
    // Each of these three runs at most one of its children, which are of the matching kind below.
    YARN_BRANCHES,
    YARN_OPTIONS,
    YARN_GROUP,
    YARN_BRANCH,
    YARN_OPTION,
    YARN_ITEM,
} yarn_kind;

/// It has no text of its own, and only holds alternatives.
CAIRN_INLINE bool yarn_is_fork(yarn_kind kind)
{
    return kind == YARN_BRANCHES || kind == YARN_OPTIONS || kind == YARN_GROUP;
}

/// Its `next` is a rival, and not what runs after it.
CAIRN_INLINE bool yarn_is_alternative(yarn_kind kind)
{
    return kind == YARN_BRANCH || kind == YARN_OPTION || kind == YARN_ITEM;
}

/// Links are indices, and 0 is none. The nodes of a group are linked by `next`.
typedef struct yarn_statement {
    yarn_kind kind;
    uint32_t parent;
    uint32_t child;
    uint32_t next;
    uint32_t node;
    uint32_t guard; // The nearest block or node above it that runs once.
    uint32_t index; // Of its line, command, variable or title.
    uint32_t complexity;
    bool is_once;
    yarn_code condition;
    yarn_code values;
    const char* visit_name; // What a member of a node group is counted as, if anything.
    cairn_dialogue_mark mark;
    cairn_place place;
} yarn_statement;

typedef struct yarn_title {
    const char* text;
    uint32_t first;
    uint32_t last;
    bool is_group;
    bool is_tracked;
} yarn_title;

typedef struct yarn_variable {
    const char* name;
    cairn_dialogue_value initial;
    yarn_code code;       // What it was declared as.
    const char* declared; // The type after `as`, or null.
    bool is_declared;
    bool is_smart;
    bool is_set;       // By some statement.
    cairn_place place; // Of its declaration, or else of its first use.
} yarn_variable;

struct cairn_dialogue {
    cairn_arena arena;
    CAIRN_ARRAY(yarn_statement) statements;
    CAIRN_ARRAY(yarn_op) ops;
    CAIRN_ARRAY(yarn_title) titles;
    CAIRN_ARRAY(yarn_variable) variables;
    CAIRN_ARRAY(cairn_dialogue_line) lines;
    CAIRN_ARRAY(cairn_dialogue_command) commands;
    CAIRN_ARRAY(cairn_dialogue_use) uses;
    CAIRN_ARRAY(cairn_dialogue_header) headers;
    CAIRN_ARRAY(cairn_dialogue_function) functions;
    cairn_table title_of_name;
    cairn_table variable_of_name;
    cairn_table statement_of_mark; // By key and by alias.
};

/// An index from a table whose keys are names, or YARN_NONE.
CAIRN_INLINE uint32_t yarn_look_up(const cairn_table* table, const char* name)
{
    return (uint32_t)cairn_table_get(table, cairn_name_of(name).hash);
}

/// The statement that a mark stands for in this version of the scripts, or 0.
uint32_t cairn_yarn_find(const cairn_dialogue* program, cairn_dialogue_mark mark);

/// The same, if it is of a kind that the phase shows, and its values still fit it.
uint32_t cairn_yarn_find_said(const cairn_dialogue* program, const cairn_dialogue_said* said,
                              cairn_dialogue_phase phase);

cairn_hint cairn_yarn_title_hint(const cairn_dialogue* program, const char* typed);

#endif
