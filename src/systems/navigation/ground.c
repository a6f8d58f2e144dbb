// Where a world has a navigation mesh.
#include "systems/navigation/ground.h"

#include "base/check.h"

const cairn_resource_def cairn_ground_resource = {
    .name = "ground",
    .help = "Where agents can find their way.",
    .type = CAIRN_TYPE(cairn_ground),
};

int32_t cairn_ground_tile_at(float metres)
{
    const double within = fmin(fmax((double)metres, -(double)CAIRN_NAV_RANGE), (double)CAIRN_NAV_RANGE);
    return (int32_t)floor(within / (double)CAIRN_GROUND_TILE_SIZE + 0.5);
}

bool cairn_world_set_ground(cairn_world* world, cairn_vec2 low, cairn_vec2 high)
{
    CAIRN_ASSERT(low.x <= high.x && low.y <= high.y);
    cairn_self* host = cairn_host(world);
    cairn_ground fresh = {.is_listed = true};
    for (int32_t y = cairn_ground_tile_at(low.y); y <= cairn_ground_tile_at(high.y); y++) {
        for (int32_t x = cairn_ground_tile_at(low.x); x <= cairn_ground_tile_at(high.x); x++) {
            cairn_ground_tile* tile = cairn_list_append(cairn_heap(host), &fresh.tiles, sizeof *tile);
            if (tile == NULL) {
                cairn_value_free(cairn_heap(host), CAIRN_TYPE(cairn_ground), &fresh);
                return false;
            }
            *tile = (cairn_ground_tile){x, y};
        }
    }
    cairn_ground* ground = cairn_resource(host, &cairn_ground_resource);
    cairn_value_free(cairn_heap(host), CAIRN_TYPE(cairn_ground), ground);
    *ground = fresh;
    return true;
}
