// Sounds made one at a time, with no mixer: for listening to them and checking them.
#ifndef CAIRN_SRC_AUDIO_RECORDING_H
#define CAIRN_SRC_AUDIO_RECORDING_H

#include <cairn/core/registry.h>

/// A sound as samples, before its `volume` and `transpose`.
typedef struct cairn_recording {
    int16_t* samples; ///< The channels take turns.
    uint32_t frame_count;
    uint32_t channel_count; ///< 1 or 2.
    uint32_t rate;          ///< Frames in a second.
} cairn_recording;

/// Makes one take of a sound at once, counting from 0. The caller frees the recording.
CAIRN_MUST_USE cairn_status cairn_sound_record(cairn_allocator allocator, const cairn_registry* registry,
                                               cairn_name sound, uint32_t take, cairn_recording* recording,
                                               cairn_report* report);

void cairn_recording_free(cairn_allocator allocator, cairn_recording* recording);

/// Decodes every file that a sound names, and reports those that cannot be played.
CAIRN_MUST_USE cairn_status cairn_sounds_check_files(cairn_allocator allocator,
                                                     const cairn_registry* registry, cairn_report* report);

#endif
