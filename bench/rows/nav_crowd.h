// The errands of the crowd row: each agent walks to a goal 10 to 40 m away, and is then given another.
#ifndef BENCH_ROWS_NAV_CROWD_H
#define BENCH_ROWS_NAV_CROWD_H

#include "rows/nav_forest.h"

#define CROWD_SECONDS (1.0F / 60)
#define CROWD_SPEED 3.5F
#define CROWD_ACCELERATION 8.0F

enum {
    CROWD_FOREST_SIDE = 8, // Tiles.
    CROWD_AGENTS = 1000,
    CROWD_WARM_UP = 300, // Untimed steps, after which all are under way and the first have arrived.
};

typedef struct bench_errands {
    bench_forest* forest;
    uint32_t agent_count;
    cairn_vec2* positions; ///< As last reported.
    cairn_vec2* goals;
    cairn_random* streams;
    double headway; ///< Metres by which all have come nearer to their goals.
    uint64_t reports;
} bench_errands;

/// The same starts and first goals every time, in a forest that grows with the crowd. The caller owns them.
CAIRN_API bench_errands* bench_errands_make(uint32_t agent_count);
CAIRN_API void bench_errands_free(bench_errands* errands);

/// Call for each agent after each step. True if it has a new goal.
CAIRN_API bool bench_errands_report(bench_errands* errands, uint32_t agent, cairn_vec2 position);

/// Fails unless the agents have neared their goals at most of their top speed, and none is in an obstacle.
/// Returns how many reports there were.
CAIRN_API uint64_t bench_errands_check(const bench_errands* errands);

#endif
