// How a generated character gets its colors and its traits. docs/characters.md describes the generator.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_CHARACTERS_H
#define CAIRN_SYSTEMS_CHARACTERS_H

#include <cairn/systems/events.h>

CAIRN_SHARED_STRUCT(CAIRN_CHARACTER_TABLES, cairn_dye_event,
                    (cairn_color, cloth, "For its parts that are dyed `cloth`; transparent to leave them."),
                    (cairn_color, trim, "The same for `trim`."));
CAIRN_SHARED_EVENT(CAIRN_CHARACTER_TABLES, cairn_dye_event, "dye",
                   "The entity is dyed. It may be a briefing.", .opens = CAIRN_ORDER_PRESENT,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_CHARACTER_TABLES, cairn_birthright_query,
                    (cairn_name_list, traits, "Each system that knows of some adds them.",
                     .refers_to = "effects"));
CAIRN_SHARED_EVENT(CAIRN_CHARACTER_TABLES, cairn_birthright_query, "birthright",
                   "Asked, perhaps before its systems have started: which traits is this entity born with?",
                   .askable = true);

#endif
