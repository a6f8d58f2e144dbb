// Player Controls' part in mind control.
#ifndef CAIRN_SRC_SYSTEMS_EFFECTS_POSSESSION_H
#define CAIRN_SRC_SYSTEMS_EFFECTS_POSSESSION_H

#include <cairn/systems.h>

/// Handles a `possess` on the entity that has Player Controls, or cancels it.
void cairn_reach_for_a_mind(cairn_self* self, const cairn_possess_event* event);

/// Player Controls' `stop`. Nothing can be moved off a possessed body that is being destroyed, so this gives
/// the player's own body its controls afresh.
void cairn_outlive_the_body(cairn_self* self);

#endif
