// What the autopilot's senses share.
#ifndef CAIRN_SRC_GAME_AUTOPILOT_SENSES_INSIDE_H
#define CAIRN_SRC_GAME_AUTOPILOT_SENSES_INSIDE_H

#include "game/autopilot/senses.h"
#include "game/run.h"

/// Metres. It heeds nothing farther off, however good its eyes, and with no fog too.
#define CAIRN_SENSE_RANGE (CAIRN_SURVEY_SIDE * CAIRN_CHART_CELL / 2)

struct cairn_senses {
    const cairn_game* game;
    cairn_world* world;
    cairn_self* host;
    const cairn_space* space;
    cairn_entity player;
    cairn_locate_query here;
};

CAIRN_INLINE bool cairn_senses_find(const cairn_senses* senses, cairn_entity entity, const char* system)
{
    return cairn_world_has_system(senses->world, entity, cairn_name_of(system));
}

/// A setting of one of an entity's systems, or zero if it lacks the system.
float cairn_number_setting(const cairn_senses* senses, cairn_entity entity, const char* system,
                           const char* field);
cairn_name cairn_name_setting(const cairn_senses* senses, cairn_entity entity, const char* system,
                              const char* field);

cairn_felt_blow cairn_blow_of(const cairn_senses* senses, cairn_entity entity);

#endif
