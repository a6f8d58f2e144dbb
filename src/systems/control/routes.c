// What the systems that hold a route share.
#define CAIRN_ROUTE_TABLES 1
#include "systems/standard.h"

void cairn_keep_route(cairn_self* self, cairn_route* kept, const cairn_route* route)
{
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_route), kept);
    if (!cairn_value_copy(cairn_heap(self), CAIRN_TYPE(cairn_route), kept, route)) {
        cairn_complain(self, "there is no memory for its route");
    }
}

void cairn_check_route(const cairn_check* check, const cairn_route* route)
{
    const cairn_waypoint_list* waypoints = &route->waypoints;
    if (waypoints->count < (route->mode == CAIRN_ROUTE_ONCE ? 1U : 2U)) {
        cairn_check_error(check, waypoints,
                          "a route needs at least two waypoints, or one if its mode is 'once'");
    } else if (waypoints->count > CAIRN_MAX_WAYPOINTS) {
        cairn_check_error(check, waypoints, "this route has %u waypoints, and the limit is %u",
                          waypoints->count, CAIRN_MAX_WAYPOINTS);
    }
}
