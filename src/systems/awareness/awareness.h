// The systems by which creatures notice each other and take sides, and what several of them need.
#ifndef CAIRN_SRC_SYSTEMS_AWARENESS_AWARENESS_H
#define CAIRN_SRC_SYSTEMS_AWARENESS_AWARENESS_H

#include "systems/activity.h"
#include "systems/standard.h"

extern const cairn_system_def cairn_awareness_system;
extern const cairn_system_def cairn_comradeship_system;
extern const cairn_system_def cairn_faction_system;
extern const cairn_system_def cairn_grudge_system;
extern const cairn_system_def cairn_guise_system;
extern const cairn_system_def cairn_mood_system;
extern const cairn_system_def cairn_unwary_system;

extern const cairn_resource_def cairn_roster_resource;

typedef enum cairn_regard {
    CAIRN_IGNORES,
    CAIRN_HELPS,
    CAIRN_HUNTS,
    CAIRN_FEARS,
} cairn_regard;

/// An entity's allegiance, with its faction looked up, for judging many others by.
typedef struct cairn_outlook {
    cairn_name loyalty;
    const cairn_faction* faction; // Null if it has none.
    cairn_entity grudge;
} cairn_outlook;

/// Adds the kind "factions".
cairn_status cairn_factions_add_content(cairn_content* content, cairn_report* report);

cairn_outlook cairn_outlook_of(cairn_self* self, cairn_entity entity);

/// The faction that an entity is taken to belong to; empty if there is none.
cairn_name cairn_faction_of(cairn_self* self, cairn_entity entity);

/// What one makes of another, who is taken to be on that side. Fear outweighs a grudge.
cairn_regard cairn_regard_for(const cairn_outlook* outlook, cairn_entity other, cairn_name side);

CAIRN_INLINE bool cairn_is_hostile(cairn_regard regard)
{
    return regard == CAIRN_HUNTS || regard == CAIRN_FEARS;
}

CAIRN_INLINE cairn_awareness_query cairn_own_awareness(cairn_self* self)
{
    cairn_awareness_query awareness = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_awareness_query, &awareness);
    return awareness;
}

#define CAIRN_MOST_RIVALS 8U

typedef struct cairn_rival {
    cairn_entity entity;
    float distance; // Metres.
} cairn_rival;

typedef struct cairn_survey {
    cairn_rival rivals[CAIRN_MOST_RIVALS]; // Those that it hunts or fears, nearest first.
    uint32_t rival_count;
    uint32_t friend_count;
} cairn_survey;

/// Who has a faction near a point, seen or not, besides the running instance's entity: the rivals within
/// `range` and the friends within `friend_range`, in metres. It is for CAIRN_ORDER_NOTICE, since the first
/// call of a frame notes where everyone is.
cairn_survey cairn_survey_around(cairn_self* self, const cairn_outlook* outlook, cairn_vec2 point,
                                 float range, float friend_range);

#endif
