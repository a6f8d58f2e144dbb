// One layer of a recipe: a source, then distortion, then its envelope, then filters. The envelope comes
// before the filters so that a click can set a resonance ringing, as a knock does a door.
//
// A steady layer is one note that overlaps its own beginning when the loop is folded. Its tones and wavers
// are tuned to fit the loop a whole number of times, so that the two ends agree.
#include "audio/synth.h"

#include <cairn/base/random.h>

enum {
    BLOCK = 8
}; // Samples for which pitches and cutoffs hold.

#define TURN (2 * CAIRN_PI)
#define SEAM_SECONDS 0.5F   // The most for which a steady layer overlaps itself.
#define DECAY_NEPERS 5.5F   // A decay falls by 48 dB, and is then drawn down to nothing.
#define RING_CYCLES 2.2F    // For each unit of Q, until a resonance has fallen by 60 dB.
#define LONGEST_RING 3.0F   // Seconds.
#define HIGHEST_SHARE 0.47F // Of the rate, for a tone or a cutoff.
#define FLAT_Q 0.707F

/// A state-variable filter in the trapezoidal form, which stays stable however fast it is swept.
typedef struct filter {
    float warp;
    float damping;
    float gain;
    float band_state;
    float low_state;
} filter;

typedef struct filtered {
    float low;
    float band; // Its peak is 1, whatever the Q.
    float high;
} filtered;

static void tune(filter* stage, float hertz, float q)
{
    stage->warp = tanf(CAIRN_PI * cairn_min(hertz / CAIRN_SYNTH_RATE, HIGHEST_SHARE));
    stage->damping = 1 / q;
    stage->gain = 1 / (1 + stage->warp * (stage->warp + stage->damping));
}

static filtered pass(filter* stage, float input)
{
    const float band = stage->gain * (stage->band_state + stage->warp * (input - stage->low_state));
    const float low = stage->low_state + stage->warp * band;
    stage->band_state = 2 * band - stage->band_state + CAIRN_NO_DENORMALS;
    stage->low_state = 2 * low - stage->low_state;
    return (filtered){low, stage->damping * band, input - stage->damping * band - low};
}

typedef struct oscillator {
    double phase; // Turns.
    float step;
    float level;
} oscillator;

typedef struct note {
    const cairn_sound_layer* layer;
    float loop;    // Seconds, if the note is steady; or else 0.
    float seconds; // Over which it glides.
    float shift;   // Multiplies every frequency.
    uint64_t seed;
    cairn_random random;
    oscillator tones[CAIRN_MAX_LAYER_PARTS];
    uint32_t tone_count;
    float colors[3]; // The memory of pink and brown noise.
    filter lowpass;
    filter highpass;
    filter bandpass;
    filter formants[CAIRN_MAX_LAYER_PARTS];
} note;

// Shapes over time.

static float smooth(float share)
{
    return share * share * (3 - 2 * share);
}

// By equal steps of pitch.
static float glide(const cairn_float_list* points, float share)
{
    if (points->count < 2) {
        return points->count == 1 ? points->items[0] : 0;
    }
    const float along = cairn_min(share, 1) * (float)(points->count - 1);
    const uint32_t index = (uint32_t)cairn_min(along, (float)(points->count - 2));
    return points->items[index] * powf(points->items[index + 1] / points->items[index], along - (float)index);
}

static float fitted(const note* playing, float hertz)
{
    return playing->loop > 0 ? cairn_max(roundf(hertz * playing->loop), 1) / playing->loop : hertz;
}

// From -1 to 1.
static float waver(const note* playing, float hertz, float time)
{
    return hertz > 0 ? sinf(TURN * fmodf(fitted(playing, hertz) * time, 1)) : 0;
}

static float wander(uint64_t seed, float hertz, float time)
{
    if (hertz <= 0) {
        return 0;
    }
    const float along = hertz * time;
    cairn_random before = {cairn_mix(seed, (uint64_t)along)};
    cairn_random after = {cairn_mix(seed, (uint64_t)along + 1)};
    return cairn_lerp(cairn_random_between(&before, -1, 1), cairn_random_between(&after, -1, 1),
                      smooth(along - floorf(along)));
}

static float seam_of(float loop)
{
    return cairn_min(SEAM_SECONDS, loop / 2);
}

static float envelope(const note* playing, float time)
{
    const cairn_sound_layer* layer = playing->layer;
    if (playing->loop > 0) {
        // Tones that agree add up as amplitudes, and noises as powers.
        const float seam = seam_of(playing->loop);
        const float share = smooth(cairn_clamp(cairn_min(time, playing->loop + seam - time) / seam, 0, 1));
        return layer->wave <= CAIRN_WAVE_SQUARE && layer->drift.y == 0 ? share : sqrtf(share);
    }
    const float past = time - layer->attack - layer->hold;
    if (past < 0) {
        return time < layer->attack ? smooth(time / layer->attack) : 1;
    }
    const float floor = expf(-DECAY_NEPERS);
    return past < layer->decay ? (expf(-DECAY_NEPERS * past / layer->decay) - floor) / (1 - floor) : 0;
}

static float level_at(const note* playing, float time)
{
    const cairn_sound_layer* layer = playing->layer;
    return envelope(playing, time) *
           (1 - layer->tremolo.y * (1 - waver(playing, layer->tremolo.x, time)) / 2) *
           (1 - layer->gusts.y * (1 - wander(~playing->seed, layer->gusts.x, time)) / 2);
}

// Sources.

// Rounds off a wave's jump, whose overtones would otherwise fold back as a whine.
static float round_jump(float phase, float step)
{
    if (phase < step) {
        const float past = 1 - phase / step;
        return -past * past;
    }
    const float ahead = cairn_max(1 - (1 - phase) / step, 0);
    return ahead * ahead;
}

static float oscillate(cairn_wave wave, oscillator* tone)
{
    const float phase = (float)tone->phase;
    tone->phase += (double)tone->step;
    tone->phase -= tone->phase >= 1 ? 1 : 0;
    switch (wave) {
    case CAIRN_WAVE_TRIANGLE:
        return 1 - 4 * fabsf(phase - 0.5F);
    case CAIRN_WAVE_SAW:
        return 2 * phase - 1 - round_jump(phase, tone->step);
    case CAIRN_WAVE_SQUARE:
        return (phase < 0.5F ? 1.0F : -1.0F) + round_jump(phase, tone->step) -
               round_jump(phase < 0.5F ? phase + 0.5F : phase - 0.5F, tone->step);
    default:
        return sinf(TURN * phase);
    }
}

static float noise(note* playing)
{
    // Three lowpass filters, a decade apart, whose sum falls by 3 dB an octave.
    static const float keeps[] = {0.996F, 0.96F, 0.66F};
    static const float takes[] = {0.04F, 0.09F, 0.3F};
    const float white = cairn_random_between(&playing->random, -1, 1);
    if (playing->layer->wave == CAIRN_WAVE_WHITE) {
        return white;
    }
    if (playing->layer->wave == CAIRN_WAVE_DUST) {
        return cairn_random_fraction(&playing->random) < playing->tones[0].step ? white * fabsf(white) : 0;
    }
    float sum = 0;
    for (uint32_t i = 0; i < (playing->layer->wave == CAIRN_WAVE_PINK ? CAIRN_COUNT_OF(keeps) : 1); i++) {
        playing->colors[i] = keeps[i] * playing->colors[i] + takes[i] * white;
        sum += playing->colors[i];
    }
    return sum;
}

static float next_source(note* playing)
{
    const cairn_sound_layer* layer = playing->layer;
    float sum = layer->wave > CAIRN_WAVE_SQUARE ? noise(playing) : 0;
    for (uint32_t i = 0; layer->wave <= CAIRN_WAVE_SQUARE && i < playing->tone_count; i++) {
        sum += playing->tones[i].level * oscillate(layer->wave, &playing->tones[i]);
    }
    return layer->drive > 0 ? tanhf(sum * (1 + layer->drive)) : sum;
}

// Notes.

static void steer(note* playing, float time)
{
    const cairn_sound_layer* layer = playing->layer;
    const float share = time / playing->seconds;
    const float bend = cairn_ratio_of_semitones(layer->vibrato.y * waver(playing, layer->vibrato.x, time) +
                                                layer->drift.y * wander(playing->seed, layer->drift.x, time));
    const float pitch = glide(&layer->pitch, share) * playing->shift;
    for (uint32_t i = 0; i < playing->tone_count; i++) {
        const cairn_vec2 partial =
            layer->partials.count > 0 ? layer->partials.items[i] : cairn_vec2_make(1, 1);
        const float step = fitted(playing, pitch * partial.x) * bend / CAIRN_SYNTH_RATE;
        const float damped =
            layer->damping > 0 ? expf(-time * layer->damping * cairn_max(partial.x - 1, 0)) : 1;
        playing->tones[i].step = cairn_clamp(step, CAIRN_NO_DENORMALS, HIGHEST_SHARE);
        playing->tones[i].level =
            step < HIGHEST_SHARE && damped > CAIRN_NO_DENORMALS ? partial.y * damped : 0;
    }
    if (layer->lowpass.count > 0) {
        tune(&playing->lowpass, glide(&layer->lowpass, share) * playing->shift * bend, layer->resonance);
    }
    if (layer->highpass.count > 0) {
        tune(&playing->highpass, glide(&layer->highpass, share) * playing->shift * bend, FLAT_Q);
    }
    if (layer->bandpass.count > 0) {
        tune(&playing->bandpass, glide(&layer->bandpass, share) * playing->shift * bend, layer->resonance);
    }
}

static float shape(note* playing, float sample)
{
    const cairn_sound_layer* layer = playing->layer;
    sample = layer->lowpass.count > 0 ? pass(&playing->lowpass, sample).low : sample;
    sample = layer->highpass.count > 0 ? pass(&playing->highpass, sample).high : sample;
    sample = layer->bandpass.count > 0 ? pass(&playing->bandpass, sample).band : sample;
    float sum = layer->formants.count > 0 ? 0 : sample;
    for (uint32_t i = 0; i < layer->formants.count; i++) {
        sum += layer->formants.items[i].z * pass(&playing->formants[i], sample).band;
    }
    return sum;
}

static float ring_of(const cairn_sound_layer* layer)
{
    float ring = 0;
    for (uint32_t i = 0; i < layer->formants.count; i++) {
        ring = cairn_max(ring, layer->formants.items[i].y / layer->formants.items[i].x);
    }
    ring = layer->lowpass.count > 0 ? cairn_max(ring, layer->resonance / glide(&layer->lowpass, 1)) : ring;
    ring = layer->bandpass.count > 0 ? cairn_max(ring, layer->resonance / glide(&layer->bandpass, 1)) : ring;
    return cairn_min(RING_CYCLES * ring, LONGEST_RING);
}

static float sounding_seconds(const cairn_sound_layer* layer, float loop)
{
    const float seconds = cairn_note_seconds(layer);
    return (seconds > 0 ? seconds : loop + seam_of(loop)) + ring_of(layer);
}

static void play_note(note* playing, float gain, cairn_signal out)
{
    const cairn_sound_layer* layer = playing->layer;
    for (uint32_t i = 0; i < layer->formants.count; i++) {
        tune(&playing->formants[i], layer->formants.items[i].x * playing->shift, layer->formants.items[i].y);
    }
    float level = 0;
    for (uint32_t first = 0; first < out.count; first += BLOCK) {
        steer(playing, (float)first / CAIRN_SYNTH_RATE);
        const float rise =
            (gain * level_at(playing, (float)(first + BLOCK) / CAIRN_SYNTH_RATE) - level) / BLOCK;
        for (uint32_t i = first; i < first + BLOCK && i < out.count; i++) {
            level += rise;
            out.samples[i] += shape(playing, level * next_source(playing));
        }
    }
}

float cairn_layer_seconds(const cairn_sound_layer* layer, float loop)
{
    return layer->start + ((float)layer->repeat - 1 + layer->scatter) * layer->every +
           sounding_seconds(layer, loop);
}

void cairn_layer_play(const cairn_sound_layer* layer, float loop, uint64_t seed, cairn_signal out)
{
    cairn_random random = {seed};
    const float seconds = cairn_note_seconds(layer);
    const uint32_t length = cairn_samples_in(sounding_seconds(layer, loop));
    for (uint32_t i = 0; i < layer->repeat; i++) {
        const float late = i > 0 || loop > 0 ? layer->scatter * cairn_random_fraction(&random) : 0;
        const uint32_t start = cairn_samples_in(layer->start + ((float)i + late) * layer->every);
        const float semitones = (layer->notes.count > 0 ? layer->notes.items[i % layer->notes.count] : 0) +
                                cairn_random_between(&random, -layer->detune, layer->detune);
        note playing = {
            .layer = layer,
            .loop = seconds > 0 ? 0 : loop,
            .seconds = seconds > 0 ? seconds : loop,
            .shift = cairn_ratio_of_semitones(semitones),
            .seed = cairn_mix(seed, i),
            .random = {cairn_mix(~seed, i)},
            .tone_count = layer->partials.count > 0 ? layer->partials.count : 1,
        };
        // Levels count down from the loudest note, so that a rising `fade` cannot overflow.
        const float steps = layer->fade > 1 ? (float)i - (float)(layer->repeat - 1) : (float)i;
        const float gain = powf(layer->fade, steps) * (1 - layer->scatter * cairn_random_fraction(&random));
        if (start < out.count && gain > CAIRN_NO_DENORMALS) {
            const uint32_t room = out.count - start;
            play_note(&playing, gain, (cairn_signal){out.samples + start, length < room ? length : room});
        }
    }
}
