// All that it takes to make a sound, copied out of a registry, which a reload may free at any time.
#ifndef CAIRN_SRC_AUDIO_SOURCE_H
#define CAIRN_SRC_AUDIO_SOURCE_H

#include "audio/synth.h"
#include "base/arena.h"

typedef struct cairn_sound_source {
    cairn_name name;
    const char* id;
    cairn_sound sound;
    const char* path;     // Of its file, or null.
    const char** folders; // Those that the file may lie in.
    uint32_t folder_count;
    cairn_place named_at;
} cairn_sound_source;

/// The copy lies in the arena. False when out of memory.
CAIRN_MUST_USE bool cairn_sound_source_copy(cairn_arena* arena, const cairn_registry* registry,
                                            const cairn_named_value* definition, cairn_sound_source* source);

/// Synthesises or decodes one take. A bad file is reported where it is named. `stop` may be null.
CAIRN_MUST_USE cairn_status cairn_sound_source_record(cairn_allocator allocator,
                                                      const cairn_sound_source* source, uint32_t take,
                                                      const atomic_bool* stop, cairn_recording* recording,
                                                      cairn_report* report);

#endif
