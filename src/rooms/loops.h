// Steers a chain of rooms toward the node where its loop ends, and closes it there.
#ifndef CAIRN_ROOMS_LOOPS_H
#define CAIRN_ROOMS_LOOPS_H

#include "rooms/site.h"

/// Lists the openings of those of a node's rooms whose way to room `from` has at least `least_between` rooms,
/// both ends included. Gives a cell in front of the one that is best to head for: near on the ground and far
/// by the doors. False if there is none.
bool cairn_loop_aim(cairn_site* site, uint32_t from, uint32_t node, uint32_t least_between,
                    cairn_openings* targets, int32_t goal[2]);

/// Joins room `from` to a room of the loop's `to` by a door in a wall that they share, if the cycle would
/// then have at least `least_cycle` rooms, which is 3 or more.
bool cairn_loop_close_by_door(cairn_site* site, uint32_t loop, uint32_t from, uint32_t least_cycle);

/// The same by a corridor, which counts as a room of the cycle, and runs at most `longest` cells between its
/// landings.
bool cairn_loop_close_by_corridor(cairn_site* site, uint32_t loop, uint32_t from, uint32_t least_cycle,
                                  int32_t longest);

#endif
