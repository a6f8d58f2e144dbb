// Who is in the way of a blast or a flame.
#include "systems/combat/combat.h"
#include "systems/effects/effects.h"
#include "systems/surroundings.h"

static bool is_among(const cairn_hit* hits, uint32_t count, cairn_entity entity)
{
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_entity_equals(hits[i].entity, entity)) {
            return true;
        }
    }
    return false;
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
            if (!is_among(hits, count, hits[i].entity) && !cairn_is_walled_off(self, point, &hits[i])) {
                hits[count++] = hits[i];
            }
        }
    }
    return count;
}
