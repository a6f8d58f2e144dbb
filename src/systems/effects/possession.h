// How Player Controls begins mind control.
#ifndef CAIRN_SRC_SYSTEMS_EFFECTS_POSSESSION_H
#define CAIRN_SRC_SYSTEMS_EFFECTS_POSSESSION_H

#include <cairn/systems.h>

/// Handles a `possess` on the entity that has Player Controls, or cancels it.
void cairn_reach_for_a_mind(cairn_self* self, const cairn_possess_event* event);

#endif
