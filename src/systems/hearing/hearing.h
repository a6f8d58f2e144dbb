// What the systems of hearing share.
#ifndef CAIRN_SRC_SYSTEMS_HEARING_HEARING_H
#define CAIRN_SRC_SYSTEMS_HEARING_HEARING_H

#include "systems/standard.h"

#include <cairn/systems/hearing.h>

#define CAIRN_LOUDEST 10000 ///< Metres.

extern const cairn_system_def cairn_clatter_system;
extern const cairn_system_def cairn_ears_system;
extern const cairn_system_def cairn_footsteps_system;
extern const cairn_system_def cairn_gait_system;
extern const cairn_system_def cairn_hush_system;

#endif
