// The rules for rooms, plans and populations that their fields cannot state.
#ifndef CAIRN_SRC_GAME_HALLS_CHECKS_H
#define CAIRN_SRC_GAME_HALLS_CHECKS_H

#include "base/table.h"
#include "game/halls/outline.h"

cairn_status cairn_halls_check_room(const cairn_check* check);
cairn_status cairn_halls_check_plan(const cairn_check* check);
cairn_status cairn_halls_check_population(const cairn_check* check);

/// Walks the routes of the room in `check`, reports what cannot be reached, and derives its lanes.
cairn_status cairn_halls_walk_routes(const cairn_check* check);

// What they share. Those that return a bool report what they find, and return true if that is nothing.

/// Checks that the furniture of the room in `check` stands in it, and leaves its ways open.
CAIRN_MUST_USE cairn_status cairn_halls_check_ways(const cairn_check* check,
                                                   const cairn_room_outline* outline);

/// A preset that is hung in doorways, and whether a key is placed for it.
void cairn_halls_check_door(const cairn_check* check, const cairn_name* door, bool has_key);

/// A pair of whole numbers, named `field`.
bool cairn_halls_check_whole(const cairn_check* check, const char* field, const cairn_vec2* pair);

/// A pair that is [least, most].
bool cairn_halls_check_order(const cairn_check* check, const char* field, const cairn_vec2* pair);

bool cairn_halls_check_depths(const cairn_check* check, uint32_t from_depth, const uint32_t* to_depth);

void cairn_halls_check_scatter(const cairn_check* check, const cairn_room_scatter_map* scatter);

/// Fills a table with every word that some room answers to. False when out of memory.
CAIRN_MUST_USE bool cairn_halls_list_words(const cairn_check* check, cairn_table* known);

/// Words that are not in that table.
bool cairn_halls_check_words(const cairn_check* check, const cairn_table* known,
                             const cairn_name_list* words);

/// Lists the presets that some level may put on the stairs' spot of the room in `check`, each once. False
/// when out of memory. The caller frees the list either way.
CAIRN_MUST_USE bool cairn_halls_list_stairs(const cairn_check* check, cairn_name_list* presets);

/// Whether a level follows this plan at this depth.
bool cairn_halls_uses_plan(const cairn_halls_settings* settings, cairn_name plan, uint32_t depth);

/// The settings of each level of rooms in turn, from a `cursor` of 0, and then null.
const cairn_halls_settings* cairn_halls_next_level(const cairn_registry* registry, uint32_t* cursor);

#endif
