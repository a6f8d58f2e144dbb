// How a system finds out where its entity is, and takes up room there.
#ifndef CAIRN_SRC_SYSTEMS_SURROUNDINGS_H
#define CAIRN_SRC_SYSTEMS_SURROUNDINGS_H

#include <cairn/systems.h>

/// Farther than any query reaches.
#define CAIRN_NOWHERE ((cairn_pose){{-1e30F, -1e30F}, 0, 0})

/// Asks where the running instance's entity is.
cairn_locate_query cairn_locate_self(cairn_self* self);

/// Whether the running instance's entity is in a slot.
bool cairn_is_held(const cairn_self* self);

/// What holds an entity and is not held itself; or the entity, if it is loose.
cairn_entity cairn_outermost_holder(const cairn_world* world, cairn_entity entity);

typedef struct cairn_sighting {
    cairn_entity entity; // Null if there is no player, or the running instance's entity is nowhere.
    float distance;      // Metres.
} cairn_sighting;

/// How far off the player is. It is for systems that run after Player Controls.
cairn_sighting cairn_sight_player(cairn_self* self);

cairn_space* cairn_space_of(const cairn_self* self);

/// Sees these layers, but not the running instance's own entity.
cairn_filter cairn_others_in(const cairn_self* self, uint32_t layers);

/// For `enter` and `leave`. An entity that is nowhere, or is held, takes no room.
void cairn_occupy(cairn_self* self, cairn_layer layer, cairn_shape shape);
void cairn_vacate(cairn_self* self, cairn_layer layer);

#endif
