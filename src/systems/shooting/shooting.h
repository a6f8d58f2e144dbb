// The systems of this folder, and what several of them need.
#ifndef CAIRN_SRC_SYSTEMS_SHOOTING_SHOOTING_H
#define CAIRN_SRC_SYSTEMS_SHOOTING_SHOOTING_H

#include "systems/standard.h"

extern const cairn_system_def cairn_projectile_system;

#endif
