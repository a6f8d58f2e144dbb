// Seeing and being seen, hearing and being heard. docs/sight.md and docs/hearing.md describe them.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_SENSES_H
#define CAIRN_SYSTEMS_SENSES_H

#include <cairn/systems/events.h>

// How an entity goes.

CAIRN_SHARED_ENUM(CAIRN_SENSE_TABLES, cairn_gait, (CAIRN_GAIT_WALK, "walk"), (CAIRN_GAIT_SNEAK, "sneak"),
                  (CAIRN_GAIT_SPRINT, "sprint"));

CAIRN_SHARED_STRUCT(CAIRN_SENSE_TABLES, cairn_tread_event, (cairn_gait, gait, "How."));
CAIRN_SHARED_EVENT(CAIRN_SENSE_TABLES, cairn_tread_event, "tread",
                   "The entity wants to sneak, crouching, or to sprint in this frame.",
                   .opens = CAIRN_ORDER_ABILITY, .optional = true);

// Sight.

CAIRN_SHARED_STRUCT(CAIRN_SENSE_TABLES, cairn_stature_query,
                    (float, height, "Given: the usual height. Its own, as it stands or crouches now.",
                     .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_SENSE_TABLES, cairn_stature_query, "stature", "Asked: how tall is this entity?",
                   .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_SENSE_TABLES, cairn_sight_query,
                    (float, range, "How far it sees what is well lit; 0 if it is blind.", .unit = "m"),
                    (float, dark_range, "How far it sees what has no light on it.", .unit = "m"),
                    (float, cone, "How wide its view is.", .unit = "degrees"));
CAIRN_SHARED_EVENT(CAIRN_SENSE_TABLES, cairn_sight_query, "sight", "Asked: how well does this entity see?",
                   .askable = true);

// Hearing.

/// Noises are made softer or louder from this order. One that is raised here or later waits a frame.
#define CAIRN_ORDER_HUSH (CAIRN_ORDER_PRESENT + 20)

/// Noises spread at this order, and `hear` arrives in the next frame.
#define CAIRN_ORDER_HEAR (CAIRN_ORDER_PRESENT + 50)

CAIRN_SHARED_STRUCT(CAIRN_SENSE_TABLES, cairn_noise_event,
                    (cairn_vec2, position, "Where it was made.", .unit = "m"),
                    (float, loudness, "How far off it can be heard.", .unit = "m"),
                    (cairn_name, kind,
                     "What it sounds like, such as `step`, `door`, `shot`, `impact` or `call`."),
                    (cairn_vec2, about, "The place that a call tells of.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_SENSE_TABLES, cairn_noise_event, "noise", "The entity has made a noise.",
                   .opens = CAIRN_ORDER_HUSH, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SENSE_TABLES, cairn_hear_event,
                    (cairn_vec2, position, "Where it was made.", .unit = "m"),
                    (float, strength, "From 0, at the edge of hearing, to 1, right beside it."),
                    (float, loudness, "That of the noise.", .unit = "m"),
                    (cairn_name, kind, "That of the noise."),
                    (cairn_vec2, about, "That of the noise.", .unit = "m"),
                    (cairn_entity, maker, "What made it, by which a friend's sounds are known."));
CAIRN_SHARED_EVENT(CAIRN_SENSE_TABLES, cairn_hear_event, "hear", "A noise has reached the entity.",
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SENSE_TABLES, cairn_muffling_query,
                    (float, share, "Given as 1, for all. How much of a noise it stops."));
CAIRN_SHARED_EVENT(CAIRN_SENSE_TABLES, cairn_muffling_query, "muffling",
                   "Asked of an obstacle: how much sound does it stop?", .askable = true);

#endif
