// Who is in the way of a blast or a flame.
#include "systems/effects/effects.h"
#include "systems/surroundings.h"

// A thing that breaks against a wall lies on its very edge, where a ray would start inside.
#define CLEARANCE 0.05F // Metres.

static bool is_among(const cairn_hit* hits, uint32_t count, cairn_entity entity)
{
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_entity_equals(hits[i].entity, entity)) {
            return true;
        }
    }
    return false;
}

static bool is_sheltered(const cairn_self* self, cairn_vec2 from, const cairn_hit* hit)
{
    const cairn_vec2 step = cairn_vec2_limit(cairn_vec2_subtract(hit->position, from), CLEARANCE);
    cairn_hit wall;
    return cairn_space_cast_ray(cairn_space_of(self), cairn_vec2_add(from, step), hit->position,
                                cairn_others_in(self, 1U << CAIRN_LAYER_OBSTACLES), &wall) &&
           !cairn_entity_equals(wall.entity, hit->entity);
}

// Solid things are looked for apart from the rest, so that grass cannot crowd a wolf out.
uint32_t cairn_find_exposed(const cairn_self* self, cairn_vec2 point, float radius, cairn_hit* hits)
{
    const uint32_t layers[] = {CAIRN_SOLID_LAYERS, 1U << CAIRN_LAYER_BODIES};
    uint32_t count = 0;
    for (uint32_t pass = 0; pass < CAIRN_COUNT_OF(layers); pass++) {
        const uint32_t end = count + cairn_space_nearest(cairn_space_of(self), point, radius,
                                                         cairn_others_in(self, layers[pass]), hits + count,
                                                         CAIRN_MOST_EXPOSED - count);
        for (uint32_t i = count; i < end; i++) {
            if (!is_among(hits, count, hits[i].entity) && !is_sheltered(self, point, &hits[i])) {
                hits[count++] = hits[i];
            }
        }
    }
    return count;
}
