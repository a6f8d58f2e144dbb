// What the systems that hold a route share.
#define CAIRN_ROUTE_TABLES 1
#include "systems/control/routes.h"
#include "base/number.h"
#include "core/shortage.h"
#include "systems/standard.h"

#include <stdio.h>

void cairn_keep_route(cairn_self* self, cairn_route* kept, const cairn_route* route)
{
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_route), kept);
    if (!cairn_value_copy(cairn_heap(self), CAIRN_TYPE(cairn_route), kept, route)) {
        cairn_complain_of_memory(self, "for its route");
    }
}

bool cairn_route_is_sound(const cairn_route* route)
{
    const uint32_t least = route->mode == CAIRN_ROUTE_ONCE ? 1 : 2;
    return route->waypoints.count >= least && route->waypoints.count <= CAIRN_MAX_WAYPOINTS;
}

void cairn_check_route(const cairn_check* check, const cairn_route* route)
{
    const cairn_waypoint_list* waypoints = &route->waypoints;
    if (waypoints->count > CAIRN_MAX_WAYPOINTS) {
        cairn_check_error(check, waypoints, "this route has %u waypoints, and the limit is %u",
                          waypoints->count, CAIRN_MAX_WAYPOINTS);
    } else if (!cairn_route_is_sound(route)) {
        cairn_check_error(check, waypoints,
                          "a route needs at least two waypoints, or one if its mode is 'once'");
    }
}

uint32_t cairn_nearest_waypoint(const cairn_route* route, cairn_vec2 point)
{
    const cairn_waypoint* waypoints = route->waypoints.items;
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < route->waypoints.count; i++) {
        if (cairn_vec2_distance(waypoints[i].at, point) < cairn_vec2_distance(waypoints[nearest].at, point)) {
            nearest = i;
        }
    }
    return nearest;
}

static void draw_waypoint(cairn_pen pen, const cairn_route* route, uint32_t index)
{
    const cairn_waypoint* waypoint = &route->waypoints.items[index];
    const float wait = route->wait + waypoint->wait;
    char label[CAIRN_MAX_GIZMO_LABEL_LENGTH + 1];
    if (wait > 0) {
        (void)snprintf(label, sizeof label, "%u: %.16s s", index + 1, cairn_format_float(wait).text);
    } else {
        (void)snprintf(label, sizeof label, "%u", index + 1);
    }
    cairn_draw_circle(pen, waypoint->at, route->threshold);
    cairn_draw_label(pen, waypoint->at, label);
}

// Its head is short of the waypoint, where that one's label would hide it.
static void draw_leg(cairn_pen pen, cairn_vec2 from, cairn_vec2 to)
{
    const float share = 0.62F;
    const cairn_vec2 head = cairn_vec2_lerp(from, to, share);
    cairn_draw_arrow(pen, from, head);
    cairn_draw_line(pen, head, to);
}

void cairn_draw_route(cairn_pen pen, const cairn_route* route)
{
    const uint32_t count = cairn_pen_shows(pen) ? route->waypoints.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 from = route->waypoints.items[i].at;
        const cairn_vec2 to = route->waypoints.items[(i + 1) % count].at;
        if (i + 1 < count || route->mode == CAIRN_ROUTE_LOOP) {
            draw_leg(pen, from, to);
        }
        if (i + 1 < count && route->mode == CAIRN_ROUTE_BACK_AND_FORTH) {
            draw_leg(pen, to, from);
        }
        draw_waypoint(pen, route, i);
    }
}
