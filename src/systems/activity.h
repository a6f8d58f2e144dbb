// What an entity is doing, and whether the player steers it.
#ifndef CAIRN_SRC_SYSTEMS_ACTIVITY_H
#define CAIRN_SRC_SYSTEMS_ACTIVITY_H

#include <cairn/systems.h>

CAIRN_INLINE cairn_activity_query cairn_activity_of(cairn_self* self, cairn_entity entity)
{
    cairn_activity_query activity = {0};
    CAIRN_ASK(self, entity, cairn_activity_query, &activity);
    return activity;
}

/// Whether the player steers the running instance's entity.
CAIRN_INLINE bool cairn_is_the_players(cairn_self* self)
{
    return cairn_activity_of(self, cairn_entity_of(self)).is_player;
}

#endif
