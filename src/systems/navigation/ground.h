// Where a world has a navigation mesh, and how one is made for it.
#ifndef CAIRN_SRC_SYSTEMS_NAVIGATION_GROUND_H
#define CAIRN_SRC_SYSTEMS_NAVIGATION_GROUND_H

#include "base/internal.h"

#include <cairn/systems/navigation.h>

// The ground: where there is a mesh. It is tiles of CAIRN_GROUND_TILE_SIZE, and the middle of tile (0, 0) is
// position (0, 0). A game keeps it to what is loaded.

#define CAIRN_GROUND_TILE_SIZE 16.0F

/// Without a level, the ground is this many rings of tiles around tile (0, 0).
#define CAIRN_OPEN_GROUND_RINGS 8

CAIRN_INTERNAL_STRUCT(CAIRN_NAVIGATION_TABLES, cairn_ground_tile, (int32_t, x, "Tiles east."),
                      (int32_t, y, "Tiles south."));
CAIRN_INTERNAL_LIST(CAIRN_NAVIGATION_TABLES, cairn_ground_tile_list, cairn_ground_tile);
CAIRN_INTERNAL_STRUCT(CAIRN_NAVIGATION_TABLES, cairn_ground,
                      (bool, is_listed,
                       "The ground is `tiles`. If not, it is an open square around the origin."),
                      (bool, may_grow, "More tiles may come, so an agent at the edge waits for them."),
                      (cairn_ground_tile_list, tiles, "By y, and then by x."));

CAIRN_INLINE bool cairn_ground_tile_precedes(cairn_ground_tile a, cairn_ground_tile b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/// The tile that a coordinate falls in, or the last one that a mesh can have.
int32_t cairn_ground_tile_at(float metres);

/// A cairn_ground. Only the host changes it, between frames.
extern const cairn_resource_def cairn_ground_resource;

/// The settings of a world's mesh for agents of a radius. Radii are rounded up to one of a few sizes.
cairn_navmesh_def cairn_world_navmesh_def(cairn_allocator allocator, float radius);

/// An obstacle's footprint, as a mesh takes it.
cairn_nav_shape cairn_nav_shape_of(cairn_shape shape, cairn_pose pose);

/// The radius of a preset's collider at scale 1, in metres; 0 if it has none.
float cairn_preset_collider_radius(const cairn_registry* registry, cairn_name preset);

/// Does some of the work of `cairn_world_navmesh` ahead of need, adding at most `most_tiles` tiles. It
/// changes no result.
void cairn_world_prepare_navmesh(cairn_self* self, float radius, uint32_t most_tiles);

#endif
