// One room on its own, furnished as a floor would, for tools. It need not have passed its checks.
#ifndef CAIRN_SRC_GAME_HALLS_SAMPLE_H
#define CAIRN_SRC_GAME_HALLS_SAMPLE_H

#include "game/halls/kinds.h"
#include "game/routes/tracer.h"

/// The first level of rooms, whose kit and doors a sample has; or null.
const cairn_named_value* cairn_level_for_samples(const cairn_registry* registry);

/// Appends its things, unturned and with its corner at (0, 0). It has a doorway in the middle of each place
/// for doors, stairs if a floor may start or end in it, and no key or population. Failures are reported.
CAIRN_MUST_USE cairn_status cairn_furnish_room_sample(const cairn_registry* registry,
                                                      const cairn_named_value* room, uint64_t seed,
                                                      cairn_placements* placements, cairn_report* report);

/// See walk_routes.c.
CAIRN_MUST_USE cairn_status cairn_trace_room_routes(const cairn_registry* registry,
                                                    const cairn_named_value* room,
                                                    const cairn_route_tracer* tracer);

#endif
