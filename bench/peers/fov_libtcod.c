// libtcod's symmetric shadowcasting. It clears and trims its whole map in each call, so each view has a map
// of its own, cropped to the radius beforehand.
#include "rows/fov.h"

#include <libtcod/fov.h>

#include <stdlib.h>

typedef struct watch {
    bench_pillars* pillars;
    TCOD_Map* maps[FOV_VIEWS];
} watch;

static void* start(uint32_t parameter)
{
    watch* work = bench_allocate(1, sizeof *work);
    bench_pillars* pillars = bench_pillars_make(parameter);
    work->pillars = pillars;
    const int32_t radius = pillars->radius;
    for (uint32_t view = 0; view < FOV_VIEWS; view++) {
        work->maps[view] = TCOD_map_new(2 * radius + 1, 2 * radius + 1);
        if (work->maps[view] == NULL) {
            bench_fail("out of memory");
        }
        for (int32_t y = -radius; y <= radius; y++) {
            for (int32_t x = -radius; x <= radius; x++) {
                const bool is_open = pillars->blocked[pillars->y[view] + y][pillars->x[view] + x] == 0;
                TCOD_map_set_properties(work->maps[view], radius + x, radius + y, is_open, is_open);
            }
        }
    }
    return work;
}

static void look(void* state, uint32_t view)
{
    const watch* work = state;
    const int32_t radius = work->pillars->radius;
    if (TCOD_map_compute_fov(work->maps[view], radius, radius, radius, true, FOV_SYMMETRIC_SHADOWCAST) < 0) {
        bench_fail("libtcod failed");
    }
}

static bool sees(void* state, uint32_t view, int32_t east, int32_t south)
{
    const watch* work = state;
    return TCOD_map_is_in_fov(work->maps[view], work->pillars->radius + east, work->pillars->radius + south);
}

static void look_from_all(void* state)
{
    for (uint32_t view = 0; view < FOV_VIEWS; view++) {
        look(state, view);
    }
}

static uint64_t checksum(void* state)
{
    return bench_pillars_checksum(((const watch*)state)->pillars, look, sees, state);
}

static void stop(void* state)
{
    watch* work = state;
    for (uint32_t view = 0; view < FOV_VIEWS; view++) {
        TCOD_map_delete(work->maps[view]);
    }
    free(work->pillars);
    free(work);
}

const bench_contestant fov_libtcod = {
    .start = start, .round = look_from_all, .checksum = checksum, .stop = stop};
