// Checks a floor the slow way, from its plain data and its plan's text alone.
#ifndef TESTS_ROOMS_INSPECT_H
#define TESTS_ROOMS_INSPECT_H

#include <cairn/rooms.h>

/// Rasters the floor. No rooms overlap, every outline is sound, each room is its template, and every doorway
/// is in a socket of both its rooms.
void inspect_geometry(const cairn_floor_plan* plan, const cairn_floor* floor);

/// Counts, lengths, kinds, limits, locks and loops are as the plan says.
void inspect_nodes(const cairn_floor_plan* plan, const cairn_floor* floor);

/// Walks from the start, picking up every key but `ignored_key`. Marks the rooms reached and returns how
/// many.
uint32_t walk_floor(const cairn_floor* floor, uint32_t ignored_key, bool reached[CAIRN_MAX_FLOOR_ROOMS]);

/// Every room can be reached, and none of a locked node without its key.
void inspect_locks(const cairn_floor* floor);

#endif
