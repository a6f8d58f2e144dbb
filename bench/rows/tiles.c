// tiles: fills a bounded square, with a new seed each time. The parameter is its side, in cells.
#include "tiles.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGE_SIDE = 256,
    SMALL_SIDE = 64,
    GROWN_SIDE = 810,
    GROWN_CELLS = GROWN_SIDE * GROWN_SIDE,
    CELLS_A_ROUND = LARGE_SIDE * LARGE_SIDE,
    ORIENTED_TILES = 45,
    TWO_TURNS = 0x03,
};

enum {
    WOOD,
    GLADE,
    PATH,
};

// No path may end, nor fork beside a glade, so some cells have no tile unless the generator looks ahead.
static const struct {
    uint16_t edges[CAIRN_SIDE_COUNT];
    uint8_t orientations;
    double weight;
} kinds[] = {
    {{WOOD, WOOD, WOOD, WOOD}, CAIRN_UNTURNED, 8},   {{GLADE, GLADE, GLADE, GLADE}, CAIRN_UNTURNED, 4},
    {{GLADE, WOOD, WOOD, WOOD}, CAIRN_ANY_TURN, 4},  {{GLADE, GLADE, WOOD, WOOD}, CAIRN_ANY_TURN, 4},
    {{GLADE, WOOD, GLADE, WOOD}, TWO_TURNS, 2},      {{GLADE, GLADE, GLADE, WOOD}, CAIRN_ANY_TURN, 2},
    {{PATH, WOOD, PATH, WOOD}, TWO_TURNS, 2},        {{PATH, GLADE, PATH, GLADE}, TWO_TURNS, 1},
    {{PATH, WOOD, PATH, GLADE}, CAIRN_ANY_TURN, 1},  {{PATH, PATH, WOOD, WOOD}, CAIRN_ANY_TURN, 2},
    {{PATH, PATH, GLADE, GLADE}, CAIRN_ANY_TURN, 1}, {{PATH, PATH, WOOD, GLADE}, CAIRN_ANY_TURN, 1},
    {{PATH, PATH, GLADE, WOOD}, CAIRN_ANY_TURN, 1},  {{PATH, PATH, PATH, WOOD}, CAIRN_ANY_TURN, 1},
    {{PATH, PATH, PATH, PATH}, CAIRN_UNTURNED, 0.5},
};

cairn_tile_set* bench_tile_set(void)
{
    cairn_tile_def definitions[CAIRN_COUNT_OF(kinds)];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(kinds); i++) {
        definitions[i] = (cairn_tile_def){.weight = kinds[i].weight, .orientations = kinds[i].orientations};
        memcpy(definitions[i].marks.edges, kinds[i].edges, sizeof kinds[i].edges);
    }
    cairn_tile_set* set = NULL;
    if (cairn_tile_set_create(
            &(cairn_tile_set_def){.tiles = definitions, .tile_count = CAIRN_COUNT_OF(kinds)}, &set) !=
            CAIRN_OK ||
        cairn_tile_set_count(set) != ORIENTED_TILES) {
        bench_fail("the tile set could not be made");
    }
    return set;
}

void bench_check_edges(bench_edge_reader* edge, const void* state, int32_t side)
{
    for (int32_t along = 0; along < side; along++) {
        for (int32_t across = 1; across < side; across++) {
            if (edge(state, across, along, CAIRN_WEST) != edge(state, across - 1, along, CAIRN_EAST) ||
                edge(state, along, across, CAIRN_NORTH) != edge(state, along, across - 1, CAIRN_SOUTH)) {
                bench_fail("two neighboring tiles do not match");
            }
        }
    }
}

typedef struct forest {
    cairn_tile_set* set;
    cairn_tiler* tiler;
    uint32_t side;
    uint64_t seed;
} forest;

static void* start(uint32_t side)
{
    forest* work = bench_allocate(1, sizeof *work);
    work->set = bench_tile_set();
    work->side = side;
    if (cairn_tiler_create(&(cairn_tiler_def){.set = work->set, .width = side, .height = side},
                           &work->tiler) != CAIRN_OK) {
        bench_fail("tiles: the tiler could not be made");
    }
    return work;
}

static void fill(void* state)
{
    forest* work = state;
    for (uint32_t cells = 0; cells < CELLS_A_ROUND; cells += work->side * work->side) {
        cairn_tiler_start(work->tiler, ++work->seed, 0);
        if (cairn_tiler_finish(work->tiler) != CAIRN_TILING_COMPLETE) {
            bench_fail("tiles: a world was not completed");
        }
    }
}

static uint16_t edge_at(const void* state, int32_t x, int32_t y, cairn_side side)
{
    const forest* work = state;
    return cairn_tile_set_at(work->set, cairn_tiler_at(work->tiler, x, y))->marks.edges[side];
}

// Worlds of different sizes have nothing to agree on, so the last of each is checked instead.
static uint64_t check_edges(void* state)
{
    const forest* work = state;
    bench_check_edges(edge_at, work, (int32_t)work->side);
    return 0;
}

static void stop(void* state)
{
    forest* work = state;
    cairn_tiler_destroy(work->tiler);
    cairn_tile_set_destroy(work->set);
    free(work);
}

static const bench_contestant ours = {.start = start, .round = fill, .checksum = check_edges, .stop = stop};

const bench_row tiles_row = {
    .name = "tiles",
    .unit = BENCH_NANOSECONDS,
    .rounds = 1,
    .entries = {{"cairn", &ours, LARGE_SIDE, CELLS_A_ROUND}, {"self", &ours, SMALL_SIDE, CELLS_A_ROUND}},
};

const bench_row tiles_growth = {
    .name = "tiles",
    .unit = BENCH_NANOSECONDS,
    .rounds = 1,
    .entries = {{"256 x 256 cells", &ours, LARGE_SIDE, CELLS_A_ROUND},
                {"810 x 810 cells", &ours, GROWN_SIDE, GROWN_CELLS}},
};
