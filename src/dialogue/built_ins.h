// The functions that every script has.
#ifndef CAIRN_SRC_DIALOGUE_BUILT_INS_H
#define CAIRN_SRC_DIALOGUE_BUILT_INS_H

#include <cairn/dialogue/program.h>

typedef enum yarn_built_in {
    BUILT_IN_STRING,
    BUILT_IN_NUMBER,
    BUILT_IN_BOOL,
    BUILT_IN_VISITED,
    BUILT_IN_VISITED_COUNT,
    BUILT_IN_HAS_ANY_CONTENT,
    BUILT_IN_FORMAT,
    BUILT_IN_FORMAT_INVARIANT,
    BUILT_IN_RANDOM,
    BUILT_IN_RANDOM_RANGE,
    BUILT_IN_RANDOM_RANGE_FLOAT,
    BUILT_IN_DICE,
    BUILT_IN_MIN,
    BUILT_IN_MAX,
    BUILT_IN_ROUND,
    BUILT_IN_ROUND_PLACES,
    BUILT_IN_FLOOR,
    BUILT_IN_CEIL,
    BUILT_IN_INC,
    BUILT_IN_DEC,
    BUILT_IN_DECIMAL,
    BUILT_IN_INT,
    BUILT_IN_COUNT,
} yarn_built_in;

CAIRN_INLINE bool yarn_takes_any_type(yarn_built_in function, uint32_t parameter)
{
    return function == BUILT_IN_STRING || function == BUILT_IN_NUMBER || function == BUILT_IN_BOOL ||
           (function == BUILT_IN_FORMAT && parameter == 1);
}

CAIRN_INLINE bool yarn_takes_a_title(yarn_built_in function)
{
    return function == BUILT_IN_VISITED || function == BUILT_IN_VISITED_COUNT ||
           function == BUILT_IN_HAS_ANY_CONTENT;
}

/// Their signatures. They have no `call`.
extern const cairn_dialogue_function cairn_yarn_built_ins[BUILT_IN_COUNT];

#endif
