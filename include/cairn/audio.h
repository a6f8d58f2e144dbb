// Sound: a game's cues, emitters and beds, mixed for two ears. docs/sound.md describes it.
//
//     cairn_audio* audio = cairn_audio_create(&(cairn_audio_def){.allocator = allocator});
//     cairn_audio_open_device(audio);
//     while (is_playing()) {
//         cairn_audio_use(audio, registry);
//         while (is_frame_due()) {
//             cairn_game_step(game, input);
//             cairn_audio_hear_cues(audio, game);
//         }
//         cairn_audio_update(audio, &(cairn_audio_moment){.game = game, .seconds = elapsed});
//     }
//
// It only asks the world, and so never changes its hash. Every call ignores a null audio.
//
// Threads: one thread at a time makes these calls, but another may call `cairn_audio_mix` all the while.
#ifndef CAIRN_AUDIO_H
#define CAIRN_AUDIO_H

#include <cairn/game.h>

#define CAIRN_AUDIO_RATE 48000U ///< Frames in a second of the mix.

typedef struct cairn_audio cairn_audio;

typedef struct cairn_audio_def {
    cairn_allocator allocator; ///< It is also called from the thread that makes sounds.
} cairn_audio_def;

/// The caller owns the audio. Returns null when out of memory.
CAIRN_API cairn_audio* cairn_audio_create(const cairn_audio_def* def);

/// Call it before anything that shuts SDL down.
CAIRN_API void cairn_audio_destroy(cairn_audio* audio);

/// Sends the mix to the machine's speakers from now on. False if it has none, which is no error.
CAIRN_API bool cairn_audio_open_device(cairn_audio* audio);

/// For a host with a device of its own, on any thread: writes `frame_count` pairs of left and right, from -1
/// to 1.
CAIRN_API void cairn_audio_mix(cairn_audio* audio, float* samples, uint32_t frame_count);

/// Copies a registry's sounds, unless it is the last one given, and begins to make them on another thread.
/// One that is asked for before it is ready is made next: a loop then starts late, and any other is skipped.
CAIRN_API void cairn_audio_use(cairn_audio* audio, const cairn_registry* registry);

/// Waits until every sound is made.
CAIRN_API void cairn_audio_wait(cairn_audio* audio);

/// Adds a warning for each sound that could not be made since the last call.
CAIRN_API void cairn_audio_take_faults(cairn_audio* audio, cairn_report* report);

/// Each from 0 to 1, as a slider shows it: half is a quarter of the amplitude. They begin at 1.
typedef struct cairn_audio_volumes {
    float all;
    float effects; ///< For menus too.
    float ambience;
} cairn_audio_volumes;

CAIRN_API void cairn_audio_set_volumes(cairn_audio* audio, cairn_audio_volumes volumes);

/// Plays a sound once, from no place. A name that no sound has is ignored.
CAIRN_API void cairn_audio_play(cairn_audio* audio, cairn_name sound);

/// Plays the cues of the step that a game has just made.
CAIRN_API void cairn_audio_hear_cues(cairn_audio* audio, cairn_game* game);

typedef struct cairn_audio_moment {
    cairn_game* game; ///< Null if none is being played.
    float seconds;    ///< Since the last update.
    bool is_paused;   ///< The world's sounds are ducked.
    cairn_name theme; ///< A sound to keep playing, such as a title's, if the game has it.
} cairn_audio_moment;

/// Fades beds, emitters, warnings and the theme in and out. Call it for each picture.
CAIRN_API void cairn_audio_update(cairn_audio* audio, const cairn_audio_moment* moment);

#endif
