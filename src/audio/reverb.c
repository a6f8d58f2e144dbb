// A room: eight delay lines that feed one another through a Householder reflection, which loses no energy,
// so the time to die away is set by each line's loss alone.
#include "audio/synth.h"

#include <string.h>

enum {
    LINE_COUNT = 8,
    LONGEST_LINE = 2560, // Samples.
    EAR_SPREAD = 46,     // Samples by which the second ear's lines are longer.
    DIFFUSER_COUNT = 3,
};

#define SIXTY_DECIBELS 0.001F
#define DULLING 0.4F // The share of its last sample that a line keeps, so that high notes die first.
#define DIFFUSION 0.6F

typedef struct line {
    float samples[LONGEST_LINE];
    uint32_t length;
    uint32_t at;
    float keeps;
    float last;
} line;

typedef struct room {
    line lines[LINE_COUNT];
    line diffusers[DIFFUSER_COUNT];
} room;

static void write_line(line* delay, float sample)
{
    delay->samples[delay->at] = sample + CAIRN_NO_DENORMALS;
    delay->at = delay->at + 1 < delay->length ? delay->at + 1 : 0;
}

static float reverberate(room* hall, float input)
{
    for (uint32_t i = 0; i < DIFFUSER_COUNT; i++) {
        line* delay = &hall->diffusers[i];
        const float delayed = delay->samples[delay->at];
        const float fed = input + DIFFUSION * delayed;
        write_line(delay, fed);
        input = delayed - DIFFUSION * fed;
    }
    float sum = 0;
    float output = 0;
    for (uint32_t i = 0; i < LINE_COUNT; i++) {
        line* delay = &hall->lines[i];
        delay->last = cairn_lerp(delay->samples[delay->at] * delay->keeps, delay->last, DULLING);
        sum += delay->last;
        output += i % 2 == 0 ? delay->last : -delay->last;
    }
    for (uint32_t i = 0; i < LINE_COUNT; i++) {
        write_line(&hall->lines[i], input + hall->lines[i].last - sum * 2 / LINE_COUNT);
    }
    return output;
}

bool cairn_add_reverb(cairn_allocator allocator, cairn_signal signal, float* scratch, cairn_vec2 reverb,
                      uint32_t ear)
{
    // Primes, so that no two lines' echoes keep step.
    static const uint32_t line_lengths[LINE_COUNT] = {743, 937, 1109, 1327, 1559, 1831, 2113, 2459};
    static const uint32_t diffuser_lengths[DIFFUSER_COUNT] = {113, 251, 397};
    room* hall = cairn_allocate(allocator, sizeof *hall);
    if (hall == NULL) {
        return false;
    }
    memset(hall, 0, sizeof *hall);
    for (uint32_t i = 0; i < LINE_COUNT; i++) {
        hall->lines[i].length = line_lengths[i] + ear * EAR_SPREAD;
        hall->lines[i].keeps =
            powf(SIXTY_DECIBELS, (float)hall->lines[i].length / CAIRN_SYNTH_RATE / reverb.x);
    }
    for (uint32_t i = 0; i < DIFFUSER_COUNT; i++) {
        hall->diffusers[i].length = diffuser_lengths[i];
    }
    double dry = 0;
    double wet = 0;
    for (uint32_t i = 0; i < signal.count; i++) {
        scratch[i] = reverberate(hall, signal.samples[i]);
        dry += (double)signal.samples[i] * (double)signal.samples[i];
        wet += (double)scratch[i] * (double)scratch[i];
    }
    // At a level of 1 the room has as much energy as the sound, however long it rings.
    const float gain = wet > (double)CAIRN_NO_DENORMALS ? reverb.y * (float)sqrt(dry / wet) : 0;
    for (uint32_t i = 0; i < signal.count; i++) {
        signal.samples[i] += gain * scratch[i];
    }
    cairn_free(allocator, hall, sizeof *hall);
    return true;
}
