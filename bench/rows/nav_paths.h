// The journeys that the path rows share.
#ifndef BENCH_ROWS_NAV_PATHS_H
#define BENCH_ROWS_NAV_PATHS_H

#include "rows/nav_forest.h"

enum {
    JOURNEY_COUNT = 200
};

typedef struct bench_journey {
    cairn_vec2 start;
    cairn_vec2 goal;
} bench_journey;

/// Fills in JOURNEY_COUNT pairs of points that many metres apart, each well clear of the obstacles.
CAIRN_API void bench_pick_journeys(const bench_forest* forest, uint32_t distance, bench_journey* journeys);

#endif
