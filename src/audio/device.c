// The speakers. In SDL3 the same is done by SDL_OpenAudioDeviceStream, with a callback.
#include "audio/audio.h"

#include <SDL.h>

enum {
    BUFFER_FRAMES = 1024
}; // 21 ms, which holds while a software renderer has every core.

static void fill(void* context, uint8_t* bytes, int size)
{
    cairn_mixer_mix(context, (float*)(void*)bytes, (uint32_t)size / (uint32_t)(2 * sizeof(float)));
}

bool cairn_audio_open_device(cairn_audio* audio)
{
    if (audio == NULL || audio->device != 0) {
        return audio != NULL;
    }
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    const SDL_AudioSpec wanted = {.freq = CAIRN_AUDIO_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill,
                                  .userdata = audio->mixer};
    audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (audio->device == 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    SDL_PauseAudioDevice(audio->device, 0);
    return true;
}

void cairn_audio_close_device(cairn_audio* audio)
{
    if (audio->device != 0) {
        SDL_CloseAudioDevice(audio->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        audio->device = 0;
    }
}
