// The autopilot's jobs. Each looks at the world, and says what it would press.
#ifndef CAIRN_SRC_GAME_AUTOPILOT_PILOT_H
#define CAIRN_SRC_GAME_AUTOPILOT_PILOT_H

#include "game/carrying.h"
#include "game/run.h"

/// What every job needs to know. It lasts for one call.
typedef struct cairn_pilot {
    const cairn_game* game;
    const cairn_world* world;
    cairn_self* host;
    const cairn_space* space;
    uint64_t frame;
    cairn_entity player;
    cairn_locate_query here;
    bool may_stray; ///< It may leave its way, or stand, in this frame.
} cairn_pilot;

// senses.c

/// Random numbers that are the same for `period` frames. They are no part of the play.
cairn_random cairn_pilot_stream(const cairn_pilot* pilot, const char* purpose, uint32_t period);

/// With length 1, or zero.
cairn_vec2 cairn_pilot_toward(const cairn_pilot* pilot, cairn_vec2 point);

/// Whether no obstacle lies between it and a point.
bool cairn_pilot_sees(const cairn_pilot* pilot, cairn_vec2 point);

/// An entity's gauge of this name; zeroed if it has none.
cairn_gauge cairn_pilot_gauge(const cairn_pilot* pilot, cairn_entity entity, const char* name);

/// Whether an item is a key, which it always takes and never throws.
bool cairn_pilot_is_key(const cairn_pilot* pilot, cairn_entity item);

// travel.c

/// Walks, and deals with any door in the way.
void cairn_pilot_travel(const cairn_pilot* pilot, cairn_input* input);

// forage.c

/// Turns aside for an item nearby, and takes one that is within reach.
void cairn_pilot_forage(const cairn_pilot* pilot, cairn_input* input);

// fight.c

/// Strikes, shoots, blocks and reloads. Returns whether there is something to fight.
bool cairn_pilot_fight(const cairn_pilot* pilot, cairn_input* input);

// gear.c

/// Uses, equips or throws something that it carries, if it is time to.
void cairn_pilot_tend_gear(const cairn_pilot* pilot, bool has_foe, cairn_input* input);

#endif
