#include "systems/navigation/sizes.h"
#include "systems/navigation/ground.h"

static const float radii[CAIRN_AGENT_SIZE_COUNT] = {
    0.05F, 0.1F, 0.15F, 0.2F,  0.25F, 0.3F, 0.35F, 0.4F, 0.45F, 0.5F, 0.6F, 0.7F,
    0.8F,  0.9F, 1,     1.25F, 1.5F,  2,    2.5F,  3,    4,     5,    6,    CAIRN_MAX_AGENT_RADIUS,
};

uint32_t cairn_agent_size_of(float radius)
{
    uint32_t size = 0;
    while (size + 1 < CAIRN_AGENT_SIZE_COUNT && radii[size] < radius) {
        size++;
    }
    return size;
}

cairn_navmesh_def cairn_world_navmesh_def(cairn_allocator allocator, float radius)
{
    cairn_navmesh_def def = cairn_navmesh_defaults();
    def.allocator = allocator;
    def.agent_radius = radii[cairn_agent_size_of(radius)];
    def.tile_size = CAIRN_GROUND_TILE_SIZE;
    def.origin = cairn_vec2_make(-CAIRN_GROUND_TILE_SIZE / 2, -CAIRN_GROUND_TILE_SIZE / 2);
    return def;
}

cairn_nav_shape cairn_nav_shape_of(cairn_shape shape, cairn_pose pose)
{
    const bool is_circle = cairn_vec2_is_zero(shape.half_size);
    return (cairn_nav_shape){.form = is_circle ? CAIRN_NAV_CIRCLE : CAIRN_NAV_BOX,
                             .position = pose.position,
                             .facing = is_circle ? 0 : pose.facing,
                             .radius = shape.radius * fabsf(pose.scale),
                             .half_size = cairn_vec2_scale(shape.half_size, fabsf(pose.scale))};
}
