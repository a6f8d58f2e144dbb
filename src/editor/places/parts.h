// The parts of a tile, a landmark or a room that can be picked up, found by reflection so that one stage
// serves all three.
#ifndef CAIRN_SRC_EDITOR_PLACES_PARTS_H
#define CAIRN_SRC_EDITOR_PLACES_PARTS_H

#include "base/array.h"
#include "content/tools.h"
#include "editor/editor.h"

/// A field that holds parts.
typedef enum cairn_shelf {
    CAIRN_SHELF_NONE,
    CAIRN_SHELF_SCENERY,
    CAIRN_SHELF_FURNITURE,
    CAIRN_SHELF_SPAWNERS,
    CAIRN_SHELF_SOUNDS,
    CAIRN_SHELF_ROUTES,
    CAIRN_SHELF_SCATTER,
    CAIRN_SHELF_TRAILS,
    CAIRN_SHELF_CLEARINGS,
    CAIRN_SHELF_DOORS,
    CAIRN_SHELF_STAIRS,
    CAIRN_SHELF_KEY_SPOTS,
    CAIRN_SHELF_POPULATION_SPOTS,
    CAIRN_SHELF_COUNT,
} cairn_shelf;

typedef struct cairn_shelf_def {
    const char* field;
    const char* heading;
    const char* noun;
    const char* points; ///< The field of each entry that lists its points, or null.
    cairn_color color;
} cairn_shelf_def;

const cairn_shelf_def* cairn_shelf_of(cairn_shelf shelf);

/// Names a part from one revision to the next. Zeroed, it is none.
typedef struct cairn_handle {
    cairn_shelf shelf;
    uint64_t entry; ///< An index in a list, or the bits of a key in a map.
    uint32_t point; ///< One of the entry's points, from 1; or 0 for the entry itself.
} cairn_handle;

CAIRN_INLINE bool cairn_handle_equals(cairn_handle a, cairn_handle b)
{
    return a.shelf == b.shelf && a.entry == b.entry && a.point == b.point;
}

CAIRN_INLINE cairn_handle cairn_handle_entry(cairn_handle handle)
{
    return (cairn_handle){handle.shelf, handle.entry, 0};
}

/// A tile, a landmark or a room.
typedef struct cairn_staged {
    const char* kind;
    const char* id;
    const cairn_type* type;
    const void* value;
} cairn_staged;

/// It points into its subject's value, and is as constant as that is.
typedef struct cairn_stage_part {
    cairn_handle handle;
    const cairn_field* field; ///< The list, map or struct that it is in.
    void* holder;             ///< That field's value.
    const cairn_type* type;
    void* value;
    cairn_vec2* at; ///< These three are null if it has no such field.
    float* turn;
    float* radius;
    cairn_name preset;
} cairn_stage_part;

typedef CAIRN_ARRAY(cairn_stage_part) cairn_stage_parts;

/// False if there is no such part.
bool cairn_staged_find(cairn_staged subject, cairn_handle handle, cairn_stage_part* part);

/// Replaces the list with every part, shelf by shelf, each entry before its points. False when out of memory.
CAIRN_MUST_USE bool cairn_staged_list(cairn_allocator allocator, cairn_staged subject,
                                      cairn_stage_parts* parts);

/// How many entries a shelf has.
uint32_t cairn_staged_count(cairn_staged subject, cairn_shelf shelf);

typedef struct cairn_words {
    char text[CAIRN_ID_SIZE];
} cairn_words;

CAIRN_PRINTF(1, 2) cairn_words cairn_worded(const char* format, ...);

/// Such as "oak", "pews: bench" or "watch 2".
cairn_words cairn_part_caption(const cairn_registry* registry, cairn_staged subject, cairn_handle handle);

/// Where the content has it written, or null.
const cairn_origin* cairn_part_origin(const cairn_editor* editor, cairn_staged subject, cairn_handle handle);

/// The id of the ancestor that it is inherited from, or null.
const char* cairn_part_source(const cairn_editor* editor, cairn_staged subject, cairn_handle handle);

#define CAIRN_PART_SPOT_STEPS 6U

/// Where a part is written. It must not move.
typedef struct cairn_part_spot {
    cairn_spot steps[CAIRN_PART_SPOT_STEPS];
    uint32_t step_count;
    const cairn_spot* spot;
    /// Changing an inherited item would copy in its whole list and cut that off from its ancestor, so it is
    /// locked. `spot` is then the list's, and this is the entry or the point which is that item.
    cairn_handle lock;
} cairn_part_spot;

/// False if the part is locked, or there is none.
bool cairn_locate_part(const cairn_editor* editor, cairn_staged subject, cairn_handle handle,
                       cairn_part_spot* found);

#endif
