// What the autopilot's jobs ask of the world.
#include "game/autopilot/pilot.h"

cairn_random cairn_pilot_stream(const cairn_pilot* pilot, const char* purpose, uint32_t period)
{
    const uint64_t key = cairn_mix(cairn_name_of(purpose).hash, cairn_world_seed(pilot->world));
    return (cairn_random){cairn_mix(key, pilot->frame / period)};
}

cairn_vec2 cairn_pilot_toward(const cairn_pilot* pilot, cairn_vec2 point)
{
    return cairn_vec2_normalize(cairn_vec2_subtract(point, pilot->here.position));
}

bool cairn_pilot_sees(const cairn_pilot* pilot, cairn_vec2 point)
{
    cairn_hit hit;
    return !cairn_space_cast_ray(pilot->space, pilot->here.position, point,
                                 (cairn_filter){1U << CAIRN_LAYER_OBSTACLES, pilot->player}, &hit);
}

cairn_gauge cairn_pilot_gauge(const cairn_pilot* pilot, cairn_entity entity, const char* name)
{
    cairn_gauges_query all = {0};
    cairn_gauge found = {0};
    CAIRN_ASK(pilot->host, entity, cairn_gauges_query, &all);
    for (uint32_t i = 0; i < all.gauges.count; i++) {
        found =
            cairn_name_equals(all.gauges.items[i].name, cairn_name_of(name)) ? all.gauges.items[i] : found;
    }
    CAIRN_ARRAY_FREE(cairn_heap(pilot->host), &all.gauges);
    return found;
}

bool cairn_pilot_is_key(const cairn_pilot* pilot, cairn_entity item)
{
    return cairn_world_has_system(pilot->world, item, cairn_name_of("key"));
}
