#include "base/array.h"

#include <cairn/game/placement.h>

bool cairn_placements_add(cairn_placements* placements, cairn_placement placement)
{
    CAIRN_ARRAY(cairn_placement) all = {placements->items, placements->count, placements->capacity};
    const bool is_added = CAIRN_ARRAY_PUSH(placements->allocator, &all, placement);
    *placements = (cairn_placements){placements->allocator, all.items, all.count, all.capacity};
    return is_added;
}

void cairn_placements_free(cairn_placements* placements)
{
    cairn_free(placements->allocator, placements->items, placements->capacity * sizeof *placements->items);
    *placements = (cairn_placements){.allocator = placements->allocator};
}
