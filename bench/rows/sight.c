// sight: the player's field of view, its light, the fog and the scene's map of it, for a frame of the autopilot's
// walk with a lantern. The figure is the mean frame, in whichever of the forest and the halls it is dearer.
//
// The world is stepped by itself, so that the look is timed as the frame's first, with nothing already worked out.
#include "figures.h"

#include <cairn/game.h>
#include <cairn/game/fog.h>

#include <stdlib.h>

enum {
    FRAMES = 900,
    WALKS = 3, // Each frame counts at its quickest, as in `stream`.
    SEED = 1,
};

#define MAP_RADIUS 34.0F // Metres: all that the camera shows.

typedef struct stroll {
    cairn_library library;
    const char* level;
    cairn_pose route[FRAMES];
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
    return game;
}
