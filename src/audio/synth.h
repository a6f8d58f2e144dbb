// From a recipe to samples. Nothing here affects play, so the C library's mathematics will do.
#ifndef CAIRN_SRC_AUDIO_SYNTH_H
#define CAIRN_SRC_AUDIO_SYNTH_H

#include "audio/recording.h"
#include "game/sounds.h"

#include <cairn/audio.h>

#include <stdatomic.h>

#define CAIRN_SYNTH_RATE 32000.0F // Frames in a second.
#define CAIRN_FULL_SCALE 32767.0F // Of a sample.
#define CAIRN_NO_DENORMALS 1e-18F // Added to what feeds back, since numbers nearer to 0 are slow.

typedef struct cairn_signal {
    float* samples;
    uint32_t count;
} cairn_signal;

CAIRN_INLINE uint32_t cairn_samples_in(float seconds)
{
    return (uint32_t)lroundf(seconds * CAIRN_SYNTH_RATE);
}

CAIRN_INLINE float cairn_ratio_of_semitones(float semitones)
{
    return exp2f(semitones / 12);
}

/// How long a layer lasts, with the ring of its filters. `loop` is its sound's.
float cairn_layer_seconds(const cairn_sound_layer* layer, float loop);

/// Adds all of a layer's notes to a signal, at no particular level. What does not fit is left out.
void cairn_layer_play(const cairn_sound_layer* layer, float loop, uint64_t seed, cairn_signal out);

/// Adds a room to a signal, which has space for it to die away. `scratch` is as long. Each ear's differs.
CAIRN_MUST_USE bool cairn_add_reverb(cairn_allocator allocator, cairn_signal signal, float* scratch,
                                     cairn_vec2 reverb, uint32_t ear);

/// The same seed gives the same samples. Their peak is full scale. It gives up, with CAIRN_UNAVAILABLE, once
/// `stop` is set; that may be null.
CAIRN_MUST_USE cairn_status cairn_synthesize(cairn_allocator allocator, const cairn_sound* sound,
                                             uint64_t seed, const atomic_bool* stop,
                                             cairn_recording* recording);

/// Bytes.
CAIRN_INLINE size_t cairn_recording_size(const cairn_recording* recording)
{
    return (size_t)recording->frame_count * recording->channel_count * sizeof *recording->samples;
}

#endif
