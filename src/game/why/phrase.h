// The phrases that an explanation is made of. Each adds to the history's answer, and escapes what it quotes.
// `at` is the index of the entry that is spoken of.
#ifndef CAIRN_SRC_GAME_WHY_PHRASE_H
#define CAIRN_SRC_GAME_WHY_PHRASE_H

#include "game/why/history.h"

/// Adds a pattern, with these marks filled in from an entry:
///
///     {id} {cause} {frame} {due}     numbers
///     {count} {s}                    the count, and "s" unless it is 1
///     {event} {name} {text}          texts as they are
///     {system}                       the system, or "the host"
///     {entity} {other}               "wolf #12.1"
///     {fields} {state}               the text and the state, with the entities in them named
void cairn_say(cairn_history* history, uint32_t at, const char* pattern);

/// Why a listener missed an event, and what to do about it. It follows the listener's name.
void cairn_say_miss(cairn_history* history, uint32_t at);

/// A change of structure: "spawned wolf #12.1".
void cairn_say_change(cairn_history* history, uint32_t at);

/// Where a grant came from, if the entry is one: ", granted by potion #3.1".
void cairn_say_source(cairn_history* history, uint32_t at);

/// Explains one event in full.
void cairn_tell_story(cairn_history* history, uint32_t at);

/// Lists the faults and losses of a range of frames under a heading, if there are any.
void cairn_tell_troubles(cairn_history* history, uint64_t first_frame, uint64_t last_frame,
                         const char* heading);

/// The same, for the frame of an entry.
void cairn_tell_troubles_beside(cairn_history* history, uint32_t at);

#endif
