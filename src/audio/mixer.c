// Every change of level is a glide, since a step would click. A voice that is stolen fades out in a spare
// channel for the same reason.
#include "audio/mixer.h"

#include "audio/synth.h"

#include <pthread.h>
#include <string.h>

enum {
    CHANNEL_COUNT = 2 * CAIRN_MAX_VOICES
};

#define RATE ((float)CAIRN_AUDIO_RATE)
#define LOOP_GLIDE 0.35F   // Seconds in which a gain goes most of the way: for loops,
#define QUICK_GLIDE 0.004F // for other voices,
#define BUS_GLIDE 0.06F    // and for buses.
#define RELEASE 0.25F      // Seconds in which the limiter lets go.
#define CEILING 0.95F
#define SILENT 0.0003F
#define CLEAR_HERTZ 16000.0F
#define MUFFLED_HERTZ 500.0F

typedef struct channel {
    cairn_voice voice; // Null while it is free.
    cairn_voice_def def;
    double at;        // Frames into the recording.
    uint32_t waiting; // Frames of the mix.
    float gains[2];
    float openness; // Of its lowpass filters, where 1 lets all through.
    float dulled[2][2];
} channel;

struct cairn_mixer {
    cairn_allocator allocator;
    pthread_mutex_t lock;
    channel channels[CHANNEL_COUNT];
    uint64_t last_serial;
    float bus_gains[CAIRN_BUS_COUNT];
    float bus_goals[CAIRN_BUS_COUNT];
    bool has_goals;
    float limit; // The limiter's gain.
};

cairn_mixer* cairn_mixer_create(cairn_allocator allocator)
{
    cairn_mixer* mixer = cairn_allocate(allocator, sizeof *mixer);
    if (mixer != NULL) {
        *mixer = (cairn_mixer){.allocator = allocator, .lock = PTHREAD_MUTEX_INITIALIZER, .limit = 1};
        for (uint32_t bus = 0; bus < CAIRN_BUS_COUNT; bus++) {
            mixer->bus_gains[bus] = mixer->bus_goals[bus] = 1;
        }
    }
    return mixer;
}

void cairn_mixer_destroy(cairn_mixer* mixer)
{
    if (mixer != NULL) {
        pthread_mutex_destroy(&mixer->lock);
        cairn_free(mixer->allocator, mixer, sizeof *mixer);
    }
}

// The power is the same wherever it is panned.
static float gain_in_ear(cairn_placing placing, uint32_t ear)
{
    return placing.gain * sqrtf((1 + cairn_clamp(ear == 0 ? -placing.pan : placing.pan, -1, 1)) / 2);
}

static float openness_of(cairn_placing placing)
{
    const float hertz = CLEAR_HERTZ * powf(MUFFLED_HERTZ / CLEAR_HERTZ, cairn_min(placing.muffle, 1));
    return placing.muffle > 0 ? 1 - expf(-2 * CAIRN_PI * hertz / RATE) : 1;
}

// Most sounds die away, so one that is nearly over is missed least.
static float worth_of(const channel* playing)
{
    return playing->def.placing.gain * (1 - (float)playing->at / (float)playing->def.recording->frame_count);
}

static channel* make_way(cairn_mixer* mixer, const cairn_voice_def* def)
{
    channel* vacant = NULL;
    channel* faintest = NULL;
    uint32_t voice_count = 0;
    for (channel* one = mixer->channels; one < mixer->channels + CHANNEL_COUNT; one++) {
        if (one->voice.serial == 0) {
            vacant = one;
        } else if (one->def.placing.gain > 0) {
            voice_count++;
            faintest =
                !one->def.loops && (faintest == NULL || worth_of(one) < worth_of(faintest)) ? one : faintest;
        }
    }
    if (vacant == NULL || voice_count < CAIRN_MAX_VOICES) {
        return vacant;
    }
    if (faintest == NULL || worth_of(faintest) >= def->placing.gain) {
        return NULL;
    }
    faintest->def.placing.gain = 0;
    return vacant;
}

cairn_voice cairn_mixer_start(cairn_mixer* mixer, const cairn_voice_def* def)
{
    pthread_mutex_lock(&mixer->lock);
    channel* vacant = make_way(mixer, def);
    const cairn_voice voice = {vacant != NULL ? ++mixer->last_serial : 0};
    if (vacant != NULL) {
        *vacant = (channel){.voice = voice,
                            .def = *def,
                            .waiting = (uint32_t)(def->delay * RATE),
                            .openness = openness_of(def->placing)};
        for (uint32_t ear = 0; ear < 2 && !def->loops; ear++) {
            vacant->gains[ear] = gain_in_ear(def->placing, ear);
        }
    }
    pthread_mutex_unlock(&mixer->lock);
    return voice;
}

bool cairn_mixer_place(cairn_mixer* mixer, cairn_voice voice, cairn_placing placing)
{
    bool is_playing = false;
    pthread_mutex_lock(&mixer->lock);
    for (uint32_t i = 0; i < CHANNEL_COUNT && voice.serial != 0; i++) {
        if (mixer->channels[i].voice.serial == voice.serial) {
            mixer->channels[i].def.placing = placing;
            is_playing = true;
        }
    }
    pthread_mutex_unlock(&mixer->lock);
    return is_playing;
}

void cairn_mixer_silence(cairn_mixer* mixer)
{
    pthread_mutex_lock(&mixer->lock);
    memset(mixer->channels, 0, sizeof mixer->channels);
    pthread_mutex_unlock(&mixer->lock);
}

void cairn_mixer_set_gains(cairn_mixer* mixer, const float gains[CAIRN_BUS_COUNT])
{
    pthread_mutex_lock(&mixer->lock);
    memcpy(mixer->bus_goals, gains, sizeof mixer->bus_goals);
    if (!mixer->has_goals) {
        memcpy(mixer->bus_gains, gains, sizeof mixer->bus_gains);
    }
    mixer->has_goals = true;
    pthread_mutex_unlock(&mixer->lock);
}

// Mixing.

static float glide(float value, float goal, float seconds)
{
    return value + (goal - value) / (seconds * RATE) + CAIRN_NO_DENORMALS;
}

static float sample_at(const channel* playing, int64_t frame, uint32_t ear)
{
    const cairn_recording* recording = playing->def.recording;
    const int64_t count = recording->frame_count;
    if (frame < 0 || frame >= count) {
        if (!playing->def.loops) {
            return 0;
        }
        frame = (frame + count) % count;
    }
    return (float)recording->samples[frame * recording->channel_count + ear] / CAIRN_FULL_SCALE;
}

// A Catmull-Rom curve through the four nearest samples.
static float read_between(const channel* playing, uint32_t ear)
{
    const int64_t frame = (int64_t)playing->at;
    const float t = (float)(playing->at - (double)frame);
    const float a = sample_at(playing, frame - 1, ear);
    const float b = sample_at(playing, frame, ear);
    const float c = sample_at(playing, frame + 1, ear);
    const float d = sample_at(playing, frame + 2, ear);
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

static float read_muffled(channel* playing, uint32_t ear)
{
    float* dulled = playing->dulled[ear];
    dulled[0] += playing->openness * (read_between(playing, ear) - dulled[0]) + CAIRN_NO_DENORMALS;
    dulled[1] += playing->openness * (dulled[0] - dulled[1]);
    return dulled[1];
}

static void add_channel(const cairn_mixer* mixer, channel* playing, float* samples, uint32_t frame_count)
{
    const cairn_voice_def* def = &playing->def;
    const double length = def->recording->frame_count;
    const double step = (double)def->speed * def->recording->rate / CAIRN_AUDIO_RATE;
    const float seconds = def->loops ? LOOP_GLIDE : QUICK_GLIDE;
    const float goals[2] = {gain_in_ear(def->placing, 0), gain_in_ear(def->placing, 1)};
    const float openness = openness_of(def->placing);
    float bus_gain = mixer->bus_gains[def->bus];
    for (size_t i = 0; i < frame_count && playing->at < length; i++) {
        bus_gain = glide(bus_gain, mixer->bus_goals[def->bus], BUS_GLIDE);
        if (playing->waiting > 0) {
            playing->waiting--;
            continue;
        }
        playing->openness = glide(playing->openness, openness, seconds);
        float sample = 0;
        for (uint32_t ear = 0; ear < 2; ear++) {
            sample = ear < def->recording->channel_count ? read_muffled(playing, ear) : sample;
            playing->gains[ear] = glide(playing->gains[ear], goals[ear], seconds);
            samples[2 * i + ear] += sample * playing->gains[ear] * bus_gain;
        }
        playing->at += step;
        playing->at = def->loops && playing->at >= length ? fmod(playing->at, length) : playing->at;
    }
    if (playing->at >= length || (def->placing.gain == 0 && playing->gains[0] + playing->gains[1] < SILENT)) {
        playing->voice = (cairn_voice){0};
    }
}

void cairn_mixer_mix(cairn_mixer* mixer, float* samples, uint32_t frame_count)
{
    memset(samples, 0, (size_t)frame_count * 2 * sizeof *samples);
    pthread_mutex_lock(&mixer->lock);
    for (uint32_t i = 0; i < CHANNEL_COUNT; i++) {
        if (mixer->channels[i].voice.serial != 0) {
            add_channel(mixer, &mixer->channels[i], samples, frame_count);
        }
    }
    for (size_t i = 0; i < frame_count; i++) {
        for (uint32_t bus = 0; bus < CAIRN_BUS_COUNT; bus++) {
            mixer->bus_gains[bus] = glide(mixer->bus_gains[bus], mixer->bus_goals[bus], BUS_GLIDE);
        }
        // The limiter turns everything down at once for a peak, and slowly back up.
        const float peak = cairn_max(fabsf(samples[2 * i]), fabsf(samples[2 * i + 1]));
        mixer->limit = cairn_min(glide(mixer->limit, 1, RELEASE), CEILING / cairn_max(peak, CEILING));
        samples[2 * i] *= mixer->limit;
        samples[2 * i + 1] *= mixer->limit;
    }
    pthread_mutex_unlock(&mixer->lock);
}
