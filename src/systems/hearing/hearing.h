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

CAIRN_INLINE bool cairn_lists_kind(const cairn_name_list* kinds, cairn_name kind)
{
    for (uint32_t i = 0; i < kinds->count; i++) {
        if (cairn_name_equals(kinds->items[i], kind)) {
            return true;
        }
    }
    return false;
}

#endif
