// Makes a corridor that fits between two rooms.
#ifndef CAIRN_ROOMS_CORRIDOR_H
#define CAIRN_ROOMS_CORRIDOR_H

#include "rooms/site.h"

enum {
    CORRIDOR_WIDTH = 4,
    LANDING_LENGTH = CAIRN_DOORWAY_WIDTH + 2, ///< The stretch of corridor that lies along a doorway.
};

/// What a doorway needs in front of it for a corridor to begin there.
#define CORRIDOR_PORCH ((cairn_porch){LANDING_LENGTH, CORRIDOR_WIDTH})

typedef struct cairn_route {
    int32_t at[2];
    uint32_t rooms[2];
    cairn_stretch doorways[2]; ///< In the walls of those rooms.
} cairn_route;

/// Looks for a way from one of `from` to one of `to`, within 64 cells each way around `middle`. Both lists
/// were made with CORRIDOR_PORCH. It changes only the site's random numbers and its count of trials.
bool cairn_route_corridor(cairn_site* site, const cairn_openings* from, const cairn_openings* to,
                          const int32_t middle[2], int32_t longest, cairn_route* route,
                          cairn_made_corridor* corridor);

#endif
