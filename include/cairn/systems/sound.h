// What an entity sounds like as it stands there. docs/sound.md describes it.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_SOUND_H
#define CAIRN_SYSTEMS_SOUND_H

#include <cairn/core/system.h>

CAIRN_SHARED_STRUCT(CAIRN_EMITTER_TABLES, cairn_emission_query,
                    (cairn_name, sound, "What it plays, if anything.", .refers_to = "sounds"),
                    (float, radius, "How far that carries.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_EMITTER_TABLES, cairn_emission_query, "emission",
                   "Asked of what has the sound system: what does the player hear of it?", .askable = true);

#endif
