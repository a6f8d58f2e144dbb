// Finds good places for a room, against the walls that are open.
#ifndef CAIRN_ROOMS_SPOTS_H
#define CAIRN_ROOMS_SPOTS_H

#include "rooms/site.h"

enum {
    MAX_SPOTS = 4
};

typedef struct cairn_spot_wish {
    const cairn_openings* openings; ///< It joins one of these. There is at least one.
    const cairn_openings* targets;  ///< It had best meet one of these too. May be null.
    int32_t goal[2];                ///< A cell to lean toward.
    int32_t pull;                   ///< Merit lost for each cell from the goal.
    uint32_t choices;               ///< How many places that fit to compare. More make a tighter floor.
    int32_t wall_merit;             ///< For each cell of wall that it shares with a room that is not spine.
    int32_t spine_merit;            ///< And with one that is.
} cairn_spot_wish;

typedef struct cairn_spot {
    const cairn_shape* shape;
    int32_t at[2];
    const cairn_opening* opening;
    int32_t merit;
} cairn_spot;

/// Writes different places where the room fits, the best first, and returns how many.
uint32_t cairn_find_spots(cairn_site* site, const cairn_room_form* form, const cairn_spot_wish* wish,
                          cairn_spot spots[MAX_SPOTS]);

#endif
