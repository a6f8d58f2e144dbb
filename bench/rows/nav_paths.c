// path_20, path_100 and path_400: a path between random points that many metres apart in the forest.
// Cairn's time includes finding the polygons at the two ends. Detour is given them.
#include "rows/nav_paths.h"

#include <cairn/nav/path.h>

#include <stdlib.h>

#define END_CLEARANCE 1.0F // Enough to be on Recast's coarser mesh too.
#define CLEARANCE_SPACING 0.25F
#define LONGEST_ALLOWED 1.01

extern const bench_contestant path_detour;

typedef struct traveller {
    bench_forest* forest;
    cairn_navmesh* mesh;
    cairn_nav_query* query;
    bench_journey journeys[JOURNEY_COUNT];
} traveller;

void bench_pick_journeys(const bench_forest* forest, uint32_t distance, bench_journey* journeys)
{
    const float side = FOREST_TILE_SIZE * (float)forest->side;
    cairn_random random = {distance};
    for (uint32_t count = 0; count < JOURNEY_COUNT;) {
        const float x = cairn_random_between(&random, 0, side);
        const cairn_vec2 start = {x, cairn_random_between(&random, 0, side)};
        const cairn_vec2 way = cairn_vec2_from_angle(cairn_random_between(&random, -CAIRN_PI, CAIRN_PI));
        const cairn_vec2 goal = cairn_vec2_add(start, cairn_vec2_scale(way, (float)distance));
        if (cairn_min(goal.x, goal.y) > 0 && cairn_max(goal.x, goal.y) < side &&
            bench_forest_clearance(forest, start) > END_CLEARANCE &&
            bench_forest_clearance(forest, goal) > END_CLEARANCE) {
            journeys[count++] = (bench_journey){start, goal};
        }
    }
}

static void* start(uint32_t distance)
{
    traveller* work = bench_allocate(1, sizeof *work);
    work->forest = bench_forest_make(FOREST_SIDE, FOREST_TILES);
    work->mesh = bench_forest_mesh(work->forest, (cairn_allocator){0});
    work->query = cairn_nav_query_create(NULL);
    if (work->query == NULL) {
        bench_fail("path: out of memory");
    }
    bench_pick_journeys(work->forest, distance, work->journeys);
    return work;
}

static cairn_path travel(traveller* work, bench_journey journey, bool is_exact)
{
    const cairn_path_request request = {.start = journey.start, .goal = journey.goal, .is_exact = is_exact};
    cairn_path path;
    if (cairn_nav_find_path(work->query, work->mesh, &request, &path) != CAIRN_OK ||
        path.status != CAIRN_PATH_COMPLETE) {
        bench_fail("path: Cairn found none");
    }
    return path;
}

static void travel_all(void* state)
{
    traveller* work = state;
    for (uint32_t i = 0; i < JOURNEY_COUNT; i++) {
        travel(work, work->journeys[i], false);
    }
}

static bool keeps_clear(const bench_forest* forest, cairn_vec2 from, cairn_vec2 to)
{
    const uint32_t samples = (uint32_t)(cairn_vec2_distance(from, to) / CLEARANCE_SPACING) + 1;
    for (uint32_t i = 0; i < samples; i++) {
        const cairn_vec2 point = cairn_vec2_lerp(from, to, (float)i / (float)samples);
        const float side = FOREST_TILE_SIZE * (float)forest->side;
        const float to_edge = cairn_min(cairn_min(point.x, point.y), side - cairn_max(point.x, point.y));
        if (to_edge > END_CLEARANCE && bench_forest_clearance(forest, point) < FOREST_AGENT_RADIUS) {
            return false;
        }
    }
    return true;
}

static uint64_t check_paths(void* state)
{
    traveller* work = state;
    for (uint32_t i = 0; i < JOURNEY_COUNT; i++) {
        const double shortest = travel(work, work->journeys[i], true).length;
        const cairn_path path = travel(work, work->journeys[i], false);
        if (path.length > shortest * LONGEST_ALLOWED) {
            bench_fail("path: Cairn's is over 1% longer than the shortest");
        }
        for (uint32_t k = 1; k < path.point_count; k++) {
            if (!keeps_clear(work->forest, path.points[k - 1], path.points[k])) {
                bench_fail("path: Cairn's comes too near an obstacle");
            }
        }
    }
    return JOURNEY_COUNT;
}

static void stop(void* state)
{
    traveller* work = state;
    cairn_nav_query_destroy(work->query);
    cairn_navmesh_destroy(work->mesh);
    free(work->forest);
    free(work);
}

static const bench_contestant ours = {
    .start = start, .round = travel_all, .checksum = check_paths, .stop = stop};

#define PATH_ROW(distance, round_count)                                              \
    const bench_row path_##distance##_row = {                                        \
        .name = "path_" #distance,                                                   \
        .unit = BENCH_MICROSECONDS,                                                  \
        .rounds = (round_count),                                                     \
        .entries = {{"cairn", &ours, distance, JOURNEY_COUNT},                       \
                    {"detour", BENCH_RECAST(path_detour), distance, JOURNEY_COUNT}}, \
    }

PATH_ROW(20, 4);
PATH_ROW(100, 1);
PATH_ROW(400, 1);

// The cost of a metre.
const bench_row path_growth = {
    .name = "path",
    .unit = BENCH_NANOSECONDS,
    .rounds = 1,
    .entries = {{"40 m", &ours, 40, 40 * JOURNEY_COUNT}, {"400 m", &ours, 400, 400 * JOURNEY_COUNT}},
};
