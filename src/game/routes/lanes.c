#define CAIRN_LANE_TABLES 1
#include "game/routes/lanes.h"

// A tile, a landmark and a room may share an id, and the registry tells them apart by type.
CAIRN_STRUCT(tile_lanes, (cairn_lane_list, lanes, "Those of its routes."));
CAIRN_STRUCT(landmark_lanes, (cairn_lane_list, lanes, "Those of its routes."));
CAIRN_STRUCT(room_lanes, (cairn_lane_list, lanes, "Those of its routes."));

static const cairn_type* const types[] = {
    [CAIRN_ROUTES_OF_A_TILE] = CAIRN_TYPE(tile_lanes),
    [CAIRN_ROUTES_OF_A_LANDMARK] = CAIRN_TYPE(landmark_lanes),
    [CAIRN_ROUTES_OF_A_ROOM] = CAIRN_TYPE(room_lanes),
};

bool cairn_define_lanes(const cairn_check* check, cairn_route_home home, cairn_lane_list lanes)
{
    return cairn_registry_define(cairn_content_registry(check->content), types[home], check->id, &lanes,
                                 NULL) == CAIRN_OK;
}

cairn_lane_list cairn_lanes_of(const cairn_registry* registry, cairn_route_home home, cairn_name id)
{
    const cairn_lane_list* lanes = cairn_registry_find(registry, types[home], id);
    return lanes != NULL ? *lanes : (cairn_lane_list){0};
}
