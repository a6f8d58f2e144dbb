// Conversations, for the game that loads them and for its tools.
#ifndef CAIRN_SRC_SYSTEMS_CONVERSATION_TOOLS_H
#define CAIRN_SRC_SYSTEMS_CONVERSATION_TOOLS_H

#include <cairn/systems/conversation.h>

/// Fits the conversation of a world just loaded to its scripts, with a warning if its place is gone from
/// them.
void cairn_world_mend_conversation(cairn_world* world, cairn_report* report);

/// What the content's Yarn files compiled to; null if it has none. It belongs to the registry.
const cairn_dialogue* cairn_registry_dialogue(const cairn_registry* registry);

#endif
