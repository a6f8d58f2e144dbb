// What a world remembers of its levels: which cells are loaded, and what has changed in those that are not.
//
// A level can make any of its things again, so only changes are kept. Each thing that it places is a
// *native*, on record with a fingerprint, and so is whatever a native begets. A placed thing and its
// offspring are a *family*. When their cell has unloaded, a family that is unchanged is destroyed and
// forgotten. Otherwise its spot is marked as taken, never to be filled again, and its members become ordinary
// entities. Those are stowed wherever they stand in a cell that is not loaded.
#ifndef CAIRN_SRC_GAME_LEVEL_LEDGER_H
#define CAIRN_SRC_GAME_LEVEL_LEDGER_H

#include "base/internal.h"
#include "game/level/site.h"

#include <cairn/systems.h>

#define LEDGER_STRUCT(T, ...)                                   \
    CAIRN_INTERNAL_STRUCT(CAIRN_LEDGER_TABLES, T, __VA_ARGS__); \
    CAIRN_INTERNAL_LIST(CAIRN_LEDGER_TABLES, T##_list, T)

LEDGER_STRUCT(cairn_birthplace, (int64_t, key, "A hash of where and how something is placed."),
              (cairn_name, preset, "What is placed there.", .refers_to = "presets"));

LEDGER_STRUCT(cairn_native, (cairn_entity, entity, "A thing that was placed, or was begotten by one."),
              (cairn_birthplace, spot, "Its family's."),
              (int64_t, fingerprint, "What it was like at first; 0 once it is known to have changed."),
              (int64_t, pose, "A hash of how it stood at first; 0 if it roams."));

LEDGER_STRUCT(cairn_cell_record, (int32_t, x, "Cells east."), (int32_t, y, "Cells south."),
              (bool, is_loaded, "If not, only families with a member in a loaded cell are left."),
              (cairn_native_list, natives, "Each family's members lie together."));

LEDGER_STRUCT(cairn_stowage, (cairn_entity, entity, "What is put away."),
              (cairn_vec2, position, "Where. Unlike a cell, it outlasts a change in the size of tiles.",
               .unit = "m"));

LEDGER_STRUCT(cairn_floor_record, (cairn_name, level, "Which level.", .refers_to = "levels"),
              (uint32_t, depth, "Which floor of it."),
              (cairn_birthplace_list, taken, "The spots that are not to be filled again, by key."),
              (cairn_stowage_list, stowed, "What waits in cells that are not loaded."));

CAIRN_INTERNAL_STRUCT(CAIRN_LEDGER_TABLES, cairn_ledger,
                      (cairn_cell_record_list, cells, "Of the floor that the player is on, by y and then x."),
                      (cairn_floor_record_list, floors, "Each floor on which something has changed."));

extern const cairn_resource_def cairn_ledger_resource;

/// A world, and the floor that it is on.
typedef struct cairn_land {
    cairn_world* world;
    cairn_site* site;
} cairn_land;

CAIRN_INLINE cairn_ledger* cairn_ledger_of(cairn_land land)
{
    return cairn_resource(cairn_host(land.world), &cairn_ledger_resource);
}

CAIRN_INLINE bool cairn_is_same_spot(cairn_birthplace a, cairn_birthplace b)
{
    return a.key == b.key && cairn_name_equals(a.preset, b.preset);
}

/// Where the family that begins at `first` ends.
CAIRN_INLINE uint32_t cairn_family_end(const cairn_native_list* natives, uint32_t first)
{
    uint32_t end = first + 1;
    while (end < natives->count && cairn_is_same_spot(natives->items[end].spot, natives->items[first].spot)) {
        end++;
    }
    return end;
}

// ledger.c. Functions that add to the ledger note a fault when memory runs out.

/// A cell's record, or null.
cairn_cell_record* cairn_find_cell(cairn_land land, cairn_cell cell);
cairn_cell_record* cairn_need_cell(cairn_land land, cairn_cell cell);
bool cairn_is_cell_loaded(cairn_land land, cairn_cell cell);

/// The record of the land's floor, or null.
cairn_floor_record* cairn_find_floor(cairn_land land);
cairn_floor_record* cairn_need_floor(cairn_land land);

bool cairn_is_spot_taken(const cairn_floor_record* floor, cairn_birthplace spot);
bool cairn_take_spot(cairn_land land, cairn_birthplace spot);

/// Opens a gap for one item in a list of the ledger's, and returns it zeroed; or null.
void* cairn_ledger_insert(cairn_land land, void* list, size_t item_size, uint32_t index);

/// Drops the records that hold nothing, and the stowage of entities that are dead or back, on every floor.
void cairn_tidy_ledger(cairn_land land);

// natives.c

/// Records what a native is like now, as what it was like at first.
void cairn_note_native(cairn_land land, cairn_native* native);

bool cairn_has_native_changed(cairn_land land, const cairn_native* native);

/// The native that an entity is, and its cell; or null.
cairn_native* cairn_find_native(cairn_land land, cairn_entity entity, cairn_cell_record** home);

/// Adds what natives begot in the last frame to their families.
void cairn_adopt_offspring(cairn_land land);

// load.c

/// Spawns what a cell holds, and brings back what was stowed there. Returns how many things it has.
uint32_t cairn_load_cell(cairn_land land, cairn_cell cell);

/// Places the one thing again, in a loaded cell that has no family of that spot.
void cairn_refill_spot(cairn_land land, cairn_cell_record* record, cairn_birthplace wanted);

// recall.c

/// Takes back one unchanged family of a loaded cell, all of whom are more than `distance` metres from a
/// point.
void cairn_recall_a_brood(cairn_land land, cairn_cell_record* record, cairn_vec2 from, float distance);

// cover.c

/// Makes the world's ground, where agents have a mesh, that which is loaded.
void cairn_cover_ground(cairn_land land);

// unload.c

/// Forgets or releases the families of a cell that is no longer loaded, where it can.
void cairn_settle_cell(cairn_land land, cairn_cell_record* record);

/// Settles every cell that is not loaded, and stows whatever stands in one, but for the player and
/// what holds them.
void cairn_sweep_cells(cairn_land land, cairn_entity player);

#endif
