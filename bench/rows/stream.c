// stream: the worst whole frame of the bundled game, while the player is carried through its first level.
//
// A shared machine stalls now and then, and the worst of thousands of frames would find that. So the same
// journey is made several times, and each frame counts at its quickest.
#include "figures.h"

#include <cairn/game.h>

#include <stdlib.h>

enum {
    FRAMES = 7500,
    JOURNEYS = 3,
    BUDGET_MILLISECONDS = 2,
};

#define METRES_A_FRAME (8.0F / CAIRN_FRAMES_PER_SECOND)

typedef struct journey {
    cairn_library library;
    uint64_t seed;
    double quickest[FRAMES];
} journey;

static void* start(CAIRN_MAYBE_UNUSED uint32_t parameter)
{
    journey* work = bench_allocate(1, sizeof *work);
    if (cairn_library_load(&(cairn_library_def){.folder = CAIRN_BUNDLED_GAME_DIR}, &work->library, NULL) !=
        CAIRN_OK) {
        bench_fail("stream: the bundled game did not load");
    }
    return work;
}

static void travel(journey* work, bool is_first)
{
    cairn_world_def def = cairn_world_defaults(work->library.registry);
    def.seed = work->seed;
    cairn_game* game = NULL;
    if (cairn_game_create(&def, &game, NULL) != CAIRN_OK) {
        bench_fail("stream: the game did not start");
    }
    const cairn_vec2 step = cairn_vec2_scale(cairn_vec2_from_angle((float)work->seed), METRES_A_FRAME);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        CAIRN_SEND(cairn_host(cairn_game_world(game)), cairn_game_player(game), cairn_teleport_event,
                   .position = cairn_vec2_scale(step, (float)frame));
        const double before = bench_seconds();
        cairn_game_step(game, (cairn_input){0});
        const double took = (bench_seconds() - before) * 1e3;
        work->quickest[frame] = is_first ? took : fmin(took, work->quickest[frame]);
    }
    uint32_t fault_count = 0;
    cairn_world_faults(cairn_game_world(game), &fault_count);
    if (fault_count > 0 || cairn_game_tally(game).distance < (double)METRES_A_FRAME * FRAMES * 0.99) {
        bench_fail("stream: the journey had a fault, or was cut short");
    }
    cairn_game_destroy(game);
}

static double worst_frame(void* state)
{
    journey* work = state;
    work->seed++;
    for (uint32_t i = 0; i < JOURNEYS; i++) {
        travel(work, i == 0);
    }
    double worst = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        worst = fmax(worst, work->quickest[frame]);
    }
    return worst;
}

static uint64_t no_checksum(CAIRN_MAYBE_UNUSED void* state)
{
    return 0;
}

static void stop(void* state)
{
    journey* work = state;
    cairn_library_free(&work->library);
    free(work);
}

static const bench_contestant ours = {
    .start = start, .figure = worst_frame, .checksum = no_checksum, .stop = stop};

const bench_row stream_row = {
    .name = "stream",
    .unit = BENCH_MILLISECONDS,
    .rounds = 1,
    .entries = {{"cairn", &ours, 0, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};
