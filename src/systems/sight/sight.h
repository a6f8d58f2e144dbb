// What the files of this folder share.
#ifndef CAIRN_SRC_SYSTEMS_SIGHT_SIGHT_H
#define CAIRN_SRC_SYSTEMS_SIGHT_SIGHT_H

#include "systems/sight/cover.h"
#include "systems/sight/lamps.h"
#include "systems/standard.h"

extern const cairn_system_def cairn_eyes_system;
extern const cairn_system_def cairn_night_vision_system;
extern const cairn_resource_def cairn_field_of_view_resource;

/// A gaze as the grid takes it, but for its cell. Its range is 0 if it sees nothing.
cairn_viewer cairn_gaze_viewer(const cairn_gaze* gaze);

/// The square of how many cells off a viewer sees what has this much light on it. It never falls as the light
/// rises.
int64_t cairn_reach_squared(const cairn_sight_query* sight, uint32_t light);

#endif
