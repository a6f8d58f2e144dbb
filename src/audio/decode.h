// WAV and Ogg Vorbis files.
#ifndef CAIRN_SRC_AUDIO_DECODE_H
#define CAIRN_SRC_AUDIO_DECODE_H

#include "audio/recording.h"
#include "base/text.h"

#include <cairn/audio.h>

#define CAIRN_SOUND_FILE_MEBIBYTES 64U // On disk, and again once decoded.

/// Tells the format from the bytes. After a failure other than of memory, `why` ends a sentence.
CAIRN_MUST_USE cairn_status cairn_decode_sound(cairn_allocator allocator, const uint8_t* bytes, size_t size,
                                               cairn_recording* recording, cairn_text* why);

#endif
