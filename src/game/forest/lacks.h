// The tiles that `cairn check` asks for, as data.
#ifndef CAIRN_SRC_GAME_FOREST_LACKS_H
#define CAIRN_SRC_GAME_FOREST_LACKS_H

#include "base/array.h"

#include <cairn/base/orientation.h>
#include <cairn/content.h>

typedef struct cairn_tile_lack {
    cairn_name level;
    cairn_name edges[CAIRN_SIDE_COUNT]; ///< Empty for a side that may be anything.
    uint32_t message;                   ///< The index of the one that asks for it, in the report.
} cairn_tile_lack;

typedef struct cairn_tile_lacks {
    CAIRN_ARRAY(cairn_tile_lack) tiles;
    cairn_report report; ///< All that loading and the survey say of the levels' tiles.
    bool out_of_memory;
} cairn_tile_lacks;

/// It is as slow as the survey. The content may have errors. The caller frees the result. It fails only for
/// lack of memory, and there are then none.
CAIRN_MUST_USE cairn_status cairn_find_tile_lacks(cairn_allocator allocator, const cairn_content* content,
                                                  cairn_tile_lacks* lacks);

void cairn_tile_lacks_free(cairn_tile_lacks* lacks);

#endif
