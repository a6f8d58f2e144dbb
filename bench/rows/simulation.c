// simulation: the mean frame of the bundled game as the autopilot plays it, with its cues, in whichever of
// the forest and the floors of the halls is dearest. The autopilot's own thinking is not timed.
#include "figures.h"

#include <cairn/game.h>
#include <cairn/game/cues.h>

#include <stdlib.h>

enum {
    FRAMES = 900,
    FLOORS = 3,
    BUDGET_MILLISECONDS = 1,
};

typedef struct outing {
    cairn_library library;
    uint64_t seed;
} outing;

static void* start(CAIRN_MAYBE_UNUSED uint32_t parameter)
{
    outing* work = bench_allocate(1, sizeof *work);
    if (cairn_library_load(&(cairn_library_def){.folder = CAIRN_BUNDLED_GAME_DIR}, &work->library, NULL) !=
        CAIRN_OK) {
        bench_fail("simulation: the bundled game did not load");
    }
    return work;
}

// A depth of 0 is the forest.
static double mean_frame(const outing* work, uint32_t depth)
{
    cairn_world_def def = cairn_world_defaults(work->library.registry);
    def.seed = work->seed;
    cairn_game* game = NULL;
    if (cairn_game_create(&def, &game, NULL) != CAIRN_OK ||
        (depth > 0 && cairn_game_travel(game, cairn_name_of("halls"), depth, NULL) != CAIRN_OK)) {
        bench_fail("simulation: the game did not start");
    }
    double seconds = 0;
    uint32_t frames = 0;
    do {
        const cairn_input input = cairn_game_autopilot(game);
        const double before = bench_seconds();
        cairn_game_step(game, input);
        cairn_game_cues(game);
        seconds += bench_seconds() - before;
    } while (++frames < FRAMES && cairn_game_outcome(game) == CAIRN_OUTCOME_RUNNING);
    cairn_game_destroy(game);
    return seconds * 1e3 / frames;
}

static double dearest_place(void* state)
{
    outing* work = state;
    work->seed++;
    double dearest = 0;
    for (uint32_t depth = 0; depth <= FLOORS; depth++) {
        dearest = fmax(dearest, mean_frame(work, depth));
    }
    return dearest;
}

static uint64_t no_checksum(CAIRN_MAYBE_UNUSED void* state)
{
    return 0;
}

static void stop(void* state)
{
    outing* work = state;
    cairn_library_free(&work->library);
    free(work);
}

static const bench_contestant ours = {
    .start = start, .figure = dearest_place, .checksum = no_checksum, .stop = stop};

const bench_row simulation_row = {
    .name = "simulation",
    .unit = BENCH_MILLISECONDS,
    .rounds = 1,
    .entries = {{"cairn", &ours, 0, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};
