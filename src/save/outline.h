// The first block of a save or a replay. It is a reflected value like any other, so it is keyed by field name
// and needs no parser of its own. Entities are named by index. The blocks that follow a save's outline hold
// the state of each of its systems, then the fields of each group of timers, then each resource.
// A file must have every field but those with a default.
#ifndef CAIRN_SRC_SAVE_OUTLINE_H
#define CAIRN_SRC_SAVE_OUTLINE_H

#include "base/internal.h"

#define OUTLINE_STRUCT(T, ...)                                   \
    CAIRN_INTERNAL_STRUCT(CAIRN_OUTLINE_TABLES, T, __VA_ARGS__); \
    CAIRN_INTERNAL_LIST(CAIRN_OUTLINE_TABLES, T##_list, T)

CAIRN_INTERNAL_LIST(CAIRN_OUTLINE_TABLES, cairn_saved_numbers, uint32_t);

OUTLINE_STRUCT(cairn_saved_package, (cairn_name, id, "The game's or the mod's."),
               (cairn_name, version, "As it spells it."));

OUTLINE_STRUCT(cairn_saved_preset, (cairn_name, name, "A preset that a living entity is from."),
               (cairn_name_list, systems, "What it listed."));

OUTLINE_STRUCT(cairn_saved_entity,
               (uint32_t, generation, "Of the entity at this index, or the next one there."),
               (cairn_name, preset, "What it was spawned from."),
               (int64_t, cause, "The event behind its spawning."));

OUTLINE_STRUCT(cairn_saved_item, (uint32_t, item, "What is held."), (uint32_t, holder, "What holds it."),
               (cairn_name, slot, "Where."));

OUTLINE_STRUCT(cairn_saved_row, (uint32_t, entity, "Whose instance it is."),
               (uint32_t, mutes, "How often it is muted."),
               (cairn_name, settings, "The preset that its settings are from; empty for the defaults."));

OUTLINE_STRUCT(cairn_saved_grant, (uint32_t, entity, "Who has it."),
               (cairn_entity, source_entity, "The entity that grants it."),
               (cairn_name, source_name, "The name that it is granted under."),
               (cairn_name, settings, "The preset that its settings are from; empty for the defaults."),
               (int64_t, cause, "The event behind it."));

OUTLINE_STRUCT(cairn_saved_system, (cairn_name, name, "A system that some entity has."),
               (bool, has_settings, "Whether it had any."),
               (cairn_saved_row_list, rows, "In the order of ticking, and then the muted."),
               (cairn_saved_grant_list, grants, "Each entity's oldest first."));

OUTLINE_STRUCT(cairn_saved_timer, (int64_t, due, "The frame in which it arrives."),
               (int64_t, sequence, "How many timers were set before it."),
               (cairn_entity, target, "Who gets it."),
               (cairn_name, sender, "The system that set it; empty for the host."),
               (cairn_entity, source, "The entity that set it."), (int64_t, cause, "The event behind it."),
               (uint32_t, delay, "Frames from its setting until it is due."));

OUTLINE_STRUCT(cairn_saved_event, (cairn_name, name, "A type of event."),
               (cairn_saved_timer_list, timers, "Those that wait, in the order set."));

CAIRN_INTERNAL_STRUCT(CAIRN_OUTLINE_TABLES, cairn_saved_world,
                      (cairn_saved_package_list, packages, "The game, and then the mods."),
                      (int64_t, seed, "The world's."), (int64_t, frame, "How many frames have begun."),
                      (int64_t, event_count, "The id of the last event."),
                      (int64_t, timer_count, "How many timers have ever been set."),
                      (uint32_t, host_draws, "The host's random draws since the last frame began."),
                      (cairn_saved_preset_list, presets, "In the order of their first entities."),
                      (cairn_saved_entity_list, entities, "Every index from 1, living or free."),
                      (cairn_saved_numbers, free_indices, "The last is reused first."),
                      (cairn_saved_numbers, stowed, "The indices of the entities that are put away."),
                      (cairn_saved_item_list, items, "Each holder's in the order attached."),
                      (cairn_saved_system_list, systems, "In the order they run."),
                      (cairn_saved_event_list, events, "By name."), (cairn_name_list, resources, "By name."));

CAIRN_INTERNAL_STRUCT(CAIRN_OUTLINE_TABLES, cairn_saved_replay,
                      (uint32_t, release, "Of the Cairn that recorded it: 1002003 for 1.2.3.",
                       .initial = 1000000),
                      (cairn_saved_package_list, packages, "The game, and then the mods."),
                      (int64_t, seed, "The world's."), (int64_t, content_hash, "Of all the content."),
                      (cairn_saved_numbers, hashes,
                       "For each frame, the low half of the state hash after it."));

#endif
