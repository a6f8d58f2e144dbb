// The rule that no collider has its center inside an obstacle.
//
// Chaos can make an obstacle of anything, on top of anyone, and solid bodies out of walls. So under chaos it
// is a fault only to walk into an obstacle that stood still, from a spot that was clear.
#include "game/soak/watch.h"

#define SURROUNDINGS 4.0F // Metres.

static uint64_t key_of(const cairn_hit* wall)
{
    return cairn_value_hash(CAIRN_TYPE(cairn_vec2), &wall->position, cairn_entity_key(wall->entity));
}

static void note_wall(void* context, const cairn_hit* wall)
{
    cairn_watch* watch = context;
    watch->lacks_memory =
        !cairn_table_set(watch->allocator, &watch->walls, key_of(wall), 0) || watch->lacks_memory;
}

static bool find_wall(const cairn_watch* watch, cairn_entity entity, cairn_vec2 position, cairn_hit* wall)
{
    const cairn_space* space = cairn_resource(cairn_host(watch->world), &cairn_space_resource);
    const cairn_filter obstacles = {1U << CAIRN_LAYER_OBSTACLES, entity};
    return cairn_space_nearest(space, position, 0, obstacles, wall, 1) > 0 && wall->distance < 0;
}

static bool has_walked_into(const cairn_watch* watch, cairn_entity entity, const cairn_hit* wall)
{
    if (cairn_watch_has_seen(watch, CAIRN_EVENT_DEF(cairn_teleport_event), entity) ||
        !cairn_watch_has_seen(watch, CAIRN_EVENT_DEF(cairn_displace_event), entity) ||
        cairn_watch_has_seen(watch, CAIRN_EVENT_DEF(cairn_displace_event), wall->entity) ||
        watch->has_travelled || cairn_table_get(&watch->walls, key_of(wall)) == CAIRN_ABSENT) {
        return false;
    }
    for (uint32_t i = 0; i < watch->bodies.count; i++) {
        cairn_hit earlier;
        if (cairn_entity_equals(watch->bodies.items[i].entity, entity)) {
            return !find_wall(watch, entity, watch->bodies.items[i].position, &earlier);
        }
    }
    return false;
}

// What is held is nowhere itself.
static cairn_locate_query locate_if_loose(const cairn_watch* watch, cairn_entity entity)
{
    return cairn_entity_is_null(cairn_world_holder_of(watch->world, entity))
               ? cairn_game_locate(watch->game, entity)
               : (cairn_locate_query){0};
}

static void remember_bodies(cairn_watch* watch)
{
    const cairn_space* space = cairn_resource(cairn_host(watch->world), &cairn_space_resource);
    watch->bodies.count = 0;
    cairn_table_clear(&watch->walls);
    for (uint32_t i = 0; i < watch->entities.count; i++) {
        const cairn_locate_query place = locate_if_loose(watch, watch->entities.items[i]);
        if (place.found) {
            const cairn_sighted_body body = {watch->entities.items[i], place.position};
            watch->lacks_memory =
                !CAIRN_ARRAY_PUSH(watch->allocator, &watch->bodies, body) || watch->lacks_memory;
            cairn_space_visit(space, place.position, SURROUNDINGS,
                              (cairn_filter){.layers = 1U << CAIRN_LAYER_OBSTACLES}, note_wall, watch);
        }
    }
}

bool cairn_watch_walls(cairn_watch* watch)
{
    cairn_watch_list(watch, "collider");
    for (uint32_t i = 0; i < watch->entities.count; i++) {
        const cairn_entity entity = watch->entities.items[i];
        const cairn_locate_query place = locate_if_loose(watch, entity);
        cairn_hit wall;
        if (place.found && find_wall(watch, entity, place.position, &wall) &&
            (!cairn_run_of(watch->game)->is_chaotic || has_walked_into(watch, entity, &wall))) {
            cairn_watch_name(watch, entity, cairn_world_preset_of(watch->world, entity));
            cairn_text_add(&watch->finding, " is inside ");
            cairn_watch_name(watch, wall.entity, cairn_world_preset_of(watch->world, wall.entity));
            return false;
        }
    }
    if (cairn_run_of(watch->game)->is_chaotic) {
        remember_bodies(watch);
    }
    return true;
}
