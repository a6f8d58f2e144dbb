// The one conversation of a world, and the speaker who holds it.
#ifndef CAIRN_SRC_SYSTEMS_CONVERSATION_TALK_H
#define CAIRN_SRC_SYSTEMS_CONVERSATION_TALK_H

#include "base/internal.h"
#include "systems/conversation/playbook.h"
#include "systems/standard.h"

#include <cairn/systems/conversation.h>

CAIRN_INTERNAL_STRUCT(CAIRN_CONVERSATION_TABLES, cairn_talk,
                      (cairn_dialogue_state, script, "The variables, the visits, and the place reached."),
                      (cairn_entity, partner, "Who is being talked to, if anyone."),
                      (cairn_entity, player, "The body that the player began it in."),
                      (float, leash, "It ends if they are farther apart than this.", .unit = "m"),
                      (int64_t, resumes_in, "The frame in which the script goes on, while it is busy."),
                      (int64_t, dice, "The state of the script's random numbers."),
                      (uint32_t, silent_steps, "How many commands have run since the last line."));

CAIRN_INTERNAL_ENUM(CAIRN_CONVERSATION_TABLES, cairn_temper, (CAIRN_TEMPER_USUAL, "usual"),
                    (CAIRN_TEMPER_FORGIVING, "forgiving"), (CAIRN_TEMPER_PROVOKED, "provoked"));

CAIRN_INTERNAL_STRUCT(CAIRN_CONVERSATION_TABLES, cairn_speaker_state,
                      (cairn_dialogue_variables, variables, "Its `$my_` variables, between conversations."),
                      (uint32_t, meetings, "How many conversations it has begun."),
                      (bool, has_greeted, "Its greeting has been given."),
                      (int64_t, seed, "That of its `placed` briefing, if it had one."),
                      (cairn_name, side, "The side that it was talked on to, if any.",
                       .refers_to = "factions"),
                      (cairn_temper, temper, "What talk has made of its grudge against the player."));

extern const cairn_resource_def cairn_talk_resource;
extern const cairn_resource_def cairn_transcript_resource;
extern const cairn_system_def cairn_attentive_system;
extern const cairn_system_def cairn_speaker_system;

cairn_status cairn_check_speaker(const cairn_check* check);

CAIRN_INLINE cairn_talk* cairn_talk_of(const cairn_self* self)
{
    return cairn_resource(self, &cairn_talk_resource);
}

/// A load may have dropped the partner, or its speaker, with no hook run.
CAIRN_INLINE bool cairn_is_talk_open(const cairn_self* self)
{
    return cairn_world_has_system(cairn_world_of(self), cairn_talk_of(self)->partner,
                                  cairn_name_of(cairn_speaker_system.name));
}

CAIRN_INLINE bool cairn_is_partner(const cairn_self* self)
{
    return cairn_entity_equals(cairn_talk_of(self)->partner, cairn_entity_of(self));
}

// talk.c

/// The context of a cairn_dialogue_host.
typedef struct cairn_stage {
    const cairn_registry* registry;
    cairn_self* partner; // Null where functions cannot be answered.
    bool lacked_partner; // One was called even so.
} cairn_stage;

cairn_dialogue_host cairn_host_for(cairn_stage* stage, cairn_allocator allocator);

/// The `call` of every function. Its `data` is the cairn_yarn_def.
cairn_dialogue_value cairn_answer_function(const cairn_dialogue_call* call);

/// These are for a speaker's own callbacks. The first returns false, with a fault, if there is no such node.
bool cairn_begin_talk(cairn_self* self, cairn_entity player, cairn_name node, float leash);
void cairn_carry_on_talk(cairn_self* self);
void cairn_end_talk(cairn_self* self);

// variables.c

/// Puts a speaker's own variables among the script's, in place of any that are there; and takes them back.
void cairn_lend_variables(cairn_self* self, cairn_dialogue_variables* own);
void cairn_reclaim_variables(cairn_self* self, cairn_dialogue_variables* own);

/// Adds a tag to a text, with the variables that it names filled in. False if one of them cannot be read.
bool cairn_fill_tag(const cairn_registry* registry, const cairn_dialogue_state* state, const char* tag,
                    cairn_text* text);

// transcript.c

void cairn_tell_speech(cairn_self* self, cairn_speech_query* speech);

#endif
