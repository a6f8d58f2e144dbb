// The ground that routes keep free of scattered obstacles. It is found once, as the content loads.
#ifndef CAIRN_SRC_GAME_ROUTES_LANES_H
#define CAIRN_SRC_GAME_ROUTES_LANES_H

#include "base/internal.h"

#include <cairn/content.h>

typedef enum cairn_route_home {
    CAIRN_ROUTES_OF_A_TILE,
    CAIRN_ROUTES_OF_A_LANDMARK,
    CAIRN_ROUTES_OF_A_ROOM,
} cairn_route_home;

CAIRN_INTERNAL_STRUCT(CAIRN_LANE_TABLES, cairn_lane,
                      (cairn_vec2, from, "One end, as its home has it.", .unit = "m"),
                      (cairn_vec2, to, "The other.", .unit = "m"),
                      (float, radius, "What is kept free around the line between them.", .unit = "m"));
CAIRN_INTERNAL_LIST(CAIRN_LANE_TABLES, cairn_lane_list, cairn_lane);

/// Adds to the registry a copy of the lanes of the definition in `check`. False when out of memory.
CAIRN_MUST_USE bool cairn_define_lanes(const cairn_check* check, cairn_route_home home,
                                       cairn_lane_list lanes);

/// The registry owns them. There are none if that definition has no routes.
cairn_lane_list cairn_lanes_of(const cairn_registry* registry, cairn_route_home home, cairn_name id);

#endif
