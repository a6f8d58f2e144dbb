// What health, stamina and sanity have in common.
//
// A gauge keeps what it has lost, and not what it has left, so its size can change at any time without any
// change to its state. A reserve is a gauge that refills, and does so without a tick: it keeps the frame from
// which it recovers, and works out the rest when it is read.
#ifndef CAIRN_SRC_SYSTEMS_COMBAT_GAUGE_H
#define CAIRN_SRC_SYSTEMS_COMBAT_GAUGE_H

#include "base/internal.h"
#include "systems/combat/combat.h"

/// Asks what a gauge of the running instance's entity holds when full. It is above 0.
float cairn_gauge_capacity(cairn_self* self, const char* gauge, float natural);

CAIRN_INTERNAL_STRUCT(CAIRN_COMBAT_TABLES, cairn_reserve,
                      (float, spent, "What it lacked when it last changed."),
                      (int64_t, recovers_from, "The frame from which that comes back."));

/// How one kind of reserve behaves.
typedef struct cairn_reserve_def {
    const char* gauge;
    float max;      // By nature.
    float recovery; // Each second.
    float pause;    // Seconds.
    cairn_color color;
} cairn_reserve_def;

cairn_gauge cairn_reserve_read(cairn_self* self, const cairn_reserve* reserve, cairn_reserve_def def);

/// Fills it. An amount of 0 or less drains it instead, and begins its pause again.
void cairn_reserve_add(cairn_self* self, cairn_reserve* reserve, cairn_reserve_def def, float amount);

#endif
