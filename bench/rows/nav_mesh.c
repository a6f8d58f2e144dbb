// nav_build, nav_place and nav_memory: the time and the bytes for each tile of the forest's navmesh. Every
// round starts from nothing, with an empty cache. Recast solves a wider problem: it takes any 3D geometry.
#include "figures.h"
#include "rows/nav_forest.h"

#include <stdlib.h>

enum {
    REPEATED_KINDS = 45,
    GROWN_SIDE = 101,
    GROWN_TILES = GROWN_SIDE * GROWN_SIDE,
};

extern const bench_contestant nav_build_recast;
extern const bench_contestant nav_memory_recast;

typedef struct woodland {
    bench_forest* forest;
    cairn_navmesh* mesh;
    bench_usage usage;
} woodland;

static void* start_forest(int32_t side, uint32_t kind_count)
{
    woodland* work = bench_allocate(1, sizeof *work);
    work->forest = bench_forest_make(side, kind_count);
    return work;
}

static void* start(uint32_t kind_count)
{
    return start_forest(FOREST_SIDE, kind_count);
}

static void* start_grown(uint32_t kind_count)
{
    return start_forest(GROWN_SIDE, kind_count);
}

static void build(void* state)
{
    woodland* work = state;
    cairn_navmesh_destroy(work->mesh);
    work->mesh = bench_forest_mesh(work->forest, bench_counting_allocator(&work->usage));
}

static double weigh(void* state)
{
    build(state);
    return (double)((const woodland*)state)->usage.bytes;
}

static bool contains(const void* mesh, cairn_vec2 point)
{
    return cairn_navmesh_contains(mesh, point);
}

static uint64_t checksum(void* state)
{
    const woodland* work = state;
    return bench_forest_check(work->forest, contains, work->mesh);
}

static void stop(void* state)
{
    woodland* work = state;
    cairn_navmesh_destroy(work->mesh);
    free(work->forest);
    free(work);
}

static const bench_contestant timed = {.start = start, .round = build, .checksum = checksum, .stop = stop};
static const bench_contestant grown = {
    .start = start_grown, .round = build, .checksum = checksum, .stop = stop};
static const bench_contestant weighed = {.start = start, .figure = weigh, .checksum = checksum, .stop = stop};

const bench_row nav_build_row = {
    .name = "nav_build",
    .unit = BENCH_MICROSECONDS,
    .rounds = 1,
    .entries = {{"cairn", &timed, FOREST_TILES, FOREST_TILES},
                {"recast", BENCH_RECAST(nav_build_recast), FOREST_TILES, FOREST_TILES}},
};

const bench_row nav_place_row = {
    .name = "nav_place",
    .unit = BENCH_MICROSECONDS,
    .rounds = 1,
    .entries = {{"cairn", &timed, REPEATED_KINDS, FOREST_TILES},
                {"recast", BENCH_RECAST(nav_build_recast), REPEATED_KINDS, FOREST_TILES}},
};

const bench_row nav_memory_row = {
    .name = "nav_memory",
    .unit = BENCH_BYTES,
    .entries = {{"cairn", &weighed, FOREST_TILES, FOREST_TILES},
                {"detour", BENCH_RECAST(nav_memory_recast), FOREST_TILES, FOREST_TILES}},
};

const bench_row nav_build_growth = {
    .name = "nav_build",
    .unit = BENCH_MICROSECONDS,
    .rounds = 1,
    .entries = {{"32 x 32 tiles", &timed, FOREST_TILES, FOREST_TILES},
                {"101 x 101 tiles", &grown, GROWN_TILES, GROWN_TILES}},
};

const bench_row nav_place_growth = {
    .name = "nav_place",
    .unit = BENCH_MICROSECONDS,
    .rounds = 1,
    .entries = {{"32 x 32 tiles", &timed, REPEATED_KINDS, FOREST_TILES},
                {"101 x 101 tiles", &grown, REPEATED_KINDS, GROWN_TILES}},
};
