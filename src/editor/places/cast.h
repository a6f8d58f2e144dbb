// Placements as figures and lamps. Each preset is spawned once and asked how it looks, and every placement of
// it is a copy of the answer, so laying out a whole landmark again for each picture of a drag is cheap.
#ifndef CAIRN_SRC_EDITOR_PLACES_CAST_H
#define CAIRN_SRC_EDITOR_PLACES_CAST_H

#include "base/array.h"
#include "base/table.h"
#include "game/placement.h"

#include <cairn/game/scene.h>

typedef struct cairn_cast_list {
    CAIRN_ARRAY(cairn_figure) figures;
    CAIRN_ARRAY(cairn_lamp) lamps;
} cairn_cast_list;

/// Set `allocator` and leave the rest zeroed.
typedef struct cairn_cast {
    cairn_allocator allocator;
    cairn_cast_list shown;
    cairn_cast_list known; ///< Those of each preset, at the origin.
    cairn_table indices;   ///< From a preset's name, into `roles`.
    CAIRN_ARRAY(struct cairn_cast_role) roles;
} cairn_cast;

/// Replaces what is shown. False when out of memory.
CAIRN_MUST_USE bool cairn_cast_show(cairn_cast* cast, const cairn_registry* registry,
                                    const cairn_placements* placements);

/// Call it when the content has changed.
void cairn_cast_forget(cairn_cast* cast);

void cairn_cast_free(cairn_cast* cast);

#endif
