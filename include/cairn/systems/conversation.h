// The conversation that the player is in, for whoever shows it or answers it. docs/conversations.md describes
// it.
//
// Threads: call these with the `self` of the running callback, or as the host between frames, but not from a
// parallel tick.
#ifndef CAIRN_SYSTEMS_CONVERSATION_H
#define CAIRN_SYSTEMS_CONVERSATION_H

#include <cairn/dialogue/run.h>
#include <cairn/systems/story.h>

/// Speakers run at this order, once they can tell whether anyone was hurt in the frame.
#define CAIRN_ORDER_SPEAK (CAIRN_ORDER_PRESENT + 10)

CAIRN_SHARED_STRUCT(CAIRN_CONVERSATION_TABLES, cairn_converse_event,
                    (cairn_name, node, "Where to begin; empty for the speaker's own node."));
CAIRN_SHARED_EVENT(CAIRN_CONVERSATION_TABLES, cairn_converse_event, "converse",
                   "The entity opens a conversation with the player.", .opens = CAIRN_ORDER_SPEAK);

CAIRN_SHARED_STRUCT(CAIRN_CONVERSATION_TABLES, cairn_parted_event,
                    (cairn_entity, player, "Whom it was talking to."),
                    (bool, was_cut_short, "The script had not reached its end."));
CAIRN_SHARED_EVENT(CAIRN_CONVERSATION_TABLES, cairn_parted_event, "parted",
                   "The entity's conversation has ended.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_CONVERSATION_TABLES, cairn_relent_event, (cairn_entity, foe, "Whom."));
CAIRN_SHARED_EVENT(CAIRN_CONVERSATION_TABLES, cairn_relent_event, "relent",
                   "The entity is calm again, if it was after this foe.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_CONVERSATION_TABLES, cairn_speech_option, (cairn_name, text, "Its words."),
                    (cairn_name_list, tags, "Without the `#`."),
                    (bool, is_enabled, "False if its condition fails."));
CAIRN_SHARED_LIST(CAIRN_CONVERSATION_TABLES, cairn_speech_option_list, cairn_speech_option);
CAIRN_SHARED_STRUCT(CAIRN_CONVERSATION_TABLES, cairn_speech_query,
                    (bool, is_talking, "It is in a conversation."),
                    (bool, is_busy, "A command is at work, and replies are ignored."),
                    (cairn_name, speaker, "Who said the last line; empty for narration."),
                    (cairn_name, text, "That line."), (cairn_name_list, tags, "Those of that line."),
                    (cairn_speech_option_list, options, "What the player can answer."));
CAIRN_SHARED_EVENT(CAIRN_CONVERSATION_TABLES, cairn_speech_query, "speech",
                   "Asked: what is this entity saying to the player?", .askable = true);

/// A line or an option. Its text is UTF-8, translated, with values filled in and markup taken out.
typedef struct cairn_utterance {
    const char* speaker; ///< Empty for narration.
    const char* text;
    const char* const* tags; ///< Without the `#`.
    uint32_t tag_count;
    bool is_enabled;                  ///< False for an option whose condition fails.
    const cairn_dialogue_span* spans; ///< Its markup.
    uint32_t span_count;
    uint32_t text_start; ///< Where `text` begins, in the bytes that those count.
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

/// The first enabled option that is tagged `leave`, from 1; or 0.
CAIRN_API uint32_t cairn_conversation_way_out(const cairn_conversation* conversation);

/// Read and write a variable, such as "$gold". CAIRN_BAD_INPUT if no script has it; if it is a partner's own,
/// and there is no conversation; if it is worked out by the game's functions; or if the value does not suit
/// it. Copy a text that is read, to keep it past the callback.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_yarn_variable_get(cairn_self* self, const char* name,
                                                              cairn_dialogue_value* value);
CAIRN_API CAIRN_MUST_USE cairn_status cairn_yarn_variable_set(cairn_self* self, const char* name,
                                                              cairn_dialogue_value value);

#endif
