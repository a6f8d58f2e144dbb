// What a run tells the player, what it asks of them, and how it ends. docs/story.md describes it.
//
// A field that holds words is the id of one of the content's `texts`, or else the words themselves.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_STORY_H
#define CAIRN_SYSTEMS_STORY_H

#include <cairn/systems/events.h>

/// A hint teaches something, and names keys as `{key:dodge}`.
CAIRN_SHARED_ENUM(CAIRN_STORY_TABLES, cairn_tone, (CAIRN_TONE_NEWS, "news"), (CAIRN_TONE_GAIN, "gain"),
                  (CAIRN_TONE_WARNING, "warning"), (CAIRN_TONE_HINT, "hint"));

CAIRN_SHARED_STRUCT(CAIRN_STORY_TABLES, cairn_tell_event, (cairn_name, text, "The words."),
                    (cairn_tone, tone, "What sort of message it is."),
                    (cairn_name, subject, "The words that stand in for `{subject}`."));
CAIRN_SHARED_EVENT(CAIRN_STORY_TABLES, cairn_tell_event, "tell",
                   "If the entity is the player, they are shown a message, which the log keeps.",
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_STORY_TABLES, cairn_conclude_event,
                    (cairn_name, ending, "The words that tell how."));
CAIRN_SHARED_EVENT(CAIRN_STORY_TABLES, cairn_conclude_event, "conclude",
                   "The run is won when this frame ends, unless it is cancelled.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_STORY_TABLES, cairn_objective_event,
                    (cairn_name, id, "Which one. It takes the place of any with this id."),
                    (cairn_name, text, "What the player should do."),
                    (cairn_name, landmark, "The player learns where the nearest of these is, if any."),
                    (bool, is_done, "It is struck off instead."));
CAIRN_SHARED_EVENT(CAIRN_STORY_TABLES, cairn_objective_event, "objective",
                   "The player is given something to do, or has done it.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_STORY_TABLES, cairn_objective, (cairn_name, id, "Which one."),
                    (cairn_name, text, "What the player should do."),
                    (cairn_name, level, "The level that `position` is in; empty if it has no place."),
                    (cairn_vec2, position, "Where.", .unit = "m"), (bool, is_done, "It is struck off."));
CAIRN_SHARED_LIST(CAIRN_STORY_TABLES, cairn_objective_list, cairn_objective);
CAIRN_SHARED_STRUCT(CAIRN_STORY_TABLES, cairn_journal,
                    (cairn_objective_list, objectives, "In the order given."));

/// A cairn_journal.
CAIRN_API const cairn_resource_def cairn_journal_resource;

CAIRN_SHARED_STRUCT(CAIRN_STORY_TABLES, cairn_reply_event,
                    (uint32_t, choice, "Which option, from 1; 0 to go on past a line."));
CAIRN_SHARED_EVENT(CAIRN_STORY_TABLES, cairn_reply_event, "reply", "The entity answers in its conversation.",
                   .opens = CAIRN_ORDER_ABILITY, .optional = true);

#endif
