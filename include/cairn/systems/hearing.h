// How far a noise carries, and how an entity treads. The events themselves are in senses.h. docs/hearing.md
// describes both.
//
// Threads: call these with the `self` of the running callback, or as the host between frames, but not from a
// parallel tick.
#ifndef CAIRN_SYSTEMS_HEARING_H
#define CAIRN_SYSTEMS_HEARING_H

#include <cairn/systems/senses.h>

CAIRN_SHARED_STRUCT(CAIRN_HEARING_TABLES, cairn_gait_query, (cairn_gait, gait, "How it goes now."));
CAIRN_SHARED_EVENT(CAIRN_HEARING_TABLES, cairn_gait_query, "gait",
                   "Asked: does this entity walk, sneak or sprint?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_HEARING_TABLES, cairn_din_query,
                    (float, loudness, "That of its loudest noise of late, fading to 0.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_HEARING_TABLES, cairn_din_query, "din", "Asked: how loud is this entity being?",
                   .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_HEARING_TABLES, cairn_earshot_query,
                    (cairn_vec2, position, "Given: where it would be made.", .unit = "m"),
                    (float, loudness, "Given: how far off it could be heard.", .unit = "m"),
                    (float, strength, "From 0, unheard, to 1, right beside it."));
CAIRN_SHARED_EVENT(CAIRN_HEARING_TABLES, cairn_earshot_query, "earshot",
                   "Asked: how well would this entity hear a noise?", .askable = true);

/// How much of a noise reaches a point, from 0, none, to 1, right beside it. A host finds the last frame's
/// noises with `cairn_world_next_event`. A parallel tick may not call this, but may ask `earshot`.
CAIRN_API float cairn_noise_strength_at(cairn_self* self, const cairn_noise_event* noise, cairn_vec2 point);

#endif
