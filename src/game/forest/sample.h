// One tile or landmark on its own, furnished as a forest would, for tools. It need not have passed its
// checks.
#ifndef CAIRN_SRC_GAME_FOREST_SAMPLE_H
#define CAIRN_SRC_GAME_FOREST_SAMPLE_H

#include "game/forest/kinds.h"
#include "game/routes/tracer.h"

typedef struct cairn_forest_sample {
    const cairn_registry* registry;
    cairn_furnishings furnishings;
    float tile_size; ///< Metres.
    uint64_t seed;
    cairn_orientation orientation;
    cairn_vec2 middle; ///< Metres: where it lies.
} cairn_forest_sample;

/// Appends its things. CAIRN_OVER_LIMIT: it holds more than any landmark may.
CAIRN_MUST_USE cairn_status cairn_furnish_sample(const cairn_forest_sample* sample,
                                                 cairn_placements* placements);

/// Walks its routes as it is written, unturned and round (0, 0). See walk_routes.c.
CAIRN_MUST_USE cairn_status cairn_trace_sample_routes(const cairn_forest_sample* sample,
                                                      const cairn_route_tracer* tracer);

#endif
