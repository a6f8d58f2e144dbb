#include "audio/audio.h"

#define DUCKED_GAIN 0.25F
#define CLEARLY_LOUDER 1.4F // 3 dB.

cairn_audio* cairn_audio_create(const cairn_audio_def* def)
{
    const cairn_allocator allocator = def->allocator;
    cairn_mixer* mixer = cairn_mixer_create(allocator);
    cairn_audio* audio = mixer != NULL ? cairn_allocate(allocator, sizeof *audio) : NULL;
    if (audio == NULL) {
        cairn_mixer_destroy(mixer);
        return NULL;
    }
    *audio = (cairn_audio){.allocator = allocator, .mixer = mixer, .volumes = {1, 1, 1}};
    return audio;
}

void cairn_audio_destroy(cairn_audio* audio)
{
    if (audio != NULL) {
        cairn_audio_close_device(audio);
        cairn_mixer_destroy(audio->mixer);
        cairn_bank_destroy(audio->bank);
        CAIRN_ARRAY_FREE(audio->allocator, &audio->emitters);
        cairn_free(audio->allocator, audio, sizeof *audio);
    }
}

void cairn_audio_mix(cairn_audio* audio, float* samples, uint32_t frame_count)
{
    if (audio != NULL) {
        cairn_mixer_mix(audio->mixer, samples, frame_count);
    }
}

void cairn_audio_use(cairn_audio* audio, const cairn_registry* registry)
{
    if (audio != NULL && audio->registry != registry) {
        cairn_mixer_silence(audio->mixer);
        cairn_bank_destroy(audio->bank);
        audio->bank = registry != NULL ? cairn_bank_create(audio->allocator, registry) : NULL;
        audio->registry = registry;
    }
}

void cairn_audio_wait(cairn_audio* audio)
{
    cairn_bank_wait(audio != NULL ? audio->bank : NULL);
}

void cairn_audio_take_faults(cairn_audio* audio, cairn_report* report)
{
    cairn_bank_take_faults(audio != NULL ? audio->bank : NULL, report);
}

static float gain_of_slider(float share)
{
    return share > 0 ? cairn_min(share * share, 1) : 0;
}

void cairn_audio_apply_volumes(cairn_audio* audio)
{
    const float all = gain_of_slider(audio->volumes.all);
    const float effects = all * gain_of_slider(audio->volumes.effects);
    const float world = audio->is_ducked ? DUCKED_GAIN : 1;
    const float gains[CAIRN_BUS_COUNT] = {
        [CAIRN_BUS_EFFECTS] = world * effects,
        [CAIRN_BUS_AMBIENCE] = world * all * gain_of_slider(audio->volumes.ambience),
        [CAIRN_BUS_MENUS] = effects,
    };
    cairn_mixer_set_gains(audio->mixer, gains);
}

void cairn_audio_set_volumes(cairn_audio* audio, cairn_audio_volumes volumes)
{
    if (audio != NULL) {
        audio->volumes = volumes;
        cairn_audio_apply_volumes(audio);
    }
}

cairn_voice cairn_audio_start(cairn_audio* audio, cairn_bank_entry* entry, cairn_voice_def def)
{
    const cairn_sound* sound = &entry->source.sound;
    cairn_sound_history* history = &entry->history;
    const uint32_t ready_count = atomic_load(&entry->ready_count);
    atomic_store(&entry->is_wanted, true);
    const bool is_too_soon = !def.loops && audio->time < history->played_at + (double)sound->gap &&
                             def.placing.gain < CLEARLY_LOUDER * history->played_gain;
    if (ready_count == 0 || is_too_soon || def.placing.gain <= 0) {
        return (cairn_voice){0};
    }
    history->played_at = audio->time;
    history->played_gain = def.placing.gain;
    // Any take but the last one.
    history->take = (history->take + 1 + cairn_random_below(&audio->random, ready_count - 1)) % ready_count;
    def.recording = &entry->takes[history->take];
    def.bus = sound->bus;
    def.placing.gain *= sound->volume;
    def.speed *= cairn_ratio_of_semitones(sound->transpose +
                                          cairn_random_between(&audio->random, -sound->vary, sound->vary));
    return cairn_mixer_start(audio->mixer, &def);
}

void cairn_audio_play(cairn_audio* audio, cairn_name sound)
{
    cairn_bank_entry* entry = audio != NULL ? cairn_bank_find(audio->bank, sound) : NULL;
    if (entry != NULL) {
        cairn_audio_start(audio, entry, (cairn_voice_def){.placing.gain = 1, .speed = 1});
    }
}
