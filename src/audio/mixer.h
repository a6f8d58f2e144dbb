// Voices in, two ears out. It knows nothing of devices or of worlds. Any thread may make any call.
#ifndef CAIRN_SRC_AUDIO_MIXER_H
#define CAIRN_SRC_AUDIO_MIXER_H

#include "audio/recording.h"
#include "game/sounds.h"

#include <cairn/audio.h>

#define CAIRN_MAX_VOICES 32U
#define CAIRN_BUS_COUNT (CAIRN_BUS_MENUS + 1U)

typedef struct cairn_mixer cairn_mixer;

/// Zeroed, it is null.
typedef struct cairn_voice {
    uint64_t serial;
} cairn_voice;

/// How a sound reaches the ears.
typedef struct cairn_placing {
    float gain;
    float pan;    // From -1, left, to 1.
    float muffle; // From 0, clear, to 1, through a wall.
} cairn_placing;

typedef struct cairn_voice_def {
    const cairn_recording* recording; // It must outlive the voice.
    cairn_placing placing;
    cairn_bus bus;
    float speed; // 1 as recorded.
    float delay; // Seconds.
    bool loops;  // It then fades in.
} cairn_voice_def;

/// Null when out of memory.
cairn_mixer* cairn_mixer_create(cairn_allocator allocator);
void cairn_mixer_destroy(cairn_mixer* mixer);

/// With every voice taken, the faintest that does not loop makes way. Null if this one is fainter still.
cairn_voice cairn_mixer_start(cairn_mixer* mixer, const cairn_voice_def* def);

/// Glides a voice to a new placing. With no gain it fades out, and ends. False if it has ended already.
bool cairn_mixer_place(cairn_mixer* mixer, cairn_voice voice, cairn_placing placing);

/// Ends every voice at once, so that their recordings can be freed.
void cairn_mixer_silence(cairn_mixer* mixer);

/// Glides each bus to a gain. They begin at 1, and the first call takes effect at once.
void cairn_mixer_set_gains(cairn_mixer* mixer, const float gains[CAIRN_BUS_COUNT]);

void cairn_mixer_mix(cairn_mixer* mixer, float* samples, uint32_t frame_count);

#endif
