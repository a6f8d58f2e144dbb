// A small game on an empty lawn, and ears to hear it with.
#ifndef TESTS_AUDIO_BOOTH_H
#define TESTS_AUDIO_BOOTH_H

#include "base/text.h"
#include "support/scratch_folder.h"
#include "support/test.h"

#include <cairn/audio.h>

typedef struct booth {
    scratch_path folder;
    cairn_library library;
    cairn_report report;
    cairn_game* game;
    cairn_audio* audio;
} booth;

/// Loads `more` over the presets hero, beast (abstract), hare, cask, wall and door, the move `stretch`, the
/// ambience `dusk`, and the Lua event `chime`. The folder must have been made.
cairn_status booth_load(booth* place, const char* more);

/// Makes a folder and loads sound content, with a game that has run a frame, and every sound ready.
void booth_open(booth* place, const char* more);
void booth_close(booth* place);

cairn_self* booth_host(const booth* place);

/// Metres from the player.
cairn_entity booth_spawn(const booth* place, const char* preset, float east, float south);

void booth_step(const booth* place);

typedef struct levels {
    float left; // Root mean squares.
    float right;
    float peak;
    float steepest; // The greatest change from one sample to the next.
} levels;

levels measure(const float* samples, uint32_t frame_count);

/// Lets time pass for the audio, but not for the game.
levels booth_listen(const booth* place, float seconds, bool is_paused);

#endif
