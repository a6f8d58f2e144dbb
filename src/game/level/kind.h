// The `levels` kind of content: what every level has, and the settings of the generator that makes it.
#ifndef CAIRN_SRC_GAME_LEVEL_KIND_H
#define CAIRN_SRC_GAME_LEVEL_KIND_H

#include "base/internal.h"
#include "game/forest/kinds.h"
#include "game/halls/settings.h"

#include <cairn/content.h>

// clang-format off
CAIRN_INTERNAL_STRUCT(CAIRN_LEVEL_TABLES, cairn_level,
    (cairn_name, ambience, "Its light and fog.", .refers_to = "ambiences"),
    (float, light, "What there is to see by where no lamp shines, from 0 to 1.", .initial = 1,
     CAIRN_RANGE(0, 1)),
    (cairn_forest_settings, tiles, "Makes it from tiles whose edges match."),
    (cairn_halls_settings, rooms, "Makes it from rooms that a plan joins, one floor at a time."));
// clang-format on

/// Adds the kind "levels".
CAIRN_MUST_USE cairn_status cairn_level_add_content(cairn_content* content, cairn_report* report);

/// Whether it is made of rooms. If not, it is made of tiles.
bool cairn_level_has_rooms(const cairn_level* level);

/// Reports that there is no such level, with the nearest that there is. An `id` of "" is a name whose text is
/// unknown.
cairn_status cairn_report_unknown_level(const cairn_registry* registry, const char* id, cairn_report* report);

#endif
