// Meetings in which agents are apt to jam. Each fills an empty yard from its seed, and gives the orders.
#ifndef TESTS_NAV_CROWD_SCENES_H
#define TESTS_NAV_CROWD_SCENES_H

#include "crowd_yard.h"

/// How far from the origin every scene stays.
#define SCENE_HALF_SIDE 15.0F

typedef void scene(yard* place);

/// Two meet head on in a door that is wide enough for one. In the first they are mirror images.
scene scene_mirrored_door;
scene scene_narrow_door;

/// Two, and then five against five, meet in 8 m of corridor that is wide enough for one.
scene scene_corridor;
scene scene_files_in_corridor;

/// One is bound for the blind end of a corridor, and set out before the one who wants to leave it.
scene scene_dead_end;

/// Twenty against twenty through one door: of 2 m, of 1.1 m, and of 2 m with three sizes and speeds.
scene scene_busy_door;
scene scene_busy_narrow_door;
scene scene_mixed_door;

/// One must pass idle agents who stand in a narrow door, or in a corridor.
scene scene_idler_in_door;
scene scene_idlers_in_corridor;

/// Each of 24 on a circle is bound for the opposite point.
scene scene_circle;

/// Thirty are sent to the origin: from all round, and from one side.
scene scene_gathering;
scene scene_gathering_from_one_side;

/// A row of standing bodies runs out from a wall, across the way.
scene scene_row_of_bodies;

/// Forty of three sizes cross among pillars and boxes.
scene scene_grove;

/// Sixty, some idle, cross sixteen small rooms that narrow doors join.
scene scene_rooms;

/// Eight are bound through a door in which the first walker, a body, stands.
scene scene_plugged_door;

#endif
