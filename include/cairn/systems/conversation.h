// The conversation that the player is in, for whoever shows it or answers it. docs/conversations.md describes
// it.
#ifndef CAIRN_SYSTEMS_CONVERSATION_H
#define CAIRN_SYSTEMS_CONVERSATION_H

#include <cairn/systems/story.h>

/// A line or an option. Its text is UTF-8, translated, with values filled in and markup taken out.
typedef struct cairn_utterance {
    const char* speaker; ///< Empty for narration.
    const char* text;
    const char* const* tags; ///< Without the `#`.
    uint32_t tag_count;
    bool is_enabled; ///< False for an option whose condition fails.
} cairn_utterance;

typedef struct cairn_conversation {
    cairn_entity partner;
    cairn_utterance line;           ///< The last that was said. It stays while options are offered.
    const cairn_utterance* options; ///< With none, any `reply` goes on past the line.
    uint32_t option_count;
    bool is_busy; ///< A command is at work, and replies are ignored: keep stepping the world until it is not.
} cairn_conversation;

/// Returns false if there is none. What it points to belongs to the world, until its next step.
CAIRN_API bool cairn_world_conversation(cairn_world* world, cairn_conversation* conversation);

#endif
