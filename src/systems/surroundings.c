#include "systems/surroundings.h"

#include "core/shortage.h"
#include "systems/standard.h"

#define CELL_METRES 4.0F

static void* create_space(cairn_allocator allocator)
{
    return cairn_space_create(&(cairn_space_def){.allocator = allocator, .cell_size = CELL_METRES});
}

static void destroy_space(void* space)
{
    cairn_space_destroy(space);
}

const cairn_resource_def cairn_space_resource = {
    .name = "space",
    .help = "Where each shape is.",
    .create_cache = create_space,
    .destroy_cache = destroy_space,
};

cairn_locate_query cairn_locate_self(cairn_self* self)
{
    cairn_locate_query here = {.scale = 1};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_locate_query, &here);
    return here;
}

bool cairn_is_held(const cairn_self* self)
{
    return !cairn_entity_is_null(cairn_own_holder(self));
}

cairn_entity cairn_outermost_holder(const cairn_world* world, cairn_entity entity)
{
    while (!cairn_entity_is_null(cairn_world_holder_of(world, entity))) {
        entity = cairn_world_holder_of(world, entity);
    }
    return entity;
}

cairn_sighting cairn_sight_player(cairn_self* self)
{
    const cairn_whereabouts* player = cairn_resource(self, &cairn_player_resource);
    const cairn_locate_query here = cairn_locate_self(self);
    if (!here.found || player->frame != cairn_this_frame(self)) {
        return (cairn_sighting){0};
    }
    return (cairn_sighting){player->entity, cairn_vec2_distance(here.position, player->position)};
}

cairn_space* cairn_space_of(const cairn_self* self)
{
    return cairn_resource(self, &cairn_space_resource);
}

cairn_filter cairn_others_in(const cairn_self* self, uint32_t layers)
{
    return (cairn_filter){layers, cairn_entity_of(self)};
}

// The shape is kept even while the entity is nowhere, at a position that no query matches. So it appears when
// the entity gains a place, whichever system came first.
void cairn_occupy(cairn_self* self, cairn_layer layer, cairn_shape shape)
{
    const cairn_locate_query here = cairn_is_held(self) ? (cairn_locate_query){0} : cairn_locate_self(self);
    const cairn_pose pose = here.found ? (cairn_pose){here.position, here.facing, here.scale} : CAIRN_NOWHERE;
    if (!cairn_space_put(cairn_space_of(self), cairn_entity_of(self), layer, shape, pose)) {
        cairn_complain_of_memory(self, "for its shape");
    }
}

void cairn_vacate(cairn_self* self, cairn_layer layer)
{
    cairn_space_remove(cairn_space_of(self), cairn_entity_of(self), layer);
}
