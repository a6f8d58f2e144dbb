// fov_16, fov_32, fov_64: a field of view of that radius among pillars, with the walls that face the viewer.
#include "rows/fov.h"

#include <cairn/vision.h>

#include <stdlib.h>

enum {
    SEED = 20,
    CELLS_PER_PILLAR = 10,
    ROUNDS = 4,
};

extern const bench_contestant fov_libtcod;

bench_pillars* bench_pillars_make(uint32_t radius)
{
    bench_pillars* pillars = bench_allocate(1, sizeof *pillars);
    pillars->radius = (int32_t)radius;
    cairn_random random = {SEED};
    for (uint32_t y = 0; y < FOV_SIDE; y++) {
        for (uint32_t x = 0; x < FOV_SIDE; x++) {
            pillars->blocked[y][x] =
                cairn_random_below(&random, CELLS_PER_PILLAR) == 0 ? CAIRN_VISION_FULL_HEIGHT : 0;
        }
    }
    for (uint32_t i = 0; i < FOV_VIEWS; i++) {
        do {
            pillars->x[i] = (int32_t)(radius + cairn_random_below(&random, FOV_SIDE - 2 * radius));
            pillars->y[i] = (int32_t)(radius + cairn_random_below(&random, FOV_SIDE - 2 * radius));
        } while (pillars->blocked[pillars->y[i]][pillars->x[i]] != 0);
    }
    return pillars;
}

uint64_t bench_pillars_checksum(const bench_pillars* pillars, void (*look)(void* state, uint32_t view),
                                bool (*sees)(void* state, uint32_t view, int32_t east, int32_t south),
                                void* state)
{
    uint64_t sum = 0;
    for (uint32_t view = 0; view < FOV_VIEWS; view++) {
        look(state, view);
        const int32_t x = pillars->x[view];
        const int32_t y = pillars->y[view];
        for (int32_t away = 1 - pillars->radius; away < pillars->radius; away++) {
            sum = cairn_mix(sum, pillars->blocked[y][x + away] == 0 && sees(state, view, away, 0));
            sum = cairn_mix(sum, pillars->blocked[y + away][x] == 0 && sees(state, view, 0, away));
        }
    }
    return sum;
}

typedef struct watch {
    bench_pillars* pillars;
    cairn_vision_grid* grid;
    cairn_vision_field* field;
} watch;

static void* start(uint32_t radius)
{
    watch* work = bench_allocate(1, sizeof *work);
    work->pillars = bench_pillars_make(radius);
    work->field = cairn_vision_field_create(NULL);
    const cairn_vision_grid_def def = {.window = {0, 0, FOV_SIDE, FOV_SIDE}, .cell_size = 1};
    if (work->field == NULL || cairn_vision_grid_create(&def, &work->grid) != CAIRN_VISION_NO_ERROR ||
        cairn_vision_fill(work->grid, def.window, (const uint8_t*)work->pillars->blocked,
                          sizeof work->pillars->blocked) != CAIRN_VISION_NO_ERROR) {
        bench_fail("out of memory");
    }
    return work;
}

static void look(void* state, uint32_t view)
{
    const watch* work = state;
    const cairn_viewer viewer = {.cell = {work->pillars->x[view], work->pillars->y[view]},
                                 .range = (uint32_t)work->pillars->radius,
                                 .sees_faces = true};
    if (cairn_vision_look(work->grid, &viewer, 0, work->field) != CAIRN_VISION_NO_ERROR) {
        bench_fail("out of memory");
    }
}

static bool sees(void* state, uint32_t view, int32_t east, int32_t south)
{
    const watch* work = state;
    const cairn_vision_cell cell = {work->pillars->x[view] + east, work->pillars->y[view] + south};
    return cairn_vision_bits_has(cairn_vision_field_bits(work->field), cell);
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
    cairn_vision_field_destroy(work->field);
    cairn_vision_grid_destroy(work->grid);
    free(work->pillars);
    free(work);
}

static const bench_contestant fov = {
    .start = start, .round = look_from_all, .checksum = checksum, .stop = stop};

#define FOV_ROW(radius)                                                          \
    {                                                                            \
        .name = "fov_" #radius, .unit = BENCH_MICROSECONDS, .rounds = ROUNDS,    \
        .entries = {{"cairn", &fov, radius, FOV_VIEWS},                          \
                    {"libtcod", BENCH_LIBTCOD(fov_libtcod), radius, FOV_VIEWS}}, \
    }

const bench_row fov_16_row = FOV_ROW(16);
const bench_row fov_32_row = FOV_ROW(32);
const bench_row fov_64_row = FOV_ROW(64);

// The cost of a cell of the square that holds the field.
const bench_row fov_growth = {
    .name = "fov",
    .unit = BENCH_NANOSECONDS,
    .rounds = ROUNDS,
    .entries = {{"41 x 41 cells", &fov, 20, 41 * 41 * FOV_VIEWS},
                {"129 x 129 cells", &fov, 64, 129 * 129 * FOV_VIEWS}},
};
