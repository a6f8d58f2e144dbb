// Warnings of presets in which a system waits for another that is not there. They are not errors, since a
// script may do the missing one's work.
#ifndef CAIRN_SRC_SYSTEMS_PLACES_COMPANIONS_H
#define CAIRN_SRC_SYSTEMS_PLACES_COMPANIONS_H

#include <cairn/content.h>

/// In a check of a preset: `part` waits for `approach`, and so needs a sensor. A preset with no `place` is
/// passed over, as it may only be granted to what has the rest.
void cairn_check_sensed(const cairn_check* check, const void* part, const char* noun);

/// In any check: the preset that `preset` names, if any, is to be put somewhere, and so needs a `place`.
void cairn_check_placeable(const cairn_check* check, const cairn_name* preset);

#endif
