// sight: the player's field of view, its light, the fog and the scene's map of it, for a frame of the
// autopilot's walk with a lantern. The figure is the mean frame, in whichever of the forest and the halls it
// is dearer.
//
// The autopilot's steps are noted first. The player is then put at each in turn between frames, so that the
// look which is timed is the first from there, with nothing already worked out.
#include "figures.h"
#include "game/fog/tools.h"

#include <cairn/game.h>
#include <cairn/game/fog.h>

#include <stdlib.h>

enum {
    FRAMES = 600,
    MOST_FRAMES = 20 * FRAMES, // For the autopilot to take that many steps in.
    WALKS = 3,                 // Each frame counts at its quickest, as in `stream`.
    SEED = 1,
    BUDGET_MICROSECONDS = 300,
};

#define MAP_RADIUS 39.0F // Metres: the most that Thornwick's camera asks for.
#define SHORTEST_STEP 0.04F
#define MICROSECONDS 1e6

typedef struct stroll {
    cairn_library library;
    const char* level;
    cairn_locate_query route[FRAMES];
    double quickest[FRAMES];
} stroll;

static cairn_game* open_game(const stroll* work)
{
    cairn_world_def def = cairn_world_defaults(work->library.registry);
    def.seed = SEED;
    cairn_game* game = NULL;
    if (cairn_game_create(&def, &game, NULL) != CAIRN_OK ||
        cairn_game_travel(game, cairn_name_of(work->level), 1, NULL) != CAIRN_OK) {
        bench_fail("sight: the game did not start");
    }
    cairn_remove_system(cairn_host(cairn_game_world(game)), cairn_game_player(game), cairn_name_of("health"));
    return game;
}

static void note_route(stroll* work)
{
    cairn_game* game = open_game(work);
    const uint32_t depth = cairn_game_depth(game);
    uint32_t count = 0;
    for (uint32_t frame = 0; frame < MOST_FRAMES && count < FRAMES; frame++) {
        cairn_game_step(game, cairn_game_autopilot(game));
        cairn_locate_query* here = &work->route[count];
        CAIRN_ASK(cairn_host(cairn_game_world(game)), cairn_game_player(game), cairn_locate_query, here);
        count += count == 0 || cairn_vec2_distance(here->position, here[-1].position) > SHORTEST_STEP ? 1 : 0;
    }
    if (count < FRAMES || cairn_game_depth(game) != depth ||
        !cairn_name_equals(cairn_game_level(game), cairn_name_of(work->level))) {
        bench_fail("sight: the autopilot stood still, or left the floor");
    }
    cairn_game_destroy(game);
}

static void walk(stroll* work, bool is_first)
{
    cairn_game* game = open_game(work);
    cairn_world* world = cairn_game_world(game);
    const cairn_entity player = cairn_game_player(game);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        const cairn_locate_query* at = &work->route[frame];
        CAIRN_BRIEF(cairn_host(world), player, cairn_teleport_event, .position = at->position,
                    .facing = at->facing);
        cairn_world_commit(world);
        cairn_fog_map map;
        const double before = bench_seconds();
        cairn_look_around(world, player);
        const cairn_status status = cairn_game_map_fog(game, at->position, MAP_RADIUS, &map);
        const double took = (bench_seconds() - before) * MICROSECONDS;
        work->quickest[frame] = is_first ? took : fmin(took, work->quickest[frame]);
        if (status != CAIRN_OK || map.width == 0 ||
            cairn_fog_at_point(cairn_host(world), at->position) != CAIRN_FOG_VISIBLE) {
            bench_fail("sight: the player saw nothing");
        }
        cairn_game_step(game, (cairn_input){0});
    }
    cairn_game_destroy(game);
}

static double mean_frame(stroll* work, const char* level)
{
    work->level = level;
    note_route(work);
    for (uint32_t i = 0; i < WALKS; i++) {
        walk(work, i == 0);
    }
    double sum = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        sum += work->quickest[frame];
    }
    return sum / FRAMES;
}

static void* start(CAIRN_MAYBE_UNUSED uint32_t parameter)
{
    stroll* work = bench_allocate(1, sizeof *work);
    if (cairn_library_load(&(cairn_library_def){.folder = CAIRN_BUNDLED_GAME_DIR}, &work->library, NULL) !=
        CAIRN_OK) {
        bench_fail("sight: the bundled game did not load");
    }
    return work;
}

static double dearer_level(void* state)
{
    return fmax(mean_frame(state, "forest"), mean_frame(state, "halls"));
}

static uint64_t no_checksum(CAIRN_MAYBE_UNUSED void* state)
{
    return 0;
}

static void stop(void* state)
{
    stroll* work = state;
    cairn_library_free(&work->library);
    free(work);
}

static const bench_contestant ours = {
    .start = start, .figure = dearer_level, .checksum = no_checksum, .stop = stop};

const bench_row sight_row = {
    .name = "sight",
    .unit = BENCH_MICROSECONDS,
    .rounds = 1,
    .entries = {{"cairn", &ours, 0, 1}, {"budget", &bench_budget, BUDGET_MICROSECONDS, 1}},
};
