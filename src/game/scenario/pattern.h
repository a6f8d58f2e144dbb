// A pattern is a value as a scenario writes it, read against a reflected type. It names only the parts that
// matter, and has labels where the value has entities. It can be matched against a value, or written into
// one.
#ifndef CAIRN_SRC_GAME_SCENARIO_PATTERN_H
#define CAIRN_SRC_GAME_SCENARIO_PATTERN_H

#include "base/text.h"

#include <cairn/base.h>

/// An index into a scenario's labels.
typedef uint32_t cairn_label;

/// The label of the null entity.
#define CAIRN_NOBODY 0U

typedef enum cairn_pattern_kind {
    // These can be written too.
    CAIRN_PATTERN_SCALAR, // Equals `value`.
    CAIRN_PATTERN_ENTITY, // Is the entity of `label`.
    CAIRN_PATTERN_ALL,    // Matches every part.
    CAIRN_PATTERN_FIELD,  // Its `field` matches the one part.
    CAIRN_PATTERN_ITEMS,  // Is a list of exactly the parts.
    CAIRN_PATTERN_ENTRY,  // Is a map where the key in the first part has a value that matches the second.
    // These can only be matched.
    CAIRN_PATTERN_AT_LEAST, // Compared with `number`.
    CAIRN_PATTERN_AT_MOST,
    CAIRN_PATTERN_ABOVE,
    CAIRN_PATTERN_BELOW,
    CAIRN_PATTERN_ABOUT,    // Is no further than `number` from `value`, a number or a vector.
    CAIRN_PATTERN_NOT,      // Does not match the one part.
    CAIRN_PATTERN_COUNT,    // Its length matches the one part.
    CAIRN_PATTERN_CONTAINS, // Some item, or some key of a map, matches the one part.
} cairn_pattern_kind;

typedef struct cairn_pattern {
    cairn_pattern_kind kind;
    const cairn_type* type;
    const struct cairn_node* node; // Where it is written.
    const cairn_field* field;
    const void* value;
    double number;
    cairn_label label;
    struct cairn_pattern* parts;
    uint32_t part_count;
} cairn_pattern;

/// The innermost part of a pattern that a value fails, and the part of the value that fails it.
typedef struct cairn_mismatch {
    const cairn_pattern* pattern;
    const void* value;
    cairn_text* path; // Unless it is null, it gains the way there, such as ".position.x".
} cairn_mismatch;

/// `cast` has the entity of each label. If the answer is no, `mismatch` says why.
bool cairn_pattern_matches(const cairn_pattern* pattern, const void* value, const cairn_entity* cast,
                           cairn_mismatch* mismatch);

/// Sets the fields that a pattern names. A list or a map is replaced whole. False when out of memory.
bool cairn_pattern_write(const cairn_pattern* pattern, void* value, const cairn_entity* cast,
                         cairn_allocator heap);

cairn_place cairn_pattern_place(const cairn_pattern* pattern);

/// Words that finish "expected it to be", such as "at least 3".
void cairn_pattern_describe(const cairn_pattern* pattern, cairn_text* text);

#endif
