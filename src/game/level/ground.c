#include "game/ground.h"
#include "systems/navigation/ground.h"

#include <cairn/systems.h>

cairn_nav_error cairn_placements_navmesh(const cairn_registry* registry, const cairn_placements* placements,
                                         cairn_vec2 low, cairn_vec2 high, float radius, cairn_navmesh** mesh)
{
    const cairn_navmesh_def def = cairn_world_navmesh_def(placements->allocator, radius);
    cairn_nav_error error = cairn_navmesh_create(&def, mesh);
    error = error == CAIRN_NAV_NO_ERROR ? cairn_navmesh_cover(*mesh, low, high) : error;
    for (uint32_t i = 0; i < placements->count && error == CAIRN_NAV_NO_ERROR; i++) {
        const cairn_placement* placed = &placements->items[i];
        const cairn_shape footprint = cairn_preset_footprint(registry, placed->preset);
        if (cairn_shape_reach(footprint) > 0 && placed->role != CAIRN_PLACED_DOOR) {
            const cairn_nav_shape shape =
                cairn_nav_shape_of(footprint, (cairn_pose){placed->position, placed->facing, placed->scale});
            error = cairn_navmesh_put_shape(*mesh, i, &shape);
        }
    }
    error = error == CAIRN_NAV_NO_ERROR ? cairn_navmesh_update(*mesh) : error;
    if (error != CAIRN_NAV_NO_ERROR) {
        cairn_navmesh_destroy(*mesh);
        *mesh = NULL;
    }
    return error;
}
