// endless: fills a square of an endless world, with landmarks, far from the last one, so that nothing is
// cached.
#include "figures.h"
#include "tiles.h"

#include <cairn/tiles/world.h>

#include <stdlib.h>

enum {
    SIDE = 256,
    CELLS = SIDE * SIDE,
    STRIDE = 10007,
    BUDGET_NANOSECONDS = 1000000000 / 200000,
};

typedef struct journey {
    cairn_tile_set* set;
    cairn_tile_world* world;
    cairn_tile_area area;
    uint16_t tiles[CELLS];
} journey;

static void* start(CAIRN_MAYBE_UNUSED uint32_t parameter)
{
    static const cairn_tile_marks marks[4] = {0};
    static const cairn_landmark_def landmarks[] = {
        {.marks = marks, .one_in = 500, .spacing = 6},
        {.marks = marks, .width = 2, .height = 2, .one_in = 750, .spacing = 10},
    };
    journey* work = bench_allocate(1, sizeof *work);
    work->set = bench_tile_set();
    work->area = (cairn_tile_area){-1000000, 1000000, SIDE, SIDE};
    const cairn_tile_world_def def = {
        .set = work->set, .seed = 1, .landmarks = landmarks, .landmark_count = CAIRN_COUNT_OF(landmarks)};
    if (cairn_tile_world_create(&def, &work->world, NULL) != CAIRN_OK) {
        bench_fail("endless: the world could not be made");
    }
    return work;
}

static void fill(void* state)
{
    journey* work = state;
    work->area.x += STRIDE;
    cairn_tile_world_read_area(work->world, work->area, work->tiles);
}

// Every edge of these landmarks is 0.
static uint16_t edge_at(const void* state, int32_t x, int32_t y, cairn_side side)
{
    const journey* work = state;
    const uint16_t tile = work->tiles[y * SIDE + x];
    return tile == CAIRN_LANDMARK_CELL ? 0 : cairn_tile_set_at(work->set, tile)->marks.edges[side];
}

static uint64_t check_edges(void* state)
{
    bench_check_edges(edge_at, state, SIDE);
    return 0;
}

static void stop(void* state)
{
    journey* work = state;
    cairn_tile_world_destroy(work->world);
    cairn_tile_set_destroy(work->set);
    free(work);
}

static const bench_contestant ours = {.start = start, .round = fill, .checksum = check_edges, .stop = stop};

const bench_row endless_row = {
    .name = "endless",
    .unit = BENCH_NANOSECONDS,
    .rounds = 1,
    .entries = {{"cairn", &ours, 0, CELLS}, {"budget", &bench_budget, BUDGET_NANOSECONDS, 1}},
};
