#include "game/placement.h"
#include "base/array.h"
#include "base/check.h"

uint32_t cairn_placement_waypoint_count(const cairn_placement* placement)
{
    return placement->route.written != NULL ? placement->route.written->waypoints.count : 0;
}

cairn_waypoint cairn_placement_waypoint(const cairn_placement* placement, uint32_t index)
{
    CAIRN_ASSERT(index < cairn_placement_waypoint_count(placement));
    const cairn_placed_route* route = &placement->route;
    cairn_waypoint waypoint = route->written->waypoints.items[index];
    const cairn_vec2 offset = cairn_vec2_add(route->origin, cairn_orient(route->orientation, waypoint.at));
    waypoint.at = cairn_vec2_add(placement->position, offset);
    waypoint.face = cairn_orient(route->orientation, waypoint.face);
    return waypoint;
}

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
