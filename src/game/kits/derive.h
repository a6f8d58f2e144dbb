// From a kit to its models, presets and plan, while content is resolved. Faults are found on the way:
//
//     check_kit      what can be told from the kit as it is written
//     shape          a piece's courses and parts become the parts of a model
//     check_shape    those are measured against the piece's footprint
//     derive         the model and the presets go to the registry
#ifndef CAIRN_SRC_GAME_KITS_DERIVE_H
#define CAIRN_SRC_GAME_KITS_DERIVE_H

#include "base/array.h"
#include "game/kits/footprint.h"

#include <cairn/content.h>

/// One part of a piece's model, in the piece's own space.
typedef struct cairn_shape_part {
    cairn_model_part part; // Its colors belong to the trim sheet.
    cairn_name name;       // Its text is in the registry.
    cairn_name written;    // The name of the part or course that it comes from.
    const void* source;    // That part or course, for the place of a fault.
} cairn_shape_part;

/// A kit on its way. It is valid during one check.
typedef struct cairn_kit_work {
    const cairn_check* check;
    const cairn_kit* kit;
    const cairn_trim_sheet* sheet;
    const cairn_kit_piece_map_entry* piece; // The one in hand.
    CAIRN_ARRAY(cairn_shape_part) parts;    // Its shape.
} cairn_kit_work;

cairn_check_callback cairn_kit_derive;

/// The material of this name in the kit's sheet, or null.
const cairn_trim* cairn_kit_find_trim(const cairn_kit_work* work, cairn_name name);

/// Reports faults. False if they keep the pieces from being shaped.
bool cairn_kit_check(const cairn_kit_work* work);

/// Fills `parts` for the piece in hand. False when out of memory.
CAIRN_MUST_USE bool cairn_kit_shape(cairn_kit_work* work);

/// Reports where `parts` would overlap a neighbor or leave a gap. False if there are too many to draw.
bool cairn_kit_check_shape(const cairn_kit_work* work);

#endif
