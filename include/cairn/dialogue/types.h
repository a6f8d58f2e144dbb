// The types of a script's values, and the phases of a conversation.
//
// Threads: all is plain data.
#ifndef CAIRN_DIALOGUE_TYPES_H
#define CAIRN_DIALOGUE_TYPES_H

#include <cairn/base/declare.h>

CAIRN_SHARED_ENUM(CAIRN_DIALOGUE_TABLES, cairn_dialogue_type, (CAIRN_DIALOGUE_BOOL, "bool"),
                  (CAIRN_DIALOGUE_NUMBER, "number"), (CAIRN_DIALOGUE_STRING, "string"));

/// What the conversation has stopped at. IDLE means that there is none, and READY that it has been started or
/// answered, and has nothing to show until it is advanced.
CAIRN_SHARED_ENUM(CAIRN_DIALOGUE_TABLES, cairn_dialogue_phase, (CAIRN_DIALOGUE_IDLE, "idle"),
                  (CAIRN_DIALOGUE_READY, "ready"), (CAIRN_DIALOGUE_LINE, "line"),
                  (CAIRN_DIALOGUE_OPTIONS, "options"), (CAIRN_DIALOGUE_COMMAND, "command"));

#endif
