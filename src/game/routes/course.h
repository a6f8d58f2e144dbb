// Walks the routes of a tile, a landmark or a room on a navigation mesh of its fixed obstacles.
//
// One walk serves twice. A waypoint that it does not reach is an error in the content. The paths that it
// takes become the lanes that scatter keeps off, so what could be walked here can be walked in every
// furnished copy. The walker stays inside, since nothing is known of the neighbors.
#ifndef CAIRN_SRC_GAME_ROUTES_COURSE_H
#define CAIRN_SRC_GAME_ROUTES_COURSE_H

#include "base/array.h"
#include "game/routes/lanes.h"
#include "game/routes/routes.h"
#include "game/routes/tracer.h"

#include <cairn/nav/mesh.h>
#include <cairn/space.h>

typedef struct cairn_course_obstacle {
    cairn_name preset;
    cairn_shape shape;
    cairn_pose pose;
} cairn_course_obstacle;

/// Someone who is given a route.
typedef struct cairn_course_entrant {
    cairn_name route;
    cairn_walker walker;
    const void*
        part; // Where the content places it. Null if it may stand anywhere, and so comes from the door.
    cairn_vec2 start;
} cairn_course_entrant;

/// Set the members down to `floor`, add what stands on it, and then finish it.
typedef struct cairn_course {
    const cairn_check* check;
    const cairn_route_tracer*
        tracer; // If there is one, it hears of the walk, and the check needs no content.
    cairn_route_home home;
    const cairn_route_map* routes;
    cairn_vec2 corner;    // The north-west one, in the routes' coordinates.
    cairn_nav_grid floor; // Walled, and with its walls set. The caller owns its cells.

    CAIRN_ARRAY(cairn_course_obstacle) obstacles;
    CAIRN_ARRAY(cairn_course_entrant) entrants;
    bool is_faulty; // In a way that another check reports. Nothing is walked then.
    bool out_of_memory;
} cairn_course;

/// One with no size is ignored.
void cairn_course_add_obstacle(cairn_course* course, cairn_course_obstacle obstacle);

/// One with no route is ignored.
void cairn_course_add_entrant(cairn_course* course, cairn_course_entrant entrant);

/// Walks each route, reports what cannot be reached, defines the lanes, and frees the course. With a tracer
/// it reports and defines nothing, and walks whatever the faults.
CAIRN_MUST_USE cairn_status cairn_course_finish(cairn_course* course);

#endif
