// From a save to a world.
//
// The new world is first made just as it was saved, with no hook running, and is checked as it is built. What
// no longer exists is then taken out, still with no hook, since none of it ever entered. Only when the whole
// file has been accepted does `enter` run. Last, entities catch up with their presets through ordinary
// requests.
#ifndef CAIRN_SRC_SAVE_LOADER_H
#define CAIRN_SRC_SAVE_LOADER_H

#include "core/commit.h"
#include "save/outline.h"
#include "save/reader.h"

/// How a preset differs from what the save says that it was. The masks are of systems, by rank.
typedef struct cairn_preset_change {
    uint64_t gained[CAIRN_MAX_MASK_WORDS];
    uint64_t lost[CAIRN_MAX_MASK_WORDS];
} cairn_preset_change;

typedef struct cairn_loader {
    cairn_reader reader;
    cairn_saved_world outline;
    cairn_world* world;
    const cairn_system_type** systems; // Beside `outline.systems`; null for one that is gone.
    cairn_table changes;               // From the saved name of a preset that has changed, to how.
} cairn_loader;

/// Whether an index from the file is that of a living entity.
CAIRN_INLINE bool cairn_is_living_index(const cairn_world* world, uint32_t index)
{
    return index < world->records.count && (cairn_record_at(world, index)->flags & CAIRN_ALIVE) != 0;
}

/// How the preset of a saved entity has changed, or null if it has not.
CAIRN_INLINE const cairn_preset_change* cairn_change_for(const cairn_loader* load, uint32_t entity)
{
    return cairn_table_get_pointer(&load->changes, load->outline.entities.items[entity - 1].preset.hash);
}

/// The record of a preset that the file names. Null if the name is empty, or else with the loss told.
const cairn_preset_record* cairn_need_preset(cairn_loader* load, cairn_name name);

// Each step returns whether all is still well.

// load_entities.c

bool cairn_load_entities(cairn_loader* load);

/// These two need the instances.
bool cairn_load_items(cairn_loader* load);
bool cairn_load_stowed(cairn_loader* load);

/// Erases the entities whose presets are gone, and what they hold.
bool cairn_drop_entities(cairn_loader* load);

// load_systems.c

/// Rows, mutes and state.
bool cairn_load_instances(cairn_loader* load);

/// Leaves out the grants of dropped entities, presets and systems, and erases the instances that had no
/// other.
bool cairn_load_grants(cairn_loader* load);

// catch_up.c

/// Fills `changes`.
bool cairn_compare_presets(cairn_loader* load);

/// Gives entities the systems that their presets have gained, and takes those that they have lost.
void cairn_catch_up(cairn_loader* load);

#endif
