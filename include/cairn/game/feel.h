// What cues leave behind for the eye: bursts of particles, a shake, a flash and a hit-pause. It belongs to
// the host, and nothing in it reaches the simulation. docs/feel.md describes it.
//
//     owed += cairn_feel_pass_time(&feel, seconds) * CAIRN_FRAMES_PER_SECOND;
//     for (; owed >= 1; owed--) {
//         cairn_game_step(game, input);
//         cairn_feel_follow(&feel, game);
//     }
//     status = cairn_game_scene(game, &(cairn_scene_options){.blend = (float)owed, .radius = reach}, &scene);
//     cairn_feel_show(&feel, 1, &scene);
//
// Threads: one thread at a time uses a feel, and the game that it follows.
#ifndef CAIRN_GAME_FEEL_H
#define CAIRN_GAME_FEEL_H

#include <cairn/game/scene.h>

/// A new burst takes the place of the oldest.
#define CAIRN_MAX_BURSTS 64U

/// Zeroed, it is calm. It owns no memory.
typedef struct cairn_feel {
    struct {
        cairn_burst bursts[CAIRN_MAX_BURSTS];
        uint32_t burst_total;
        double time; // Seconds of play at the last step.
        uint64_t level_stamp;
        float shake; // From 0 to 1.
        cairn_color flash;
        double flashed_at;
        double pause; // Real seconds for which the clock is still to be held.
    } private_;
} cairn_feel;

/// Takes in the cues of the last step that the player saw. Call it after every step. It starts afresh on a
/// new level, and after any jump in time.
CAIRN_API void cairn_feel_follow(cairn_feel* feel, cairn_game* game);

/// Spends real seconds on any hit-pause, and returns those that are left for the game.
CAIRN_API double cairn_feel_pass_time(cairn_feel* feel, double seconds);

/// Adds its bursts, flash and shake to a scene, which then points into it. `shake` multiplies all that moves
/// the camera, and is from 0 to 1.
CAIRN_API void cairn_feel_show(const cairn_feel* feel, float shake, cairn_scene* scene);

#endif
