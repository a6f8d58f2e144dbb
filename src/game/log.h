// What the player was told, gained, heard, said and suffered. A game keeps it as it steps. It is saved, but
// it is outside the hash. docs/hud.md describes it.
#ifndef CAIRN_SRC_GAME_LOG_H
#define CAIRN_SRC_GAME_LOG_H

#include "base/internal.h"

#include <cairn/systems/chronicle.h>
#include <cairn/systems/input.h>
#include <cairn/systems/story.h>

/// Beyond this many, the oldest is dropped.
#define CAIRN_MOST_LOG_ENTRIES 200U

CAIRN_INTERNAL_ENUM(CAIRN_LOG_TABLES, cairn_entry_kind, (CAIRN_ENTRY_TOLD, "told"),
                    (CAIRN_ENTRY_GAINED, "gained"), (CAIRN_ENTRY_FOUND, "found"),
                    (CAIRN_ENTRY_OBJECTIVE, "objective"), (CAIRN_ENTRY_DONE, "done"),
                    (CAIRN_ENTRY_SAID, "said"), (CAIRN_ENTRY_ANSWERED, "answered"),
                    (CAIRN_ENTRY_SUFFERED, "suffered"));

CAIRN_INTERNAL_STRUCT(CAIRN_LOG_TABLES, cairn_log_entry, (cairn_entry_kind, kind, "What happened."),
                      (cairn_name, text, "What was told or said."),
                      (cairn_name, subject, "What it is about, or who spoke."),
                      (cairn_tone, tone, "That of a message."),
                      (uint32_t, count, "How often a message was told."),
                      (cairn_mishap, mishap, "What was suffered."),
                      (int64_t, frame, "When it last happened."),
                      (bool, is_withdrawn, "It is a hint that is no longer needed."));
CAIRN_INTERNAL_LIST(CAIRN_LOG_TABLES, cairn_log_entry_list, cairn_log_entry);
CAIRN_INTERNAL_STRUCT(CAIRN_LOG_TABLES, cairn_log, (cairn_log_entry_list, entries, "The latest last."),
                      (cairn_name, line, "The line of the conversation that is already entered."));

/// A cairn_log.
extern const cairn_resource_def cairn_log_resource;

// When a game makes its entries.

/// Before a frame, while the options are still there to be read.
void cairn_log_answer(cairn_world* world, const cairn_input* input);

/// Once its last system has run, while each item is still where it was.
void cairn_log_events(cairn_world* world, cairn_entity player);

/// After it.
void cairn_log_line(cairn_world* world);

#endif
