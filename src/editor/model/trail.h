// A spot as the steps that lead to it from its definition, with the shape of each value on the way.
#ifndef CAIRN_SRC_EDITOR_MODEL_TRAIL_H
#define CAIRN_SRC_EDITOR_MODEL_TRAIL_H

#include "editor/model/lookup.h"
#include "editor/model/state.h"

typedef enum cairn_work_form {
    CAIRN_WORK_PRESET, // These four merge key by key.
    CAIRN_WORK_SYSTEMS,
    CAIRN_WORK_STRUCT,
    CAIRN_WORK_MAP,
    CAIRN_WORK_VECTOR,
    CAIRN_WORK_LIST,
    CAIRN_WORK_SCALAR,
    CAIRN_WORK_OPAQUE, // Verbatim, or of no known type. It is replaced whole.
} cairn_work_form;

typedef struct cairn_work_shape {
    cairn_work_form form;
    const cairn_type* type;   // May be null.
    const cairn_field* field; // The nearest around it. May be null.
    bool is_definition;
    bool is_personal; // Such as `extends`: a definition's heirs do not get it.
} cairn_work_shape;

typedef struct cairn_work_trail {
    const char* kind;
    const char* id;
    cairn_spot steps[CAIRN_NESTING_LIMIT];            // Their parents mean nothing.
    cairn_work_shape shapes[CAIRN_NESTING_LIMIT + 1]; // Of the value after that many steps.
    uint32_t count;
    uint32_t merged_count; // How many steps go through what merges key by key.
} cairn_work_trail;

/// False if the spot lies in no definition of a known kind.
bool cairn_work_trace(const cairn_workspace* workspace, const cairn_spot* spot, cairn_work_trail* trail);

cairn_work_shape cairn_work_shape_within(const cairn_workspace* workspace, cairn_work_shape shape,
                                         cairn_spot step);

CAIRN_INLINE bool cairn_work_merges(cairn_work_shape shape)
{
    return shape.form <= CAIRN_WORK_MAP;
}

/// The part of a vector that a step names, by name or by number; or the count of its parts.
uint32_t cairn_work_axis(cairn_work_shape vector, cairn_spot step);

/// Whether a vector is written with `times` or `plus`.
bool cairn_work_is_relative(const cairn_node* vector);

/// The value that one step leads to as YAML, whatever its type; or null.
const cairn_node* cairn_work_child(const cairn_node* node, cairn_spot step);

/// The same, however a value of that shape may be written.
const cairn_node* cairn_work_part(cairn_work_shape shape, const cairn_node* node, cairn_spot step);

/// Where a name is in one or a list of them, which may be null; or UINT32_MAX.
uint32_t cairn_work_index_of(const cairn_node* names, const char* name);

/// Alike for nodes that read as equal values. A null node is the default.
uint64_t cairn_work_fingerprint(const cairn_workspace* workspace, cairn_work_shape shape,
                                const cairn_node* node);

/// Whether two nodes, which may be null, say the same in the same words.
bool cairn_work_reads_alike(const cairn_node* a, const cairn_node* b);

#endif
