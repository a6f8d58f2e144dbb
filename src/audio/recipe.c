// A whole recipe: its layers, then its echo and its room. A loop is made as any other sound is, and whatever
// runs past its end is then added to its beginning, so it has no seam.
#include "audio/synth.h"

#include <cairn/base/random.h>

#include <string.h>

#define INAUDIBLE 0.0005F    // Of the peak: 66 dB down.
#define LONGEST_ECHOES 10.0F // Seconds.
#define LAST_FADE 0.005F     // Seconds.
#define RUMBLE_KEEPS 0.996F  // A highpass at 20 Hz, which takes out any offset.
#define RUMBLE_SECONDS 0.06F // For that to settle.

static float peak_of(const float* samples, uint32_t count)
{
    float peak = 0;
    for (uint32_t i = 0; i < count; i++) {
        peak = cairn_max(peak, fabsf(samples[i]));
    }
    return peak;
}

static bool has_echo(const cairn_sound* sound)
{
    return cairn_samples_in(sound->echo.x) > 0 && sound->echo.y > 0;
}

static uint32_t length_of(const cairn_sound* sound)
{
    float seconds = sound->loop;
    for (uint32_t i = 0; i < sound->layers.count; i++) {
        seconds = cairn_max(seconds, cairn_layer_seconds(&sound->layers.items[i].value, sound->loop));
    }
    const float echoes = has_echo(sound) ? sound->echo.x * ceilf(logf(INAUDIBLE) / logf(sound->echo.y)) : 0;
    return cairn_samples_in(seconds + cairn_min(echoes, LONGEST_ECHOES) + sound->reverb.x + RUMBLE_SECONDS);
}

static void add_layer(const cairn_sound_layer* layer, float loop, uint64_t seed, cairn_signal mix,
                      float* scratch)
{
    memset(scratch, 0, mix.count * sizeof *scratch);
    cairn_layer_play(layer, loop, seed, (cairn_signal){scratch, mix.count});
    const float peak = peak_of(scratch, mix.count);
    for (uint32_t i = 0; peak > sqrtf(CAIRN_NO_DENORMALS) && i < mix.count; i++) {
        mix.samples[i] += scratch[i] * (layer->level / peak);
    }
}

// Each echo is duller than the last.
static void add_echo(cairn_signal mix, cairn_vec2 echo)
{
    const uint32_t delay = cairn_samples_in(echo.x);
    float last = 0;
    for (uint32_t i = delay; i < mix.count; i++) {
        last = (last + mix.samples[i - delay]) / 2 + CAIRN_NO_DENORMALS;
        mix.samples[i] += echo.y * last;
    }
}

static void remove_rumble(cairn_signal mix)
{
    float offset = 0;
    for (uint32_t i = 0; i < mix.count; i++) {
        offset = cairn_lerp(mix.samples[i], offset, RUMBLE_KEEPS) + CAIRN_NO_DENORMALS;
        mix.samples[i] -= offset;
    }
}

static cairn_status make_ear(cairn_allocator allocator, const cairn_sound* sound, uint64_t seed, uint32_t ear,
                             const atomic_bool* stop, cairn_signal mix, float* scratch)
{
    for (uint32_t i = 0; i < sound->layers.count; i++) {
        if (stop != NULL && atomic_load(stop)) {
            return CAIRN_UNAVAILABLE;
        }
        const cairn_sound_layer_map_entry* layer = &sound->layers.items[i];
        add_layer(&layer->value, sound->loop, cairn_mix(cairn_mix(seed, ear), layer->key.hash), mix, scratch);
    }
    if (has_echo(sound)) {
        add_echo(mix, sound->echo);
    }
    if (sound->reverb.x > 0 && !cairn_add_reverb(allocator, mix, scratch, sound->reverb, ear)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    remove_rumble(mix);
    const uint32_t loop = cairn_samples_in(sound->loop);
    for (uint32_t i = loop; loop > 0 && i < mix.count; i++) {
        mix.samples[i % loop] += mix.samples[i];
        mix.samples[i] = 0;
    }
    return CAIRN_OK;
}

// `ears` has one whole signal after another.
static cairn_status keep(cairn_allocator allocator, const cairn_sound* sound, const float* ears,
                         uint32_t length, cairn_recording* recording)
{
    const uint32_t ear_count = sound->wide ? 2 : 1;
    const float peak = cairn_max(peak_of(ears, length * ear_count), sqrtf(CAIRN_NO_DENORMALS));
    const float* last_ear = ears + (size_t)(ear_count - 1) * length;
    uint32_t count = sound->loop > 0 ? cairn_samples_in(sound->loop) : length;
    while (sound->loop == 0 && count > 1 &&
           cairn_max(fabsf(ears[count - 1]), fabsf(last_ear[count - 1])) < INAUDIBLE * peak) {
        count--;
    }
    cairn_recording made = {
        .frame_count = count, .channel_count = ear_count, .rate = (uint32_t)CAIRN_SYNTH_RATE};
    made.samples = cairn_allocate(allocator, cairn_recording_size(&made));
    if (made.samples == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < count; i++) {
        const float left = (float)(count - 1 - i) / CAIRN_SYNTH_RATE;
        const float gain = (sound->loop > 0 ? 1 : cairn_min(left / LAST_FADE, 1)) * CAIRN_FULL_SCALE / peak;
        for (uint32_t ear = 0; ear < ear_count; ear++) {
            made.samples[i * ear_count + ear] = (int16_t)lrintf(ears[ear * length + i] * gain);
        }
    }
    *recording = made;
    return CAIRN_OK;
}

cairn_status cairn_synthesize(cairn_allocator allocator, const cairn_sound* sound, uint64_t seed,
                              const atomic_bool* stop, cairn_recording* recording)
{
    *recording = (cairn_recording){0};
    const uint32_t length = length_of(sound);
    const uint32_t ear_count = sound->wide ? 2 : 1;
    const size_t size = (size_t)length * (ear_count + 1) * sizeof(float);
    float* scratch = cairn_allocate(allocator, size);
    if (scratch == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    memset(scratch, 0, size);
    float* ears = scratch + length;
    cairn_status status = CAIRN_OK;
    for (uint32_t ear = 0; ear < ear_count && status == CAIRN_OK; ear++) {
        status = make_ear(allocator, sound, seed, ear, stop,
                          (cairn_signal){ears + (size_t)ear * length, length}, scratch);
    }
    status = status == CAIRN_OK ? keep(allocator, sound, ears, length, recording) : status;
    cairn_free(allocator, scratch, size);
    return status;
}

void cairn_recording_free(cairn_allocator allocator, cairn_recording* recording)
{
    cairn_free(allocator, recording->samples, cairn_recording_size(recording));
    *recording = (cairn_recording){0};
}
