// The inside of an audio.
#ifndef CAIRN_SRC_AUDIO_AUDIO_H
#define CAIRN_SRC_AUDIO_AUDIO_H

#include "audio/bank.h"
#include "base/array.h"

#include <cairn/base/random.h>

struct cairn_audio {
    cairn_allocator allocator;
    cairn_mixer* mixer;
    uint32_t device;                // SDL's number for it, or 0.
    const cairn_registry* registry; // Only to be compared: it may have been freed.
    cairn_bank* bank;
    cairn_audio_volumes volumes;
    bool is_ducked;
    cairn_random random;
    double time; // Seconds.
    double next_survey;
    cairn_vec2 ears; // Where the player last was.
    CAIRN_ARRAY(cairn_entity) emitters;
};

/// Starts the next take of a sound, and gives its voice; or null.
cairn_voice cairn_audio_start(cairn_audio* audio, cairn_bank_entry* entry, cairn_voice_def def);

/// Gives the mixer the volumes, ducked or not.
void cairn_audio_apply_volumes(cairn_audio* audio);

void cairn_audio_close_device(cairn_audio* audio);

#endif
